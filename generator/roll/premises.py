"""Chooses a theme and a premise: those that a recipe asks for, or fresh ones."""

from collections import Counter
from collections.abc import Callable, Sequence
from copy import copy

from ..adventure.campaign import Ending
from ..adventure.model import Adventure, Party
from ..adventure.recipe import Recipe
from ..base.chance import Chance
from ..base.errors import InputError, did_you_mean
from ..base.records import choice_of
from ..packs.entries import Premise
from ..packs.library import CORE, Pack, library, themes
from ..packs.roller import TableRoller
from .sources import scenes_played, source_of


def choose_premise(
    roller: TableRoller, chance: Chance, wanted: Callable[[Premise], bool] = bool
) -> Premise:
    """Choose a wanted premise: the theme's, or the core's if the theme has no fresh one."""
    allowed = [each for each in opening_premises(roller) if wanted(each)]
    fresh = [each for each in allowed if each not in roller.drawn["premises"]] or allowed
    own = [each for each in fresh if each.pack != CORE] or fresh
    premise: Premise = roller.draw("premises", chance, set(own).__contains__)
    return premise


def last_premise(roller: TableRoller, ending: Ending, party: Party, chance: Chance) -> Premise:
    """Choose a premise for this ending, and give its boss the creditor's body and lore."""
    creditor = source_of(roller.library, party)
    if not any(each.ending == ending for each in roller.entries("premises")):
        roller = TableRoller(library(None, campaign=True, locale=roller.locale))  # ours, then
    premise: Premise = copy(roller.draw("premises", chance, lambda each: each.ending == ending))
    premise.boss = copy(premise.boss)
    if creditor:
        premise.boss.body = creditor.body or premise.boss.body
        premise.boss.lore = creditor.lore or premise.boss.lore
    return premise


def opening_premises(roller: TableRoller) -> list[Premise]:
    """Return the premises that are not kept for a campaign's last game."""
    return [each for each in roller.entries("premises") if not each.ending]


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
    return {roller.library.theme.theme: opening_premises(roller) for roller in rollers}


def roll_theme(
    recipe: Recipe, packs: Sequence[Pack], avoid: list[str], earlier: Adventure | None, seed: str
) -> str:
    """Choose the recipe's theme, or one that offers its premise and job, or the least played."""
    offering = _themes_offering(recipe, packs, avoid) if recipe.premise or recipe.job else []
    if recipe.theme:
        return recipe.theme
    chance = Chance(seed, "theme")
    known = {name: about for name, about in themes(packs).items() if name in (offering or [name])}
    brought = [pack.about.theme for pack in packs if choice_of(pack.about.theme) in known]
    welcome = [name for name, about in known.items() if set(avoid).isdisjoint(about.tags)]
    if earlier:
        played, own = set(scenes_played(earlier)), choice_of(earlier.theme)
        if recipe.stay and own in brought + welcome:
            return own
        visits = Counter(key.partition("/")[0] for key in played)
        names = chance.shuffled(brought or welcome)
        for name in sorted(names, key=lambda name: (name == own, visits[name])):
            premises = opening_premises(TableRoller(library(name, packs), avoid))
            if any(each.pack != CORE and each.key not in played for each in premises):
                return name
    return chance.pick(brought or welcome or list(known))


def _themes_offering(recipe: Recipe, packs: Sequence[Pack], avoid: Sequence[str]) -> list[str]:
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
