"""Turns the model's records into plain data, key for key, so that a new field needs no code here."""

from dataclasses import fields, is_dataclass
from typing import Any

from ...base.records import Located
from .prose import Targets, prose

# An asterisk or underscore is never emphasis in a name, a path or a setting.
_NAMES = {"id", "anchor", "key", "to", "seed", "tags", "image"}
_SETTINGS = {"recipe", "print", "site", "rules", "locked"}


class Item(dict[str, Any]):
    """A record as plain data. Templates cannot reach the record itself."""

    _record: Any = None
    _is_data = False  # an item may stand in several places, and is converted once


def item(record: Any, **added: Any) -> Item:
    """Each of the record's keys and `x-` keys, then the `added` ones."""
    result = Item({field.name: getattr(record, field.name) for field in fields(record)})
    result._record = record
    if isinstance(record, Located):
        extras = record.extras
        result.update(extras, x={key[2:].replace("-", "_"): each for key, each in extras.items()})
    result.update(added)
    return result


def record_of(thing: Any) -> Any:
    """The model's record behind an item of the view."""
    return thing._record if isinstance(thing, Item) else thing


def as_data(value: Any, targets: Targets | None = None) -> Any:
    """Turn records into items, however deep they lie. With `targets`, texts become prose."""
    if isinstance(value, str):
        return prose(value, targets) if targets else value
    if isinstance(value, list | tuple):
        return [as_data(each, targets) for each in value]
    if not isinstance(value, dict):
        return as_data(item(value), targets) if is_dataclass(value) else value
    if not isinstance(value, Item):
        return _values_as_data(value, targets)
    if not value._is_data:
        value._is_data = True
        value.update(_values_as_data(value, targets))
    return value


def _values_as_data(values: dict[str, Any], targets: Targets | None) -> dict[str, Any]:
    return {
        key: as_data(each, None if key in _NAMES or key in _SETTINGS else targets)
        for key, each in values.items()
    }
