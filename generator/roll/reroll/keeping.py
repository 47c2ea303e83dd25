"""Decides what a reroll of many things keeps, besides what is locked."""

from ...adventure.authorship import holders, own_values
from ...adventure.model import Adventure, Character, Npc, Room
from ...adventure.targets import Route

# These make sense beside any other words. For any other value, the whole person is kept.
_KEPT_ALONE = ("name", "pronouns", "hp", "morale", "reaction", "image")
_MARKS = ("dead", "used", "escaped", "befriended", "wronged", "carrier")
PREMISE = ("story", "hook")  # whatever holds this holds the premise


def parts_to_keep(adventure: Adventure) -> list[Route]:
    """Return the parts that hold the user's own words. All of a recorded game is theirs."""
    if is_recorded(adventure):
        return [(key,) for key in ("title", "story", "party", "npcs", "dungeon")]
    parts = [
        part
        for route, holder in holders(adventure).items()
        for value in own_values(holder)
        for part in _resting_on(holder, route, value.route)
    ]
    return list(dict.fromkeys(parts))


def is_recorded(adventure: Adventure) -> bool:
    """Return whether anything that happened at the table has been marked."""
    marks = (getattr(thing, key, None) for thing in adventure.things() for key in _MARKS)
    return bool(adventure.story.outcome) or any(marks)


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
