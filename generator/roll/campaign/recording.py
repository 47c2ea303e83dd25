"""Writes what happened in a game into its file: text in, text out, and every other line as it was."""

import copy
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from string import ascii_lowercase
from typing import TypeVar

from ...adventure.consequences import part_with
from ...adventure.edits import Draft
from ...adventure.language import locale_of
from ...adventure.mentions import mention_printer
from ...adventure.model import Adventure, Character, Link, Monster, Npc, Room
from ...base.chance import Chance
from ...base.english import counted, listed, typeset
from ...base.errors import InputError, Source, did_you_mean
from ...base.records import copied
from ...packs.entries import Background
from ...packs.library import Pack, library, themes
from ...packs.roller import TableRoller
from ...rules.people import Outcome
from ...rulesets.accounts import account_of, income, is_in_debt, next_ending
from .. import story
from ..people import NamePicker, roll_character
from ..resolved_recipe import avoided, packs_for
from .last_game import write_epilogues
from .lineage import identity_of
from .marks import UNMARKED, Marked, markable, monsters_in

T = TypeVar("T", bound=Marked | Room)
MOST = {"sold": 999, "found": 99_999, "spent": 99_999}  # that the file can hold


@dataclass
class Record:
    """What happened. Things go by id or name, rooms also by number, and treasures also as `3.1`."""

    outcome: Outcome | None = None
    dead: Mapping[str, str] = field(default_factory=dict)  # who: where, or ""
    epitaphs: Mapping[str, str] = field(default_factory=dict)
    scars: Sequence[tuple[str, str]] = ()  # who, and what
    used: Sequence[str] = ()  # spares and links
    left: Sequence[str] = ()  # links that were found and left alone
    replacements: Sequence[tuple[str, str]] = ()  # a name or "", and a d66 roll or a background
    carried: Mapping[str, str] = field(default_factory=dict)  # treasure: character
    gone: Sequence[str] = ()  # treasures that the characters came with
    befriended: Sequence[str] = ()
    wronged: Sequence[str] = ()
    escaped: Sequence[str] = ()
    sold: int = 0  # these three add to what the file has
    found: int = 0
    spent: int = 0
    earned: int | None = None  # in all, in place of the pay, the sales and what was found
    forget: Sequence[str] = ()  # things whose marks are first taken off
    clear: bool = False  # first take off every mark


def record(
    source: Source, folder: Path, happened: Record, packs: Sequence[Pack] | None = None
) -> str:
    """Return the file's text with these marks added."""
    draft = Draft(source, folder)
    game = draft.adventure
    if happened.clear:
        game.story.outcome = game.party.earned = None
        game.party.sold = game.party.found = game.party.spent = 0
    find, things = _Finder(game), markable(game)
    named = [find(name, things, "thing in this game") for name in happened.forget]
    for thing in things if happened.clear else named:
        _unmark(game, thing)
    before = copied(game)
    for name, background in happened.replacements:
        _add_replacement(game, name, background, packs)
    _mark_party(game, happened, find)
    _mark_others(game, happened, find)
    _mark_things(game, happened, find)
    game.story.outcome = happened.outcome or game.story.outcome
    for key, most in MOST.items():
        total = getattr(game.party, key) + getattr(happened, key)
        if not 0 <= total <= most:
            raise InputError(f"that would make '{key}' {total:,}. It must be from 0 to {most:,}.")
        setattr(game.party, key, total)
    settle_marks(before, game)
    if happened.earned is not None:
        game.party.earned = happened.earned
    return draft.text()


def settle_marks(before: Adventure, game: Adventure) -> None:
    """Make the other marks agree with those that have just changed."""
    game.identity = identity_of(game)  # so that later games find it, whatever is edited
    for was, npc in zip(before.npcs, game.npcs, strict=True):
        if npc.befriended and npc.wronged:
            npc.befriended, npc.wronged = not was.befriended, was.befriended
    total, party = before.party.earned, game.party
    if total is None or party.earned != total:
        return
    is_corrected = before.story.outcome not in (None, game.story.outcome)
    is_corrected |= (party.sold, party.found) != (before.party.sold, before.party.found)
    if is_corrected or not (total or before.story.outcome):
        # A total would freeze the pay. Whatever it held beyond the pay and the sales was found.
        party.found = min(party.found + max(0, total - income(before)), MOST["found"])
        party.earned = None


def summary(game: Adventure) -> list[str]:
    """Return the marks' sums, and what they lead to, for the Keeper to check."""
    account, printed = account_of(game), mention_printer(game)
    mortals: list[Character | Npc | Monster] = [*game.party.characters, *game.npcs]
    dead = [printed(each.name) or each.id for each in (*mortals, *monsters_in(game)) if each.dead]
    lines = [f"Outcome: {account.outcome or 'not given'}. Dead: {listed(dead) or 'nobody'}."]
    if account.ending:
        return [*lines, "That ends the campaign."]
    if is_in_debt(game):
        left = counted(account.closing, "Crown") if account.closing else "nothing"
        lines.append(
            f"Debt: {account.opening} + {account.spares} for spares + {account.spent} spent"
            f" - {account.earned} earned leaves {left}."
        )
    if ending := next_ending(game):
        why = "The debt is paid" if ending == "paid" else "The creditor forecloses"
        lines.append(f"{why}: the next game is the last.")
    return lines


def _plain(name: str) -> str:
    return typeset(" ".join(name.split())).casefold()


class _Finder:
    """Finds the one thing with a code, id or name, or else with those words in its name."""

    def __init__(self, game: Adventure) -> None:
        self.printed = mention_printer(game)
        self.codes: dict[str, object] = {}
        for number, room in enumerate(game.dungeon.rooms, 1):
            self.codes[str(number)] = room
            self.codes |= {f"{number}.{n}": each for n, each in enumerate(room.treasures, 1)}
        self.codes |= dict(zip(ascii_lowercase, game.dungeon.links, strict=False))

    def __call__(self, name: str, things: Sequence[T], kind: str) -> T:
        wanted = _plain(name)
        names = [
            self.printed(each.title if isinstance(each, Room) else each.name) for each in things
        ]
        words = re.compile(rf"(?<!\w){re.escape(wanted)}(?!\w)")
        pairs = list(zip(things, map(_plain, names), strict=True))
        found = [thing for thing in things if thing is self.codes.get(wanted)]
        found = found or [thing for thing, its in pairs if wanted in (thing.id, its)]
        found = found or [thing for thing, its in pairs if words.search(its)]
        if wanted and len(found) == 1:
            return found[0]
        if wanted and found:
            raise InputError(f"more than one {kind} is called '{name}'. Give its id or number.")
        known = list(filter(None, [*names, *(thing.id for thing in things)]))
        raise InputError(f"no {kind} is called '{name[:80]}'. {did_you_mean(name, known)}")


def is_replacement(pc: Character) -> bool:
    """Return whether they were rolled at the table. Our spares come with a player."""
    return bool(pc.spare and pc.used and pc.entry and not pc.player)


def _unmark(game: Adventure, thing: Marked) -> None:
    characters = game.party.characters
    if isinstance(thing, Character) and is_replacement(thing):
        part_with(game, ("party", "characters", characters.index(thing)))
        characters.remove(thing)
        game.locked = [entry for entry in game.locked if entry.partition(".")[0] != thing.id]
    vars(thing).update(copy.deepcopy(UNMARKED[type(thing)]))


def _mark_party(game: Adventure, happened: Record, find: _Finder) -> None:
    characters = game.party.characters
    mortals: list[Character | Npc | Monster] = [*characters, *game.npcs, *monsters_in(game)]
    for name, where in happened.dead.items():
        victim = find(name, mortals, "character, NPC or monster")
        victim.dead = True
        if not isinstance(victim, Character):
            victim.escaped = False
        elif where:
            victim.died_in = find(where, game.dungeon.rooms, "room").id
    for name, epitaph in happened.epitaphs.items():
        find(name, [pc for pc in characters if pc.dead], "dead character").epitaph = epitaph
    for name, scar in happened.scars:
        pc = find(name, characters, "character")
        pc.new_scars = list(dict.fromkeys([*pc.new_scars, scar]))


def _mark_others(game: Adventure, happened: Record, find: _Finder) -> None:
    foes: list[Npc | Monster] = [*game.npcs, *monsters_in(game)]
    for foe in (find(name, foes, "NPC or monster") for name in happened.escaped):
        foe.escaped, foe.dead = True, False
    friends = [find(name, game.npcs, "NPC") for name in happened.befriended]
    for npc in friends:
        npc.befriended, npc.wronged = True, False
    for npc in (find(name, game.npcs, "NPC") for name in happened.wronged):
        if npc in friends:
            raise InputError(f"{npc.name or npc.id} is both befriended and wronged. Choose one.")
        npc.befriended, npc.wronged = False, True


def _mark_things(game: Adventure, happened: Record, find: _Finder) -> None:
    characters, links = game.party.characters, game.dungeon.links
    usable: list[Character | Link] = [*(pc for pc in characters if pc.spare), *links]
    for thing in (find(name, usable, "spare or link") for name in happened.used):
        if isinstance(thing, Link):
            thing.decision = "used"
        else:
            thing.used = True
    for name in happened.left:
        find(name, links, "link").decision = "left"
    lying = [treasure for room in game.dungeon.rooms for treasure in room.treasures]
    for name, who in happened.carried.items():
        treasure = find(name, lying, "treasure in this dungeon")
        treasure.carrier = find(who, characters, "character").id
    brought = [treasure for pc in characters for treasure in pc.treasures]
    for name in happened.gone:
        find(name, brought, "treasure on a character's sheet").gone = True


def unused_id(game: Adventure) -> str:
    """Return an id for a new character."""
    ids = " ".join(pc.id for pc in game.party.characters)
    numbers = re.findall(r"\bpc-(\d{1,8})\b", ids)
    return f"pc-{max(map(int, numbers), default=0) + 1}"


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
    if any(is_replacement(pc) and (pc.name, pc.entry) == (name, entry.key) for pc in characters):
        return
    graveyard = adventure.campaign.graveyard if adventure.campaign else []
    taken = [pc.name for pc in characters] + [npc.name for npc in adventure.npcs]
    if name and _plain(name) in map(_plain, taken):
        raise InputError(f"somebody is already called '{name}'. Give the replacement another name.")
    pc_id = unused_id(adventure)
    chance = Chance(adventure.seed, "replacement", pc_id)
    name = name or NamePicker(roller, [*taken, *map(story.name_on, graveyard)]).name(chance)
    contact = chance.pick([npc.id for npc in adventure.npcs] or ["patron"])
    newcomer = roll_character(roller, pc_id, name, contact, chance, entry)
    newcomer.spare = newcomer.used = True
    newcomer.image = ""  # recording writes one file, and copies no picture
    characters.append(newcomer)
    write_epilogues(roller, adventure, [newcomer], chance)
