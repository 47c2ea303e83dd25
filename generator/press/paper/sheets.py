"""Imposition: where finished pages go on sheets of paper. The plan serves PDF and HTML alike."""

from dataclasses import dataclass, field, replace
from typing import Any

from ...base.errors import InputError, did_you_mean
from ...base.messages import refusal
from ...base.records import choice_of
from ..job import Job
from ..templating.product import DoesNotFit, Product
from .marks import CROSS, cut_marks, half_cut_mark, mini_zine_marks, trifold_marks
from .settings import load_settings
from .sizes import MARGIN, STRIP, Box, Grid, Size, grid_for, named_sizes, size_named

SMALLEST, LARGEST = 20, 2000  # mm along a page's side
# What a PDF asks of the print dialogue, for each way of turning the paper.
DUPLEX = {
    "long-edge": "/DuplexFlipLongEdge",
    "short-edge": "/DuplexFlipShortEdge",
    "none": "/Simplex",
}
# The pages on each side of a folded sheet, row by row. A mini-zine's top row stands on its head.
FOLDS: dict[str, list[list[tuple[int, ...]]]] = {
    "mini-zine": [[(5, 4, 3, 2), (6, 7, 8, 1)]],
    "trifold": [[(5, 6, 1)], [(2, 3, 4)]],
}


@dataclass(frozen=True)
class Leaf:
    """One finished page. `page` is whatever the caller paints it from."""

    page: Any
    size: Size
    back: Any = None
    span: int = 1
    number: int | None = None  # the page of a folded sheet that it asked for
    piece: Any = field(default=None, compare=False)


@dataclass(frozen=True)
class Placement:
    page: Any
    box: Box
    turn: int = 0  # degrees clockwise, about its centre
    bleed: float = 0  # how far past its box it may paint


@dataclass
class Sheet:
    """One side of a sheet, as a product's sheet.html sees it."""

    size: Size
    placements: list[Placement]
    number: int = 1
    count: int = 1
    back: bool = False
    reserve: bool = False  # it holds only pieces that are seldom needed
    strips: list[Placement] = field(default_factory=list)  # free places for labels
    marks: tuple[Any, ...] = ()  # a drawing function and its arguments
    turned: bool = False  # a quarter anticlockwise, on to upright paper


def page_size(job: Job, product: Product, large: bool) -> Size:
    """The size of one page or piece."""
    paper, said = job.paper, choice_of(product.size)
    sizes = named_sizes() | {"paper": paper.size, "half": paper.half, "card": job.card.size}
    # Large print needs more than a poker card, so only another choice overrides its own size.
    if large and job.card.size != sizes["poker"] and product.impose == "grid":
        said = "card"
    width, height = paper.size
    by_imposition = {
        "two-up": Size(width, height / 2),
        "mini-zine": Size(height / 4, width / 2),
        "trifold": Size(height / 3, width),
    }
    if product.impose in by_imposition:
        return by_imposition[product.impose]
    size = sizes.get(said or "paper") or size_named(product.size)
    if not size:
        advice = f"{did_you_mean(said, sizes)} Or give width x height with units: 4x6in."
        raise InputError(f"no size '{product.size}'. {advice}", product.place("size"))
    if said != "card" and (min(size) < SMALLEST or max(size) > LARGEST):
        raise refusal("odd-page", product.place("size"), size=size, least=SMALLEST, most=LARGEST)
    return size.turned() if product.landscape and size.width < size.height else size


def spanning(size: Size, product: Product, span: int) -> Size:
    """The size of a piece that takes `span` neighbouring places."""
    if product.impose == "two-up":
        return Size(size.width, size.height * span)
    return Size(size.width * span, size.height)


def flip_of(job: Job, product: Product) -> str:
    """The edge that a two-sided product turns on, or empty."""
    if product.impose == "grid":
        return job.backs if job.backs.endswith("edge") else ""
    return product.flip or ("short-edge" if product.impose in ("trifold", "booklet") else "")


def card_grid(job: Job, card: Size) -> Grid:
    """Refuses a card that does not fit on the paper."""
    return grid_for(job.paper, card, job.backs == "fold", job.printing.places.get("card_size"))


def cards_per_sheet(job: Job, card: Size) -> int:
    """Return how many cards a full sheet gives."""
    grid = card_grid(job, card)
    return grid.rows * (grid.columns // 2 if job.backs == "fold" else grid.columns)


def plan_sheets(job: Job, product: Product, leaves: list[Leaf]) -> list[Sheet]:
    """Each printed side, in order."""
    if product.impose == "grid":
        sheets = _grid(job, leaves)
    elif product.impose == "two-up":
        sheets = _two_up(job.paper.size, leaves)
    elif product.impose in FOLDS:
        sheets = _folded(job.paper.size.turned(), product.impose, leaves)
    else:
        sheets = [
            Sheet(leaf.size, [Placement(leaf.page, Box(0, 0, *leaf.size))], number)
            for number, leaf in enumerate(leaves, 1)
        ]
    return [replace(sheet, count=sheets[-1].number) for sheet in sheets]


def _two_up(paper: Size, leaves: list[Leaf]) -> list[Sheet]:
    sheets: list[Sheet] = []
    used = 2
    for leaf in leaves:
        if used + leaf.span > 2:
            sheets.append(Sheet(paper, [], len(sheets) + 1))
            used = 0
        sheets[-1].placements.append(
            Placement(leaf.page, Box(0, used * paper.height / 2, *leaf.size))
        )
        if used:
            sheets[-1].marks = (half_cut_mark, paper)
        used += leaf.span
    return sheets


def _folded(paper: Size, fold: str, leaves: list[Leaf]) -> list[Sheet]:
    sides = FOLDS[fold]
    numbered = _numbered(leaves, sum(len(row) for side in sides for row in side))
    marks = (mini_zine_marks if fold == "mini-zine" else trifold_marks, paper)
    sheets: list[Sheet] = []
    for side in sides:
        sheet = Sheet(paper, [], back=bool(sheets), marks=marks)
        width, height = paper.width / len(side[0]), paper.height / len(side)
        for number, leaf in numbered.items():
            for row, numbers in enumerate(side):
                if number in numbers:
                    upside_down = row < len(side) - 1
                    column = numbers.index(number) - (leaf.span - 1) * upside_down
                    box = Box(column * width, row * height, *leaf.size)
                    sheet.placements.append(Placement(leaf.page, box, 180 * upside_down))
        sheets.append(sheet)
    return sheets


def _numbered(leaves: list[Leaf], pages: int) -> dict[int, Leaf]:
    """Each leaf by its first page: the one that it asked for, else the next."""
    numbered, following = {}, 1
    for leaf in leaves:
        number = leaf.number or following
        following = number + leaf.span
        if following > pages + 1 or number in numbered:
            raise DoesNotFit(f"it needs more than the {pages} pages that the folded sheet has.")
        numbered[number] = leaf
    return dict(sorted(numbered.items()))


def _grid(job: Job, leaves: list[Leaf]) -> list[Sheet]:
    """Cards that share their cuts, each back behind or beside its own front."""
    fold, duplex = job.backs == "fold", job.backs.endswith("edge")
    grid = card_grid(job, leaves[0].size)
    across = grid.columns // 2 if fold else grid.columns
    cells = [(column, row) for row in range(grid.rows) for column in range(across)]
    # Printers turn a landscape page either way, and the offset would point the wrong way for half.
    turned = duplex and grid.sheet != job.paper.size
    right, down = load_settings().offset(job.backs) if duplex else (0, 0)
    offset = (-down, right) if turned else (right, down)
    sheets = []
    needed, reserve = (
        [leaf for leaf in leaves if leaf.piece.reserve is kept] for kept in (False, True)
    )
    lots = _sheetfuls(needed, len(cells)) + _sheetfuls(reserve, len(cells))
    for number, some in enumerate(lots, 1):
        batch = list(zip(some, cells, strict=False))
        fronts = [Placement(leaf.page, grid.cell(*cell)) for leaf, cell in batch]
        backs = [
            _behind(leaf.back, grid, cell, job.backs, offset) for leaf, cell in batch if leaf.back
        ]
        blank = Sheet(grid.sheet, [], number, strips=_strips(grid), turned=turned)
        blank.reserve = some[0].piece.reserve
        marks = (cut_marks, grid, cells[: len(batch)], fold)
        sheets.append(replace(blank, placements=fronts + backs * fold, marks=marks))
        if duplex:
            sheets.append(replace(blank, placements=backs, back=True))
    return sheets


def _sheetfuls(leaves: list[Leaf], size: int) -> list[list[Leaf]]:
    """Deal the cards to sheets. The last two share evenly if one would have only a card or two."""
    lots = [leaves[start : start + size] for start in range(0, len(leaves), size)]
    if len(lots) > 1 and len(lots[-1]) <= 2:
        both = lots[-2] + lots[-1]
        half = (len(both) + 1) // 2
        lots[-2:] = both[:half], both[half:]
    return lots


def _behind(
    page: Any, grid: Grid, cell: tuple[int, int], backs: str, offset: tuple[float, float]
) -> Placement:
    """A sheet that turns about an upright edge swaps its columns; otherwise its rows, and its way up."""
    column, row = cell
    if backs == "fold" or (backs == "long-edge") == (grid.sheet.height > grid.sheet.width):
        box, turn = grid.cell(grid.columns - 1 - column, row), 0
    else:
        box, turn = grid.cell(column, grid.rows - 1 - row), 180
    return Placement(page, box._replace(x=box.x + offset[0], y=box.y + offset[1]), turn)


def _strips(grid: Grid) -> list[Placement]:
    """One on either side of the cards, clear of their marks."""
    edge, are_at_sides = MARGIN + 0.1, grid.box.y - MARGIN < STRIP
    width, height = grid.sheet.grown(-edge)
    gap = (grid.box.x if are_at_sides else grid.box.y) - MARGIN
    deep = min(gap, 2 * STRIP - CROSS) - CROSS - 0.4
    if not are_at_sides:
        return [Placement(None, Box(edge, y, width, deep)) for y in (edge, edge + height - deep)]
    y, middles = (grid.sheet.height - deep) / 2, (edge + deep / 2, edge + width - deep / 2)
    return [Placement(None, Box(x - height / 2, y, height, deep), -90) for x in middles]
