"""Rumours: true ones name a room's way or lead to leverage, and false ones tempt."""

from collections.abc import Sequence
from itertools import cycle, islice

from ..adventure.model import Adventure, Room, Rumour
from ..base.chance import Chance
from ..base.english import capital
from ..packs.entries import Premise
from ..packs.roller import TextExpander
from .room_text import HEARSAY

FEWEST_RUMOURS = 6  # enough to roll a die on
TRUTHS = (False, True, False, True, True)


def premise_rumours(
    expander: TextExpander, premise: Premise, finale: Room, chance: Chance
) -> list[Rumour]:
    """All that the premise has, true and false, shuffled."""
    return chance.shuffled(
        Rumour(expander.sentence(text, premise.place(key)), truth, finale.id, premise.key)
        for key, truth in (("rumours", True), ("lies", False))
        for text in getattr(premise, key)
    )


def _leads(expander: TextExpander, adventure: Adventure, finale: Room) -> list[Rumour]:
    """Where each object of leverage lies, which is a reason to leave the easy way."""
    leads = []
    for piece in adventure.story.leverage:
        if not piece.npc and piece.room != finale.id and piece.room in adventure.numbers():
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
    of_story = premise_rumours(expander, premise, finale, chance)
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


def drop_untold(rooms: Sequence[Room], rumours: Sequence[Rumour]) -> None:
    """Take from the rooms the words that no rumour mentions."""
    told = {rumour.text for rumour in rumours}
    for room in rooms:
        for key in HEARSAY:
            if f"<{room.id}.{key}>" not in told:
                setattr(room, key, "")
