"""Edits to an adventure file: text in, text out, and every other line as it was."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, get_args, get_origin

from ..base import located
from ..base.errors import InputError, Place, Problem, Source, printable
from ..base.located import Node
from ..base.messages import refusal
from ..base.records import copied, keys_of, reader, unwrapped
from .authorship import mark_rerolled
from .consequences import carry_through
from .file import unmigrated
from .migration import migrate
from .model import FORMAT, Adventure, Exit, Monster, Room, Treasure
from .passages import door_to, join, joined_in_order, take_places
from .removal import part_with
from .saving import pin_ids, spliced
from .splice import scalars
from .targets import ID_PREFIXES, Route, locks, name_of, part_at, put, records, route_to

Value = str | int | bool | Sequence["Value"] | Mapping[str, "Value"]


class Draft:
    """Change `adventure` at will, then ask for the file's `text`, which is of the newest format."""

    def __init__(self, source: Source, folder: Path = Path()) -> None:
        self.source, self.folder = source, folder
        self.root = located.parse(source)
        self.before = unmigrated(self.root, folder)
        self.adventure = copied(self.before)
        if self.before.delvepress < FORMAT:
            migrate(self.adventure)
            upgraded = Draft(Source(source.name, self.text()), folder)
            self.source, self.root, self.before = upgraded.source, upgraded.root, upgraded.before
            self.adventure = upgraded.adventure

    def text(self) -> str:
        """Return the file's text, changed as `adventure` has been."""
        if (text := spliced(self.root, self.before, self.adventure)) is not None:
            return text
        marks = list(self.source.text)
        for scalar in scalars(self.root):
            marks[scalar.start : scalar.end] = " " * (scalar.end - scalar.start)
        has_alias = re.search(r"(?m)^[^#\n]*\*[\w-]", "".join(marks))
        raise refusal("shared-by-anchor" if has_alias else "odd-layout", Place(self.root.source))


@contextmanager
def _locks_following(adventure: Adventure) -> Iterator[None]:
    """Keep each lock on its own part while lists change. It goes when that part does."""
    held = locks(adventure)
    before = dict(records(adventure)) if held else {}
    yield
    after = {id(record): route for route, record in records(adventure)} if held else {}
    for entry, route in held.items():
        depth = max(n for n in range(len(route) + 1) if route[:n] in before)
        place = adventure.locked.index(entry)
        del adventure.locked[place]
        with suppress(KeyError, IndexError):
            part_at(adventure, now := after[id(before[route[:depth]])] + route[depth:])
            adventure.locked.insert(place, entry if now == route else name_of(adventure, now))


def set_field(source: Source, target: str, value: Value) -> str:
    """Set one field, and whatever follows from it.

    `value` is read as the file would read it: `npc-2.hp` takes "5", and "" clears a field.
    """
    draft = Draft(source)
    adventure = draft.adventure
    route = route_to(adventure, target)
    *within, name = (step for step in route if isinstance(step, str))
    holder = part_at(adventure, route[: -2 if isinstance(route[-1], int) else -1])
    keys = keys_of(type(holder))
    if name == "id" or (within or [name])[0] == "recipe":
        raise InputError(f"'{target}' can only be changed in the file itself.")
    if isinstance(route[-1], int):
        new = read_value(get_args(unwrapped(keys[name].hint)[0])[0], value, target)
    elif _node(value).value != "":
        new = read_value(keys[name].hint, value, target)
    elif keys[name].required or (isinstance(holder, Monster) and name == "name"):
        raise InputError(f"{target} cannot be empty. Write something.")
    else:
        required = {key: getattr(holder, key) for key in keys if keys[key].required}
        new = getattr(type(holder)(**required), name)
    with _locks_following(adventure):
        put(adventure, route, new.lower() if name in ("room", "to") else new)
        carry_through(draft.before, adventure, route)
    return draft.text()


def read_value(hint: Any, value: Value, target: str) -> Any:
    """Return a value as a file would read it. A refusal names the `target`."""
    problems: list[Problem] = []
    result = reader(hint)(_node(value), problems)
    if problems:
        raise InputError(Problem(f"{target}: {problem.message}") for problem in problems)
    return result


def _node(value: Value) -> Node:
    if isinstance(value, str | int):
        text = printable(re.sub(r"\r\n?", "\n", str(value))).strip()
        return Node(text, "text", Source(""), 0, 1, 0, 0, '"')
    if isinstance(value, Mapping):
        pairs = [(_node(key), _node(item)) for key, item in value.items()]
        return Node(pairs, "map", Source(""), 0, 1, 0, 0, "flow")
    items = [node for node in map(_node, value) if node.value]
    return Node(items, "list", Source(""), 0, 1, 0, 0)


def add_item(source: Source, target: str, values: Mapping[str, Value]) -> tuple[str, str]:
    """Add a record to the list at `target`, or put one where there is none.

    Gives the text, and the record's own target. A room is joined to its neighbours, ahead of
    the boss's.
    """
    draft = Draft(source)
    adventure = draft.adventure
    route = route_to(adventure, target)
    hint = unwrapped(keys_of(type(part_at(adventure, route[:-1])))[str(route[-1])].hint)[0]
    if get_origin(hint) is not list:
        put(adventure, route, read_value(hint, values, target))
        return draft.text(), target
    values = {**_first_free(adventure, route), **values}
    item, items = read_value(get_args(hint)[0], values, target), part_at(adventure, route)
    items.append(item)
    if route in ID_PREFIXES:
        item.id = _unused_id(ID_PREFIXES[route], source, items)
    if isinstance(item, Monster | Treasure) and route[:2] == ("dungeon", "rooms"):
        _fill_vacancy(adventure, part_at(adventure, route[:-1]), item, source)
    if isinstance(item, Exit):
        _lead_on(adventure, part_at(adventure, route[:-1]), item)
    if isinstance(item, Room):
        _join_room(adventure.dungeon.rooms)
        return draft.text(), item.id
    return draft.text(), name_of(adventure, (*route, len(items) - 1))


def _first_free(adventure: Adventure, route: Route) -> dict[str, str]:
    """Return the room or the gear that a new entry of this list names, unless it is told another."""
    holder, rooms = part_at(adventure, route[:-1]), list(adventure.numbers())
    match route[-1]:
        case "exits":
            here, taken = rooms.index(holder.id), [door.to for door in holder.exits]
            free = [room for room in rooms[here + 1 :] + rooms[:here][::-1] if room not in taken]
            key, why_not = "to", "it already leads to every other room."
        case "gear_knacks":
            free = [gear for gear in holder.gear if not holder.knack_of(gear)]
            key, why_not = "gear", "every piece of gear has a knack. Add more gear first."
        case "leverage" | "links" | "changes":
            key, free, why_not = "room", rooms, "add a room first."
        case _:
            return {}
    if not free:
        raise InputError(why_not)
    return {key: free[0]}


def _unused_id(prefix: str, source: Source, items: list[Any]) -> str:
    """Past every number in the file, so that it inherits no mention of something removed."""
    text = " ".join([source.text.lower(), *(item.id for item in items)])
    numbers = re.findall(rf"\b{prefix}-(\d{{1,8}})\b", text)
    return f"{prefix}-{max(map(int, numbers), default=0) + 1}"


def _fill_vacancy(
    adventure: Adventure, room: Room, new: Monster | Treasure, source: Source
) -> None:
    """Make what is added to the finale its boss, or its prize, if the story has lost that one."""
    role = "boss" if isinstance(new, Monster) else "prize"
    is_vacant = all(thing.id != role for thing in adventure.things())
    if is_vacant and room is adventure.dungeon.rooms[-1] and f"<{role}." in source.text:
        new.id = role


def _lead_on(adventure: Adventure, room: Room, door: Exit) -> None:
    for there in adventure.dungeon.rooms:
        if there.id == door.to:
            door.clue = door.clue or door_to(there).clue
            if there.exits:
                join(room, there, door.by)


def _join_room(rooms: list[Room]) -> None:
    """Join the room that was added last to its neighbours, ahead of the boss's."""
    *others, new = rooms
    ends_with_boss = bool(others) and others[-1].has_boss
    for neighbour in others[-1 - ends_with_boss :]:
        if neighbour.exits:  # a room that lists none opens on its neighbours
            join(new, neighbour)
    if ends_with_boss:
        rooms[-2:] = new, others[-1]


def remove_item(source: Source, target: str) -> str:
    """Take a record out, and see to whatever rested on it."""
    draft = Draft(source)
    adventure, route = draft.adventure, route_to(draft.adventure, target)
    with _locks_following(adventure):
        part_with(adventure, route)
        mark_rerolled(draft.before, adventure)  # what that reworded is still not the user's
        if isinstance(route[-1], int):
            del part_at(adventure, route[:-1])[route[-1]]
        else:
            put(adventure, route, None)
    if route[-2:-1] == ("exits",):  # the rooms must not just be joined again in its place
        was, now = (set(joined_in_order(each.dungeon.rooms)) for each in (draft.before, adventure))
        if now - was:
            raise InputError("without this exit a room is cut off. Add another exit first.")
    return draft.text()


def accept_warning(source: Source, entry: str) -> str:
    """Have a warning given no more. `entry` is its `acceptance`."""
    draft = Draft(source)
    if entry not in draft.adventure.accepted:
        draft.adventure.accepted.append(entry)
    return draft.text()


def move_room(source: Source, room_id: str, number: int) -> str:
    """Make it the room with this printed number. Its id and comments go with it; the passages stay."""
    draft = Draft(source)
    rooms, numbers = draft.adventure.dungeon.rooms, draft.adventure.numbers()
    route_to(draft.adventure, room_id)
    if room_id.lower() not in numbers or not 1 <= number <= len(rooms):
        raise InputError(f"only a room can be moved, to a number from 1 to {len(rooms)}.")
    order = list(range(len(rooms)))
    order.insert(number - 1, order.pop(numbers[room_id.lower()] - 1))
    if order == sorted(order):
        return source.text
    with _locks_following(draft.adventure):
        take_places(rooms, order)
        rooms[:] = [rooms[index] for index in order]
    return draft.text()


def lock(source: Source, target: str) -> str:
    """Have rerolls leave this part alone."""
    draft = Draft(source)
    route = route_to(draft.adventure, target)
    if route in locks(draft.adventure).values():
        return source.text
    for group in ID_PREFIXES:
        if route[: len(group)] == group != route:
            pin_ids(part_at(draft.before, group))
    draft.adventure.locked.append(target.strip().lower())
    return draft.text()


def unlock(source: Source, target: str) -> str:
    """Remove that one lock; those on its fields, or on what holds it, stay."""
    draft = Draft(source)
    adventure = draft.adventure
    if target not in adventure.locked:
        route = route_to(adventure, target)
        gone = [entry for entry, held in locks(adventure).items() if held == route]
    else:
        gone = [target]
    adventure.locked = [entry for entry in adventure.locked if entry not in gone]
    return draft.text()
