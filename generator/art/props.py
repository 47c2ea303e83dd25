"""Props: the things that a scene names, which pictures.yaml lists.

Each is drawn at the place in its room where it can be largest and still look as if it belongs.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from ..adventure.props import prop_habits
from ..base.chance import Chance
from .drawing import Mark, Point
from .inking import InkStyle, ink
from .pen import Pen
from .plates import NO_DRAWINGS, OBJECTS, Drawings, plates

Grid = NDArray[np.float32]  # one cell to a unit, by row and column
Box = tuple[float, float, float, float]  # left, top, right, bottom

LEFT, TOP, COLUMNS, ROWS = -76, -40, 152, 84
SIZES = (28, 24, 21, 18, 15, 12, 10)
WIDEST = 1.2  # times its size
MOST_COVERED = 0.12  # the share of a prop's box that may already be drawn on
FAINT = 0.62  # thinner lines are shading, which a prop may cover
# How well each habit suits: standing, floating, lying on the bottom, being sunk, and mid-air.
SUITS = {
    "standing": (1, 1, 0.72, 0.64, 0.56),
    "loose": (1, 1, 0.8, 0.8, 0.74),
    "swimming": (0.6, 0.85, 0.8, 1, 0.55),
    "flying": (0.65, 0.6, 0.5, 0.5, 1),
    "hanging": (0.75, 0.7, 0.7, 0.9, 1),
}
ALOFT = ("flying", "hanging")  # these are better high up
STANDING, FLOATING, ON_THE_BOTTOM, SUNK, IN_AIR = range(5)
LINE_WEIGHT = 0.88

# A prop with no plate of its own borrows a treasure's, a monster's or an object's.
_BORROWED = {
    word: plate
    for group in (*plates("treasures")["rare"].values(), *plates("bodies").values())
    for words, plate in group.items()
    for word in words.split()
}
PROPS: dict[str, str] = _BORROWED | OBJECTS | plates("props")


class Prop(NamedTuple):
    name: str
    plate: str
    habit: str  # standing, loose, swimming, flying or hanging


def prop_for(name: str, drawings: Drawings = NO_DRAWINGS) -> Prop:
    """Return the user's drawing of that name, or else ours."""
    return Prop(name, drawings.get(name) or PROPS[name], prop_habits().get(name, "standing"))


def fitted(prop: Prop, width: float, height: float) -> tuple[float, float]:
    """The width and height of the prop when it is as large as fits these."""
    left, top, right, bottom = _bounds(prop)
    scale = min(width / (right - left), height / (bottom - top))
    return (right - left) * scale, (bottom - top) * scale


def draw_prop(pen: Pen, prop: Prop, width: float, height: float) -> None:
    """As large as fits, standing on the origin."""
    left, _, right, bottom = _bounds(prop)
    scale = fitted(prop, width, height)[0] / (right - left)
    with pen.at(-(left + right) / 2 * scale, -bottom * scale, scale):
        _ink_prop(pen, prop)


def _ink_prop(pen: Pen, prop: Prop) -> None:
    # Animals are pale and calm, so that they do not pass for the room's monster.
    ink(pen, prop.plate, InkStyle(Chance("prop", prop.name), fangs=False, weight=LINE_WEIGHT))


@cache
def _bounds(prop: Prop) -> tuple[float, float, float, float]:
    trial = Pen(Chance("trial"))
    _ink_prop(trial, prop)
    return trial.drawing.extent()


class Spot(NamedTuple):
    x: float  # the middle of the prop's foot
    y: float
    width: float
    height: float
    support: int


class FreeSpace:
    """What is still empty in a room."""

    def __init__(
        self,
        hollow: Sequence[Point],
        bounds: Sequence[Point],
        marks: Iterable[Mark],
        kept_clear: Iterable[Box],
        surface: Sequence[Point],
    ) -> None:
        """Props stay within both outlines. `surface` is the top of the liquid, if there is one."""
        rock, self._drawn = 1 - _filled(hollow), _inked(marks)
        self._barred = np.maximum(rock, 1 - _filled(bounds))
        self._firm = np.maximum(rock, self._drawn)
        self._level = np.full(COLUMNS, np.inf)
        if surface:
            xs, ys = zip(*sorted(surface), strict=True)
            self._level = np.interp(np.arange(COLUMNS) + LEFT, xs, ys, np.inf, np.inf) - TOP
        for box in kept_clear:
            self.keep_clear(box)

    def keep_clear(self, box: Box) -> None:
        """Nothing more may cover this, or stand on it."""
        left, top, right, bottom = (max(0, round(at)) for at in np.subtract(box, (LEFT, TOP) * 2))
        self._barred[top:bottom, left:right] = 1
        self._firm[max(0, top - 3) : bottom - 1, left:right] = 0

    def best_spot(self, prop: Prop, largest: float) -> Spot | None:
        """None if the room is full."""
        grids = self._barred, self._drawn, self._firm
        totals = [np.pad(grid.cumsum(0).cumsum(1), (1, 0)) for grid in grids]
        best_score, best = 0.0, None
        for size in (size for size in SIZES if size <= largest):
            if size <= best_score:
                break
            width, height = fitted(prop, size * WIDEST, size)
            across, down = round(width) + 1, round(height) + 1
            barred, drawn = (_box_sums(total, across, down)[:-2] for total in totals[:2])
            support = self._supports(totals[2], across, down)
            covered = drawn / (across * down)
            scores = size * np.take(SUITS[prop.habit], support) * (1 - 2.5 * covered)
            # Among equals, the middle of the picture and of any gap is best.
            scores -= _crowding(barred + drawn) + np.abs(np.linspace(-0.3, 0.3, scores.shape[1]))
            if prop.habit in ALOFT:
                scores -= np.linspace(0, 6, len(scores))[:, None]
            scores[(barred > 0) | (covered > MOST_COVERED)] = 0
            row, column = divmod(int(scores.argmax()), scores.shape[1])
            if scores[row, column] > best_score:
                best_score = float(scores[row, column])
                x, y = LEFT + column + across / 2, TOP + row + down
                best = Spot(x, y, width, height, int(support[row, column]))
        return best

    def _supports(self, firm: Grid, across: int, down: int) -> NDArray[np.int64]:
        """How a box would be held up, by its top left corner."""
        underfoot = _box_sums(firm, across, 2)[down:] / (2 * across)
        rows, columns = underfoot.shape
        levels = self._level[across // 2 : across // 2 + columns]
        under = (np.arange(rows)[:, None] + down - levels) / down  # the share below the surface
        grounded, deep = underfoot > 0.72, under >= 0.5
        cases = [(under > 0.15) & (under < 0.4), grounded & deep, grounded, under >= 0.4]
        return np.select(cases, [FLOATING, ON_THE_BOTTOM, STANDING, SUNK], IN_AIR)


def place_prop(pen: Pen, space: FreeSpace, prop: Prop, first: bool) -> None:
    """Draw it in the best spot, tumbling if it is in mid-air and should not be."""
    # Small things are drawn smaller than furniture, and the second prop smaller than the first.
    spot = space.best_spot(prop, SIZES[(prop.habit != "standing") + (not first)])
    if spot is None:
        return
    x, y, width, height, support = spot
    space.keep_clear((x - width / 2 - 1, y - height - 1, x + width / 2 + 1, y + 1))
    tumbling = support == IN_AIR and prop.habit not in ALOFT
    tilt = 16 if tumbling else 8 if support in (FLOATING, SUNK) else 0
    shrink = 1 - tilt / 110  # so that its corners stay within the spot
    turn = tilt * pen.chance.pick((-1, 1))
    side = -1 if x < 0 else 1
    with pen.at(x, y - height / 2, side, turn), pen.at(0, height * shrink / 2), pen.halo(1):
        draw_prop(pen, prop, width * shrink, height * shrink)
    if tumbling:
        sides = (x - width / 2, x + width / 2)
        pen.strokes([[(at, y - height), (at, y - height * 0.72)] for at in sides], 0.55)


def _filled(outline: Sequence[Point]) -> Grid:
    image = Image.new("L", (COLUMNS, ROWS))
    ImageDraw.Draw(image).polygon([(x - LEFT, y - TOP - 0.5) for x, y in outline], 1)
    return np.asarray(image, np.float32)


def _inked(marks: Iterable[Mark]) -> Grid:
    image = Image.new("L", (COLUMNS, ROWS))
    canvas = ImageDraw.Draw(image)
    for mark in marks:
        for path in mark.paths if mark.fill or mark.width > FAINT else ():
            points = [(x - LEFT, y - TOP) for x, y in path.points]
            if mark.fill:
                canvas.polygon(points, 1)
            canvas.line(points, 1, round(mark.width) + 1)
    return np.asarray(image, np.float32)


def _box_sums(totals: Grid, across: int, down: int) -> Grid:
    """From running totals, the sum within a box for each place that its top left corner can be."""
    columns = totals[down:] - totals[:-down]
    return columns[:, across:] - columns[:, :-across]


def _crowding(taken: Grid) -> Grid:
    """A small cost for each near neighbour of a place that is not free."""
    busy, costs = (taken > 0).astype(np.float32), np.zeros_like(taken)
    for step in (2, 5):
        costs[:, step:] += busy[:, :-step]
        costs[:, :-step] += busy[:, step:]
        costs[step:] += busy[:-step]
    return costs * 0.15
