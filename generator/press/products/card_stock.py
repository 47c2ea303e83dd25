"""One size of card: its measures, and how text is made to fit on it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...base.english import capital, counted
from ...base.errors import Place, Problem
from ..fit import Fitter, elided
from ..layout import Block, Frame, Panel
from ..lines import Line, words
from ..paper import Box, Size

SAFE = 3.2  # mm between text and a cut
POKER = Size(63.5, 88.9)
GOOD, LEAST = 8.0, 7.0  # pt


@dataclass(frozen=True)
class Subject:
    """Whose card it is, for its continuations and for the warning."""

    key: str
    name: str
    id: str
    place: Place | None


class Stock:
    """`unit` is how much larger than on a poker card everything is set."""

    def __init__(self, size: Size, fitter: Fitter, bleed: float = 0) -> None:
        self.fitter, self.bleed = fitter, bleed
        self.box = Box(0, 0, *size)
        area = size.width * size.height / (POKER.width * POKER.height)
        self.unit = max(1, min(math.sqrt(area), size.width / POKER.width, size.height / 57))
        # An italic tail hangs out of its frame, and further in larger type.
        self.inner = self.box.inset(SAFE + 0.3 * (self.unit - 1))
        self.roomy, self.cramped = area > 1.3, area < 0.8
        self.good = GOOD * self.unit
        self.most = (11.5 if self.roomy else 10.5) * self.unit

    def holds(self, key: str, blocks: Sequence[Block], body: Box, size: float) -> bool:
        return bool(self.fitter.squeeze(f"{key}-0", blocks, body, size, size))

    def footed(self, key: str, front: Panel, text: str) -> Box:
        """Sets a rule of play at the card's foot, and returns the room left above it."""
        if not text:
            return self.inner
        line, size = Line("small", text), LEAST if self.cramped else self.good
        box = self.inner.foot(self.fitter.line_height(line, self.inner.width, size)[0])
        front.frames.append(self.fitter.caption(f"{key}-foot", [line], box, size, LEAST))
        front.frames[-1].style = "card-foot"
        return self.inner.cut(foot=box.height + 1.4)

    def flowed(self, key: str, blocks: Sequence[Block], body: Box) -> list[Frame]:
        """From the front on to further cards, breaking between any two paragraphs."""
        parts: list[Block] = []
        for block in blocks:
            for lines in [block.lines] if block.picture else ([line] for line in block.lines):
                gap = self.fitter.line_height(lines[0], body.width, LEAST)[1]
                last = lines[-1] is block.lines[-1]
                parts.append(replace(block, lines=lines, gap=block.gap if last else gap))
        later = self.inner.cut(top=5)
        return list(self.fitter.flow(key, parts, lambda index: later if index else body, LEAST))

    def filled(
        self, subject: Subject, front: Panel, blocks: list[Block], body: Box, spread: float
    ) -> list[Panel]:
        """The card with its text: shrunk alone if it must be, and past that continued."""
        key, fitter = subject.key, self.fitter
        if frame := fitter.squeeze(f"{key}-0", blocks, body, self.most, LEAST):
            front.frames.append(frame.justified(spread))
            return [front]
        first, *rest = self.flowed(key, blocks, body)
        front.frames.append(first)
        name, panels = elided(subject.name, 70), [front]
        if rest:
            message = (
                f"the card for {name} does not fit at {LEAST:g} pt, and continues on"
                f" {counted(len(rest), 'more card')}. Shorten its text, or use bigger cards."
            )
            fitter.problems.append(Problem(message, subject.place, subject.id))
        for number, frame in enumerate(rest, 2):
            place = words()["cards"]["part"].format(part=number, parts=len(rest) + 1)
            said = [Line("who", capital(name), after=place)]
            head = fitter.caption(f"{frame.key}-head", said, self.inner.top(4), GOOD, LEAST)
            head.style = "card-head"
            panels.append(Panel("continued", self.box, [head, frame]))
        return panels
