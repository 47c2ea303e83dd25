"""Decides what a reroll of many things keeps, besides what is locked."""

from collections.abc import Iterator

from ...adventure.authorship import holders, own_values
from ...adventure.model import Adventure, Character, Npc, Room
from ...adventure.targets import Route

# These make sense beside any other words. For any other value, the whole person is kept.
_KEPT_ALONE = ("name", "pronouns", "hp", "morale", "reaction", "image")
_MARKS = ("dead", "used", "escaped", "befriended", "wronged", "carrier")
PREMISE = ("story", "hook")  # whatever holds this holds the premise


def parts_to_keep(adventure: Adventure) -> list[Route]:
    """Return the parts that hold the user's own words, or the record of a game."""
    parts = [
        part
        for route, holder in holders(adventure).items()
        for value in own_values(holder)
        for part in _resting_on(holder, route, value.route)
    ]
    return list(dict.fromkeys([*parts, *_played(adventure)]))


def _played(adventure: Adventure) -> Iterator[Route]:
    """Yield whatever has been marked after a game and, if anything has, those who played it."""
    marked = [route for route, holder in holders(adventure).items() if _is_marked(holder)]
    yield from marked
    if marked or adventure.story.outcome:
        characters = enumerate(adventure.party.characters)
        yield from (("party", "characters", n) for n, pc in characters if not pc.spare)


def _is_marked(holder: object) -> bool:
    things = [holder, *getattr(holder, "monsters", ()), *getattr(holder, "treasures", ())]
    return any(getattr(thing, key, None) for thing in things for key in _MARKS)


def _resting_on(holder: object, start: Route, route: Route) -> list[Route]:
    """Return what has to stay for the user's value at `route` to make sense."""
    if isinstance(holder, Room):
        return [start]
    if isinstance(holder, Npc | Character):
        return [(*start, route[0]) if route[0] in _KEPT_ALONE else start]
    if route[0] == "party":
        return [("party", "creditor"), ("party", "terms")]
    is_patrons_own = route[1:2] == ("patron",) and route[-1] in _KEPT_ALONE
    return [route, PREMISE] if route[0] == "story" and not is_patrons_own else [route]
