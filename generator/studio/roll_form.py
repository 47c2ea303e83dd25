"""The form that rolls an adventure: what it offers, and the recipe that it comes to."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, get_args

from ..adventure.recipe import MOST_NPCS, Level, Paper, Players, Printing, Recipe, local_paper
from ..base.errors import InputError
from ..base.located import bundled
from ..base.records import Between
from ..packs.library import CORE, our_themes
from ..roll.premises import premises_by_theme
from ..rules.deal import MOST_PLAYERS, Complexity, Length
from ..rules.knacks import JobKind
from ..rules.names import DEFAULT_RULES
from ..rules.people import USUAL_PLAYERS
from ..rules.tries import Danger
from .controls import content_tags, label_of, look_choices, rule_sets
from .own_files import OwnFiles
from .wording import words


@dataclass
class RollForm:
    """As it is sent. A list has a line for each item."""

    theme: str = ""
    players: Players | None = None
    length: Length | None = None
    danger: Danger | None = None
    paper: Paper | None = None
    minutes: Annotated[int, Between(20, 600)] | None = None
    premise: str = ""
    job: JobKind | None = None
    level: Level | None = None
    seed: str = ""
    title: str = ""
    author: str = ""
    licence: str = ""
    rules: str = ""
    look: str = ""
    card_size: str = ""
    complexity: Complexity | None = None
    characters: Annotated[int, Between(1, 100)] | None = None
    npcs: Annotated[int, Between(0, MOST_NPCS)] | None = None
    cards_each: Annotated[int, Between(2, 52)] | None = None
    avoid: str = ""
    pack: str = ""
    hand: str = ""


@dataclass
class NextGameForm:
    """The earlier game gives all else."""

    stay: bool | None = None
    fork: bool = False  # although there is a next game already


def offers(own: OwnFiles) -> dict[str, Any]:
    """The choices of each field, with the usual one."""

    def named(names: Any) -> list[tuple[str, str]]:
        return [(str(name), label_of(str(name))) for name in names]

    return {
        "themes": our_themes(),
        "players": (named(range(1, MOST_PLAYERS + 1)), str(USUAL_PLAYERS)),
        "length": (named(get_args(Length)), "standard"),
        "danger": (named(get_args(Danger)), "standard"),
        "paper": (named(get_args(Paper)), local_paper()),
        "complexity": (named(get_args(Complexity)), "mixed"),
        "card_size": (named(bundled("paper")["cards"]), "poker"),
        "rules": (
            [*rule_sets(), *((f"./{name}", name) for name in own.rule_sets())],
            DEFAULT_RULES,
        ),
        "look": ([("", words("unset")["look"]), *look_choices()], ""),
        "job": ([("", "Any"), *named(get_args(JobKind))], ""),
        "level": ([("", "1"), *named(range(2, 6))], ""),
        "premises": _premises(),
        "removable": own.uploaded_packs(),
        "avoid": content_tags(),
        "pack": [(name, name) for name in own.packs()],
    }


@cache
def _premises() -> dict[str, list[tuple[str, str, str]]]:
    """Return the id, title and job of each of our themes' own premises."""
    return {
        theme: [(each.key, each.titles[0], each.job) for each in premises if each.pack != CORE]
        for theme, premises in premises_by_theme(()).items()
    }


def recipe_of(form: RollForm, own: OwnFiles) -> Recipe:
    """Packs and rule sets are looked up by name, so that the form can name no other file."""
    said = {key: None if value == "" else value for key, value in vars(form).items()}
    rules = {name: name for name, _ in rule_sets()}
    rules |= {f"./{name}": str(path) for name, path in own.rule_sets().items()}
    said["rules"] = said["rules"] and _looked_up(rules, form.rules, "rule set")
    said["look"] = said["look"] and _looked_up({n: n for n, _ in look_choices()}, form.look, "look")
    sizes = {name: name for name in bundled("paper")["cards"]}
    said["card_size"] = said["card_size"] and _looked_up(sizes, form.card_size, "card size")
    said["pack"] = [_looked_up(own.packs(), name, "pack") for name in _lines(form.pack)] or None
    said["avoid"], said["hand"] = _lines(form.avoid) or None, _lines(form.hand) or None
    if said["minutes"]:
        said["length"] = None  # which the form always sends
    if said["hand"]:
        said["players"] = None  # one for each hand
    printing = Printing(**{key: said.pop(key) for key in ("paper", "look", "card_size")})
    return Recipe(print=printing, **said)


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def _looked_up(known: dict[str, Any], name: str, what: str) -> str:
    if name not in known:
        raise InputError(
            f"There is no {what} '{name[:60]}' here. Reload the page, and choose again."
        )
    return str(known[name])
