"""Moves an NPC to another room. Their leverage goes too, and what they want stays in reach."""

from collections.abc import Iterator

from ...adventure.model import Npc, Wanted
from ...base.chance import Chance
from ..detours import RoomGraph
from ..placing import empty_detours, wanted_at
from .session import NothingElse, RerollSession


def move_npc(session: RerollSession, npc: Npc, chance: Chance) -> None:
    """To a room with no NPC if possible, and in a way that leaves no detour empty."""
    rooms, finale = session.adventure.dungeon.rooms, session.finale()
    homes = [n for n, room in enumerate(rooms) if room is not finale and room.id != npc.room]
    if not homes:
        raise NothingElse("there is no other room to move to.")
    graph, taken = session.graph(), {each.room for each in session.npcs()}
    homes = sorted(chance.shuffled(homes), key=lambda home: rooms[home].id in taken)
    was_empty = len(empty_detours(graph, session.adventure))
    moves = [(home, wanted) for home in homes for wanted in _places(session, graph, npc, home)]

    def emptied(move: tuple[int, Wanted | None]) -> int:
        _settle(session, npc, rooms[move[0]].id, move[1])
        return max(0, len(empty_detours(graph, session.adventure)) - was_empty)

    best = next((move for move in moves if not emptied(move)), moves[0])
    if emptied(best):
        session.notes.append("That leaves a side way with nothing in it.")


def _places(
    session: RerollSession, graph: RoomGraph, npc: Npc, home: int
) -> Iterator[Wanted | None]:
    """Where the wanted thing could be, for this home: first where it is, if that will do."""
    wanted = npc.wanted
    if not wanted or session.locked(npc.id, "wanted"):
        yield wanted
        return
    in_time = graph.in_time_for(home)
    if not wanted.room or graph.index.get(wanted.room) in in_time:
        yield wanted
    for room in [*reversed(in_time), None]:
        yield wanted_at(wanted.name, graph, room, session.adventure.party.characters, home)


def _settle(session: RerollSession, npc: Npc, room_id: str, wanted: Wanted | None) -> None:
    npc.room, npc.wanted = room_id, wanted
    for piece in session.adventure.story.leverage:
        if piece.npc == npc.id:
            piece.room = room_id
