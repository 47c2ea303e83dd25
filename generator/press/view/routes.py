"""What joins the rooms."""

from typing import Any

from ...adventure.model import Adventure
from .items import Item


def routes_view(adventure: Adventure, rooms: list[Item]) -> list[dict[str, Any]]:
    """Return each passage, chute, secret exit and link: its `kind`, and its rooms as `ends`."""
    kinds: dict[tuple[int, int], str] = {}
    for room in rooms:
        for door in room["exits"]:
            ends = room["number"], door["number"]
            kind = "secret" if door["secret"] else "chute" if door["by"] == "chute" else "passage"
            kinds.setdefault(ends if ends[::-1] not in kinds else ends[::-1], kind)
    numbers = adventure.numbers()
    links = dict.fromkeys(
        (numbers[link.room], numbers[change.room])
        for link in adventure.dungeon.links
        for change in link.changes
    )
    found = [*kinds.items(), *((ends, "link") for ends in links)]
    return [{"ends": list(ends), "kind": kind} for ends, kind in found]
