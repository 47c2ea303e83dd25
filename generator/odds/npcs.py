"""Meeting NPCs, and dealing with them for leverage, in every game at once."""

import numpy as np

from ..rules.people import REACTIONS
from .choices import Table, decide
from .dice_array import Flags, Indices, Numbers
from .dungeons import Dungeons
from .mechanics import Mechanics, Resident
from .party import Party

WARY, FRIENDLY, HELPFUL = (REACTIONS[mood].start for mood in ("wary", "friendly", "helpful"))


class Npcs:
    """Each NPC's reaction, by NPC and game."""

    def __init__(self, mechanics: Mechanics, table: Table, party: Party) -> None:
        self.npcs, self.table, self.party = mechanics.npcs, table, party
        self.reactions = np.zeros((len(self.npcs), party.count), np.int32)  # 0 until they are met

    def meet(self, rooms: Indices, dungeons: Dungeons) -> tuple[Flags, Flags]:
        """Return the games in which this room has someone hostile, and someone helpful."""
        hostile, helpful = np.zeros((2, self.party.count), np.bool_)
        for number, npc in enumerate(self.npcs):
            games = np.flatnonzero(rooms == npc.room)
            if games.size:
                reaction = self.reactions[number, games] = self._reaction(number, games, dungeons)
                hostile[games] |= reaction < WARY
                helpful[games] |= reaction >= HELPFUL
        return hostile, helpful

    def make_deals(self, dungeons: Dungeons) -> Numbers:
        """Settle with all whose room was passed and whose want is met. Return the leverage given."""
        for number, npc in enumerate(self.npcs):
            is_pleased = self._holds(npc, dungeons) if npc.wanted else self._sides(npc, dungeons)
            if npc.leverage:
                is_open = dungeons.passed[npc.room] & dungeons.has_leverage[npc.room]
                games = np.flatnonzero(is_pleased & is_open & ~dungeons.dealt[number])
                games = games[decide(self.party, np.ones(games.size, np.bool_), self.table.npcs)]
                paying = games[self.reactions[number, games] < FRIENDLY]
                dungeons.dealt[number, games] = True
                dungeons.dealt[number, paying] = self.party.forfeit(paying)
            self.party.finds += self._holds(npc, dungeons) & ~dungeons.dealt[number]  # not given
        given: Numbers = np.array([npc.leverage for npc in self.npcs], np.int32) @ dungeons.dealt
        return given

    def _reaction(self, number: int, games: Indices, dungeons: Dungeons) -> Numbers:
        party, npc = self.party, self.npcs[number]
        reaction = party.throw(games)
        in_hand = (self._holds(npc, dungeons) & dungeons.has_leverage[npc.room])[games]
        gift = dungeons.dealt[number, games] = in_hand & decide(
            self.party, in_hand, self.table.npcs
        )
        places = party.everyone(games)
        known = (party.contacts[number, places] & party.alive[places]).any(axis=0)
        reaction = np.maximum(reaction, known * party.dice.d6(games.size))
        return np.where(gift, HELPFUL, reaction)

    def _holds(self, npc: Resident, dungeons: Dungeons) -> Flags:
        return dungeons.won(npc.wanted) if npc.wanted else np.full(self.party.count, npc.carried)

    def _sides(self, npc: Resident, dungeons: Dungeons) -> Flags:
        """Return the games that please an NPC who wants no thing from a room."""
        if npc.lever is None:
            return np.ones(self.party.count, np.bool_)
        pleased: Flags = dungeons.used[npc.lever] == npc.wants_it_used
        return pleased
