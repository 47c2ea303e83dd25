"""Meeting NPCs, and getting leverage from them, in every game at once."""

import numpy as np

from ..rules.people import REACTIONS
from .dice_array import Flags, Indices, Numbers
from .mechanics import Mechanics, Resident
from .party import Party
from .tables import Table

WARY, FRIENDLY, HELPFUL = (REACTIONS[mood].start for mood in ("wary", "friendly", "helpful"))


class Npcs:
    """Who has been met, and who has given up their leverage, by NPC and game."""

    def __init__(self, mechanics: Mechanics, table: Table, party: Party, won: Flags) -> None:
        self.npcs, self.table, self.party = mechanics.npcs, table, party
        self.won = won  # by room and game
        self.met, self.told = np.zeros((2, len(self.npcs), party.count), np.bool_)
        self.reactions = np.zeros(self.met.shape, np.int32)

    def meet(self, rooms: Indices) -> tuple[Flags, Flags]:
        """The games in which this room has someone hostile, and someone helpful."""
        hostile, helpful = np.zeros((2, self.party.count), np.bool_)
        for number, npc in enumerate(self.npcs):
            games = np.flatnonzero(rooms == npc.room)
            if games.size:
                reaction = self._reaction(number, games)
                hostile[games] |= reaction < WARY
                helpful[games] |= reaction >= HELPFUL
                self.met[number, games] = True
                self.reactions[number, games] = reaction
        return hostile, helpful

    def ask_for_leverage(self, rooms: Indices, passed: Flags) -> None:
        """Once their room is passed, the friendly give it and the wary sell it."""
        for number, npc in enumerate(self.npcs):
            if npc.leverage:
                games = np.flatnonzero((rooms == npc.room) & passed & ~self.told[number])
                reaction = self.reactions[number, games]
                self.told[number, games] = reaction >= FRIENDLY
                self._trade(number, games[(reaction >= WARY) & (reaction < FRIENDLY)])

    def go_back_with_gifts(self) -> None:
        """Take wanted things that were found later to those who still hold leverage."""
        for number, npc in enumerate(self.npcs):
            games = np.flatnonzero(self.met[number] & ~self.told[number])
            if npc.leverage:
                self.told[number, games] = self._gives(npc, games)

    def leverage(self) -> Numbers:
        """The pieces that NPCs have given, in each game."""
        pieces = np.array([npc.leverage for npc in self.npcs], np.int32)
        given: Numbers = pieces @ self.told
        return given

    def _reaction(self, number: int, games: Indices) -> Numbers:
        party = self.party
        reaction = party.throw(games)
        gift = self._gives(self.npcs[number], games)
        self.told[number, games] = gift
        places = party.everyone(games)
        known = (party.contacts[number, places] & party.alive[places]).any(axis=0)
        again = known & ~gift & self._decide(reaction < FRIENDLY)
        reaction[again] = party.throw(games[again])
        return np.where(gift, HELPFUL, reaction)

    def _gives(self, npc: Resident, games: Indices) -> Flags:
        in_hand = np.full(games.size, npc.wanted_carried)
        if npc.wanted_room is not None:
            in_hand |= self.won[npc.wanted_room, games]
        given: Flags = in_hand & self._decide(in_hand)
        return given

    def _trade(self, number: int, games: Indices) -> None:
        paying = games[self._decide(np.ones(games.size, np.bool_))]
        self.told[number, paying] = self.party.forfeit(paying)

    def _decide(self, sensible: Flags) -> Flags:
        """The sensible answer, or else the toss of a coin."""
        happens, count = self.party.dice.happens, sensible.size
        return np.where(happens(count, self.table.npcs), sensible, happens(count, 0.5))
