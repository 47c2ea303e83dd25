"""one-page.pdf: the whole adventure on one side of one sheet."""

from .. import blocks as b
from ..fit import Fitter
from ..furniture import filled, page_of
from ..job import DoesNotFit, Job
from ..layout import Block, Forme
from ..lines import Line, words
from ..paper import MARGIN, Box
from .digest import Digest

GOOD, MOST = 8.0, 10.5  # pt
MAP_SHARE = 0.34  # of the whole sheet, at least
HEAD = 11.5
COLUMNS, GUTTER = 3, 3.6


def compose(job: Job, fitter: Fitter) -> Forme:
    size = job.paper.size
    page = page_of(size)
    area = page.box.inset(MARGIN + 0.5)
    credits = Block([Line("small", f"{b.imprint(job)} {words()['credits']['short']}")])
    foot = area.foot(
        fitter.height(credits, area.width, GOOD) / fitter.trust.get("credits-0", 1) + 0.1
    )
    head, aside = area.top(HEAD).cut(right=56), area.top(HEAD).cut(left=area.width - 54)
    about = [
        Line("strap", b.byline(job) or job.adventure.dungeon.name),
        Line("small", b.strap(job, named=False)),
    ]
    page.frames = [
        fitter.caption("title", [Line("masthead", job.title)], head, 30, GOOD),
        fitter.caption("about", about, aside, 10, GOOD),
    ]
    page.frames[0].style, page.frames[1].style = "to-middle", "to-middle aside"
    between = area.cut(top=HEAD + 0.5, foot=foot.height + 1.8)
    tallest = between.height - MAP_SHARE * size.width * size.height / area.width - 1.5
    if tallest < 30:
        raise DoesNotFit("the author and licence leave no room for the adventure. Shorten them.")

    def columns(height: float) -> list[Box]:
        return between.foot(height).columns(COLUMNS, GUTTER)

    blocks, type_size = Digest(job, fitter, columns(tallest)).fitted(MOST, GOOD)
    # The columns end level, as short as they can be, and the map takes what they leave.
    low, high = 20.0, tallest
    while high - low > 0.5:
        middle = (low + high) / 2
        fits = filled(fitter, "digest", blocks, columns(middle), type_size)
        low, high = (low, middle) if fits else (middle, high)
    page.frames += [
        frame.justified(2)
        for frame in filled(fitter, "digest", blocks, columns(high), type_size) or ()
    ]
    page.frames += fitter.flow("credits", [credits], lambda _: foot, GOOD)
    page.frames[-1].style = "footer"
    page.pictures.append(job.map(between.cut(foot=high + 1.5))[0])
    return Forme("one-page", job.title, size, [page])
