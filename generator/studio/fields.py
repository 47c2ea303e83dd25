"""The items of an adventure that the studio shows, the fields of each, and their lasting names."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, is_dataclass, replace
from itertools import count
from typing import Any, NamedTuple, get_args

from ..adventure.mentions import mention_printer
from ..adventure.merging import matches, written_id
from ..adventure.model import Adventure, GearKnack, Room, Treasure
from ..adventure.recipe import Part
from ..adventure.targets import Route, locks, part_at, routes
from ..base.english import capital, lowered
from ..base.records import keys_of
from ..press.proofreading import LEFT_OFF
from ..roll.reroll import rerollable
from ..rulesets.loading import rule_set_of
from .controls import Choices, Field, as_text, control_of, controls_of, label_of
from .shelf import digest
from .wording import words

BOOK = "~book"  # the id of the item that holds the adventure's own keys


class Spot(NamedTuple):
    """A part of the adventure, and each way of naming it."""

    part: Any
    route: Route
    target: str
    uid: str


@dataclass
class Item:
    """What one tile shows."""

    spot: Spot
    kind: str
    name: str
    fields: list[Field]
    target: str  # what its die and its lock act on
    rolls: bool
    lock: str
    removes: bool


class Fields:
    """`paths` are the choices for the keys that name a file: `rules` and `templates`."""

    def __init__(
        self, adventure: Adventure, paths: Mapping[str, Choices], uids: Mapping[Route, str]
    ) -> None:
        self.adventure, self._uids = adventure, uids
        self._targets = {route: target for target, route in routes(adventure).items()}
        self._locks = list(locks(adventure).values())
        has = vars(rule_set_of(adventure)[0].words.has) | {"own_dungeon": adventure.is_own}
        self._unused = {key for key, feature in words("needs").items() if not has[feature]}
        self._choices = {**_choices_in(adventure), **paths}
        self.records: list[Spot] = []  # all that have fields, in the order of the page
        root = Spot(adventure, (), BOOK, "")
        self.items = [self._item(kind, spot) for kind, spot in self._tiled(root)]
        title = self._field(root, "title", control_of(Adventure, "title"), ["title"])
        self.items[0].fields.insert(0, title)
        self.printing = list(self._fields(self._at(root, "print")))
        self.by_target = {each.target: each for each in self.printing}
        self.names = {each.target: each.label for each in self.printing}  # for messages
        for item in self.items:
            self.by_target |= {each.target: each for each in item.fields}
            self.names |= {f.target: f"{lowered(f.name)} of {item.name}" for f in item.fields}
            self.names[item.spot.target] = item.name

    def _at(self, spot: Spot, *steps: str | int) -> Spot:
        for step in steps:
            route, word = (*spot.route, step), step + 1 if isinstance(step, int) else step
            target = self._targets.get(route) or f"{spot.target}.{word}"
            uid = self._uids.get(route) or f"{spot.uid}.{word}"
            spot = Spot(part_at(spot.part, (step,)), route, target, uid)
        return spot

    def _tiled(self, root: Spot) -> Iterator[tuple[str, Spot]]:
        """Yield the kind and the place of each item."""

        def spots(spot: Spot, keys: list[str]) -> Iterator[Spot]:
            if isinstance(spot.part, list):
                for index in range(len(spot.part)):
                    yield from spots(self._at(spot, index), keys)
            elif keys:
                yield from spots(self._at(spot, keys[0]), keys[1:])
            elif spot.part:
                yield spot

        for kind, said in words("items").items():
            if kind not in self._unused:
                yield from ((kind, spot) for spot in spots(root, said["at"]))

    def _item(self, kind: str, spot: Spot) -> Item:
        said, part = words("items")[kind], spot.part
        name = getattr(part, said.get("named_by", ""), "") or said["name"]
        if isinstance(part, Room):
            name += f" {part.key or self.adventure.numbers()[part.id]}"
        rolled = rerollable(self.adventure, spot.target) if "rolls" in said else None
        place = {fold: number for number, fold in enumerate(words("folded"), 1)}
        fields = sorted(self._fields(spot, rolled), key=lambda each: place.get(each.fold, 0))
        # To reroll or lock `party` would mean its characters too.
        aim = self._at(spot, "creditor") if kind == "party" else spot
        rolls = "rolls" in said and spot.target != "prize"  # which is the story's
        lock = self._lock(aim.route) if "rolls" in said else ""
        is_entry = any(isinstance(step, int) for step in spot.route)
        return Item(spot, kind, name, fields, aim.target, rolls, lock, removes=is_entry)

    def _fields(
        self, spot: Spot, rolled: Sequence[str] | None = None, within: str = ""
    ) -> Iterator[Field]:
        """Yield a record's fields. Those that are `rolled` have dice; with None, none has a lock."""
        self.records.append(spot)
        for key, control in controls_of(spot.part.__class__).items():
            if not self._is_used(spot.part, key):
                continue
            if control.kind in ("record", "records"):
                for each in self._group(spot, key, control, within, key in (rolled or ())):
                    each.fold = control.label
                    yield each
            else:
                yield self._field(spot, key, control, rolled, within)

    def _is_used(self, part: Any, key: str) -> bool:
        """Return whether a key has a use here. One that has none is shown only if it is written."""
        if isinstance(part, Room):
            is_early = part is not self.adventure.dungeon.rooms[-1]
            if is_early and key in words("of_the_finale"):
                return bool(getattr(part, key))
            if part.is_own and key in words("of_our_game"):
                return bool(getattr(part, key)) and key not in ("cards", "difficulty")
        return key not in self._unused

    def _group(
        self, holder: Spot, key: str, control: Field, within: str, rolls: bool
    ) -> Iterator[Field]:
        """Yield a heading, and the fields of the record or records under it."""
        spot = self._at(holder, key)
        heading = replace(self._heading(spot, control.label, rolls), within=within)
        if spot.part is None:
            yield replace(heading, adds="it")
        elif control.kind == "record":
            yield replace(heading, removes=hasattr(type(holder.part), key))  # its default is None
            inner = f"{within}, {lowered(control.label)}" if within else control.label
            yield from self._fields(spot, within=inner)
        else:
            yield replace(heading, adds=(one := words("singular").get(key, "one")))
            for index, thing in enumerate(spot.part):
                entry, name = self._at(spot, index), capital(f"{within} {one} {index + 1}".strip())
                if isinstance(thing, Treasure) and isinstance(holder.part, Room):  # it has a tile
                    yield replace(self._heading(entry, f"{name}: {thing.name}"), removes=True)
                    continue
                heading = self._heading(entry, name, rolls)
                yield replace(heading, removes=True, rolls=rolls and entry.target != "boss")
                yield from self._fields(entry, within=name)

    def _heading(self, spot: Spot, label: str, rolls: bool = False) -> Field:
        lock = self._lock(spot.route) if rolls else ""
        return Field("heading", label, target=spot.target, uid=spot.uid, rolls=rolls, lock=lock)

    def _field(
        self, holder: Spot, key: str, control: Field, rolled: Sequence[str] | None, within: str = ""
    ) -> Field:
        spot, made = self._at(holder, key), Field(**vars(control))
        made.target, made.uid, made.value = spot.target, spot.uid, as_text(spot.part)
        made.within, made.rolls = within, key in (rolled or ())
        if rolled is not None or spot.route in self._locks:
            made.lock = self._lock(spot.route)
        if control.kind in ("choice", "several"):
            made.choices = control.choices + self._looked_up(holder, key)
        if control.kind == "choice":
            made.choices[:0] = [("", control.unset)] if control.unset else []
            if made.value not in dict(made.choices) and key not in ("rules", "templates"):
                made.choices.append((made.value, made.value))
        return made

    def _looked_up(self, holder: Spot, key: str) -> Choices:
        """Return the choices for a key that names another part of the adventure."""
        if isinstance(holder.part, GearKnack) and key == "gear":
            return [(gear, gear) for gear in part_at(self.adventure, holder.route[:-2]).gear]
        if key == "way":
            home = getattr(holder.part, "room", self._targets.get(holder.route[:3]))
            ways = next((room.ways for room in self.adventure.dungeon.rooms if room.id == home), [])
            printed = mention_printer(self.adventure) if "<" in ascii(ways) else str
            return [(str(number), printed(way.text)) for number, way in enumerate(ways, 1)]
        return self._choices.get(key, [])

    def _lock(self, route: Route) -> str:
        if any(route[: len(lock)] == lock != route for lock in self._locks):
            return "held"
        return "own" if route in self._locks else "open"


def _choices_in(adventure: Adventure) -> dict[str, Choices]:
    numbered = enumerate(adventure.dungeon.rooms, 1)
    rooms = [(room.id, f"{room.key or number}. {room.title}") for number, room in numbered]
    places = [*((part, label_of(part)) for part in get_args(Part)), *rooms]
    sections = [(each.title, each.title) for each in adventure.sections if each.title]
    return {
        **dict.fromkeys(("room", "died_in", "to"), rooms),
        **dict.fromkeys(("before", "after"), places),
        "npc": [(npc.id, npc.name) for npc in adventure.npcs],
        "carrier": [(pc.id, pc.name) for pc in adventure.party.characters],
        "link": [(link.id, capital(link.name)) for link in adventure.dungeon.links],
        "leave_off": [*((part, label_of(part)) for part in LEFT_OFF), *sections],
    }


@dataclass
class Identities:
    """Gives each entry of a file's lists a uid, which follows it when its position changes.

    The browser keeps typed text under these names, so that it is never saved into a neighbour.
    """

    adventure: Adventure | None = None
    by_route: dict[Route, str] = field(default_factory=dict)
    used: set[str] = field(default_factory=set)  # so that nothing inherits a removed entry's

    def follow(self, adventure: Adventure) -> dict[Route, str]:
        """Return the name of each entry, by its route in this version."""
        if adventure is not self.adventure:
            known, self.by_route = self.by_route, {}
            self._name(self.adventure, adventure, known, (), ())
            self.adventure = adventure
        return self.by_route

    def forget(self, route: Route) -> None:
        """Note that this entry has been removed, which cannot be seen if it has a twin."""
        self.by_route = {each: name for each, name in self.by_route.items() if each != route}

    def _name(self, old: Any, new: Any, known: dict[Route, str], was: Route, route: Route) -> None:
        for key in keys_of(type(new)):
            before, now = getattr(old, key, None), getattr(new, key)
            if isinstance(now, list) and now and is_dataclass(now[0]):
                olds = [
                    each if (*was, key, n) in known else None for n, each in enumerate(before or ())
                ]
                for n, index in enumerate(matches(olds, now)):
                    here, there = (*route, key, n), (*was, key, -1 if index is None else index)
                    self.by_route[here] = known.get(there) or self._unused(key, now[n])
                    self._name(None if index is None else olds[index], now[n], known, there, here)
            elif now and is_dataclass(now):
                self._name(before, now, known, (*was, key), (*route, key))

    def _unused(self, key: str, entry: Any) -> str:
        """Return a name made from the entry, so that a restarted studio gives it the same."""
        stem = written_id(entry) or f"{key}~{digest(ascii(entry).encode())[:8]}"
        names = (f"{stem}~{number}" if number else stem for number in count())
        self.used.add(name := next(each for each in names if each not in self.used))
        return name
