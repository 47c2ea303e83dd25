"""What the party can find: leverage, wanted things, and whatever hangs on a room's ways."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..adventure.links import uncovered_by
from ..adventure.model import Adventure, Npc, Room
from ..base.locales import Locale
from ..base.records import Located
from .facts import Facts, facts_under
from .format import Features
from .phrases import Line, Said, Speaker


class Find(NamedTuple):
    said: Said  # at each of the places that speak of it
    room: int  # its number, or 0 for a thing that lies in no room
    npc: Npc | None  # who knows, owes or wants it
    hangs: bool  # on a way, which then speaks of it in its room


def lines_of(finds: list[Find], place: str) -> list[Line]:
    """Return what is said of each, at one place, such as `in_room`."""
    return [replace(line, room=find.room) for find in finds for line in find.said[place]]


def leverage_finds(adventure: Adventure, speaker: Speaker, words: Located) -> Iterator[Find]:
    """Yield each piece of leverage. An NPC's is wherever they are."""
    numbers, npcs = adventure.numbers(), {npc.id: npc for npc in adventure.npcs if npc.id}
    for piece in adventure.story.leverage:
        npc = npcs.get(piece.npc)
        number = numbers.get(npc.room if npc and npc.room else piece.room, 0)
        name = speaker.locale.mid_sentence(piece.name)
        link = uncovered_by(adventure, piece.room)
        needs = speaker.locale.mid_sentence(link.name or link.action) if link else ""
        holder = npc.name if npc else ""
        known = facts_under("leverage", piece, name=name, npc=holder, room=number, link=needs)
        yield Find(speaker.knowing(known).said(words), number, npc, bool(piece.way))


def wanted_finds(adventure: Adventure, speaker: Speaker, words: Located) -> Iterator[Find]:
    """Yield each thing that an NPC wants."""
    numbers = adventure.numbers()
    names = {each.id: each.name for each in adventure.party.characters if each.id}
    for npc in adventure.npcs:
        if (wanted := npc.wanted) and wanted.name:
            known = facts_under(
                "wanted",
                name=speaker.locale.mid_sentence(wanted.name),
                npc=npc.name,
                npc_room=numbers.get(npc.room, 0),
                room=numbers.get(wanted.room, 0),
                carrier=names.get(wanted.carrier, wanted.carrier),
            )
            yield Find(speaker.knowing(known).said(words), known.room, npc, bool(wanted.way))


def prizes_of(
    adventure: Adventure, room: Room, number: int, way: Facts, has: Features, locale: Locale
) -> Iterator[Facts]:
    """Yield the facts of each thing that hangs on the room's way of this number."""
    named, here = locale.mid_sentence, (room.id, number)
    if find := room.ways[number - 1].find:
        yield way.but(prize_kind="find", name=named(find))
    for piece in adventure.story.leverage if has.leverage else ():
        if (piece.room, piece.way) == here:
            yield way.but(prize_kind="leverage", name=named(piece.name), text=piece.text)
    for npc in adventure.npcs if has.wanted else ():
        if npc.wanted and (npc.wanted.room, npc.wanted.way) == here:
            yield way.but(prize_kind="wanted", name=named(npc.wanted.name), npc=npc.name)
    for link in adventure.dungeon.links:
        if (link.room, link.way) == here:
            yield way.but(prize_kind="link", name=named(link.name or link.action))
    for door in room.exits:
        if door.way == number:
            yield way.but(prize_kind="exit", room=adventure.numbers().get(door.to, 0))
