"""An adventure as Markdown, or as plain text for a terminal.

The outlines in templates/text/ say what comes in which order. They set it through `put`, which is
the macros of markdown.jinja or of plain.jinja.
"""

import re
import shutil
import textwrap
from collections.abc import Callable
from functools import cache
from typing import Literal
from urllib.parse import quote, unquote

import jinja2

from ..adventure.file import yaml_text
from ..adventure.model import Adventure, Pictured
from ..base.errors import printable
from ..base.files import TEMPLATES
from ..base.markdown import Node
from ..rulesets.money import as_printed
from .view import FILTERS, Doors, build_view, plain, record_of
from .view.prose import WEB_ADDRESS, Prose, markers_of

NARROWEST, WIDEST = 40, 79

# CommonMark's signs, then those of GitHub, Obsidian (==, %%, $, ^) and blog engines ({{, {%).
_MARKUP = re.compile(r"[\\`*_\[\]#|~$^{}%]|=(?==)|(?<==)=|^[-+=>:]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")
_ENTITY = re.compile(r"&(?=#?\w+;)")
_EMPHASIS = {"em": "*", "strong": "**", "s": "~~"}
_ALIGNED = {"text-align:right": "--:", "text-align:center": ":-:"}


# Gives the file of a record's picture, or of one that a text names. It is given a name for the file.
PictureFile = Callable[[Pictured | str, str], str]


def _as_named(subject: Pictured | str, name: str) -> str:
    return subject if isinstance(subject, str) else ""


def as_markdown(
    adventure: Adventure,
    part: str | None = None,
    picture_file: PictureFile = _as_named,
    doors: Doors | None = None,
    macros: Literal["markdown", "plain"] = "markdown",
) -> str:
    """Return it all, or the `part` party, npcs or dungeon. `doors` are the map's lettered doors."""
    adventure, _ = as_printed(adventure)
    view = build_view(
        adventure, doors=doors, product="markdown", picture=lambda name: picture_file(name, name)
    )
    put = text_template(macros).make_module(view | {"picture_file": picture_file})
    text = text_template("part" if part else "adventure").render(view, put=put, part=part)
    return printable(re.sub(r"\n{3,}", "\n\n", text).strip("\n")) + "\n"


def as_text(adventure: Adventure, part: str | None = None) -> str:
    """Return the same, wrapped to the terminal's width."""
    return as_markdown(adventure, part, macros="plain")


def escaped(text: object) -> str:
    """One line of Markdown that reads as this text and does nothing else."""
    return _escaped_words(plain(str(text)))


def _escaped_words(words: str) -> str:
    words = _ENTITY.sub("&amp;", words).replace("<", "&lt;")
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", words))


def _written(node: Node, text: Prose) -> str:
    """Return a node as Markdown in which the user's words can do nothing else."""
    inside = [_written(child, text) for child in node.children]
    joined = "".join(inside)
    match node.type:
        case "text" | "code_inline":
            return _escaped_words(node.content)
        case "softbreak" | "hardbreak":
            return " "
        case "em" | "strong" | "s":
            return _EMPHASIS[node.type] + joined + _EMPHASIS[node.type]
        case "link":
            address = str(node.attrs["href"])
            is_web = address.startswith(WEB_ADDRESS)
            return f"[{joined}]({quote(address, safe=':/?#&=%@+,;')})" if is_web else joined
        case "image":
            file = text.targets.picture(unquote(str(node.attrs["src"])))
            return f"![{joined}]({quote(file, ':/')})"
        case "footnote_ref":
            return f"[^{quote(node.meta['label'])}]"
        case "inline" | "paragraph" | "th" | "td":
            return plain(joined)
    return _written_block(node, inside)


def _written_block(node: Node, inside: list[str]) -> str:
    is_close_set = any(child.hidden for child in node.children if node.type == "list_item")
    blocks = ("\n" if is_close_set else "\n\n").join(inside)
    match node.type:
        case "heading":
            return f"{'#' * max(4, int(node.tag[1]))} {blocks}"
        case "blockquote":
            return textwrap.indent(blocks, "> ", bool).replace("> \n", ">\n")
        case "bullet_list" | "ordered_list":
            markers = (f"{marker.replace('•', '-'):<3} " for marker in markers_of(node))
            return "\n".join(map(_hanging, markers, inside))
        case "footnote_reference":
            return f"[^{quote(node.meta['label'])}]: {plain(blocks)}"
        case "fence":
            return f"{node.markup}\n{node.content.rstrip()}\n{node.markup}"
        case "hr":
            return "***"
        case "tr":
            return f"| {' | '.join(inside)} |"
        case "thead":
            styles = (str(cell.attrs.get("style")) for cell in node.children[0].children)
            return f"{blocks}\n|{'|'.join(_ALIGNED.get(style, '---') for style in styles)}|"
        case "table" | "tbody":
            return "\n".join(inside)
    return blocks


def _hanging(marker: str, lines: str) -> str:
    return marker + textwrap.indent(lines, " " * len(marker))[len(marker) :]


def _markdown_blocks(text: str) -> str:
    """Return the text with its emphasis, paragraphs, lists and tables."""
    return _written(text.tree, text) if isinstance(text, Prose) else escaped(text)


def _markdown_line(text: str) -> str:
    """Return the text on one line, with its emphasis if it is one paragraph."""
    kinds = [each.type for each in text.tree.children] if isinstance(text, Prose) else []
    return _markdown_blocks(text) if kinds in (["inline"], ["paragraph"]) else escaped(text)


def _wrapped(text: str, first: str = "", indent: int = 0) -> str:
    """`first` opens the first line, and the text hangs beside it."""
    width = max(NARROWEST, min(WIDEST, shutil.get_terminal_size().columns - 1))
    first = first.ljust(indent)
    hang = " " * (len(first) if len(first) < width // 2 else 4)
    filled = textwrap.fill(
        plain(text), width, initial_indent=first, subsequent_indent=hang, break_on_hyphens=False
    )
    return filled or first.rstrip()


def text_template(name: str) -> jinja2.Template:
    """Return one of the templates in templates/text/."""
    return _jinja().get_template(f"{name}.jinja")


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
        "record": record_of,
        "wrapped": _wrapped,
        "yaml": yaml_text,
    }
    return jinja
