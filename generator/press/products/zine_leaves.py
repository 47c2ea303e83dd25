"""The zine's pages that are not running text: covers, the map, and those that make up the count."""

from dataclasses import replace

from ...base.phrases import phrases
from .. import blocks as b
from ..fit import Fitter
from ..furniture import page_of, ruled
from ..job import LARGE, Job
from ..layout import Block, Panel, Picture
from ..lines import Line, words
from ..paper import Box


def front(job: Job, fitter: Fitter, area: Box) -> Panel:
    page, least = page_of(job.paper.half, "cover"), LARGE if job.large else 9
    area = area.cut(foot=-4)
    about = [Line("strap", text) for text in (b.byline(job), b.strap(job)) if text]
    foot = 22 if job.large else 12
    page.frames = [
        fitter.caption("title", [Line("title", job.title)], area.top(36), 44, least),
        fitter.caption("about", about, area.foot(foot), max(least, 11), least),
    ]
    for frame in page.frames:
        frame.style = "to-middle centred"
    page.pictures.append(Picture(job.cover(), area.cut(top=37, foot=foot + 1), job.title))
    return page


def back(job: Job, fitter: Fitter, area: Box, booklet_note: bool) -> Panel:
    page, least = page_of(job.paper.half, "cover"), LARGE if job.large else 7
    texts = [*words()["credits"]["long"], b.imprint(job)]
    texts += [phrases()["zine"]["colophon"].format(paper=job.paper.name)] * booklet_note
    box = area if job.large else area.foot(55)
    credits = fitter.caption(
        "credits", [Line("text", text) for text in texts], box, max(least, 9), least
    )
    credits.style = "to-foot centred"
    page.frames.append(credits)
    above = area.cut(foot=credits.used + 8)
    if not job.large and job.adventure.story.hook:
        blurb = fitter.caption(
            "blurb", [Line("aloud", job.adventure.story.hook)], above.foot(58).inset(6, 0), 13, 9
        )
        blurb.style = "to-middle centred"
        page.frames.insert(0, blurb)
        above = above.cut(foot=58)
    if above.height > 30:
        prizes = [treasure for room in job.rooms[::-1] for treasure in room.treasures]
        url = job.treasure_picture(prizes[0]) if prizes else job.ornament("skull")
        page.pictures.append(Picture(url, above.inset(20, 6)))
    return page


def map_spread(job: Job, area: Box, gap: float) -> list[Panel]:
    """One map, half on each page. Each half is a window on the whole."""
    size = job.paper.half
    half = size.width - gap - area.x + 3
    picture, spots = job.map(Box(0, 0, 2 * half, area.height), gutter=True)
    pages = []
    for side, x in enumerate((area.x - 3, gap)):
        page = page_of(size, "map")
        page.facts["anchor"] = "" if side else "map"
        shifted = replace(picture, box=picture.box._replace(x=-half * side))
        page.panels.append(Panel("window", Box(x, area.y, half, area.height), pictures=[shifted]))
        for anchor, spot in spots:
            left, right = max(spot.x - half * side, 0), min(spot.right - half * side, half)
            if left < right:
                page.links.append(
                    (anchor, Box(x + left, area.y + spot.y, right - left, spot.height))
                )
        pages.append(page)
    return pages


def fillers(job: Job, fitter: Fitter, area: Box, count: int) -> list[Panel]:
    """Useful pages, never blank ones."""
    makers = [_graveyard, _tables, _notes, _notes]
    return [make(job, fitter, f"filler-{n}", area) for n, make in enumerate(makers[:count])]


def _headed(
    job: Job, fitter: Fitter, key: str, name: str, area: Box, more: str = ""
) -> tuple[Panel, Box]:
    say, size = phrases()["zine"][name], LARGE if job.large else 10
    blocks = [
        b.heading(job, say["heading"], "rock"),
        Block([Line("aloud", f"{say['text']} {more}".strip())]),
    ]
    page = page_of(job.paper.half)
    page.frames.append(next(fitter.flow(key, blocks, lambda _: area.top(area.height / 2), size)))
    return page, area.cut(top=page.frames[0].used + 3)


def _graveyard(job: Job, fitter: Fitter, key: str, area: Box) -> Panel:
    fallen = job.adventure.campaign.graveyard[-6:] if job.adventure.campaign else []
    page, below = _headed(
        job, fitter, key, "graveyard", area, " ".join(f"{name}." for name in fallen)
    )
    rows = max(1, round(below.height / 44))
    for row in range(rows):
        for cell in below.cut(top=below.height / rows * row).top(below.height / rows).columns(3, 0):
            page.pictures.append(Picture(job.ornament("gravestone"), cell.inset(1)))
    return page


def _notes(job: Job, fitter: Fitter, key: str, area: Box) -> Panel:
    page, below = _headed(job, fitter, key, "notes", area)
    page.pictures.append(ruled(job, below, 10 if job.large else 7.5))
    return page


def _tables(job: Job, fitter: Fitter, key: str, area: Box) -> Panel:
    say = phrases()["zine"]["tables"]
    blocks = [b.heading(job, say["heading"], "spikes")]
    for title, entries in say["tables"].items():
        rows = [Line("numbered", text, mark=str(face)) for face, text in enumerate(entries, 1)]
        blocks.append(Block([Line("subheading", title), *rows], gap=4))
    page = page_of(job.paper.half)
    page.frames.append(
        next(fitter.flow(key, blocks, lambda _: area, LARGE if job.large else 10)).justified(6)
    )
    return page
