"""Reads the `<placeholders>` in an entry's texts. content/entry-texts.yaml says which each may use."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple

from ..adventure.mention_syntax import MENTION
from ..base.dice import PATTERN, Dice
from ..base.errors import Place
from ..base.located import bundled
from ..base.records import choice_of
from .entries import KINDS

MOST_PLACEHOLDERS = 5_000  # in one entry, and all that it draws
MOST_LETTERS = 200_000

_SPLIT = re.compile(r"(<<|<(?=[^\W_])[^<>\n]{1,120}>)")
_DRAW = re.compile(
    rf"(?:(?P<dice>{PATTERN.pattern})(?: |$))?(?P<article>an? )?(?P<another>another )?"
    r"(?P<plural>plural )?(?P<name>.*?)(?: as (?P<alias>[\w-]+))?",
    re.IGNORECASE,
)

NOTHING: frozenset[str] = frozenset()
_PLAN = bundled("entry-texts")


@dataclass(frozen=True)
class Agreement:
    """`<is|are>`."""

    one: str
    many: str


@dataclass(frozen=True)
class Placeholder:
    """`<soup>`, `<A soup>`, `<another soup as second>`, `<plural soup>`, `<2d6>`, `<2d6 rat>`."""

    written: str
    name: str
    dice: Dice | None = None
    article: bool = False
    another: bool = False
    plural: bool = False
    alias: str = ""
    fault: str = ""  # why its dice cannot be rolled

    @property
    def capital(self) -> bool:
        return self.written[1].isupper() and not self.dice

    def within(self, place: Place | None) -> Place | None:
        """Where this stands, given where its text starts."""
        return place and place.finding(self.written).finding(self.written[1:-1])


Part = str | Agreement | Placeholder


@lru_cache(maxsize=8192)
def parts(text: str) -> tuple[Part, ...]:
    """Text split at its placeholders."""
    pieces = _SPLIT.split(text)
    return tuple(
        _part(piece) if index % 2 else piece for index, piece in enumerate(pieces) if piece
    )


def placeholders(text: str) -> list[Placeholder]:
    return [part for part in parts(text) if isinstance(part, Placeholder)] if "<" in text else []


def _part(written: str) -> Part:
    inside = written[1:-1].strip()
    if written == "<<":
        return "<"
    if "|" in inside:
        one, _, many = inside.partition("|")
        return Agreement(one, many)
    found = _DRAW.fullmatch(inside)
    if not found or (" " not in inside and MENTION.fullmatch(f"<{inside}>")):
        return written  # a mention waits until printing
    try:
        dice = Dice.named(found["dice"]) if found["dice"] else None
    except ValueError as error:
        return Placeholder(written, inside, fault=str(error))
    return Placeholder(
        written,
        choice_of(found["name"]),
        dice,
        bool(found["article"]),
        bool(found["another"]),
        bool(found["plural"]),
        choice_of(found["alias"] or ""),
    )


class EntryText(NamedTuple):
    key: str
    text: str
    place: Place | None
    given: frozenset[str]  # its placeholders besides tables
    always: bool  # written whenever its entry is, so that later texts can use what it names


@cache
def placeholders_named(names: str) -> frozenset[str]:
    """Return the placeholders in a list such as `STORY place`."""
    sets, words = _PLAN["sets"], set(names.split()) - {"sometimes"}
    return NOTHING.union(*(placeholders_named(sets[w]) if w in sets else [w] for w in words))


GIVEN = placeholders_named("NPC CHARACTER monster")  # these are never taken for plain text
PLAIN_TABLES = {
    prefix + name: placeholders_named(f"{given} {also}")
    for group, prefix, also in (("tables", "", ""), ("campaign-tables", "campaign-", "CAMPAIGN"))
    for names, given in _PLAN[group].items()
    for name in names.split()
}
ROLLED = (*KINDS, *PLAIN_TABLES)


def texts_of(entry: object) -> Iterator[EntryText]:
    """Yield the texts of an entry or a pack.yaml, in the order that they are written."""
    return _texts(entry, _PLAN["entries"][type(entry).__name__], "")


def _texts(record: Any, plan: dict[str, Any], inherited: str) -> Iterator[EntryText]:
    inherited += " " + plan.get("all", "")
    for keys, inner in plan.items():
        for key in keys.split() if keys != "all" else ():
            value = getattr(record, key)
            for each in filter(None, value if isinstance(value, list) else [value]):
                if isinstance(inner, dict):
                    yield from _texts(each, inner, inherited)
                else:
                    given = placeholders_named(f"{inherited} {inner}")
                    always = each is value and "sometimes" not in inner
                    yield EntryText(key, each, record.place(key), given, always)
