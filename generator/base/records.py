"""Fills dataclasses from located YAML, by their type hints, and reports every problem at once."""

import re
import unicodedata
from collections.abc import Callable
from copy import copy
from dataclasses import MISSING, dataclass, fields, is_dataclass
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    Self,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from .errors import InputError, Place, Problem, did_you_mean
from .located import Node, key_of

T = TypeVar("T")
Reader = Callable[[Node, list[Problem]], Any]

TRUTHS = dict.fromkeys(("true", "yes", "on", "y", "1"), True)
TRUTHS |= dict.fromkeys(("false", "no", "off", "n", "0"), False)
SPELLINGS = {"color": "colour", "us-letter": "letter", "monochrome": "mono", "favor": "favour"}
SPELLINGS |= {"gray": "grey"}

# A no-break space before a word. French sets others before a mark and after «, and those stay.
_BETWEEN_WORDS = re.compile(r"(?<![«‹])\xa0(?=[\w<])")


@dataclass(frozen=True)
class Between:
    """Bounds on a number, or on a list's length."""

    low: int
    high: int


@dataclass(frozen=True)
class Also:
    """Another spelling of a key."""

    key: str


@dataclass(frozen=True)
class Via:
    """A function that tidies text, or raises ValueError with the fix."""

    convert: Callable[[str], Any]
    pattern: str = ""  # for the JSON Schema


@dataclass(frozen=True)
class RequiredWhen:
    """Marks a field that must be given where another key has one of these values."""

    key: str
    values: tuple[str, ...]
    advice: str


class Shorthand:
    """Marks the field that bare text fills, where a whole record was expected."""


class Located:
    """A record that remembers where its keys were read. The key "" is the record itself."""

    @cached_property
    def places(self) -> dict[str, Place]:
        """Where each key stands. Most are never asked for."""
        return {name: node.place for name, node in self.__dict__.get("_nodes", {}).items()}

    @property
    def node(self) -> Node | None:
        """The part of a file that it was read from."""
        found: Node | None = self.__dict__.get("_nodes", {}).get("")
        return found

    @property
    def extras(self) -> dict[str, Any]:
        """The user's own `x-` keys, as written, with their values as text, lists and dicts."""
        pairs = self.node.value if self.node and self.node.kind == "map" else ()
        written = {key.value: _data(value) for key, value in pairs if _is_extra(key.value)}
        return {**self.__dict__.get("_extras", {}), **written}

    def with_extras_of(self, other: "Located") -> Self:
        """Return this record, having given it the other's `x-` keys."""
        self.__dict__["_extras"] = other.extras
        return self

    def place(self, key: str = "") -> Place | None:
        return self.places.get(key) or self.places.get("")


def _is_extra(key: str) -> bool:
    return key_of(key).startswith("x_")


def _data(node: Node) -> Any:
    if node.kind == "map":
        return {key.value: _data(value) for key, value in node.value}
    if node.kind == "list":
        return [_data(item) for item in node.value]
    return "" if node.is_null else text_of(node)


@dataclass(frozen=True)
class RecordKey:
    """One field of a record, as a file may spell it."""

    name: str
    hint: Any
    marks: tuple[Any, ...]
    required: bool

    @property
    def spellings(self) -> list[str]:
        """Each way in which a file may write it."""
        return [self.name, *(mark.key for mark in self.marks if isinstance(mark, Also))]


def unwrapped(hint: Any) -> tuple[Any, tuple[Any, ...]]:
    """A hint without its Annotated and `| None`, and the marks that it carried."""
    if get_origin(hint) is Annotated:
        inner, marks = unwrapped(get_args(hint)[0])
        return inner, (*marks, *get_args(hint)[1:])
    if get_origin(hint) in (Union, UnionType):
        return unwrapped(next(part for part in get_args(hint) if part is not NoneType))
    return hint, ()


def keys_of(record: type) -> dict[str, RecordKey]:
    return _keys_of(record)


@cache
def _keys_of(record: Any) -> dict[str, RecordKey]:
    hints = get_type_hints(record, include_extras=True)
    return {
        f.name: RecordKey(
            f.name,
            hints[f.name],
            unwrapped(hints[f.name])[1],
            f.default is MISSING and f.default_factory is MISSING,
        )
        for f in fields(record)
    }


def read(record: type[T], node: Node) -> T:
    problems: list[Problem] = []
    result: T = reader(record)(node, problems)
    if problems:
        raise InputError(problems)
    return result


def choice_of(text: str) -> str:
    word = re.sub(r"[\s_]+", "-", text.strip().lower())
    return SPELLINGS.get(word, word)


def text_of(node: Node) -> str:
    """A node as text. `- Warning: do not open` is text too, whatever YAML thinks."""
    text = node.value
    if node.kind == "map" and len(text) == 1 and text[0][1].kind == "text" and not node.style:
        text = f"{text[0][0].value}: {text[0][1].value}"
    elif node.kind != "text":
        raise ValueError("expected text here. If it has a colon or brackets, put it in quotes.")
    if " " not in text:  # pasted from a web page, it would never wrap
        text = _BETWEEN_WORDS.sub(" ", text)
    return unicodedata.normalize("NFC", text.strip())


def reader(hint: Any) -> Reader:
    """A function that reads a node as `hint`. After a problem its result is None."""
    return _reader(hint)


@cache
def _reader(hint: Any) -> Reader:
    hint, marks = unwrapped(hint)
    bounds = next((mark for mark in marks if isinstance(mark, Between)), None)
    if hint is Node:
        return lambda node, problems: node
    via = next((mark.convert for mark in marks if isinstance(mark, Via)), None)
    if not via and isinstance(hint, type) and is_dataclass(hint):
        return _RecordReader(hint)
    if get_origin(hint) is list:
        return _list_reader(get_args(hint)[0], bounds)
    if get_origin(hint) is dict:
        return _dict_reader(get_args(hint)[1])
    convert = via or _converter(hint, bounds)

    def read_scalar(node: Node, problems: list[Problem]) -> Any:
        try:
            return convert(text_of(node))
        except ValueError as error:
            problems.append(Problem(str(error), node.place))
            return None

    return read_scalar


def _converter(hint: Any, bounds: Between | None) -> Callable[[str], Any]:
    def number(text: str) -> float:
        digits = r"\d{1,12}(\.0*)?" if hint is int else r"\d{1,12}(\.\d*)?|\.\d+"
        if not re.fullmatch(f"[+-]?({digits})", text):
            raise ValueError(
                f"'{text[:40]}' is not a {'whole ' * (hint is int)}number. Use digits."
            )
        value: float = hint(float(text))
        if bounds and not bounds.low <= value <= bounds.high:
            raise ValueError(f"{value} is out of range. Use {bounds.low} to {bounds.high}.")
        return value

    def truth(text: str) -> bool:
        if text.lower() not in TRUTHS:
            raise ValueError(f"'{text[:40]}' is neither true nor false. Write one of those.")
        return TRUTHS[text.lower()]

    def choice(text: str) -> str:
        if (word := choice_of(text)) not in get_args(hint):
            raise ValueError(f"'{text[:40]}' is not a choice. {did_you_mean(word, get_args(hint))}")
        return word

    if get_origin(hint) is Literal:
        return choice
    return number if hint in (int, float) else truth if hint is bool else str


def _list_reader(item: Any, bounds: Between | None) -> Reader:
    read_item = reader(item)

    def read_list(node: Node, problems: list[Problem]) -> Any:
        items = node.value if node.kind == "list" else [node]  # one thing is a list of one
        if bounds and not bounds.low <= len(items) <= bounds.high:
            message = f"this list has {len(items)} entries. Use {bounds.low} to {bounds.high}."
            problems.append(Problem(message, node.place))
            return []
        found = (read_item(each, problems) for each in items if not each.is_null)
        return [each for each in found if each is not None]

    return read_list


def _dict_reader(item: Any) -> Reader:
    read_item = reader(item)

    def read_dict(node: Node, problems: list[Problem]) -> Any:
        if node.kind != "map" and not node.is_null:
            problems.append(Problem("expected names here, each as `name: ...`.", node.place))
        pairs = node.value if node.kind == "map" else ()
        found = {choice_of(key.value): read_item(value, problems) for key, value in pairs}
        return {name: each for name, each in found.items() if each is not None}

    return read_dict


class _RecordReader:
    """Reads a mapping, or bare text where the record has a shorthand, as one kind of record."""

    def __init__(self, record: type) -> None:
        self.record = record
        self.keys = keys_of(record)
        self.readers = {name: reader(key.hint) for name, key in self.keys.items()}
        marks = [(key.name, mark) for key in self.keys.values() for mark in key.marks]
        self.spellings = {mark.key: name for name, mark in marks if isinstance(mark, Also)}
        self.shorthand = next((name for name, mark in marks if mark is Shorthand), "")
        self.required = [key.name for key in self.keys.values() if key.required]
        self.conditions = {name: mark for name, mark in marks if isinstance(mark, RequiredWhen)}

    def __call__(self, node: Node, problems: list[Problem]) -> Any:
        if self.shorthand and self._is_bare(node):
            given = {self.shorthand: node}
        elif node.kind == "map" or node.is_null:
            given = self._given(node, problems)
        else:
            message = f"expected keys and values here, such as `{next(iter(self.keys))}: ...`."
            problems.append(Problem(message, node.place))
            return None
        values = {name: self.readers[name](value, problems) for name, value in given.items()}
        required = dict.fromkeys(self.required, "Add it.")
        for name, when in self.conditions.items():
            if values.get(when.key) in when.values:
                required[name] = f"`{when.key}: {values[when.key]}` needs it. {when.advice}"
        for name, advice in required.items():
            if name not in given:
                problems.append(Problem(f"'{name}' is missing here. {advice}", node.place))
        if any(values.get(name) is None for name in required):
            return None
        result = self.record(**{name: value for name, value in values.items() if value is not None})
        if isinstance(result, Located):
            result.__dict__["_nodes"] = {"": node} | given
        return result

    def _is_bare(self, node: Node) -> bool:
        if node.kind != "map":
            return node.kind == "text"
        if len(node.value) != 1 or node.style:
            return False
        key = node.value[0][0].value
        # `- nmae: Blob` is a slip, where `- Warning: wet` is text.
        return key_of(key) not in self.keys and sorted(key) != sorted(self.shorthand)

    def _given(self, node: Node, problems: list[Problem]) -> dict[str, Node]:
        given: dict[str, Node] = {}
        for key, value in node.value if node.kind == "map" else ():
            name = key.value if key.value in self.keys else key_of(key.value)
            name = self.spellings.get(name, name)
            if name in given:
                problems.append(Problem(f"'{name}' is given twice. Remove one.", key.place))
            elif name not in self.keys and not _is_extra(name):
                problems.append(_unknown(key, value, node, list(self.keys)))
            elif name in self.keys and not value.is_null:
                given[name] = value
        return given


def _unknown(key: Node, value: Node, parent: Node, known: list[str]) -> Problem:
    advice = did_you_mean(key_of(key.value), known)
    if parent.style == "flow" and value.is_null:
        advice = "Inside {...} a comma ends the text: put the whole text in quotes."
    return Problem(f"unknown key '{key.value[:60]}'. {advice}", key.place)


def copied(value: T) -> T:
    """A deep copy that shares its places, and so does not copy the file's text."""
    result: Any = value
    if isinstance(value, list):
        result = [copied(item) for item in value]
    elif not isinstance(value, str | int) and is_dataclass(value):
        result = copy(value)
        for key in keys_of(type(value)):
            setattr(result, key, copied(getattr(value, key)))
    same: T = result
    return same
