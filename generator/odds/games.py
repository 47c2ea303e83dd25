"""Plays the second edition from the entrance to the end: every game at once, a room at a time."""

import numpy as np

from .dice_array import DiceArray, Flags, Indices
from .mechanics import Mechanics
from .npcs import Npcs
from .party import Party
from .routes import DONE, walk_routes
from .scenes import Scenes
from .tables import Table
from .tries import Tries

TIRED = 60  # a thoughtful table rests with less than this much of its HP, in hundredths


class Games:
    """After `play`, its arrays say how each game went."""

    def __init__(self, mechanics: Mechanics, table: Table, count: int) -> None:
        self.mechanics, self.table, self.count = mechanics, table, count
        self.party = Party(mechanics, count, DiceArray())
        self.tries = Tries(mechanics, table, self.party)
        self.faced, self.won = np.zeros((2, len(mechanics.rooms), count), np.bool_)
        self.died = np.zeros(len(mechanics.rooms))  # by room, in all the games together
        self.npcs = Npcs(mechanics, table, self.party, self.won)
        self.rests = np.full(count, mechanics.rests, np.int32)  # left
        self.rivals, self.leverage, self.treasures_won = np.zeros((3, count), np.int32)
        self.scenes_played, self.scenes_lost = np.zeros((2, count), np.int32)  # lost in the finale

    def play(self) -> None:
        """Play every game to its end."""
        mechanics = self.mechanics
        rooms = Scenes.of(mechanics.rooms)
        holders = [npc.room for npc in mechanics.npcs if npc.leverage]
        for step, at in enumerate(walk_routes(mechanics, self.table.route, self.count)):
            scenes, playing = rooms.at(at), at != DONE
            if step:
                scenes.penalty += self._rest(playing, last_chance=False)
            hostile, helpful = self.npcs.meet(at)
            scenes.penalty += mechanics.numbers.hostile_penalty * hostile
            vital = (scenes.leverage > 0) | np.isin(at, holders)
            passed = self._face(scenes, playing, helpful, vital)
            self.leverage += scenes.leverage * passed
            self.npcs.ask_for_leverage(at, passed)
            self.rivals += playing & ~passed
        if mechanics.finale:
            self._finale()

    def _finale(self) -> None:
        mechanics, numbers = self.mechanics, self.mechanics.numbers
        everyone, last = np.ones(self.count, np.bool_), len(mechanics.rooms) - 1
        self.npcs.go_back_with_gifts()
        flooded = self._rest(everyone, last_chance=True)
        hostile, helpful = self.npcs.meet(np.full(self.count, last))
        self.npcs.ask_for_leverage(np.full(self.count, last), everyone)
        self.leverage += self.npcs.leverage() + mechanics.rooms[last].leverage
        eased = np.maximum(0, mechanics.rooms[last].penalty - self.leverage)
        beaten = (self.rivals >= mechanics.race_length) & (mechanics.job == "race")
        for number, scene in enumerate(mechanics.finale):
            first = number == 0
            scenes = Scenes.of([scene]).at(np.zeros(self.count, np.intp))
            scenes.penalty[:] = eased + numbers.hostile_penalty * hostile + flooded * first
            # Nobody risks their neck once the job is lost.
            playing = ~(beaten & first) & (self.scenes_lost <= self.scenes_to_spare)
            self.scenes_lost += ~self._face(scenes, playing, helpful & first, vital=everyone)
        self.faced[last], self.won[last] = True, self.job_done

    @property
    def scenes_to_spare(self) -> int:
        """How many of the finale's scenes may be lost, and the job still done."""
        return len(self.mechanics.finale) // 2

    @property
    def job_done(self) -> Flags:
        """Won, outright or at a cost."""
        return self.scenes_lost <= self.scenes_to_spare

    def _face(self, scenes: Scenes, playing: Flags, helped: Flags, vital: Flags) -> Flags:
        """Play one scene, and take its treasure or its fall. Says which games pass."""
        party, before = self.party, self.party.deaths.copy()
        party.share_treasure(self.table.piles_treasure)
        passed = self.tries.play(scenes, playing, helped, vital)
        party.treasures += scenes.treasures * passed
        self.treasures_won += scenes.treasures * passed
        failed = playing & ~passed
        party.fall_in(np.flatnonzero(failed & (scenes.drink == 0)))
        party.forfeit(np.flatnonzero(failed))
        games = np.flatnonzero(playing)
        self.faced[scenes.room[games], games] = True
        self.won[scenes.room[games], games] = passed[games]
        self.died += np.bincount(scenes.room, party.deaths - before, len(self.died))
        self.scenes_played += playing
        return passed

    def _rest(self, playing: Flags, last_chance: bool) -> Indices:
        """Let each table rest if it chooses. Gives what that adds to the next scene's penalty."""
        mechanics, dice = self.mechanics, self.party.dice
        games = np.flatnonzero(playing & (self.rests > 0))
        health = self.party.health(games)
        can_spare_one = self.rests[games] > 1  # the last is kept for the finale's door
        sensible = health < 100 if last_chance else (health < TIRED) & can_spare_one
        if mechanics.job == "race":
            sensible &= self.rivals[games] + 1 != mechanics.race_length
        whim = dice.happens(games.size, mechanics.rests / len(mechanics.rooms))
        resting = games[np.where(dice.happens(games.size, self.table.rests), sensible, whim)]
        self.party.rest(resting)
        self.rests[resting] -= 1
        self.rivals[resting] += 1
        added = np.zeros(self.count, np.intp)
        added[resting] = mechanics.numbers.escape_penalty * (mechanics.job == "escape")
        return added
