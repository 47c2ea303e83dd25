"""Finds the entry that a part of an adventure was rolled from."""

from collections.abc import Iterable
from typing import Any

from ..adventure.model import Character, FinalePart, Monster, Npc, Party, Room, Treasure
from ..base.english import typeset
from ..packs.entries import MonsterEntry, label
from ..packs.library import Library

Rolled = Character | Monster | Npc | Party | Treasure

# Each kind's table, and the field that holds its entry's name.
_TABLES = {
    Character: ("backgrounds", "background"),
    Monster: ("monsters", "name"),
    Npc: ("npcs", "role"),
    Party: ("creditors", "creditor"),
    Treasure: ("treasures", "name"),
}


def entry_keyed(library: Library, table: str, key: str) -> Any:
    """Return the entry that a file calls `bathhouse/soup`, avoided or not, if the table still has it."""
    likely = (each for each in library.tables[table].entries if key.endswith(each.id))  # quicker
    return next((each for each in likely if each.key == key), None)


def scene_of(library: Library, room: Room, part: FinalePart | None = None) -> Any:
    """Return the scene that a room was rolled from or, for a finale, that part of its premise."""
    if scene := entry_keyed(library, "scenes", room.scene):
        return scene
    premise = entry_keyed(library, "premises", room.scene)
    return premise and getattr(premise, part if part in ("approach", "getaway") else "finale")


def table_of(thing: Rolled) -> str:
    """The name of the table that such things are rolled on."""
    return _TABLES[type(thing)][0]


def source_of(library: Library, thing: Rolled) -> Any:
    """Its entry, avoided or not; None for something of the Keeper's own."""
    return _among(library.tables[table_of(thing)].entries, thing)


def monster_source(library: Library, monster: Monster) -> MonsterEntry:
    """Its entry or its premise's boss; a bare entry for a monster of the Keeper's own."""
    premises: list[Any] = library.tables["premises"].entries
    found = source_of(library, monster)
    premise = entry_keyed(library, "premises", monster.entry)
    boss = premise.boss if premise else _among([p.boss for p in premises], monster)
    return found or boss or MonsterEntry(name=monster.name)


def _among(entries: Iterable[Any], thing: Rolled) -> Any:
    if thing.entry:
        return next((entry for entry in entries if entry.key == thing.entry), None)
    # With no entry named, the name has to do.
    name = getattr(thing, _TABLES[type(thing)][1]).casefold()
    return next((entry for entry in entries if typeset(label(entry)).casefold() == name), None)
