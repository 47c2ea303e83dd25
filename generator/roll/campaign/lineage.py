"""Tells which games a game was rolled from, and whether their records have changed since.

A game's ledger names each earlier game by its identity, with a checksum of its record.
"""

import hashlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from ...adventure import file
from ...adventure.campaign import Account
from ...adventure.language import locale_of
from ...adventure.model import Adventure
from ...base.errors import InputError, Source
from ...base.files import read_source
from ...rulesets.accounts import account_of, next_ending
from .marks import grave_of, marks_of


@dataclass(frozen=True, eq=False)
class Game:
    """An adventure, and the file that holds it."""

    path: Path
    adventure: Adventure

    def __str__(self) -> str:
        return called(self.adventure.game, self.adventure.title)


@dataclass
class Standing:
    """How a game stands with the other games of its campaign."""

    earlier: list[Game]  # those that were found, first to last
    changed: list[Game]  # those of them whose records are not what it was rolled from
    missing: dict[int, str]  # the titles of those that were not found, by number
    forks: list[Game]  # other games rolled from the same one
    following: list[Game]  # games rolled from this one


def checksum(*facts: object) -> str:
    """Return a short name for these facts."""
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:12]


def called(number: int, title: str) -> str:
    """Return what a message calls a game."""
    return f"game {number} (“{title}”)" if title else f"game {number}"


def identity_of(game: Adventure) -> str:
    """Return the identity that the file gives, or else one made from how it was dealt."""
    return game.identity or checksum(game.seed or game.title, game.game, game.dungeon.hands)


def ledger_line(game: Adventure) -> Account:
    """Return the game's account, with what later games know it and its record by."""
    account = account_of(game)
    before = [each.record for each in game.ledger[-1:]]
    roster = [(pc.origin or pc.id, pc.spare) for pc in game.party.characters]
    sums = (account.opening, account.spares, account.spent, account.earned, account.ending)
    record = checksum(before, roster, sums, next_ending(game), marks_of(game))
    return replace(account, identity=identity_of(game), record=record)


def _line_for(game: Adventure, number: int) -> Account:
    return next((each for each in game.ledger if each.game == number), Account(number))


def descends_from(game: Adventure, earlier: Adventure) -> bool:
    """Return whether `earlier` is one of the games that led to this one."""
    if not game.campaign or earlier.game >= game.game:
        return False
    line = _line_for(game, earlier.game)
    if line.identity:
        return line.identity == identity_of(earlier)
    # Before games had identities, a campaign kept their titles and scenes.
    played = [room.scene in game.campaign.scenes for room in earlier.dungeon.rooms if room.scene]
    return sum(played) > len(played) / 2 if played else line.title in ("", earlier.title)


def has_changed(game: Adventure, earlier: Adventure) -> bool:
    """Return whether an earlier game's record is not the one that this game was rolled from."""
    then, now = _line_for(game, earlier.game), ledger_line(earlier)
    if then.record:
        return then.record != now.record
    # Before records had checksums, a campaign kept their sums and graves.
    graveyard, locale = game.campaign.graveyard if game.campaign else [], locale_of(earlier)
    characters = earlier.party.characters
    if any(pc.dead != (grave_of(pc, earlier.game, locale) in graveyard) for pc in characters):
        return True
    owes_else = bool(now.opening) and then.closing != now.closing
    return then in game.ledger and (then.outcome != now.outcome or owes_else)


def _named_by(game: Game) -> Path | None:
    after = game.adventure.recipe.after
    return file.locate(Path(after)).resolve() if after else None


def earlier_games(game: Game, others: Sequence[Game]) -> list[Game]:
    """Find the games that led to this one, first to last."""
    whole, found = game.adventure, [game]
    ancestors = [each for each in others if descends_from(whole, each.adventure)]

    def likelihood(copy: Game) -> tuple[bool, bool]:
        return copy.path == _named_by(found[0]), not has_changed(whole, copy.adventure)

    for number in sorted({each.adventure.game for each in ancestors}, reverse=True):
        copies = (each for each in ancestors if each.adventure.game == number)
        found.insert(0, max(copies, key=likelihood))
    return found[:-1]


def games_after(game: Game, others: Sequence[Game]) -> list[Game]:
    """Find the games that were rolled from this one."""
    later = (each for each in others if each.adventure.game == game.adventure.game + 1)
    later = (each for each in later if descends_from(each.adventure, game.adventure))
    return [each for each in later if earlier_games(each, [game, *others])[-1].path == game.path]


def standing_of(game: Game, others: Sequence[Game] | None = None) -> Standing:
    """Compare a game with the `others`, or else with the games in the folders beside it."""
    others = games_near(game) if others is None else others
    whole, earlier = game.adventure, earlier_games(game, others)
    found = {each.adventure.game: each for each in earlier}
    siblings = games_after(found[whole.game - 1], others) if whole.game - 1 in found else []
    return Standing(
        earlier,
        changed=[each for each in earlier if has_changed(whole, each.adventure)],
        missing={n: _line_for(whole, n).title for n in range(1, whole.game) if n not in found},
        forks=[each for each in siblings if each.path != game.path],
        following=games_after(game, others),
    )


@lru_cache(maxsize=256)
def _parsed(path: Path, text: str) -> Game:
    return Game(path, file.parse(Source(str(path), text), path.parent))


def read_game(path: Path) -> Game:
    """Read a game that is only to be looked at: callers share it."""
    path = file.locate(path).resolve()
    return _parsed(path, read_source(path).text)


def _read_all(paths: Iterable[Path], holding: str = "") -> list[Game]:
    games = []
    for path in paths:
        with suppress(InputError, OSError):
            if holding in read_source(path).text:
                games.append(read_game(path))
    return games


def games_named_by(game: Game) -> list[Game]:
    """Read the game that this one's `after` names, and so on back. This one comes first."""
    named = [game]
    while (path := _named_by(named[-1])) and all(path != each.path for each in named):
        if not (found := _read_all([path])):
            break
        named += found
    return named


def games_near(game: Game, *more: Path) -> list[Game]:
    """Read the games that may be of its campaign: those that it names, and those beside them.

    `more` are other folders of kits to look in.
    """
    named = games_named_by(game)
    paths: set[Path] = set()
    for path in (each.path for each in named):
        paths.update(path.parent.glob("*.yaml"), path.parent.glob(f"*/{file.NAME}"))
        paths.update(path.parent.parent.glob(f"*/{file.NAME}") if path.name == file.NAME else ())
    paths.update(path for folder in more for path in folder.glob(f"*/{file.NAME}"))
    # A first game says nothing of a campaign. They are many, so they are read only if one is lost.
    is_whole = len(earlier_games(game, named)) == game.adventure.game - 1
    beside = _read_all(sorted(paths), "campaign" if is_whole else "")
    return list({each.path: each for each in (*beside, *reversed(named))}.values())
