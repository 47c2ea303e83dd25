"""What hangs on a room's ways."""

from collections.abc import Iterator
from dataclasses import replace

from ..adventure.model import Adventure, Room
from ..base.locales import Locale
from .facts import WayFacts
from .format import Features


def prizes_of(
    adventure: Adventure, room: Room, number: int, way: WayFacts, has: Features, locale: Locale
) -> Iterator[WayFacts]:
    """Yield the facts of each thing that hangs on the room's way of this number."""
    named, here = locale.mid_sentence, (room.id, number)
    if find := room.ways[number - 1].find:
        yield replace(way, prize_kind="find", name=named(find))
    for piece in adventure.story.leverage if has.leverage else ():
        if (piece.room, piece.way) == here:
            yield replace(way, prize_kind="leverage", name=named(piece.name), text=piece.text)
    for npc in adventure.npcs if has.wanted else ():
        if npc.wanted and (npc.wanted.room, npc.wanted.way) == here:
            yield replace(way, prize_kind="wanted", name=named(npc.wanted.name), npc=npc.name)
    for link in adventure.dungeon.links:
        if (link.room, link.way) == here:
            yield replace(way, prize_kind="link", name=named(link.name or link.action))
    for door in room.exits:
        if door.way == number:
            yield replace(way, prize_kind="exit", room=adventure.numbers().get(door.to, 0))
