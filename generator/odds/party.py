"""The party in every game at once, and what can happen to it."""

import numpy as np

from ..rules import people
from .dice_array import DiceArray, Flags, Indices, Numbers
from .mechanics import Mechanics, Member


class Party:
    """A character's place in each array is `(chair * players + player) * count + game`.

    A player has a chair for each starting character, and a newcomer takes the first of them.
    """

    def __init__(self, mechanics: Mechanics, count: int) -> None:
        self.numbers, self.players = mechanics.numbers, mechanics.players
        self.count, self.dice = count, DiceArray()
        self.chairs = max(1, *(len(player.members) for player in self.players))
        everyone = [Member(), *(pc for each in self.players for pc in each.members + each.spares)]
        size = self.chairs * len(self.players) * count
        self.alive, self.maimed, self.drunk = np.zeros((3, size), np.bool_)
        self.hp, self.full_hp, self.armour, self.knacks = np.zeros((4, size), np.int32)
        self.insults = np.zeros(size, np.int32)
        slots = max(1, *(len(pc.gear) for pc in everyone))
        self.gear = np.zeros((slots, size), np.int32)  # 0 is gone
        self.contacts = np.zeros((len(mechanics.npcs), size), np.bool_)
        self.treasures = np.full(count, mechanics.treasures, np.int32)
        self.deaths, self.throws, self.finds = np.zeros((3, count), np.int32)
        self.newcomers = np.zeros((len(self.players), count), np.int32)
        games = np.arange(count)
        for seat, player in enumerate(self.players):
            for chair, member in enumerate(player.members):
                self._seat(member, (chair * len(self.players) + seat) * count + games)
            if not player.members:
                self._bring_in(seat, games)

    def places(self, games: Indices, seats: Indices) -> Indices:
        """The places of one player in each of these games, by chair."""
        chairs = np.arange(self.chairs)[:, None]
        return (chairs * len(self.players) + seats) * self.count + games

    def everyone(self, games: Indices) -> Indices:
        """All the places in these games, by character."""
        return np.arange(self.chairs * len(self.players))[:, None] * self.count + games

    def throw(self, games: Indices, dice: int = 1) -> Numbers:
        """Roll in each of these games, and count it."""
        self.throws[games] += 1
        return self.dice.d6(games.size, dice)

    def hurt(self, places: Indices, damage: Numbers) -> None:
        """Harm from a try, which may call for Critical Damage. One place a game at most."""
        lost = np.maximum(0, damage - self.armour[places])
        self.hp[places] = np.maximum(0, self.hp[places] - lost)
        struck = places[(lost > 0) & (self.hp[places] == 0)]
        roll = self.throw(struck % self.count) + self.numbers["maimed"] * self.maimed[struck]
        self.maimed[struck] = True
        self._lose_gear(struck[roll >= self.numbers["gear_roll"]])
        scarred = struck[roll >= self.numbers["scar_roll"]]
        self.full_hp[scarred] = np.maximum(1, self.full_hp[scarred] - 1)
        self._bury(struck[roll >= self.numbers["death_roll"]])

    def fall_in(self, games: Indices) -> None:
        """Everyone loses the same HP, armoured or not, but never their last point."""
        places = self.everyone(games)
        hp = self.hp[places]
        self.hp[places] = np.maximum(np.minimum(hp, 1), hp - self.numbers["failure_damage"])

    def forfeit(self, games: Indices) -> Flags:
        """Give up a treasure, or else the best-equipped gives up gear. Says who had either."""
        paid = self.treasures[games] > 0
        self.treasures[games] -= paid
        places = self.everyone(games[~paid])
        pieces = (self.gear[:, places] > 0).sum(axis=0) * self.alive[places]
        payers = places[pieces.argmax(axis=0), np.arange(places.shape[1])]
        self._lose_gear(payers)
        paid[~paid] = pieces.any(axis=0)
        return paid

    def health(self, games: Indices) -> Numbers:
        """The living characters' HP, in hundredths of what a rest would give them."""
        places = self.everyone(games)
        alive = self.alive[places]
        full = (self.full_hp[places] * alive).sum(axis=0)
        left = (self.hp[places] * alive).sum(axis=0)
        share: Numbers = 100 * left // np.maximum(1, full)
        return share

    def rest(self, games: Indices) -> None:
        """Everyone regains all HP, and forgets their insults."""
        places = self.everyone(games)
        self.hp[places], self.insults[places] = self.full_hp[places], 0

    def _lose_gear(self, places: Indices) -> None:
        self.gear[(self.gear[:, places] > 0).argmax(axis=0), places] = 0

    def _bury(self, places: Indices) -> None:
        self.alive[places] = False
        games, seats = places % self.count, places // self.count % len(self.players)
        self.deaths[games] += 1
        nobody_left = ~self.alive[self.places(games, seats)].any(axis=0)
        for seat in sorted(set(seats[nobody_left].tolist())):
            self._bring_in(seat, games[nobody_left & (seats == seat)])

    def _bring_in(self, seat: int, games: Indices) -> None:
        reserves = [*self.players[seat].spares, Member()]
        turns = np.minimum(self.newcomers[seat, games], len(reserves) - 1)
        for turn in sorted(set(turns.tolist())):
            self._seat(reserves[turn], seat * self.count + games[turns == turn])
        self.newcomers[seat, games] += 1

    def _seat(self, member: Member, places: Indices) -> None:
        rolled = np.maximum(people.LEAST_HP, self.dice.d6(places.size))
        self.hp[places] = self.full_hp[places] = rolled if member.hp is None else member.hp
        self.armour[places], self.knacks[places] = member.armour, member.knacks
        self.alive[places] = True
        self.maimed[places] = self.drunk[places] = False
        self.insults[places] = self.gear[:, places] = self.contacts[:, places] = 0
        for slot, piece in enumerate(member.gear):
            self.gear[slot, places] = piece
        for npc in member.contacts:
            self.contacts[npc, places] = True
