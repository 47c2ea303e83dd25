"""Three Edges: the house rule that takes this party through that dungeon."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import comb
from typing import Literal

from .cards import RoomHazard

Danger = Literal["standard", "gentle"]

EDGES = 3
EDGE_NUMBERS = (7, 8, 9)
MAIMED_BONUS = 3
DEATH_ROLL = 7


@dataclass(frozen=True)
class Harm:
    """The d6s of damage that a room deals, and when."""

    margin: bool = False  # each miss deals what it missed by
    each_miss: int = 0
    each_success: int = 0
    on_fail: int = 0
    on_pass: int = 0


def harm(danger: Danger, damage_cards: int, alcohol: bool) -> Harm:
    if alcohol:
        return Harm()
    even_so = int(damage_cards >= 2)
    if danger == "gentle":
        return Harm(on_fail=1 + damage_cards, on_pass=even_so)
    return Harm(margin=True, each_miss=damage_cards, each_success=even_so)


def bites_each_miss(danger: Danger) -> bool:
    """Whether a trait card bites for every miss, rather than once for failing the room."""
    return danger == "standard"


def rests_after_failing(danger: Danger) -> bool:
    """Whether those who fail a room regain their HP, as those who pass always do."""
    return danger == "gentle"


def target(penalty: int, number: int = EDGE_NUMBERS[0]) -> int:
    """What 2d6 must meet, on an Edge whose lowest uncrossed number is `number`."""
    return number + penalty


def roll_under(trait: int, penalty: int) -> int:
    """The dungeon game's own test, which rolls low."""
    return trait - penalty


def drunk_need(need: int, hazard: RoomHazard) -> int:
    """Successes needed when drunk. More than three is death; none is a free pass."""
    return need + 1 if hazard == "drowning" else need - 1


@cache
def pass_chance(need: int, penalty: int) -> Fraction:
    """The exact chance that a fresh, sober character without treasure passes."""
    hit = Fraction(sum(a + b >= target(penalty) for a in range(1, 7) for b in range(1, 7)), 36)
    ways = (comb(EDGES, n) * hit**n * (1 - hit) ** (EDGES - n) for n in range(need, EDGES + 1))
    return sum(ways, Fraction(0))
