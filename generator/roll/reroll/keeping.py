"""Decides what a reroll of many things keeps, besides what is locked."""

from ...adventure.authorship import holders, own_values
from ...adventure.model import Adventure, Character, Npc, Room
from ...adventure.targets import Route
from ..campaign.marks import marks_on, was_played

# These make sense beside any other words. For any other value, the whole person is kept.
_KEPT_ALONE = ("name", "pronouns", "hp", "morale", "reaction", "image")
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


def replaced_words(before: Adventure, after: Adventure) -> list[Route]:
    """Return where the user's own words stood, for those that a reroll has taken away."""
    replaced = []
    for (start, old), new in zip(holders(before).items(), holders(after).values(), strict=True):
        own = own_values(old)
        left = {each.route for each in own_values(new)} if own else set()
        replaced += [(*start, *each.route) for each in own if each.route not in left]
    return replaced


def _played(adventure: Adventure) -> list[Route]:
    """Return whatever has been marked after a game and, if anything has, those who played it."""
    links, is_over = enumerate(adventure.dungeon.links), was_played(adventure)
    marked: list[Route] = [("dungeon", "links", n) for n, link in links if link.decision]
    for route, holder in holders(adventure).items():
        things = [holder, *getattr(holder, "monsters", ()), *getattr(holder, "treasures", ())]
        has_played = isinstance(holder, Character) and not holder.spare and is_over
        marked += [route] if has_played or any(map(marks_on, things)) else []
    return marked


def _resting_on(holder: object, start: Route, route: Route) -> list[Route]:
    """Return what has to stay for the user's value at `route` to make sense."""
    if isinstance(holder, Room):
        return [start]
    if isinstance(holder, Npc | Character):
        return [(*start, route[0]) if route[0] in _KEPT_ALONE else start]
    if route[:2] == ("dungeon", "links"):
        return [route[:3]]
    if route[0] == "party":
        return [("party", "creditor"), ("party", "terms")]
    is_patrons_own = route[1:2] == ("patron",) and route[-1] in _KEPT_ALONE
    return [route, PREMISE] if route[0] == "story" and not is_patrons_own else [route]
