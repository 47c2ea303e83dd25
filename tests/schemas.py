"""Makes content/schemas/ from the records, so that editors complete the keys that the reader reads.

A schema offers our own spellings, and accepts all that the reader does.
After changing a record, run: python -m tests.schemas
"""

import json
from collections.abc import Iterable
from dataclasses import is_dataclass
from typing import Any, Literal, get_args, get_origin

from generator.adventure.model import Adventure
from generator.adventure.recipe import Recipe
from generator.base.files import CONTENT
from generator.base.records import (
    SPELLINGS,
    TRUTHS,
    Between,
    Shorthand,
    Via,
    keys_of,
    unwrapped,
)
from generator.packs.entries import KINDS, Entry, TextEntry
from generator.packs.pack import About
from generator.rulesets.format import RuleSet

Schema = dict[str, Any]

EXTRA_KEYS = "^[Xx][-_ ]"
_TEXT = ["string", "number", "boolean", "null"]
_RESULT = r"^[-<>≤≥]?\d"
_DIE = r"^(\d+|\d*[Dd](\d+|%|[Ff])( ?[-+−Xx×*] ?\d+)?)$"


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


def schema_files() -> dict[str, bytes]:
    """Return each schema, by its file's name."""
    documents = {
        "recipe": _whole(Recipe),
        "adventure": _whole(Adventure),
        "pack": _pack(),
        "rules": _whole(RuleSet),
    }
    return {
        f"{kind}.schema.json": (json.dumps(schema, ensure_ascii=False) + "\n").encode()
        for kind, schema in documents.items()
    }


def _whole(record: type) -> Schema:
    schemas = Schemas()
    return schemas.document(f"Delvepress {record.__name__.lower()}", schemas.record(record))


def _pack() -> Schema:
    """One schema serves pack.yaml and the files of tables beside it."""
    schemas = Schemas()

    def table(kind: type[Entry]) -> Schema:
        entry = schemas.of(kind)
        by_results = {"propertyNames": {"pattern": _RESULT}, "additionalProperties": entry}
        entries = {"type": ["array", "object"], "items": entry, **by_results}
        said: dict[tuple[str, ...], Schema] = {
            ("title", "name"): schemas.of(str),
            ("description",): schemas.of(str),
            ("die", "dice", "roll"): {"type": ["string", "integer", "null"], "pattern": _DIE},
            ("replace",): schemas.of(bool),
            ("entries",): entries,
        }
        return {
            "if": {"type": "object", "required": ["entries"]},
            "then": {**keyed(said), "additionalProperties": False},
            "else": entries,
        }

    about: dict[tuple[str, ...], Schema] = {
        (key.name,): schemas.of(key.hint) for key in keys_of(About).values()
    }
    by_name = {
        "type": "object",
        **keyed(about | {(name,): table(kind) for name, kind in KINDS.items()}),
        "additionalProperties": table(TextEntry),
    }
    # A file may also be one table. Its name, which a schema cannot see, says of what.
    results = {"minProperties": 1, "propertyNames": {"pattern": _RESULT}}
    is_one_table = {"anyOf": [{"type": "array"}, {"required": ["entries"]}, results]}
    kinds: list[type[Entry]] = [TextEntry, *KINDS.values()]
    one_table = {"anyOf": [table(kind) for kind in dict.fromkeys(kinds)]}
    root = {"if": is_one_table, "then": one_table, "else": by_name}
    return schemas.document("Delvepress pack", root)


if __name__ == "__main__":
    for name, data in schema_files().items():
        (CONTENT / "schemas" / name).write_bytes(data)
