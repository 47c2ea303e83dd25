"""Draws a site's outside from its script in content/sites/.

A script is a plate (see stroke_notation.py) in the sheet's own units, with these steps besides, one a line:

    fill PATTERN points              an area of a pattern; `wall` in place of `fill` outlines it too
    hull PATTERN WIDTH               a band of a pattern round the outline
    put PART x,y SCALE TURN | ...    a part, about its own origin (mirrored if SCALE < 0)
    strew N PART SCALE x,y x,y       parts spread evenly between two corners

`either` before a step makes it one of a run of such steps, of which the seed picks one. The parts
`prop`, `flier`, `find`, `wreck` and `landmark` are those of the dungeon's landmark.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import cycle, groupby

from shapely import Polygon

from ...base.chance import Chance
from ...base.located import bundled
from ..drawing import Mark
from ..figure import adventurer
from ..inking import InkStyle, ink
from ..landmarks import draw_landmark
from ..lands import land_of
from ..pen import Pen, trace
from .patterns import cover
from .shapes import bend, paint, region
from .sites import Design

PART_NIB = 0.75


def scenery(design: Design, script: str, landmark: str, seed: str) -> list[Mark]:
    """A script's marks, bent and mirrored as the design is."""
    marks = _drawn(design, script, landmark, seed)
    return [replace(mark, paths=mark.paths[:]) for mark in marks]  # a pen adds to its last mark


@lru_cache(maxsize=4)
def _drawn(design: Design, script: str, landmark: str, seed: str) -> list[Mark]:
    chance = Chance(seed, "scenery")
    painter = _Painter(Pen(chance, 0, 0), design, landmark)
    for step in _chosen(script, chance):
        painter.step(step)
    bend(painter.pen.drawing, design.variation)
    return painter.pen.drawing.marks


def _chosen(script: str, chance: Chance) -> Iterator[str]:
    steps = [line.strip() for line in script.splitlines() if line.strip()]
    for is_choice, run in groupby(steps, lambda step: step.startswith("either ")):
        if is_choice:
            yield chance.pick(list(run)).removeprefix("either ")
        else:
            yield from (step for step in run if not step.startswith("#"))


class _Painter:
    def __init__(self, pen: Pen, design: Design, landmark: str) -> None:
        self.pen, self.landmark = pen, landmark
        land = land_of(landmark)
        sets = {"prop": land.props, "flier": land.flying, "find": land.finds, "wreck": land.wrecks}
        self.sets = {name: cycle(pen.chance.shuffled(plates)) for name, plates in sets.items()}
        self.parts = {**bundled("sites/parts"), **design.parts}
        self.outline = design.unbent
        # Nothing need be drawn where the inside's own walls will cover it.
        self.hidden = design.unbent.buffer(-2) if design.materials.wall else Polygon()

    def step(self, text: str) -> None:
        match text.split():
            case ["fill" | "wall" as verb, pattern, *points]:
                area = region(" ".join(points))
                cover(self.pen, area - self.hidden, pattern)
                if verb == "wall":
                    paint(self.pen, area, None, 2.6)
            case ["hull", pattern, width]:
                area = self.outline.buffer(float(width), 4)
                cover(self.pen, area - self.hidden, pattern)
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
                draw_landmark(pen, self.landmark, 100)
            elif part == "faller":
                adventurer(pen, "tumble")
            else:
                plate = next(self.sets[part]) if part in self.sets else self.parts[part]
                with pen.at(0, 0, nib=PART_NIB):
                    ink(pen, plate, InkStyle(pen.chance))
