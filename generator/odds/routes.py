"""Which room each table enters next."""

import numpy as np

from ..rules.rooms import cheapest_routes, is_hard
from .dice_array import BITS, DiceArray, Flags, Indices
from .dungeons import Dungeons
from .mechanics import Mechanics

WORTH_A_TRY = 0.15  # the least chance of leverage that is worth a detour
EASY_PENALTY = 1  # an easy room with more than this is not worth a detour for treasure
HARD_ROOM_COST = 6  # in steps


class Routes:
    """Keeps the doors that each party has seen, and can still walk back to."""

    def __init__(self, mechanics: Mechanics, thought: float, dice: DiceArray, count: int) -> None:
        self._mechanics, self._thought, self._dice = mechanics, thought, dice
        rooms = mechanics.rooms
        self._finale = len(rooms) - 1
        self._doors, self._hidden = np.zeros((2, len(rooms), len(rooms)), np.bool_)  # to, from
        for here, there, is_hidden in mechanics.exits:
            (self._hidden if is_hidden else self._doors)[there, here] = True
        self._seen = np.zeros((len(rooms), count), np.bool_)
        costs = [
            1 + each.need + each.penalty + HARD_ROOM_COST * is_hard(each.need, each.penalty)
            for each in rooms
        ]
        doors = [(here, there) for here, there, is_hidden in mechanics.exits if not is_hidden]
        inward = [(here, there) for here, there in doors if there != self._finale]
        self._ways_in = cheapest_routes(0, inward, costs)
        back = cheapest_routes(self._finale, [(there, here) for here, there in doors], costs)
        far = sum(costs)
        self._distance = np.array([back.get(n, (far, []))[0] for n in range(len(rooms))])[:, None]
        loot = [r.treasures and r.need <= 1 and r.penalty <= EASY_PENALTY for r in rooms[:-1]]
        self._has_loot = np.array([*map(bool, loot), False])[:, None]

    def tempting(self, dungeons: Dungeons) -> Flags:
        """Return, by room and game, whether it is on the way to leverage that is still needed."""
        pieces, rooms = dungeons.pieces(), np.zeros(self._seen.shape, np.bool_)
        needs_more = sum(chance == 1 for chance, _ in pieces) < self._mechanics.rooms[-1].penalty
        for chance, goals in pieces:
            on_the_way = [room for goal in goals for room in self._ways_in.get(goal, (0, []))[1]]
            rooms[on_the_way] |= needs_more & (chance >= WORTH_A_TRY) & (chance < 1)
        rooms[self._finale] = False
        return rooms

    def onward(self, at: Indices, dungeons: Dungeons, tempting: Flags) -> Indices:
        """Choose each game's next room. With no way on, the Keeper finds them the finale."""
        games = np.arange(at.size)
        here = self._doors[:, at] | (self._hidden[:, at] & dungeons.earned[at, games])
        self._seen = (self._seen | here) & ~dungeons.faced
        skippable = ~(tempting | self._has_loot)
        sensible = self._distance + skippable * (1 << BITS)
        whim = self._dice.noise(here.size).reshape(here.shape) + ~here * (1 << BITS)
        ranks = np.where(self._dice.happens(at.size, self._thought), sensible, whim)
        there: Indices = np.where(self._seen, ranks, np.iinfo(np.int32).max).argmin(axis=0)
        there[~self._seen.any(axis=0)] = self._finale
        sent = np.flatnonzero(dungeons.sent_to >= 0)
        there[sent] = np.minimum(dungeons.sent_to[sent], self._finale)
        dungeons.sent_to[there != self._finale] = -1
        self._seen &= (self._doors[:, there] & dungeons.faced).any(axis=0)  # no way back up a chute
        return there
