"""party.pdf: half a page for each character, the debt ledger, and a map that spoils nothing."""

from collections.abc import Callable

from ...adventure.model import Character
from .. import blocks as b
from .. import lines as say
from ..fit import Fitter
from ..furniture import EDGE, GUTTER, Footers, page_of, ruled
from ..job import LARGE, Job
from ..layout import Block, Forme, Frame, Panel, Picture
from ..lines import Line, words
from ..paper import Box

HEAD = 36.0  # mm: the portrait's height
STATS = 52.0
TO_WRITE = 21.0  # at least, under the gear


def compose(job: Job, fitter: Fitter) -> Forme:
    fitter.large = job.large
    size = job.paper.size
    share = 1 if job.large else 2
    piece = Box(0, 0, size.width, size.height / share)
    how = words()["products"]["party"]["large" if job.large else "how"]
    footers = Footers(job, fitter, "party", piece.inset(EDGE, EDGE - 2), "" if job.large else how)
    area = footers.above
    sheets = [pc for pc in job.living if not pc.spare]
    halves = [
        half
        for n, pc in enumerate(sheets)
        for half in _sheet(job, fitter, f"pc-{n}", pc, piece, area)
    ]
    halves += _ledger(job, fitter, piece, area, footers.closing())
    feet = [footers] * len(halves)
    if job.rooms:
        if len(halves) % share == 0:  # alone on its sheet, the map takes all of it
            piece = Box(0, 0, *size)
            footers = Footers(job, fitter, "party", piece.inset(EDGE, EDGE - 2))
        halves.append(_map(job, fitter, piece, footers.above))
        feet.append(footers)
    pages = [page_of(size) for _ in range(0, len(halves), share)]
    for index, (half, foot) in enumerate(zip(halves, feet, strict=True)):
        half.frames.append(foot.frame(index // share + 1, len(pages), f"-{index}"))
        half.box = half.box._replace(y=size.height / 2 * (index % share))
        half.facts["below"] = bool(index % share)
        pages[index // share].panels.append(half)
    return Forme(
        "party", f"{job.title}: {words()['products']['party']['name']}", size, pages, job.large
    )


def _sheet(job: Job, fitter: Fitter, key: str, pc: Character, piece: Box, area: Box) -> list[Panel]:
    sheet = Panel("sheet", piece)
    face = Box(area.x, area.y, HEAD / b.PORTRAIT, HEAD)
    sheet.pictures.append(Picture(job.portrait(pc), face, pc.name))
    seat = b.phrase("player", player=pc.player) if pc.player else ""
    who = " · ".join(filter(None, (say.who(pc), seat)))
    name = [Line("big-name", pc.name or words()["stranger"]), Line("strap", who)]
    blurb = say.labelled("aloud", "", pc.blurb)
    title, reminder = b.rules(job, "reminder", "aloud")
    edges = [b.heading(job, b.phrase("edges"), "spikes"), *b.each(b.edges(pc, "big-edge"), 2.5, 3)]
    reminding = Block([Line("aloud", reminder[0].text, title)], gap=4)
    gear = [Line("item", item) for item in pc.gear] + [
        Line("item", each.name) for each in pc.treasures
    ]
    kit = [
        b.heading(job, b.phrase("gear")),
        Block(gear, gap=1.5),
        *b.each(say.labelled("note", "contact", pc.contact), last=2),
    ]
    loot = Block([Line("subheading", b.phrase("loot"))])
    beside = area.top(HEAD).cut(left=face.width + 4)
    if not job.large:
        left, right = area.cut(top=HEAD + 3).columns(2, GUTTER + 2)
        frames = [
            fitter.squeeze(
                f"{key}-name", [Block(name + blurb)], beside.cut(right=STATS + 4), 11, 8
            ),
            fitter.squeeze(f"{key}-edges", [*edges, reminding], left, 11, 8),
            fitter.squeeze(f"{key}-gear", [*kit, loot], right.cut(foot=TO_WRITE), 10.5, 8),
        ]
        if all(frames):
            sheet.frames = [frame for frame in frames if frame]
            sheet.frames[1].justified(4)
            sheet.panels = _stats(pc, Box(area.right - STATS, area.y, STATS, HEAD - 2), 2, 9)
            sheet.pictures.append(ruled(job, right.cut(top=sheet.frames[2].used), 6.5))
            return [sheet]
    # Large print, or more words than the two columns hold: one column, running on as it must.
    size = LARGE if job.large else 9.5
    sheet.frames.append(fitter.caption(f"{key}-head", name, beside, max(size, 12), size))
    row = area.cut(top=HEAD + 3).top(22 if job.large else 15)
    sheet.panels = _stats(pc, row, 4, size)
    first = area.cut(top=row.bottom - area.y + 4)
    blocks = [*b.each(blurb), *edges, *kit, loot]
    if len(pc.name + who) > 100:  # more than the head can show
        blocks[:0] = b.each([Line("who", f"{pc.name} · {who}")])
    return _run_on(job, sheet, list(fitter.flow(key, blocks, _then(first, area), size)))


def _then(first: Box, later: Box) -> Callable[[int], Box]:
    return lambda index: later if index else first


def _run_on(
    job: Job, first: Panel, frames: list[Frame], uprights: tuple[float, ...] = ()
) -> list[Panel]:
    """A sheet for each frame, with lines to write on under the last."""
    sheets = [first, *(Panel("sheet", first.box) for _ in frames[1:])]
    for sheet, frame in zip(sheets, frames, strict=True):
        sheet.frames.append(frame)
    if frames[-1].spare > 10:
        box = frames[-1].box.cut(top=frames[-1].used)
        sheets[-1].pictures.append(ruled(job, box, 10 if job.large else 7, uprights))
    return sheets


def _stats(pc: Character, box: Box, across: int, size: float) -> list[Panel]:
    values = {"hp": str(pc.hp), "armour": str(pc.armour), "maimed": "", "drunk": ""}
    rows = (
        [box]
        if across == len(values)
        else [box.top(box.height * 0.62), box.foot(box.height * 0.38 - 2)]
    )
    cells = [cell for row in rows for cell in row.columns(across, 2)]
    return [
        Panel("stat", cell, facts={"name": name, "value": value, "size": size})
        for (name, value), cell in zip(values.items(), cells, strict=True)
    ]


def _ledger(job: Job, fitter: Fitter, piece: Box, area: Box, closing: list[Block]) -> list[Panel]:
    what, crowns, owed = words()["pages"]["ledger_columns"]
    # With these, a table without a Keeper can start from the players' own pages.
    opening = say.labelled("aloud", "", job.adventure.story.hook) + job.key.content_notes(False)
    blocks = [
        *b.section(job, b.phrase("hook"), b.each(opening, last=2)),
        b.heading(job, b.phrase("ledger"), "spikes"),
        *b.each([Line("who", job.key.debt()), Line("aloud", b.phrase("ledger_rule"))], last=2),
        Block([Line("ledger", what, after=crowns, tail=owed)]),
    ]
    size = LARGE if job.large else 9.5
    foot = area.foot(fitter.depth(closing, area.width, size) + 8 * bool(closing))
    frames = list(fitter.flow("ledger", blocks, lambda _: area.cut(foot=foot.height), size))
    sheets = _run_on(job, Panel("sheet", piece), frames, (0.66, 0.8))
    sheets[-1].frames += fitter.flow("credits", closing, lambda _: foot.cut(top=2), size)
    return sheets


def _map(job: Job, fitter: Fitter, piece: Box, area: Box) -> Panel:
    title = b.heading(job, b.phrase("players_map"), "rock")
    head = next(fitter.flow("map", [title], lambda _: area.top(25), LARGE if job.large else 11))
    picture, _ = job.map(area.cut(top=head.used + 2), keyed=False)
    return Panel("sheet", piece, [head], [picture])
