"""Packs blocks of text into columns of any sizes, which CSS cannot do.

Heights are guessed from a count of letters, so that one layout is usually enough. The press then
measures the result, and takes the next step in columns.css if the guess was too hopeful.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from .columns import POINT

Column = Mapping[str, float]  # its `width` and `height` in mm

# Lengths in em, measured at the step called `close`.
LETTER, LINE, GAP, PARAGRAPH_GAP = 0.379, 1.09, 0.14, 0.8
FIXED_HEIGHTS = {"heading": 1.9, "figure": 10.5}
LETTER_SCALES = {"aloud": 0.92, "credits": 0.91, "npc": 1.03}
KEPT_WITH_NEXT = ("heading", "finale")
KEPT_WITH_PREVIOUS = ("npc", "find", "step", "figure", "credits")

# The load that each step holds. A load of 1 fills the fullest column at `close`.
LOADS = {"": 0.86, "snug": 0.915, "close": 0.97, "tight": 1.04}
UNPACKABLE = 99.0
# How far above an even share a column may be filled. Each is tried in turn.
ALLOWANCES = (1.01, 1.025, 1.04, 1.06, 1.08, 1.11, 1.15, 1.2, 1.3, 1.5, 2, 3)

_OPENING = re.compile(r'<(?:(?P<heading>h\d)|(?P<figure>figure)|\w+ class="(?P<kind>[^"]*))')
_NEW_PARAGRAPH = re.compile("</p><p|<span class=(?:paragraph|list-item)>")


class Block(NamedTuple):
    """What a column may begin with. Lengths are in em."""

    html: Markup
    kind: str  # `heading`, `figure`, or a paragraph's class
    length: float  # of its text, on one line
    padding: float

    def lines(self, width: float) -> float:
        """Return how many lines its text takes in a column this wide."""
        return self.length // width + 1 if self.length else 0

    def height(self, width: float) -> float:
        """Return its height in a column this wide."""
        return self.padding + self.lines(width) * LINE


def block_of(html: str) -> Block:
    """Return one element of HTML with its likely size."""
    opening = _OPENING.match(html)
    kind = (opening["kind"] or opening.lastgroup or "") if opening else ""
    if kind in FIXED_HEIGHTS:
        return Block(Markup(html), kind, 0, FIXED_HEIGHTS[kind])
    tick_boxes, has_mark = html.count('class="box"'), "mark" in html[:70]
    letters = len(Markup(html).striptags()) + 2.5 * tick_boxes + 2 * has_mark
    padding = GAP + PARAGRAPH_GAP * len(_NEW_PARAGRAPH.findall(html))
    return Block(Markup(html), kind, letters * LETTER * LETTER_SCALES.get(kind, 1), padding)


@dataclass
class Packing:
    """Blocks shared between columns, in type of `size` points."""

    size: float
    columns: list[list[Block]]
    load: float

    def spare_height(self, index: int, column: Column, step: str) -> float:
        """Return about how many millimetres are left in a column, at one of the `LOADS`."""
        em, blocks = self.size * POINT, self.columns[index]
        lines = sum(block.length for block in blocks) / (column["width"] / em - 1) + len(blocks) / 2
        taken = lines * LINE + sum(block.padding for block in blocks)
        return column["height"] - taken * em * 0.95 / LOADS[step]

    def topic_starts(self, index: int) -> list[bool]:
        """Return, for each block of a column, whether it begins a topic."""
        return [block.kind not in KEPT_WITH_PREVIOUS for block in self.columns[index]]


def pack(blocks: Sequence[Block], columns: Sequence[Column], size: float) -> Packing:
    """Return the most even packing that keeps the blocks in order."""
    em = size * POINT
    area = sum((each["width"] / em - 1) * each["height"] / em for each in columns)
    height = sum(each["height"] / em for each in columns)
    # A paragraph leaves nearly half of its last line empty.
    waste = sum(block.padding for block in blocks) + len(blocks) * LINE * 0.45
    even = sum(block.length for block in blocks) * LINE / area + waste / height
    for allowance in (*ALLOWANCES, len(columns) + 3):
        if packing := _fill_in_turn(blocks, columns, size, even, allowance):
            return packing
    return Packing(size, [list(blocks), *([] for _ in columns[1:])], UNPACKABLE)


def _fill_in_turn(
    blocks: Sequence[Block], columns: Sequence[Column], size: float, even: float, allowance: float
) -> Packing | None:
    """Fill each column to a load of `even * allowance`. Return None if blocks are left over."""
    em, limit = size * POINT, even * allowance
    filled: list[list[Block]] = []
    room, width, slack, least_left = 0.0, 1.0, 0.0, UNPACKABLE
    for index, block in enumerate(blocks):
        needed = block.height(width)
        if block.kind in KEPT_WITH_NEXT and index + 1 < len(blocks):
            needed += max(blocks[index + 1].lines(width), 1) * LINE + blocks[index + 1].padding
        is_tied = block.kind == "figure" or (index and blocks[index - 1].kind in KEPT_WITH_NEXT)
        is_last_column = len(filled) == len(columns)
        if needed > room or (not is_last_column and not is_tied and needed / 2 > room - slack):
            if is_last_column:
                return None
            column = columns[len(filled)]
            room, width = column["height"] / em * limit, max(column["width"] / em - 1, 2)
            # Where there is room, columns end early, so that the last is not left short.
            slack = room * (1 - 1 / allowance) * 0.8 if even < LOADS["close"] else 0
            filled.append([])
        filled[-1].append(block)
        room -= block.height(width)
        if room < 0:
            return None
        least_left = min(least_left, room * em / columns[len(filled) - 1]["height"])
    return Packing(size, filled + [[] for _ in columns[len(filled) :]], limit - least_left)
