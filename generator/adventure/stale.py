"""Warns of what an edit has broken: empty names, and rooms or gear that no longer join up."""

from collections.abc import Iterable, Iterator
from typing import Any

from ..base.english import capital
from ..base.errors import Problem
from ..base.locales import Locale
from ..base.messages import problem
from .left_behind import stale_words
from .model import Adventure, Room
from .passages import joined_in_order


def unaccepted(adventure: Adventure, problems: Iterable[Problem]) -> list[Problem]:
    """Return those warnings that the Keeper has not accepted."""
    return [each for each in problems if each.acceptance not in filter(None, adventure.accepted)]


def stale_parts(written: Adventure, printed: Adventure, locale: Locale) -> list[Problem]:
    """Return the warnings, and take what would misprint out of the `printed` copy."""
    rooms = printed.dungeon.rooms
    problems = [*_out_of_order(rooms), *_one_way(rooms), *stale_words(written, printed)]
    problems += [*_unnamed(printed, locale), *_wordless(printed), *_lost_gear(printed)]
    return unaccepted(written, problems)


def _out_of_order(rooms: list[Room]) -> Iterator[Problem]:
    """Warn of rooms that were moved in the list, while the route and the finale stayed."""
    reached = {rooms[index + 1].id for index in joined_in_order(rooms)}
    for number, room in enumerate(rooms, 1):
        if room.has_boss and number < len(rooms):
            yield problem("early-boss", room.place(), room.id, room=room, finale=rooms[-1])
        elif room.checksums and number > 1 and room.id not in reached:
            yield problem("reached-late", room.place(), room.id, room=room, number=number)
        reached.update(door.to for door in room.exits)


def _one_way(rooms: list[Room]) -> Iterator[Problem]:
    """Warn of each passage between rolled rooms that only one of the two still lists."""
    rolled = {room.id: room for room in rooms if room.scene and room.exits}
    for room in rolled.values():
        for door in (each for each in room.exits if each.by != "chute" and not each.secret):
            there = rolled.get(door.to)
            if there and all(back.to != room.id for back in there.exits):
                yield problem("one-way", door.place(), room.id, room=room, there=there)


def _unnamed(printed: Adventure, locale: Locale) -> Iterator[Problem]:
    # A person of the Keeper's own may be left for the table to name.
    named: list[tuple[Any, str, str]] = [(p, p.id, p.id) for p in printed.people() if p.entry]
    for room in printed.dungeon.rooms:
        named += [(each, f"a monster of {room.title}", room.id) for each in room.monsters]
        named += [(each, f"a treasure of {room.title}", room.id) for each in room.treasures]
    for npc in printed.npcs:
        if npc.wanted and not (npc.wanted.name or npc.wanted.link):
            named.append((npc.wanted, f"what {npc.name or npc.id} wants", npc.id))
            npc.wanted = None
    for thing, what, about in named:
        if not thing.name:
            yield problem("no-name", thing.place("name"), about, what=what)
    for monster in printed.all_monsters():
        monster.name = monster.name or capital(locale.words["missing"]["boss"])


def _wordless(printed: Adventure) -> Iterator[Problem]:
    story = printed.story
    lists: dict[str, list[Any]] = {"rumour": story.rumours, "leverage": story.leverage}
    for kind, things in lists.items():
        for thing in [each for each in things if not (each.text or getattr(each, "name", ""))]:
            things.remove(thing)
            yield problem("no-words", thing.place("text"), "story", kind=kind)


def _lost_gear(printed: Adventure) -> Iterator[Problem]:
    for pc in printed.party.characters:
        for lost in (each for each in pc.gear_knacks if each.gear not in pc.gear):
            yield problem("lost-gear", lost.place("gear"), pc.id, name=pc.name or pc.id, lost=lost)
