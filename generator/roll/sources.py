"""Traces a game to the entries that it was rolled from, and keeps them from being drawn again."""

from collections.abc import Iterable, Iterator
from typing import Any
from zlib import crc32

from ..adventure.model import Adventure, Character, FinalePart, Monster, Npc, Party, Room, Treasure
from ..base.english import typeset
from ..packs.entries import Background, MonsterEntry, label
from ..packs.library import Library
from ..packs.roller import TableRoller

Rolled = Character | Monster | Npc | Party | Treasure

# Each kind's table, and the field that holds its entry's name.
_TABLES = {
    Character: ("backgrounds", "background"),
    Monster: ("monsters", "name"),
    Npc: ("npcs", "role"),
    Party: ("creditors", "creditor"),
    Treasure: ("treasures", "name"),
}
_REMEMBERED = ("backgrounds", "monsters", "npcs", "treasures")
CAMPAIGN_TABLES = "campaign-"  # how their names begin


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


def source_of(library: Library, thing: Rolled) -> Any:
    """Its entry, avoided or not; None for something of the Keeper's own."""
    return _among(library.tables[_table_of(thing)].entries, thing)


def monster_source(library: Library, monster: Monster) -> MonsterEntry:
    """Its entry or its premise's boss; a bare entry for a monster of the Keeper's own."""
    premises: list[Any] = library.tables["premises"].entries
    found = source_of(library, monster)
    premise = entry_keyed(library, "premises", monster.entry)
    boss = premise.boss if premise else _among([p.boss for p in premises], monster)
    return found or boss or MonsterEntry(name=monster.name)


def _table_of(thing: Rolled) -> str:
    return _TABLES[type(thing)][0]


def _among(entries: Iterable[Any], thing: Rolled) -> Any:
    if thing.entry:
        return next((entry for entry in entries if entry.key == thing.entry), None)
    # With no entry named, the name has to do.
    name = getattr(thing, _TABLES[type(thing)][1]).casefold()
    return next((entry for entry in entries if typeset(label(entry)).casefold() == name), None)


def names_in(game: Adventure) -> list[str]:
    """Return the name of everyone in a game, living or buried."""
    names = [*(each.name for each in game.people()), game.story.patron.name]
    graves = game.campaign.graveyard if game.campaign else []
    return names + [grave.partition(",")[0].partition(" (")[0] for grave in graves]


def scenes_played(game: Adventure) -> list[str]:
    """Return the premises and scenes of a game and of those before it, oldest first."""
    now = [game.story.premise, *(room.scene for room in game.dungeon.rooms)]
    before = game.campaign.scenes if game.campaign else []
    return list(dict.fromkeys(filter(None, before + now)))


def _things_in(game: Adventure) -> list[Rolled]:
    return [*game.people(), *game.all_monsters(), *game.lying_treasures()]


def mark_held(roller: TableRoller, game: Adventure) -> None:
    """Tell the roller what a game holds, so that it draws other things first."""
    waiting = game.campaign.at_large if game.campaign else []
    things: list[Rolled] = [game.party, *_things_in(game), *game.carried_treasures(), *waiting]
    for thing in things:
        if entry := source_of(roller.library, thing):
            roller.drawn[_table_of(thing)].add(entry)
    played = set(scenes_played(game))
    for table in "scenes", "premises":
        roller.drawn[table].update(each for each in roller.entries(table) if each.key in played)


def _checksum(*parts: object) -> str:
    """Return a short one, as the file holds a hundred for each game."""
    return f"{crc32(' '.join(map(str, parts)).encode()):08x}"


def entries_used(roller: TableRoller, game: Adventure) -> Iterator[str]:
    """Yield a checksum of each entry, name and take on a background that a game has used."""
    for thing in _things_in(game):
        entry = source_of(roller.library, thing)  # none, if it is another theme's
        yield _checksum(_table_of(thing), entry.key if entry else thing.entry)
        if isinstance(thing, Character) and entry:
            yield _checksum(entry.key, _variant_of(roller, entry, thing))
    yield from (_checksum("names", name) for name in names_in(game))


def _variant_of(roller: TableRoller, background: Background, pc: Character) -> int | None:
    """Return which take on the background this is, known by how its blurb begins."""
    openings = (roller.locale.typeset(each.blurb.partition("<")[0]) for each in background.variants)
    return next((n for n, text in enumerate(openings) if text and pc.blurb.startswith(text)), None)


def mark_stale(roller: TableRoller, checksums: Iterable[str]) -> None:
    """Tell the roller what earlier games drew."""
    if not (used := set(checksums)):
        return
    for name, table in roller.library.tables.items():
        if name in _REMEMBERED or name.startswith(CAMPAIGN_TABLES):
            roller.stale.update(e for e in table.entries if _checksum(name, e.key) in used)
    roller.stale.update(e for e in roller.entries("names") if _checksum("names", e.text) in used)
    for background in roller.entries("backgrounds"):
        variants = enumerate(background.variants)
        roller.stale.update(each for n, each in variants if _checksum(background.key, n) in used)


def note_campaign_lines(roller: TableRoller, game: Adventure) -> None:
    """Note which of the campaign's own lines a game has: nothing else in its file says so."""
    tables = [name for name in roller.drawn if name.startswith(CAMPAIGN_TABLES)]
    drawn = {_checksum(name, each.key): each for name in tables for each in roller.drawn[name]}
    if game.campaign:
        game.campaign.used += sorted(drawn.keys() - game.campaign.used)
    game.story.tags = sorted(set(game.story.tags).union(*(each.tags for each in drawn.values())))
