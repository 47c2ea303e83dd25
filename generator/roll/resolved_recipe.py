"""A recipe made definite: defaults filled in, a seed and a theme chosen, and its sums checked."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..adventure import file
from ..adventure.language import locale_for, locale_of
from ..adventure.model import Adventure
from ..adventure.outside import is_outside, surrounds, templates_named_by
from ..adventure.recipe import Recipe, overlaid
from ..base.chance import Chance
from ..base.errors import InputError, did_you_mean
from ..base.messages import problem, refusal
from ..base.phrases import phrases
from ..base.records import choice_of
from ..packs.library import Library, Pack, library, load_pack, themes
from ..packs.pack import ABOUT, locales_in
from ..packs.roller import TableRoller
from ..rules import cards, people
from ..rules.people import USUAL_PLAYERS
from .dealer import deal_hands, hands_given
from .premises import roll_theme


@dataclass
class ResolvedRecipe:
    """A recipe that says everything, and what follows from it."""

    recipe: Recipe
    seed: str
    roller: TableRoller  # which has drawn nothing
    hands: list[list[str]]
    links: int
    earlier: Adventure | None  # the game that this one follows


def earlier_game(recipe: Recipe) -> Adventure | None:
    """Read the game that the recipe follows, if it names one."""
    return file.load(Path(recipe.after)) if recipe.after else None


def inherited(recipe: Recipe, earlier: Adventure | None) -> Recipe:
    """Lay the recipe over the earlier game's settings. The theme is left to `settle`."""
    if not earlier:
        return recipe
    if not recipe.print.templates:
        templates_named_by(earlier)  # refused now, since the next game would hide who named them
    under = replace(earlier.recipe, print=overlaid(earlier.recipe.print, earlier.print))
    under.seed = under.title = under.hand = under.theme = under.premise = under.job = None
    for key in "author", "licence", "rules", "language", "danger", "level":
        setattr(under, key, getattr(earlier, key) or None)
    under.players = None if recipe.hand else earlier.players
    under.places = {k: v for k, v in earlier.recipe.places.items() if getattr(under, k, None)}
    if (recipe.players or len(recipe.hand or ()) or earlier.players) != earlier.players:
        under.characters = under.cards_each = None  # they were worked out for another table
    if recipe.length or recipe.minutes:
        under.npcs = None
    return overlaid(under, recipe)


def roller_for(game: Adventure, packs: Sequence[Pack], campaign: bool = True) -> TableRoller:
    """Return a roller with a saved game's tables. A user's own may name a theme that has none."""
    theme = game.theme if choice_of(game.theme) in themes(packs) else None
    tables = library(theme, packs, campaign=campaign, locale=locale_of(game))
    return TableRoller(tables, avoided(game.recipe))


def load_packs(recipe: Recipe) -> list[Pack]:
    """The recipe's or, if it names none, those of the game that it follows."""
    if recipe.pack is None and (earlier := earlier_game(recipe)):
        return packs_for(earlier)
    return [load_pack(Path(path)) for path in recipe.pack or ()]


def packs_for(adventure: Adventure, more: Sequence[Path] = ()) -> list[Pack]:
    """The recipe's packs, then `more`. One of those may stand in for a namesake that has moved."""
    asked = {path.resolve(): path for path in more}
    packs = {}
    for path in map(Path, adventure.recipe.pack or ()):
        if path.exists():
            is_asked = path.resolve() in asked
            packs[path.resolve()] = load_pack(path) if is_asked else _named_pack(path, adventure)
        elif all(path.name != other.name for other in asked):
            raise refusal("lost-pack", adventure.recipe.place("pack"), path=path)
    return [*packs.values(), *(load_pack(asked[real]) for real in asked if real not in packs)]


def _named_pack(path: Path, adventure: Adventure) -> Pack:
    """Read a pack that only the adventure's file asks for.

    Almost any text reads as a table, so what lies outside its folder must plainly be a pack.
    """
    if not surrounds(path, adventure):
        pack = load_pack(path)
        ours = library(None).tables
        is_plain = (pack.path / ABOUT).is_file() or any(each.name in ours for each in pack.tables)
        if is_plain or locales_in(path) or not is_outside(adventure, path):
            return pack
    raise refusal("surrounding-pack", adventure.recipe.place("pack"), path=path)


def avoided(recipe: Recipe) -> list[str]:
    """The recipe's tags to avoid, tidied."""
    words = (word for tags in recipe.avoid or () for word in tags.split(","))
    return sorted({choice_of(word) for word in words if word.strip()})


def entropy() -> str:
    """Where every roll without a seed starts."""
    return os.urandom(16).hex()


def make_seed(chance: Chance | None = None) -> str:
    """A seed that can be said aloud: damp-heron-41."""
    chance = chance or Chance(entropy())
    expander = TableRoller(library(None)).expander(chance)
    return f"{expander.table('seed-adjectives')}-{expander.table('seed-nouns')}-{chance.between(10, 99)}"


def seeds(first: str | None, count: int) -> list[str]:
    """A seed each for a run of adventures. The first is the one given."""
    found = dict.fromkeys([first] if first else [])
    chance = Chance(first, "run") if first else None
    while len(found) < count:
        found[make_seed(chance)] = None
    return list(found)


def settle(recipe: Recipe, packs: Sequence[Pack] | None = None) -> ResolvedRecipe:
    """`packs` are the recipe's, for a caller that has already read them."""
    if recipe.rules:  # or a slip would be saved, and found only when printing
        from ..rulesets.loading import find_rule_set  # slow to import, for one roll

        find_rule_set(recipe.rules, recipe.places.get("rules"))
    packs = load_packs(recipe) if packs is None else packs
    earlier = earlier_game(recipe)
    recipe = inherited(recipe, earlier)
    seed = recipe.seed or make_seed()
    hands = hands_given(recipe)
    players = recipe.players or len(hands) or USUAL_PLAYERS
    each, length = _deal_size(recipe, players, hands)
    if not hands and players * each > len(cards.DECK):
        facts = {
            "players": players,
            "each": each,
            "needed": players * each,
            "deck": len(cards.DECK),
        }
        place = recipe.places.get("cards_each")
        raise refusal("too-many-cards", place, most=len(cards.DECK) // players, **facts)
    avoid = avoided(recipe)
    theme = roll_theme(recipe, packs, avoid, earlier, seed)
    content = library(theme, packs, recipe.places.get("theme"), bool(earlier), locale_for(recipe))
    _check_tags(avoid, content, recipe)
    said = Recipe(
        seed=seed,
        theme=content.theme.theme,
        players=players,
        characters=recipe.characters or people.party_size(players),
        npcs=cards.NPCS[length] if recipe.npcs is None else recipe.npcs,
        length=None if recipe.cards_each or recipe.minutes else length,
        complexity=recipe.complexity or "mixed",
        danger=recipe.danger or "standard",
        avoid=avoid or None,
    )
    hands = hands or deal_hands(players, each, Chance(seed, "dungeon", "deal"))
    roller = TableRoller(content, avoid)
    return ResolvedRecipe(overlaid(recipe, said), seed, roller, hands, cards.LINKS[length], earlier)


def _deal_size(recipe: Recipe, players: int, hands: list[list[str]]) -> tuple[int, cards.Length]:
    """Return the cards in a hand, and the length that decides how many NPCs and links there are."""
    timed = cards.cards_for(recipe.minutes, players) if recipe.minutes else 0
    if each := recipe.cards_each or timed or max(map(len, hands), default=0):
        return each, cards.length_of(sum(map(len, hands)) or each * players)
    length = recipe.length or "standard"
    return cards.cards_each(length, players), length


def _check_tags(avoid: Sequence[str], content: Library, recipe: Recipe) -> None:
    if not avoid:
        return
    entries = (entry for table in content.tables.values() for entry in table.entries)
    used = {tag for entry in entries for tag in entry.tags}
    known = sorted(used.union(phrases()["tags"]))
    problems = [
        problem("no-such-tag", recipe.places.get("avoid"), tag=tag, advice=did_you_mean(tag, known))
        for tag in avoid
        if tag not in known
    ]
    if problems:
        raise InputError(problems)
