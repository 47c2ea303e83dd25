"""Hangs things on ways, so that the way that suits the party and the way that pays can differ."""

from ..adventure.links import uncovered_by
from ..adventure.model import Adventure, Exit, Leverage, Link, Room, Wanted
from ..base.chance import Chance
from ..base.english import capital
from ..packs.roller import TextExpander
from .handouts import roll_handouts
from .room_graph import RoomGraph

LINK_ODDS = 0.25  # that one which nobody is at odds over hangs on a way

Thing = Exit | Leverage | Wanted | Link


def hang_things(
    adventure: Adventure, expander: TextExpander, graph: RoomGraph, chance: Chance
) -> None:
    """Hang one thing in half of the rooms or more: what is there already, or else the scene's find."""
    rooms, hung, idle = adventure.dungeon.rooms, set(), set()
    ways = {n: _paying_way(room, chance) for n, room in enumerate(rooms[:-1]) if room.ways}
    for number, room in enumerate(rooms[:-1]):
        things = _things_in(adventure, room)
        hangs = (each for each in things if _hangs(adventure, each, graph, number, chance))
        if number in ways and (thing := next(hangs, None)):
            thing.way = ways[number]
            hung.add(number)
        elif not things and all(npc.room != room.id for npc in adventure.npcs):
            idle.add(number)
    with_finds = _needing_finds(graph, hung, idle, chance) & ways.keys()
    for number, room in enumerate(rooms):
        for count, way in enumerate(room.ways, 1):
            keeps = number in with_finds and count == ways[number]
            way.find = (way.find or capital(expander.table("any-wanted"))) if keeps else ""
        for door in room.exits:
            door.secret = bool(door.way) or None
    # The found paper gives away one of the ways that pay.
    adventure.handouts = roll_handouts(expander, adventure, chance.at("handouts"))


def _paying_way(room: Room, chance: Chance) -> int:
    """Pick the way that the scene gives a find, which is the odder, or else either."""
    numbers = range(1, len(room.ways) + 1)
    return next((n for n in numbers if room.ways[n - 1].find), chance.pick(numbers))


def _things_in(adventure: Adventure, room: Room) -> list[Thing]:
    things: list[Leverage | Wanted | Link] = [p for p in adventure.story.leverage if not p.npc]
    things += [npc.wanted for npc in adventure.npcs if npc.wanted]
    things += adventure.dungeon.links
    hidden = [door for door in room.exits if door.secret]
    return [*hidden, *(thing for thing in things if thing.room == room.id)]


def _hangs(adventure: Adventure, thing: Thing, graph: RoomGraph, room: int, chance: Chance) -> bool:
    if isinstance(thing, Exit):
        return True
    if isinstance(thing, Link):
        disputed = any(npc.wanted and npc.wanted.link == thing.id for npc in adventure.npcs)
        return not disputed and chance.happens(LINK_ODDS)
    return graph.is_won_by_a_way(room, isinstance(thing, Wanted)) and not uncovered_by(
        adventure, thing.room
    )


def _needing_finds(graph: RoomGraph, hung: set[int], idle: set[int], chance: Chance) -> set[int]:
    """Choose the rooms that keep a find. `idle` ones hold nothing and nobody."""
    bare = {room for room in idle if not graph.rooms[room].treasures}
    chosen = {room for room in bare if graph.is_hard(room) or len(graph.onward[room]) == 1}
    chosen |= {detour[-1] for detour in graph.detours if bare.issuperset(detour)}
    # One throw passes an easy room, so it needs something to be greedy for.
    chosen |= {room for room in graph.before_finale if graph.rooms[room].need == 1} - hung
    chosen |= {0} - hung  # the first room holds a choice
    others = chance.shuffled(sorted(set(graph.before_finale) - hung - chosen))
    others.sort(key=lambda room: room not in idle)
    lacking = len(graph.before_finale) // 2 - len(hung | chosen)
    return chosen | set(others[: max(0, lacking)])
