"""Finds the premises that a recipe asks for, by `premise` or by `job`."""

from collections.abc import Sequence

from ..adventure.recipe import Recipe
from ..base.errors import InputError, did_you_mean
from ..base.records import choice_of
from ..packs.entries import Premise
from ..packs.library import CORE, Pack, library, themes
from ..packs.roller import TableRoller


def is_asked_for(recipe: Recipe, premise: Premise) -> bool:
    """Return whether the premise has the recipe's job, and its id or one of its titles."""
    names = {choice_of(name) for name in (premise.id, premise.key, *premise.titles)}
    is_named = not recipe.premise or choice_of(recipe.premise) in names
    return is_named and recipe.job in (None, premise.job)


def premises_by_theme(
    packs: Sequence[Pack], avoid: Sequence[str] = (), theme: str | None = None
) -> dict[str, list[Premise]]:
    """Return the premises that can open a game in one theme, or in each."""
    rollers = (TableRoller(library(n, packs), avoid) for n in ([theme] if theme else themes(packs)))
    return {
        roller.library.theme.theme: [each for each in roller.entries("premises") if not each.ending]
        for roller in rollers
    }


def themes_offering(recipe: Recipe, packs: Sequence[Pack], avoid: Sequence[str]) -> list[str]:
    """Return the themes that have what the recipe asks for. Raise InputError if none has."""
    offered = premises_by_theme(packs, avoid, recipe.theme)
    found = {name: [p for p in all_ if is_asked_for(recipe, p)] for name, all_ in offered.items()}
    own = [name for name in found if any(premise.pack != CORE for premise in found[name])]
    if fitting := own or [name for name in found if found[name]]:
        return fitting
    where = f" in the theme '{recipe.theme}'" if recipe.theme else ""
    where += " that is not avoided" if avoid else ""
    premises = [premise for all_ in offered.values() for premise in all_]
    if recipe.premise:
        ids = dict.fromkeys(each.id for each in premises if recipe.job in (None, each.job))
        job = f" with the job '{recipe.job}'" if recipe.job else ""
        message = f"there is no premise '{recipe.premise[:60]}'{job}{where}."
        advice, key = did_you_mean(recipe.premise, ids), "premise"
    else:
        message = f"there is no premise with the job '{recipe.job}'{where}."
        advice, key = f"Choose from: {', '.join(sorted({each.job for each in premises}))}.", "job"
    raise InputError(f"{message} {advice}", recipe.places.get(key))
