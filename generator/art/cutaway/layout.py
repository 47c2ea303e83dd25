"""Where the rooms go: rows that wind down a lattice, on which a chamber is 8 cells by 4."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, count, pairwise, product

from ...base.chance import Chance
from ..drawing import Point
from .links import Link

Cell = tuple[int, int]

CELL_WIDTH, CELL_HEIGHT = 22.5, 22.0
SILL = 20  # a level tunnel's floor, below the top of its cell
BORE = 7.2  # half of a tunnel's width
MARGIN = 5  # beside and below the lattice
ROOM, FINALE = (8, 4), (12, 6)
LANES = 2  # a column down each side is kept for tunnels
WAY_OUT = 1  # more columns kept beyond the finale
PITCH = 6  # of rows: a room, a cell to stagger it by and a cell for tunnels
DOORS_IN_A_ROW = 5
CROWDED = 17  # rooms, from which a number needs more than the rock under a bank
SHIFT = 3  # columns that a row may move by to keep its numbers off a fold
GUTTER = 33  # kept clear of the numbers' centres, on each side of a fold


@dataclass(frozen=True)
class Site:
    """A chamber's cells. Tunnels end at a porch, in the first or last column."""

    column: int
    row: int
    finale: bool
    heading: int  # 1 if the listed order runs to the right here, -1 if to the left
    big_badge: bool
    lofts: int  # rows of lettered doors overhead

    @property
    def size(self) -> Cell:
        return FINALE if self.finale else ROOM

    @property
    def scale(self) -> float:
        return self.size[0] / ROOM[0]

    @property
    def origin(self) -> Point:
        x = MARGIN + (self.column + self.size[0] / 2) * CELL_WIDTH
        return x, self.porch(1)[1] * CELL_HEIGHT + SILL

    @property
    def box(self) -> tuple[float, float, float, float]:
        left, top = MARGIN + self.column * CELL_WIDTH, self.row * CELL_HEIGHT
        return left, top, self.size[0] * CELL_WIDTH, self.size[1] * CELL_HEIGHT

    @property
    def badge(self) -> tuple[float, float, float]:
        """The room number's centre and radius."""
        x, y = self.origin
        if self.finale:
            return x - 89, y + 27, 20 if self.big_badge else 17
        return (x - 66.5, y + 24.5, 19.5) if self.big_badge else (x - 57.4, y + 18.5, 12.5)

    def porch(self, side: int) -> Cell:
        return self.column + (side > 0) * (self.size[0] - 1), self.row + 1 + self.finale

    def solid(self) -> Iterator[Cell]:
        """The cells that no tunnel may enter."""
        columns = range(self.column + 1, self.column + self.size[0] - 1)
        yield from product(columns, range(self.row - self.lofts, self.row + self.size[1]))
        if self.big_badge and not self.finale:
            yield from ((self.column, self.row + 2), (self.column, self.row + 3))


@dataclass(frozen=True)
class Layout:
    columns: int
    rows: int
    sky: int  # rows above the ground
    sites: tuple[Site, ...]

    @property
    def width(self) -> float:
        return _width(self.columns)

    def way_out(self) -> list[Cell]:
        """The cells between the finale's far porch and the edge, three deep."""
        if not self.sites:
            return []
        side = self.sites[-1].heading
        column, row = self.sites[-1].porch(side)
        columns = range(column + side, self.columns if side > 0 else -1, side)
        return list(product(columns, (row - 1, row, row + 1)))


def centre(cell: Cell) -> Point:
    """Where a tunnel's middle line passes through a cell."""
    return MARGIN + (cell[0] + 0.5) * CELL_WIDTH, cell[1] * CELL_HEIGHT + SILL - BORE


def lay_out(
    rooms: int,
    links: Sequence[Link],
    aspect: float,
    gutter: bool,
    slack: int,
    doors: Mapping[int, int],
    chance: Chance,
) -> Layout:
    """The smallest sheet that holds the rooms, with `slack` more cells round each for tunnels."""
    lofts = [math.ceil(doors.get(room, 0) / DOORS_IN_A_ROW) for room in range(rooms)]
    columns, rows, bands = _sheet(lofts, aspect, slack, gutter)
    sky = _sky(bands)
    spare = rows - _height(bands, lofts, slack)
    more_sky = min(spare // (len(bands) + 1) + (spare > 0), max(columns // 2 - sky, 0), 4)
    extra = _shared(spare - more_sky, [1.0] * len(bands) + [0.5])
    kinds = {min(link.start, link.end): link.kind for link in links if link.reach == 1}

    sites: list[Site] = []
    top, heading = sky + more_sky + 1, -1
    for band, more in zip(bands, extra, strict=False):
        top += max(lofts[room] for room in band) + more // 2 + slack // 2
        levels = _levels(band, rooms, kinds, 1 + (more > 1), chance)
        options = [
            [
                Site(column, top + level, room == rooms - 1, way, rooms >= CROWDED, lofts[room])
                for room, column, level in zip(band, places, levels, strict=True)
            ]
            for way in (-heading, -heading, heading if _forks(band, links) else -heading)
            for places in [_places(band, rooms, columns, way, slack, gutter, chance)]
        ]
        sites += min(options, key=lambda option: _strain([*sites, *option], band, links))
        top, heading = top + PITCH + more - more // 2 + slack - slack // 2, sites[-1].heading
    return Layout(columns, rows, sky + more_sky, tuple(sites))


def _width(columns: int) -> float:
    return columns * CELL_WIDTH + 2 * MARGIN


def _sheet(
    lofts: Sequence[int], aspect: float, slack: int, gutter: bool
) -> tuple[int, int, list[range]]:
    rooms = len(lofts)
    for columns in count(FINALE[0] + LANES):
        rows = int((_width(columns) / aspect - MARGIN) / CELL_HEIGHT)
        if not rooms and rows > PITCH + _sky([]):
            return columns, rows, []
        # The most rows that fit, because that spreads the rooms most evenly.
        for depth in range(min(rooms, rows // PITCH), 0, -1):
            bands = _bands(rooms, depth)
            if max(_span(band, rooms, slack) for band in bands) + SHIFT * gutter > columns:
                break
            if _height(bands, lofts, slack) <= rows:
                return columns, rows, bands
    raise AssertionError("the count is endless")


def _bands(rooms: int, depth: int) -> list[range]:
    """The rooms in each row. The last row has fewest, as it holds the finale."""
    last = rooms if depth == 1 else max(1, math.ceil((rooms + 1) / depth) - 1)
    last = min(last, rooms - depth + 1)
    sizes = [*_shared(rooms - last, [1.0] * (depth - 1)), last]
    return [range(start, end) for start, end in pairwise(accumulate(sizes, initial=0))]


def _span(band: range, rooms: int, slack: int) -> int:
    finale = FINALE[0] - ROOM[0] + WAY_OUT if rooms - 1 in band else 0
    return len(band) * (ROOM[0] + slack) - slack + finale + LANES + len(band) // 2


def _sky(bands: Sequence[range]) -> int:
    return 4 + len(bands) // 5


def _height(bands: Sequence[range], lofts: Sequence[int], slack: int) -> int:
    return _sky(bands) + 1 + sum(PITCH + slack + max(lofts[i] for i in band) for band in bands)


def _shared(total: int, weights: Sequence[float]) -> list[int]:
    """Whole shares, in proportion to the weights."""
    marks = [round(total * upto / sum(weights)) for upto in accumulate(weights)]
    return [after - before for before, after in pairwise([0, *marks])]


def _levels(
    band: range, rooms: int, kinds: Mapping[int, str | None], drop: int, chance: Chance
) -> list[int]:
    """How far each room is sunk. Stairs, ladders and chutes need their ends at two heights."""
    sills = [1 if rooms - 1 in band else chance.between(0, drop)]
    for room in reversed(band[:-1]):
        others = [sill for sill in range(drop + 1) if sill != sills[0]]
        if kinds.get(room) == "chute":
            sills.insert(0, others[0])
        elif kinds.get(room) == "tunnel" or (not kinds.get(room) and chance.happens(0.3)):
            sills.insert(0, sills[0])
        else:
            sills.insert(0, chance.pick(others))
    return [sill - (room == rooms - 1) for room, sill in zip(band, sills, strict=True)]


def _places(
    band: range, rooms: int, columns: int, heading: int, slack: int, gutter: bool, chance: Chance
) -> list[int]:
    """Each room's first column."""
    usable = columns - SHIFT * gutter
    ends = chance.uniform(0, 0.7), chance.uniform(0, 0.7)
    weights = [ends[0], *(chance.uniform(0.7, 1.4) for _ in band[1:]), ends[1]]
    gaps = _shared(usable - _span(band, rooms, slack) + len(band) // 2, weights)
    places, reached = [], LANES // 2 - slack
    for room, gap in zip(band, gaps, strict=False):
        width = FINALE[0] if room == rooms - 1 else ROOM[0]
        reached += gap + slack + width
        places.append(reached - width if heading > 0 else usable - reached)

    def on_fold(shift: int) -> int:
        sites = (
            Site(place + shift, 0, room == rooms - 1, heading, rooms >= CROWDED, 0)
            for room, place in zip(band, places, strict=True)
        )
        return sum(abs(site.badge[0] - _width(columns) / 2) < GUTTER for site in sites)

    shift = min(chance.shuffled(range(SHIFT + 1)), key=on_fold) if gutter else 0
    return [place + shift for place in places]


def _forks(band: range, links: Sequence[Link]) -> bool:
    """Whether two ways come down to this row side by side, and would cross if it doubled back."""
    pairs = {(link.start, link.end) for link in links}
    return pairs >= {(band[0] - 2, band[0]), (band[0] - 1, band[0] + 1)}


def _strain(sites: Sequence[Site], band: range, links: Sequence[Link]) -> float:
    """How far sideways the passages from the rooms above must run to reach this row."""
    pairs = (sorted((link.start, link.end)) for link in links)
    return sum(
        abs(sites[upper].origin[0] - sites[lower].origin[0])
        for upper, lower in pairs
        if lower in band and upper not in band
    )
