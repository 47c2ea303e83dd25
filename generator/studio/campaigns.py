"""How the games on the shelf stand with one another: which are stale, missing or forked."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from flask import get_template_attribute

from ..adventure.recipe import Recipe
from ..base.english import capital
from ..base.errors import InputError
from ..roll.campaign.lineage import (
    Game,
    Standing,
    games_named_by,
    games_near,
    read_game,
    standing_of,
)
from ..roll.campaign.updating import updated
from ..rulesets.loading import rule_set_of
from .shelf import SavedFile, Shelf
from .wording import Json


@dataclass
class Shelved:
    """What the shelf shows of one adventure."""

    name: str
    path: Path
    changed: datetime = field(default_factory=datetime.now)
    game: Game | None = None  # none if its file has a fault
    rules: str = ""
    standing: Standing | None = None  # if it is a later game of a campaign


def shelved(paths: dict[str, Path]) -> list[Shelved]:
    """Return these adventures, the latest first."""
    every = [Shelved(name, path) for name, path in paths.items()]
    for each in every:
        with suppress(InputError, OSError):
            each.changed = datetime.fromtimestamp(each.path.stat().st_mtime)
            game = read_game(each.path)
            each.rules, each.game = rule_set_of(game.adventure)[0].words.name, game
    return sorted(every, key=lambda each: each.changed, reverse=True)


def by_campaign(every: list[Shelved]) -> list[list[Shelved]]:
    """Return them in groups: a campaign's games together, and any other adventure alone."""
    named = (game for each in every if each.game for game in games_named_by(each.game))
    others = list({game.path: game for game in named}.values())
    groups: dict[object, list[Shelved]] = {}
    for each in every:
        first: object = each.path
        if each.game and each.game.adventure.campaign:
            each.standing = standing_of(each.game, others)
            oldest = (*each.standing.earlier, each.game)[0]
            ledger = oldest.adventure.ledger  # which names the first game, if that is missing
            first = (ledger and ledger[0].identity) or oldest.path
        groups.setdefault(first, []).append(each)
    return list(groups.values())


def _standing(saved: SavedFile, shelf: Shelf) -> Standing:
    return standing_of(saved.game, games_near(saved.game, shelf.folder))


def campaign_view(saved: SavedFile, shelf: Shelf) -> Json:
    """Return the notices about the games before this one, and about those after it, as HTML."""
    standing = _standing(saved, shelf)
    games = [*standing.earlier, saved.game]
    stale = [each for each in games + standing.following if standing_of(each, games).changed]
    return {
        part: get_template_attribute("standing.html", part)(saved.game, standing, stale, shelf)
        for part in ("earlier", "following")
    }


def next_recipe(saved: SavedFile, shelf: Shelf, stay: bool, fork: bool) -> Recipe:
    """Return the recipe for the next game. A second one has to be asked for as a fork."""
    if (following := _standing(saved, shelf).following) and not fork:
        raise InputError(f"{capital(str(following[0]))} has already been rolled.")
    return Recipe(after=str(saved.path), stay=stay)


def brought_up_to_date(saved: SavedFile, shelf: Shelf) -> tuple[str, list[str]]:
    """Return the file's text as the earlier game's record now has it, with notes."""
    if not (standing := _standing(saved, shelf)).changed:
        raise InputError("This game is up to date.")
    return updated(saved.game, saved.source, standing)
