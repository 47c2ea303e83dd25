"""Copies a rule set with other words."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace
from typing import Any

from ..base.records import Located, keys_of
from .format import Case, LoadedRuleSet, Phrase

# The keys that hold printed text outright, and not as cases.
_TEXTS = ("name", "label", "text", "mark", "room", "challenge", "npc", "character")


def reworded(
    rule_set: LoadedRuleSet,
    phrase: Callable[[Phrase], Phrase],
    text: Callable[[str], str] = str,
    is_kept: Callable[[object], bool] = lambda item: True,
) -> LoadedRuleSet:
    """Return a copy with each `phrase` and `text` replaced, and only the items that are kept."""

    def copied(value: Any, key: str = "") -> Any:
        match value:
            case str() if key in _TEXTS:
                return text(value)
            case [Case(), *_]:
                return phrase(list(value))
            case list():
                return [copied(each, key) for each in value if is_kept(each)]
            case Located():
                value = copy(value)
                for name in keys_of(type(value)):
                    setattr(value, name, copied(getattr(value, name), name))
        return value

    words = copied(rule_set.words)
    return replace(rule_set, words=words, terms={n: copied(t) for n, t in rule_set.terms.items()})
