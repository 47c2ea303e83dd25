"""A room's three tries, which the source game and Three Edges share."""

from fractions import Fraction
from functools import cache
from math import comb
from typing import Literal

Danger = Literal["standard", "gentle"]

TRIES = 3
# In these scenes of the finale, that way wins a find, so that the ways end differently there too.
BOLD_WAYS = {"approach": 2, "face": 2}


def hit_chance(target: int) -> Fraction:
    """Return the exact chance that 2d6 meet the target."""
    return Fraction(sum(a + b >= target for a in range(1, 7) for b in range(1, 7)), 36)


@cache
def pass_chance(need: int, target: int) -> Fraction:
    """Return the exact chance that enough of three tries meet the target."""
    hit = hit_chance(target)
    ways = (comb(TRIES, n) * hit**n * (1 - hit) ** (TRIES - n) for n in range(need, TRIES + 1))
    return sum(ways, Fraction(0))
