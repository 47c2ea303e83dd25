"""The passages that a file implies without listing them."""

from collections.abc import Sequence
from itertools import pairwise

from .model import Room


def joined_in_order(rooms: Sequence[Room]) -> list[int]:
    """The index of each room that opens on the next although neither says so.

    That is so where either leaves its exits unwritten, or where a deleted room has cut the
    dungeon in two. A dead end can be entered that way, but gains no exit of its own.
    """
    index = {room.id: number for number, room in enumerate(rooms)}
    listed = {
        frozenset((here, index[door.to]))
        for here, room in enumerate(rooms)
        for door in room.exits
        if door.to in index
    }
    implied = {
        here
        for here, (room, after) in enumerate(pairwise(rooms))
        if (_is_open(room) or _is_open(after)) and frozenset((here, here + 1)) not in listed
    }
    part = list(range(len(rooms)))  # rooms that can reach each other share a number

    def join(pair: frozenset[int]) -> None:
        old, new = part[max(pair)], part[min(pair)]
        part[:] = [new if number == old else number for number in part]

    for pair in [*listed, *(frozenset((here, here + 1)) for here in implied)]:
        join(pair)
    for here in range(len(rooms) - 1):
        if part[here] != part[here + 1] and not (
            rooms[here].is_dead_end or rooms[here + 1].is_dead_end
        ):
            implied.add(here)
            join(frozenset((here, here + 1)))
    return sorted(implied)


def _is_open(room: Room) -> bool:
    return not (room.exits or room.is_dead_end)
