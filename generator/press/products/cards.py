"""cards.pdf: the deck on sheets, with cut marks, and each back behind its own front."""

from dataclasses import replace

from ..fit import Fitter
from ..furniture import page_of, sheet_label
from ..job import DoesNotFit, Job
from ..layout import Forme, Panel, Picture
from ..lines import Line, words
from ..marks import CROSS, RULER, cut_marks, ruler
from ..paper import MARGIN, STRIP, Box, Grid, grid_for
from ..settings import load_settings
from .faces import LEAST, Faces


def compose(job: Job, fitter: Fitter) -> Forme:
    faces = Faces(job, fitter)
    deck = faces.deck()
    if not deck:
        raise DoesNotFit(
            "there are no rooms, NPCs or spares to put on cards. Add some, or use --blanks."
        )
    return impose(
        job,
        fitter,
        [(card.front, faces.back(card) if job.backs != "none" else None) for card in deck],
    )


def impose(job: Job, fitter: Fitter, cards: list[tuple[Panel, Panel | None]]) -> Forme:
    fold, duplex = job.backs == "fold", job.backs.endswith("edge")
    grid = grid_for(job.paper, job.card.size, fold, job.printing.places.get("card_size"))
    across = grid.columns // 2 if fold else grid.columns
    cells = [(column, row) for row in range(grid.rows) for column in range(across)]
    batches = [cards[start : start + len(cells)] for start in range(0, len(cards), len(cells))]
    pages = []
    for number, batch in enumerate(batches, 1):
        sheet, behind = page_of(grid.sheet), page_of(grid.sheet)
        used = cells[: len(batch)]
        for (front, back), (column, row) in zip(batch, used, strict=True):
            sheet.panels.append(replace(front, box=grid.cell(column, row)))
            if back and fold:
                sheet.panels.append(replace(back, box=grid.cell(grid.columns - 1 - column, row)))
            elif back:
                behind.panels.append(_behind(back, grid, column, row, job.backs))
        marks = job.plates.art(cut_marks, grid, used, fold)
        sheet.pictures.append(Picture(marks, sheet.box.inset(MARGIN)))
        sheet.panels += _strips(job, fitter, grid, number, len(batches))
        pages += [sheet, behind] if duplex else [sheet]
    if duplex:
        settings = load_settings()
        for back in (back for page in pages[1::2] for back in page.panels):
            back.box = back.box._replace(
                x=back.box.x + settings.back_right, y=back.box.y + settings.back_down
            )
    title = f"{job.title}: {words()['products']['cards']['name']}"
    return Forme("cards", title, grid.sheet, pages, flip=job.backs if duplex else "")


def _behind(back: Panel, grid: Grid, column: int, row: int, flip: str) -> Panel:
    """A sheet that turns about an upright edge swaps its columns; otherwise its rows, and its way up."""
    if (flip == "long-edge") == (grid.sheet.height > grid.sheet.width):
        return replace(back, box=grid.cell(grid.columns - 1 - column, row))
    return replace(back, box=grid.cell(column, grid.rows - 1 - row), turn=180)


def _strips(job: Job, fitter: Fitter, grid: Grid, number: int, sheets: int) -> list[Panel]:
    """The label and ruler on one side of the cards, the credits on the other."""
    say, area = words()["products"]["cards"], Box(0, 0, *grid.sheet).inset(MARGIN + 0.1)
    length, deep = area.height if grid.strips_at_sides else area.width, STRIP - CROSS - 0.4
    if grid.strips_at_sides:
        middles = (area.x + deep / 2, area.right - deep / 2)
        boxes = [Box(x - length / 2, (grid.sheet.height - deep) / 2, length, deep) for x in middles]
    else:
        boxes = [area.top(deep), area.foot(deep)]
    label, credits = (Panel("strip", box, turn=-90 * grid.strips_at_sides) for box in boxes)
    line = Box(0, 0, length, deep)
    how = say.get(job.backs, say["how"])
    rule = Box(length - RULER - 2, 0, RULER + 2, 3)
    room = line.cut(right=rule.width + 15)
    texts = (
        (label, "label", _shortened(job, fitter, room, number, sheets, how), room),
        (label, "ruler", words()["cards"]["ruler"], Box(room.right + 1, 0, 14, deep)),
        (credits, "credits", words()["credits"]["short"], line),
    )
    for panel, key, text, box in texts:
        panel.frames.append(
            fitter.caption(f"{key}-{number}", [Line("small", text)], box, LEAST, LEAST)
        )
    label.pictures.append(Picture(job.plates.art(ruler), rule))
    return [label, credits]


def _shortened(job: Job, fitter: Fitter, box: Box, number: int, sheets: int, how: str) -> str:
    """The title gives way first, so that how to print and the seed are never lost."""
    labels = [
        sheet_label(job, "cards", number, sheets, how, longest) for longest in (44, 30, 20, 10, 1)
    ]
    fitting = (
        text
        for text in labels
        if fitter.line_height(Line("small", text), box.width, LEAST)[0] <= box.height
    )
    return next(fitting, labels[-1])
