"""Blocks that several products set alike."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..adventure.model import Character, Npc, Room
from ..base.english import counted
from ..base.located import bundled
from ..rules.edges import EDGE_NUMBERS, pass_chance
from . import lines as say
from .job import Job
from .layout import Block
from .lines import Line, words
from .paper import Size

PORTRAIT = 80 / 72  # height to width
PICTURE = 88 / 180


def phrase(key: str, **facts: object) -> str:
    return str(words()["pages"][key]).format(**facts)


def heading(job: Job, text: str, strip: str = "waves", needs: float = 0, anchor: str = "") -> Block:
    lines = [Line("heading", text)]
    return Block(
        lines, "headed", job.ornament(strip), foot=3, gap=1.8, keep=True, needs=needs, anchor=anchor
    )


def each(lines: Sequence[Line], gap: float = 0.9, last: float = 4) -> list[Block]:
    """A block for each line, so that a list may break anywhere."""
    return [Block([line], gap=last if n == len(lines) else gap) for n, line in enumerate(lines, 1)]


def section(
    job: Job, title: str, blocks: list[Block], strip: str = "waves", **how: Any
) -> list[Block]:
    """Nothing at all, if there is nothing to put under the heading."""
    return [heading(job, title, strip, **how), *blocks] if blocks else []


def strap(job: Job, named: bool = True) -> str:
    adventure = job.adventure
    rooms, players = counted(len(job.rooms), "room"), counted(adventure.players, "player")
    facts = phrase("strap", rooms=rooms, players=players, danger=adventure.danger)
    return " · ".join(filter(None, (adventure.dungeon.name * named, facts)))


def byline(job: Job) -> str:
    author = job.adventure.author
    return author and str(words()["credits"]["by"]).format(author=author)


def imprint(job: Job) -> str:
    """Author, licence and seed."""
    say, adventure = words()["credits"], job.adventure
    seed = adventure.seed and say["seed"].format(seed=adventure.seed)
    made = ", ".join(filter(None, (f"{say['made']} {byline(job)}".strip(), seed)))
    return f"{made}. {adventure.licence or say['licence']}"


def hook(job: Job) -> list[Line]:
    adventure = job.adventure
    entrance = say.labelled("note", "entrance", adventure.dungeon.entrance)
    return [*say.labelled("aloud", "", adventure.story.hook), *job.key.job(), *entrance]


def chance(room: Room) -> str:
    percent = float(pass_chance(room.need, room.penalty)) * 100
    return f"{percent:.0f}%" if percent >= 1 else "<1%" if percent else "0%"


def band(room: Room) -> Line:
    kind, roll, need = say.challenge(room)
    return Line(
        "band", phrase("band", roll=roll, need=need, chance=chance(room)), kind, pips=room.need
    )


def room_key(job: Job, room: Room, lore: bool = False) -> list[Line]:
    """All that the Keeper reads under a room's title. `lore` is for pages without a bestiary."""
    known = [Line("note", m.lore, say.stopped(m.name)) for m in room.monsters if m.lore and lore]
    return [
        *say.labelled("aloud", "", room.text),
        *say.stakes(room, job.adventure.danger),
        *job.key.room_notes(room),
        *known,
        *job.key.exits(room),
    ]


def room_title(job: Job, room: Room) -> Line:
    return Line("room", room.title, mark=str(job.key.numbers[room.id]))


def source_cards(room: Room) -> list[Line]:
    return [Line("cards", "", cards=tuple(room.cards.all[:8]))] if room.cards.all else []


def npc_block(job: Job, npc: Npc, width: float) -> Block:
    lines = [
        Line("name", npc.name or words()["stranger"]),
        Line("who", " · ".join(filter(None, (say.who(npc), job.key.npc_stats(npc))))),
        *say.npc_lines(npc),
        *say.reaction_lines(npc),
    ]
    return Block(lines, "person", job.portrait(npc), npc.name, Size(width, width * PORTRAIT), gap=4)


def edges(pc: Character, kind: str = "edge") -> list[Line]:
    numbers = " ".join(map(str, EDGE_NUMBERS))
    return [replace(line, kind=kind, tail=numbers) for line in say.edge_lines(pc)]


def pc_facts(pc: Character) -> str:
    seat = phrase("player", player=pc.player) if pc.player else ""
    return " · ".join(filter(None, (phrase("numbers", hp=pc.hp, armour=pc.armour), seat)))


def rules(job: Job, name: str, plain: str = "note") -> tuple[str, list[Line]]:
    """A section of content/rules.yaml at this adventure's danger: its heading and its lines."""
    part, danger = bundled("rules")[name], job.adventure.danger
    lines = [
        Line(
            line.get("kind", "numbered" if "mark" in line else plain),
            _tied(line.get(danger, line["text"])),
            line.get("label", ""),
            mark=line.get("mark", ""),
            runs=(Line("text", line["then"], line["or"]),) if "or" in line else (),
        )
        for line in part["lines"]
        if _is_met(job, line.get("if", ""))
    ]
    return part.get(danger, part["heading"]), lines


def _tied(text: str) -> str:
    """No line breaks between a number and its unit."""
    return re.sub(r"(?<=\d) (?=Cr|HP)", "\u00a0", text)


def _is_met(job: Job, condition: str) -> bool:
    """A tight page leaves out the rules that no room uses."""
    if condition == "drink":
        return any(room.alcohol for room in job.rooms)
    if condition == "shame":
        return any(room.cards.traits for room in job.rooms)
    return condition != "npcs" or bool(job.npcs)


def rules_section(job: Job, name: str, strip: str = "waves", **how: Any) -> list[Block]:
    title, lines = rules(job, name)
    return section(job, title, each(lines), strip, **how)
