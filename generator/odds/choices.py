"""The kinds of table. They play by the same rules, and differ only in how they choose."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..rules.tries import TRIES
from .dice_array import Flags, Indices, Numbers
from .mechanics import EVERY_KNACK, JUDGED, Lever
from .party import Party

BACKGROUND, GEAR, PLAN = range(TRIES)

# What a thoughtful player weighs, against 100 for certain advantage.
HP_WORTH = 3
ARMOUR_WORTH = 6
DEATHS_DOOR_COST = 70
GREED_COST = 200  # of a Plan, which wins nothing that hangs on a way
EDGE_COST = np.array([0, 5, 10])[:, None, None]  # Background is free; anyone can use Plan later
WHIM_TO_OVERDO = 1 / 3
DEATHS_DOOR_HP = 1  # a Maimed character with no more than this is at death's door


@dataclass(frozen=True)
class Turn:
    """What the player can see, in each game where there is a try to take."""

    places: Indices  # their characters, by chair
    thought: Flags
    open_edges: Flags  # by Edge
    ways: Numbers  # only the paying one, if the party is greedy
    greedy: Flags
    spare: Numbers  # how many more tries may miss, and the room still be passed
    plan: Numbers  # its chance in a hundred of advantage
    falling: Flags
    loaded: Flags  # with a delivery
    vital: Flags  # the job needs this scene
    in_finale: Flags


@dataclass(frozen=True)
class Table:
    """Each choice is either thought about or made at random. These are the shares thought about."""

    good_plans: float  # the share of Plans for which a find, or the applause, is well used
    tries: float  # which character, Edge and gear, and whether to decline
    route: float
    rests: float
    npcs: float  # whether to give a wanted thing, or pay
    links: float

    def choose(self, party: Party, turn: Turn) -> tuple[Indices, Indices]:
        """Return the character's place and the Edge that look best, or else any."""
        places, games = turn.places, turn.places.shape[1]
        scores = party.dice.noise(TRIES * places.size).reshape(TRIES, *places.shape)
        if self.tries:
            weighed = _scores(party, turn, round(100 * self.good_plans))
            scores = np.where(turn.thought, weighed, scores)
        allowed = turn.open_edges[:, None] & party.alive[places]
        best = np.where(allowed, scores, np.iinfo(np.int32).min).reshape(-1, games).argmax(axis=0)
        edge, chair = np.divmod(best, party.chairs)
        return places[chair, np.arange(games)], edge

    def declines(self, party: Party, turn: Turn, places: Indices, drink: Flags) -> Flags:
        """Return who would rather not try: at death's door, when the job does not need it."""
        return turn.thought & _at_deaths_door(party, places) & ~drink & ~turn.vital

    def overdoes(self, party: Party, turn: Turn) -> Flags:
        """Return who would be Maimed for a third die: when the job needs this try."""
        sensible = turn.vital & (turn.spare <= turn.in_finale)
        return np.where(turn.thought, sensible, party.dice.happens(sensible.size, WHIM_TO_OVERDO))

    def spends_treasure(self, party: Party, turn: Turn) -> Flags:
        """Return who would use up a treasure on a miss: when it would lose what the job needs."""
        sensible = turn.vital & (turn.spare == 0)
        return np.where(turn.thought, sensible, party.dice.happens(sensible.size, 0.5))

    def uses(self, party: Party, lever: Lever, helps: Flags) -> Flags:
        """Return who would use a link: when it helps the job."""
        return decide(party, helps, self.links)


TABLES = {
    "careless": Table(good_plans=0.3, tries=0, route=0, rests=0, npcs=0, links=0),
    "ordinary": Table(good_plans=0.6, tries=0.75, route=0.75, rests=0.75, npcs=0.75, links=0.75),
    "careful": Table(good_plans=0.8, tries=1, route=1, rests=1, npcs=1, links=1),
}


def decide(party: Party, sensible: Flags, thought: float) -> Flags:
    """Return the sensible answer, or else the toss of a coin."""
    happens, count = party.dice.happens, sensible.size
    return np.where(happens(count, thought), sensible, happens(count, 0.5))


def _at_deaths_door(party: Party, places: Indices) -> Flags:
    """Whether almost any miss could kill."""
    return party.maimed[places] & (party.hp[places] <= DEATHS_DOOR_HP)


def forced_advantage(party: Party, places: Indices, turn: Turn) -> tuple[Flags, Flags]:
    """Who has advantage whatever they do, and who cannot have it. The second wins."""
    drunk = party.drunk[places]
    unfit = (party.insults[places] > 0) | (party.hp[places] == 0)
    never = (drunk & ~turn.falling) | unfit | turn.loaded
    return drunk & turn.falling, never


def _scores(party: Party, turn: Turn, good_plans: int) -> Numbers:
    """By Edge, chair and game."""
    places = turn.places
    gear = np.bitwise_or.reduce(party.gear.take(places, axis=1), axis=0)
    hopes = np.zeros((TRIES, *places.shape), np.int32) + turn.plan
    hopes[BACKGROUND] = _hope(party.knacks[places], turn.ways, good_plans)
    hopes[GEAR] = _hope(gear, turn.ways, good_plans)
    always, never = forced_advantage(party, places, turn)
    fitness = (
        HP_WORTH * party.hp[places]
        + ARMOUR_WORTH * party.armour[places]
        - DEATHS_DOOR_COST * _at_deaths_door(party, places)
    )
    scores: Numbers = np.maximum(hopes, 100 * always) * ~never + fitness - EDGE_COST
    scores[PLAN] -= GREED_COST * turn.greedy
    return scores


def _hope(knacks: Numbers, ways: Numbers, good_plans: int) -> NDArray[np.int_]:
    """The chance in a hundred that these knacks earn advantage."""
    return np.where((knacks | ways) & JUDGED, good_plans, 100) * (knacks & ways & EVERY_KNACK > 0)
