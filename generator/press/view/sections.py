"""The user's own sections, and where they stand among a book's parts."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ...adventure.model import Section
from ...base.dice import Dice
from ...base.spans import is_span
from .items import Item, item
from .wording import Wording

_DIE = re.compile(r"\b\d*d(?:\d+|%)(?:[-+]\d+)?(?!\w)", re.IGNORECASE)
_RESULTS = re.compile(r"([^:]{1,16}?)(?::|[.)] )\s*(.+)", re.DOTALL)


def section_view(section: Section, number: int, wording: Wording) -> Item:
    """Return the section with its `anchor`, its table's `rows` and `die`, and its `heading`."""
    rows, named = table_rows(section), _DIE.search(section.title)
    counts_up = [mark for mark, _ in rows] == [str(face + 1) for face in range(len(rows))]
    die = named[0] if named and rows else wording.die(len(rows)) if counts_up else ""
    return item(
        section,
        anchor=f"section-{number}",
        rows=[{"mark": mark or "•", "text": text} for mark, text in rows],
        die=die,
        heading=section.title if named else wording.with_die(section.title, die),
        after="" if section.before else section.after,
    )


def table_rows(section: Section) -> list[tuple[str, str]]:
    """Return each row's results and text. The results are empty where the title's die does not fit."""
    typed = [found for row in section.table if (found := _RESULTS.fullmatch(row))]
    if len(typed) == len(section.table) and all(is_span(found[1]) for found in typed):
        return [(found[1], found[2]) for found in typed]
    count = len(section.table)
    results = list(range(1, count + 1))
    if named := _DIE.search(section.title):
        with suppress(ValueError):
            results = list(Dice.named(named[0]).ways())
    marks = map(str, results) if len(results) == count else [""] * count
    return list(zip(marks, section.table, strict=True))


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
