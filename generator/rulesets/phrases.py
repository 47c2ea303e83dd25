"""The little language of a rule set: tests in `when:`, and names or sums in {braces}.

It is matched with patterns and looked up in a dict. Nothing in a rule set is ever run.
"""

import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from math import prod
from typing import Any, NamedTuple

from ..base.english import capital
from ..base.locales import ENGLISH, Locale
from ..base.messages import refusal
from ..base.phrases import BRACES
from ..base.records import Located, keys_of, unwrapped
from .facts import Facts
from .format import LoadedRuleSet, Phrase, Rule, SectionWords

INTEGER = re.compile(r"-?[0-9]{1,6}")
MOST_BOXES = 40
MOST_LETTERS = 20_000  # that a term may come to
OWN_KEY = "x_"  # starts the name of a key that the user has added to a part of the adventure

_GAP = re.compile(r" (?=[ ]|[,.:](?: |$))")  # where a name came to nothing
_OPERAND = r"(?:[A-Za-z][A-Za-z0-9_]*|[0-9]{1,6})"
_SUM = re.compile(rf"{_OPERAND}(?: *[-+*] *{_OPERAND}){{0,11}}")
_TEST = re.compile(r"(not )?([a-z][a-z0-9_]*)(?: ?(=|!=|>=|<=|>|<) ?([\w-]+))?")
_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    ">": operator.gt,
    "<": operator.lt,
    ">=": operator.ge,
    "<=": operator.le,
}


@dataclass(frozen=True)
class Line:
    """A labelled sentence or two."""

    label: str = ""
    text: str = ""
    mark: str = ""  # a step's or a die's number, to hang at its left
    kind: str = ""  # a class for its style: aloud, rule or warning
    boxes: int = 0  # how many boxes to tick
    room: int = 0  # the number of the room that it is about
    more: tuple["Line", ...] = ()  # these run on in the same paragraph


class Said(dict[str, Any]):
    """A part of a rule set, worded for one thing. Its keys are in keys.yaml and docs/view.md.

    Empty text means "print nothing".
    """

    def __getattr__(self, key: str) -> Any:
        if key not in self:
            raise AttributeError(key)
        return self[key]


class Comparison(NamedTuple):
    """`not drink`, or `damage > 1`."""

    negated: bool
    name: str
    sign: str
    other: str


@lru_cache(maxsize=1024)
def alternatives_in(when: str) -> list[list[Comparison]]:
    """A condition, split at `or` and then at `and`. Raises ValueError if it is not one."""

    def comparison(text: str) -> Comparison:
        if not (found := _TEST.fullmatch(text)):
            raise ValueError(
                f"'{text[:40]}' is not a test. Write one such as `drink`, `not gentle` or "
                "`damage > 1`, and join tests with `and` or `or`."
            )
        return Comparison(bool(found[1]), found[2], found[3] or "", found[4] or "")

    plain = " ".join(_underscored(when).lower().split())
    return [list(map(comparison, part.split(" and "))) for part in plain.split(" or ")]


def _underscored(text: str) -> str:
    """Return the text with `x-hit-dice` as `x_hit_dice`, which cannot be taken for a sum."""
    return re.sub(r"(?i)\bx(-[a-z]\w*)+", lambda found: found[0].replace("-", "_"), text)


def operands_in(inside: str) -> list[str]:
    """The names and numbers between one pair of braces. Raises ValueError if it is no sum."""
    inside = _underscored(inside)
    if not _SUM.fullmatch(inside.strip()):
        raise ValueError(
            f"'{{{inside[:40]}}}' is neither a name nor a short sum. "
            "Write one such as {penalty} or {10 + 2 * penalty}."
        )
    return re.findall(_OPERAND, inside.lower())


@dataclass(frozen=True)
class Speaker:
    """Says a checked rule set's phrases, given some facts."""

    values: Mapping[str, Any]
    terms: Mapping[str, Phrase]
    locale: Locale = ENGLISH
    _said: dict[str, str] = field(default_factory=dict)  # each term, once it has been worked out

    @classmethod
    def of(cls, rule_set: LoadedRuleSet) -> "Speaker":
        """Return a speaker who knows no facts yet."""
        return cls(rule_set.numbers, rule_set.terms, rule_set.locale)

    def knowing(self, facts: Facts, part: Located | None = None, **rolls: int) -> "Speaker":
        """Return a speaker that also knows these facts, the `x-` keys of their part, and rolls."""
        own = {
            key.lower().replace("-", "_"): _as_number(value)
            for key, value in (part.extras if part else {}).items()
            if isinstance(value, str)
        }
        return Speaker({**self.values, **vars(facts), **own, **rolls}, self.terms, self.locale)

    def holds(self, when: str) -> bool:
        """Whether a condition is true. An empty one is."""
        return not when or any(all(map(self._passes, tests)) for tests in alternatives_in(when))

    def say(self, phrase: Phrase) -> str:
        """The first case that holds, filled in; empty if none does."""
        text = next((case.text for case in phrase if self.holds(case.when)), "")
        filled = BRACES.sub(lambda found: self._filled(_underscored(found[1].strip())), text)
        return _GAP.sub("", filled).strip()

    def count(self, phrase: Phrase, most: int = MOST_BOXES) -> int:
        """A phrase that is a number, held between 0 and `most`."""
        return max(0, min(int(self.say(phrase) or 0), most))

    def lines(self, rules: list[Rule]) -> list[Line]:
        """Each rule that holds and has something to say."""
        lines = [
            Line(
                label=self.say(rule.label),
                text=self.say(rule.text),
                mark=rule.mark,
                kind=rule.kind or "",
                boxes=self.count(rule.boxes),
                more=tuple(Line(self.say(run.label), self.say(run.text)) for run in rule.more),
            )
            for rule in rules
            if self.holds(rule.when)
        ]
        return [line for line in lines if line.text or line.label]

    def said(self, words: Located, **added: Any) -> Said:
        """Return each phrase, line and section of a part of the rule set, and the `added` keys."""
        said = Said()
        for name, key in keys_of(type(words)).items():
            value, kind = getattr(words, name), unwrapped(key.hint)[0]
            if kind == Phrase:
                value = self.say(value)
            elif kind == list[Rule]:
                value = self.lines(value)
            elif kind == list[SectionWords]:
                value = [self.said(each) for each in value if self.holds(each.when)]
            said[name] = value
        return Said(said, **added)

    def _value(self, name: str) -> Any:
        """A term hides any fact of its name, so that a new fact never breaks a rule set."""
        if name not in self.terms:
            return self.values.get(name, "" if name.startswith(OWN_KEY) else _as_number(name))
        if name not in self._said:
            self._said[name] = self.say(self.terms[name])
        if len(self._said[name]) > MOST_LETTERS:
            raise refusal("long-term", self.terms[name][0].place(), name=name, most=MOST_LETTERS)
        return _as_number(self._said[name])

    def _number(self, name: str) -> int:
        value = self._value(name)
        return value if isinstance(value, int) else 0

    def _passes(self, test: Comparison) -> bool:
        value = self._value(test.name)
        if not test.sign:
            return bool(value) != test.negated
        if test.sign in ("=", "!=") and isinstance(value, str):
            return _COMPARISONS[test.sign](value.lower(), test.other) != test.negated
        sides = self._number(test.name), self._number(test.other)
        return _COMPARISONS[test.sign](*sides) != test.negated

    def _filled(self, inside: str) -> str:
        if len(operands_in(inside)) == 1:
            text = str(self._value(inside.lower()))
            text = self.locale.words["facts"].get(inside.lower(), {}).get(text, text)
            return capital(text) if inside[0].isupper() else text
        total = 0
        for sign, product in re.findall(r"([-+]?)([^-+]+)", inside):
            value = prod(map(self._number, operands_in(product)))
            total += -value if sign == "-" else value
        return str(total)


def _as_number(text: str) -> int | str:
    return int(text) if re.fullmatch(r"-?[0-9]{1,80}", text) else text
