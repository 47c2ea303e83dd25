"""The filters that templates use on the view."""

import re
from collections.abc import Callable
from string import Formatter
from typing import Any

from markupsafe import Markup, escape

from ...base.english import capital
from .booklet import plan_booklet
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
        if name:
            is_counter = name in ("page", "pages")
            parts.append(f"counter({name})" if is_counter else _css_string(plain(str(facts[name]))))
    return Markup(" ".join(parts))


def _css_string(text: str) -> str:
    return '"' + re.sub(r"[^\w ]", lambda sign: f"\\{ord(sign[0]):06x} ", text) + '"'


FILTERS: dict[str, Callable[..., Any]] = {
    "blocks": as_blocks,
    "capital": capital,
    "css_content": css_content,
    "fill": fill,
    "plain": plain,
    "plan_booklet": plan_booklet,
    "with_sections": with_sections,
}
