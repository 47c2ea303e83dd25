"""Fits text to frames by the fonts' own widths, so that most pages are laid out only once.

The renderer then measures each frame. One that overflowed is `doubted`, and fitted again.
"""

import math
import re
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from ..base.errors import Problem
from . import fonts
from .layout import Block, Frame
from .lines import Line
from .paper import POINT, Box

STEP = 0.25  # pt
_WORD = re.compile(r"[^ \t]+")
LONGEST = 1200  # letters; longer paragraphs are broken up, to keep the work linear


@dataclass(frozen=True)
class Style:
    """One entry of templates/shared/type.yaml."""

    tag: str = "p"
    face: str = "regular"
    label: str = "bold"
    caps: bool = False
    stop: str = ""
    scale: float = 1
    leading: float = 1.16
    gap: float = 0
    left: float = 0
    right: float = 0


def face_for(face: str, text: str, large: bool) -> str:
    if large:
        return "large-bold" if face in ("black", "marker") else f"large-{face}"
    # The marker has only Latin, and a heading should be in one face throughout.
    return "black" if face == "marker" and not fonts.has(face, text) else face


@lru_cache(maxsize=4000)
def _widths(line: Line, style: Style, large: bool) -> tuple[float, tuple[float, ...]]:
    """The width of a space, and of each word, in em. A forced break is infinitely wide."""
    caps = style.caps and not large
    runs = (
        (line.label.upper() if caps else line.label, style.label, 0.86 if caps else 1),
        (line.text, style.face, 1),
        (line.after, "bold", 1),
        ("" if style.right else line.tail, style.face, 1),
    )
    widths = (
        [2.5] * len(line.cards)
        + [3.2] * bool(line.pips)
        + [0.1 + 0.2 * len(style.stop)] * bool(line.label)
    )
    for text, face, scale in runs:
        face = face_for(face, text, large)
        for index, paragraph in enumerate(text.split("\n")):
            widths += [math.inf] * bool(index)
            widths += [scale * fonts.width(face, word) for word in _WORD.findall(paragraph)]
    for run in line.runs:
        widths += _widths(run, style, large)[1]
    space = fonts.width(face_for(style.face, line.text, large), " ") + fonts.WORD_SPACING
    return space, tuple(widths)


def _rows(space: float, widths: Sequence[float], measure: float) -> int:
    rows, x = 1, -space
    for word in widths:
        if word == math.inf:
            rows, x = rows + 1, -space
        elif x + space + word <= measure:
            x += space + word
        else:
            rows += (x > 0) + int(word / measure * 1.02 if word > measure else 0)
            x = word % measure
    return rows


class Fitter:
    """Fits one product. `trust` is the share of each frame that estimates may fill."""

    def __init__(self, styles: Mapping[str, Style], large: bool = False) -> None:
        self.styles, self.large = styles, large
        self.trust: dict[str, float] = {}
        self.problems: list[Problem] = []

    def doubt(self, frame: Frame, measured: float) -> None:
        expected = frame.used + frame.spread * sum(not block.keep for block in frame.blocks[:-1])
        before = self.trust.get(frame.key, 1)
        self.trust[frame.key] = min(before, max(expected / measured, before * 0.4)) * 0.99

    def line_height(self, line: Line, width: float, size: float) -> tuple[float, float]:
        """Its own height, and the gap below it."""
        style = self.styles[line.kind]
        em = size * (min(style.scale, 1.35) if self.large else style.scale) * POINT
        measure = max(2, width / em - style.left - style.right) * 0.993  # kerning may widen a pair
        return _rows(
            *_widths(line, style, self.large), measure
        ) * style.leading * em, style.gap * em

    def height(self, block: Block, width: float, size: float, limit: float = math.inf) -> float:
        """Without the gap below it. Stops counting once past `limit`."""
        total = gap = 0.0
        for line in block.lines:
            own, next_gap = self.line_height(line, width - block.indent - 2 * block.pad, size)
            total, gap = total + gap + own, next_gap
            if total > limit:
                break
        return max(total, block.least) + block.foot + 2 * block.pad

    def depth(
        self, blocks: Sequence[Block], width: float, size: float, limit: float = math.inf
    ) -> float:
        total = 0.0
        for block in blocks:
            total += self.height(block, width, size, limit) + block.gap
            if total - block.gap > limit:
                return total - block.gap
        return total - (blocks[-1].gap if blocks else 0)

    def _frame(self, key: str, box: Box, size: float, blocks: list[Block]) -> Frame:
        trust = self.trust.get(key, 1)
        return Frame(key, box, size, blocks, self.depth(blocks, box.width, size) / trust)

    def squeeze(
        self, key: str, blocks: Sequence[Block], box: Box, most: float, least: float
    ) -> Frame | None:
        """One frame at the largest size that fits, or None."""
        room = box.height * self.trust.get(key, 1)
        for size in sizes(most, least):
            if self.depth(blocks, box.width, size, room) <= room + 1e-6:
                return self._frame(key, box, size, list(blocks))
        return None

    def caption(
        self, key: str, lines: Sequence[Line], box: Box, most: float, least: float
    ) -> Frame:
        """For what is printed whole elsewhere: cut short with an ellipsis if it must be."""
        longest = 400
        while True:
            shown = [replace(line, text=elided(line.text, longest)) for line in lines]
            if frame := self.squeeze(key, [Block(shown)], box, most, least):
                return frame
            if longest < 8:
                return self._frame(key, box, least, [Block(shown[:1])])
            longest = longest * 4 // 5

    def flow(
        self, key: str, blocks: Sequence[Block], boxes: Callable[[int], Box], size: float
    ) -> Iterator[Frame]:
        """Fills frame after frame. A block is split only if no frame would hold it whole."""
        queue = deque(replace(block, lines=list(_broken_up(block.lines))) for block in blocks)
        index = 0
        while queue:
            box, name = boxes(index), f"{key}-{index}"
            room, taken = box.height * self.trust.get(name, 1), list[Block]()
            index += 1
            while queue:
                if taken and room < queue[0].needs:
                    break
                group = _group(queue)
                needed = self.depth(group, box.width, size, box.height)
                if needed > room + 1e-6:
                    later = boxes(index)
                    whole = self.depth(group, later.width, size, later.height) <= later.height
                    if taken and (whole or room < box.height / 4):
                        break
                    taken += self._part(queue, box.width, size, room, not taken)
                    break
                taken += [queue.popleft() for _ in group]
                room -= needed + group[-1].gap
            yield self._frame(name, box, size, taken)

    def _part(
        self, queue: deque[Block], width: float, size: float, room: float, must: bool
    ) -> list[Block]:
        """As much of the next group as fits; if `must`, something."""
        taken = []
        while queue and (height := self.height(queue[0], width, size, room)) <= room:
            room -= height + queue[0].gap
            taken.append(queue.popleft())
        if not queue:
            return taken
        block = queue[0]
        head, rest = self._split(block, width, size, room, must and not taken)
        if block.keep and not must:
            head = []
        if head or (must and not taken):
            queue.popleft()
            taken.append(replace(block, lines=head))
            if rest:
                queue.appendleft(
                    replace(block, lines=rest, picture="", beside=None, under=[], foot=0, anchor="")
                )
        elif not must:  # a heading is not left alone at the foot
            while taken and taken[-1].keep:
                queue.appendleft(taken.pop())
        return taken

    def _split(
        self, block: Block, width: float, size: float, room: float, must: bool
    ) -> tuple[list[Line], list[Line]]:
        def fits(lines: list[Line]) -> bool:
            return self.height(replace(block, lines=lines), width, size, room) <= room

        count = 0
        while count < len(block.lines) and fits(block.lines[: count + 1]):
            count += 1
        head, rest = block.lines[:count], block.lines[count:]
        if not rest:
            return head, rest
        line = rest[0]
        low, high = 0, len(line.text)
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (
                (middle, high)
                if fits([*head, replace(line, text=line.text[:middle], after="", runs=())])
                else (low, middle)
            )
        if low < 40 and (head or not must):
            return head, rest
        first, second = _parted(line, max(low, 1))
        return [*head, first], [second] * bool(second.text or second.after or second.runs) + rest[
            1:
        ]


def sizes(most: float, least: float) -> list[float]:
    step = STEP if most < 14 else 4 * STEP
    return [*(most - n * step for n in range(math.ceil((most - least) / step))), least]


def elided(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"


def _group(queue: deque[Block]) -> list[Block]:
    group = []
    for block in queue:
        group.append(block)
        if not block.keep:
            break
    return group


def _parted(line: Line, most: int) -> tuple[Line, Line]:
    """Parted between words where there are any. A long label goes on as text."""
    at = max(line.text.rfind(" ", 0, most + 1), line.text.rfind("\n", 0, most + 1))
    at = at if at > most // 2 else most
    first = replace(line, text=line.text[:at], after="", runs=())
    return first, Line(line.kind, line.text[at:].lstrip(), after=line.after, runs=line.runs)


def _broken_up(lines: Sequence[Line]) -> Iterator[Line]:
    for line in lines:
        if len(line.label) + len(line.after) > 300:  # only `text` can be split between frames
            line = replace(
                line, label="", text=f"{line.label} {line.text} {line.after}".strip(), after=""
            )
        start, text = 0, line.text
        while len(text) - start > LONGEST:
            ends = (
                text.rfind(mark, start + LONGEST // 2, start + LONGEST) + 1 for mark in (". ", " ")
            )
            end = next(filter(None, ends), start + LONGEST)
            yield replace(line, text=text[start:end].strip(), after="", runs=())
            line, start = Line(line.kind, "", after=line.after, runs=line.runs), end
        yield replace(line, text=text[start:].lstrip()) if start else line
