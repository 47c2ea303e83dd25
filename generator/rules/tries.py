"""A room's three tries, which the source game and Three Edges share, and the chances that they give."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cache
from math import comb
from typing import Any, Literal

Danger = Literal["standard", "gentle"]

TRIES = 3
# In these scenes of the finale, that way wins a find, so that the ways end differently there too.
BOLD_WAYS = {"approach": 2, "face": 2}
TRIES_BY_A_WAY = 2  # Background and Gear
AFTER_A_FALL = 0.8  # the third scene matters only when the party has just failed another


def hit_chance(target: int) -> Fraction:
    """Return the exact chance that 2d6 meet the target."""
    return Fraction(sum(a + b >= target for a in range(1, 7) for b in range(1, 7)), 36)


@cache
def pass_chance(need: int, target: int) -> Fraction:
    """Return the exact chance that enough of three tries meet the target."""
    hit = hit_chance(target)
    ways = (comb(TRIES, n) * hit**n * (1 - hit) ** (TRIES - n) for n in range(need, TRIES + 1))
    return sum(ways, Fraction(0))


@cache
def winning_chance(need: int, target: int, hangs: bool = False) -> float:
    """Return the chance of passing a room, or else of winning what hangs on one of its ways.

    `target` is the one with advantage. The simulation shows that an ordinary table, with its mix of
    advantage and re-rolls, does about half a point worse, or a whole point when it needs one way.
    """
    if hangs:
        return float(1 - (1 - hit_chance(target + 1)) ** TRIES_BY_A_WAY)
    return float(pass_chance(need, target) + pass_chance(need, target + 1)) / 2


def job_chance(pieces: Iterable[Any], most: int, scenes: Callable[[int], Sequence[Any]]) -> Any:
    """Return the chance of passing the finale's only scene, or two of its three.

    It is a rough reckoning, such as players make, and takes numbers or arrays of them.
    `pieces` has the chance of getting each piece of leverage, of which `most` count.
    `scenes` gives the chance of passing each scene with so many pieces.
    """
    shares: list[Any] = [1.0] + [0.0] * most
    for chance in pieces:
        gained = [share * chance for share in shares[:-1]]
        moves = zip(shares, [*gained, 0], [0, *gained], strict=True)
        shares = [share - up + arrived for share, up, arrived in moves]
    return sum(share * _winning(*scenes(count)) for count, share in enumerate(shares))


def _winning(first: Any, *others: Any) -> Any:
    if not others:
        return first
    second, third = others
    return first * second + (first + second - 2 * first * second) * third * AFTER_A_FALL
