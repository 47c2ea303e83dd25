"""Plays Three Edges: every game at once, a room at a time."""

from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from ...rules import edges, people
from ..dice_array import DiceArray, Flags, Indices, Numbers
from . import tactics
from .mechanics import Challenge, Hero, Mechanics


@dataclass(frozen=True)
class Outcome:
    """One room's counts, game by game."""

    faced: Numbers
    passed: Numbers
    died: Numbers


class Games:
    """The party in every game. A character's place in each array is `chair * count + game`.

    A player has a chair for each starting character, and a newcomer takes the first of them.
    """

    def __init__(self, mechanics: Mechanics, count: int) -> None:
        self.mechanics, self.count, self.dice = mechanics, count, DiceArray()
        players = mechanics.players
        self.chairs = [0, *accumulate(max(1, len(player.heroes)) for player in players)]
        size = self.chairs[-1] * count
        self.alive, self.maimed, self.drunk = np.zeros((3, size), np.bool_)
        self.hp, self.full_hp, self.armour, self.sheet, self.carried = np.zeros((5, size), np.int32)
        self.newcomers = np.zeros((len(players), count), np.int32)
        for first, player in zip(self.chairs, players, strict=False):
            for chair, hero in enumerate(player.heroes, first):
                self._seat(hero, chair * count + np.arange(count))
        self._regroup(np.full(count, mechanics.inherited, np.int32))

    def play(self) -> list[Outcome]:
        rooms = self.mechanics.rooms
        return [
            self._face(room, tactics.wants_to_pass(room, following))
            for room, following in zip(rooms, [*rooms[1:], None], strict=False)
        ]

    def by_game(self, values: Numbers | Flags) -> Numbers:
        totals: Numbers = values.reshape(-1, self.count).sum(axis=0, dtype=np.int32)
        return totals

    def _face(self, room: Challenge, keen: bool) -> Outcome:
        danger, present = self.mechanics.danger, self.alive.copy()
        need = np.where(self.drunk, edges.drunk_need(room.need, room.hazard), room.need)
        doomed = present & (need > edges.EDGES)
        trying = present & ~doomed
        rerolls = self.carried.copy() if keen else np.zeros_like(self.carried)
        hits, misses, hurt = np.zeros((3, present.size), np.int32)

        for numbers in tactics.NUMBERS:
            who = np.flatnonzero(trying & (hits < need))
            targets = edges.target(room.penalty, 0) + numbers[self.sheet[who]]
            rolls, rerolls[who] = tactics.roll_edge(targets, rerolls[who], self.dice)
            short = rolls < targets
            hit, missed = who[~short], who[short]
            hits[hit] += 1
            misses[missed] += 1
            margins = (targets - rolls)[short] * room.harm.margin
            hurt[missed] += self._damage(missed, room.harm.each_miss, margins)
            hurt[hit] += self._damage(hit, room.harm.each_success)

        passed = trying & (hits >= need)
        failed = trying & ~passed
        for group, dice in (passed, room.harm.on_pass), (failed, room.harm.on_fail):
            who = np.flatnonzero(group)
            hurt[who] += self._damage(who, dice)
        self._cross_off(misses if edges.bites_each_miss(danger) else failed, room.trait_cards)
        self.hp = np.maximum(0, self.hp - hurt)
        died = doomed | self._critical_damage((hurt > 0) & (self.hp == 0), rerolls)
        self.hp = np.where(passed | edges.rests_after_failing(danger), self.full_hp, self.hp)
        self.drunk = passed & room.alcohol

        outcome = Outcome(*map(self.by_game, (present, passed, died)))
        dropped = self.carried * died
        self.alive &= ~died
        self.carried -= dropped
        self._regroup(self.by_game(dropped) + room.treasures * (outcome.passed > 0))
        return outcome

    def _damage(self, who: Indices, dice: int, margins: Numbers | int = 0) -> Numbers:
        return np.maximum(0, margins + self.dice.d6(who.size, dice) - self.armour[who])

    def _cross_off(self, bites: Numbers | Flags, trait_cards: int) -> None:
        for crossing in tactics.CROSSINGS[:trait_cards]:
            for done in range(int(bites.max())):
                self.sheet = np.where(bites > done, crossing[self.sheet], self.sheet)

    def _critical_damage(self, struck: Flags, rerolls: Numbers) -> Flags:
        """Who dies of it. Treasure not yet used in this room re-rolls a fatal die."""
        dead, who, rolled = np.zeros_like(struck), np.flatnonzero(struck), 0
        while who.size:
            roll = self.dice.d6(who.size) + edges.MAIMED_BONUS * self.maimed[who]
            dead[who] = roll >= edges.DEATH_ROLL
            who, rolled = who[dead[who] & (rerolls[who] > rolled)], rolled + 1
        self.maimed |= struck
        return dead

    def _regroup(self, loose: Numbers) -> None:
        """A player with nobody left brings someone in; then loose treasure is shared out."""
        alive = self.alive.reshape(-1, self.count)
        for seat, player in enumerate(self.mechanics.players):
            first, end = self.chairs[seat : seat + 2]
            games = np.flatnonzero(~alive[first:end].any(axis=0))
            turn = np.minimum(self.newcomers[seat, games], len(player.spares))
            for number, hero in enumerate([*player.spares, Hero()]):
                self._seat(hero, first * self.count + games[turn == number])
            self.newcomers[seat, games] += 1
        # Each piece goes to whoever carries fewest.
        loads = np.where(alive, self.carried.reshape(alive.shape), np.iinfo(np.int32).max)
        for given in range(loose.max()):
            games = np.flatnonzero(loose > given)
            loads[loads[:, games].argmin(axis=0), games] += 1
        self.carried = (loads * alive).ravel()

    def _seat(self, hero: Hero, who: Indices) -> None:
        rolled = np.maximum(people.LEAST_HP, self.dice.d6(who.size))
        self.hp[who] = self.full_hp[who] = rolled if hero.hp is None else hero.hp
        self.armour[who], self.carried[who], self.sheet[who] = hero.armour, hero.treasures, 0
        self.alive[who], self.maimed[who], self.drunk[who] = True, False, False
