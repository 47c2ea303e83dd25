"""The JSON Schemas of the kinds of file. Copies are kept in content/schemas/."""

import json

from ..adventure.model import Adventure
from ..adventure.recipe import Recipe
from ..base.records import keys_of
from ..base.schema import Schema, Schemas, keyed
from ..packs.entries import KINDS, Entry, TextEntry
from ..packs.pack import About
from ..rulesets.format import RuleSet

_RESULT = r"^[-<>≤≥]?\d"
_DIE = r"^(\d+|\d*[Dd](\d+|%|[Ff])( ?[-+−Xx×*] ?\d+)?)$"


def schema_name(kind: str) -> str:
    return f"{kind}.schema.json"


def schema_files() -> dict[str, bytes]:
    """By file name."""
    documents = {
        "recipe": _whole(Recipe),
        "adventure": _whole(Adventure),
        "pack": _pack(),
        "rules": _whole(RuleSet),
    }
    return {
        schema_name(kind): (json.dumps(schema, ensure_ascii=False) + "\n").encode()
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
