"""The world above: the landmark, the way in under it, and the country round about."""

import math
from itertools import cycle

from ...base.chance import Chance
from ..drawing import Point
from ..figure import FEET, adventurer
from ..landmarks import draw_landmark
from ..lands import BOAT, land_of
from ..pen import Pen, arc
from ..settings.fixtures import put, sign
from ..settings.stage import height_at, waves
from .layout import BORE, CELL_HEIGHT, Layout

REACH = 0.8  # of a landmark to either side, as a share of its height
PARTY = 34  # the ground that the two who wait their turn stand on
SEA = 11  # deep


class Surface:
    def __init__(
        self, layout: Layout, entrance: float | None, landmark: str, chance: Chance
    ) -> None:
        self._chance, self._width, self._entrance = chance, layout.width, entrance
        self._name, self._land = landmark, land_of(landmark)
        self._level = layout.sky * CELL_HEIGHT - 3
        door = layout.width / 2 if entrance is None else entrance
        self._inward = 1 if door < layout.width / 2 else -1
        # It is mirrored, if need be, so that its longer side is towards the middle of the sheet.
        offset, near = abs(self._land.door), min(door, layout.width - door) - 2
        far = layout.width - near - 4
        self.size = min(self._level - 5, near / (REACH - offset), far / (REACH + offset))
        self.middle = door + self._inward * offset * self.size
        self._edge = self.middle + self._inward * REACH * self.size
        self._flat = sorted((2 * self.middle - self._edge, self._edge + self._inward * PARTY))
        beyond = abs(layout.width * (self._inward > 0) - self._edge) - PARTY
        self._sea = beyond * 0.36 if self._land.coast and beyond > 70 else 0  # its breadth
        phase = chance.uniform(0, math.tau)
        self._ground = [(x, self._hill(x, phase)) for x in range(-10, int(layout.width) + 20, 9)]

    def _inland(self, x: float) -> float:
        """How far this is from the shore."""
        return (self._width - x if self._inward > 0 else x) - self._sea if self._sea else math.inf

    def _hill(self, x: float, phase: float) -> float:
        away = min(max(self._flat[0] - x, x - self._flat[1], 0) / 90, 1)
        swell = 0.55 + 0.33 * math.sin(x / 62 + phase) + 0.12 * math.sin(x / 23 + phase * 2)
        if self._inland(x) < 0:
            return self._level
        bank = max(0, 1 - self._inland(x) / 110)  # the land climbs to a cliff, or to a dune
        high = self._level * self._land.hills
        rise = (
            away * away * (3 - 2 * away) * (swell * high * (1 - bank) + bank * max(high, SEA + 3))
        )
        return self._level - rise + self._chance.uniform(-0.5, 0.5)

    def sky(self) -> list[Point]:
        return [*self._ground, (self._width + 20, -40), (-10, -40)]

    def draw(self, pen: Pen) -> None:
        pen.chance = self._chance.at("scenery")
        if self._sea:
            self._draw_sea(pen)
        self._draw_country(pen)
        with pen.at(self.middle, self._level, flip=self._land.door * self._inward < 0):
            draw_landmark(pen, self._name, self.size)
        if self._entrance is not None:
            self._draw_way_in(pen, self._entrance)

    def _draw_sea(self, pen: Pen) -> None:
        bed = [x for x, _ in self._ground if self._inland(x) < 0]
        left, right = (bed[0] - 3, self._width) if self._inward > 0 else (0, bed[-1] + 3)
        top = self._level - SEA
        put(pen, BOAT, (left + right) / 2, top, min(self._sea / 40, 1.3), turn=6)
        crests = waves(left, right, top, 2.6, 15)
        pen.shape([*crests, (right, self._level), (left, self._level)], "water", shake=0)
        pen.strokes(
            [[(x, top + 7), (x + 8, top + 7)] for x in range(int(left) + 5, int(right) - 9, 19)]
        )

    def _draw_country(self, pen: Pen) -> None:
        chance, size = pen.chance, min(self._level / 85, 1.5)
        flying, props = (
            cycle(chance.shuffled(all_of)) for all_of in (self._land.flying, self._land.props)
        )
        x = chance.uniform(28, 60)
        while x < self._width - 25:
            if abs(x - self.middle) > REACH * self.size + 26:
                y = chance.uniform(15, self._level * 0.24)
                put(pen, next(flying), x, y, chance.uniform(0.8, 1.1), turn=chance.uniform(-9, 9))
            x += chance.uniform(60, 130)
        x = chance.uniform(20, 30)
        while x < self._width - 20:
            if not self._flat[0] - 16 < x < self._flat[1] + 16 and self._inland(x) > 22:
                grown = size * chance.uniform(0.8, 1.05)
                put(pen, next(props), x, height_at(self._ground, x), grown, chance.happens(0.5))
            x += size * chance.uniform(35, 62)

    def _draw_way_in(self, pen: Pen, x: float) -> None:
        """A doorway at the landmark's foot, open below to the shaft."""
        foot = self._level + 4
        doorway = [(x - BORE, foot), *arc(x, foot - 18, BORE, BORE, 180, 360), (x + BORE, foot)]
        pen.shape(doorway, width=5, colour="paper", shake=0)
        pen.line(doorway, 2.2, shake=0)
        with pen.at(x + self._inward * 19, self._level, 1.2):
            sign(pen, "IN", 0, 0, 4, -6 * self._inward)
        for place in (9, 25):
            if 8 < (at := self._edge + self._inward * place) < self._width - 8:
                with pen.at(at, self._level - FEET, flip=self._inward > 0):
                    adventurer(pen, "stand", victim=place == 9)
