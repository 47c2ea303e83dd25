"""Finds every test and {name} in a rule set that could not be answered where it stands."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from ..base.errors import Place, Problem, did_you_mean
from ..base.messages import problem
from ..base.phrases import BRACES
from ..base.records import Located, keys_of
from .facts import EVERY_FACT, FACTS_UNDER
from .format import Case, LoadedRuleSet, Phrase
from .phrases import INTEGER, OWN_KEY, Comparison, alternatives_in, operands_in

MOST_NESTED = 12  # terms within terms
_ROLLED_FOR = ("character", "npc")
_COUNTS = ("boxes", "pips", "gear_boxes")  # keys whose phrase must come to a number


def problems_in(rule_set: LoadedRuleSet) -> list[Problem]:
    """Everything in the rule set's phrases that could not be printed."""
    numbers = dict.fromkeys(rule_set.numbers, int)
    rolls = dict.fromkeys(rule_set.rolls, int)
    anywhere = _Scope(EVERY_FACT | numbers | rolls, rule_set.terms)
    problems = [each for term in rule_set.terms.values() for each in anywhere.check(term)]
    if problems:
        return problems
    for key in keys_of(type(rule_set.words)):
        known = FACTS_UNDER["everywhere"] | numbers | FACTS_UNDER.get(key, {})
        known |= rolls if key in _ROLLED_FOR else {}
        if key not in ("numbers", "terms", "rolls"):
            problems += _Scope(known, rule_set.terms).check(getattr(rule_set.words, key))
    return problems


@dataclass(frozen=True)
class _Scope:
    """The names that one part of the file may use."""

    types: dict[str, Any]
    terms: dict[str, Phrase]
    _checked: dict[str, Any] = field(default_factory=dict)  # each term's type, or else its fault
    _open: list[str] = field(default_factory=list)

    def check(self, value: Any) -> Iterator[Problem]:
        for each in value if isinstance(value, list) else [value]:
            if isinstance(each, Located):
                yield from self._check_record(each)

    def _check_record(self, record: Any) -> Iterator[Problem]:
        if when := getattr(record, "when", ""):
            try:
                for tests in alternatives_in(when):
                    for test in tests:
                        self._check_test(test)
            except ValueError as error:
                yield Problem(str(error), record.place("when"))
        if isinstance(record, Case):
            yield from self._check_text(record.text, record.place("text"))
        for key in keys_of(type(record)):
            problems = list(self.check(getattr(record, key)))
            yield from problems
            if key in _COUNTS and not problems and not self._is_number(getattr(record, key)):
                yield problem("not-a-count", record.place(key))

    def _check_text(self, text: str, place: Place | None) -> Iterator[Problem]:
        for found in BRACES.finditer(text):
            try:
                names = operands_in(found[1])
                words = [name for name in names if self._type(name) is not int]
                if words and len(names) > 1:
                    raise ValueError(f"'{words[0]}' is not a number, so it cannot be in a sum.")
            except ValueError as error:
                yield Problem(str(error), place and place.finding(found[0]))

    def _check_test(self, test: Comparison) -> None:
        kind = self._type(test.name)
        if not test.sign or test.name.startswith(OWN_KEY):
            return
        if kind is bool:
            raise ValueError(f"write `{test.name}` or `not {test.name}`, with nothing after it.")
        if kind is int:
            if self._type(test.other) is not int:
                raise ValueError(f"'{test.name}' is a number. Compare it with a number.")
        elif test.sign not in ("=", "!="):
            raise ValueError(f"'{test.name}' is not a number. Compare it with = or !=.")
        elif isinstance(kind, list) and test.other not in kind:
            advice = did_you_mean(test.other, filter(None, kind))
            raise ValueError(f"'{test.name}' is never '{test.other[:40]}'. {advice}")

    def _type(self, name: str) -> Any:
        """Raises ValueError for a name that is not known here."""
        if name in self.terms:
            if name not in self._checked:
                self._checked[name] = self._type_of_term(name)
            if isinstance(self._checked[name], Problem):
                fault = self._checked[name].message
                raise ValueError(f"the term '{name}' cannot be used here: in it, {fault}")
            return self._checked[name]
        if INTEGER.fullmatch(name) or name.startswith(OWN_KEY):
            return int
        if name not in self.types:
            advice = did_you_mean(name, [*self.types, *self.terms])
            raise ValueError(f"'{name[:40]}' is not known here. {advice}")
        return self.types[name]

    def _type_of_term(self, name: str) -> Any:
        """Return int or str, or else the term's first fault."""
        if name in self._open or len(self._open) >= MOST_NESTED:
            raise ValueError(f"'{name}' leads back to itself, or over {MOST_NESTED} terms deep.")
        self._open.append(name)
        fault = next(self.check(self.terms[name]), None)
        self._open.pop()
        return fault or (int if self._is_number(self.terms[name]) else str)

    def _is_number(self, phrase: Phrase) -> bool:
        def is_number(text: str) -> bool:
            if found := BRACES.fullmatch(text):
                return all(self._type(name) is int for name in operands_in(found[1]))
            return bool(INTEGER.fullmatch(text))

        return all(is_number(case.text) for case in phrase)
