"""zine.pdf: the adventure in reading order, with the map across the centre spread."""

from collections.abc import Mapping

from ...adventure.model import Character, Room
from ...art.ornaments import CARD_KINDS, card_back
from .. import blocks as b
from .. import lines as say
from ..fit import Fitter, elided
from ..furniture import page_of
from ..job import LARGE, Job
from ..layout import Block, Forme, Frame, Panel, Picture
from ..lines import Line, words
from ..paper import MARGIN, Box, Size
from . import zine_leaves

BODY = 9.25
EDGE = 11.0
SPINE_GAP = MARGIN + 0.2  # each half of the map stops this short of the fold; the booklet closes it
SECTIONS = ("hook", "key", "npcs", "bestiary", "party", "rules")


def compose(job: Job, fitter: Fitter, booklet_note: bool = True) -> Forme:
    fitter.large = job.large
    size = job.paper.half
    area = Box(0, 0, *size).cut(EDGE - 1, 17 if job.large else 14, EDGE, EDGE)
    spread = zine_leaves.map_spread(job, area, SPINE_GAP)  # first, so that the key knows its doors
    body = _body(job, fitter, area)
    type_size = LARGE if job.large else BODY

    numbers: dict[str, int] = {}
    for _ in range(4):  # the contents need the page numbers; the second pass nearly always agrees
        frames = list(
            fitter.flow("page", _contents(job, body, numbers) + body, lambda _: area, type_size)
        )
        total = max(8, -(-(len(frames) + 4) // 4) * 4)  # with the covers and the map
        centre = total // 2
        folios = [number for number in range(2, total) if number not in (centre, centre + 1)]
        placed = zip(folios, frames, strict=False)
        found = {block.anchor: folio for folio, frame in placed for block in frame.blocks} | {
            "map": centre
        }
        if found == numbers:
            break
        numbers = found
    inside = [_leaf(job, frame, index) for index, frame in enumerate(frames)]
    inside += zine_leaves.fillers(job, fitter, area, len(folios) - len(frames))
    pages = [
        zine_leaves.front(job, fitter, area),
        *inside,
        zine_leaves.back(job, fitter, area, booklet_note),
    ]
    pages[centre - 1 : centre - 1] = spread
    for number, page in enumerate(pages[1:-1], 2):
        page.facts |= {"number": number, "running": elided(job.title, 26 if job.large else 60)}
    return Forme("zine", job.title, size, pages, job.large, tagged=True)


def _leaf(job: Job, frame: Frame, index: int) -> Panel:
    """A page of text. Room pictures grow into its spare height, and an emblem fills what is left."""
    plates = [block for block in frame.blocks if block.style == "plate"]
    growth = (frame.spare - 3 - 3 * len(plates)) / len(plates) if plates else 0
    for block in plates:
        grown = max(0, min(growth, frame.box.width * b.PICTURE - block.foot))
        block.foot, frame.used = block.foot + grown, frame.used + grown
    page = page_of(job.paper.half)
    page.frames = [frame.justified(7 if frame.spare < 45 else 2)]
    gap = frame.spare - frame.spread * sum(not block.keep for block in frame.blocks[:-1])
    if gap > 30:
        emblem = job.plates.art(card_back, CARD_KINDS[index % len(CARD_KINDS)], job.adventure.seed)
        page.pictures.append(Picture(emblem, frame.box.foot(gap).inset(0, max(4, (gap - 50) / 2))))
    return page


def _contents(job: Job, body: list[Block], numbers: Mapping[str, int]) -> list[Block]:
    def entry(kind: str, text: str, anchor: str, mark: str = "") -> Line:
        return Line(
            kind, elided(text, 120), link=anchor, mark=mark, tail=str(numbers.get(anchor, 0))
        )

    lines = []
    for block in body:
        if block.anchor in SECTIONS:
            lines.append(entry("contents", block.lines[0].text, block.anchor))
        elif block.anchor:
            lines.append(entry("listing", block.lines[0].text, block.anchor, block.lines[0].mark))
    lines.append(entry("contents", b.phrase("map"), "map"))
    lines.sort(key=lambda line: int(line.tail))
    return [
        *b.section(job, b.phrase("contents"), b.each(lines, 0.9, 6)),
        *b.section(job, b.phrase("before"), b.each(job.key.content_notes()), "spikes"),
    ]


def _body(job: Job, fitter: Fitter, area: Box) -> list[Block]:
    fresh, soon = area.height, area.height * 0.4
    rooms = [block for room in job.rooms for block in _room(job, fitter, room, area)]
    npcs = [b.npc_block(job, npc, 25) for npc in job.npcs]
    party = [_character(job, pc) for pc in job.living if not pc.spare]
    spares = [_spare(job, pc) for pc in job.living if pc.spare]
    return [
        *b.section(job, b.phrase("hook"), b.each(b.hook(job), 1.5, 6), needs=fresh, anchor="hook"),
        *b.section(job, b.phrase("rumours"), b.each(job.key.rumours(), 1.2, 6), "rock"),
        *b.section(job, b.phrase("endings"), b.each(job.key.endings(), 1.2, 6), "spikes"),
        *b.section(job, b.phrase("key"), rooms, "spikes", needs=fresh, anchor="key"),
        *b.section(job, b.phrase("npcs"), npcs, needs=soon, anchor="npcs"),
        *b.section(
            job, b.phrase("bestiary"), _bestiary(job), "spikes", needs=soon, anchor="bestiary"
        ),
        *b.section(job, b.phrase("party"), party, "rock", needs=soon, anchor="party"),
        *b.section(job, b.phrase("spares"), spares),
        *b.rules_section(job, "edges", needs=soon, anchor="rules"),
        *b.rules_section(job, "critical", "spikes"),
        *b.rules_section(job, "people", "rock"),
        *b.rules_section(job, "table"),
    ]


def _room(job: Job, fitter: Fitter, room: Room, area: Box) -> list[Block]:
    anchor = f"room-{job.key.numbers[room.id]}"
    title = Block(
        [b.room_title(job, room), b.band(room)], "titled", gap=1.2, keep=True, anchor=anchor
    )
    key = Block(b.room_key(job, room), gap=9 if job.large else 4)
    # The picture shrinks before it sends a room's last lines to another page.
    left = area.height - fitter.depth([title, key], area.width, LARGE if job.large else BODY) - 2
    tall = max(16, min(area.width * 0.56 * b.PICTURE, left))
    art = Block([], "plate", job.room_picture(room), room.title, foot=tall, gap=1.5, keep=True)
    return [title, art, key]


def _bestiary(job: Job) -> list[Block]:
    blocks = []
    for number, room in enumerate(job.rooms, 1):
        for monster in room.monsters:
            facts = [
                b.phrase("penalty", penalty=monster.penalty),
                words()["npc"]["room"].format(number=number),
            ]
            lines = [
                Line("subheading", monster.name),
                Line("who", " · ".join(facts), link=f"room-{number}"),
            ]
            lines += say.labelled("text", "", monster.lore)
            blocks.append(
                Block(
                    lines,
                    "person",
                    job.monster_picture(monster),
                    monster.name,
                    Size(20, 20),
                    gap=3.5,
                )
            )
    return blocks


def _character(job: Job, pc: Character) -> Block:
    head = [
        Line("name", pc.name or words()["stranger"]),
        Line("who", f"{say.who(pc)} · {b.pc_facts(pc)}"),
    ]
    lines = [*head, *say.character_lines(pc), *b.edges(pc)]
    return Block(lines, "person", job.portrait(pc), pc.name, Size(25, 25 * b.PORTRAIT), gap=4)


def _spare(job: Job, pc: Character) -> Block:
    head = Line("text", f"{say.who(pc)} · {b.pc_facts(pc)}", pc.name)
    lines = [head, *say.labelled("note", "gear", *map(say.stopped, pc.gear))]
    lines += say.labelled("note", "edges", *map(say.stopped, vars(pc.edges).values()))
    return Block(lines, "person", job.portrait(pc), pc.name, Size(12, 12 * b.PORTRAIT), gap=2.5)
