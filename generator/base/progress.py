"""Lets long work show how far it has come, in a terminal, without knowing who asked for it."""

import multiprocessing
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

_is_wanted: ContextVar[bool] = ContextVar("progress", default=False)


@contextmanager
def progress_shown(wanted: bool = True) -> Iterator[None]:
    """Show the progress of whatever is done inside this, if a terminal is there to see it."""
    token = _is_wanted.set(wanted and sys.stderr.isatty())
    try:
        yield
    finally:
        _is_wanted.reset(token)


def counted_off(items: Iterable[T], count: int, label: str) -> Iterator[T]:
    """Yield the items, keeping a count of them on one line, which is wiped at the end."""
    if not _is_wanted.get() or multiprocessing.parent_process():
        yield from items
        return
    line = _show(f"{label}: 0 of {count}")
    try:
        with progress_shown(False):  # the work inside each item is not counted too
            for done, item in enumerate(items, 1):
                yield item
                line = _show(f"{label}: {done} of {count}")
    finally:
        _show(" " * len(line))


def _show(line: str) -> str:
    print(line, end="\r", file=sys.stderr, flush=True)
    return line
