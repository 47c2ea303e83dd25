"""calibrate.pdf: a cross on the front, and on the back two scales to read it by.

The cross is at the middle of the sheet, which is the same place after either flip. The scales are in
the back's own directions, so the marks that it shows through are how far the backs must move.
"""

from functools import partial
from pathlib import Path

from ..adventure.model import Adventure
from ..adventure.recipe import Printing
from ..art.drawing import Point
from ..base.files import slug
from ..base.phrases import phrases
from .fit import Fitter
from .furniture import page_of
from .job import Job
from .layout import Block, Forme, Frame, Panel, Picture
from .lines import Line
from .marks import RULER, ruler, sight_lines
from .paper import MARGIN, Box
from .pull import pull_pdf
from .settings import MOST_OFFSET, Flip

STEPS = range(-MOST_OFFSET, MOST_OFFSET + 1)  # mm
ROW, COLUMN = 3.5, 6.5  # mm from one mark to the next, on the two scales
ABOVE = 55  # mm from the middle of the sheet to the middle of the upper scale
EDGE = 14.0


def calibration_sheet(printing: Printing, flip: Flip) -> bytes:
    job = Job(Adventure(), Path(), printing)
    return pull_pdf(job, partial(_compose, flip)).data


def _compose(flip: Flip, job: Job, fitter: Fitter) -> Forme:
    pages = [_front(job, fitter, flip), _back(job, fitter, flip)]
    return Forme("calibrate", phrases()["calibrate"]["title"], job.paper.size, pages, flip=flip)


def _page(
    job: Job, fitter: Fitter, heading: str, text: str, lines: list[tuple[Point, Point]]
) -> Panel:
    page = page_of(job.paper.size)
    marks = job.plates.art(sight_lines, job.paper.size, lines)
    page.pictures.append(Picture(marks, page.box.inset(MARGIN)))
    said = [Line("heading", heading), Line("text", text)]
    page.frames.append(_frame(fitter, slug(heading), said, page.box.inset(EDGE, 11).top(23)))
    return page


def _frame(fitter: Fitter, key: str, lines: list[Line], box: Box) -> Frame:
    return fitter.caption(key, lines, box, 12, 9)


def _front(job: Job, fitter: Fitter, flip: Flip) -> Panel:
    say, (x, y) = phrases()["calibrate"]["front"], (side / 2 for side in job.paper.size)
    across, down = (MOST_OFFSET + 2) * COLUMN, ABOVE + (MOST_OFFSET + 3) * ROW
    cross = [((x, y - down), (x, y + down)), ((x - across, y), (x + across, y))]
    text = say["text"].format(paper=job.paper.name, edge=flip.replace("-", " "))
    page = _page(job, fitter, say["heading"], text, cross)
    foot = page.box.inset(EDGE).foot(6)
    page.pictures.append(Picture(job.plates.art(ruler), Box(foot.x, foot.y + 1, RULER + 2, 3)))
    note = [Line("small", say["ruler"])]
    page.frames.append(_frame(fitter, "ruler", note, foot.cut(left=RULER + 6)))
    return page


def _back(job: Job, fitter: Fitter, flip: Flip) -> Panel:
    say, (x, y) = phrases()["calibrate"]["back"], (side / 2 for side in job.paper.size)
    marks: list[tuple[Point, Point]] = []
    labels = [
        ("scale", say["right"], x - MOST_OFFSET - 2, y - ABOVE - MOST_OFFSET * ROW - 7),
        ("scale", say["down"], x - MOST_OFFSET * COLUMN, y - MOST_OFFSET - 12),
    ]
    for step in STEPS:
        row, column = y - ABOVE + step * ROW, x + step * COLUMN
        marks += [
            ((x + step, row - ROW / 2), (x + step, row + ROW / 2)),
            ((column - COLUMN / 2.4, y + step), (column + COLUMN / 2.4, y + step)),
        ]
        number = str(step).replace("-", "−")
        labels += [("", number, x + step - 5, row), ("", number, column, y + step - 3)]
    page = _page(job, fitter, say["heading"], say["text"], marks)
    page.facts["labels"] = labels
    steps = [Line("numbered", text, mark=str(n)) for n, text in enumerate(say["steps"], 1)]
    blocks = [
        Block(steps, gap=2),
        Block([Line("subheading", say["command"].format(flip=flip))], "boxed", pad=3, gap=4),
        Block([Line("text", say["after"])]),
    ]
    below = page.box.inset(EDGE + 6, EDGE).cut(top=y - EDGE + 26)
    page.frames += fitter.flow("steps", blocks, lambda _: below, 12)
    page.frames[-1].style = "command"
    return page
