"""A rough reckoning of a job's chance, such as players make. It takes numbers, or arrays of them."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

from .tries import hit_chance, pass_chance

TRIES_BY_A_WAY = 2  # Background and Gear
AFTER_A_FALL = 0.8  # the third scene matters only when the party has just failed another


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
