"""What players can learn of the rooms ahead: rumours, NPCs' secrets and handouts.

A true rumour names a room's way or leads to leverage, and a false one tempts. A found paper tells
of one link and one way that pays by mentions, so it follows edits.
"""

from collections.abc import Sequence
from itertools import cycle, islice
from typing import get_args

from ..adventure.handouts import Handout, HandoutKind
from ..adventure.links import uncovered_by
from ..adventure.model import Adventure, Room, Rumour
from ..base.chance import Chance
from ..base.english import capital
from ..packs.entries import HandoutEntry, Premise
from ..packs.library import Library
from ..packs.roller import TextExpander
from .choosing import draw_themed
from .room_text import HEARSAY
from .sources import source_of
from .story import mentions

FEWEST_RUMOURS = 6
TRUTHS = (True, False)


def premise_rumours(expander: TextExpander, premise: Premise, chance: Chance) -> list[Rumour]:
    """Write all that the premise has, true and false, shuffled. They are about no one room."""
    return chance.shuffled(
        Rumour(expander.sentence(text, premise.place(key)), truth, entry=premise.key)
        for key, truth in (("rumours", True), ("lies", False))
        for text in getattr(premise, key)
    )


def _leads(expander: TextExpander, adventure: Adventure, finale: Room) -> list[Rumour]:
    """Where each object of leverage lies, which is a reason to leave the easy way."""
    leads = []
    for piece in adventure.story.leverage:
        is_hidden = piece.npc or uncovered_by(adventure, piece.room)
        if not is_hidden and piece.room != finale.id and piece.room in adventure.numbers():
            expander.memory["place"] = f"<{piece.room}.title>"
            leads.append(Rumour(capital(expander.table("leverage-rumour")), True, piece.room))
    return leads


def roll_rumours(
    expander: TextExpander,
    premise: Premise,
    adventure: Adventure,
    rooms: Sequence[Room],
    chance: Chance,
) -> list[Rumour]:
    """One a player, and at least six. `rooms` end with the finale.

    A room keeps the words of its own rumour, so that they follow a reroll.
    """
    *others, finale = rooms
    of_story = premise_rumours(expander, premise, chance)
    leads = _leads(expander, adventure, finale)
    of_rooms = list(zip([*chance.shuffled(others), finale], cycle(TRUTHS)))
    first = _told(of_rooms)
    second = _told([(room, not truth) for room, truth in of_rooms])
    # A tiny dungeon makes up the number with the story, and then with its rooms over again.
    offered = of_story[:1] + leads[:1] + first + of_story[1:] + second + leads[1:]
    count = max(FEWEST_RUMOURS, adventure.players or 0)
    return chance.shuffled(islice({rumour.text: rumour for rumour in offered}.values(), count))


def _told(rooms: list[tuple[Room, bool]]) -> list[Rumour]:
    return [
        Rumour(f"<{room.id}.{key}>", truth, room.id)
        for room, truth in rooms
        if getattr(room, key := "rumour" if truth else "lie")
    ]


def give_secrets(adventure: Adventure, library: Library) -> None:
    """Make every secret of use. An NPC without leverage knows a way through a room ahead."""
    rooms, numbers = adventure.dungeon.rooms, adventure.numbers()
    told = {rumour.text for rumour in adventure.story.rumours}
    held = {piece.npc: piece.kind for piece in adventure.story.leverage}
    for npc in (npc for npc in adventure.npcs if held.get(npc.id) != "secret"):
        own = npc.secret if source_of(library, npc) in library.users else ""
        ahead = sorted(rooms[numbers[npc.room] :], key=lambda room: -room.need)
        ways = (f"<{room.id}.rumour>" for room in ahead if room.rumour and npc.id not in held)
        way = next((each for each in ways if each not in told), "")
        told.add(way)
        npc.secret = f"{own} {way}".strip()


def drop_untold(adventure: Adventure) -> None:
    """Take from the rooms the words that no rumour or secret mentions."""
    rumours, npcs = adventure.story.rumours, adventure.npcs
    told = " ".join([*(rumour.text for rumour in rumours), *(npc.secret for npc in npcs)])
    for room in adventure.dungeon.rooms:
        for key in HEARSAY:
            if f"<{room.id}.{key}>" not in told:
                setattr(room, key, "")


def roll_handouts(story: TextExpander, adventure: Adventure, chance: Chance) -> list[Handout]:
    """Return one handout of each kind that the tables have. Their content tags join the story's."""
    roller, handouts = story.roller, []
    known = mentions(adventure.dungeon.rooms[-1].id) | _clues(adventure, chance.at("clues"))
    for kind in get_args(HandoutKind):
        if all(each.kind != kind for each in roller.entries("handouts")):
            continue
        entry: HandoutEntry = draw_themed(roller, "handouts", chance.at(kind), kind)
        expander = roller.expander(chance.at(kind, "words"), known, entry)
        handout = Handout(kind, entry.key, entry.form)
        for key in ("found", "title", "text", "foot"):
            setattr(handout, key, expander.key(entry, key))
        handout.lines = [expander.sentence(line, entry.place("lines")) for line in entry.lines]
        handouts.append(handout)
        story.tags.update(expander.tags)
    return handouts


def _clues(adventure: Adventure, chance: Chance) -> dict[str, str]:
    """Return mentions of a link and a way that lie ahead. A line about one that is missing is not printed."""
    first, *ahead = adventure.dungeon.rooms
    links = [link for link in adventure.dungeon.links if link.room != first.id]
    link = chance.pick([each.id for each in links or adventure.dungeon.links] or ["link-1"])
    paying = {piece.room: piece.way for piece in adventure.story.leverage if piece.way}

    def worth_knowing(room: Room) -> tuple[bool, bool, int]:
        return bool(room.ways), room.id in paying, room.need + room.penalty

    room = max(ahead[:-1] or [first], key=worth_knowing)
    way = "second_way" if paying.get(room.id) == 2 else "first_way"
    return {
        "link": f"<{link}.name>",
        "where": f"<{link}.where>",
        "effect": f"<{link}.effect>",
        "room": f"<{room.id}.label>",
        "way": f"<{room.id}.{way}>",
    }
