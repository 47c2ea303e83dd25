"""The items of an adventure that the studio shows, and the fields of each, found from the model."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, get_args

from ..adventure.mentions import mention_printer
from ..adventure.model import Adventure, GearKnack, Room, Treasure
from ..adventure.recipe import Part
from ..adventure.targets import Route, locks, part_at, routes
from ..base.english import capital
from ..base.records import keys_of, unwrapped
from ..roll.reroll import rerollable
from ..rulesets.loading import rule_set_of
from .controls import GALLERIES, Choices, Control, as_text, controls_of, label_of
from .wording import words

BOOK = "~book"  # the id of the item that holds the adventure's own keys
# Keys whose contents are items of their own, or are shown elsewhere.
_ELSEWHERE = {
    "book": ("title", "print", "story", "party", "npcs", "dungeon", "sections", "handouts"),
    "story": ("patron",),
    "party": ("characters",),
    "dungeon": ("rooms", "links"),
}
_FINALE_ONLY = ("approach", "getaway")
_NEVER_ROLLED = ("book", "dungeon", "campaign", "section")


@dataclass
class Field:
    """One control, or a heading over several."""

    target: str
    label: str
    kind: str  # a Control's, or heading
    value: str = ""  # as in the file, with its mentions
    choices: Choices = field(default_factory=list)
    rolls: bool = False
    lock: str = ""  # open, own, or held by a lock on something larger; empty if it takes none
    fold: str = ""  # the heading that it is folded under
    within: str = ""  # the entry of a list that it belongs to, as in `Monster 2`
    hint: str = ""
    gallery: str = ""  # of the pictures to choose from
    adds: str = ""  # for a heading: what can be added under it
    removes: bool = False
    uid: str = ""  # unlike its target, this stays when things before it are moved or removed

    @property
    def name(self) -> str:
        """Unlike its label, this is no other field's in the same item."""
        return f"{self.within}: {self.label}" if self.within else self.label


@dataclass
class Item:
    """What one tile shows."""

    id: str
    target: str  # what its die and its lock act on
    kind: str
    name: str
    fields: list[Field]
    rolls: bool
    lock: str
    removes: bool = False
    uid: str = ""


class Fields:
    """`paths` are the choices for the keys that name a file: `rules` and `templates`."""

    def __init__(
        self, adventure: Adventure, paths: Mapping[str, Choices], identities: Mapping[Route, str]
    ) -> None:
        self.adventure, self.identities = adventure, identities
        self.routes = routes(adventure) | {BOOK: ()}
        self.locks = list(locks(adventure).values())
        has = vars(rule_set_of(adventure)[0].words.has)
        self.unused = {key for key, feature in words("needs").items() if not has[feature]}
        self.choices = {**_choices_in(adventure), **paths}

    @cached_property
    def items(self) -> list[Item]:
        """In the order of the page."""
        whole = self.adventure
        story = self._item("story", "story", "the story")
        story.fields[:0] = [replace(self._field("title"), rolls=True, uid="title")]
        items = [story, self._item("patron", "patron", "the patron")]
        items.append(self._item("party", "party", "the creditor"))
        for number, room in enumerate(whole.dungeon.rooms, 1):
            items.append(self._item(room.id, "room", f"room {room.key or number}"))
        items += [
            self._item(link.id, "link", link.name or "a link") for link in whole.dungeon.links
        ]
        items += [self._item(npc.id, "npc", npc.name or "an NPC") for npc in whole.npcs]
        items += [
            self._item(pc.id, "pc", pc.name or "a character") for pc in whole.party.characters
        ]
        for room in whole.dungeon.rooms:
            for number, treasure in enumerate(room.treasures, 1):
                target = f"{room.id}.treasures.{number}"
                items.append(self._item(target, "treasure", treasure.name or "a treasure"))
        items += [
            self._item(BOOK, "book", "the book"),
            self._item("dungeon", "dungeon", "the place"),
        ]
        items += [self._item("campaign", "campaign", "the campaign")] if whole.campaign else []
        for number, section in enumerate(whole.sections, 1):
            items.append(self._item(f"sections.{number}", "section", section.title or "a section"))
        return items

    @cached_property
    def printing(self) -> list[Field]:
        """The Print page's."""
        keys = controls_of(self.adventure.print)
        return self._with_uids([self._field(f"print.{key}", locks=False) for key in keys])

    @cached_property
    def by_target(self) -> dict[str, Field]:
        """Every field and heading."""
        every = [*self.printing, *(each for item in self.items for each in item.fields)]
        return {each.target: each for each in every}

    @cached_property
    def names(self) -> dict[str, str]:
        """What to call each item and field in a message, by its target."""
        found = {each.target: each.label for each in self.printing}
        for item in self.items:
            found |= {each.target: f"{each.name.lower()} of {item.name}" for each in item.fields}
            found[item.id] = item.name
        return found

    def _item(self, target: str, kind: str, name: str) -> Item:
        part = part_at(self.adventure, self._route(target))
        controls = controls_of(part)
        keys = dict.fromkeys([*words("first").get(kind, ()), *controls])
        folds = {key: fold for fold, folded in words("folded").items() for key in folded}
        can_roll = kind not in _NEVER_ROLLED
        rolled = rerollable(self.adventure, target) if can_roll else []
        fields: list[Field] = []
        for key in keys:
            if key in _ELSEWHERE.get(kind, ()) or not self._is_used(part, key):
                continue
            inner = key if target == BOOK else f"{target}.{key}"
            if controls[key].kind in ("record", "records"):
                fields += self._group(inner, controls[key], "", key in rolled)
            else:
                made = self._field(inner, can_roll)
                made.rolls, made.fold = key in rolled, folds.get(key, "")
                fields.append(made)
        place = {fold: number for number, fold in enumerate(words("folded"), 1)}
        fields.sort(key=lambda each: place.get(each.fold, 0))
        # To reroll or lock `party` would mean its characters too.
        aim = "party.creditor" if kind == "party" else target
        rolls = can_roll and getattr(part, "id", "") != "prize"  # which is the story's
        removes = isinstance(self._route(target)[-1], int) if target != BOOK else False
        lock, uid = self._lock(aim) * can_roll, self._uid(target)
        return Item(target, aim, kind, name, self._with_uids(fields), rolls, lock, removes, uid)

    def _with_uids(self, fields: list[Field]) -> list[Field]:
        for each in fields:
            each.uid = self._uid(each.target)
        return fields

    def _uid(self, target: str) -> str:
        """Return the name of the innermost entry of a list that holds it, and the keys from there."""
        route = self._route(target)
        depth = next((n for n in range(len(route), 0, -1) if isinstance(route[n - 1], int)), 0)
        if not depth:
            return target
        return ".".join([self.identities[route[:depth]], *map(str, route[depth:])])

    def _is_used(self, part: Any, key: str) -> bool:
        if key in _FINALE_ONLY and part is not self.adventure.dungeon.rooms[-1]:
            return bool(getattr(part, key))
        if isinstance(part, Room) and part.is_own and key in words("of_our_game"):
            return bool(getattr(part, key)) and key not in ("cards", "difficulty")
        return key not in self.unused

    def _group(self, target: str, control: Control, within: str, rolls: bool) -> list[Field]:
        """A heading, and the fields of the record or records under it."""
        route = self._route(target)
        part = part_at(self.adventure, route)
        heading = Field(target, control.label, "heading", within=within, rolls=rolls)
        heading.lock = self._lock(target) if rolls else ""
        fields = [heading]
        if control.kind == "records":
            heading.adds = words("singular").get(control.key, "one")
            for number, thing in enumerate(part, 1):
                name = capital(f"{within} {heading.adds} {number}".strip())
                fields += self._entry(f"{target}.{number}", thing, name, rolls)
        elif part is None:
            heading.adds = "it"
        else:
            declared = keys_of(type(part_at(self.adventure, route[:-1])))[control.key].hint
            heading.removes = unwrapped(declared)[0] is not declared  # it may be None
            fields += self._inner(target, part, control.label)
        for each in fields:
            each.fold = control.label
        return fields

    def _entry(self, target: str, thing: Any, name: str, rolls: bool) -> list[Field]:
        heading = Field(target, name, "heading", removes=True)
        holder = part_at(self.adventure, self._route(target)[:-2])
        if isinstance(thing, Treasure) and isinstance(holder, Room):  # which has its own tile
            return [replace(heading, label=f"{name}: {thing.name}")]
        if rolls:
            heading.lock = self._lock(target)
            heading.rolls = getattr(thing, "id", "boss") != "boss"
        return [heading, *self._inner(target, thing, name)]

    def _inner(self, target: str, record: Any, within: str) -> Iterator[Field]:
        controls = controls_of(record)
        for key in dict.fromkeys([*words("first").get(type(record).__name__, ()), *controls]):
            control = controls[key]
            if key in self.unused:
                continue
            if control.kind in ("record", "records"):
                yield from self._group(f"{target}.{key}", control, within, False)
            else:
                made = self._field(f"{target}.{key}", locks=False)
                made.within = within
                yield made

    def _field(self, target: str, locks: bool = True) -> Field:
        route = self._route(target)
        holder, key = part_at(self.adventure, route[:-1]), str(route[-1])
        control, text = controls_of(holder)[key], as_text(getattr(holder, key))
        made = Field(target, control.label, control.kind, text, list(control.choices))
        made.hint = control.hint
        made.lock = self._lock(target) if locks or route in self.locks else ""
        if control.kind == "picture":
            made.gallery, made.choices = GALLERIES[key], [("", control.unset)]
        elif control.kind == "choice":
            made.choices += self._looked_up(holder, route)
            made.choices[:0] = [("", control.unset)] if control.unset else []
            if text not in dict(made.choices) and key not in ("rules", "templates"):
                made.choices.append((text, text))
        return made

    def _looked_up(self, holder: Any, route: Route) -> Choices:
        if isinstance(holder, GearKnack) and route[-1] == "gear":
            return [(gear, gear) for gear in part_at(self.adventure, route[:-3]).gear]
        if route[-1] == "way":
            home = self.routes.get(getattr(holder, "room", ""), ()) or route[:3]
            ways = getattr(part_at(self.adventure, home), "ways", ())
            printed = (
                mention_printer(self.adventure) if any("<" in way.text for way in ways) else str
            )
            return [(str(number), printed(way.text)) for number, way in enumerate(ways, 1)]
        return self.choices.get(str(route[-1]), [])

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


def _choices_in(adventure: Adventure) -> dict[str, Choices]:
    """For the keys that name another part of the adventure."""
    rooms = [
        (room.id, f"{room.key or n}. {room.title}")
        for n, room in enumerate(adventure.dungeon.rooms, 1)
    ]
    places = [*((part, label_of(part)) for part in get_args(Part)), *rooms]
    return {
        "room": rooms,
        "died_in": rooms,
        "to": rooms,
        "npc": [(npc.id, npc.name) for npc in adventure.npcs],
        "carrier": [(pc.id, pc.name) for pc in adventure.party.characters],
        "link": [(link.id, capital(link.name)) for link in adventure.dungeon.links],
        "before": places,
        "after": places,
    }
