"""Names for the parts of an adventure, such as `npc-2.name` or `room-3.monsters.1`, and locks."""

import re
from collections.abc import Iterator
from dataclasses import is_dataclass
from typing import Any

from ..base.errors import InputError, Problem, did_you_mean
from ..base.located import key_of
from ..base.records import keys_of
from .model import Adventure

Route = tuple[str | int, ...]  # the keys and indexes that lead from the adventure to a part

# The lists whose items have ids, and how those begin.
ID_PREFIXES: dict[Route, str] = {
    ("party", "characters"): "pc",
    ("npcs",): "npc",
    ("dungeon", "rooms"): "room",
    ("dungeon", "links"): "link",
}

_DELETED = re.compile(r"((room|npc|pc|link)-\d+|boss|prize)(\.|$)")


def routes(adventure: Adventure) -> dict[str, Route]:
    """Everything that a name may start with."""
    found: dict[str, Route] = {key: (key,) for key in keys_of(Adventure)}
    found |= {"patron": ("story", "patron"), "rooms": ("dungeon", "rooms")}
    for route in ID_PREFIXES:
        found |= {each.id: (*route, n) for n, each in enumerate(part_at(adventure, route))}
    for n, room in enumerate(adventure.dungeon.rooms):
        for key in ("monsters", "treasures"):
            for index, thing in enumerate(getattr(room, key)):
                if thing.id:
                    found[thing.id] = ("dungeon", "rooms", n, key, index)
    return found


def route_to(adventure: Adventure, target: str, known: dict[str, Route] | None = None) -> Route:
    """Lists count from 1. `known` is `routes(adventure)`, for a caller that asks often."""
    known, name = known or routes(adventure), target.strip().lower()
    words = name.split(".")
    # An id may itself have a dot in it.
    cut = next((n for n in range(min(len(words), 9), 1, -1) if ".".join(words[:n]) in known), 1)
    first, rest = ".".join(words[:cut]), words[cut:]
    if first not in known:
        raise InputError(f"nothing has the id '{first[:60]}'. {did_you_mean(first, known)}")
    route = known[first]
    for word in map(key_of, rest):
        part = part_at(adventure, route)
        steps: dict[str, str | int] = {}
        if isinstance(part, list):
            steps = {str(index + 1): index for index in range(len(part))}
        elif is_dataclass(part):
            steps = {s: key.name for key in keys_of(type(part)).values() for s in key.spellings}
        if word not in steps:
            raise InputError(f"'{first}' has no '{word[:60]}'. {did_you_mean(word, steps)}".strip())
        route, first = (*route, steps[word]), f"{first}.{word}"
    return route


def name_of(adventure: Adventure, route: Route) -> str:
    """The shortest name for a part: the reverse of `route_to`."""
    known = routes(adventure)
    start = max(
        (n for n in known if route[: len(known[n])] == known[n]), key=lambda n: len(known[n])
    )
    rest = route[len(known[start]) :]
    return ".".join([start, *(str(step + 1) if isinstance(step, int) else step for step in rest)])


def part_at(holder: Any, route: Route) -> Any:
    """What lies at the end of a route."""
    for step in route:
        holder = holder[step] if isinstance(step, int) else getattr(holder, step)
    return holder


def put(adventure: Adventure, route: Route, value: Any) -> None:
    """Replace what lies at the end of a route."""
    holder, step = part_at(adventure, route[:-1]), route[-1]
    if isinstance(step, int):
        holder[step] = value
    else:
        setattr(holder, step, value)


def locks(adventure: Adventure) -> dict[str, Route]:
    """What each entry of `locked:` holds. A misspelt one would hold nothing, so it is refused."""
    known, found, problems = routes(adventure), {}, []
    for entry in adventure.locked:
        name = entry.lower()
        if _DELETED.match(name) and name.partition(".")[0] not in known:
            continue
        try:
            found[entry] = route_to(adventure, name, known)
        except InputError as error:
            place = adventure.place("locked")
            problems.append(Problem(f"in `locked`, {error}", place and place.finding(entry)))
    if problems:
        raise InputError(problems)
    return found


def records(record: Any, route: Route = ()) -> Iterator[tuple[Route, Any]]:
    """Yield a record and each one inside it, with their routes."""
    yield route, record
    for key in keys_of(type(record)):
        value = getattr(record, key)
        for index, each in enumerate(value if isinstance(value, list) else [value]):
            if is_dataclass(each):
                yield from records(each, (*route, key) if each is value else (*route, key, index))
