"""Problems with the user's input: where, what, and how to fix it."""

import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_QUOTED_WIDTH = 100


def printable(text: str) -> str:
    """Text that cannot steer a terminal."""
    return _UNPRINTABLE.sub("\ufffd", text)


@dataclass(frozen=True)
class Source:
    """A file's name and text, kept so that a message can quote it."""

    name: str
    text: str = field(default="", repr=False, compare=False)
    _lines: list[str] = field(default_factory=list, repr=False, compare=False)

    def line(self, number: int) -> str:
        if not self._lines:
            self._lines.extend(self.text.split("\n"))
        return self._lines[number - 1].rstrip("\r") if 0 < number <= len(self._lines) else ""


class Place(NamedTuple):
    """Lines and columns count from 1; line 0 means the whole file."""

    source: Source
    line: int = 0
    column: int = 1
    width: int = 1

    def __str__(self) -> str:
        name = self.source.name
        return f"{name}:{self.line}:{self.column}" if self.line else name

    def finding(self, text: str, lines: int = 12) -> "Place":
        """Return where `text` stands, if that is within these many lines from here."""
        for line in range(self.line, self.line + lines) if self.line else ():
            found = self.source.line(line).find(text, self.column - 1 if line == self.line else 0)
            if found >= 0:
                return Place(self.source, line, found + 1, len(text))
        return self

    def quoted(self) -> str:
        line = self.source.line(self.line).replace("\t", " ")
        if not line.strip():
            return ""
        start = max(0, self.column - 1 - _QUOTED_WIDTH // 2) if len(line) > _QUOTED_WIDTH else 0
        shown, indent = line[start : start + _QUOTED_WIDTH], self.column - 1 - start
        return (
            f"\n    {shown}\n    {' ' * indent}{'^' * max(1, min(self.width, len(shown) - indent))}"
        )


@dataclass(frozen=True)
class Problem:
    message: str
    place: Place | None = None
    about: str = ""  # the id of the room, character or NPC concerned
    rule: str = ""  # names a warning that a Keeper may accept

    @property
    def acceptance(self) -> str:
        """The entry of an adventure's `accepted` that silences this warning, if any can."""
        return self.rule and f"{self.about}: {self.rule}"

    def __str__(self) -> str:
        if self.place is None:
            return printable(self.message)
        return printable(f"{self.place}: {self.message}{self.place.quoted()}")


class Note(UserWarning):
    """Something that the user should know, which stops nothing, even with --strict."""


def note(message: str) -> None:
    """Tell the user, by a `Note`."""
    warnings.warn(message, Note, stacklevel=1)


class InputError(Exception):
    """Something that the user can mend. Any other exception is our bug."""

    def __init__(self, problems: str | Iterable[Problem], place: Place | None = None) -> None:
        found = [Problem(problems, place)] if isinstance(problems, str) else problems
        self.problems = list(dict.fromkeys(found))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


@contextmanager
def collecting(problems: list[Problem]) -> Iterator[None]:
    """Add the problems of any InputError to this list, and go on."""
    try:
        yield
    except InputError as error:
        problems += error.problems


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The nearest known word as a question or, failing that, what there is to choose from."""
    from difflib import get_close_matches

    options = list(known)
    if near := get_close_matches(word[:80].lower(), options, 1):
        return f"Did you mean '{near[0]}'?"
    more = ", ..." if len(options) > 24 else "."
    return f"Choose from: {', '.join(options[:24])}{more}" if options else ""
