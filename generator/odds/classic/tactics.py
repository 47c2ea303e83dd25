"""The choices that Three Edges leaves to people, as the simulated table makes them."""

from collections.abc import Callable
from itertools import combinations_with_replacement

import numpy as np

from ...rules.edges import EDGE_NUMBERS, EDGES
from ..dice_array import DiceArray, Numbers
from .mechanics import Challenge

# Every state of a character's Edges, fresh first: the lowest uncrossed numbers, best Edge first.
_SHEETS = list(combinations_with_replacement(EDGE_NUMBERS, EDGES))
NUMBERS: Numbers = np.array(_SHEETS, np.int32).T  # by Edge, then by sheet


def _crossing(choose: Callable[[list[int]], int]) -> Numbers:
    """For each sheet, the sheet that it becomes when one number is crossed off."""
    after = []
    for numbers in map(list, _SHEETS):
        if may_go := [number for number in numbers if number < EDGE_NUMBERS[-1]]:
            numbers[numbers.index(choose(may_go))] += 1
        after.append(_SHEETS.index(tuple(sorted(numbers))))
    return np.array(after, np.int32)


# By trait card: the player ruins one Edge before touching the next; the Keeper goes for the best.
CROSSINGS = _crossing(max), _crossing(min)


def wants_to_pass(room: Challenge, following: Challenge | None) -> bool:
    """Nobody spends treasure to be drunk in a drowning."""
    return not (room.alcohol and following and following.hazard == "drowning")


def roll_edge(targets: Numbers, rerolls: Numbers, dice: DiceArray) -> tuple[Numbers, Numbers]:
    """2d6 for each target, and the re-rolls left.

    The lower die of a miss is rolled again for as long as a six would make it a hit.
    """
    first, second = dice.d6(len(targets)), dice.d6(len(targets))
    high, low, left = np.maximum(first, second), np.minimum(first, second), rerolls.copy()
    again = np.flatnonzero((high + low < targets) & (high + 6 >= targets) & (left > 0))
    while again.size:
        die, kept = dice.d6(again.size), high[again]
        high[again], low[again] = np.maximum(kept, die), np.minimum(kept, die)
        left[again] -= 1
        again = again[(kept + die < targets[again]) & (left[again] > 0)]
    return high + low, left
