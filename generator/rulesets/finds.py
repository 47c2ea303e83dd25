"""Leverage and wanted things: what the party can find, each with its rule set's words."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..adventure.links import uncovered_by
from ..adventure.model import Adventure, Npc
from .facts import LeverageFacts, WantedFacts
from .format import FindWords, Rule
from .phrases import Speaker
from .printed import Line


@dataclass(frozen=True)
class Find:
    speaker: Speaker
    words: FindWords
    room: int  # its number, or 0 for a thing that lies in no room
    npc: Npc | None  # who knows, owes or wants it
    hangs: bool  # on a way, which then speaks of it in its room

    def lines(self, place: str) -> list[Line]:
        """What is said of it at one of the places that `FindWords` names."""
        rules: list[Rule] = getattr(self.words, place)
        return self.speaker.lines(rules, self.room)


def lines_of(finds: list[Find], place: str) -> list[Line]:
    """What is said of each, at one of the places that `FindWords` names."""
    return [line for find in finds for line in find.lines(place)]


def leverage_finds(adventure: Adventure, speaker: Speaker, words: FindWords) -> Iterator[Find]:
    """Each piece of leverage. An NPC's is wherever they are."""
    numbers, npcs = adventure.numbers(), {npc.id: npc for npc in adventure.npcs if npc.id}
    for piece in adventure.story.leverage:
        npc = npcs.get(piece.npc)
        number = numbers.get(npc.room if npc and npc.room else piece.room, 0)
        name = speaker.locale.mid_sentence(piece.name)
        link = uncovered_by(adventure, piece.room)
        needs = speaker.locale.mid_sentence(link.name or link.action) if link else ""
        known = LeverageFacts(piece.kind, name, piece.text, npc.name if npc else "", number, needs)
        yield Find(speaker.knowing(known), words, number, npc, bool(piece.way))


def wanted_finds(adventure: Adventure, speaker: Speaker, words: FindWords) -> Iterator[Find]:
    """Each thing that an NPC wants."""
    numbers = adventure.numbers()
    names = {each.id: each.name for each in adventure.party.characters if each.id}
    for npc in adventure.npcs:
        if (wanted := npc.wanted) and wanted.name:
            known = WantedFacts(
                name=speaker.locale.mid_sentence(wanted.name),
                npc=npc.name,
                npc_room=numbers.get(npc.room, 0),
                room=numbers.get(wanted.room, 0),
                carrier=names.get(wanted.carrier, wanted.carrier),
            )
            yield Find(speaker.knowing(known), words, known.room, npc, bool(wanted.way))
