"""Plays Three Edges from the entrance to the end: every game at once, a room at a time."""

import numpy as np

from ..rules.people import REACTIONS
from .choices import Table, decide
from .dice_array import Flags, Indices, Numbers
from .dungeons import Dungeons
from .mechanics import Mechanics, Scenes
from .party import Party
from .routes import Routes
from .tries import Tries

TIRED = 60  # a thoughtful table rests with less than this much of its HP, in hundredths
WARY, FRIENDLY, HELPFUL = (REACTIONS[mood].start for mood in ("wary", "friendly", "helpful"))


class Games:
    """After `play`, its arrays say how each game went."""

    def __init__(self, mechanics: Mechanics, table: Table, count: int) -> None:
        self.mechanics, self.table, self.count = mechanics, table, count
        self.party = Party(mechanics, count)
        self.tries = Tries(mechanics, table, self.party)
        self.dungeons = Dungeons(mechanics, count)
        self.reactions = np.zeros((len(mechanics.npcs), count), np.int32)  # 0 until they are met
        self.died = np.zeros(len(mechanics.rooms))  # by room, in all the games together
        self.rests = np.full(count, mechanics.numbers["rests"], np.int32)  # left
        self.rivals, self.leverage, self.treasures_won = np.zeros((3, count), np.int32)
        self.scenes_played, self.scenes_lost = np.zeros((2, count), np.int32)  # lost in the finale
        self.scenes_to_spare = len(mechanics.finale) // 2  # with the job still done

    @property
    def job_done(self) -> Flags:
        """Won, outright or at a cost."""
        return self.scenes_lost <= self.scenes_to_spare

    def play(self) -> None:
        """Play every game to its end."""
        if not self.mechanics.rooms:
            return
        routes = Routes(self.mechanics, self.table.route, self.party.dice, self.count)
        at, last = np.zeros(self.count, np.intp), len(self.mechanics.rooms) - 1
        tempting = routes.tempting(self.dungeons)
        while (playing := at != last).any():
            self._room(at, playing, tempting[at, np.arange(self.count)])
            tempting = routes.tempting(self.dungeons)
            at = np.where(playing, routes.onward(at, self.dungeons, tempting), at)
        self._finale()

    def _room(self, at: Indices, playing: Flags, needed: Flags) -> None:
        """Play one room in each game. `needed` says where it has to do with leverage."""
        dungeons, games = self.dungeons, np.flatnonzero(playing)
        rising = self._rest(playing & (at > 0), last_chance=False)
        hostile, helpful = self._meet(np.where(playing, at, -1))
        scenes = dungeons.scenes(at, -rising - self.mechanics.numbers["hostile_penalty"] * hostile)
        passed, earned = self._face(scenes, playing, helpful, needed & (scenes.stakes > 0))
        dungeons.faced[at[games], games] = True
        dungeons.passed[at[games], games] = passed[games]
        dungeons.earned[at[games], games] = earned[games]
        self.rivals += playing & ~passed
        for number, lever in enumerate(self.mechanics.levers):
            deciding = playing & (at == lever.spot.room) & (earned | (not lever.spot.hangs))
            if deciding.any():
                self._weigh_link(number, deciding)

    def _meet(self, rooms: Indices) -> tuple[Flags, Flags]:
        """Return the games in which this room has someone hostile, and someone helpful."""
        hostile, helpful = np.zeros((2, self.count), np.bool_)
        for number, npc in enumerate(self.mechanics.npcs):
            games = np.flatnonzero(rooms == npc.room)
            if games.size:
                reaction = self.reactions[number, games] = self._reaction(number, games)
                hostile[games] |= reaction < WARY
                helpful[games] |= reaction >= HELPFUL
        return hostile, helpful

    def _reaction(self, number: int, games: Indices) -> Numbers:
        party, dungeons, npc = self.party, self.dungeons, self.mechanics.npcs[number]
        reaction = party.throw(games)
        in_hand = (dungeons.holds(npc) & dungeons.has_leverage[npc.room])[games]
        gift = dungeons.dealt[number, games] = in_hand & decide(party, in_hand, self.table.npcs)
        places = party.everyone(games)
        known = (party.contacts[number, places] & party.alive[places]).any(axis=0)
        reaction = np.maximum(reaction, known * party.dice.d6(games.size))
        return np.where(gift, HELPFUL, reaction)

    def _make_deals(self) -> Numbers:
        """Settle with all whose room was passed and whose want is met. Return the leverage given."""
        party, dungeons, npcs = self.party, self.dungeons, self.mechanics.npcs
        for number, npc in enumerate(npcs):
            if npc.leverage:
                is_open = dungeons.passed[npc.room] & dungeons.has_leverage[npc.room]
                games = np.flatnonzero(dungeons.pleases(npc) & is_open & ~dungeons.dealt[number])
                games = games[decide(party, np.ones(games.size, np.bool_), self.table.npcs)]
                paying = games[self.reactions[number, games] < FRIENDLY]
                dungeons.dealt[number, games] = True
                dungeons.dealt[number, paying] = party.forfeit(paying)
            party.finds += dungeons.holds(npc) & ~dungeons.dealt[number]  # a thing not given
        given: Numbers = np.array([npc.leverage for npc in npcs], np.int32) @ dungeons.dealt
        return given

    def _weigh_link(self, number: int, deciding: Flags) -> None:
        """Let each table use the link if the job then looks likelier."""
        used = self.dungeons.after(number, deciding, deciding)
        left = self.dungeons.after(number, deciding & False, deciding)
        using = self.table.uses(self.party, self.mechanics.levers[number], used.job() > left.job())
        self.dungeons = self.dungeons.after(number, deciding & using, deciding)

    def _finale(self) -> None:
        mechanics, dungeons, last = self.mechanics, self.dungeons, len(self.mechanics.rooms) - 1
        everyone, sent = np.ones(self.count, np.bool_), dungeons.sent_to >= 0
        rising = self._rest(~sent, last_chance=True)
        hostile, helpful = self._meet(np.full(self.count, last))
        dungeons.passed[last] = dungeons.earned[last] = True  # what is here is had at the door
        lying = (dungeons.won(spot) & dungeons.has_leverage[spot.room] for spot in mechanics.lying)
        pieces = sum(lying, self._make_deals())
        self.leverage = np.minimum(pieces, mechanics.numbers["finale_penalty"])
        self.party.finds += pieces - self.leverage
        beaten = (self.rivals >= mechanics.numbers["race_length"]) & (mechanics.job == "race")
        for number, index in enumerate(mechanics.finale):
            first = number == 0
            harder = mechanics.numbers["hostile_penalty"] * hostile + rising * first
            scenes = dungeons.scenes(np.full(self.count, index), self.leverage - harder)
            skipped = np.isin(dungeons.sent_to, mechanics.finale[number + 1 :])
            # Nobody risks their neck once the job is lost.
            playing = ~skipped & ~(beaten & first) & (self.scenes_lost <= self.scenes_to_spare)
            passed, _ = self._face(scenes, playing, helpful & first, everyone)
            self.scenes_lost += ~skipped & ~passed
        dungeons.faced[last], dungeons.passed[last] = True, self.job_done

    def _face(
        self, scenes: Scenes, playing: Flags, helped: Flags, vital: Flags
    ) -> tuple[Flags, Flags]:
        """Play one scene. Return the games that pass, and those that win what hangs on a way."""
        party, before = self.party, self.party.deaths.copy()
        passed, earned = self.tries.play(scenes, playing, helped, vital)
        party.finds += scenes.finds * earned
        party.treasures += scenes.treasures * passed
        self.treasures_won += scenes.treasures * passed
        failed = playing & ~passed
        party.fall_in(np.flatnonzero(failed & (scenes.drink == 0)))
        party.forfeit(np.flatnonzero(failed))
        self.died += np.bincount(scenes.room, party.deaths - before, len(self.died))
        self.scenes_played += playing
        return passed, earned

    def _rest(self, playing: Flags, last_chance: bool) -> Numbers:
        """Let each table rest if it chooses. Return what that adds to the next scene's penalty."""
        mechanics, dice = self.mechanics, self.party.dice
        games = np.flatnonzero(playing & (self.rests > 0))
        health = self.party.health(games)
        can_spare_one = self.rests[games] > 1  # the last is kept for the finale's door
        sensible = health < 100 if last_chance else (health < TIRED) & can_spare_one
        if mechanics.job == "race":
            sensible &= self.rivals[games] + 1 != mechanics.numbers["race_length"]
        whim = dice.happens(games.size, mechanics.numbers["rests"] / len(mechanics.rooms))
        resting = games[np.where(dice.happens(games.size, self.table.rests), sensible, whim)]
        self.party.rest(resting)
        self.rests[resting] -= 1
        self.rivals[resting] += 1
        added = np.zeros(self.count, np.int32)
        added[resting] = mechanics.numbers["escape_penalty"] * (mechanics.job == "escape")
        return added
