"""Keeps the exits of a dungeon whole while rooms are moved, added, removed and joined."""

from dataclasses import replace

from .model import Exit, Passage, Room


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
