"""A rule set without the words that an adventure avoids."""

import re
from functools import lru_cache

from ..adventure.model import Adventure
from ..base.avoiding import avoided_word
from .format import Case, LoadedRuleSet, Phrase, Rule, Run, reworded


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
    mild = reworded(
        rule_set,
        lambda phrase: _milder(phrase, tags),
        is_kept=lambda item: not (isinstance(item, Rule | Run) and _is_lost(item, tags)),
    )
    mild.words.credits = rule_set.words.credits  # they are owed, whatever is in a name
    return mild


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
