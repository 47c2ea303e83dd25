"""Paper, card sizes, and the grid of cards on a sheet. All lengths are millimetres."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from ...base.errors import InputError, Place, did_you_mean
from ...base.located import bundled
from ...base.messages import refusal
from ...base.records import choice_of

INCH = 72  # points
POINT = 25.4 / INCH
PIXEL = 25.4 / 96
STRIP = 5.5  # beside the cards, for the sheet's label and ruler

_UNITS = {"mm": 1, "cm": 10, "in": 25.4, "inch": 25.4, "inches": 25.4, '"': 25.4, "pt": POINT}
_LENGTH = r"(\d{1,4}(?:[.,]\d{1,4})?)\s*(mm|cm|inches|inch|in|pt|\")?"


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def grown(self, edge: float) -> "Size":
        """Return the size with this much more on every side."""
        return Size(self.width + 2 * edge, self.height + 2 * edge)

    def scale_to_cover(self, other: "Size") -> float:
        """Return the least scale at which this covers all of the other."""
        return max(other.width / self.width, other.height / self.height)

    def __str__(self) -> str:
        return f"{round(self.width, 1):g}x{round(self.height, 1):g}mm"


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def bottom(self) -> float:
        return self.y + self.height


def size_named(text: str) -> Size | None:
    """`63x88mm`, `2.5in x 3.5in`; None for anything else."""
    found = re.fullmatch(rf"{_LENGTH}\s*[x×]\s*{_LENGTH}", text.strip().lower())
    if not found or not found[4]:
        return None
    width, height = (float(number.replace(",", ".")) for number in (found[1], found[3]))
    return Size(width * _UNITS[found[2] or found[4]], height * _UNITS[found[4]])


def _ours(text: str) -> Size:
    size = size_named(text)
    assert size, text
    return size


MARGIN = _ours(f"1x{bundled('paper')['margin']}").height


@dataclass(frozen=True)
class Paper:
    name: str
    size: Size
    half: Size


def paper_named(name: str) -> Paper:
    facts = bundled("paper")["papers"][name]
    return Paper(facts["name"], _ours(facts["size"]), _ours(facts["half"]))


def named_sizes() -> dict[str, Size]:
    """Return the size of every card and paper, by its name."""
    known = bundled("paper")["cards"] | bundled("paper")["papers"]
    return {name: _ours(facts["size"]) for name, facts in known.items()}


@dataclass(frozen=True)
class CardSize:
    size: Size
    skulls: bool = False  # a tile for the table's map, with a box to count deaths in


def card_size_named(text: str, place: Place | None = None) -> CardSize:
    cards = bundled("paper")["cards"]
    if facts := cards.get(choice_of(text)):
        return CardSize(_ours(facts["size"]), "skulls" in facts)
    size, least = size_named(text), _ours(bundled("paper")["smallest_card"])
    if not size:
        advice = f"{did_you_mean(text, cards)} Or give width x height with units: 63x88mm, 3x4in."
        raise InputError(f"no card size '{text}'. {advice}", place)
    if min(size) < min(least) or max(size) < max(least):
        raise InputError(f"a {size} card is too small to read. The smallest is {least}.", place)
    return CardSize(size)


@dataclass(frozen=True)
class Grid:
    """Cards that share their cuts, centred on a sheet."""

    sheet: Size
    card: Size
    columns: int
    rows: int

    @property
    def box(self) -> Box:
        width, height = self.columns * self.card.width, self.rows * self.card.height
        return Box((self.sheet.width - width) / 2, (self.sheet.height - height) / 2, width, height)

    def cell(self, column: int, row: int) -> Box:
        x, y = self.box.x + column * self.card.width, self.box.y + row * self.card.height
        return Box(x, y, *self.card)


def grid_for(paper: Paper, card: Size, fold: bool = False, place: Place | None = None) -> Grid:
    """The most cards that fit, with a strip left on two sides. To fold, columns come in pairs."""
    grids = []
    largest: dict[Size, Size] = {}
    for sheet in (paper.size, paper.size.turned()):
        for strips in ((0, STRIP), (STRIP, 0)):
            width, height = (side - 2 * (MARGIN + s) for side, s in zip(sheet, strips, strict=True))
            columns, rows = int(width / card.width + 1e-6), int(height / card.height + 1e-6)
            grids.append(Grid(sheet, card, columns - columns % 2 if fold else columns, rows))
            largest.setdefault(sheet, Size(int(width / (1 + fold)), int(height)))
    best = max(grids, key=lambda grid: grid.columns * grid.rows)
    if not best.columns * best.rows:
        sizes = " or ".join(map(str, largest.values()))
        how = " beside its back" * fold
        raise refusal("large-card", place, card=card, how=how, paper=paper.name, sizes=sizes)
    return best
