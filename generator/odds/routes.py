"""How a table rates its chances, and which room it therefore enters next."""

import numpy as np
from numpy.typing import NDArray

from ..rules.rooms import cheapest_routes, is_hard
from ..rules.tries import TRIES, job_chance, winning_chance
from .dice_array import BITS, DiceArray, Flags, Indices
from .dungeons import Dungeons
from .mechanics import Mechanics, Resident, Spot

Chances = NDArray[np.float64]
WORTH_A_TRY = 0.15  # the least chance of leverage that is worth a detour
EASY_PENALTY = 1  # an easy room with more than this is not worth a detour for treasure
HARD_ROOM_COST = 6  # in steps


class Outlook:
    """The chances as they stand in one state of the dungeons."""

    def __init__(self, dungeons: Dungeons) -> None:
        self._dungeons, self._mechanics = dungeons, dungeons.mechanics
        numbers = self._mechanics.numbers
        targets = [
            numbers["advantage_target"] + added for added in range(numbers["most_penalty"] + 1)
        ]
        self._skips_first = np.isin(dungeons.sent_to, self._mechanics.finale[1:])
        needs = range(TRIES + 1)
        self._passing = np.array([[winning_chance(n, t) for t in targets] for n in needs])
        self._earning = np.array([winning_chance(1, t, hangs=True) for t in targets])

    def pieces(self) -> list[tuple[Chances, list[int]]]:
        """Return the chance of each piece of leverage, with the rooms that getting it takes."""
        has_leverage = self._dungeons.has_leverage
        found = [(self._winning(s) * has_leverage[s.room], [s.room]) for s in self._mechanics.lying]
        for npc, dealt in zip(self._mechanics.npcs, self._dungeons.dealt, strict=True):
            if npc.leverage:
                reaching = self._winning(Spot(npc.room)) * has_leverage[npc.room]
                rooms = [npc.room, npc.wanted.room] if npc.wanted else [npc.room]
                found += [(np.maximum(reaching * self._pleasing(npc), dealt), rooms)] * npc.leverage
        return found

    def job(self) -> Chances:
        """Return the chance that the job is done."""
        pieces = (chance for chance, _ in self.pieces())
        total: Chances = job_chance(pieces, self._mechanics.rooms[-1].penalty, self._finale)
        return total

    def _finale(self, pieces: int) -> list[Chances]:
        dungeons, order = self._dungeons, self._mechanics.finale
        first, *rest = (self._passing[dungeons.need[n], self._penalty(n, pieces)] for n in order)
        return [np.maximum(first, self._skips_first), *rest]

    def _penalty(self, scene: int, eased: int = 0) -> NDArray[np.int32]:
        own = self._mechanics.scenes[scene].penalty - eased
        return self._dungeons.capped(own + self._dungeons.added_penalty[scene])

    def _winning(self, spot: Spot) -> Chances:
        dungeons, penalty = self._dungeons, self._penalty(spot.room)
        passing = self._passing[dungeons.need[spot.room], penalty]
        chance = self._earning[penalty] if spot.hangs else passing
        is_over = dungeons.faced[spot.room] | (dungeons.sent_to >= len(dungeons.faced) - 1)
        return np.where(is_over, dungeons.won(spot), chance)

    def _pleasing(self, npc: Resident) -> Chances | float:
        if npc.lever is not None:
            decided, used = self._dungeons.decided[npc.lever], self._dungeons.used[npc.lever]
            return np.where(decided, used == npc.wants_it_used, 0.5)
        return self._winning(npc.wanted) if npc.wanted else 1.0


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

    def tempting(self, outlook: Outlook) -> Flags:
        """Return, by room and game, whether it is on the way to leverage that is still needed."""
        pieces, rooms = outlook.pieces(), np.zeros(self._seen.shape, np.bool_)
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
