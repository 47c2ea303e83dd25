"""An adventure as Markdown, or as plain text for a terminal.

The outlines in templates/text/ say what comes in which order. They set it through `put`, which is
the macros of markdown.jinja or of plain.jinja.
"""

import re
import shutil
import textwrap
from collections.abc import Mapping
from functools import cache
from typing import Any
from urllib.parse import quote

import jinja2

from ...adventure.file import yaml_text
from ...adventure.mentions import resolved
from ...adventure.model import Adventure
from ...base.errors import printable
from ...base.files import TEMPLATES
from ...rulesets.format import LoadedRuleSet
from ..view import FILTERS, Doors, build_view
from ..view.filters import plain
from ..view.prose import Paragraph, paragraphs_of

NARROWEST, WIDEST = 40, 79

# CommonMark's signs, then those of GitHub, Obsidian (==, %%, $, ^) and blog engines ({{, {%).
_MARKUP = re.compile(r"[\\`*_\[\]#|~$^{}%]|=(?==)|(?<==)=|^[-+=>:]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")
_ENTITY = re.compile(r"&(?=#?\w+;)")
_SUITS = str.maketrans("SHDC", "♠♥♦♣")
_EMPHASIS = {"em": "*", "/em": "*", "strong": "**", "/strong": "**", "br": " "}


def as_markdown(
    adventure: Adventure,
    part: str | None = None,
    *,
    pictures: Mapping[str, str] | None = None,
    doors: Doors | None = None,
    rule_set: LoadedRuleSet | None = None,
) -> str:
    """`part` is party, npcs or dungeon. `doors` are the map's lettered doors.

    `pictures` gives a file name for an id, for a section's anchor, or for "map" or "cover".
    """
    return _set(adventure, part, "markdown", pictures or {}, doors, rule_set)


def as_text(
    adventure: Adventure, part: str | None = None, *, rule_set: LoadedRuleSet | None = None
) -> str:
    """The same, wrapped to the terminal's width."""
    return _set(adventure, part, "plain", {}, None, rule_set)


def escaped(text: object) -> str:
    """One line of Markdown that reads as this text and does nothing else."""
    return _escaped_words(plain(str(text)))


def _escaped_words(words: str) -> str:
    words = _ENTITY.sub("&amp;", words).replace("<", "&lt;")
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", words))


def _inline(paragraph: Paragraph) -> str:
    spans = paragraph.spans
    return plain("".join(_EMPHASIS[tag] if tag else _escaped_words(text) for text, tag in spans))


def _markdown_line(text: str) -> str:
    """With its emphasis, on one line."""
    paragraphs = paragraphs_of(text)
    return " ".join(f"{escaped(each.marker)} {_inline(each)}".strip() for each in paragraphs)


def _markdown_blocks(text: str) -> str:
    """With its emphasis, paragraphs and lists."""
    result, last_depth = "", 0
    for each in paragraphs_of(text):
        marker = each.marker.replace("•", "-")
        opening = ("    " * (each.depth - 1) + marker).ljust(4 * each.depth - 1) + " "
        result += "\n" if marker and last_depth else "\n\n"
        result += (opening if each.depth else "") + _inline(each)
        last_depth = each.depth
    return result.strip("\n")


def _wrapped(text: str, first: str = "", indent: int = 0) -> str:
    """`first` opens the first line, and the text hangs beside it."""
    width = max(NARROWEST, min(WIDEST, shutil.get_terminal_size().columns - 1))
    first = first.ljust(indent)
    hang = " " * (len(first) if len(first) < width // 2 else 4)
    filled = textwrap.fill(
        plain(text), width, initial_indent=first, subsequent_indent=hang, break_on_hyphens=False
    )
    return filled or first.rstrip()


def _wrapped_blocks(text: str, margin: str = "") -> str:
    """Paragraphs and lists, with `margin` before every line."""
    lines: list[str] = []
    for each in paragraphs_of(text):
        lines += [""] if lines and not each.marker else []
        opening = "  " * each.depth + (f"{each.marker} " if each.marker else "")
        wrapped = _wrapped(each.plain, " " * len(margin) + opening)
        lines += [line[len(margin) :] for line in wrapped.split("\n")]
    return "\n".join((margin + line).rstrip() for line in lines)


def _front_matter(adventure: Adventure, title: str) -> str:
    keys = ("subtitle", "author", "licence", "language", "seed", "theme", "players", "danger")
    facts: dict[str, Any] = {"title": title}
    facts |= {key: getattr(adventure, key) for key in keys}
    return yaml_text({k: plain(v) if isinstance(v, str) else v for k, v in facts.items() if v})


@cache
def _jinja() -> jinja2.Environment:
    jinja = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES / "text"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.filters |= FILTERS | {
        "address": quote,
        "md": _markdown_line,
        "md_blocks": _markdown_blocks,
        "suits": lambda suit: suit.translate(_SUITS),
        "wrapped": _wrapped,
        "wrapped_blocks": _wrapped_blocks,
    }
    return jinja


def _set(
    adventure: Adventure,
    part: str | None,
    form: str,
    pictures: Mapping[str, str],
    doors: Doors | None,
    rule_set: LoadedRuleSet | None,
) -> str:
    adventure, _ = resolved(adventure)
    view = build_view(adventure, doors=doors, rule_set=rule_set, product="markdown")
    text = (
        _jinja()
        .get_template("part.jinja" if part else "adventure.jinja")
        .render(
            view,
            put=_jinja().get_template(f"{form}.jinja").make_module(view),
            front_matter=_front_matter(adventure, view["adventure"]["title"]),
            part=part,
            pictures=pictures,
        )
    )
    return printable(re.sub(r"\n{3,}", "\n\n", text).strip("\n")) + "\n"
