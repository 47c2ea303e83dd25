"""One session of rerolls: the adventure as it stands, its locks, and what it already holds."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from ...adventure.model import Adventure, Character, Npc, Room, Treasure
from ...adventure.targets import Route, locks, routes
from ...base.chance import Chance
from ...base.errors import InputError
from ...base.phrases import phrases
from ...packs.entries import Premise
from ...packs.entry_pictures import is_pack_picture
from ...packs.roller import TableRoller
from .. import story
from ..campaign.freshness import mark_stale
from ..room_graph import RoomGraph
from ..sources import Rolled, mark_drawn

T = TypeVar("T")
TRIES = 120
TRIES_IN_BULK = 6


class NothingElse(InputError):
    """This cannot be rerolled into anything new."""


class RerollSession:
    """Rerolls change `adventure` in place, and leave `notes` on what else they touched."""

    def __init__(self, adventure: Adventure, roller: TableRoller, text: str) -> None:
        self.written = text.lower()
        self.adventure, self.roller = adventure, roller
        self.routes = routes(adventure)
        self.locks = set(locks(adventure).values())
        self.notes: list[str] = []
        self.bulk = False  # many at once: like a new roll, they repeat once a table is used up
        self.leaving: set[str] = set()  # ids still to be rerolled, whose entries are free again

    def mark_drawn(self) -> None:
        """Tell the roller what the file holds, so that it draws other things first."""
        rooms, campaign = self.rooms(), self.adventure.campaign
        held: list[Rolled] = [self.adventure.party, *self.npcs(), *self.characters()]
        held += [monster for room in rooms for monster in room.monsters]
        mark_drawn(self.roller.drawn, self.roller.library, held + list(self.treasures()))
        mark_stale(self.roller, campaign.used if campaign else ())
        names = set(self.names())
        for room in self.adventure.dungeon.rooms:
            self.roller.pictures.update(monster.body for monster in room.monsters)
            self.roller.pictures.update(treasure.shape for treasure in room.treasures)
        self.roller.drawn["names"].update(e for e in self.table("names") if e.text in names)
        keys = {self.adventure.story.premise, *(room.scene for room in rooms)}
        keys.update(campaign.scenes if campaign else ())
        for table in ("scenes", "premises"):
            self.roller.drawn[table].update(e for e in self.table(table) if e.key in keys)

    def table(self, name: str) -> list[Any]:
        """Every entry, avoided ones too: the file may hold one."""
        return self.roller.library.tables[name].entries

    def rooms(self) -> list[Room]:
        """Those that are not about to be rerolled; likewise `npcs` and `characters`."""
        return [room for room in self.adventure.dungeon.rooms if room.id not in self.leaving]

    def npcs(self) -> list[Npc]:
        return [npc for npc in self.adventure.npcs if npc.id not in self.leaving]

    def characters(self) -> list[Character]:
        return [pc for pc in self.adventure.party.characters if pc.id not in self.leaving]

    def names(self) -> list[str]:
        """Of everyone, living or buried."""
        adventure = self.adventure
        people: list[Any] = [*adventure.party.characters, *adventure.npcs, adventure.story.patron]
        graves = adventure.campaign.graveyard if adventure.campaign else []
        return [person.name for person in people] + [story.name_on(grave) for grave in graves]

    def treasures(self) -> list[Treasure]:
        """Those in rooms that stay, and those that characters carry."""
        holders: list[Room | Character] = [*self.rooms(), *self.adventure.party.characters]
        return [treasure for holder in holders for treasure in holder.treasures]

    def premise(self) -> Premise | None:
        """The story's entry, if the tables still have it."""
        key = self.adventure.story.premise
        return next((each for each in self.table("premises") if each.key == key), None)

    def finale(self) -> Room | None:
        """The boss's room, or else the last."""
        rooms = self.adventure.dungeon.rooms
        lairs = (room for room in rooms if any(each.id == "boss" for each in room.monsters))
        return next(lairs, rooms[-1] if rooms else None)

    def graph(self) -> RoomGraph:
        """How the rooms join. There must be at least one."""
        rooms, finale = self.adventure.dungeon.rooms, self.finale()
        return RoomGraph(rooms, next(n for n, room in enumerate(rooms) if room is finale))

    def mentions(self) -> dict[str, str]:
        """As in a roll, but with stand-ins for whatever this adventure lacks."""
        finale, tale = self.finale(), self.adventure.story
        missing = self.roller.locale.words["missing"]
        found = story.mentions(finale.id if finale else "")
        for key, is_there, stand_in in (
            ("boss", "boss" in self.routes, "boss"),
            ("prize", "prize" in self.routes, "prize"),
            ("finale", finale, "room"),
            ("patron", tale.patron.name, "npc"),
            ("creditor", self.adventure.party.creditor, "npc"),
        ):
            if not is_there:
                found[key] = missing[stand_in]
        return found

    def locked(self, item: str, *within: str | int) -> bool:
        """Whether an item, or this part of it, is locked."""
        return self.holds((*self.routes[item], *within))

    def holds(self, route: Route) -> bool:
        """Whether a lock covers this route."""
        return any(route[:length] in self.locks for length in range(1, len(route) + 1))

    def fresh(
        self,
        roll: Callable[[Chance], T],
        chance: Chance,
        same: Callable[[T], bool],
        repeats: Callable[[T], bool] = lambda _: False,
    ) -> T:
        """The first roll that is neither the `same` as before nor `repeats` something held."""
        for attempt in range(TRIES):
            rolled = roll(chance.at(attempt))
            if not same(rolled) and (
                (self.bulk and attempt >= TRIES_IN_BULK) or not repeats(rolled)
            ):
                return rolled
        raise NothingElse(
            "the tables have nothing that fits and is not already in this adventure. "
            "Add entries with --pack, or write your own in the file."
        )

    def other(self, roll: Callable[[Chance], T], chance: Chance, old: object) -> T:
        """The first roll that differs from `old`."""
        return self.fresh(roll, chance, lambda new: new == old)

    def take(self, item: str, old: Any, new: Any, keys: Iterable[str], anew: bool = False) -> None:
        """Copy these fields across, but for the locked. `anew`: the old words are all gone."""
        for key in keys:
            if self.locked(item, key):
                anew = anew and key in ("name", "pronouns", "hp", "morale", "reaction")
            elif key != "image" or not old.image or is_pack_picture(old.image):
                setattr(old, key, getattr(new, key))
        if hasattr(old, "tags"):
            # A tag that we do not know is the Keeper's own.
            kept = [tag for tag in old.tags if not anew or tag not in phrases()["tags"]]
            if {*kept, *new.tags} != set(old.tags):
                old.tags = sorted({*kept, *new.tags})


def among(texts: Iterable[str]) -> Callable[[str], bool]:
    """A test for being one of these texts, in any case."""
    held = {text.casefold() for text in texts}
    return lambda text: text.casefold() in held
