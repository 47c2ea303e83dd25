"""Rolls the handouts. A paper tells of one link and one way by mentions, so it follows edits."""

from typing import get_args

from ..adventure.handouts import Handout, HandoutKind
from ..adventure.model import Adventure, Room
from ..base.chance import Chance
from ..packs.entries import HandoutEntry
from ..packs.roller import TextExpander
from .choosing import from_theme
from .story import mentions


def roll_handouts(story: TextExpander, adventure: Adventure, chance: Chance) -> list[Handout]:
    """Return one handout of each kind that the tables have. Their content tags join the story's."""
    roller, handouts = story.roller, []
    known = mentions(adventure.dungeon.rooms[-1].id) | _clues(adventure, chance.at("clues"))
    for kind in get_args(HandoutKind):
        if not (of_kind := [each for each in roller.entries("handouts") if each.kind == kind]):
            continue
        fits = from_theme(roller, "handouts", of_kind)
        entry: HandoutEntry = roller.draw("handouts", chance.at(kind), fits)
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
