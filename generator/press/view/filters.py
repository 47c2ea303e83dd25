"""The filters that templates use on the view."""

import re
from collections.abc import Callable
from string import Formatter
from typing import Any

from markupsafe import Markup, escape

from ...base.english import capital
from .booklet import (
    best_spacing,
    clean_breaks,
    fill_booklet,
    into_chapters,
    likely_pages,
    plan_booklet,
)
from .columns import best_split, first_size, likely_height, likely_size
from .own_sheets import Frame, filled_area, levelled, page_plan
from .packing import packed
from .prose import as_blocks
from .sections import with_sections


def fill(phrase: str, **facts: object) -> Markup:
    """A phrase with its {braces} filled in. Unlike `format`, it keeps a text's emphasis."""
    parts: list[object] = []
    for text, name, _, _ in Formatter().parse(phrase):
        parts += [text, facts[name] if name else ""]
    return Markup().join(map(escape, parts))


def plain(text: str) -> str:
    """On one line and without emphasis, for an attribute."""
    return " ".join(text.split())


def css_content(phrase: str, **facts: object) -> Markup:
    """A phrase as the value of CSS's `content`, in which {page} and {pages} are counters."""
    parts = []
    for text, name, _, _ in Formatter().parse(phrase):
        parts.append(_css_string(text))
        if name in ("page", "pages"):
            parts.append(f"counter({name})")
        elif name:
            parts.append(_css_string(str(facts[name])))
    return Markup(" ".join(filter(None, parts)) or '""')


def _css_string(text: str) -> str:
    """Each sign is escaped and stands apart, so that no text reads as markup or an address."""
    pieces = re.findall(r"[\w ]+|.", re.sub(r"\s+", " ", text))
    return " ".join(
        f'"{each}"' if re.match(r"[\w ]", each) else f'"\\{ord(each):x} "' for each in pieces
    )


FILTERS: dict[str, Callable[..., Any]] = {
    "best_spacing": best_spacing,
    "best_split": best_split,
    "blocks": as_blocks,
    "capital": capital,
    "clean_breaks": clean_breaks,
    "css_content": css_content,
    "fill": fill,
    "fill_booklet": fill_booklet,
    "filled_area": filled_area,
    "first_size": first_size,
    "frame": Frame._make,
    "into_chapters": into_chapters,
    "levelled": levelled,
    "likely_height": likely_height,
    "likely_pages": likely_pages,
    "likely_size": likely_size,
    "packed": packed,
    "page_plan": page_plan,
    "plain": plain,
    "plan_booklet": plan_booklet,
    "with_sections": with_sections,
}
