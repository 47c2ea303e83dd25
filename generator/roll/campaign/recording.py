"""Writes what happened in a game into its file: text in, text out, and every other line as it was."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from ...adventure.edits import Draft
from ...adventure.language import locale_of
from ...adventure.model import Adventure, Character, Monster, Npc, Room, Treasure
from ...base.chance import Chance
from ...base.english import counted, listed, typeset
from ...base.errors import InputError, Source, did_you_mean
from ...packs.entries import Background
from ...packs.library import Pack, library, themes
from ...packs.roller import TableRoller
from ...rules.people import Outcome
from ...rulesets.accounts import account_of, income, next_ending
from .. import story
from ..people import NamePicker, roll_character
from ..resolved_recipe import avoided, packs_for
from .last_game import write_epilogues

T = TypeVar("T", bound=Character | Npc | Monster | Treasure | Room)


@dataclass
class Record:
    """What happened. Things go by id or name, rooms also by number, and treasures also as `3.1`."""

    outcome: Outcome | None = None
    dead: Mapping[str, str] = field(default_factory=dict)  # who: where, or ""
    epitaphs: Mapping[str, str] = field(default_factory=dict)
    used: Sequence[str] = ()  # spares
    replacements: Sequence[tuple[str, str]] = ()  # a name or "", and a d66 roll or a background
    carried: Mapping[str, str] = field(default_factory=dict)  # treasure: character
    gone: Sequence[str] = ()  # treasures that the characters came with
    befriended: Sequence[str] = ()
    wronged: Sequence[str] = ()
    escaped: Sequence[str] = ()
    sold: int | None = None
    earned: int | None = None  # in all; if not given, the patron's pay and what was sold
    spent: int | None = None
    clear: bool = False  # forget the marks that the file has


def record(
    source: Source, folder: Path, happened: Record, packs: Sequence[Pack] | None = None
) -> str:
    """The file's text with these marks added. Recording the same again changes nothing."""
    draft = Draft(source, folder)
    adventure = draft.adventure
    if happened.clear:
        _clear(adventure)
    if happened.replacements:
        draft.pin_ids("party.characters")
    for name, background in happened.replacements:
        _add_replacement(adventure, name, background, packs)
    _mark_people(adventure, happened)
    _mark_treasure(adventure, happened)
    _mark_money(adventure, happened)
    return draft.text()


def summary(adventure: Adventure) -> list[str]:
    """The marks' sums, and what they lead to, for the Keeper to check."""
    account = account_of(adventure)
    dead = [pc.name or pc.id for pc in adventure.party.characters if pc.dead]
    lines = [f"Outcome: {account.outcome or 'not given'}. Dead: {listed(dead) or 'nobody'}."]
    if account.ending:
        return [*lines, "That ends the campaign."]
    left = counted(account.closing, "Crown") if account.closing else "nothing"
    lines.append(
        f"Debt: {account.opening} + {account.spares} for spares + {account.spent} spent"
        f" - {account.earned} earned leaves {left}."
    )
    if ending := next_ending(adventure):
        why = "The debt is paid" if ending == "paid" else "The creditor forecloses"
        lines.append(f"{why}: the next game is the last.")
    return lines


def _plain(name: str) -> str:
    return typeset(" ".join(name.split())).casefold()


def _find(name: str, things: Sequence[T], kind: str, codes: Mapping[str, T] | None = None) -> T:
    """The one thing with that code, id or name, or else with those words in its name."""
    wanted = _plain(name)
    if codes and wanted in codes:
        return codes[wanted]
    names = [thing.title if isinstance(thing, Room) else thing.name for thing in things]
    words = re.compile(rf"(?<!\w){re.escape(wanted)}(?!\w)")
    pairs = list(zip(things, map(_plain, names), strict=True))
    found = [thing for thing, its in pairs if wanted in (thing.id, its)]
    found = found or [thing for thing, its in pairs if words.search(its)]
    if wanted and len(found) == 1:
        return found[0]
    if wanted and found:
        raise InputError(f"more than one {kind} is called '{name}'. Give its id or number.")
    known = list(filter(None, [*names, *(thing.id for thing in things)]))
    raise InputError(f"no {kind} is called '{name[:80]}'. {did_you_mean(name, known)}")


def _monsters(adventure: Adventure) -> list[Monster]:
    return [monster for room in adventure.dungeon.rooms for monster in room.monsters]


def _clear(adventure: Adventure) -> None:
    party = adventure.party
    adventure.story.outcome = None
    party.earned = party.sold = party.spent = 0
    for pc in party.characters:
        pc.dead, pc.used, pc.died_in = False, False, ""
        for treasure in pc.treasures:
            treasure.gone = False
    for npc in adventure.npcs:
        npc.dead = npc.escaped = npc.befriended = npc.wronged = False
    for monster in _monsters(adventure):
        monster.dead = monster.escaped = False
    for treasure in (each for room in adventure.dungeon.rooms for each in room.treasures):
        treasure.carrier = ""


def _mark_people(adventure: Adventure, happened: Record) -> None:
    characters, npcs, rooms = adventure.party.characters, adventure.npcs, adventure.dungeon.rooms
    foes: list[Npc | Monster] = [*npcs, *_monsters(adventure)]
    mortals: list[Character | Npc | Monster] = [*characters, *foes]
    numbered = {str(number): room for number, room in enumerate(rooms, 1)}
    for name, where in happened.dead.items():
        victim = _find(name, mortals, "character, NPC or monster")
        victim.dead = True
        if where and isinstance(victim, Character):
            victim.died_in = _find(where, rooms, "room", numbered).id
    for name, epitaph in happened.epitaphs.items():
        _find(name, [pc for pc in characters if pc.dead], "dead character").epitaph = epitaph
    for name in happened.used:
        _find(name, [pc for pc in characters if pc.spare], "spare").used = True
    for name in happened.escaped:
        _find(name, foes, "NPC or monster").escaped = True
    friends = [_find(name, npcs, "NPC") for name in happened.befriended]
    for npc in friends:
        npc.befriended, npc.wronged = True, False
    for npc in (_find(name, npcs, "NPC") for name in happened.wronged):
        if npc in friends:
            raise InputError(f"{npc.name or npc.id} is both befriended and wronged. Choose one.")
        npc.befriended, npc.wronged = False, True


def _mark_treasure(adventure: Adventure, happened: Record) -> None:
    characters = adventure.party.characters
    codes = {
        f"{number}.{index}": treasure
        for number, room in enumerate(adventure.dungeon.rooms, 1)
        for index, treasure in enumerate(room.treasures, 1)
    }
    for name, who in happened.carried.items():
        treasure = _find(name, list(codes.values()), "treasure in this dungeon", codes)
        treasure.carrier = _find(who, characters, "character").id
    brought = [treasure for pc in characters for treasure in pc.treasures]
    for name in happened.gone:
        _find(name, brought, "treasure on a character's sheet").gone = True


def _mark_money(adventure: Adventure, happened: Record) -> None:
    party = adventure.party
    is_keepers_own = party.earned != income(adventure)  # a sum that they gave stands
    adventure.story.outcome = happened.outcome or adventure.story.outcome
    party.sold = party.sold if happened.sold is None else happened.sold
    party.spent = party.spent if happened.spent is None else happened.spent
    if happened.earned is not None:
        party.earned = happened.earned
    elif not is_keepers_own:
        party.earned = income(adventure)


def roller_for(adventure: Adventure, packs: Sequence[Pack]) -> TableRoller:
    """A roller with the tables of a game that has been played, and the campaign's."""
    theme = adventure.theme if adventure.theme in themes(packs) else None
    tables = library(theme, packs, campaign=True, locale=locale_of(adventure))
    return TableRoller(tables, avoided(adventure.recipe))


def _background(roller: TableRoller, name: str) -> Background:
    entries = roller.library.tables["backgrounds"].entries
    backgrounds = [each for each in entries if isinstance(each, Background)]
    for each in backgrounds:
        if _plain(name) in (str(each.d66), each.id, _plain(each.name)):
            return each
    advice = did_you_mean(name, [each.name for each in backgrounds])
    advice = "A d66 roll is two dice, from 11 to 66." if name.isdecimal() else advice
    raise InputError(f"no background is '{name[:80]}'. {advice}")


def _add_replacement(
    adventure: Adventure, name: str, background: str, packs: Sequence[Pack] | None
) -> None:
    """Someone rolled at the table once the spares ran out: a spare, then, who was used."""
    characters = adventure.party.characters
    roller = roller_for(adventure, packs_for(adventure) if packs is None else packs)
    entry = _background(roller, background)
    # Ours come with a player, so one with none is a replacement that was recorded before.
    for pc in characters:
        if pc.spare and not pc.player and pc.entry == entry.key and name in ("", pc.name):
            pc.used = True
            return
    graveyard = adventure.campaign.graveyard if adventure.campaign else []
    taken = [pc.name for pc in characters] + [npc.name for npc in adventure.npcs]
    if name and _plain(name) in map(_plain, taken):
        raise InputError(f"somebody is already called '{name}'. Give the replacement another name.")
    numbers = (int(n) for pc in characters for n in re.findall(r"^pc-(\d{1,8})$", pc.id))
    pc_id = f"pc-{max(numbers, default=0) + 1}"
    chance = Chance(adventure.seed, "replacement", pc_id)
    name = name or NamePicker(roller, [*taken, *map(story.name_on, graveyard)]).name(chance)
    contact = chance.pick([npc.id for npc in adventure.npcs] or ["patron"])
    newcomer = roll_character(roller, pc_id, name, contact, chance, entry)
    newcomer.spare = newcomer.used = True
    newcomer.image = ""  # recording writes one file, and copies no picture
    characters.append(newcomer)
    write_epilogues(roller, adventure, [newcomer], chance)
