"""The first page: the adventures on the shelf, and the form that rolls another."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from pathlib import Path

from ..adventure.recipe import Printing, Recipe, local_paper
from ..base.errors import InputError
from ..base.records import keys_of
from ..packs.entries import Premise
from ..packs.library import CORE, our_themes
from ..roll.campaign.lineage import Game, Standing, games_named_by, read_game, standing_of
from ..roll.premises import premises_by_theme
from ..rules.cards import MOST_PLAYERS
from ..rules.names import DEFAULT_RULES
from ..rules.people import USUAL_PLAYERS
from ..rulesets.loading import rule_set_of
from .controls import Choices, control_of, read_form
from .own_files import OwnFiles
from .shelf import Shelf
from .wording import Json, words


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


def offers(own: OwnFiles) -> dict[str, Choices]:
    """Return the choices of each field."""
    keys = [(record, key) for record in (Recipe, Printing) for key in keys_of(record)]
    found = {key: control_of(record, key).choices for record, key in keys}
    found["players"] = [(str(number), str(number)) for number in range(1, MOST_PLAYERS + 1)]
    found["rules"] += [(f"./{name}", name) for name in own.rule_sets()]
    found["pack"] = [(name, name) for name in own.packs()]
    return found


def shelf_view(shelf: Shelf, own: OwnFiles) -> Json:
    """Return all that the page's template needs."""
    usual = {"players": str(USUAL_PLAYERS), "paper": local_paper(), "rules": DEFAULT_RULES}
    return {
        "folder": shelf.folder,
        "groups": by_campaign(shelved(shelf.paths())),
        "removed": shelved(shelf.removed()),
        "offers": offers(own),
        "usual": words("usual") | usual,
        "themes": our_themes(),
        "premises": _premises(),
        "removable": own.uploaded_packs(),
    }


@cache
def _premises() -> dict[str, list[Premise]]:
    every = premises_by_theme(()).items()
    return {theme: [each for each in premises if each.pack != CORE] for theme, premises in every}


def recipe_of(sent: Mapping[str, str], own: OwnFiles) -> Recipe:
    """Return the form's recipe. Whatever could name a file must be one of those on offer."""
    said, offered = {key: sent.get(key, "") for key in words("roll_form")}, offers(own)
    for key in "rules", "pack", "look", "card_size":
        for name in set(filter(None, said[key].splitlines())).difference(dict(offered[key])):
            raise InputError(f"There is no '{name[:60]}' here. Reload the page, and choose again.")
    recipe = read_form(Recipe, said)
    recipe.print = read_form(Printing, said)
    recipe.pack = recipe.pack and [str(own.packs()[name]) for name in recipe.pack]
    if recipe.rules and recipe.rules.startswith("./"):
        recipe.rules = str(own.rule_sets()[recipe.rules[2:]])
    if recipe.minutes:
        recipe.length = None  # which the form always sends
    if recipe.hand:
        recipe.players = None  # one for each hand
    return recipe
