"""YAML in which every scalar stays text and every value knows where it stands.

The usual loaders turn `no` into false and `011` into 9, and drop duplicate keys. Here each
field converts its own text (see records.py).
"""

import json
import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NoReturn

import yaml

from .errors import InputError, Place, Problem, Source
from .files import CONTENT, read_source

MOST_DEPTH = 50
MOST_ALIASED = 1_000_000  # values, plus one per ten characters, that aliases may add to a file

_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_ENDS = (yaml.SequenceEndEvent, yaml.MappingEndEvent)
_CUT = re.compile(r" +#[^\s#]")
_ANCHOR = re.compile(r"&\S+(?: +(?=\S)|$)")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_LINE_OPENING = re.compile(r"^[ \xa0-]*(?:\w[\w-]*:\xa0+)?", re.MULTILINE)
_SURROGATES = re.compile(r"\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
_PADDED = re.compile("(?<=[\U00010000-\U0010ffff])\0")

_TOO_DEEP = f"nested more than {MOST_DEPTH} deep, the limit. Flatten it."
_SECOND = "a second document starts here, and a file holds one. Save each by itself."
BACKSLASH = (
    "inside double quotes, a backslash starts a code. Write / in a path, or use 'single' quotes."
)
_QUOTE_IT = "Put the whole text in quotes."


@dataclass(slots=True)
class Node:
    """Text, a list or a mapping. `start` and `end` are offsets into the source's text."""

    value: Any  # str, list[Node] or list[tuple[Node, Node]], by kind
    kind: str  # text, list or map
    source: Source
    line: int
    column: int
    start: int
    end: int
    style: str = ""  # a quote mark, | or > for text; "flow" for [...] and {...}
    size: int = 1

    @property
    def place(self) -> Place:
        return Place(self.source, self.line, self.column, self.end - self.start)

    @property
    def is_null(self) -> bool:
        return self.kind == "text" and not self.style and self.value in ("", "~", "null")

    def get(self, key: str) -> "Node | None":
        pairs = self.value if self.kind == "map" else ()
        return next((value for name, value in pairs if key_of(name.value) == key), None)

    def plain(self) -> Any:
        """As strings, lists and dicts."""
        if self.kind == "map":
            return {key.value: value.plain() for key, value in self.value}
        return [item.plain() for item in self.value] if self.kind == "list" else self.value


@lru_cache(maxsize=1024)
def key_of(text: str) -> str:
    """`Cards Each`, `cards-each` and `cards_each` are one key."""
    return text.strip().lower().replace("-", "_").replace(" ", "_").replace("\xa0", "_")


def load(path: Path) -> Node:
    return parse(read_source(path))


@cache
def bundled(name: str) -> Any:
    """One of our own data files in content/, as strings, lists and dicts."""
    return load(CONTENT / f"{name}.yaml").plain()


def parse(source: Source) -> Node:
    """Return the file's nodes, which are shared and must not be changed."""
    return _parsed(source.name, source.text)


@lru_cache(maxsize=2)  # an edit reads what the last one wrote, and then what it writes itself
def _parsed(name: str, text: str) -> Node:
    source = Source(name, text)
    if odd := _CONTROL.search(source.text):
        before = source.text[: odd.start()]
        place = Place(source, before.count("\n") + 1, len(before) - before.rfind("\n"))
        raise InputError(f"a control character (U+{ord(odd[0]):04X}). Delete it.", place)
    try:
        return _Composer(source).document()
    except yaml.MarkedYAMLError as error:
        raise InputError([_explained(error, source)]) from None
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"this is not YAML: {error}.", Place(source)) from None


def _for_parser(text: str) -> str:
    """Mends what the parser would trip on, without moving any offset."""
    if "\xa0" in text:  # no-break spaces, from a web page
        text = _LINE_OPENING.sub(lambda found: found[0].replace("\xa0", " "), text)
    if text.lstrip().startswith("{"):
        text = _SURROGATES.sub(_one_escape, text)
    return text


def _one_escape(found: re.Match[str]) -> str:
    """JSON writes an emoji as two escapes and YAML as one, padded here with a \\0."""
    letter = json.loads(f'"{found[0]}"')
    return found[0] if letter == "\\" else f"\\U{ord(letter):08x}\\0"


def _explained(error: yaml.MarkedYAMLError, source: Source) -> Problem:
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    places = [Place(source, mark.line + 1, mark.column + 1) for mark in marks] or [Place(source)]
    if "nesting depth" in (error.problem or ""):  # the parser looks ahead, and meets its own limit
        return Problem(_TOO_DEEP, places[0])
    if "document start" in (error.problem or "") and source.line(places[0].line).startswith("{"):
        return Problem(_SECOND, places[0])
    if re.search("escape character|escape sequence|hexa?decimal", error.problem or ""):
        return Problem(BACKSLASH, places[0])
    if "quoted scalar" in (error.context or "") and "end of" in (error.problem or ""):
        return Problem("this quote is never closed. Close it.", places[-1])
    for number in (places[0].line - 1, 1):  # read as text, a comment trips a later line
        if (above := source.line(number)).lstrip().startswith(("//", "/*")):
            places.insert(0, Place(source, number, above.index("/") + 1))
    for place in places:
        for slip in bundled("yaml-slips"):
            if re.match(slip["sign"], source.line(place.line)[:500]):
                return Problem(slip["message"], place)
    advice = "Check that the line is indented like its neighbours, and quote text with : [ or {."
    return Problem(f"this is not YAML ({error.problem}). {advice}", places[0])


class _Composer:
    """Builds nodes from the parser's events, with the limits that the parser lacks."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.next: Any = _Parser(_for_parser(source.text)).get_event
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.unused: dict[str, Node] = {}  # anchors that no alias has named
        self.aliased = 0
        self.closed_at = 0  # where the last collection ended
        self.deepest = 0
        self.problems: list[Problem] = []

    def document(self) -> Node:
        documents = []
        while not isinstance(event := self.next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent) and not (node := self.node(event, 0)).is_null:
                documents.append(node)
        if len(documents) > 1:
            self.refuse(f"{_SECOND} Or remove the --- above it.", documents[1])
        self.restore_ampersands()
        if self.problems:
            raise InputError(self.problems)
        return documents[0] if documents else Node("", "text", self.source, 1, 1, 0, 0)

    def restore_ampersands(self) -> None:
        """`&c and so on` is text, unless an alias somewhere makes `&c` an anchor."""
        for node in self.unused.values():
            opening = _ANCHOR.match(self.source.text, node.start, node.end)
            if opening and node.kind == "text" and not node.style:
                node.value = opening[0] + node.value

    def refuse(self, message: str, node: Node) -> NoReturn:
        raise InputError([*self.problems, Problem(message, node.place)])

    def node(self, event: Any, depth: int) -> Node:
        mark, kind = event.start_mark, type(event)
        end = event.end_mark.index
        node = Node("", "text", self.source, mark.line + 1, mark.column + 1, mark.index, end)
        if kind is yaml.AliasEvent:
            return self.alias(event.anchor, node, depth)
        if event.tag and event.tag.startswith("!") and not event.tag.startswith("!!"):
            self.problems.append(
                Problem(f"text that starts with ! is lost. {_QUOTE_IT}", node.place)
            )
        outer, self.deepest = self.deepest, depth
        if kind is yaml.ScalarEvent:
            node.value, node.style = event.value, event.style or ""
            if "\0" in node.value and _SURROGATES.search(self.source.text, node.start, end):
                node.value = _PADDED.sub("", node.value)
            node.size += len(node.value) // 10
            if not node.style and _CUT.match(self.source.text, end):
                message = f"the # starts a comment and cuts this text short. {_QUOTE_IT}"
                self.problems.append(Problem(f"{message} For a comment, write '# '.", node.place))
        else:
            self.collection(event, node, depth)
        if event.anchor:
            self.unused[event.anchor] = node
            self.anchors[event.anchor] = node, self.deepest - depth
        self.deepest = max(outer, self.deepest)
        return node

    def collection(self, opening: Any, node: Node, depth: int) -> None:
        if depth >= MOST_DEPTH:
            self.refuse(_TOO_DEEP, node)
        items = self.items(depth + 1)
        node.size = 1 + sum([item.size for item in items])
        if opening.flow_style:
            node.style, node.end = "flow", self.closed_at
        else:
            node.end = max(node.end, *[item.end for item in items])
        if isinstance(opening, yaml.SequenceStartEvent):
            node.kind, node.value = "list", items
        else:
            node.kind, node.value = "map", self.pairs(items)

    def items(self, depth: int) -> list[Node]:
        """Those of the collection that has just opened."""
        items: list[Node] = []
        source, text, next_event = self.source, self.source.text, self.next
        while (kind := type(event := next_event())) not in _ENDS:
            if kind is yaml.ScalarEvent and not (event.tag or event.anchor or event.style):
                # Most values are bare text with no comment after it, and every roll reads 20,000.
                start, end, value = event.start_mark, event.end_mark.index, event.value
                if text[end : end + 1] != " ":
                    line, column, size = start.line + 1, start.column + 1, 1 + len(value) // 10
                    items.append(
                        Node(value, "text", source, line, column, start.index, end, "", size)
                    )
                    continue
            items.append(self.node(event, depth))
        self.closed_at = event.end_mark.index
        self.deepest = max(self.deepest, depth if items else 0)
        return items

    def alias(self, name: str, node: Node, depth: int) -> Node:
        if name not in self.anchors:
            self.refuse(f"text that starts with * is read as an alias. {_QUOTE_IT}", node)
        found, height = self.anchors[name]
        self.unused.pop(name, None)
        self.aliased += found.size
        self.deepest = max(self.deepest, depth + height)
        if self.aliased > MOST_ALIASED:
            self.refuse(
                f"aliases expand past the limit of {MOST_ALIASED:,} values. Use fewer.", node
            )
        if self.deepest > MOST_DEPTH:
            self.refuse(_TOO_DEEP, node)
        node.value, node.kind, node.size, node.style = found.value, found.kind, found.size, "alias"
        return node

    def pairs(self, items: list[Node]) -> list[tuple[Node, Node]]:
        own: dict[str, tuple[Node, Node]] = {}
        merged: dict[str, tuple[Node, Node]] = {}
        for key, value in zip(items[::2], items[1::2], strict=True):
            if key.kind != "text":
                self.refuse(f"text that starts with [ or {{ is not read as text. {_QUOTE_IT}", key)
            if key.value == "<<" and not key.style:
                for parent in value.value if value.kind == "list" else [value]:
                    if parent.kind != "map":
                        self.refuse("<< merges a mapping, as in `<<: *name`.", key)
                    merged = {key_of(k.value): (k, v) for k, v in parent.value} | merged
            elif (name := key_of(key.value)) in own:
                message = f"duplicate key '{key.value}', first on line {own[name][0].line}."
                self.problems.append(Problem(f"{message} Join the two, or rename one.", key.place))
            else:
                own[name] = key, value
        return list((merged | own).values())
