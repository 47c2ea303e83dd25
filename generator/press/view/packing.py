"""Packs blocks of text into columns of any sizes, which CSS cannot do.

Heights are guessed from a count of letters, so that one layout is usually enough. The press then
measures the result, and takes the next step in columns.css if the guess was too hopeful.
"""

import html
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from markupsafe import Markup

from .columns import POINT

BLOCK_BREAK = "<!--block-->"
Column = Mapping[str, float]  # its `width` and `height` in mm

# Lengths in em, measured at the step called `close`.
LETTER, BOLD_LETTER, LINE, GAP = 0.372, 0.402, 1.09, 0.14
FIXED_HEIGHTS = {"heading": 1.9, "figure": 10.5}
LETTER_SCALES = {"aloud": 0.92, "credits": 0.92}
KEPT_WITH_NEXT = ("heading", "finale")
KEPT_WITH_PREVIOUS = ("play", "npc", "linked", "find", "figure", "credits")
TALLEST_WHOLE = 0.6  # of the tallest column. A taller entry may part between its paragraphs
HOPELESS = 1.2  # a load past which narrower columns are not tried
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

    @property
    def starts_topic(self) -> bool:
        """Return whether a gap may stand before it."""
        return self.kind not in (*KEPT_WITH_PREVIOUS, "step")

    def height(self, width: float) -> float:
        """Return its height in a column this wide, where a line ends about an em short."""
        lines = self.length // max(width - 1, 2) + 1 if self.length else 0
        return self.padding + lines * LINE


@lru_cache(maxsize=2048)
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


class Packing(NamedTuple):
    """Blocks shared between columns, in type of `size` points. A load of 1 fills a column."""

    size: float
    columns: list[list[Block]]
    loads: list[float]
    layout: int = 0

    @property
    def load(self) -> float:
        """Return the load of the fullest column."""
        return max(self.loads)


def packed(html: str, layouts: Sequence[Sequence[Column]], size: float, enough: float) -> Packing:
    """Return the HTML in the first layout that it loads no more than `enough`, or else least.

    Each block follows a `BLOCK_BREAK`, and each of the `layouts` has more room than the last.
    """
    blocks = list(map(block_of, str(html).split(BLOCK_BREAK)[1:]))
    tried: list[Packing] = []
    for index in reversed(range(len(layouts))):
        tried.append(pack(blocks, layouts[index], size)._replace(layout=index))
        if tried[-1].load > HOPELESS:
            break
    return min(tried, key=lambda each: (max(each.load, enough), each.layout))


def pack(blocks: Sequence[Block], columns: Sequence[Column], size: float) -> Packing:
    """Return the most even packing that keeps the blocks in order, and each entry whole."""
    em = size * POINT
    breaks = _breaks(blocks, max(columns, key=lambda column: column["height"]), em)
    # For each break, the best way to fill the columns so far up to it: its cost, loads and breaks.
    best: dict[int, tuple[float, list[float], list[int]]] = {0: (0, [], [0])}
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
            (cost, taken, cuts), own = earlier[start], loads[stop] - loads[start]
            best[stop] = cost + own**EVENNESS, [*taken, own], [*cuts, stop]
    _, loads, cuts = best[len(blocks)]
    return Packing(size, [list(blocks[start:stop]) for start, stop in pairwise(cuts)], loads)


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
