"""Edits to an adventure file: text in, text out, and every other line as it was."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..base import english, located
from ..base.errors import InputError, Problem, Source, printable
from ..base.located import Node
from ..base.records import keys_of, reader, unwrapped
from .file import from_nodes
from .model import Character, Monster, Room, copied
from .splice import Splice, scalars
from .targets import locks, part_at, put, route_to

Value = str | int | bool | Sequence[str]

_ROOM_PROSE = ("text", "short", "miss", "clue", "rumour", "lie")


class Draft:
    """Change `adventure` at will, then ask for the file's `text`."""

    def __init__(self, source: Source, folder: Path = Path()) -> None:
        self.source, self.folder = source, folder
        self.root = located.parse(source)
        self.before = from_nodes(self.root, folder)
        self.adventure = copied(self.before)

    def pin_ids(self, target: str) -> None:
        """Have the ids in a list written out. Unwritten, they go by position, and so may shift."""
        for thing in part_at(self.before, route_to(self.before, target)):
            if "id" not in thing.places:
                thing.id = ""

    def text(self) -> str:
        splice = Splice(self.root)
        splice.change(self.root, self.before, self.adventure)
        return self.checked(splice.result())

    def checked(self, text: str) -> str:
        """The text, if it reads as exactly the adventure that was meant."""
        try:
            root = located.parse(Source(self.source.name, text))
            if from_nodes(root, self.folder) == self.adventure:
                return text
        except InputError:
            pass
        raise InputError([self._obstacle()])

    def _obstacle(self) -> Problem:
        text = list(self.source.text)
        for scalar in scalars(self.root):
            text[scalar.start : scalar.end] = " " * (scalar.end - scalar.start)
        if re.search(r"(?m)^[^#\n]*\*[\w-]", "".join(text)):
            message = (
                "this part is shared by an anchor (&name) and an alias (*name), so the change would "
                "reach something else too. Write the copy out in full, and try again."
            )
        else:
            message = (
                "this part is laid out in a way that cannot be changed safely. Edit it by hand."
            )
        return Problem(f"{message} Nothing was changed.", self.root.place._replace(line=0))


def set_field(source: Source, target: str, value: Value) -> str:
    """`value` is read as the file would read it: `npc-2.hp` takes "5", and "" clears a field."""
    draft = Draft(source)
    adventure = draft.adventure
    route = route_to(adventure, target)
    *within, name = (step for step in route if isinstance(step, str))
    holder = part_at(adventure, route[: -2 if isinstance(route[-1], int) else -1])
    key = keys_of(type(holder))[name]
    if name == "id" or (within or [name])[0] == "recipe" or name == "templates":
        raise InputError(f"'{target}' can only be changed in the file itself.")
    hint = unwrapped(key.hint)[0].__args__[0] if isinstance(route[-1], int) else key.hint
    problems: list[Problem] = []
    node = _node(value)
    if node.value == "" and isinstance(route[-1], str):
        if key.required:
            raise InputError(f"{target} cannot be empty. Write something.")
        required = {k: getattr(holder, k) for k, v in keys_of(type(holder)).items() if v.required}
        new = getattr(type(holder)(**required), name)
    else:
        new = reader(hint)(node, problems)
    if problems:
        raise InputError(Problem(f"{target}: {problem.message}") for problem in problems)
    if isinstance(holder, Monster) and name == "name" and new:
        rename_in(part_at(adventure, route[:3]), holder.name, new)
    old_gear = list(holder.gear) if isinstance(holder, Character) else []
    put(adventure, route, new.lower() if name in ("room", "to") else new)
    if name == "gear" and old_gear:
        _carry_knacks(holder, old_gear)
    return draft.text()


def _carry_knacks(pc: Character, old_gear: list[str]) -> None:
    """Gear that is reworded where it stands keeps its knack; gear that goes takes it along."""
    in_place = zip(old_gear, pc.gear, strict=False) if len(old_gear) == len(pc.gear) else ()
    reworded = {old: new for old, new in in_place if old not in pc.gear and new not in old_gear}
    for each in pc.gear_knacks:
        each.gear = reworded.get(each.gear, each.gear)
    pc.gear_knacks = [each for each in pc.gear_knacks if each.gear in pc.gear]


def _node(value: Value) -> Node:
    if isinstance(value, str | int):
        text = printable(re.sub(r"\r\n?", "\n", str(value))).strip()
        return Node(text, "text", Source(""), 0, 1, 0, 0, '"')
    return Node([_node(item) for item in value if item.strip()], "list", Source(""), 0, 1, 0, 0)


def replace_item(source: Source, target: str, item: Any) -> str:
    """Put a record in the place of another, rewriting only the fields that differ."""
    draft = Draft(source)
    put(draft.adventure, route_to(draft.adventure, target), item)
    return draft.text()


def move_room(source: Source, room_id: str, number: int) -> str:
    """Make it the room with this printed number. Its id, exits and comments go with it."""
    draft = Draft(source)
    rooms, numbers = draft.adventure.dungeon.rooms, draft.adventure.numbers()
    route_to(draft.adventure, room_id)
    if room_id.lower() not in numbers or not 1 <= number <= len(rooms):
        raise InputError(f"only a room can be moved, to a number from 1 to {len(rooms)}.")
    order = list(range(len(rooms)))
    order.insert(number - 1, order.pop(numbers[room_id.lower()] - 1))
    if order == sorted(order):
        return source.text
    if any("id" not in room.places for room in rooms):
        draft.pin_ids("rooms")
        draft = Draft(Source(source.name, draft.text()))
    draft.adventure.dungeon.rooms = [rooms[index] for index in order]
    dungeon: Any = draft.root.get("dungeon")
    splice = Splice(draft.root)
    splice.reorder(dungeon.get("rooms"), order)
    return draft.checked(splice.result())


def lock(source: Source, target: str) -> str:
    draft = Draft(source)
    route = route_to(draft.adventure, target)
    if route in locks(draft.adventure).values():
        return source.text
    for group in ("party.characters", "npcs", "rooms"):
        start = route_to(draft.adventure, group)
        if route[: len(start)] == start != route:
            draft.pin_ids(group)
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


def naming(name: str) -> re.Pattern[str]:
    """Finds a monster in prose, with whatever article it has there."""
    bare = re.sub(r"(?i)^(an?|the) ", "", name)
    return re.compile(rf"(?i)(?<![\w<-])((?:an?|the) )?{re.escape(bare)}(?![\w-])")


def rename_in(room: Room, old: str, new: str) -> None:
    """A room's text names its monsters outright, so a new name has to be carried into it."""

    def renamed(found: re.Match[str]) -> str:
        before, name = found.string[: found.start()], english.mid_sentence(new)
        if found[1] and not re.match(r"(?i)(an?|the) ", old) and name == new:
            name = f"{english.article(new)} {english.lowered(new)}"  # listed without articles
        return english.capital(name) if not before or english.ends_sentence(before) else name

    for key in _ROOM_PROSE if old else ():
        setattr(room, key, naming(old).sub(renamed, getattr(room, key)))
