"""Draws a place from outside: its landmark, and the scenery that its site.yaml describes."""

from dataclasses import replace
from functools import lru_cache
from itertools import cycle

from shapely import Polygon

from ...adventure.site import CAVE
from ...adventure.theme_art.folders import our_art
from ...adventure.theme_art.model import ThemeArt
from ...adventure.theme_art.strokes import read_points
from ...base.chance import Chance
from ..drawing import Mark
from ..inking import InkStyle, ink, put
from ..pen import Pen
from ..plates import plates
from ..props import PROPS
from ..sketch import adventurer, chosen_steps
from .patterns import fill, lightened
from .shapes import paint, region
from .sites import Design

PART_NIB = 0.75
LARGEST_SOLID = 0.008  # of the sheet; a larger one would outshout the routes, and waste ink


def draw_landmark(pen: Pen, art: ThemeArt, size: float) -> None:
    """Draw the landmark standing on the origin, `size` tall and up to 1.6 times as wide."""
    assert art.landmark  # the cave's lies under all other art
    style = InkStyle(pen.chance, parts=PROPS | art.drawings | art.landmark.parts, weight=0.85)
    put(pen, art.landmark.strokes, style, 0, -size / 400, size / 102)


def _land_plates(art: ThemeArt, kind: str) -> list[str]:
    """Return the plates of the landmark's `props`, `fliers`, `wrecks` or `finds`, or the ruin's."""
    assert art.landmark
    names = getattr(art.landmark, kind) or getattr(our_art(CAVE).landmark, kind)
    return [art.landmark.land.get(name) or plates("land").get(name, "") for name in names]


def scenery(design: Design, script: str, art: ThemeArt, seed: str) -> list[Mark]:
    """A script's marks, bent and mirrored as the design is."""
    marks = _drawn(design, script, art, seed)
    return [replace(mark, paths=mark.paths[:]) for mark in marks]  # a pen adds to its last mark


@lru_cache(maxsize=4)
def _drawn(design: Design, script: str, art: ThemeArt, seed: str) -> list[Mark]:
    chance = Chance(seed, "scenery")
    painter = _Painter(Pen(chance), design, art)
    for step in chosen_steps(script.lower(), chance):
        painter.step(step)
    painter.pen.drawing.bend(design.variation)
    largest = LARGEST_SOLID * design.width * design.height
    return lightened(painter.pen.drawing, largest).marks


class _Painter:
    def __init__(self, pen: Pen, design: Design, art: ThemeArt) -> None:
        self.pen, self.design, self.art = pen, design, art
        self.sets = {
            kind: cycle(pen.chance.shuffled(_land_plates(art, f"{kind}s")))
            for kind in ("prop", "flier", "find", "wreck")
        }
        self.parts = plates("scenery") | design.site.parts
        # Nothing need be drawn where the inside's own walls will cover it.
        self.hidden = design.unbent.buffer(-2) if design.materials.wall else Polygon()

    def step(self, text: str) -> None:
        match text.split():
            case ["fill" | "wall" as verb, pattern, *points]:
                area = region(" ".join(points))
                fill(self.pen, self.design.site, area - self.hidden, pattern)
                if verb == "wall":
                    paint(self.pen, area, None, 2.6)
            case ["hull", pattern, width]:
                area = self.design.unbent.buffer(float(width), 4)
                fill(self.pen, self.design.site, area - self.hidden, pattern)
                paint(self.pen, area, None, 2.2)
            case ["strew", count, part, scale, *corners]:
                self._strew(int(count), part, float(scale), " ".join(corners))
            case _:
                ink(self.pen, text, InkStyle(self.pen.chance), self._put)

    def _strew(self, count: int, part: str, scale: float, corners: str) -> None:
        chance, ((left, top), (right, bottom)) = self.pen.chance, read_points(corners)
        for index in range(count):
            along, across = (index + chance.uniform(0.25, 0.75)) / count, chance.random()
            x, y = (along, across) if right - left > bottom - top else (across, along)
            size = scale * chance.uniform(0.8, 1.1) * chance.pick((-1, 1))
            self._put(part, left + x * (right - left), top + y * (bottom - top), size)

    def _put(self, part: str, x: float, y: float, scale: float = 1, turn: float = 0) -> None:
        pen = self.pen
        with pen.at(x, y, scale, turn):
            if part == "landmark":
                draw_landmark(pen, self.art, 100)
            elif part == "faller":
                adventurer(pen, "tumble")
            elif part not in self.sets and part not in self.parts:
                put(pen, self.art.drawings.get(part) or PROPS[part], InkStyle(pen.chance), 0, 0)
            else:
                plate = next(self.sets[part]) if part in self.sets else self.parts[part]
                with pen.at(0, 0, nib=PART_NIB):
                    ink(pen, plate, InkStyle(pen.chance))
