"""Waits for an adventure, its pictures, rule set, locale or templates to be saved."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import watchfiles

from ..adventure import file
from ..adventure.model import Adventure
from ..base.errors import InputError
from ..base.files import file_states, read_bytes
from ..press.inputs import files_named_by

_HEARTBEAT = 400  # ms


def _inputs(path: Path, asked: Mapping[str, Any]) -> list[Path]:
    adventure = Adventure()
    with suppress(InputError):  # the files that the options name are watched all the same
        adventure = file.load(path)
    adventure.rules = asked.get("rules") or adventure.rules
    adventure.language = asked.get("language") or adventure.language
    templates = (
        asked.get("templates") or adventure.print.templates or adventure.recipe.print.templates
    )
    return [path, *files_named_by(adventure, path.parent, templates)]


def saves(path: Path, options: Mapping[str, Any]) -> Iterator[None]:
    """Yield at once, and again after each save of a file that it or the options name."""
    read_bytes(path)  # a missing file is a mistake, not something to wait for
    paths, seen = [path], None
    # The folder is watched because editors replace a file rather than write to it. The heartbeat
    # catches what lies elsewhere, and a save made before the watch began.
    events = watchfiles.watch(
        path.parent,
        recursive=False,
        step=20,
        rust_timeout=_HEARTBEAT,
        yield_on_timeout=True,
        watch_filter=None,
    )
    while True:
        if file_states(paths) != seen:
            before = file_states([path])
            paths = _inputs(path, options)
            seen = before | file_states(paths[1:])
            yield
        next(events)
