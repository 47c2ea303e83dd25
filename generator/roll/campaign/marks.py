"""What is marked on a game once it has been played."""

from ...adventure.model import Adventure, Character, Link, Monster, Npc, Treasure
from ...base.locales import Locale

Marked = Character | Npc | Monster | Treasure | Link

# The keys that are marks, with the value of each when nothing is marked.
UNMARKED: dict[type, dict[str, object]] = {
    Character: {"dead": False, "died_in": "", "epitaph": "", "used": False, "new_scars": []},
    Npc: {"dead": False, "escaped": False, "befriended": False, "wronged": False},
    Monster: {"dead": False, "escaped": False},
    Treasure: {"carrier": "", "gone": False},
    Link: {"decision": None},
}


def markable(game: Adventure) -> list[Marked]:
    """Return everything that can be marked."""
    treasures = [*game.lying_treasures(), *game.carried_treasures()]
    return [*game.people(), *game.all_monsters(), *treasures, *game.dungeon.links]


def marks_on(thing: object) -> dict[str, object]:
    """Return the marks that a thing has."""
    return {key: mark for key in UNMARKED.get(type(thing), ()) if (mark := getattr(thing, key))}


def marks_of(game: Adventure) -> list[object]:
    """Return the outcome, and the name and marks of each thing that has any."""
    marked = [(thing.name, marks) for thing in markable(game) if (marks := marks_on(thing))]
    return [game.story.outcome, *marked]


def was_played(game: Adventure) -> bool:
    """Return whether anything at all is recorded."""
    party = game.party
    return any([*marks_of(game), party.earned, party.spent, party.sold, party.found])


def grave_of(pc: Character, game: int, locale: Locale) -> str:
    """A dead character's line in the campaign's graveyard."""
    when = locale.words["campaign"]["in_game"].format(game=game)
    return f"{', '.join(filter(None, (pc.name or pc.id, pc.background)))} ({when})"
