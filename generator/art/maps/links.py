"""The passages that an adventure's exits ask for."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...adventure.model import Passage, Room
from ...adventure.passages import joined_in_order

OUTSIDE = -1  # in place of a room, for the ways in and out


@dataclass(frozen=True)
class Link:
    """Between two rooms, by index. A chute runs from start to end; all else is two-way."""

    start: int
    end: int
    kind: Passage | None  # None leaves the choice to the map


WAY_IN = Link(OUTSIDE, 0, None)


def links_of(rooms: Sequence[Room]) -> tuple[Link, ...]:
    """One link to each pair of rooms that join."""
    index = {room.id: number for number, room in enumerate(rooms)}
    links: dict[tuple[int, int], Link] = {}
    for here, room in enumerate(rooms):
        for door in room.exits:
            there = index.get(door.to, here)
            pair = min(here, there), max(here, there)
            if there != here and (pair not in links or not links[pair].kind):
                links[pair] = Link(*((here, there) if door.by == "chute" else pair), door.by)
    for here in joined_in_order(rooms):
        links[here, here + 1] = Link(here, here + 1, None)
    return tuple(links[pair] for pair in sorted(links))
