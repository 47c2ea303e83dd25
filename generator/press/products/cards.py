"""cards.pdf: the deck on sheets, with cut marks, and each back behind its own front."""

from dataclasses import replace

from ..fit import Fitter
from ..furniture import page_of, sheet_label
from ..job import Job
from ..layout import Forme, Panel, Picture
from ..lines import Line, words
from ..marks import CROSS, RULER, cut_marks, ruler
from ..paper import MARGIN, STRIP, Box, Grid, Size, grid_for
from ..settings import load_settings
from .card_stock import LEAST
from .faces import Faces


def compose(job: Job, fitter: Fitter) -> Forme:
    faces = Faces(job, fitter)
    backed = job.backs != "none"
    cards = [(card.front, faces.back(card) if backed else None) for card in faces.deck()]
    return impose(job, fitter, cards)


def impose(job: Job, fitter: Fitter, cards: list[tuple[Panel, Panel | None]]) -> Forme:
    fold, duplex = job.backs == "fold", job.backs.endswith("edge")
    grid = grid_for(job.paper, job.card.size, fold, job.printing.places.get("card_size"))
    across = grid.columns // 2 if fold else grid.columns
    cells = [(column, row) for row in range(grid.rows) for column in range(across)]
    batches = [cards[start : start + len(cells)] for start in range(0, len(cards), len(cells))]
    say = words()["products"]["cards"]
    right, down = load_settings().offset(job.backs) if duplex else (0, 0)
    if grid.sheet != job.paper.size:  # as seen on the sheet before `_upright` turns it
        right, down = -down, right
    pages = []
    for number, batch in enumerate(batches, 1):
        sheet, behind = page_of(grid.sheet), page_of(grid.sheet)
        used = cells[: len(batch)]
        for (front, back), (column, row) in zip(batch, used, strict=True):
            sheet.panels.append(replace(front, box=grid.cell(column, row)))
            if back and fold:
                sheet.panels.append(replace(back, box=grid.cell(grid.columns - 1 - column, row)))
            elif back:
                box, turn = _behind(grid, column, row, job.backs)
                box = box._replace(x=box.x + right, y=box.y + down)
                behind.panels.append(replace(back, box=box, turn=turn))
        marks = job.plates.art(cut_marks, grid, used, fold)
        sheet.pictures.append(Picture(marks, sheet.box.inset(MARGIN)))
        label, credits = _strips(grid)
        _label(job, fitter, label, str(number), len(batches), say.get(job.backs, say["how"]))
        _caption(fitter, credits, f"credits-{number}", words()["credits"]["short"])
        sheet.panels += [label, credits]
        if not duplex:
            pages.append(sheet)
            continue
        label, _ = _strips(grid)
        side = words()["cards"]["back_of"].format(sheet=number)
        _label(job, fitter, label, side, len(batches), say[job.backs], ruled=False)
        behind.panels.append(label)
        pages += [_upright(sheet, job.paper.size), _upright(behind, job.paper.size)]
    size, flip = (job.paper.size, job.backs) if duplex else (grid.sheet, "")
    return Forme("cards", f"{job.title}: {say['name']}", size, pages, flip=flip)


def _behind(grid: Grid, column: int, row: int, flip: str) -> tuple[Box, int]:
    """A sheet that turns about an upright edge swaps its columns; otherwise its rows, and its way up."""
    if (flip == "long-edge") == (grid.sheet.height > grid.sheet.width):
        return grid.cell(grid.columns - 1 - column, row), 0
    return grid.cell(column, grid.rows - 1 - row), 180


def _upright(sheet: Panel, paper: Size) -> Panel:
    """Printers turn a landscape page either way, and the offset would point the wrong way for half."""
    if sheet.box.width == paper.width:
        return sheet
    page, shift = page_of(paper), (paper.height - paper.width) / 2
    page.panels = [replace(sheet, box=sheet.box._replace(x=-shift, y=shift), turn=-90)]
    return page


def _strips(grid: Grid) -> list[Panel]:
    """One on either side of the cards, clear of their marks."""
    area, deep = Box(0, 0, *grid.sheet).inset(MARGIN + 0.1), STRIP - CROSS - 0.4
    if not grid.strips_at_sides:
        return [Panel("strip", area.top(deep)), Panel("strip", area.foot(deep))]
    length, y = area.height, (grid.sheet.height - deep) / 2
    middles = (area.x + deep / 2, area.right - deep / 2)
    return [Panel("strip", Box(x - length / 2, y, length, deep), turn=-90) for x in middles]


def _caption(fitter: Fitter, strip: Panel, key: str, text: str, box: Box | None = None) -> None:
    box = box or strip.box._replace(x=0, y=0)
    strip.frames.append(fitter.caption(key, [Line("small", text)], box, LEAST, LEAST))


def _label(
    job: Job, fitter: Fitter, strip: Panel, side: str, sheets: int, how: str, ruled: bool = True
) -> None:
    """The title gives way first, so that how to print and the seed are never lost."""
    room, key = strip.box._replace(x=0, y=0), side.replace(" ", "-")
    if ruled:
        rule = Box(room.right - RULER - 2, 0, RULER + 2, 3)
        strip.pictures.append(Picture(job.plates.art(ruler), rule))
        room = room.cut(right=rule.width + 13)
        box = Box(room.right + 1, 0, 12, room.height)
        _caption(fitter, strip, f"ruler-{key}", words()["cards"]["ruler"], box)
    for longest in (44, 30, 20, 10, 1):
        text = sheet_label(job, "cards", side, sheets, how, longest)
        if fitter.line_height(Line("small", text), room.width, LEAST)[0] <= room.height:
            break
    _caption(fitter, strip, f"label-{key}", text, room)
