"""The keys by which one part of an adventure names another, and what to do if that is not there."""

from collections.abc import Iterator
from typing import Any, get_args

from ..base.errors import Problem, did_you_mean
from ..base.messages import problem
from .links import leverage_in, lured_monster
from .model import Adventure, Npc, Room, Section
from .recipe import Part

# What each key names, where that is not a room.
_NAMED = {"npc": "NPC", "carrier": "character", "link": "link"}
_NAMED |= dict.fromkeys(("before", "after"), "part or room")


def references(adventure: Adventure) -> Iterator[tuple[Any, str, Any]]:
    """Yield each record that can name another part, that key, and the item that it belongs to."""
    story = adventure.story
    yield from ((door, "to", room) for room in adventure.dungeon.rooms for door in room.exits)
    yield from ((each, "room", each) for each in (*story.rumours, *adventure.handouts))
    yield from ((each, "npc" if each.npc else "room", each) for each in story.leverage)
    for npc in adventure.npcs:
        yield npc, "room", npc
        yield from ((npc.wanted, key, npc) for key in ("room", "carrier", "link") if npc.wanted)
    for link in adventure.dungeon.links:
        yield from ((each, "room", link) for each in (link, *link.changes))
    yield from ((each, key, each) for each in adventure.sections for key in ("before", "after"))


def hanging_in(adventure: Adventure, room: Room) -> list[Any]:
    """Return whatever hangs on one of this room's ways."""
    wanted = [npc.wanted for npc in adventure.npcs if npc.wanted]
    placed: list[Any] = [*adventure.dungeon.links, *adventure.story.leverage, *wanted]
    here = [*room.exits, *(each for each in placed if each.room == room.id)]
    return [each for each in here if each.way]


def follow_holders(adventure: Adventure) -> None:
    """Put each piece of leverage that an NPC holds wherever they are."""
    homes = {npc.id: npc.room for npc in adventure.npcs}
    for piece in adventure.story.leverage:
        piece.room = homes.get(piece.npc, piece.room)


def settle_references(printed: Adventure) -> list[Problem]:
    """Make a copy for printing name only what exists, and warn of each thing that does not."""
    twice_placed = [each for each in printed.sections if each.before and each.after]
    problems = [problem("two-places", each.place("after")) for each in twice_placed]
    known, lost = _known(printed), set()
    for record, key, item in references(printed):
        said, kind = getattr(record, key), _NAMED.get(key, "room")
        setattr(record, key, known[kind].get(said.lower(), ""))
        if said and not getattr(record, key):
            lost.add(id(record))
            advice = _advice(printed, record, said, kind)
            facts = {"said": said, "kind": kind, "name": _name_of(item), "advice": advice}
            about = getattr(item, "id", "story")
            problems.append(problem(type(record).__name__, record.place(key), about, **facts))
    story, dungeon = printed.story, printed.dungeon
    lists: list[list[Any]] = [story.rumours, story.leverage, dungeon.links]
    lists += [room.exits for room in dungeon.rooms] + [link.changes for link in dungeon.links]
    for records in lists:
        records[:] = [each for each in records if id(each) not in lost]
    follow_holders(printed)
    return [*problems, *_idle_changes(printed), *_missing_ways(printed)]


def _known(adventure: Adventure) -> dict[str, dict[str, str]]:
    """Return the id that each name stands for, by the kind of thing."""
    rooms, party = {room: room for room in adventure.numbers()}, adventure.party.characters
    return {
        "room": rooms,
        "part or room": {part: part for part in get_args(Part)} | rooms,
        "NPC": {npc.id: npc.id for npc in adventure.npcs},
        "character": {name.lower(): pc.id for pc in party for name in (pc.name, pc.id) if name},
        "link": {link.id: link.id for link in adventure.dungeon.links},
    }


def _name_of(item: Any) -> str:
    if isinstance(item, Npc):
        return item.name or item.id
    name = getattr(item, "name", "")
    return f"'{name}'" if name else f"the {getattr(item, 'kind', '') or 'link'}"


def _advice(adventure: Adventure, record: object, said: str, kind: str) -> str:
    if isinstance(record, Section):
        return did_you_mean(said, _known(adventure)[kind])
    for number, room in enumerate(adventure.dungeon.rooms if kind == "room" else (), 1):
        if said.lower() in (room.title.lower(), str(number), f"room {number}"):
            return f"Name a room by its id: did you mean '{room.id}'?"
    return f"Name another {kind}, or delete this."


def _idle_changes(printed: Adventure) -> Iterator[Problem]:
    """Warn of a link's changes that can no longer happen. Those of a monster are dropped."""
    for link in printed.dungeon.links:
        name, is_lure = _name_of(link), bool(lured_monster(printed, link))
        for change in list(link.changes):
            if change.monster and not is_lure:
                link.changes.remove(change)
                yield problem("no-monster-leaves", change.place("monster"), link.id, name=name)
            elif link.entry and change.leverage and not leverage_in(printed, change.room):
                yield problem("no-leverage-here", change.place("leverage"), link.id, name=name)


def _missing_ways(printed: Adventure) -> Iterator[Problem]:
    """Make whatever hangs on a way that is not there come with passing its room."""
    for room in printed.dungeon.rooms:
        for thing in hanging_in(printed, room):
            if thing.way > len(room.ways):
                yield problem("no-such-way", thing.place("way"), room.id, room=room, way=thing.way)
                thing.way = None
