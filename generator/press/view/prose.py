"""Sets an adventure's texts, which are Markdown, as HTML."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import unquote

from markupsafe import Markup, escape

from ...base.markdown import Node, descendants, item_numbers, text_tree

_MAY_BE_MARKDOWN = re.compile(r"[*_\\\n\[`~<]|^[>#-]")
_DRAWN = re.compile(r"\S {4}|[#=+─]{4}|-{4}|^ {8}", re.MULTILINE)
_UNBROKEN = re.compile(r"\S{1,14}")  # a longer run is an address or the like, which may break
_FEWEST_LETTERS = 52  # across a drawing, so that a small one is not enlarged
WEB_ADDRESS = ("http://", "https://", "mailto:")
_TABLE_PARTS = ("thead", "tbody", "tr", "th", "td")
_SPAN_CLASSES = {"p": "paragraph", "li": "list-item", "h4": "inner-heading", "h5": "inner-heading"}


@dataclass
class Targets:
    """What a text can point to: rooms' anchors by key, and pictures' addresses by file name."""

    rooms: Mapping[str, str] = field(default_factory=dict)
    picture: Callable[[str], str] = lambda name: ""

    @cached_property
    def keys(self) -> re.Pattern[str]:
        """Match the keys that cannot be ordinary words or numbers: C4, but not C or 4."""
        mixed = [key for key in self.rooms if re.search(r"\d", key) and re.search("[A-Z]", key)]
        return re.compile(rf"\b({'|'.join(map(re.escape, mixed)) or '(?!)'})\b")

    def anchor(self, address: str) -> str:
        """Return the anchor of the room that `#c4` or `#c4-the-crypt` means, if there is one."""
        key = re.sub(r"^(room|area)-|[.:]?-.*", "", unquote(address).lower()[1:])
        return next((anchor for name, anchor in self.rooms.items() if name.lower() == key), "")


class Prose(str):
    """A text that is its plain words to Python, and keeps its Markdown in a page."""

    tree: Node
    targets: Targets

    def __html__(self) -> str:
        """Return HTML that may stand inside any element, or even in an attribute."""
        return _Html(self).children(self.tree)


def prose(text: str, targets: Targets | None = None) -> str:
    """Return the text as `Prose`, or itself if there is nothing in it to set."""
    if not (_MAY_BE_MARKDOWN.search(text) or (targets and targets.keys.search(text))):
        return text
    tree = text_tree(text)
    result = Prose(plain_words(tree).strip())
    result.tree, result.targets = tree, targets or Targets()
    return result


def as_blocks(text: str, kind: str = "text") -> Markup:
    """Return true paragraphs, lists, tables and so on, each of the class `kind`."""
    if isinstance(text, Prose):
        return Markup(_Html(text, kind).children(text.tree))
    return Markup('<p class="{}">{}</p>').format(kind, text) if text.strip() else Markup()


def markers_of(a_list: Node) -> list[str]:
    """Return the number or bullet of each item."""
    if a_list.type == "bullet_list":
        return ["•"] * len(a_list.children)
    return [f"{number}." for number in item_numbers(a_list)]


def plain_words(node: Node) -> str:
    """Return a node's words, with a blank line after each block."""
    match node.type:
        case "text" | "code_inline":
            return node.content
        case "fence":
            return f"{node.content}\n"
        case "softbreak" | "hardbreak":
            return " "
        case "footnote_ref":
            return f"[{node.meta['label']}]"
        case "bullet_list" | "ordered_list":
            items = zip(markers_of(node), node.children, strict=True)
            return "".join(f"{marker} {plain_words(item)}" for marker, item in items)
    words = "".join(map(plain_words, node.children))
    if node.type == "footnote_reference":
        return f"[{node.meta['label']}] {words}"
    return f"{words}\n\n" if node.type == "inline" else words


def _letters_across(node: Node) -> int:
    """Return the least width of a drawing, or of a table whose words are kept whole."""
    if node.type == "fence":
        return max(_FEWEST_LETTERS, *map(len, node.content.splitlines()))
    columns = zip(*(row.children for row in descendants(node, "tr")), strict=True)
    words = (_UNBROKEN.findall(" ".join(map(plain_words, cells))) for cells in columns)
    return sum(1 + max(map(len, each), default=0) for each in words)


class _Html:
    """Sets one text. With a `kind`, its blocks are true elements of that class.

    Without, they are spans that CSS breaks, and there are no links and no quotation marks.
    """

    def __init__(self, text: Prose, kind: str | None = None) -> None:
        self.targets, self.kind, self.is_inline = text.targets, kind, kind is None
        self.top_heading = min((each.tag for each in descendants(text.tree, "heading")), default="")

    def children(self, node: Node) -> str:
        return "".join(map(self.html, node.children))

    def html(self, node: Node) -> str:
        match node.type:
            case "text":
                return self.words(node.content)
            case "softbreak":
                return " "
            case "hardbreak":
                return "<br>"
            case "code_inline":
                return f"<code>{escape(node.content)}</code>"
            case "footnote_ref":
                return f"<sup>{escape(node.meta['label'])}</sup>"
            case "link":
                return self.link(str(node.attrs["href"]), self.children(node))
            case "image":
                return self.picture(node)
            case "em" | "strong" | "s":
                return f"<{node.type}>{self.children(node)}</{node.type}>"
            case "inline" if node.children and node.parent and node.parent.is_root:
                return self.element(node, "p", self.children(node))  # a text of one line
            case "inline":
                return self.children(node)
        return self.block(node)

    def block(self, node: Node) -> str:
        match node.type:
            case "bullet_list" | "ordered_list" if self.is_inline:
                markers = (f"<span class=marker>{each} </span>" for each in markers_of(node))
                items = zip(markers, node.children, strict=True)
                return "".join(
                    self.element(li, "li", mark + self.children(li)) for mark, li in items
                )
            case "ordered_list":
                return self.element(node, "ol", "".join(self.numbered_items(node)))
            case "fence":
                return self.element(node, "pre", escape(node.content.rstrip()))
            case "heading":
                tag = "h4" if node.tag == self.top_heading else "h5"
                return self.element(node, tag, self.children(node))
            case "footnote_reference":
                label = f"<sup>{escape(node.meta['label'])}</sup>"
                words = " ".join(map(self.children, descendants(node, "inline")))
                return self.element(node, "aside", f"{label} {words}")
            case "thead" if not plain_words(node).strip():
                return ""
        return self.element(node, node.tag, self.children(node))

    def numbered_items(self, node: Node) -> Iterator[str]:
        numbers = item_numbers(node)
        for item, number, last in zip(node.children, numbers, [0, *numbers], strict=False):
            jump = "" if number == last + 1 else f"counter-increment: list-item {number - last}"
            yield self.element(item, "li", self.children(item), jump)

    def element(self, node: Node, tag: str, inside: str, style: str = "") -> str:
        if self.is_inline:
            if tag == "p" and node.parent and node is node.parent.children[0]:
                return inside  # it runs on from a label or a marker
            return f" <span class={_SPAN_CLASSES.get(tag, f'as-{tag}')}>{inside}</span>"
        if node.hidden:  # the paragraph of an item in a close-set list
            return inside
        style = style or str(node.attrs.get("style", ""))  # a column's alignment
        if tag == "table" or (tag == "pre" and _DRAWN.search(node.content)):
            style = f"--letter: {1 / _letters_across(node):.4f}"  # so that CSS can make it fit
        attributes = "" if tag in (*_TABLE_PARTS, "li") else f' class="{escape(self.kind)}"'
        attributes += f' style="{style}"' if style else ""
        return f"<{tag}{attributes}>" + ("" if tag == "hr" else f"{inside}</{tag}>")

    def picture(self, node: Node) -> str:
        """Return the picture or, where it cannot be had, its description."""
        alt = str(escape(plain_words(node)))
        if not (url := self.targets.picture(unquote(str(node.attrs["src"])))):
            return f"<em>{alt}</em>" if alt else ""
        unquoted = re.sub(r"[\s=`]", lambda sign: f"&#{ord(sign[0])};", alt)
        return f"<img class=in-text src={url.replace('=', '&#61;')} alt={unquoted}>"

    def words(self, text: str) -> str:
        """Return the words, with each room's key as a link."""
        parts = self.targets.keys.split(text)  # every second part is a key
        return "".join(
            self.anchor(f"#{self.targets.rooms[part]}", escape(part)) if index % 2 else escape(part)
            for index, part in enumerate(parts)
        )

    def link(self, address: str, inside: str) -> str:
        if address.startswith("#") and (anchor := self.targets.anchor(address)):
            address = f"#{anchor}"
        elif not address.startswith(WEB_ADDRESS):
            return inside
        return self.anchor(address, re.sub("</?a( [^>]*)?>", "", inside))

    def anchor(self, address: str, inside: str) -> str:
        return inside if self.is_inline else f'<a href="{escape(address)}">{inside}</a>'
