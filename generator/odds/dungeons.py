"""The dungeon in every game at once: what links have changed, what is won, and the chances left."""

from copy import copy
from dataclasses import astuple, fields, replace

import numpy as np
from numpy.typing import NDArray

from ..rules.tries import TRIES, job_chance, winning_chance
from .dice_array import Flags, Indices, Numbers
from .mechanics import Lever, Mechanics, Resident, SceneOf, Scenes, Spot

Chances = NDArray[np.float64]


class Dungeons:
    """Each array is by room, or by scene, link or NPC, and then by game."""

    def __init__(self, mechanics: Mechanics, count: int) -> None:
        rows = np.array([astuple(scene) for scene in mechanics.scenes], np.int32)
        self.mechanics, self._scenes = mechanics, SceneOf(*rows.reshape(-1, len(fields(SceneOf))).T)
        rooms = len(mechanics.rooms)
        self.need = np.repeat(self._scenes.need[:, None], count, axis=1)
        self.added_penalty = np.zeros(self.need.shape, np.int32)
        self.faced, self.passed = np.zeros((2, rooms, count), np.bool_)
        self.earned = np.zeros((rooms, count), np.bool_)  # what hangs on a way there
        self.has_leverage = np.ones((rooms, count), np.bool_)
        for effect in (each for lever in mechanics.levers for each in lever.effects):
            if effect.leverage:  # it can be had only after the link is used
                self.has_leverage[mechanics.scenes[effect.scene].room] = False
        self.decided, self.used = np.zeros((2, len(mechanics.levers), count), np.bool_)
        self.dealt = np.zeros((len(mechanics.npcs), count), np.bool_)
        self.sent_to = np.full(count, -1, np.intp)  # the scene that a shortcut has opened on
        least, most = mechanics.numbers["advantage_target"], mechanics.numbers["most_penalty"]
        needs, targets = range(TRIES + 1), range(least, least + most + 1)
        self._passing = np.array([[winning_chance(n, t) for t in targets] for n in needs])
        self._earning = np.array([winning_chance(1, t, hangs=True) for t in targets])

    def scenes(self, at: Indices, eased: Numbers | int = 0) -> Scenes:
        """Return the scene that each game is in, with so much taken off its penalty."""
        scenes, games = self._scenes.at(at), np.arange(at.size)
        penalty = self._capped(scenes.penalty - eased + self.added_penalty[at, games])
        return replace(scenes, need=self.need[at, games], penalty=penalty)

    def _capped(self, penalty: Numbers) -> Numbers:
        """Hold a penalty between none and the most that the rules allow."""
        held: Numbers = np.clip(penalty, 0, self.mechanics.numbers["most_penalty"])
        return held

    def won(self, spot: Spot) -> Flags:
        """Return the games in which the party has won what is there."""
        flags: Flags = (self.earned if spot.hangs else self.passed)[spot.room]
        return flags

    def holds(self, npc: Resident) -> Flags:
        """Return the games in which the party has the thing that an NPC wants."""
        return self.won(npc.wanted) if npc.wanted else np.full(self.sent_to.size, npc.carried)

    def pleases(self, npc: Resident) -> Flags | bool:
        """Return the games in which an NPC has their thing, or their way over a link."""
        if npc.wanted:
            return self.won(npc.wanted)
        return npc.lever is None or self.used[npc.lever] == npc.wants_it_used

    def after(self, number: int, using: Flags, deciding: Flags) -> "Dungeons":
        """Return a copy in which those games have decided on a link, and some have used it."""
        new = copy(self)
        for name in ("need", "added_penalty", "has_leverage", "decided", "used", "sent_to"):
            setattr(new, name, getattr(self, name).copy())
        new.decided[number] |= deciding
        new.used[number] |= using
        new._change(self.mechanics.levers[number], using)
        return new

    def _change(self, lever: Lever, using: Flags) -> None:
        for effect in lever.effects:
            room = self.mechanics.scenes[effect.scene].room
            games, need = using & ~self.faced[room], self.need[effect.scene]
            need[games] = np.clip(need[games] + effect.need, 1, 3) * (need[games] > 0)
            self.added_penalty[effect.scene, games] += effect.penalty
            if effect.leverage is not None:
                self.has_leverage[room, games] = effect.leverage
            if effect.opens:
                self.sent_to[games] = effect.scene

    def pieces(self) -> list[tuple[Chances, list[int]]]:
        """Return the chance of each piece of leverage, with the rooms that getting it takes."""
        has_leverage = self.has_leverage
        found = [(self._winning(s) * has_leverage[s.room], [s.room]) for s in self.mechanics.lying]
        for npc, dealt in zip(self.mechanics.npcs, self.dealt, strict=True):
            if npc.leverage:
                reaching = self._winning(Spot(npc.room)) * has_leverage[npc.room]
                rooms = [npc.room, npc.wanted.room] if npc.wanted else [npc.room]
                found += [(np.maximum(reaching * self._pleasing(npc), dealt), rooms)] * npc.leverage
        return found

    def job(self) -> Chances:
        """Return the chance that the job is done, as a thoughtful table rates it."""
        pieces = (chance for chance, _ in self.pieces())
        total: Chances = job_chance(pieces, self.mechanics.rooms[-1].penalty, self._finale)
        return total

    def _finale(self, pieces: int) -> list[Chances]:
        order = self.mechanics.finale
        first, *rest = (self._passing[self.need[n], self._penalty(n, pieces)] for n in order)
        return [np.maximum(first, np.isin(self.sent_to, order[1:])), *rest]

    def _penalty(self, scene: int, eased: int = 0) -> Numbers:
        return self._capped(self._scenes.penalty[scene] - eased + self.added_penalty[scene])

    def _winning(self, spot: Spot) -> Chances:
        penalty = self._penalty(spot.room)
        passing = self._passing[self.need[spot.room], penalty]
        chance = self._earning[penalty] if spot.hangs else passing
        is_over = self.faced[spot.room] | (self.sent_to >= len(self.faced) - 1)
        return np.where(is_over, self.won(spot), chance)

    def _pleasing(self, npc: Resident) -> Chances | float:
        if npc.lever is not None:
            return np.where(self.decided[npc.lever], self.used[npc.lever] == npc.wants_it_used, 0.5)
        return self._winning(npc.wanted) if npc.wanted else 1.0
