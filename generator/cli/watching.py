"""Waits for an adventure, its pictures, rule set, locale or templates to be saved."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import watchfiles

from ..adventure import file
from ..adventure.language import locale_folders
from ..base.errors import InputError
from ..base.files import read_bytes
from ..rules.names import is_built_in
from ..rulesets.loading import rule_set_file

_HEARTBEAT = 400  # ms


def _inputs(
    path: Path, templates: str | None, rules: str | None, language: str | None
) -> list[Path]:
    paths = [path]
    with suppress(InputError):
        adventure = file.load(path)
        paths += [path.parent / each.image for each in adventure.pictured() if each.image]
        templates = templates or adventure.print.templates or adventure.recipe.print.templates
        rules = rules or adventure.rules
        adventure.language = language or adventure.language
        paths += locale_folders(adventure)
    if rules and not is_built_in(rules):
        paths.append(rule_set_file(Path(rules)))
    return paths + ([Path(templates)] if templates else [])


def _state(paths: list[Path]) -> list[object]:
    """A folder stands for whatever files are in it at the time."""
    state: list[object] = []
    for path in paths:
        with suppress(OSError, ValueError):
            for each in sorted(path.rglob("*.*")) if path.is_dir() else [path]:
                with suppress(OSError):
                    facts = each.stat()
                    state.append((each, facts.st_mtime_ns, facts.st_size, facts.st_ino))
    return state


def saves(
    path: Path, templates: str | None, rules: str | None = None, language: str | None = None
) -> Iterator[None]:
    """Yields at once, and again after each save."""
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
        if _state(paths) != seen:
            before = _state([path])
            paths = _inputs(path, templates, rules, language)
            seen = before + _state(paths[1:])
            yield
        next(events)
