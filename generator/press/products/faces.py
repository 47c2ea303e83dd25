"""The fronts and backs of the cards."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ...adventure.model import Character, Npc, Room, Treasure
from ...art.ornaments import card_back
from ...base.english import capital, counted
from ...base.errors import Place, Problem
from ...rules.cards import DIFFICULTIES
from .. import blocks as b
from .. import lines as say
from ..fit import Fitter, elided
from ..furniture import ruled
from ..job import Job
from ..layout import Block, Frame, Panel, Picture
from ..lines import Line, words
from ..paper import Box, Size

SAFE = 3.2  # mm between text and a cut
DRIFT = 6.0  # and between a back's ink and a cut
POKER = Size(63.5, 88.9)
GOOD, LEAST = 8.0, 7.0  # pt


@dataclass
class Card:
    kind: str
    front: Panel
    told: list[str] = field(default_factory=list)  # what its back may say


class Faces:
    def __init__(self, job: Job, fitter: Fitter) -> None:
        self.job, self.fitter = job, fitter
        self.box = Box(0, 0, *job.card.size)
        self.inner = self.box.inset(SAFE)
        self.unit = max(1, min(self.box.width / POKER.width, self.box.height / POKER.height, 2))
        self.most = 10.5 * self.unit

    def deck(self) -> list[Card]:
        job = self.job
        cards = [
            card
            for room in sorted(job.rooms, key=lambda room: room.hand or 99)
            for card in self.challenge(room)
        ]
        cards += [card for n, npc in enumerate(job.npcs) for card in self.npc(f"npc-{n}", npc)]
        for number, room in enumerate(job.rooms, 1):
            for n, treasure in enumerate(room.treasures):
                cards += self.treasure(f"treasure-{number}-{n}", treasure, room)
        cards += [
            card
            for n, pc in enumerate(job.living)
            if pc.spare
            for card in self.spare(f"pc-{n}", pc)
        ]
        kinds = words()["cards"]["blank"]
        return cards + [
            self.blank(kind, n) for kind in kinds for n in range(job.printing.blanks or 0)
        ]

    def challenge(self, room: Room) -> Iterator[Card]:
        job, number = self.job, self.job.key.numbers[room.id]
        key, top = f"room-{number}", self.inner.top(6.8 * self.unit)
        kind, roll, need = say.challenge(room)
        hand = [words()["cards"]["hand"].format(hand=room.hand)] if room.hand else []
        told = [*hand, capital(DIFFICULTIES[room.play_tier - 1])]
        foot = {
            "cards": room.cards.all[:4],
            "treasure": counted(len(room.treasures), "treasure") if room.treasures else "",
            "hand": " · ".join(hand + [b.phrase("finale")] * (number == len(job.rooms))),
        }
        front = Panel(
            "challenge", self.box, facts={"number": number, "unit": self.unit, "foot": foot}
        )
        title, lost = self._title(key, room.title, top.cut(left=top.height + 1.4))
        blocks = [
            Block([*lost, *say.labelled("aloud", "", room.text)], gap=1),
            Block(say.stakes(room, job.adventure.danger)),
        ]
        tall = min(self.box.width * b.PICTURE, self.box.height * 0.35)
        band = 8.2 if self.box.width < 56 else 5.2 * self.unit
        # The picture gives way a little before the type goes small.
        for share, least in ((1, GOOD), (0.86, GOOD), (0.72, GOOD), (0.6, LEAST)):
            art = Box(0, top.bottom + 0.2, self.box.width, tall * share)
            body = self.inner.cut(top=art.bottom - SAFE + band + 0.9, foot=4.7 * self.unit)
            if self.fitter.squeeze(f"{key}-0", blocks, body, least, least):
                break
        if job.card.skulls:
            skulls = Box(self.inner.right - 15, art.y + 0.5, 15, art.height - 2)
            front.panels.append(Panel("skulls", skulls))
            art = art.cut(right=self.box.width - skulls.x + 1)
        front.pictures.append(Picture(job.room_picture(room), art, room.title))
        facts = {"kind": kind, "roll": roll, "need": need, "pips": room.need, "unit": self.unit}
        front.panels.append(
            Panel("band", Box(SAFE, art.bottom, self.inner.width, band), facts=facts)
        )
        front.frames.append(title)
        name = f"room {number} ({room.title})"
        for panel in self._filled(key, front, blocks, body, name, room.id, room.place("text"), 99):
            yield Card("challenge", panel, told)

    def npc(self, key: str, npc: Npc) -> Iterator[Card]:
        name = npc.name or words()["stranger"]
        head = [
            Line("name", name),
            Line("who", say.who(npc)),
            Line("small", self.job.key.npc_stats(npc)),
        ]
        wants = say.labelled("note", "want", npc.want) + say.labelled("note", "secret", npc.secret)
        effect = words()["npc"]["effects"][npc.reaction] if npc.reaction else ""
        blocks = [self._bust(npc, head), Block(wants, gap=1), Block(say.reaction_lines(npc))]
        yield from self._person("npc", key, blocks, effect, npc)

    def spare(self, key: str, pc: Character) -> Iterator[Card]:
        name = pc.name or words()["stranger"]
        head = [Line("name", name), Line("who", say.who(pc)), Line("small", b.pc_facts(pc))]
        blocks = [
            self._bust(pc, head),
            Block(say.character_lines(pc), gap=1),
            Block(b.edges(pc), "edges"),
        ]
        yield from self._person("character", key, blocks, words()["spare_rule"], pc)

    def _bust(self, person: Npc | Character, lines: list[Line]) -> Block:
        width = 16 * self.unit
        return Block(
            lines,
            "bust",
            self.job.portrait(person),
            person.name,
            Size(width, width * b.PORTRAIT),
            gap=1.2,
        )

    def _person(
        self, kind: str, key: str, blocks: list[Block], foot: str, person: Npc | Character
    ) -> Iterator[Card]:
        front = Panel(kind, self.box, facts={"unit": self.unit})
        line = self.inner.foot(3.6 * self.unit if self.box.width > 56 else 6.5)
        if foot:
            front.frames.append(self._foot(key, foot, line))
        body = self.inner.cut(foot=line.height + 0.9)
        for panel in self._filled(
            key, front, blocks, body, person.name or person.id, person.id, person.place(), 3
        ):
            yield Card(kind, panel)

    def treasure(self, key: str, treasure: Treasure, room: Room) -> Iterator[Card]:
        number = self.job.key.numbers[room.id]
        label = words()["labels"]["prize" if treasure.id == "prize" else "treasure"]
        front = Panel(
            "treasure", self.box, facts={"number": number, "unit": self.unit, "label": label}
        )
        art = self.inner.cut(top=7 * self.unit).top(self.box.height * 0.38)
        front.pictures.append(Picture(self.job.treasure_picture(treasure), art, treasure.name))
        line = self.inner.foot(7 * self.unit if self.box.width > 56 else 9.5)
        front.frames.append(self._foot(key, words()["treasure_rule"], line))
        blocks = [
            Block([Line("trinket", treasure.name), *say.labelled("aloud", "", treasure.helps)])
        ]
        body = self.inner.cut(top=art.bottom - SAFE + 1, foot=line.height + 1)
        for panel in self._filled(
            key, front, blocks, body, treasure.name, room.id, treasure.place(), 0
        ):
            yield Card("treasure", panel)

    def blank(self, kind: str, index: int) -> Card:
        labels = words()["cards"]["blank"][kind]
        lines = self.inner.cut(top=6)
        pitch = lines.height / len(labels)
        facts = {
            "label": words()["cards"][kind],
            "labels": labels,
            "pitch": pitch,
            "unit": self.unit,
        }
        return Card(
            kind, Panel("blank", self.box, pictures=[ruled(self.job, lines, pitch)], facts=facts)
        )

    def back(self, card: Card) -> Panel:
        side = min(self.box.width - 2 * DRIFT, self.box.height * 0.52)
        art = Box((self.box.width - side) / 2, (self.box.height - side) / 2 - 7, side, side)
        emblem = Picture(self.job.plates.art(card_back, card.kind, self.job.adventure.seed), art)
        facts = {
            "label": words()["cards"][card.kind],
            "told": " · ".join(card.told),
            "under": art.bottom + 1,
            "unit": self.unit,
        }
        return Panel("back", self.box, pictures=[emblem], facts=facts)

    def _foot(self, key: str, text: str, box: Box) -> Frame:
        frame = self.fitter.caption(
            f"{key}-foot", [Line("small", text)], box.cut(top=0.6), GOOD * self.unit, LEAST
        )
        frame.style = "card-foot"
        return frame

    def _title(self, key: str, title: str, box: Box) -> tuple[Frame, list[Line]]:
        """A title too long for the card's head is given whole above the text."""
        line = Line("card-title", title)
        one_row = box.top(
            self.fitter.line_height(replace(line, text="x"), box.width, 12 * self.unit)[0]
        )
        frame = self.fitter.squeeze(f"{key}-title", [Block([line])], one_row, 12 * self.unit, 9.25)
        frame = (
            replace(frame, box=box)
            if frame
            else self.fitter.caption(f"{key}-title", [line], box, 9.25, LEAST)
        )
        frame.style = "to-middle"
        return frame, [] if frame.blocks[0].lines[0].text == title else [Line("who", title)]

    def _filled(
        self,
        key: str,
        front: Panel,
        blocks: list[Block],
        body: Box,
        name: str,
        about: str,
        place: Place | None,
        spread: float,
    ) -> list[Panel]:
        """The card with its text: shrunk alone if it must be, and past that continued."""
        if frame := self.fitter.squeeze(f"{key}-0", blocks, body, self.most, LEAST):
            front.frames.append(frame.justified(spread))
            return [front]
        later = self.inner.cut(top=5)
        first, *rest = self.fitter.flow(key, blocks, lambda index: later if index else body, LEAST)
        front.frames.append(first)
        name = elided(name, 70)
        message = f"the card for {name} does not fit at 7 pt, and continues on {counted(len(rest), 'more card')}."
        if rest:
            self.fitter.problems.append(
                Problem(f"{message} Shorten its text, or use bigger cards.", place, about)
            )
        panels = [front]
        for frame in rest:
            said = [Line("who", capital(name), words()["continued"].title() + ":")]
            head = self.fitter.caption(f"{frame.key}-head", said, self.inner.top(4), GOOD, LEAST)
            panels.append(Panel("continued", self.box, [head, frame]))
        return panels
