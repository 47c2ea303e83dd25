"""The backgrounds that a cover can name. Each is drawn in the units of its strokes."""

from collections.abc import Callable
from functools import partial

from ...adventure.theme_art.model import Ground
from ..drawing import Colour
from ..pen import Pen, arc


def _rays(
    pen: Pen,
    x: float,
    y: float,
    reach: float,
    colours: tuple[Colour, ...],
    count: int,
    edge: Colour | None,
) -> None:
    for index in range(count):
        rim = arc(x, y, reach, reach, 360 * index / count, 360 * (index + 1) / count, 3)
        pen.shape([(x, y), *rim], colours[index % len(colours)], 0.3, edge, shake=0)


def _sunburst(pen: Pen) -> None:
    _rays(pen, 50, 88, 130, ("water", "paper"), 36, None)
    # Lines for mono, which stop short of the title.
    pen.strokes([[(50, 88), end] for end in arc(50, 88, 52, 46, 0, 350, 36)], 0.25)


def _stained_glass(pen: Pen) -> None:
    _rays(pen, 42, 48, 90, ("red", "paper", "water", "paper"), 32, "ink")
    for reach in (30, 39, 48):
        pen.oval(42, 48, reach, fill=None, width=0.5)


def _tiling(pen: Pen) -> None:
    for row in range(22):
        for column in range(20):
            if row in (0, 21) or column in (0, 19):
                pen.box(column * 5, row * 5, 5, 5, "red" if (row + column) % 2 else "paper", 0.4)
            elif (row + column) % 2 and (row > 17 or pen.chance.happens(0.6)):
                pen.box(column * 5, row * 5, 5, 5, "ink" if row > 17 else "water", 0.2)
    across = [[(5.0, y), (95.0, y)] for y in range(5, 110, 5)]
    pen.strokes(across + [[(x, 5), (x, 105)] for x in range(5, 100, 5)], 0.2)


def _rain(pen: Pen, right: float, bottom: float) -> None:
    drops = [(pen.chance.uniform(2, right), pen.chance.uniform(2, bottom)) for _ in range(150)]
    pen.strokes([[(x, y), (x - 1, y + 3.5)] for x, y in drops], 0.25, "red")


def _ale(pen: Pen) -> None:
    pen.shape([(17, 40), (73, 40), (70, 101), (20, 101)], "liquid-gold", colour=None)
    for _ in range(46):
        x, y = pen.chance.uniform(23, 67), pen.chance.uniform(50, 98)
        pen.oval(x, y, pen.chance.uniform(0.4, 1.2), width=0.25)


GROUNDS: dict[Ground, Callable[[Pen], None]] = {
    "sunburst": _sunburst,
    "stained-glass": _stained_glass,
    "tiling": _tiling,
    "rain": partial(_rain, right=56, bottom=124),
    "downpour": partial(_rain, right=99, bottom=44),
    "ale": _ale,
}
