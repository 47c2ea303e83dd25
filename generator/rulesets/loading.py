"""Finds a rule set by its name or path, reads it and checks it."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from ..adventure.model import Adventure
from ..base.errors import InputError, Place, Problem, did_you_mean
from ..base.files import CONTENT
from ..base.located import Node, key_of, load
from ..base.records import Between, reader
from .checking import every_fact, problems_in
from .format import LoadedRuleSet, Phrase, RuleSet

FILE_NAME = "rules.yaml"


@cache
def built_in_names() -> list[str]:
    """The rule sets that come with Delvepress."""
    return sorted(path.parent.name for path in (CONTENT / "rules").glob(f"*/{FILE_NAME}"))


def is_built_in(name_or_path: str) -> bool:
    """A built-in name wins over a folder of that name, which `./name` reaches."""
    return name_or_path.lower() in built_in_names()


@cache
def built_in(name: str) -> LoadedRuleSet:
    """One of our own rule sets."""
    return read_rule_set(CONTENT / "rules" / name.lower())


def find_rule_set(name_or_path: str, folder: Path, place: Place | None = None) -> LoadedRuleSet:
    """The rule set of that name, or at that path from `folder`."""
    if is_built_in(name_or_path):
        return built_in(name_or_path)
    if not _exists(path := folder / Path(name_or_path).expanduser()):
        advice = did_you_mean(name_or_path, built_in_names())
        message = f"there is no rule set, file or folder '{name_or_path[:200]}'. {advice}"
        raise InputError(message, place)
    return read_rule_set(path)


def rule_set_of(adventure: Adventure, folder: Path) -> tuple[LoadedRuleSet, list[Problem]]:
    """The rule set to print with. If the user's has gone, the format's own, and a note."""
    wanted = adventure.rule_set
    if is_built_in(wanted) or _exists(folder / Path(wanted).expanduser()):
        return find_rule_set(wanted, folder), []
    fallback = replace(adventure, rules="").rule_set
    message = (
        f"the rule set '{wanted[:200]}' is not there, so this uses '{fallback}'. "
        f"Put it back, or change `rules`. {did_you_mean(wanted, built_in_names())}"
    )
    return built_in(fallback), [Problem(message, adventure.place("rules"))]


def read_rule_set(path: Path) -> LoadedRuleSet:
    """Reads a rule set's file, or its folder. Raises InputError with every problem in it."""
    node = _with_base(load(path / FILE_NAME if path.is_dir() else path))
    problems: list[Problem] = []
    words: RuleSet | None = reader(RuleSet)(node, problems)
    numbers = _named(node.get("numbers"), Annotated[int, Between(-9999, 9999)], {}, problems)
    terms = _named(node.get("terms"), Phrase, numbers, problems)
    if words is None:
        raise InputError(problems)
    rule_set = LoadedRuleSet(words, numbers, terms)
    if problems := problems + problems_in(rule_set):
        raise InputError(problems)
    return rule_set


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # such as a name too long to be a file's
        return False


def _with_base(node: Node) -> Node:
    """The file, laid over the built-in rule set that it is based on."""
    base = node.get("based_on")
    if base is None or base.is_null:
        return node
    if base.kind != "text" or not is_built_in(base.value):
        advice = did_you_mean(base.value if base.kind == "text" else "", built_in_names())
        raise InputError(f"`based_on` names a built-in rule set. {advice}", base.place)
    return _overlaid(load(CONTENT / "rules" / base.value.lower() / FILE_NAME), node, depth=2)


def _overlaid(under: Node | None, over: Node, depth: int) -> Node:
    if under is None or not depth or under.kind != "map" or over.kind != "map":
        return over
    kept = [(key, value) for key, value in under.value if over.get(key_of(key.value)) is None]
    given = [
        (key, _overlaid(under.get(key_of(key.value)), value, depth - 1))
        for key, value in over.value
    ]
    return replace(over, value=kept + given)


def _named(
    node: Node | None, hint: Any, taken: dict[str, int], problems: list[Problem]
) -> dict[str, Any]:
    """A mapping whose keys the rule set's author chooses."""
    if node is None or node.is_null:
        return {}
    if node.kind != "map":
        problems.append(Problem("expected names and values here, such as `target: 9`.", node.place))
        return {}
    found = {}
    for key, value in node.value:
        name = key_of(key.value)
        if not re.fullmatch(r"[a-z][a-z0-9_]*", name):
            problems.append(Problem("use only a to z, digits and _ in a name.", key.place))
        elif name in taken or name in found or name in every_fact():
            problems.append(Problem(f"'{name}' already has a meaning. Rename this.", key.place))
        else:
            found[name] = reader(hint)(value, problems)
    return found
