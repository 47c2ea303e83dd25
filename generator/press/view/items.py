"""Turns the model's records into plain data, key for key, so that a new field needs no code here."""

from dataclasses import fields, is_dataclass
from typing import Any

from ...base.records import Located
from .prose import Targets, prose

# Their values are names or paths, where an asterisk or underscore is never emphasis.
_NOT_PROSE = frozenset(
    (
        "id",
        "seed",
        "image",
        "anchor",
        "recipe",
        "print",
        "tags",
        "site",
        "rules",
        "to",
        "locked",
        "key",
    )
)


class Item(dict[str, Any]):
    """A record as plain data. Templates cannot reach the record itself."""

    _record: Any = None


def item(record: Any, **added: Any) -> Item:
    """Each of the record's keys and `x-` keys, then the `added` ones."""
    result = Item()
    result._record = record
    for field in fields(record):
        result[field.name] = None if field.name in added else plain(getattr(record, field.name))
    if isinstance(record, Located):
        extras = record.extras
        result.update(extras, x={key[2:].replace("-", "_"): each for key, each in extras.items()})
    result.update(added)
    return result


def plain(value: Any) -> Any:
    """Records become items, however deep they lie."""
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    if isinstance(value, dict) and not isinstance(value, Item):
        return {key: plain(each) for key, each in value.items()}
    return item(value) if is_dataclass(value) else value


def record_of(thing: Any) -> Any:
    """The model's record behind an item of the view."""
    return thing._record if isinstance(thing, Item) else thing


def set_prose(data: dict[str, Any] | list[Any], targets: Targets, seen: set[int]) -> None:
    """Gives every text in `data` its emphasis and paragraphs. `seen` holds what is done already."""
    if id(data) in seen:
        return
    seen.add(id(data))
    pairs: list[tuple[Any, Any]] = list(data.items() if isinstance(data, dict) else enumerate(data))
    for key, value in pairs:
        if key in _NOT_PROSE:
            continue
        if isinstance(value, str):
            data[key] = prose(value, targets)
        elif isinstance(value, dict | list):
            set_prose(value, targets, seen)
