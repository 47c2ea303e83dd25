"""Finds a rule set by its name or path, reads it and checks it."""

import os
import re
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any

from ..adventure.language import locale_of
from ..adventure.model import Adventure
from ..base.dice import Dice
from ..base.errors import InputError, Place, Problem, Source, did_you_mean
from ..base.files import read_source
from ..base.located import Node, key_of, load, parse
from ..base.messages import problem, refusal
from ..base.records import Between, Via, reader
from ..rules.names import DEFAULT_RULES, RULES_FILE, RULES_FOLDER, built_in_names, is_built_in
from .avoiding import avoided_tags, without_avoided
from .checking import problems_in
from .facts import EVERY_FACT
from .format import Case, LoadedRuleSet, Phrase, RuleSet, Words
from .translating import translated

DEFAULTS = RULES_FOLDER / "defaults.yaml"  # words for whatever a rule set leaves out


@cache
def built_in(name: str) -> LoadedRuleSet:
    """One of our own rule sets."""
    return read_rule_set(RULES_FOLDER / name.lower())


def find_rule_set(name_or_path: str, place: Place | None = None) -> LoadedRuleSet:
    """The rule set of that name, or at that path. Raises InputError if there is none."""
    if is_built_in(name_or_path):
        return built_in(name_or_path)
    if not _is_there(name_or_path):
        raise refusal("no-rule-set", place, name=name_or_path, advice=_nearest(name_or_path))
    return read_rule_set(Path(name_or_path))


def rule_set_of(adventure: Adventure) -> tuple[LoadedRuleSet, list[Problem]]:
    """The rule set to print with, in the adventure's language, and any notes on it."""
    rule_set, notes = _named_by(adventure)
    rule_set = without_avoided(rule_set, avoided_tags(adventure))
    rule_set, faults = translated(rule_set, locale_of(adventure))
    return rule_set, notes + faults


def _named_by(adventure: Adventure) -> tuple[LoadedRuleSet, list[Problem]]:
    """If the user's has gone, the default, and a note."""
    wanted = adventure.rule_set
    if is_built_in(wanted) or _is_there(wanted):
        return find_rule_set(wanted), []
    facts = {"name": wanted, "usual": DEFAULT_RULES, "advice": _nearest(wanted)}
    return built_in(DEFAULT_RULES), [problem("lost-rule-set", adventure.place("rules"), **facts)]


def read_rule_set(path: Path) -> LoadedRuleSet:
    """Reads a rule set's file, or its folder. Raises InputError with every problem in it."""
    source = read_source(rule_set_file(path))
    return _parsed(source.name, source.text)


def rule_set_file(path: Path) -> Path:
    """A rule set's folder stands for the file in it."""
    return path / RULES_FILE if os.path.isdir(path) else path


def is_rule_set(path: Path) -> bool:
    """Whether a path seems to be a rule set, and not a pack's table of house rules."""
    file = rule_set_file(path)
    if not os.path.exists(path):
        return is_built_in(str(path))
    if file.suffix.lower() not in (".yaml", ".yml") or not os.path.isfile(file):
        return False
    if os.path.exists(file.with_name("pack.yaml")) and file != path:
        return False
    root = load(file)
    has, room = root.get("has"), root.get("room")
    return bool(
        root.get("based_on") or (has and has.get("party")) or (room and room.get("kind"))
    ) or (file.name == RULES_FILE and bool(root.get("name") or has or room))


@lru_cache(maxsize=8)
def _parsed(name: str, text: str) -> LoadedRuleSet:
    own = parse(Source(name, text))
    node = _overlaid(load(DEFAULTS), _with_base(own))
    problems: list[Problem] = []
    words: Words | None = reader(RuleSet)(node, problems)
    numbers = _named(node.get("numbers"), Annotated[int, Between(-9999, 9999)], {}, problems)
    terms = _named(node.get("terms"), Phrase, numbers, problems)
    rolls = _named(node.get("rolls"), Annotated[str, Via(Dice.named)], numbers | terms, problems)
    if words is None:
        raise InputError(problems)
    terms |= {name: [Case(str(numbers[name]))] for name in numbers.keys() & EVERY_FACT}
    coin = (captions := own.get("captions")) and captions.get("currency")
    if coin and coin.value != "Cr" and not own.get("money"):  # its own coin words its sums too
        words.money = [
            Case(f"{{crowns}} {case.text}", case.when) for case in words.captions.currency
        ]
    rule_set = LoadedRuleSet(words, numbers, terms, rolls)
    if problems := problems + problems_in(rule_set):
        raise InputError(problems)
    return rule_set


def _is_there(path: str) -> bool:
    return os.path.exists(rule_set_file(Path(path)))


def _nearest(path: str) -> str:
    return did_you_mean(Path(path).name, built_in_names())


def _with_base(node: Node) -> Node:
    """The file, laid over the built-in rule set that it is based on."""
    base = node.get("based_on")
    if base is None or base.is_null:
        return node
    if base.kind != "text" or not is_built_in(base.value):
        advice = did_you_mean(base.value if base.kind == "text" else "", built_in_names())
        raise InputError(f"`based_on` names a built-in rule set. {advice}", base.place)
    return _overlaid(_with_base(load(RULES_FOLDER / base.value.lower() / RULES_FILE)), node)


def _overlaid(under: Node | None, over: Node, depth: int = 2) -> Node:
    if under is None or not depth or under.kind != "map" or over.kind != "map":
        return over
    kept = [(key, value) for key, value in under.value if over.get(key_of(key.value)) is None]
    given = [
        (key, _overlaid(under.get(key_of(key.value)), value, depth - 1))
        for key, value in over.value
    ]
    return replace(over, value=kept + given)


def _named(
    node: Node | None, hint: Any, taken: dict[str, Any], problems: list[Problem]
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
        elif name in taken or name in found:
            problems.append(Problem(f"'{name}' already has a meaning. Rename this.", key.place))
        else:
            found[name] = reader(hint)(value, problems)
    return found
