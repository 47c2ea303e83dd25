"""Texts with emphasis, lists and paragraphs, read as Markdown."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup, escape

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_MAY_BE_MARKDOWN = re.compile(r"[*_\\\n]")


class Span(NamedTuple):
    """Words, or with a `tag` (em, strong, br, /em, /strong) a change in how they are set."""

    text: str = ""
    tag: str = ""


@dataclass(frozen=True)
class Paragraph:
    """A paragraph, or with a `depth` part of a list's item. `marker` opens the item."""

    spans: tuple[Span, ...]
    depth: int = 0
    marker: str = ""

    @property
    def plain(self) -> str:
        return "".join(" " if span.tag == "br" else span.text for span in self.spans)

    @property
    def html(self) -> Markup:
        parts = (Markup(f"<{span.tag}>") if span.tag else span.text for span in self.spans)
        return Markup().join(parts)


class Prose(str):
    """A text that is its plain words to Python, and keeps its emphasis in a page."""

    paragraphs: tuple[Paragraph, ...] = ()

    def __html__(self) -> str:
        """May stand inside any element, so paragraphs and items are spans that CSS breaks.

        The class names have no quotation marks, which would end an attribute that held this.
        """
        parts = []
        for index, each in enumerate(self.paragraphs):
            if each.depth:
                marker = f"<span class=marker>{each.marker} </span>" if each.marker else ""
                parts.append(f"<span class=list-item>{marker}{each.html}</span>")
            else:
                parts.append(f"<span class=paragraph>{each.html}</span>" if index else each.html)
        return " ".join(parts)


def prose(text: str) -> str:
    """The text itself, if there is nothing in it to set."""
    if not _MAY_BE_MARKDOWN.search(text):
        return text
    paragraphs = _parsed(text.strip())
    result = Prose("\n\n".join(f"{each.marker} {each.plain}".strip() for each in paragraphs))
    result.paragraphs = paragraphs
    return result


def paragraphs_of(text: str) -> tuple[Paragraph, ...]:
    """The paragraphs of any text in the view."""
    if isinstance(text, Prose):
        return text.paragraphs
    return (Paragraph((Span(text),)),) if text.strip() else ()


def as_blocks(text: str, kind: str = "text") -> Markup:
    """True paragraphs and lists, each of the class `kind`."""
    parts: list[str] = []
    lists: list[str] = []  # the tags of those that are open
    for each in paragraphs_of(text):
        number = each.marker[:-1]
        tag = "ol" if number else "ul"
        while len(lists) > each.depth or (
            each.marker and lists[each.depth - 1 :] not in ([], [tag])
        ):
            parts.append(f"</li></{lists.pop()}>")
        if each.marker and len(lists) == each.depth:
            parts.append("</li><li>")
        while len(lists) < each.depth:
            lists.append(tag)
            start = f' style="counter-reset: list-item {int(number) - 1}"' if number else ""
            parts.append(f'<{tag} class="{escape(kind)}"{start}><li>')
        parts.append(each.html if each.marker else f'<p class="{escape(kind)}">{each.html}</p>')
    parts += [f"</li></{tag}>" for tag in reversed(lists)]
    return Markup("".join(parts))


@cache
def _parser() -> "MarkdownIt":
    """Whatever else looks like Markdown or HTML prints as it was typed."""
    from markdown_it import MarkdownIt

    # Past its deepest nesting the parser drops text, so that is set out of anyone's reach.
    return MarkdownIt("zero", {"maxNesting": 100}).enable(["emphasis", "escape", "list", "newline"])


@lru_cache(maxsize=1024)
def _parsed(text: str) -> tuple[Paragraph, ...]:
    # One line is never a list: "1066. A Bad Year" is a title.
    tokens = _parser().parse(text) if "\n" in text else _parser().parseInline(text)
    paragraphs, marker = [], ""
    numbers: list[int] = []
    for token in tokens:
        if token.type in ("bullet_list_open", "ordered_list_open"):
            numbers.append(int(token.attrs.get("start", 1)))
        elif token.type in ("bullet_list_close", "ordered_list_close"):
            numbers.pop()
        elif token.type == "list_item_open":
            marker = f"{numbers[-1]}." if token.info else "•"
            numbers[-1] += 1
        elif token.type == "inline":
            paragraphs.append(Paragraph(tuple(_spans(token)), len(numbers), marker))
            marker = ""
    return tuple(paragraphs)


def _spans(inline: "Token") -> Iterator[Span]:
    for token in inline.children or ():
        if token.type == "softbreak":
            yield Span(" ")
        elif token.tag:
            yield Span(tag=f"/{token.tag}" if token.nesting < 0 else token.tag)
        elif token.content:
            yield Span(token.content)
