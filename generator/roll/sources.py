"""Finds the entries that an adventure's words were written from."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from ..base.english import typeset
from ..packs.entries import label


@lru_cache(maxsize=4096)
def wording(template: str) -> re.Pattern[str]:
    """Matches what an entry's text may have been written out as."""
    pieces = re.sub(r"(?i)(\ban? )?<[^<>]*>", "\0", template)
    # Atomic, so that many placeholders cannot make matching slow.
    first, *rest = map(re.escape, typeset(pieces).split("\0"))
    tail = "".join(f"(?>.+?{piece})" if piece else "[^.!?]*" for piece in rest)
    return re.compile(first + tail, re.IGNORECASE)


def written_from(template: str, text: str) -> bool:
    if "<" not in template:
        return typeset(template).lower() == text.lower()
    return bool(wording(template).fullmatch(text))


def entries_for(entries: Iterable[Any], texts: Iterable[str]) -> list[Any]:
    """The entries that these names or titles came from."""
    held = {text.lower() for text in texts}
    return [
        entry
        for entry in entries
        if (
            any(written_from(name, text) for text in held)
            if "<" in (name := label(entry))
            else name.lower() in held or typeset(name).lower() in held
        )
    ]
