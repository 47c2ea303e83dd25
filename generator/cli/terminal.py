"""Data goes to standard output and all else to standard error, and none of it as escape codes."""

import re
import shlex
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import click

from ..base.errors import InputError, Note, Problem, printable

MOST_SHOWN = 200


def out(text: str) -> None:
    click.echo(printable(text), nl=not text.endswith("\n"))


def say(text: str = "") -> None:
    click.echo(printable(text), err=True)


def quoted(word: object) -> str:
    """Return a word as it must be typed in this system's shell. Windows knows only double quotes."""
    text = str(word)
    if sys.platform != "win32":
        return shlex.quote(text)
    return text if re.fullmatch(r"[\w.:/\\-]+", text) else f'"{text}"'


def report(problems: Sequence[Problem], kind: str = "") -> None:
    for problem in problems[:MOST_SHOWN]:
        say(f"{kind}{problem}")
    if len(problems) > MOST_SHOWN:
        say(f"... and {len(problems) - MOST_SHOWN:,} more.")


def warn(problems: Sequence[Problem], strict: bool = False) -> None:
    if strict and problems:
        raise InputError(
            [*problems, Problem("Stopped, because --strict makes a warning an error.")]
        )
    report(problems, "warning: ")


@contextmanager
def notes_shown() -> Iterator[None]:
    """Prints each Python warning once, as a plain note."""
    shown: set[str] = set()

    def show(message: Warning | str, *where: object, **more: object) -> None:
        if str(message) not in shown:
            shown.add(str(message))
            say(f"note: {message}")

    with warnings.catch_warnings(action="always", category=Note):
        warnings.showwarning = show
        yield
