"""Writes what happened in a game into its file: text in, text out, and every other line as it was."""

import re
from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from ...adventure.edits import Draft
from ...adventure.mentions import mention_printer
from ...adventure.model import Adventure, Character
from ...base.english import counted, listed, typeset
from ...base.errors import InputError, Source, did_you_mean
from ...base.messages import problem
from ...base.records import copied
from ...packs.entries import Background
from ...packs.library import Pack
from ...packs.roller import TableRoller
from ...rules.people import Outcome
from ...rulesets.accounts import account_of, income, is_in_debt, next_ending
from ..party import add_character, remove_character
from ..people import NamePicker
from ..resolved_recipe import packs_for, roller_for
from ..sources import names_in
from .lineage import identity_of
from .marks import UNMARKED, markable
from .narrator import write_epilogues

MOST = {"sold": 999, "found": 99_999, "spent": 99_999}  # that the file can hold
# For each plain mark, the kinds of thing that can have it, and the keys that it sets on them.
_TICKS: dict[str, tuple[list[str], dict[str, object]]] = {
    "dead": (["character", "NPC", "monster"], {"dead": True, "escaped": False}),
    "escaped": (["NPC", "monster"], {"escaped": True, "dead": False}),
    "befriended": (["NPC"], {"befriended": True, "wronged": False}),
    "wronged": (["NPC"], {"wronged": True, "befriended": False}),
    "used": (["spare", "link"], {"used": True, "decision": "used"}),
    "left": (["link"], {"decision": "left"}),
    "gone": (["treasure on a character's sheet"], {"gone": True}),
}


@dataclass
class Record:
    """What happened. Things go by id or name, rooms also by number, and treasures also as `3.1`."""

    outcome: Outcome | None = None
    dead: Mapping[str, str] = field(default_factory=dict)  # who: where, or ""
    epitaphs: Sequence[tuple[str, str]] = ()  # who, and what
    scars: Sequence[tuple[str, str]] = ()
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
    _unmark(game, happened)
    before = copied(game)
    for name, background in happened.replacements:
        roller = roller_for(game, packs_for(game) if packs is None else packs)
        _add_replacement(game, roller, name, _background(roller, background))
    _mark(game, happened)
    game.story.outcome = happened.outcome or game.story.outcome
    for key, most in MOST.items():
        total = getattr(game.party, key) + getattr(happened, key)
        if not 0 <= total <= most:
            raise InputError(f"that would make '{key}' {total:,}. It must be from 0 to {most:,}.")
        setattr(game.party, key, total)
    settle_marks(before, game)
    game.party.earned = game.party.earned if happened.earned is None else happened.earned
    return draft.text()


def settle_marks(before: Adventure, game: Adventure) -> None:
    """After marks have changed, give the game its identity, and have its sums follow them."""
    game.identity = identity_of(game)  # so that later games find it, whatever is edited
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
    dead = [printed(x.name) or x.id for x in game.people() + game.all_monsters() if x.dead]
    lines = [f"Outcome: {account.outcome or 'not given'}. Dead: {listed(dead) or 'nobody'}."]
    if account.ending:
        return [*lines, "That ends the campaign."]
    if is_in_debt(game):
        left = counted(account.closing, "Crown") if account.closing else "nothing"
        lines.append(problem("debt-sum", account=account, left=left).message)
    if ending := next_ending(game):
        why = "The debt is paid" if ending == "paid" else "The creditor forecloses"
        lines.append(f"{why}: the next game is the last.")
    return lines


def _plain(name: str) -> str:
    return typeset(" ".join(name.split())).casefold()


def _find(game: Adventure, name: str, *kinds: str) -> Any:
    """Return the one thing of these kinds with this code, id or name, or these words in its name."""
    characters, rooms, printed = game.party.characters, game.dungeon.rooms, mention_printer(game)
    by_kind: dict[str, Sequence[Any]] = {
        "thing in this game": markable(game),
        "character": characters,
        "dead character": [pc for pc in characters if pc.dead],
        "spare": [pc for pc in characters if pc.spare],
        "NPC": game.npcs,
        "monster": game.all_monsters(),
        "room": rooms,
        "link": game.dungeon.links,
        "treasure in this dungeon": game.lying_treasures(),
        "treasure on a character's sheet": game.carried_treasures(),
    }
    codes: dict[str, object] = dict(zip(ascii_lowercase, game.dungeon.links, strict=False))
    for number, room in enumerate(rooms, 1):
        for code in filter(None, (str(number), room.key.casefold())):
            codes |= {code: room} | {f"{code}.{n}": t for n, t in enumerate(room.treasures, 1)}
    things, wanted = [thing for kind in kinds for thing in by_kind[kind]], _plain(name)
    names = [printed(each.title if "room" in kinds else each.name) for each in things]
    words = re.compile(rf"(?<!\w){re.escape(wanted)}(?!\w)")
    pairs = list(zip(things, map(_plain, names), strict=True))
    found = [thing for thing in things if thing is codes.get(wanted)]
    found = found or [thing for thing, its in pairs if wanted in (thing.id, its)]
    found = found or [thing for thing, its in pairs if words.search(its)]
    if wanted and len(found) == 1:
        return found[0]
    kind = listed(list(kinds), "or")
    if wanted and found:
        raise InputError(f"more than one {kind} is called '{name}'. Give its id or number.")
    known = filter(None, [*names, *(thing.id for thing in things)])
    raise InputError(f"no {kind} is called '{name[:80]}'. {did_you_mean(name, list(known))}")


def is_replacement(pc: Character) -> bool:
    """Return whether they were rolled at the table. Our spares come with a player."""
    return bool(pc.spare and pc.used and pc.entry and not pc.player)


def _unmark(game: Adventure, happened: Record) -> None:
    things = [_find(game, name, "thing in this game") for name in happened.forget]
    if happened.clear:
        things, game.story.outcome, game.party.earned = markable(game), None, None
        game.party.sold = game.party.found = game.party.spent = 0
    for thing in things:
        if isinstance(thing, Character) and is_replacement(thing):
            remove_character(game, thing)
        vars(thing).update(deepcopy(UNMARKED[type(thing)]))


def _mark(game: Adventure, happened: Record) -> None:
    friends = [_find(game, name, "NPC") for name in happened.befriended]
    for name in happened.wronged:
        if _find(game, name, "NPC") in friends:
            raise InputError(f"{name} is both befriended and wronged. Choose one.")
    for mark, (kinds, keys) in _TICKS.items():
        for thing in (_find(game, name, *kinds) for name in getattr(happened, mark)):
            vars(thing).update({key: keys[key] for key in keys if key in UNMARKED[type(thing)]})
    for name, where in happened.dead.items():
        if where and isinstance(pc := _find(game, name, *_TICKS["dead"][0]), Character):
            pc.died_in = _find(game, where, "room").id
    for name, epitaph in happened.epitaphs:
        _find(game, name, "dead character").epitaph = epitaph
    for name, scar in happened.scars:
        pc = _find(game, name, "character")
        pc.new_scars = list(dict.fromkeys([*pc.new_scars, scar]))
    for name, who in happened.carried.items():
        _find(game, name, "treasure in this dungeon").carrier = _find(game, who, "character").id


def _background(roller: TableRoller, name: str) -> Any:
    backgrounds: list[Any] = roller.library.tables["backgrounds"].entries
    for each in backgrounds:
        if _plain(name) in (str(each.d66), each.id, _plain(each.name)):
            return each
    advice = did_you_mean(name, [each.name for each in backgrounds])
    advice = "A d66 roll is two dice, from 11 to 66." if name.isdecimal() else advice
    raise InputError(f"no background is '{name[:80]}'. {advice}")


def _add_replacement(game: Adventure, roller: TableRoller, name: str, entry: Background) -> None:
    """Add someone who was rolled at the table once the spares ran out: a spare, then, who was used."""
    replacements = [pc for pc in game.party.characters if is_replacement(pc)]
    if any((pc.name, pc.entry) == (name, entry.key) for pc in replacements):
        return
    if name and _plain(name) in map(_plain, names_in(game)):
        raise InputError(f"somebody is already called '{name}'. Give the replacement another name.")
    newcomer = add_character(game, roller, NamePicker(roller, names_in(game)), entry)
    newcomer.name, newcomer.spare, newcomer.used = name or newcomer.name, True, True
    newcomer.image = ""  # recording writes one file, and copies no picture
    write_epilogues(roller, game)
