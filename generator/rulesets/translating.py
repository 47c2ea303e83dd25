"""A rule set in another language.

A locale pairs each English wording with its own. Numbers and conditions stay the rule set's, and
a wording whose English has changed is printed in English rather than with its old meaning.
"""

import re
from copy import copy
from dataclasses import dataclass, field, replace
from functools import lru_cache

from ..base.errors import Problem
from ..base.locales import RULES, Locale
from ..base.located import load
from ..base.phrases import BRACES, names_in, placeholder_fault
from ..base.records import Located, reader
from .checking import problems_in
from .format import Case, LoadedRuleSet, Phrase, reworded


@dataclass
class Pair(Located):
    en: str
    to: Phrase = field(default_factory=list)


@dataclass
class Glossary:
    """A locale's usable pairs, by their English, and what is wrong with the others."""

    pairs: dict[str, Pair] = field(default_factory=dict)
    faults: list[Problem] = field(default_factory=list)

    def text(self, english: str) -> str:
        """For a place that has no cases to choose from."""
        return self.pairs[english].to[-1].text if english in self.pairs else english


@lru_cache(maxsize=8)
def glossary_of(locale: Locale) -> Glossary:
    """All that the files in the locale's `rules` folder translate."""
    glossary = Glossary()
    for file in locale.files(RULES):
        root = load(file)
        pairs = [] if root.is_null else reader(list[Pair])(root, glossary.faults) or []
        for pair in (each for each in pairs if each and any(case.text for case in each.to)):
            if faults := _faults_in(pair):
                glossary.faults += faults
            else:
                glossary.pairs[pair.en] = pair
    return glossary


def _faults_in(pair: Pair) -> list[Problem]:
    """A name may gain or lose the capital that makes its value start with one."""
    names = names_in(pair.en)
    allowed = names | {name.lower() for name in names} | {name.capitalize() for name in names}
    return [
        Problem(placeholder_fault(case.text, names), case.place("text"))
        for case in pair.to
        if placeholder_fault(case.text, allowed)
    ]


@lru_cache(maxsize=8)
def translated(rule_set: LoadedRuleSet, locale: Locale) -> tuple[LoadedRuleSet, list[Problem]]:
    """The rule set in the locale's words, and the faults of any that could not be used."""
    if locale == rule_set.locale:
        return rule_set, []
    glossary = glossary_of(locale)
    if not glossary.pairs:
        return replace(rule_set, locale=locale), list(glossary.faults)
    result = _with(rule_set, glossary)
    if faults := problems_in(result):  # a `when` that cannot be answered where it stands
        lines = {fault.place[:2] for fault in faults if fault.place}
        sound = {
            english: pair
            for english, pair in glossary.pairs.items()
            if not any(place[:2] in lines for case in pair.to for place in case.places.values())
        }
        result = _with(rule_set, Glossary(sound))
        result = rule_set if problems_in(result) else result
    return replace(result, locale=locale), list(dict.fromkeys(glossary.faults + faults))


def wordings(rule_set: LoadedRuleSet) -> list[str]:
    """Each text that a translator has to look at."""
    found: list[str] = []

    def note(text: str) -> str:
        found.append(text)
        return text

    reworded(rule_set, lambda phrase: [Case(note(case.text)) for case in phrase], note)
    return list(dict.fromkeys(filter(_has_words, found)))


def _has_words(text: str) -> bool:
    """Or two names side by side, whose order is a matter of language."""
    return bool(re.search(r"[^\W\d_]", BRACES.sub("", text))) or "} {" in text


def _with(rule_set: LoadedRuleSet, glossary: Glossary) -> LoadedRuleSet:
    def cases(english: Case) -> Phrase:
        pair = glossary.pairs.get(english.text)
        if not pair:
            return [english]
        # If every case has a condition, the English is for when none holds.
        return [_within(english, case) for case in pair.to] + [english] * bool(pair.to[-1].when)

    return reworded(
        rule_set, lambda phrase: [each for case in phrase for each in cases(case)], glossary.text
    )


def _within(english: Case, case: Case) -> Case:
    """The translation's case, holding only where the English one does."""
    result = copy(case)
    both = (
        " and ".join(filter(None, (outer, inner)))
        for outer in english.when.split(" or ")
        for inner in case.when.split(" or ")
    )
    result.when = " or ".join(both)
    return result
