"""Keeps what a campaign's earlier games have used from being drawn while anything fresh remains."""

from collections.abc import Iterable, Iterator
from zlib import crc32

from ...adventure.model import Adventure, Character
from ...base.locales import Locale
from ...packs.entries import Background, label
from ...packs.roller import TableRoller
from ...rulesets.accounts import is_in_debt
from .. import story
from ..people import NamePicker
from ..sources import Rolled, mark_drawn, source_of, table_of
from .legacy import Legacy
from .marks import monsters_in

_REMEMBERED = ("backgrounds", "monsters", "npcs", "treasures")


def _checksum(*parts: object) -> str:
    """Short, as the file holds a hundred for each game."""
    return f"{crc32(' '.join(map(str, parts)).encode()):08x}"


def _is_campaigns(table: str) -> bool:
    return table.startswith("campaign-")


def _variant_of(background: Background, pc: Character, locale: Locale) -> int | None:
    """Which take on the background this is, known by how its blurb begins."""
    openings = (locale.typeset(each.blurb.partition("<")[0]) for each in background.variants)
    return next((n for n, text in enumerate(openings) if text and pc.blurb.startswith(text)), None)


def _used_in(roller: TableRoller, adventure: Adventure) -> Iterator[str]:
    rooms, characters = adventure.dungeon.rooms, adventure.party.characters
    things: list[Rolled] = [*characters, *adventure.npcs]
    things += [each for room in rooms for each in room.monsters]
    things += [each for room in rooms for each in room.treasures]
    for thing in things:
        entry = source_of(roller.library, thing)  # none, if it is another theme's
        yield _checksum(table_of(thing), entry.key if entry else thing.entry)
        if isinstance(thing, Character) and entry:
            yield _checksum(entry.key, _variant_of(entry, thing, roller.locale))
    names = [pc.name for pc in characters] + [npc.name for npc in adventure.npcs]
    yield from (_checksum("names", name) for name in (*names, adventure.story.patron.name))


def mark_stale(roller: TableRoller, checksums: Iterable[str]) -> None:
    """Tell the roller what earlier games drew."""
    if not (used := set(checksums)):
        return
    for name, table in roller.library.tables.items():
        if name in _REMEMBERED or _is_campaigns(name):
            roller.stale.update(e for e in table.entries if _checksum(name, e.key) in used)
    roller.stale.update(e for e in roller.entries("names") if _checksum("names", e.text) in used)
    for background in roller.entries("backgrounds"):
        variants = enumerate(background.variants)
        roller.stale.update(each for n, each in variants if _checksum(background.key, n) in used)


def remember(roller: TableRoller, legacy: Legacy) -> NamePicker:
    """Ready a roller for the next game. Gives a picker that knows which names are taken."""
    campaign, past = legacy.campaign, legacy.past
    if not campaign:
        return NamePicker(roller)
    campaign.used = list(dict.fromkeys([*campaign.used, *_used_in(roller, past)]))
    mark_stale(roller, campaign.used)
    if not is_in_debt(past):
        lines = (
            e for name in roller.library.tables if _is_campaigns(name) for e in roller.entries(name)
        )
        roller.stale.update(each for each in lines if "<creditor>" in label(each))
    held: list[Rolled] = [past.party, *legacy.characters, *past.npcs]
    held += [treasure for pc in legacy.characters for treasure in pc.treasures]
    held += [each for each in monsters_in(past) if each.dead or each.escaped]
    held += past.campaign.at_large if past.campaign else []
    mark_drawn(roller.drawn, roller.library, held)
    played = legacy.played
    roller.drawn["premises"].update(e for e in roller.entries("premises") if e.key in played)
    taken = [pc.name for pc in legacy.characters] + [npc.name for npc in past.npcs]
    return NamePicker(roller, [*taken, *map(story.name_on, campaign.graveyard)])


def note_drawn(roller: TableRoller, adventure: Adventure) -> None:
    """Note the campaign's own lines in a game just rolled: nothing else in its file says which."""
    drawn = [
        (name, entry)
        for name, entries in roller.drawn.items()
        if _is_campaigns(name)
        for entry in entries
    ]
    if campaign := adventure.campaign:
        campaign.used += sorted({_checksum(name, e.key) for name, e in drawn} - {*campaign.used})
    tags = (tag for _, entry in drawn for tag in entry.tags)
    adventure.story.tags = sorted({*adventure.story.tags, *tags})
