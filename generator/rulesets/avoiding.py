"""A rule set without the words that an adventure avoids."""

import re
from copy import copy
from dataclasses import is_dataclass, replace
from functools import lru_cache
from typing import Any

from ..adventure.model import Adventure
from ..base.avoiding import avoided_word
from ..base.records import Located, keys_of
from .format import Case, LoadedRuleSet, Phrase, Rule, Run


def avoided_tags(adventure: Adventure) -> frozenset[str]:
    """Return the recipe's tags to avoid. A Keeper who has added a drink room needs its rules."""
    has_drink = any(room.alcohol for room in adventure.dungeon.rooms)
    tags = {tag.lower() for tag in adventure.recipe.avoid or ()}
    return frozenset(tags - {"alcohol"} if has_drink else tags)


@lru_cache(maxsize=8)
def without_avoided(rule_set: LoadedRuleSet, tags: frozenset[str]) -> LoadedRuleSet:
    """Return the rule set with each avoided wording replaced by its milder one, or left out."""
    if not tags:
        return rule_set
    terms = {name: _milder(term, tags) for name, term in rule_set.terms.items()}
    words = _cleaned(rule_set.words, tags)
    words.credits = rule_set.words.credits  # they are owed, whatever is in a name
    return replace(rule_set, words=words, terms=terms)


def _milder(phrase: Phrase, tags: frozenset[str]) -> Phrase:
    """Give each case the words of a mild one with the same condition, or else its mild sentences."""
    mild = {case.when: case for case in reversed(phrase) if not avoided_word(case.text, tags)}
    return [
        mild.get(case.when) or Case(_mild_sentences(case.text, tags), case.when) for case in phrase
    ]


def _mild_sentences(text: str, tags: frozenset[str]) -> str:
    sentences = re.split(r"(?<=[.!?]) (?=[A-Z{])", text)
    return " ".join(each for each in sentences if not avoided_word(each, tags))


def _is_lost(line: Rule | Run, tags: frozenset[str]) -> bool:
    """Return whether its label or its text has words, and none that may be printed."""
    return any(
        any(case.text for case in phrase) and not any(case.text for case in _milder(phrase, tags))
        for phrase in (line.label, line.text)
    )


def _cleaned(value: Any, tags: frozenset[str]) -> Any:
    if isinstance(value, list) and value and isinstance(value[0], Case):
        return _milder(value, tags)
    if isinstance(value, list):
        kept = (v for v in value if not (isinstance(v, Rule | Run) and _is_lost(v, tags)))
        return [_cleaned(each, tags) for each in kept]
    if not (isinstance(value, Located) and is_dataclass(value)):
        return value
    result = copy(value)
    for name in keys_of(type(value)):
        setattr(result, name, _cleaned(getattr(value, name), tags))
    return result
