"""The dungeon in every game at once: what links have made of it, and what has been won there."""

from copy import copy
from dataclasses import astuple, fields, replace

import numpy as np

from .dice_array import Flags, Indices, Numbers
from .mechanics import Lever, Mechanics, Resident, SceneOf, Scenes, Spot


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

    def scenes(self, at: Indices, eased: Numbers | int = 0) -> Scenes:
        """Return the scene that each game is in, with so much taken off its penalty."""
        scenes, games = self._scenes.at(at), np.arange(at.size)
        penalty = self.capped(scenes.penalty - eased + self.added_penalty[at, games])
        return replace(scenes, need=self.need[at, games], penalty=penalty)

    def capped(self, penalty: Numbers) -> Numbers:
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
