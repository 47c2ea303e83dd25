"""The fronts and backs of the cards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ...adventure.model import Character, Npc, Room, Treasure
from ...art.ornaments import card_back
from ...base.english import capital
from ...rules.cards import DIFFICULTIES
from .. import blocks as b
from .. import lines as say
from ..fit import Fitter
from ..furniture import ruled
from ..job import DoesNotFit, Job
from ..layout import Block, Panel, Picture
from ..lines import Line, words
from ..paper import Box, Size
from .card_stock import LEAST, SAFE, Stock, Subject
from .challenge_card import challenge_panels

DRIFT = 6.0  # mm between a back's ink and a cut
LEAST_PITCH = 5.5  # mm between lines to write on


@dataclass
class Card:
    kind: str
    front: Panel
    told: list[str] = field(default_factory=list)  # what its back may say
    name: str = ""


class Faces:
    """With a `bleed`, in mm, art that touches a cut runs that far past it."""

    def __init__(self, job: Job, fitter: Fitter, bleed: float = 0) -> None:
        self.job, self.fitter = job, fitter
        self.stock = Stock(job.card.size, fitter, bleed)
        self.box = self.stock.box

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
        cards += [self.blank(kind, n) for kind in kinds for n in range(job.printing.blanks or 0)]
        if not cards:
            raise DoesNotFit(
                "there are no rooms, NPCs or spares to put on cards. Add some, or use --blanks."
            )
        return cards

    def challenge(self, room: Room) -> Iterator[Card]:
        hand = [words()["cards"]["hand"].format(hand=room.hand)] if room.hand else []
        told = [*hand, capital(DIFFICULTIES[room.play_tier - 1])]
        for panel in challenge_panels(self.job, self.stock, room):
            yield Card("challenge", panel, told, room.title)

    def npc(self, key: str, npc: Npc) -> Iterator[Card]:
        stats = self.job.key.npc_stats(npc).split(" · ")
        where = [stats.pop()] if npc.room else []
        head = _head(npc.name, npc.role, [npc.pronouns, *where], stats)
        wants = say.labelled("note", "want", npc.want) + say.labelled("note", "secret", npc.secret)
        reactions = Block(say.reaction_lines(npc))
        texts = [[Block(say.npc_lines(npc), gap=1), reactions]] * self.stock.roomy
        texts.append([Block(wants, gap=1), reactions])
        effect = words()["npc"]["effects"][npc.reaction] if npc.reaction else ""
        yield from self._person("npc", key, npc, head, texts, effect)

    def spare(self, key: str, pc: Character) -> Iterator[Card]:
        stats = b.pc_facts(pc).split(" · ")
        seat = [stats.pop()] if pc.player else []
        head = _head(pc.name, pc.background, [pc.pronouns, *seat], stats)
        text = [Block(say.character_lines(pc), gap=1), Block(b.edges(pc), "edges")]
        yield from self._person("character", key, pc, head, [text], words()["spare_rule"])

    def _person(
        self,
        kind: str,
        key: str,
        person: Npc | Character,
        head: list[Line],
        texts: Sequence[list[Block]],
        foot: str,
    ) -> Iterator[Card]:
        """The fullest of `texts` that fits. The portrait gives way before the type goes small."""
        stock, front = self.stock, Panel(kind, self.box)
        body, portrait = stock.footed(key, front, foot), self.job.portrait(person)
        widths = (11, 9) if stock.cramped else (20, 16, 13) if stock.roomy else (16, 13, 11)
        sizes = [Size(width * stock.unit, width * stock.unit * b.PORTRAIT) for width in widths]
        tries = [
            [Block(head, "bust", portrait, person.name, size, gap=1.2), *text]
            for text in texts
            for size in sizes
        ]
        blocks = next((t for t in tries if stock.holds(key, t, body, stock.good)), tries[-1])
        subject = Subject(key, person.name or person.id, person.id, person.place())
        for panel in stock.filled(subject, front, blocks, body, 3):
            yield Card(kind, panel, name=person.name)

    def treasure(self, key: str, treasure: Treasure, room: Room) -> Iterator[Card]:
        stock, number = self.stock, self.job.key.numbers[room.id]
        label = words()["labels"]["prize" if treasure.id == "prize" else "treasure"]
        facts = {"number": number, "size": stock.good, "label": label, "wide": self.box.width > 52}
        front = Panel("treasure", self.box, facts=facts)
        area = stock.footed(key, front, words()["treasure_rule"]).cut(top=7.3 * stock.unit)
        blocks = [
            Block([Line("trinket", treasure.name), *say.labelled("aloud", "", treasure.helps)])
        ]
        if self.box.width > 1.2 * self.box.height:
            art = area._replace(width=min(area.height, area.width * 0.42))
            body = area.cut(left=art.width + 2)
        else:  # the picture takes what the text leaves
            text = self.fitter.depth(blocks, area.width, stock.most) + 3
            art = area.top(min(area.width, max(area.height * 0.4, area.height - text)))
            body = area.cut(top=art.height + 1)
        front.pictures.append(Picture(self.job.treasure_picture(treasure), art, treasure.name))
        subject = Subject(key, treasure.name, room.id, treasure.place())
        panels = stock.filled(subject, front, blocks, body, 0)
        front.frames[-1].style = "to-middle"
        for panel in panels:
            yield Card("treasure", panel, name=treasure.name)

    def blank(self, kind: str, index: int) -> Card:
        stock, labels = self.stock, words()["cards"]["blank"][kind]
        lines = stock.inner.cut(top=6 * stock.unit)
        if lines.height / len(labels) < LEAST_PITCH:
            labels = list(filter(None, labels))
        pitch = int(lines.height / len(labels) * 20 - 1) / 20  # rounded down, to keep the last line
        facts = {
            "label": words()["cards"][kind],
            "prompts": [(text, lines.y + 0.2 + n * pitch) for n, text in enumerate(labels) if text],
            "size": stock.good,
            "small": LEAST * stock.unit,
        }
        panel = Panel("blank", self.box, pictures=[ruled(self.job, lines, pitch)], facts=facts)
        return Card(kind, panel, name="blank")

    def back(self, card: Card) -> Panel:
        """It has no border, and keeps well clear of the cuts, so that a printer's drift does not show."""
        size = self.stock.good * (0.8 if self.stock.cramped else 1)
        area, caption = self.box.inset(max(DRIFT, SAFE * self.stock.unit)), size * 1.55
        side = min(area.width, area.height - caption)
        art = Box((self.box.width - side) / 2, (self.box.height - side - caption) / 2, side, side)
        emblem = Picture(self.job.plates.art(card_back, card.kind, self.job.adventure.seed), art)
        facts = {
            "label": words()["cards"][card.kind],
            "told": " · ".join(card.told),
            "under": art.bottom + 0.5,
            "size": size,
        }
        return Panel("back", self.box, pictures=[emblem], facts=facts)


def _head(name: str, trade: str, *rows: list[str]) -> list[Line]:
    """A row breaks only between its facts."""
    facts = ("\u00a0· ".join(fact.replace(" ", "\u00a0") for fact in row if fact) for row in rows)
    return [
        Line("name", name or words()["stranger"]),
        *say.labelled("who", "", trade),
        *(Line("small", text) for text in facts if text),
    ]
