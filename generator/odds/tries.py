"""Plays one scene's tries, in every game at once."""

import numpy as np

from ..rules.tries import TRIES
from .choices import BACKGROUND, GEAR, PLAN, Table, Turn, forced_advantage
from .dice_array import Flags, Indices, Numbers
from .mechanics import BY_THE_WAY, EVERY_KNACK, JUDGED, Mechanics, Scenes
from .party import Party

LOADED_TRY = 1  # counting from 0: who holds a delivery
WORTH_A_REROLL = 5  # nobody uses up a treasure if only a six would do
APPLAUSE_NEED = 2  # nobody wastes the applause on an easy room


class Tries:
    """Keeps what carries from room to room: whose turn it is, and the applause."""

    def __init__(self, mechanics: Mechanics, table: Table, party: Party) -> None:
        self.mechanics, self.numbers, self.table = mechanics, mechanics.numbers, table
        self.party, self.dice = party, party.dice
        self.seat = np.arange(party.count) % len(party.players)  # anyone may start
        self.applause = np.ones(party.count, np.bool_)
        self.earned = np.zeros(party.count, np.bool_)  # in the scene at hand
        self.open_edges = np.ones((TRIES, party.count), np.bool_)  # likewise
        self.taken = np.zeros((len(party.players), party.count), np.int32)

    def play(
        self, scenes: Scenes, playing: Flags, helped: Flags, vital: Flags
    ) -> tuple[Flags, Flags]:
        """Return the games that pass, and those that win what hangs on a way.

        Nobody declines in a `vital` scene, or saves a find for later.
        """
        self.earned = scenes.need == 0
        hits = np.zeros(self.party.count, np.int32)
        self.open_edges[:] = True
        for number in range(TRIES):
            can_pass = hits + TRIES - number + helped >= scenes.need
            games = np.flatnonzero(playing & (hits < scenes.need) & can_pass)
            if games.size:
                spare = (hits + TRIES - number + helped - scenes.need)[games]
                hits[games] += self._take(number, games, scenes, vital[games], spare)
        games = np.flatnonzero(playing & helped & (hits + 1 == scenes.need))
        target = self.numbers["advantage_target"] + scenes.penalty[games]
        hits[games] += self.party.throw(games, 2) >= target
        return playing & (hits >= scenes.need), playing & self.earned

    def _take(
        self, number: int, games: Indices, scenes: Scenes, vital: Flags, spare: Numbers
    ) -> Flags:
        """Take one try in each of these games, which has `spare` misses left. Return which succeed."""
        party, job, here = self.party, self.mechanics.job, scenes.at(games)
        in_finale = here.room == len(self.mechanics.rooms) - 1
        thought = self.dice.happens(games.size, self.table.tries)
        greedy = thought & vital & (here.stakes == BY_THE_WAY) & ~self.earned[games]
        may_spend = (party.finds[games] > 0) & (vital | (here.need > 1) | ~thought)
        turn = Turn(
            thought=thought,
            greedy=greedy,
            spare=spare,
            plan=np.where(here.rumours, 100, round(100 * self.table.good_plans) * may_spend),
            places=party.places(games, self._next_seats(games)),
            open_edges=self.open_edges[:, games],
            ways=np.where(greedy, here.ways & here.paying_way, here.ways),
            falling=here.falling > 0,
            loaded=~in_finale & (job == "deliver" and number == LOADED_TRY),
            vital=vital,
            in_finale=in_finale,
        )
        place, edge = self.table.choose(party, turn)
        self.open_edges[edge, games] = False
        declines = self.table.declines(party, turn, place, here.drink > 0)
        trying = ~declines | (number == 0)  # somebody must go first

        planned = edge == PLAN
        good_plan = self.dice.happens(games.size, self.table.good_plans)
        applauded = trying & good_plan & planned & self.applause[games]
        applauded &= (here.need >= APPLAUSE_NEED) & ~in_finale
        self.applause[games] &= ~applauded
        always, never = forced_advantage(party, place, turn)
        matters = trying & ~always & ~never & ~applauded
        by_way, served = self._by_way(place, edge, turn, here, good_plan, matters)
        scenes.ways[games] ^= served
        planning = matters & planned
        by_rumour = planning & (here.rumours > 0) & (thought | good_plan)
        by_find = planning & ~by_rumour & may_spend & good_plan
        party.finds[games] -= by_find
        advantage = (always | by_way | by_rumour | by_find) & ~never

        target = np.where(advantage, self.numbers["advantage_target"], self.numbers["target"])
        passenger = planned & (here.need >= self.numbers["escort_need"]) & (job == "escort")
        rolling, is_own = trying & ~applauded, ~passenger
        overdoes = self.table.overdoes(party, turn) & rolling & is_own & ~party.maimed[place]
        may_reroll = self.table.spends_treasure(party, turn) & rolling & is_own
        margin = self._roll(games, target + here.penalty, rolling, overdoes, may_reroll)
        # With nothing to gain by the other way, the thoughtful take the one that pays, if fit.
        is_fit = greedy | ~party.maimed[place]
        dares = np.where(thought, is_fit, self.dice.happens(games.size, 0.5)) & ~self.earned[games]
        pays = np.where(served, served == here.paying_way, dares) & ~planned & (here.paying_way > 0)
        here.damage_dice[:] += pays & (margin > 0)
        tried = np.flatnonzero(trying)
        self._suffer(place[tried], games[tried], margin[tried], here.at(tried))
        party.maimed[place[overdoes]] = True
        succeeded: Flags = trying & (margin == 0)
        self.earned[games] |= succeeded & pays
        return succeeded

    def _next_seats(self, games: Indices) -> Indices:
        seats = self.seat[games]
        self.taken[seats, games] += 1
        self.seat[games] = (seats + 1) % len(self.party.players)
        return seats

    def _by_way(
        self,
        place: Indices,
        edge: Indices,
        turn: Turn,
        here: Scenes,
        good_plan: Flags,
        matters: Flags,
    ) -> tuple[Flags, Numbers]:
        """Return who has advantage by a way, and the way that has given it."""
        knacks = self.party.knacks[place] * (matters & (edge == BACKGROUND))
        with_gear = np.flatnonzero((edge == GEAR) & matters)
        knacks[with_gear] = self._use_gear(
            place[with_gear], turn.thought[with_gear], turn.ways[with_gear]
        )
        fitting = knacks & turn.ways & EVERY_KNACK
        judged = (knacks | turn.ways) & JUDGED > 0
        fitting = np.where(fitting & here.paying_way, fitting & here.paying_way, fitting)
        first_fitting = fitting & -fitting
        return (fitting > 0) & (good_plan | ~judged), first_fitting * ~judged

    def _use_gear(self, places: Indices, thought: Flags, ways: Numbers) -> Numbers:
        """Cross off a piece that fits a way or, without thought, any piece. Gives its knack."""
        gear = self.party.gear[:, places]
        usable = np.where(thought, gear & ways & EVERY_KNACK, gear) > 0
        slots = (usable * (1 + self.dice.noise(gear.size).reshape(gear.shape))).argmax(axis=0)
        used: Numbers = self.party.gear[slots, places] * usable.any(axis=0)
        self.party.gear[slots, places] -= used
        return used

    def _roll(
        self, games: Indices, target: Numbers, rolling: Flags, overdoes: Flags, may_reroll: Flags
    ) -> Numbers:
        """Return what each try misses by.

        A treasure may be used up to re-roll the lower die of a miss.
        """
        dice = self.dice.d6(3 * games.size).reshape(3, -1)
        dice[0] *= overdoes
        _, low, high = np.sort(dice, axis=0)
        self.party.throws[games] += rolling
        again = may_reroll & (self.party.treasures[games] > 0)
        again &= (high + low < target) & (high + WORTH_A_REROLL >= target)
        self.party.treasures[games] -= again
        low[again] = self.party.throw(games[again])
        margin: Numbers = np.maximum(0, target - high - low) * rolling
        return margin

    def _suffer(self, places: Indices, games: Indices, margin: Numbers, here: Scenes) -> None:
        """Deal out insults, drink and harm to those who tried."""
        party, missed, drink = self.party, margin > 0, here.drink > 0
        party.insults[places] = np.maximum(0, party.insults[places] - 1) + here.insults * missed
        party.drunk[places] = drink & ~missed
        # A success is spared one of the damage dice.
        dice = np.maximum(0, here.damage_dice - ~missed) * ~drink
        damage = margin * ~drink
        for count in range(1, dice.max(initial=0) + 1):
            damage[dice == count] += party.throw(games[dice == count], count)
        party.hurt(places, damage)
