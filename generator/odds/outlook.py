"""How a thoughtful table rates its chances, to choose a route and to weigh a link.

It reckons roughly, as players do: every try is taken to have advantage and no re-roll.
"""

import numpy as np
from numpy.typing import NDArray

from ..rules.tries import TRIES, hit_chance, pass_chance
from .dice_array import Flags
from .dungeons import Dungeons
from .mechanics import Resident, Spot

Chances = NDArray[np.float64]

TRIES_BY_A_WAY = 2  # Background and Gear


class Outlook:
    """The chances as they stand in one state of the dungeons. `dealt` is by NPC and game."""

    def __init__(self, dungeons: Dungeons, dealt: Flags) -> None:
        self._dungeons, self._dealt, self._mechanics = dungeons, dealt, dungeons.mechanics
        numbers = self._mechanics.numbers
        targets = [numbers.advantage_target + added for added in range(numbers.most_penalty + 1)]
        needs = range(TRIES + 1)
        self._passing = np.array([[float(pass_chance(n, t)) for t in targets] for n in needs])
        self._earning = np.array([1 - float(1 - hit_chance(t)) ** TRIES_BY_A_WAY for t in targets])

    def pieces(self) -> list[tuple[Chances, list[int]]]:
        """Return the chance of each piece of leverage, with the rooms that getting it takes."""
        has_leverage = self._dungeons.has_leverage
        found = [(self._winning(s) * has_leverage[s.room], [s.room]) for s in self._mechanics.lying]
        for npc, dealt in zip(self._mechanics.npcs, self._dealt, strict=True):
            if npc.leverage:
                chance = (
                    self._winning(Spot(npc.room)) * has_leverage[npc.room] * self._pleasing(npc)
                )
                rooms = [npc.room, npc.wanted.room] if npc.wanted else [npc.room]
                found += [(np.maximum(chance, dealt), rooms)] * npc.leverage
        return found

    def job(self) -> Chances:
        """Return the chance that the job is done."""
        most = self._mechanics.rooms[-1].penalty
        shares = np.zeros((most + 1, self._dungeons.sent_to.size))  # by the pieces that count
        shares[0] = 1
        for chance, _ in self.pieces():
            gained = shares[:-1] * chance
            shares[:-1] -= gained
            shares[1:] += gained
        total: Chances = sum(share * self._finale(count) for count, share in enumerate(shares))
        return total

    def _finale(self, pieces: int) -> Chances:
        dungeons, order = self._dungeons, self._mechanics.finale
        chances = [self._passing[dungeons.need[n], self._penalty(n, pieces)] for n in order]
        if len(chances) == 1:
            return np.array(chances[0])
        first, second, third = chances
        first = np.maximum(first, np.isin(dungeons.sent_to, order[1:]))
        return np.array(first * second + (first + second - 2 * first * second) * third)

    def _penalty(self, scene: int, eased: int = 0) -> NDArray[np.int32]:
        own = self._mechanics.scenes[scene].penalty - eased
        return self._dungeons.capped(own + self._dungeons.added_penalty[scene])

    def _winning(self, spot: Spot) -> Chances:
        dungeons, penalty = self._dungeons, self._penalty(spot.room)
        if spot.hangs:
            chance = self._earning[penalty]
        else:
            chance = self._passing[dungeons.need[spot.room], penalty]
        is_over = dungeons.faced[spot.room] | np.isin(dungeons.sent_to, self._mechanics.finale)
        return np.where(is_over, dungeons.won(spot), chance)

    def _pleasing(self, npc: Resident) -> Chances | float:
        if npc.lever is not None:
            decided, used = self._dungeons.decided[npc.lever], self._dungeons.used[npc.lever]
            return np.where(decided, used == npc.wants_it_used, 0.5)
        return self._winning(npc.wanted) if npc.wanted else 1.0
