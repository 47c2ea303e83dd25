"""keeper.pdf: a page to run from, the map, the room key and the NPCs."""

from ...adventure.model import Room
from ...art.chart import danger_chart
from ...base.english import listed, lowered
from .. import blocks as b
from .. import lines as say
from ..fit import Fitter
from ..furniture import EDGE, GUTTER, Footers, fullest, masthead, page_of
from ..job import LARGE, Job
from ..layout import Block, Forme, Frame, Panel
from ..lines import Line, words
from ..paper import Box, Size

BODY = 9.5


def compose(job: Job, fitter: Fitter) -> Forme:
    fitter.large = job.large
    size = job.paper.size
    footers = Footers(job, fitter, "keeper", Box(0, 0, *size).inset(EDGE, EDGE - 1))
    area = footers.above
    maps = [_map(job, fitter, area)] if job.rooms else []  # first, so that the key knows its doors
    rest = [
        *b.section(job, b.phrase("key"), [_room(job, room) for room in job.rooms], "spikes"),
        *b.section(job, b.phrase("npcs"), _npcs(job), needs=60),
        *b.section(job, b.phrase("hands"), _hands(job), "rock"),
        *footers.closing(),
    ]
    pages = _opening(job, fitter, area, rest if job.large else [])
    pages[1:1] = maps
    if not job.large:
        pages += [_page(job, [frame.justified(3)]) for frame in _without_widow(fitter, rest, area)]
    for number, page in enumerate(pages, 1):
        page.frames.append(footers.frame(number, len(pages)))
    return Forme(
        "keeper", f"{job.title}: {words()['products']['keeper']['name']}", size, pages, job.large
    )


def _without_widow(fitter: Fitter, blocks: list[Block], area: Box) -> list[Frame]:
    """Slightly smaller type is better than a last page with three lines on it."""
    frames = list(fitter.flow("key", blocks, lambda _: area, BODY))
    if 1 < len(frames) < 12 and frames[-1].used < area.height * 0.4:
        return fullest(fitter, "key", blocks, [area] * (len(frames) - 1), BODY, BODY - 1) or frames
    return frames


def _page(job: Job, frames: list[Frame]) -> Panel:
    page = page_of(job.paper.size)
    page.frames = frames
    return page


def _opening(job: Job, fitter: Fitter, area: Box, then: list[Block]) -> list[Panel]:
    """One page if it can be. Large print is one column, and runs straight on into `then`."""
    head, below = masthead(fitter, job.title, b.strap(job), area)
    count = 1 if job.large else 2
    first, later = below.columns(count, GUTTER), area.columns(count, GUTTER)
    story = [
        *b.section(job, b.phrase("before"), b.each(job.key.content_notes()), "spikes"),
        *b.section(job, b.phrase("hook"), b.each(b.hook(job))),
        *b.section(job, b.phrase("rumours"), b.each(job.key.rumours()), "rock"),
        *b.section(job, b.phrase("endings"), b.each(job.key.endings())),
    ]
    running = [
        *b.section(job, b.phrase("order"), _order(job), "spikes"),
        *b.section(job, b.phrase("odds"), _odds(job, first[0].width), "rock"),
        *b.section(job, b.phrase("cast"), b.each(_cast(job))),
    ]
    frames = None
    if not job.large:
        sides = [
            fitter.squeeze(f"side-{n}", blocks, first[n], 10.5, 8.5)
            for n, blocks in enumerate((story, running))
        ]
        frames = [side for side in sides if side] if all(sides) else None
        frames = frames or fullest(fitter, "opening", story + running, first, 10, 8)
    if frames is None:
        size = LARGE if job.large else 9
        frames = list(
            fitter.flow(
                "opening",
                story + running + then,
                lambda n: (later if n >= count else first)[n % count],
                size,
            )
        )
    frames = [frame.justified(1.2) for frame in frames]
    pages = [_page(job, frames[start : start + count]) for start in range(0, len(frames), count)]
    pages[0].frames[:0] = head
    return pages


def _order(job: Job) -> list[Block]:
    lines = []
    for number, room in enumerate(job.rooms, 1):
        kind, roll, _ = say.challenge(room)
        flags = " ".join(line.label + "!" for line in job.key.warnings(room)[:1])
        text = f"({kind.lower()}, {roll.split()[-1]}" + ", drink" * room.alcohol + ")"
        link, tail = f"room-{number}", b.chance(room)
        lines.append(Line("listing", text, room.title, link, str(number), flags, tail))
    return b.each([Line("aloud", b.phrase("order_key")), *lines], 0.5) if lines else []


def _odds(job: Job, width: float) -> list[Block]:
    if not (job.rooms and job.living) or job.plates.blank:
        return []
    from ...odds import forecast  # with NumPy, which no other product should wait for

    odds = forecast(job.adventure)
    text = b.phrase("bloodless")
    has_prize = any(thing.id == "prize" for thing in job.adventure.things())
    if odds.deadliest:
        number = odds.deadliest.number
        text = b.phrase(
            "forecast",
            deaths=f"{odds.deaths.mean:.{int(odds.deaths.mean < 3)}f}",
            low=odds.deaths.p10,
            high=odds.deaths.p90,
            treasure=round(odds.treasure.mean),
            debt=round(odds.debt.mean),
            prize=f"{b.phrase('prize_odds', share=round(odds.job_done * 100))} " * has_prize,
            number=number,
            room=job.rooms[number - 1].title,
        )
    tall = width * 0.25
    passes, deaths = [room.chance for room in odds.rooms], [room.deaths for room in odds.rooms]
    chart = job.plates.art(danger_chart, passes, deaths, 4.0)
    return [Block([Line("text", text)], "chart", chart, b.phrase("odds"), foot=tall + 1, gap=4)]


def _cast(job: Job) -> list[Line]:
    wants = words()["labels"]["want"]
    lines = [
        Line(
            "numbered",
            " ".join(
                filter(
                    None,
                    (npc.role and f"the {lowered(npc.role)}.", npc.want and f"{wants}: {npc.want}"),
                )
            ),
            npc.name,
            mark=str(job.key.numbers.get(npc.room, "?")),
            after=f"{npc.reaction.title()}." if npc.reaction else "",
        )
        for npc in job.npcs
    ]
    return [Line("aloud", b.phrase("cast_key")), *lines] if lines else []


def _map(job: Job, fitter: Fitter, area: Box) -> Panel:
    title = b.heading(job, b.phrase("map"), "rock")
    size = LARGE if job.large else 11
    head = next(fitter.flow("map", [title], lambda _: area.top(15), size))
    page = _page(job, [head])
    picture, page.links = job.map(area.cut(top=head.used + 2))
    page.pictures = [picture]
    return page


def _room(job: Job, room: Room) -> Block:
    lines = [b.room_title(job, room), b.band(room), *b.room_key(job, room, lore=True)]
    block = Block(lines, "keyed", gap=8, anchor=f"room-{job.key.numbers[room.id]}")
    if not job.large:
        block.picture, block.alt, block.gap = job.room_picture(room), room.title, 4.5
        block.beside, block.under = Size(56, 56 * b.PICTURE), b.source_cards(room)
    return block


def _npcs(job: Job) -> list[Block]:
    people = [b.npc_block(job, npc, 27) for npc in job.npcs]
    return (
        [Block([Line("aloud", b.phrase("npc_key"))], gap=2, keep=True), *people] if people else []
    )


def _hands(job: Job) -> list[Block]:
    held: dict[int, list[str]] = {}
    for number, room in enumerate(job.rooms, 1):
        last = f" ({b.phrase('finale').lower()})" * (number == len(job.rooms))
        held.setdefault(room.hand or 0, []).append(f"{number}{last}")
    lines = [
        Line(
            "note",
            b.phrase("holds", noun="Rooms" if len(numbers) > 1 else "Room", numbers=listed(numbers))
            + ".",
            b.phrase("hand", hand=hand) if hand else b.phrase("no_hand"),
        )
        for hand, numbers in sorted(held.items())
    ]
    return [Block([Line("aloud", b.phrase("hands_key")), *lines], gap=4)] if lines else []
