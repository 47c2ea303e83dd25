"""Draws a site's outside from the scripts in its site.yaml, which docs/themes.md describes."""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import cycle

from shapely import Polygon

from ...adventure.theme_art.model import ThemeArt
from ...base.chance import Chance
from ..drawing import Mark
from ..figure import adventurer
from ..inking import InkStyle, ink, put
from ..landmarks import draw_landmark, land_plates
from ..pen import Pen, trace
from ..plates import plates
from ..props import PROPS
from ..sketch import chosen_steps
from .patterns import cover, lightened
from .shapes import paint, region
from .sites import Design

PART_NIB = 0.75
LARGEST_SOLID = 0.008  # of the sheet; a larger one would outshout the routes, and waste ink


def scenery(design: Design, script: str, art: ThemeArt, seed: str) -> list[Mark]:
    """A script's marks, bent and mirrored as the design is."""
    marks = _drawn(design, script, art, seed)
    return [replace(mark, paths=mark.paths[:]) for mark in marks]  # a pen adds to its last mark


@lru_cache(maxsize=4)
def _drawn(design: Design, script: str, art: ThemeArt, seed: str) -> list[Mark]:
    chance = Chance(seed, "scenery")
    painter = _Painter(Pen(chance, 0, 0), design, art)
    for step in chosen_steps(script.lower(), chance):
        painter.step(step)
    painter.pen.drawing.bend(design.variation)
    largest = LARGEST_SOLID * design.width * design.height
    return lightened(painter.pen.drawing, largest).marks


class _Painter:
    def __init__(self, pen: Pen, design: Design, art: ThemeArt) -> None:
        self.pen, self.design, self.art = pen, design, art
        self.sets = {
            kind: cycle(pen.chance.shuffled(land_plates(art, f"{kind}s")))
            for kind in ("prop", "flier", "find", "wreck")
        }
        self.parts = plates("scenery") | design.site.parts
        self.outline = design.unbent
        # Nothing need be drawn where the inside's own walls will cover it.
        self.hidden = design.unbent.buffer(-2) if design.materials.wall else Polygon()

    def step(self, text: str) -> None:
        match re.sub(r"\s*,\s*", ",", text).split():
            case ["fill" | "wall" as verb, pattern, *points]:
                area = region(" ".join(points))
                cover(self.pen, self.design, area - self.hidden, pattern)
                if verb == "wall":
                    paint(self.pen, area, None, 2.6)
            case ["hull", pattern, width]:
                area = self.outline.buffer(float(width), 4)
                cover(self.pen, self.design, area - self.hidden, pattern)
                paint(self.pen, area, None, 2.2)
            case ["put", part, *places]:
                numbers = [1.0]
                for place in " ".join(places).split("|"):
                    point, *own = place.split()
                    numbers = [float(word) for word in own] or numbers
                    self._put(part, *trace(point)[0], *numbers)
            case ["strew", count, part, scale, *corners]:
                self._strew(int(count), part, float(scale), " ".join(corners))
            case _:
                ink(self.pen, text, InkStyle(self.pen.chance))

    def _strew(self, count: int, part: str, scale: float, corners: str) -> None:
        chance, ((left, top), (right, bottom)) = self.pen.chance, trace(corners)
        for index in range(count):
            along, across = (index + chance.uniform(0.25, 0.75)) / count, chance.random()
            x, y = (along, across) if right - left > bottom - top else (across, along)
            size = scale * chance.uniform(0.8, 1.1) * chance.pick((-1, 1))
            self._put(part, left + x * (right - left), top + y * (bottom - top), size)

    def _put(self, part: str, x: float, y: float, scale: float, turn: float = 0) -> None:
        pen = self.pen
        with pen.at(x, y, abs(scale), scale < 0, turn):
            if part == "landmark":
                draw_landmark(pen, self.art, 100)
            elif part == "faller":
                adventurer(pen, "tumble")
            elif part not in self.sets and part not in self.parts:
                put(pen, self.art.drawings.get(part) or PROPS[part], InkStyle(pen.chance), 0, 0, 1)
            else:
                plate = next(self.sets[part]) if part in self.sets else self.parts[part]
                with pen.at(0, 0, nib=PART_NIB):
                    ink(pen, plate, InkStyle(pen.chance))
