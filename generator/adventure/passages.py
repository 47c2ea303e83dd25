"""The passages between rooms: those that a file implies, and keeping them whole through edits."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from .model import Exit, Passage, Room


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

    def connect(pair: frozenset[int]) -> None:
        old, new = part[max(pair)], part[min(pair)]
        part[:] = [new if number == old else number for number in part]

    for pair in [*listed, *(frozenset((here, here + 1)) for here in implied)]:
        connect(pair)
    for here in range(len(rooms) - 1):
        if part[here] != part[here + 1] and not (
            rooms[here].is_dead_end or rooms[here + 1].is_dead_end
        ):
            implied.add(here)
            connect(frozenset((here, here + 1)))
    return sorted(implied)


def _is_open(room: Room) -> bool:
    return not (room.exits or room.is_dead_end)


def door_to(room: Room, by: Passage | None = "tunnel") -> Exit:
    """An exit that leads to this room, and gives its clue."""
    return Exit(room.id, by, f"<{room.id}.clue>" if room.clue else "")


def join(one: Room, other: Room, by: Passage | None = "tunnel") -> None:
    """Give each an exit to the other, unless it has one. A chute leads one way only."""
    for here, there in [(one, other)] + [(other, one)] * (by != "chute"):
        if here is not there and all(door.to != there.id for door in here.exits):
            here.exits.append(door_to(there, by))


def close_door(here: Room, to: str) -> None:
    """Take out this room's exits to that one."""
    here.exits = [door for door in here.exits if door.to != to]


def take_places(rooms: list[Room], order: list[int]) -> None:
    """Rewrite the exits for a new order. The passages stay, and the rooms move between them."""
    successor = {old.id: rooms[index] for old, index in zip(rooms, order, strict=True)}
    clues = {(room.id, door.to): door.clue for room in rooms for door in room.exits}
    any_clue = {to: clue for (_, to), clue in reversed(clues.items()) if clue}

    def moved(here: Room, door: Exit) -> Exit:
        there = successor.get(door.to)
        if there is None:
            return door
        clue = clues.get((here.id, there.id), any_clue.get(there.id, door_to(there).clue))
        return replace(door, to=there.id, clue=clue)

    for room_id, exits in [(room.id, room.exits) for room in rooms]:
        here = successor[room_id]
        here.exits = [moved(here, door) for door in exits]


def bridge(rooms: list[Room], gone: Room) -> None:
    """Close the exits to a room that is going, and join up any neighbour that it cuts off."""
    beyond = {door.to for door in gone.exits}
    neighbours = [
        room
        for room in rooms
        if room is not gone and (room.id in beyond or any(d.to == gone.id for d in room.exits))
    ]
    for room in neighbours:
        close_door(room, gone.id)
    for room in neighbours[1:]:
        earlier = (each for each in rooms[: rooms.index(room)] if each is not gone)
        if all(door.to != room.id for each in earlier for door in each.exits):
            join(neighbours[0], room)
