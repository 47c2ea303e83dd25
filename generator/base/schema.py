"""JSON Schemas made from records, so that editors complete the keys that the reader reads."""

from dataclasses import is_dataclass
from typing import Any, Literal, get_args, get_origin

from .located import Node
from .records import Also, Between, Shorthand, keys_of, unwrapped

Schema = dict[str, Any]

_TYPES = {int: "integer", float: "number", bool: "boolean", str: ["string", "number", "boolean"]}


class Schemas:
    """Collects the definition of each record that it meets."""

    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}

    def document(self, title: str, root: Schema) -> Schema:
        draft = "http://json-schema.org/draft-07/schema#"
        return {"$schema": draft, "title": title, **root, "definitions": self.definitions}

    def of(self, hint: Any) -> Schema:
        hint, marks = unwrapped(hint)
        bounds = next((mark for mark in marks if isinstance(mark, Between)), None)
        if hint is Node:  # keys of the user's choosing
            return {"type": "object"}
        if isinstance(hint, type) and is_dataclass(hint):
            if hint.__name__ not in self.definitions:
                self.definitions[hint.__name__] = self.record(hint)
            return {"$ref": f"#/definitions/{hint.__name__}"}
        if get_origin(hint) is list:
            item = self.of(get_args(hint)[0])
            length = {"minItems": bounds.low, "maxItems": bounds.high} if bounds else {}
            # One thing is a list of one.
            return {"if": {"type": "array"}, "then": {"items": item, **length}, "else": item}
        if get_origin(hint) is Literal:
            return {"enum": list(get_args(hint))}
        limits = {"minimum": bounds.low, "maximum": bounds.high} if bounds else {}
        return {"type": _TYPES[hint], **limits}

    def record(self, record: type) -> Schema:
        keys = keys_of(record).values()
        names = {k.name: [k.name, *(m.key for m in k.marks if isinstance(m, Also))] for k in keys}
        bare = any(Shorthand in key.marks for key in keys)
        schema: Schema = {
            "type": ["object", "string", "number", "boolean"] if bare else "object",
            "properties": {name: self.of(key.hint) for key in keys for name in names[key.name]},
            "patternProperties": {"^x[-_]": {}},
            "additionalProperties": False,
        }
        if required := [k.name for k in keys if k.required and len(names[k.name]) == 1]:
            schema["required"] = required
        return schema
