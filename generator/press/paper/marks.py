"""Printers' marks, drawn to measure: cuts, folds, the ruler, and lines to write on."""

import math

from ...art.drawing import Drawing, Mark, Path, Point
from ...art.pen import between
from .sizes import MARGIN, Grid, Size

FINE = 4  # drawing units to the millimetre
HAIR = 0.14
CROSS = 1.8
RULER = 50

Lines = list[tuple[Point, Point]]


def _ruled(size: Size, lines: Lines, origin: float = 0, weight: float = HAIR) -> Drawing:
    """Draw lines on something of this size, but for `origin` mm all round it."""
    paths = [Path([((x - origin) * FINE, (y - origin) * FINE) for x, y in line]) for line in lines]
    width, height = size.grown(-origin)
    return Drawing(width * FINE, height * FINE, [Mark(paths, None, "ink", weight * FINE)])


def dashes(start: Point, end: Point, dash: float = 1.5, step: float = 3) -> Lines:
    """An upright or level line, broken."""
    length = math.dist(start, end)
    shares, reach = [n * step / length for n in range(int(length / step) + 1)], dash / length
    return [(between(start, end, at), between(start, end, min(1, at + reach))) for at in shares]


def cut_marks(grid: Grid, cells: list[tuple[int, int]], fold: bool) -> Drawing:
    """A cross at every card's corners, so that each cut leaves marks for the next."""
    corners = {(c + right, r + down) for c, r in cells for right in (0, 1) for down in (0, 1)}
    lines: Lines = []
    for column, row in sorted(corners):
        x, y, _, _ = grid.cell(column, row)
        # Where the cards fill the printable area, a hair's width inward keeps the line whole.
        x, y = (
            min(max(at, MARGIN + HAIR / 2), side - MARGIN - HAIR / 2)
            for at, side in zip((x, y), grid.sheet, strict=True)
        )
        lines += [((x - CROSS, y), (x + CROSS, y)), ((x, y - CROSS), (x, y + CROSS))]
    if fold:
        middle = grid.sheet.width / 2
        lines += dashes((middle, grid.box.y), (middle, grid.box.bottom))
    return _ruled(grid.sheet, lines, MARGIN)


def ruler() -> Drawing:
    """Centimetres above the line and inches below."""
    lines: Lines = [((0.5, 1.5), (0.5 + 50.8, 1.5))]
    lines += [
        ((0.5 + x, 0.1 if x % 10 == 0 else 0.9), (0.5 + x, 1.5)) for x in range(0, RULER + 1, 5)
    ]
    lines += [((0.5 + n * 25.4, 1.5), (0.5 + n * 25.4, 2.9)) for n in range(3)]
    return _ruled(Size(RULER + 2, 3), lines)


def sight_lines(sheet: Size, lines: Lines) -> Drawing:
    """Heavy enough to show through the paper."""
    return _ruled(sheet, lines, MARGIN, 0.4)


def mini_zine_marks(sheet: Size) -> Drawing:
    """Dotted folds on exact quarters, and the slit as a solid line."""
    width, height = sheet
    middle = height / 2
    folds: Lines = [((0, middle), (width / 4, middle)), ((width * 3 / 4, middle), (width, middle))]
    folds += [((width / 4, middle), (width / 4, height))]  # only half way: none across the map
    folds += [((x, 0), (x, height)) for x in (width / 2, width * 3 / 4)]
    lines = [dot for fold in folds for dot in dashes(*fold, 0.1, 2)]
    lines.append(((width / 4, MARGIN), (width / 4, MARGIN + 2)))
    lines.append(((width / 4, middle), (width * 3 / 4, middle)))
    lines += [((x, middle - 1.5), (x, middle + 1.5)) for x in (width / 4, width * 3 / 4)]
    return _ruled(sheet, lines, MARGIN)


def trifold_marks(sheet: Size) -> Drawing:
    """A tick at each end of both folds."""
    ends = (MARGIN, sheet.height - MARGIN - 2)
    folds = (sheet.width / 3, sheet.width * 2 / 3)
    lines = [((x, y), (x, y + 2)) for x in folds for y in ends]
    return _ruled(sheet, lines, MARGIN)


def half_cut_mark(sheet: Size) -> Drawing:
    """Dashes across the middle."""
    middle = sheet.height / 2
    lines = dashes((MARGIN, middle), (sheet.width - MARGIN, middle), 1.2, 2.4)
    return _ruled(sheet, lines, MARGIN, 0.2)


def writing_lines(size: Size, pitch: float, uprights: tuple[float, ...] = ()) -> Drawing:
    """Dotted lines to write on; `uprights` part them into columns, as shares of the width."""
    size = Size(*size)  # a template gives a plain pair
    heights = [pitch * n - 0.3 for n in range(1, int(size.height / pitch + 1e-6) + 1)]
    lines = [line for y in heights for line in dashes((0.2, y), (size.width, y), 0.25, 1.2)]
    lines += [((size.width * x, 0), (size.width * x, max(heights, default=0))) for x in uprights]
    return _ruled(size, lines)
