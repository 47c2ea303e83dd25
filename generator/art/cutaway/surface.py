"""The world above: hills, weather, the landmark and the way in."""

import math

from ...base.chance import Chance
from ..drawing import Point
from ..figure import FEET, adventurer
from ..landmarks import draw_landmark
from ..pen import Pen
from ..settings.fixtures import put, sign
from ..settings.stage import height_at
from .layout import CELL_HEIGHT, Layout

OAK = """
    ink -4,1! -2,-6 -2.4,-18! 2.4,-18! 2,-6 5,1!
    paper puff 8 -14,-17 -15,-28 -6,-37 7,-36 15,-27 13,-17 0,-15
    fine -9,-24 -6,-21.6 -3,-23 | 3,-29 6,-27 9,-28.6 | 2,-20 5,-18.6 8,-20 | -7,-31 -4,-29.6 -2,-31
"""
FIR = """
    bold 0,1 0,-8; ink poly -11,-6 -4,-15 -8,-15 -3,-24 -6,-24 0,-37 6,-24 3,-24 8,-15 4,-15 11,-6
    chalk -5,-9 -2,-13 | -3,-18 -1,-22
"""
DEAD_TREE = """
    ink -4,1! -1.6,-8 -2.6,-18 1,-31! 0,-18 2,-8 4,1!
    bold -1,-13 -8,-18 -11,-26 | 0,-17 7,-21 9,-28; line -8,-18 -14,-19 | 7,-21 13,-21 | -1,-23 -5,-29
"""
GRAVES = """
    paper -9,1! -9.6,-8 -5.6,-12 -1.4,-9 -1,1!; fine -7.4,-7 -3.4,-7.4 | -7,-4.4 -3.4,-4.8
    bold 6,1 8,-12 | 3.6,-9 11.4,-7.6
"""
TUFT = "line -3,-3.4 -1,1 | 0,-5 0,1 | 3,-3.6 1,1"
CLOUD = "paper puff 11 -22,3 -15,-4 -2,-7 12,-4 22,3; fine -12,6.4 6,6.4 | 11,6.4 17,6.4"
BIRDS = "line -5,-1 -2.4,-2 0,1! 2.4,-2 5,-1 | 7,5 9,4.2 11,6.6! 13,4.2 15,5"


class Surface:
    def __init__(self, layout: Layout, entrance: float | None, chance: Chance) -> None:
        self._chance, self._width, self._entrance = chance, layout.width, entrance
        self._level = layout.sky * CELL_HEIGHT - 3
        if entrance is None:
            self._inward, self._size = 1, min(self._level - 5, layout.width / 2)
            self._landmark = layout.width / 2
        else:
            self._inward = 1 if entrance < layout.width / 2 else -1
            room = max(entrance, layout.width - entrance) - 72
            self._size = min(self._level - 5, room / 1.6)
            self._landmark = entrance + self._inward * (66 + 0.8 * self._size)
        ends = (
            self._landmark + self._inward * 0.8 * self._size,
            (entrance or 0) - self._inward * 30,
        )
        self._flat = min(ends) - 6, max(ends) + 6
        phase = chance.uniform(0, math.tau)
        self._ground = [(x, self._hill(x, phase)) for x in range(-10, int(layout.width) + 20, 9)]

    def _hill(self, x: float, phase: float) -> float:
        away = min(max(self._flat[0] - x, x - self._flat[1], 0) / 90, 1)
        swell = 0.55 + 0.33 * math.sin(x / 62 + phase) + 0.12 * math.sin(x / 23 + phase * 2)
        rise = away * away * (3 - 2 * away) * swell * self._level * 0.36
        return self._level - rise + self._chance.uniform(-0.5, 0.5)

    def sky(self) -> list[Point]:
        return [*self._ground, (self._width + 20, -40), (-10, -40)]

    def draw(self, pen: Pen, landmark: str) -> None:
        pen.chance = chance = self._chance.at("scenery")
        size = min(self._level / 85, 1.5)
        x = chance.uniform(28, 60)
        while x < self._width - 25:
            if abs(x - self._landmark) > 0.8 * self._size + 26:
                plate = chance.pick((CLOUD, CLOUD, BIRDS))
                put(pen, plate, x, chance.uniform(14, self._level * 0.24), chance.uniform(0.8, 1.1))
            x += chance.uniform(60, 130)
        x = chance.uniform(18, 30)
        while x < self._width - 18:
            if not self._flat[0] - 14 < x < self._flat[1] + 14:
                plate = chance.pick((OAK, FIR, FIR, DEAD_TREE, GRAVES, TUFT, TUFT, TUFT))
                grown = size * chance.uniform(0.75, 1.05)
                put(pen, plate, x, height_at(self._ground, x), grown, chance.happens(0.5))
            x += size * chance.uniform(22, 50)
        with pen.at(self._landmark, self._level):
            draw_landmark(pen, landmark, self._size)
        if self._entrance is not None:
            with pen.at(self._entrance + self._inward * 20, self._level, 1.5):
                sign(pen, "IN", 0, 0, 9, -6 * self._inward)
            for place in (40, 56):
                x = self._entrance + self._inward * place
                with pen.at(x, self._level - FEET, flip=self._inward > 0):
                    adventurer(pen, "stand", victim=place == 40)
