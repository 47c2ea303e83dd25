"""Reads the `<placeholders>` in an entry's text."""

import re
from dataclasses import dataclass
from functools import lru_cache

from ..adventure.mention_syntax import MENTION
from ..base.dice import PATTERN, Dice
from ..base.errors import Place
from ..base.records import choice_of

MOST_PLACEHOLDERS = 5_000  # in one entry, and all that it draws
MOST_LETTERS = 200_000

_SPLIT = re.compile(r"(<<|<(?=[^\W_])[^<>\n]{1,120}>)")
_DRAW = re.compile(
    rf"(?:(?P<dice>{PATTERN.pattern})(?: |$))?(?P<article>an? )?(?P<another>another )?"
    r"(?P<plural>plural )?(?P<name>.*?)(?: as (?P<alias>[\w-]+))?",
    re.IGNORECASE,
)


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

    @property
    def capital(self) -> bool:
        return self.written[1].isupper() and not self.dice

    def within(self, place: Place | None) -> Place | None:
        """Where this stands, given where its text starts."""
        return place and place.finding(self.written).finding(self.written[1:-1])


Part = str | Agreement | Placeholder


@lru_cache(maxsize=8192)
def parts(text: str) -> tuple[Part, ...]:
    """Text split at its placeholders. Raises ValueError for dice past the limits."""
    pieces = _SPLIT.split(text)
    return tuple(
        _part(piece) if index % 2 else piece for index, piece in enumerate(pieces) if piece
    )


def placeholders(text: str) -> list[Placeholder]:
    return [part for part in parts(text) if isinstance(part, Placeholder)]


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
    return Placeholder(
        written,
        choice_of(found["name"]),
        Dice.named(found["dice"]) if found["dice"] else None,
        bool(found["article"]),
        bool(found["another"]),
        bool(found["plural"]),
        choice_of(found["alias"] or ""),
    )
