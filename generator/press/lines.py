"""What the pages say about a room, a person or the story: labelled lines that any product can set."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..adventure.model import Adventure, Character, Exit, Npc, Room, Treasure
from ..adventure.passages import joined_in_order
from ..adventure.rulings import fatal_drinks
from ..base.english import capital, listed, lowered, mid_sentence
from ..base.located import bundled
from ..base.phrases import phrases
from ..rules import edges, people


@dataclass(frozen=True)
class Line:
    """A paragraph. `kind` names its style in templates/type.yaml."""

    kind: str
    text: str
    label: str = ""
    link: str = ""  # the anchor that it points to
    mark: str = ""  # a number that hangs at its left
    after: str = ""  # runs on after the text, in bold
    tail: str = ""  # stands at its right
    runs: tuple["Line", ...] = ()  # more that run on in the same paragraph
    pips: int = 0
    cards: tuple[str, ...] = ()


def words() -> Any:
    return bundled("words")


def labelled(kind: str, label: str, *texts: str) -> list[Line]:
    """One line, or none if there is nothing to say."""
    text = " ".join(filter(None, texts))
    return [Line(kind, text, words()["labels"][label] if label else "")] if text else []


def stopped(text: str) -> str:
    return text if not text or text.rstrip("”’\"')")[-1:] in (".", "!", "?", "…") else f"{text}."


def unbroken(text: str) -> str:
    """Keeps each number on the same line as its word."""
    return re.sub(r" (?=\d)|(?<=\d) ", "\u00a0", text)


def names(treasures: Sequence[Treasure]) -> str:
    return stopped(capital("; ".join(mid_sentence(each.name) for each in treasures)))


def challenge(room: Room) -> tuple[str, str, str]:
    """`Easy drowning`, `Roll 8+` and `need 1 of 3`."""
    say = words()["room"]
    return (
        capital(say["kind"].format(difficulty=room.difficulty, hazard=room.hazard)),
        say["roll"].format(target=edges.target(room.penalty)),
        say["need"].format(need=room.need),
    )


def stakes(room: Room, danger: edges.Danger) -> list[Line]:
    """The room's monsters, and what a miss, a failure or a pass costs."""
    say = words()["room"]
    harm = edges.harm(danger, len(room.cards.damage), room.alcohol)
    shame = say["traits"][: len(room.cards.traits)][-1:]

    def dice(count: int) -> list[str]:
        return [say["dice"].format(dice=count)] if count else []

    margin = say["margin_and_dice" if harm.each_miss else "margin"].format(dice=harm.each_miss)
    costs = {
        "each_miss": [margin] * harm.margin + shame * (danger == "standard"),
        "each_success": dice(harm.each_success),
        "on_fail": dice(harm.on_fail) + shame * (danger == "gentle"),
        "on_pass": dice(harm.on_pass),
        "drink": [say["drink"]] * room.alcohol,
    }
    lines = []
    for monster in room.monsters:
        form = say["monster" if monster.hp is None else "returning"]
        lines += labelled("rule", "monster", form.format(**vars(monster)))
    for label, parts in costs.items():
        lines += labelled("rule", label, capital("; ".join(parts)))
    return lines


def brief_stakes(room: Room, danger: edges.Danger) -> list[str]:
    """The same in a word or two each, for pages that explain them once."""
    say = words()["room"]["brief"]
    damage = say["gentle_damage" if danger == "gentle" else "damage"]
    hurts = damage[: 0 if room.alcohol else len(room.cards.damage)][-1:]
    return [*hurts, *say["traits"][: len(room.cards.traits)][-1:], *[say["drink"]] * room.alcohol]


def who(person: Npc | Character) -> str:
    trade = person.role if isinstance(person, Npc) else person.background
    return " · ".join(filter(None, (trade, person.pronouns)))


def character_lines(pc: Character, kind: str = "note") -> list[Line]:
    return [
        *labelled("aloud", "", pc.blurb),
        *labelled(kind, "gear", *map(stopped, pc.gear)),
        *labelled(kind, "carries", names(pc.treasures)),
        *labelled(kind, "contact", pc.contact),
    ]


def edge_lines(pc: Character) -> list[Line]:
    return [Line("edge", text, words()["labels"][edge]) for edge, text in vars(pc.edges).items()]


def npc_lines(npc: Npc, secrets: bool = True) -> list[Line]:
    return [
        *labelled("aloud", "", npc.look),
        *labelled("note", "want", stopped(npc.want), npc.tie),
        *labelled("note", "secret", npc.secret if secrets else ""),
    ]


def reaction_lines(npc: Npc) -> list[Line]:
    """All four, with the rolled one marked."""
    return [
        Line("rolled" if reaction == npc.reaction else "reaction", text, capital(reaction))
        for reaction, text in vars(npc.reactions).items()
        if text
    ]


class Key:
    """Lines that need the whole adventure, whose mentions are already resolved."""

    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure
        self.numbers = adventure.numbers()
        self.doors: dict[frozenset[str], str] = {}  # the map's lettered doors, once it is drawn
        self._fatal = fatal_drinks(adventure)
        self._exits = {room.id: list(room.exits) for room in adventure.dungeon.rooms}
        for index in joined_in_order(adventure.dungeon.rooms):
            first, second = adventure.dungeon.rooms[index : index + 2]
            self._exits[first.id].append(Exit(second.id, clue=second.clue))
            self._exits[second.id].append(Exit(first.id, clue=first.clue))

    def exits(self, room: Room) -> list[Line]:
        say, lines = words()["room"], []
        for door in self._exits[room.id]:
            number = self.numbers[door.to]
            way = say["ways"][door.by or "plain"][number > self.numbers[room.id]]
            if letter := self.doors.get(frozenset((room.id, door.to))):
                way = say["ways"]["door"].format(letter=letter)
            label = say["exit"].format(way=way, number=number)
            lines.append(Line("exit", stopped(door.clue), label, f"room-{number}"))
        if room is self.adventure.dungeon.rooms[-1]:
            lines += labelled("exit", "way_out", self.adventure.dungeon.way_out)
        return lines

    def residents(self, room: Room) -> list[Npc]:
        return [npc for npc in self.adventure.npcs if npc.room == room.id and not npc.dead]

    def warnings(self, room: Room) -> list[Line]:
        say = words()["room"]["fatal_drink"]
        texts = [say.format(number=self.numbers[to.id]) for bar, to in self._fatal if bar is room]
        return [line for text in texts for line in labelled("warning", "beware", text)]

    def room_notes(self, room: Room) -> list[Line]:
        """What the Keeper needs besides the text, the stakes and the exits."""
        effects = words()["npc"]["effects"]
        lines = labelled("rule", "treasure", names(room.treasures))
        lines += labelled("note", "miss", room.miss)
        for npc in self.residents(room):
            mood = f" ({npc.reaction}). {effects[npc.reaction]}" if npc.reaction else "."
            lines += labelled(
                "note", "here", ", ".join(filter(None, (npc.name, lowered(npc.role)))) + mood
            )
        return lines + self.warnings(room)

    def npc_stats(self, npc: Npc) -> str:
        say = words()["npc"]
        parts = [say["stats"].format(hp=npc.hp)]
        if npc.morale is not None:
            parts.append(say["morale"].format(morale=npc.morale, nerve=people.nerve(npc.morale)))
        if npc.room:
            parts.append(say["room"].format(number=self.numbers[npc.room]))
        return " · ".join(parts)

    def debt(self) -> str:
        party, say = self.adventure.party, words()["story"]
        form: str = say["debt" if party.creditor else "plain_debt"]
        return form.format(
            debt=party.debt, creditor=mid_sentence(party.creditor), terms=party.terms
        ).strip()

    def job(self) -> list[Line]:
        """The patron, the prize and the debt."""
        story, say = self.adventure.story, words()["story"]
        patron = story.patron
        who_pays = [
            stopped(", ".join(filter(None, (patron.name, lowered(patron.role))))),
            patron.look,
            say["pays"].format(reward=story.reward) if story.reward else "",
        ]
        prizes = [
            say["prize"].format(name=treasure.name, number=self.numbers[room.id])
            for room in self.adventure.dungeon.rooms
            for treasure in room.treasures
            if treasure.id == "prize"
        ]
        return [
            *labelled("note", "patron", *who_pays),
            *labelled("note", "prize", *prizes),
            *labelled("note", "debt", self.debt()),
        ]

    def endings(self) -> list[Line]:
        story = self.adventure.story
        return labelled("note", "success", story.success) + labelled(
            "note", "failure", story.failure
        )

    def rumours(self) -> list[Line]:
        """Numbered for a die, each marked true or false, with its room."""
        say, lines = words()["story"], []
        for face, rumour in enumerate(self.adventure.story.rumours, 1):
            where = (
                words()["npc"]["room"].format(number=self.numbers[rumour.room])
                if rumour.room
                else ""
            )
            mark = ", ".join(filter(None, (say["truth"][str(rumour.truth).lower()], where)))
            lines.append(
                Line("numbered", rumour.text, mark=str(face), after=capital(unbroken(mark)) + ".")
            )
        return lines

    def content_notes(self, publishing: bool = True) -> list[Line]:
        """What may come up, and the safety talk; with `publishing`, what is borrowed too."""
        say, called = words()["story"], phrases()["tags"]
        tags = {tag for thing in self.adventure.things() for tag in thing.tags}
        tags.update(self.adventure.story.tags)
        notes = [*say["always"], *(called.get(tag, tag) for tag in sorted(tags - {"borrowed"}))]
        borrowed = say["borrowed"] * ("borrowed" in tags and publishing)
        return labelled("note", "notes", capital(listed(notes)) + ".", borrowed) + labelled(
            "note", "safety", say["safety"]
        )
