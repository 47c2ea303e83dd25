"""One session of rerolls: the adventure as it stands, its locks, and what else it keeps."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, TypeVar

from ...adventure.authorship import holders, own_values
from ...adventure.model import Adventure, Character, Npc, Room
from ...adventure.targets import Route, locks, routes
from ...base.chance import Chance
from ...base.errors import InputError
from ...base.messages import problem
from ...base.phrases import phrases
from ...packs.entry_pictures import is_pack_picture
from ...packs.roller import TableRoller
from .. import story
from ..campaign.marks import marks_on, was_played
from ..sources import entry_keyed, mark_held, mark_stale

T = TypeVar("T")
TRIES = 120
TRIES_IN_BULK = 6
# These make sense beside any other words. For any other value, the whole person is kept.
_KEPT_ALONE = ("name", "pronouns", "hp", "morale", "reaction", "image")
PREMISE = ("story", "hook")  # whatever holds this holds the premise


class NothingElse(InputError):
    """This cannot be rerolled into anything new."""


class RerollSession:
    """Rerolls change `adventure` in place, and leave `notes` on what else they touched."""

    def __init__(self, adventure: Adventure, roller: TableRoller) -> None:
        self.adventure, self.roller = adventure, roller
        self.routes = routes(adventure)
        self.locks = set(locks(adventure).values())
        self.notes: list[str] = []
        self.bulk = False  # many at once: like a new roll, they repeat once a table is used up
        self.leaving: set[str] = set()  # ids still to be rerolled, whose entries are free again

    def staying(self) -> Adventure:
        """Return the adventure without the people and rooms that are about to be rerolled."""

        def left(things: list[Any]) -> list[Any]:
            return [each for each in things if each.id not in self.leaving]

        game = self.adventure
        party = replace(game.party, characters=left(game.party.characters))
        dungeon = replace(game.dungeon, rooms=left(game.dungeon.rooms))
        return replace(game, party=party, npcs=left(game.npcs), dungeon=dungeon)

    def mark_drawn(self) -> None:
        """Tell the roller what the file holds, so that it draws other things first."""
        game = self.adventure
        mark_held(self.roller, self.staying())
        mark_stale(self.roller, game.campaign.used if game.campaign else ())
        self.roller.pictures.update(monster.body for monster in game.all_monsters())
        self.roller.pictures.update(treasure.shape for treasure in game.lying_treasures())

    def premise(self) -> Any:
        """Return the story's entry, avoided or not, if the tables still have it."""
        return entry_keyed(self.roller.library, "premises", self.adventure.story.premise)

    def finale(self) -> Room | None:
        """The boss's room, or else the last."""
        rooms = self.adventure.dungeon.rooms
        return next((room for room in rooms if room.has_boss), rooms[-1] if rooms else None)

    def mentions(self) -> dict[str, str]:
        """As in a roll, but with stand-ins for whatever this adventure lacks."""
        finale, game = self.finale(), self.adventure
        missing = self.roller.locale.words["missing"]
        lacking = {
            "boss": "boss" not in self.routes and missing["boss"],
            "prize": "prize" not in self.routes and missing["prize"],
            "finale": not finale and missing["room"],
            "patron": not game.story.patron.name and missing["npc"],
            "creditor": not game.party.creditor and missing["npc"],
        }
        found = story.mentions(finale.id if finale else "")
        return {key: lacking.get(key) or mention for key, mention in found.items()}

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
        raise NothingElse([problem("nothing-else")])

    def other(self, roll: Callable[[Chance], T], chance: Chance, old: object) -> T:
        """The first roll that differs from `old`."""
        return self.fresh(roll, chance, lambda new: new == old)

    def unlike(
        self,
        roll: Callable[[Chance], T],
        chance: Chance,
        key: str,
        old: Any,
        held: Iterable[Any] = (),
    ) -> T:
        """Return the first roll whose `key` is neither the old one's nor that of anything `held`."""

        def of(thing: Any) -> str:
            return str(getattr(thing, key)).casefold()

        taken = set(map(of, held))
        return self.fresh(
            roll, chance, lambda new: of(new) == of(old), lambda new: of(new) in taken
        )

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


def parts_to_keep(adventure: Adventure) -> list[Route]:
    """Return the parts that hold the user's own words, or the record of a game."""
    parts = [
        part
        for route, holder in holders(adventure).items()
        for value in own_values(holder)
        for part in _resting_on(holder, route, value.route)
    ]
    return list(dict.fromkeys([*parts, *_played(adventure)]))


def replaced_words(before: Adventure, after: Adventure) -> list[Route]:
    """Return where the user's own words stood, for those that a reroll has taken away."""
    replaced = []
    for (start, old), new in zip(holders(before).items(), holders(after).values(), strict=True):
        own = own_values(old)
        left = {each.route for each in own_values(new)} if own else set()
        replaced += [(*start, *each.route) for each in own if each.route not in left]
    return replaced


def _played(adventure: Adventure) -> list[Route]:
    """Return whatever has been marked after a game and, if anything has, those who played it."""
    links, is_over = enumerate(adventure.dungeon.links), was_played(adventure)
    marked: list[Route] = [("dungeon", "links", n) for n, link in links if link.decision]
    for route, holder in holders(adventure).items():
        things = [holder, *getattr(holder, "monsters", ()), *getattr(holder, "treasures", ())]
        has_played = isinstance(holder, Character) and not holder.spare and is_over
        marked += [route] if has_played or any(map(marks_on, things)) else []
    return marked


def _resting_on(holder: object, start: Route, route: Route) -> list[Route]:
    """Return what has to stay for the user's value at `route` to make sense."""
    if isinstance(holder, Room):
        return [start]
    if isinstance(holder, Npc | Character):
        return [(*start, route[0]) if route[0] in _KEPT_ALONE else start]
    if route[:2] == ("dungeon", "links"):
        return [route[:3]]
    if route[0] == "party":
        return [("party", "creditor"), ("party", "terms")]
    is_patrons_own = route[1:2] == ("patron",) and route[-1] in _KEPT_ALONE
    return [route, PREMISE] if route[0] == "story" and not is_patrons_own else [route]
