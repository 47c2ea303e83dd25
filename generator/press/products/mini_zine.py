"""mini-zine.pdf: eight panels on one side of a sheet, to fold and slit into a pocket book."""

from .. import blocks as b
from ..fit import Fitter
from ..furniture import filled, page_of
from ..job import Job
from ..layout import Block, Forme, Panel, Picture
from ..lines import Line, words
from ..marks import mini_zine_marks
from ..paper import MARGIN, Box
from .digest import LEAST, Digest

RING = ((5, 4, 3, 2), (6, 7, 8, 1))  # the top row stands on its head
TEXT_PAGES = (2, 3, 6, 7, 8)
INSIDE = 3.6  # mm from a fold
OUTSIDE = MARGIN + 0.4


def compose(job: Job, fitter: Fitter) -> Forme:
    sheet = page_of(job.paper.size.turned())
    width, height = sheet.box.width / 4, sheet.box.height / 2
    panels = {
        number: Panel(
            "leaf",
            Box(column * width, row * height, width, height),
            turn=180 * (row == 0),
            facts={"number": number},
        )
        for row, numbers in enumerate(RING)
        for column, number in enumerate(numbers)
    }

    def area(number: int) -> Box:
        """Pages 1, 2, 5 and 6 have the paper's edge at their outer side, and all have it at the foot."""
        left, right = (OUTSIDE if number in edge else INSIDE for edge in ((2, 6), (1, 5)))
        return Box(0, 0, width, height).cut(INSIDE, OUTSIDE + 3, left, right)

    boxes = [area(number) for number in TEXT_PAGES]
    credits = Block([Line("small", f"{b.imprint(job)} {words()['credits']['short']}")])
    blocks, size = Digest(job, fitter, boxes, [credits]).fitted(9.5, LEAST)
    frames = filled(fitter, "digest", blocks, boxes, size) or []
    for number, frame in zip(TEXT_PAGES, frames, strict=False):
        panels[number].frames.append(frame.justified(1.5))
    for number in TEXT_PAGES[len(frames) :]:
        panels[number].pictures.append(Picture(job.ornament("gravestone"), area(number).inset(8)))
    _cover(job, fitter, panels[1], area(1))
    # The map runs across pages 4 and 5, which lie side by side.
    spread = Panel("spread", Box(0, 0, 2 * width, height), turn=180)
    spread.pictures.append(job.map(spread.box.cut(INSIDE, OUTSIDE + 3, INSIDE, OUTSIDE))[0])
    sheet.panels = [panels[1], panels[2], panels[3], spread, *(panels[n] for n in range(4, 9))]
    sheet.pictures.append(
        Picture(job.plates.art(mini_zine_marks, job.paper.size.turned()), sheet.box.inset(MARGIN))
    )
    return Forme("mini-zine", job.title, job.paper.size.turned(), [sheet])


def _cover(job: Job, fitter: Fitter, panel: Panel, area: Box) -> None:
    printing = words()["pages"]["one_sided"].format(paper=job.paper.name)
    how = Line("small", f"{printing}, {words()['products']['mini-zine']['how']}.")
    area = area.cut(foot=-3)
    panel.frames = [
        fitter.caption("title", [Line("title", job.title)], area.top(20), 22, 8),
        fitter.caption(
            "by",
            [Line("strap", b.byline(job) or job.adventure.dungeon.name)],
            area.foot(10.5).top(4),
            9,
            LEAST,
        ),
        fitter.caption("how", [how], area.foot(6), LEAST, LEAST),
    ]
    for frame in panel.frames:
        frame.style = "to-middle centred"
    panel.pictures.append(Picture(job.cover(), area.cut(top=21, foot=11.5), job.title))
