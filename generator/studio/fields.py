"""The items of an adventure that the studio shows, and the controls that each one gets."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, get_args, get_origin

from ..adventure.model import Adventure, Room
from ..adventure.targets import Route, locks, part_at, routes
from ..base.english import capital
from ..base.located import bundled
from ..base.records import keys_of, unwrapped
from ..roll.reroll import rerollable

# Keys in the order shown. A record or a list of them is a heading over its own keys.
_KEYS = {
    "story": "hook success failure reward rumours",
    "patron": "name pronouns role look",
    "party": "creditor terms debt earned",
    "room": "title text hazard difficulty alcohol miss short clue rumour lie monsters treasures",
    "npc": "name pronouns role room hp morale reaction look want secret tie reactions dead",
    "pc": "name pronouns background hp armour blurb gear contact edges dead",
    "treasure": "name helps",
}
_WHOLE = ("dungeon.name", "dungeon.entrance", "dungeon.way_out", "author", "danger")
_PRINT = ("paper", "ink", "card_size", "backs", "large_print")
_IN_LISTS = {"monsters": ("name", "penalty", "lore"), "rumours": ("text", "truth"), "treasures": ()}
_BRIEF = ("name", "pronouns", "role", "creditor", "author", "title")
_LABELS = {
    "text": "Read aloud",
    "short": "In brief",
    "miss": "On a miss",
    "clue": "Clue at the door",
    "rumour": "True rumour",
    "lie": "False rumour",
    "hook": "The job",
    "success": "If they succeed",
    "failure": "If they fail",
    "reward": "Reward, in Crowns",
    "debt": "Debt, in Crowns",
    "earned": "Earned, in Crowns",
    "hp": "HP",
    "want": "Wants",
    "truth": "True",
    "backs": "Card backs",
    "dungeon.name": "Dungeon",
}


@dataclass
class Field:
    target: str
    label: str
    kind: str  # line, prose, list, number, choice, flag, or heading
    value: str = ""  # as in the file, with its mentions
    choices: list[tuple[str, str]] = field(default_factory=list)
    rolls: bool = False
    lock: str = ""  # open, own, or held by a lock on something larger; empty if it takes none


@dataclass
class Item:
    id: str
    target: str  # what its die and its lock act on
    kind: str
    name: str
    fields: list[Field]
    rolls: bool
    lock: str


class Fields:
    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure
        self.routes = routes(adventure)
        self.locks = list(locks(adventure).values())

    def items(self) -> Iterator[Item]:
        whole = self.adventure
        story = self._item("story", "story", "the story")
        story.fields[:0] = [self._field("title", rolls=True)]
        story.fields[5:5] = [self._field(target, locks=False) for target in _WHOLE]
        yield story
        yield self._item("patron", "patron", "the patron")
        yield self._item("party", "party", "the creditor")
        for number, room in enumerate(whole.dungeon.rooms, 1):
            yield self._item(room.id, "room", f"room {number}")
        yield from (self._item(npc.id, "npc", npc.name or npc.id) for npc in whole.npcs)
        yield from (self._item(pc.id, "pc", pc.name or pc.id) for pc in whole.party.characters)
        for room in whole.dungeon.rooms:
            yield from self._treasures(room)

    def printing(self) -> list[Field]:
        return [self._field(f"print.{key}", locks=False) for key in _PRINT]

    def _treasures(self, room: Room) -> Iterator[Item]:
        for number, treasure in enumerate(room.treasures, 1):
            target = f"{room.id}.treasures.{number}"
            fields = [self._field(f"{target}.{key}") for key in _KEYS["treasure"].split()]
            rolls = treasure.id != "prize"  # which is the story's
            yield Item(target, target, "treasure", treasure.name, fields, rolls, self._lock(target))

    def _item(self, target: str, kind: str, name: str) -> Item:
        rolls = rerollable(self.adventure, target)
        fields: list[Field] = []
        for key in _KEYS[kind].split():
            fields += self._fields(f"{target}.{key}", key, key in rolls)
        # To reroll or lock `party` would mean its characters too.
        aim = "party.creditor" if kind == "party" else target
        return Item(target, aim, kind, name, fields, True, self._lock(aim))

    def _fields(self, target: str, key: str, rolls: bool) -> Iterator[Field]:
        if key not in (*_IN_LISTS, "edges", "reactions"):
            yield self._field(target, rolls)
            return
        part = part_at(self.adventure, self._route(target))
        if part:
            yield Field(target, capital(key), "heading", rolls=rolls, lock=self._lock(target))
        if key not in _IN_LISTS:
            yield from (self._field(f"{target}.{inner}") for inner in keys_of(type(part)))
            return
        for number, thing in enumerate(part, 1):
            for index, inner in enumerate(_IN_LISTS[key]):
                made = self._field(f"{target}.{number}.{inner}", locks=not index)
                made.rolls = rolls and inner == "name" and thing.id != "boss"
                named = f"{capital(key[:-1])} {number}"
                made.label = f"{named}: {made.label.lower()}" if index else named
                yield made

    def _field(self, target: str, rolls: bool = False, locks: bool = True) -> Field:
        *way, last = self._route(target)
        holder, key = part_at(self.adventure, tuple(way)), str(last)
        value, hint = getattr(holder, key), unwrapped(keys_of(type(holder))[key].hint)[0]
        choices = self._choices(key, hint)
        kinds: dict[Any, str] = {bool: "flag", int: "number", list[str]: "list"}
        kind = "choice" if choices else kinds.get(hint, "line" if key in _BRIEF else "prose")
        text = _as_text(value)
        if choices and text not in dict(choices):
            choices.insert(0, (text, text or "Not set"))
        label = _LABELS.get(target) or _LABELS.get(key) or capital(key.replace("_", " "))
        return Field(target, label, kind, text, choices, rolls, self._lock(target) if locks else "")

    def _choices(self, key: str, hint: Any) -> list[tuple[str, str]]:
        if key == "room":
            rooms = enumerate(self.adventure.dungeon.rooms, 1)
            return [("", "Wandering"), *((room.id, f"{n}. {room.title}") for n, room in rooms)]
        names = get_args(hint) if get_origin(hint) is Literal else ()
        names = tuple(bundled("paper")["cards"]) if key == "card_size" else names
        return [(name, capital(name.replace("-", " "))) for name in names]

    def _route(self, target: str) -> Route:
        """Asked hundreds of times a view, so it goes on from the holder's route where it can."""
        if target not in self.routes:
            holder, _, key = target.rpartition(".")
            self.routes[target] = (*self._route(holder), int(key) - 1 if key.isdecimal() else key)
        return self.routes[target]

    def _lock(self, target: str) -> str:
        route = self._route(target) if self.locks else ()
        if any(route[: len(lock)] == lock != route for lock in self.locks):
            return "held"
        return "own" if route in self.locks else "open"


def _as_text(value: Any) -> str:
    if isinstance(value, list):
        return "\n".join(value)
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def editable(adventure: Adventure) -> dict[str, Field]:
    fields = Fields(adventure)
    every = [*fields.printing(), *(each for item in fields.items() for each in item.fields)]
    return {each.target: each for each in every if each.kind != "heading"}
