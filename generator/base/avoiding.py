"""Finds the words that give a content tag away, so that `--avoid` need not rely on tags alone."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import fields, is_dataclass
from functools import lru_cache

from .located import bundled


def avoided_word(text: str, tags: Iterable[str]) -> str:
    """Return the first word of the text that belongs to one of the tags, or ""."""
    pattern = _pattern(frozenset(tags))
    found = pattern and pattern.search(text.lower().replace("’", "'"))
    return found[0] if found else ""


@lru_cache(maxsize=32)
def _pattern(tags: frozenset[str]) -> re.Pattern[str] | None:
    words = [word for tag in tags for word in bundled("avoided-words").get(tag.lower(), "").split()]
    choices = "|".join(sorted(word.replace("_", r"\s").replace("*", r"\w*") for word in words))
    return re.compile(rf"\b(?:{choices})(?:e?s)?\b") if words else None


def texts_in(value: object) -> Iterator[str]:
    """Yield every text in a record, a list or a text, however deep."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from texts_in(item)
    elif is_dataclass(value):
        for key in fields(value):
            yield from texts_in(getattr(value, key.name))
