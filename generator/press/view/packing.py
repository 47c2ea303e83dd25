"""Packs blocks of text into columns of any sizes, which CSS cannot do.

Heights are guessed from a count of letters, so that one layout is usually enough. The press then
measures the result, and takes the next step in columns.css if the guess was too hopeful.
"""

import html
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple

from markupsafe import Markup

from .columns import POINT

Column = Mapping[str, float]  # its `width` and `height` in mm

# Lengths in em, measured at the step called `close`.
LETTER, BOLD_LETTER, LINE, GAP = 0.372, 0.402, 1.09, 0.14
FIXED_HEIGHTS = {"heading": 1.9, "figure": 10.5}
LETTER_SCALES = {"aloud": 0.92, "credits": 0.92}
KEPT_WITH_NEXT = ("heading", "finale")
KEPT_WITH_PREVIOUS = ("play", "npc", "linked", "find", "figure", "credits")
TALLEST_WHOLE = 0.6  # of the tallest column. A taller entry may part between its paragraphs

# The load that each step holds. A load of 1 fills the fullest column at `close`.
LOADS = {"": 0.86, "snug": 0.915, "close": 0.97, "tight": 1.04}
EVENNESS = 12  # the power of its load that a column costs, so that the fullest matters most

_OPENING = re.compile(r'<(?:(?P<heading>h\d)|(?P<figure>figure)|\w+ class="(?P<kind>[^"]*))')
_NEW_PARAGRAPH = re.compile("<span class=(?:paragraph|list-item)>")
_BOLD = re.compile("<b[ >].*?</b>", re.DOTALL)


class Block(NamedTuple):
    """A paragraph, heading or picture. Lengths are in em."""

    html: Markup
    kind: str  # `heading`, `figure`, or a paragraph's class
    length: float  # of its text, on one line
    padding: float

    def height(self, width: float) -> float:
        """Return its height in a column this wide, where a line ends about an em short."""
        lines = self.length // max(width - 1, 2) + 1 if self.length else 0
        return self.padding + lines * LINE


def block_of(element: str) -> Block:
    """Return one element of HTML with its likely size."""
    opening = _OPENING.match(element)
    kind = (opening["kind"] or opening.lastgroup or "") if opening else ""
    if kind in FIXED_HEIGHTS:
        return Block(Markup(element), kind, 0, FIXED_HEIGHTS[kind])
    bold = _letters("".join(_BOLD.findall(element)))
    marks = 2.5 * element.count('class="box"') + 2 * element.count('mark"')
    length = (_letters(element) - bold + marks) * LETTER + bold * BOLD_LETTER
    padding = GAP + LINE * len(_NEW_PARAGRAPH.findall(element))
    return Block(Markup(element), kind, length * LETTER_SCALES.get(kind, 1), padding)


def _letters(element: str) -> int:
    return len(" ".join(html.unescape(re.sub("<[^>]*>", "", element)).split()))


@dataclass
class Packing:
    """Blocks shared between columns, in type of `size` points."""

    size: float
    columns: list[list[Block]]
    load: float

    def spare_height(self, index: int, column: Column, step: str) -> float:
        """Return about how many millimetres are left in a column, at one of the `LOADS`."""
        em = self.size * POINT
        taken = sum(block.height(column["width"] / em) for block in self.columns[index])
        return column["height"] - taken * em * 0.97 / LOADS[step]

    def topic_starts(self, index: int) -> list[bool]:
        """Return, for each block of a column, whether a gap may stand before it."""
        return [block.kind not in (*KEPT_WITH_PREVIOUS, "step") for block in self.columns[index]]


def pack(blocks: Sequence[Block], columns: Sequence[Column], size: float) -> Packing:
    """Return the most even packing that keeps the blocks in order, and each entry whole."""
    em = size * POINT
    breaks = _breaks(blocks, max(columns, key=lambda column: column["height"]), em)
    # For each break, the best way to fill the columns so far up to it: its cost, load and breaks.
    best: dict[int, tuple[float, float, list[int]]] = {0: (0, 0, [0])}
    for column in columns:
        heights = (block.height(column["width"] / em) * em for block in blocks)
        loads = [height / column["height"] for height in accumulate(heights, initial=0)]
        earlier, best = best, {}
        for stop in breaks:
            _, start = min(
                (cost + (loads[stop] - loads[start]) ** EVENNESS, start)
                for start, (cost, _, _) in earlier.items()
                if start <= stop
            )
            (cost, load, cuts), own = earlier[start], loads[stop] - loads[start]
            best[stop] = cost + own**EVENNESS, max(load, own), [*cuts, stop]
    _, load, cuts = best[len(blocks)]
    return Packing(size, [list(blocks[start:stop]) for start, stop in pairwise(cuts)], load)


def _breaks(blocks: Sequence[Block], tallest: Column, em: float) -> list[int]:
    """Return the indexes at which a column may begin or end."""
    allowed = [n for n in range(1, len(blocks)) if blocks[n - 1].kind not in KEPT_WITH_NEXT]
    between_entries = [n for n in allowed if blocks[n].kind not in KEPT_WITH_PREVIOUS]
    breaks = [0, *between_entries, len(blocks)]
    for start, stop in pairwise(list(breaks)):
        height = sum(block.height(tallest["width"] / em) for block in blocks[start:stop]) * em
        if height > tallest["height"] * TALLEST_WHOLE:
            breaks += [n for n in allowed if start < n < stop]
    return sorted(breaks)
