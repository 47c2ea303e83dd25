"""JSON Schemas made from records, so that editors complete the keys that the reader reads.

A schema offers our own spellings, and accepts all that the reader does.
"""

from collections.abc import Iterable
from dataclasses import is_dataclass
from typing import Any, Literal, get_args, get_origin

from .records import SPELLINGS, TRUTHS, Between, Shorthand, Via, keys_of, unwrapped

Schema = dict[str, Any]

EXTRA_KEYS = "^[Xx][-_ ]"
_TEXT = ["string", "number", "boolean", "null"]


def spelt_loosely(words: Iterable[str]) -> str:
    """A pattern for any of these, in any letter case, with a space, - or _ between their parts."""

    def letter(sign: str) -> str:
        return "[-_ ]" if sign in "-_" else f"[{sign.upper()}{sign}]" if sign.isalpha() else sign

    return f"^(?:{'|'.join(''.join(map(letter, word)) for word in words)})$"


class Schemas:
    """Collects the definition of each record that it meets."""

    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}

    def document(self, title: str, root: Schema) -> Schema:
        draft = "http://json-schema.org/draft-07/schema#"
        return {"$schema": draft, "title": title, **root, "definitions": self.definitions}

    def of(self, hint: Any) -> Schema:
        """The schema of a value with this type hint. Any value may be left empty."""
        hint, marks = unwrapped(hint)
        bounds = next((mark for mark in marks if isinstance(mark, Between)), None)
        if isinstance(hint, type) and is_dataclass(hint):
            if hint.__name__ not in self.definitions:
                self.definitions[hint.__name__] = self.record(hint)
            return {"$ref": f"#/definitions/{hint.__name__}"}
        if get_origin(hint) is list:
            item = self.of(get_args(hint)[0])
            length = {"minItems": bounds.low, "maxItems": bounds.high} if bounds else {}
            # One thing is a list of one.
            return {"if": {"type": "array"}, "then": {"items": item, **length}, "else": item}
        if get_origin(hint) is dict:
            return {"type": ["object", "null"], "additionalProperties": self.of(get_args(hint)[1])}
        if get_origin(hint) is Literal:
            choices = get_args(hint)
            others = [word for word, ours in SPELLINGS.items() if ours in choices]
            loose = {"type": ["string", "null"], "pattern": spelt_loosely([*choices, *others])}
            return {"anyOf": [{"enum": list(choices)}, loose]}
        if hint is bool:
            words = {"type": "string", "pattern": spelt_loosely(TRUTHS)}
            return {"anyOf": [{"enum": [True, False, 0, 1, None]}, words]}
        if pattern := next((mark.pattern for mark in marks if isinstance(mark, Via)), ""):
            return {"type": ["string", "null"], "pattern": pattern}
        if hint is str:
            return {"type": _TEXT}
        limits = {"minimum": bounds.low, "maximum": bounds.high} if bounds else {}
        kind = "integer" if hint is int else "number"
        return {"type": [kind, "string", "null"], "pattern": r"^[+-]?\d+(\.\d*)?$", **limits}

    def record(self, record: type) -> Schema:
        """The schema of a mapping with a record's keys."""
        keys = keys_of(record).values()
        bare = any(Shorthand in key.marks for key in keys)
        schema: Schema = {
            "type": ["object", *_TEXT] if bare else ["object", "null"],
            **keyed({tuple(key.spellings): self.of(key.hint) for key in keys}),
            "additionalProperties": False,
        }
        if required := [key.spellings for key in keys if key.required]:
            schema["allOf"] = [_has_key(names) for names in required]
        return schema


def keyed(values: dict[tuple[str, ...], Schema]) -> Schema:
    """The properties of a mapping, given each key's spellings and its value's schema."""
    loose = {spelt_loosely(names): value for names, value in values.items()}
    return {
        "properties": {names[0]: value for names, value in values.items()},
        "patternProperties": {**loose, EXTRA_KEYS: {}},
    }


def _has_key(names: list[str]) -> Schema:
    lacks = {"type": "object", "propertyNames": {"not": {"pattern": spelt_loosely(names)}}}
    return {"if": lacks, "then": {"required": names[:1]}}
