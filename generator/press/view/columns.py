"""Shares measured blocks between two columns."""

from collections.abc import Sequence
from typing import Any

GROWTH = 1.6  # text's height goes up by about this power of its type size


def best_split(tops: Sequence[float]) -> dict[str, Any]:
    """How many blocks go in the `first` column, and the taller column's `height`.

    `tops` has the top of each block, and then the foot of the last.
    """
    heights = [max(top - tops[0], tops[-1] - top) for top in tops]
    first = min(range(len(tops)), key=lambda index: (heights[index], -index))
    return {"first": first, "height": heights[first]}


def likely_size(sizes: Sequence[float], size: float, height: float, room: float) -> float:
    """The largest of `sizes` at which text that is `height` tall at `size` should fit in `room`."""
    fitting = (each for each in sizes if height * (each / size) ** GROWTH <= room)
    return max(fitting, default=min(sizes))
