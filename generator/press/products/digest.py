"""The whole adventure in few words, for the one-page adventure and the mini-zine."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace

from ...adventure.model import Room
from ...base.english import counted, listed, lowered, mid_sentence
from .. import blocks as b
from .. import lines as say
from ..fit import Fitter, sizes
from ..furniture import filled
from ..job import DoesNotFit, Job
from ..layout import Block
from ..lines import Line, words
from ..paper import Box

LEAST = 7.0
GAP = 0.8
EXTRAS = 3  # steps of detail besides the rooms' texts


class Digest:
    """Chooses how much to say, and at what size, so that it all fits in `boxes`."""

    def __init__(
        self, job: Job, fitter: Fitter, boxes: Sequence[Box], closing: Sequence[Block] = ()
    ) -> None:
        self.job, self.fitter, self.boxes, self.closing = job, fitter, boxes, closing

    def fitted(self, most: float, good: float) -> tuple[list[Block], float]:
        """As much as fits at `good` size or more. Only the barest version goes into smaller type."""
        rooms = self.job.rooms
        if not self._fits(self._blocks(rooms, 0), LEAST):
            raise DoesNotFit(self._why_not())
        everything = len(rooms) + EXTRAS
        detail = _most(everything, lambda detail: self._fits(self._blocks(rooms, detail), good))
        blocks = self._blocks(rooms, detail)
        tried = sizes(most if detail == everything else good, LEAST)
        return blocks, next(size for size in tried if self._fits(blocks, size))

    def _why_not(self) -> str:
        rooms, npcs = self.job.rooms, self.job.npcs
        fitting = _most(len(rooms), lambda count: self._fits(self._blocks(rooms[:count], 0), LEAST))
        advice = f"About {counted(fitting, 'room')} would: use a shorter --length, fewer NPCs"
        return (
            f"{counted(len(rooms), 'room')} and {counted(len(npcs), 'NPC')} do not fit at 7 pt. "
            f"{advice if fitting else 'Use fewer NPCs, shorter texts'}, or the zine."
        )

    def _fits(self, blocks: list[Block], size: float) -> bool:
        return filled(self.fitter, "digest", blocks, self.boxes, size) is not None

    def _blocks(self, rooms: list[Room], detail: int) -> list[Block]:
        """Each step of `detail` says more: the treasures' names, then a room's full text each
        (the finale first), then the endings, then the NPCs' secrets."""
        job, full = self.job, detail - 1
        story = say.labelled("aloud", "", job.adventure.story.hook)
        story += [line for line in job.key.job() if line.label == words()["labels"]["prize"]]
        rumours = [replace(line, kind="entry") for line in job.key.rumours()]
        keyed = [
            self._room(room, n >= len(rooms) - full, detail > 0) for n, room in enumerate(rooms)
        ]
        title, rules = b.rules(job, "box", "small")
        return [
            *b.each(story, GAP, 1.5),
            *_headed(b.phrase("rumours"), rumours),
            *_headed(b.phrase("key"), keyed),
            *_headed(b.phrase("endings"), job.key.endings() if full > len(rooms) else []),
            *_headed(b.phrase("npcs"), self._npcs(full > len(rooms) + 1)),
            Block(
                [Line("minor", title), *rules],
                "boxed",
                pad=1.5,
                gap=1.5,
            ),
            *self.closing,
        ]

    def _room(self, room: Room, full: bool, roomy: bool) -> Line:
        kind, roll, _ = say.challenge(room)
        text = say.stopped(room.text if full else room.short or room.text)
        unnamed = [
            mid_sentence(m.name) for m in room.monsters if m.name.lower() not in text.lower()
        ]
        if unnamed:
            text += " " + say.stopped(b.phrase("with", monsters=listed(unnamed)))
        stakes = [f"{kind} {roll.split()[-1]}", *say.brief_stakes(room, self.job.adventure.danger)]
        stakes += [counted(len(room.treasures), "treasure")] if room.treasures else []
        loot = say.names(room.treasures) if roomy else ""
        after = ", ".join(map(say.unbroken, stakes)) + (":" if loot else ".")
        notes = [loot, *(line.text for line in self.job.key.warnings(room))]
        runs = (Line("small", "", after=after), *(Line("small", note) for note in notes if note))
        number = str(self.job.key.numbers[room.id])
        return Line("keyed", text.strip(), say.stopped(room.title), mark=number, runs=runs)

    def _npcs(self, roomy: bool) -> list[Line]:
        lines = []
        for npc in self.job.npcs:
            room = (
                words()["npc"]["room"].format(number=self.job.key.numbers[npc.room])
                if npc.room
                else ""
            )
            hp = say.unbroken(words()["npc"]["stats"].format(hp=npc.hp))
            facts = ", ".join(filter(None, (lowered(npc.role), room, npc.reaction, hp)))
            secret = say.labelled("small", "secret", npc.secret) if roomy else []
            want = " ".join(filter(None, (say.stopped(npc.want), npc.tie if roomy else "")))
            runs = say.labelled("small", "want", want) + secret
            lines.append(
                Line(
                    "small",
                    f"({facts}).",
                    npc.name,
                    runs=tuple(replace(r, label="", text=f"{r.label}: {r.text}") for r in runs),
                )
            )
        return lines


def _most(limit: int, fits: Callable[[int], bool]) -> int:
    """The highest number up to `limit` that fits, or 0."""
    return bisect_left(range(1, limit + 1), True, key=lambda number: not fits(number))


def _headed(title: str, lines: list[Line]) -> list[Block]:
    head = Block([Line("minor", title)], "minor", gap=GAP, keep=True)
    return [head, *b.each(lines, GAP, 1.6)] if lines else []
