"""Shares measured blocks between two columns."""

import math
import re
from collections.abc import Sequence
from typing import Any

GROWTH = 1.7  # text's height goes up by about this power of its type size
CAUTION = 1.035  # a guess that is too hopeful costs a second layout
POINT = 0.3528  # mm
# Typical lengths in em, good enough for a first guess.
LETTER, LINE, GAP = 0.4, 1.2, 0.33
HEIGHTS = {"h2": 3.9, "h3": 1.9, "tr": 1.5, "img": 6}
_BLOCK = re.compile(r"<(h2|h3|tr|img)\b|<(?:p|li)\b[^>]*>(.*?)</(?:p|li)>", re.DOTALL)


def likely_height(html: str, size: float, width: float) -> float:
    """About how many millimetres tall a column `width` mm wide is, in type of `size` points."""
    em, height = size * POINT, 0.0
    for tag, paragraph in _BLOCK.findall(html):
        letters = len(re.sub("<[^>]*>", "", paragraph))
        height += HEIGHTS.get(tag) or GAP + LINE * math.ceil(letters * LETTER * em / width)
    return height * em


def first_size(html: str, sizes: Sequence[float], width: float, room: float) -> float:
    """The largest of `sizes` at which two columns, `width` by `room` mm, should hold the HTML."""
    fitting = (each for each in sizes if likely_height(html, each, width) * CAUTION <= 2 * room)
    return next(fitting, min(sizes))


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
