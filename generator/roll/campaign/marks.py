"""What is marked on a game once it has been played."""

from ...adventure.model import Adventure, Character, Link, Monster, Npc, Treasure

Marked = Character | Npc | Monster | Treasure | Link

# The keys that are marks, with the value of each when nothing is marked.
UNMARKED: dict[type, dict[str, object]] = {
    Character: {"dead": False, "died_in": "", "epitaph": "", "used": False, "new_scars": []},
    Npc: {"dead": False, "escaped": False, "befriended": False, "wronged": False},
    Monster: {"dead": False, "escaped": False},
    Treasure: {"carrier": "", "gone": False},
    Link: {"decision": None},
}


def monsters_in(game: Adventure) -> list[Monster]:
    """Return the monsters of every room."""
    return [monster for room in game.dungeon.rooms for monster in room.monsters]


def markable(game: Adventure) -> list[Marked]:
    """Return everything that can be marked."""
    characters = game.party.characters
    treasures = [each for room in game.dungeon.rooms for each in room.treasures]
    treasures += [each for pc in characters for each in pc.treasures]
    return [*characters, *game.npcs, *monsters_in(game), *treasures, *game.dungeon.links]


def marks_on(thing: Marked) -> dict[str, object]:
    """Return the marks that a thing has."""
    return {key: getattr(thing, key) for key in UNMARKED[type(thing)] if getattr(thing, key)}


def marks_of(game: Adventure) -> list[object]:
    """Return the outcome, and the name and marks of each thing that has any."""
    marked = [(thing.name, marks) for thing in markable(game) if (marks := marks_on(thing))]
    return [game.story.outcome, *marked]


def was_played(game: Adventure) -> bool:
    """Return whether anything at all is recorded."""
    party = game.party
    return any([*marks_of(game), party.earned, party.spent, party.sold, party.found])
