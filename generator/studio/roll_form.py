"""The form that rolls an adventure: what it offers, and the recipe that it comes to."""

from collections.abc import Mapping
from functools import cache

from ..adventure.recipe import Printing, Recipe, local_paper
from ..base.errors import InputError
from ..base.records import keys_of
from ..packs.entries import Premise
from ..packs.library import CORE, our_themes
from ..roll.premises import premises_by_theme
from ..rules.cards import MOST_PLAYERS
from ..rules.names import DEFAULT_RULES
from ..rules.people import USUAL_PLAYERS
from .controls import Choices, control_of, read_form
from .own_files import OwnFiles
from .wording import Json, words


def offers(own: OwnFiles) -> dict[str, Choices]:
    """Return the choices of each field."""
    keys = [(record, key) for record in (Recipe, Printing) for key in keys_of(record)]
    found = {key: control_of(record, key).choices for record, key in keys}
    found["players"] = [(str(number), str(number)) for number in range(1, MOST_PLAYERS + 1)]
    found["rules"] += [(f"./{name}", name) for name in own.rule_sets()]
    found["pack"] = [(name, name) for name in own.packs()]
    return found


def form_view(own: OwnFiles) -> Json:
    """Return all that the form's template needs."""
    usual = {"players": str(USUAL_PLAYERS), "paper": local_paper(), "rules": DEFAULT_RULES}
    return {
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
