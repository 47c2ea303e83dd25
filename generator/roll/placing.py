"""Decides where NPCs, the things that they want and leverage go, so that every detour pays."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ..adventure.model import Adventure, Character, Wanted
from ..base.chance import Chance
from ..rules.knacks import LEVERAGE_KINDS, LeverageKind
from .detours import RoomGraph

CARRIED_ODDS = 1 / 6  # that a wanted thing which no detour needs is in someone's gear


@dataclass
class NpcPlace:
    """Where one NPC is, and where the thing that they want is. None means in someone's gear."""

    home: int
    wanted: int | None = None
    leverage: LeverageKind | None = None


def things_to_place(npcs: int) -> int:
    """How many detours can be given something, whatever treasure the cards bring."""
    return len(LEVERAGE_KINDS) + npcs


def empty_detours(graph: RoomGraph, adventure: Adventure) -> list[list[int]]:
    """Those that hold no treasure, leverage or wanted thing."""
    stocked = {each.room for each in adventure.story.leverage}
    stocked |= {npc.wanted.room for npc in adventure.npcs if npc.wanted}
    stocked |= {room.id for room in graph.rooms if room.treasures}
    return [d for d in graph.detours if stocked.isdisjoint(graph.rooms[n].id for n in d)]


def wanted_at(
    name: str, graph: RoomGraph, room: int | None, party: Sequence[Character], turn: int
) -> Wanted:
    """The thing, lying in that room or else carried by the starting character whose turn it is."""
    starters = [pc for pc in party if not (pc.spare or pc.dead)]
    if room is None and starters:
        return Wanted(name, carrier=starters[turn % len(starters)].id)
    return Wanted(name, room=graph.rooms[room or 0].id)


class Placement:
    """`npcs` are in room order; `lying` has the room of each piece of leverage that no NPC holds."""

    def __init__(self, graph: RoomGraph, npcs: int, chance: Chance) -> None:
        self._graph, self._chance = graph, chance
        self._rooms = graph.before_finale or [graph.finale]
        self._load: Counter[int] = Counter()  # what a room holds must fit on its card
        self._homes: Counter[int] = Counter()
        # Those without treasure come first, and of those the dead ends.
        self._detours = sorted(
            chance.shuffled(graph.detours),
            key=lambda detour: (self._has_treasure(detour), not graph.is_dead_end(detour[-1])),
        )
        held: list[LeverageKind] = ["secret", "favour"]
        self.lying = {kind: self._side_room() for kind in ["object", *held[npcs:]]}
        self.npcs = [self._npc(kind, npcs - n) for n, kind in enumerate(held[:npcs][::-1])]
        self.npcs += [self._npc(None, left) for left in range(npcs - len(self.npcs), 0, -1)]
        self.npcs.sort(key=lambda place: place.home)

    def _has_treasure(self, detour: list[int]) -> bool:
        return any(self._graph.rooms[room].treasures for room in detour)

    def _emptiest(self, rooms: Sequence[int]) -> int:
        room = min(self._chance.shuffled(rooms), key=lambda each: self._load[each])
        self._load[room] += 1
        return room

    def _side_room(self) -> int:
        """A room of the neediest detour left or, in a dungeon with none, any before the finale."""
        return self._emptiest(self._detours.pop(0) if self._detours else self._rooms)

    def _home(self, rooms: Sequence[int]) -> int:
        fewest = min(self._homes[room] for room in rooms)
        home = self._emptiest([room for room in rooms if self._homes[room] == fewest])
        self._homes[home] += 1
        return home

    def _npc(self, leverage: LeverageKind | None, left: int) -> NpcPlace:
        """`left` counts this NPC and those to come, each of whom has one wanted thing to give."""
        graph = self._graph
        empty = sum(not self._has_treasure(detour) for detour in self._detours)
        if leverage and empty > left:
            # Wanted things alone cannot fill them, so this NPC fills two: the last, and another.
            last = max(self._detours[:empty])
            self._detours.remove(last)
            return NpcPlace(self._home(last), self._side_room(), leverage)
        if self._detours and leverage == "favour":
            home = self._home(self._detours.pop(0))
            return NpcPlace(home, self._wanted_for(home), leverage)
        if self._detours and (empty or leverage):
            wanted = self._side_room()
            later = [room for room in self._rooms if wanted in graph.in_time_for(room)]
            on_route = [room for room in later if room in graph.route]
            return NpcPlace(self._home(on_route or later or self._rooms), wanted, leverage)
        home = self._home(self._rooms)
        return NpcPlace(home, self._wanted_for(home), leverage)

    def _wanted_for(self, home: int) -> int | None:
        earlier = [n for n in self._graph.in_time_for(home) if n < home]
        if not earlier or self._chance.happens(CARRIED_ODDS):
            return None
        return self._emptiest(earlier)
