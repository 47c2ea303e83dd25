"""Things about an adventure that a Keeper should be warned of, whatever its rule set."""

from itertools import pairwise

from ..base.english import listed
from ..base.errors import Problem
from ..base.messages import problem
from ..rules.tries import TRIES
from .model import Adventure, Room


def unavoided(adventure: Adventure) -> list[Problem]:
    """A chosen theme can be, as a whole, about something that the recipe avoids."""
    tags = sorted(set(adventure.recipe.avoid or ()).intersection(adventure.story.tags))
    facts = {"theme": adventure.theme, "tags": listed(tags)}
    return [problem("avoided-theme", adventure.place("theme"), "", **facts)] if tags else []


def fatal_drinks(adventure: Adventure) -> list[tuple[Room, Room]]:
    """Each alcohol room, with a room that can come next and kills the drunk outright."""
    rooms = adventure.dungeon.rooms
    by_id = {room.id: room for room in rooms}
    steps = [(room.id, after.id) for room, after in pairwise(rooms)]
    steps += [(room.id, door.to) for room in rooms for door in room.exits if door.to in by_id]
    pairs = ((by_id[first], by_id[second]) for first, second in dict.fromkeys(steps))
    return [
        (bar, to)
        for bar, to in pairs
        if bar.alcohol and to.hazard == "drowning" and to.need == TRIES
    ]
