"""Which rooms a table enters, and in what order.

From a doorway the party learns how hard the next room is, what is to be had there, and whether
it is the shortest way on. A route is chosen from that alone, so it can be walked before any dice.
"""

from collections import deque

import numpy as np

from ..base.chance import Chance
from .dice_array import Indices
from .mechanics import Mechanics

ROUTES = 200  # walked for each forecast, and shared out among its games
DONE = -1  # pads a route that has reached the finale
EASY_PENALTY = 1  # an easy room with more than this is not worth a detour for treasure


def walk_routes(mechanics: Mechanics, thought: float, games: int) -> Indices:
    """The rooms before the finale, by step and then by game."""
    walker, chance = RouteWalker(mechanics), Chance("routes")
    routes = [walker.walk(thought, chance) for _ in range(1 if thought == 1 else ROUTES)]
    steps = np.full((max(map(len, routes)), len(routes)), DONE, np.intp)
    for number, route in enumerate(routes):
        steps[: len(route), number] = route
    return steps[:, np.arange(games) % len(routes)]


class RouteWalker:
    """Walks one dungeon's map."""

    def __init__(self, mechanics: Mechanics) -> None:
        self._exits, self._finale = mechanics.exits, len(mechanics.rooms) - 1
        to_leverage: set[int | None] = {npc.room for npc in mechanics.npcs if npc.leverage}
        to_leverage |= {npc.wanted_room for npc in mechanics.npcs if npc.leverage}
        wanted = {npc.wanted_room for npc in mechanics.npcs}
        self._rank = []  # the lowest is a thoughtful table's choice
        for room, distance in zip(mechanics.rooms, self._distances(), strict=True):
            easy = room.need <= 1 and room.penalty <= EASY_PENALTY
            has_loot = room.treasures or room.room in wanted
            tempts = room.leverage or room.room in to_leverage or (easy and has_loot)
            skippable = not tempts or room.room == self._finale
            self._rank.append((skippable, distance, room.need + room.penalty, room.room))

    def walk(self, thought: float, chance: Chance) -> list[int]:
        """One route. `thought` is the share of choices that are not made at random."""
        faced: dict[int, None] = {}  # in order
        seen: dict[int, None] = {}  # not yet faced, and within reach through safe rooms
        here = 0
        while here < self._finale:
            faced[here] = None
            ahead = [room for room in self._exits[here] if room not in faced]
            seen.update(dict.fromkeys(ahead))
            if not seen:  # an edited map with no way on: the Keeper will find them one
                break
            if chance.happens(thought):
                there = min(seen, key=self._rank.__getitem__)
            else:
                there = chance.pick(ahead) if ahead else next(reversed(seen))
            del seen[there]
            if not any(room in faced for room in self._exits[there]):  # down a chute
                seen.clear()
            here = there
        return list(faced)

    def _distances(self) -> list[int]:
        """How many rooms each is from the finale."""
        entrances: list[list[int]] = [[] for _ in self._exits]
        for room, exits in enumerate(self._exits):
            for there in exits:
                entrances[there].append(room)
        found, waiting = {self._finale: 0}, deque([self._finale] if self._exits else [])
        while waiting:
            here = waiting.popleft()
            for room in entrances[here]:
                if room not in found:
                    found[room] = found[here] + 1
                    waiting.append(room)
        return [found.get(room, len(entrances)) for room in range(len(entrances))]
