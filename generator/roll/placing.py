"""Decides where NPCs, their wants and leverage go, and how fair that is. Rooms are known by index."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import prod

from ..adventure.model import Change, FinalePart
from ..base.chance import Chance
from ..rules.rooms import MOST_PENALTY
from ..rules.tries import job_chance, winning_chance
from .room_graph import RoomGraph

MOST_ERRANDS = 2  # NPCs who give leverage for a thing. Any others have only a secret
HARD_ROOM_ODDS = 0.5
PLAIN_ODDS = 0.7
PIECES_IN_REACH = 3  # at least, where there are rooms for them
TYPICAL_TARGET = 7  # with advantage, before any penalty
TAKING_SIDES = 0.75  # the share of games in which the party sides with someone who can deal
SCENES: tuple[FinalePart, ...] = ("approach", "face", "getaway")


@dataclass
class NpcPlace:
    """Where one NPC is, and what they want: a thing in a room, or else a link used or left alone."""

    home: int
    has_leverage: bool
    wanted: int | None = None
    for_link: bool | None = None


class Placement:
    """`npcs` are in room order, and `lying` has the room of each piece that no NPC holds.

    `disputed` is the room for the link that two NPCs are at odds over, if there are two.
    """

    def __init__(
        self, graph: RoomGraph, npcs: int, links: int, at_odds: bool, chance: Chance
    ) -> None:
        self.graph, self._chance = graph, chance
        self._rooms = graph.before_finale or [graph.finale]
        self._people: Counter[int] = Counter()  # with lying leverage: one of either to a room
        self._things: Counter[int] = Counter()
        self.disputed: int | None = None
        self.npcs = self._pair_at_odds() if at_odds else []
        errands = min(npcs - len(self.npcs), MOST_ERRANDS)
        self.lying = [self._lying()]
        for turn in range(npcs - len(self.npcs)):
            self.npcs.append(self._npc(turn, turn < errands))
        in_reach = errands + (self.disputed is not None)
        wanted = max(PIECES_IN_REACH, in_reach + 1, links)  # each link needs some to touch
        while len(self.lying) + in_reach < wanted and self.empty_rooms():
            self.lying.append(self._lying())
        self.npcs.sort(key=lambda place: place.home)

    def empty_rooms(self) -> list[int]:
        """Return the rooms that have no NPC and no leverage."""
        return [room for room in self._rooms if not self._people[room]]

    def _pair_at_odds(self) -> list[NpcPlace]:
        """House two NPCs where every route to an early room meets both."""
        graph = self.graph
        mild = [room for room in graph.route[:-1] if not graph.is_hard(room)]
        sites = {
            site: homes
            for site in mild
            if (homes := [r for r in mild if r == site or site in graph.behind[r]])[1:]
        }
        if not sites:
            return []
        self.disputed = site = self._chance.pick(list(sites)[:3])
        homes = self._chance.shuffled(sites[site])[:2]
        self._people.update(homes)
        return [NpcPlace(homes[0], True, for_link=True), NpcPlace(homes[1], True, for_link=False)]

    def _side_room(self, rooms: Sequence[int]) -> int:
        """Pick a room that needs a reason to be entered: one on a detour, hard or mild."""
        graph, wants_hard = self.graph, self._chance.happens(HARD_ROOM_ODDS)
        stocked = {
            room
            for detour in graph.detours
            if any(self._things[each] or self._people[each] for each in detour)
            for room in detour
        }

        def rank(room: int) -> tuple[int, bool, bool, bool, bool]:
            is_other, is_on_route = graph.is_hard(room) != wants_hard, room in graph.route
            return self._things[room], is_other, is_on_route, room in stocked, room == 0

        room = min(self._chance.shuffled(rooms), key=rank)
        self._things[room] += 1
        return room

    def _lying(self) -> int:
        """Leave leverage on a detour or, so that a link has something to spoil, in plain reach."""
        graph, rooms = self.graph, self.empty_rooms() or self._rooms
        plain = [room for room in rooms if graph.efforts[room] <= 2 and room > 1]
        room = self._side_room(plain if plain and self._chance.happens(PLAIN_ODDS) else rooms)
        self._people[room] += 1
        return room

    def _npc(self, turn: int, has_leverage: bool) -> NpcPlace:
        """House an NPC. By turns, what they want is on a detour, or on the way to them."""
        graph, housed = self.graph, Counter(npc.home for npc in self.npcs)
        home = min(
            self._chance.shuffled(self._rooms),
            key=lambda n: (housed[n], self._people[n], max(2, graph.efforts[n]), n == 0),
        )
        self._people[home] += 1
        others = [room for room in self._rooms if room != home] or self._rooms
        on_the_way = [room for room in graph.route if room < home and not self._things[room]]
        if turn % 2 and on_the_way:
            wanted = self._chance.pick(on_the_way)
            self._things[wanted] += 1
        else:
            wanted = self._side_room(others)
        return NpcPlace(home, has_leverage, wanted)


def prospects(placement: Placement, changes: Sequence[Change]) -> float:
    """Return the rough chance that the job is done, once these changes are made."""
    graph = placement.graph
    finale = graph.rooms[graph.finale]
    by_place = {(change.room, change.scene): change for change in changes}
    lairs = [graph.index[c.room] for c in changes if c.monster == "leaves" and not c.scene]
    lured = graph.rooms[lairs[0]].monsters[-1].penalty if lairs else 0

    def winning(number: int, hangs: bool = False) -> float:
        room = graph.rooms[number]
        change = by_place.get((room.id, None)) or Change("")
        moved = {"arrives": MOST_PENALTY, "leaves": -lured}.get(change.monster or "", 0)
        target = TYPICAL_TARGET + room.penalty + moved
        return winning_chance(room.need + (change.need or 0), target, hangs)

    def scenes(pieces: int) -> list[float]:
        chances = []
        for scene in SCENES if finale.approach and finale.getaway else (None,):
            change = by_place.get((finale.id, scene)) or Change("")
            need = (finale.need if scene in ("face", None) else 1) + (change.need or 0)
            moved = {"arrives": lured, "leaves": -MOST_PENALTY}.get(change.monster or "", 0)
            penalty = min(max(MOST_PENALTY - pieces + moved, 0), MOST_PENALTY)
            chances.append(winning_chance(need, TYPICAL_TARGET + penalty))
        return [1.0, *chances[1:]] if any(change.opens for change in changes) else chances

    held = {room: winning(room, graph.is_won_by_a_way(room, False)) for room in placement.lying}
    for npc in placement.npcs:
        if npc.has_leverage and npc.wanted is not None:
            fetching = winning(npc.wanted, graph.is_won_by_a_way(npc.wanted, True))
            held[npc.home] = winning(npc.home) * fetching
    for change in (each for each in changes if each.leverage):
        room = graph.index[change.room]
        held[room] = winning(room) if change.leverage == "uncovered" else 0
    rivals = [npc.home for npc in placement.npcs if npc.for_link is not None]
    from_rivals = 1 - prod(1 - winning(home) * TAKING_SIDES for home in rivals)
    return float(job_chance([*held.values(), from_rivals], MOST_PENALTY, scenes))
