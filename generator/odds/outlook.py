"""How a thoughtful table rates its chances, to choose a route and to weigh a link."""

import numpy as np
from numpy.typing import NDArray

from ..rules.tries import TRIES, job_chance, winning_chance
from .dungeons import Dungeons
from .mechanics import Resident, Spot

Chances = NDArray[np.float64]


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
