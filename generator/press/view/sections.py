"""The user's own sections, and where they stand among a book's parts."""

from collections.abc import Sequence
from typing import Any

from ...adventure.model import Section
from .items import Item, item
from .wording import Wording


def section_view(section: Section, number: int, wording: Wording) -> Item:
    """With its `anchor`, its table's `die`, and a `heading` that names the die."""
    die = wording.die(len(section.table))
    return item(
        section,
        anchor=f"section-{number}",
        die=die,
        heading=wording.with_die(section.title, die),
        after="" if section.before else section.after,
    )


def with_sections(parts: Sequence[str], adventure: Item) -> list[dict[str, Any]]:
    """Each part's `name`, and the sections that stand `before` and `after` it.

    Those with no place among these parts stand after the one called `sections`, which is added
    at the end if need be. Those beside a room are left to the room.
    """
    names = list(dict.fromkeys([*parts, "sections"]))
    places = {_place(name): {"name": name, "before": [], "after": []} for name in names}
    rooms = [room["id"] for room in adventure["rooms"] if "rooms" in names]
    for section in adventure["sections"]:
        side = "before" if section["before"] else "after"
        name = _place(section[side])
        if not (name and name in rooms):
            beside: Any = places[name][side] if name in places else places["sections"]["after"]
            beside.append(section)
    return list(places.values())


def _place(name: str) -> str:
    """A book has one map, whichever way it is printed."""
    return "map" if name == "centre-map" else name
