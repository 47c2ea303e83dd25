"""Which parts of an adventure are the Keeper's own words, for a reroll of many things to keep."""

from collections.abc import Iterator, Sequence

from ..adventure.model import Adventure, Character, Npc, Room
from ..adventure.rewrites import is_edited
from ..adventure.targets import Route, name_of, route_to
from ..base.records import choice_of
from ..packs.library import library, themes
from ..roll.reroll import packs_for
from .history import Entry

# These make sense beside any other words. After other typing, the whole item is kept.
_KEPT_ALONE = ("name", "pronouns", "hp", "morale", "reaction", "room", "image", "alt")
# No reroll of a whole room changes these.
_ROOM_FRAME = ("exits", "cards", "difficulty", "hand")


def typed_parts(adventure: Adventure, history: Sequence[Entry]) -> list[str]:
    """The targets of what was typed in the studio, or can be seen to be written in the file."""
    typed = [entry for entry in history if entry.target and entry.is_in(adventure)]
    found = [
        name_of(adventure, route)
        for entry in typed
        for route in _resting_on(route_to(adventure, entry.target))
    ]
    return list(dict.fromkeys([*found, *_written_in_file(adventure)]))


def _resting_on(route: Route) -> list[Route]:
    """What has to stay for a typed field to make sense."""
    if route[:2] == ("dungeon", "rooms"):
        return [] if route[3] in _ROOM_FRAME else [route[:3]]
    if route[0] == "npcs" or route[:2] == ("party", "characters"):
        person = route[: 2 if route[0] == "npcs" else 3]
        return [route if route[len(person)] in _KEPT_ALONE else person]
    if route[:2] in (("party", "creditor"), ("party", "terms")):
        return [("party", "creditor"), ("party", "terms")]
    if route[0] == "story" and route[-1] not in _KEPT_ALONE:
        return [route, ("story", "hook")]  # which holds the premise
    return [route] if route[0] in ("story", "title", "dungeon") else []


def _written_in_file(adventure: Adventure) -> Iterator[str]:
    records_entries = any(getattr(thing, "entry", "") for thing in adventure.things())
    for room in adventure.dungeon.rooms:
        if not room.scene or is_edited(room) or (records_entries and _has_own_things(room)):
            yield room.id
    if not records_entries:
        return
    names = _names_in_tables(adventure)
    people: list[Character | Npc] = [*adventure.party.characters, *adventure.npcs]
    for person in people:
        if not person.entry:
            yield person.id
        elif names and person.name.rstrip(" 0123456789").casefold() not in names:
            yield f"{person.id}.name"


def _has_own_things(room: Room) -> bool:
    return not all(each.entry for things in (room.monsters, room.treasures) for each in things)


def _names_in_tables(adventure: Adventure) -> set[str]:
    """Nothing if names are made up from parts, as a rolled one cannot then be told."""
    packs = packs_for(adventure)
    theme = adventure.theme if choice_of(adventure.theme) in themes(packs) else None
    names = {getattr(each, "text", "") for each in library(theme, packs).tables["names"].entries}
    is_plain = not any(mark in name for name in names for mark in "<{[")
    return {name.casefold().replace("'", "’") for name in names} if is_plain else set()
