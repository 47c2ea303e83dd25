"""A made-up language with no letter from a to z, so that any such letter on a page is English."""

import re
import string

import yaml

from generator.base.files import CONTENT
from generator.base.located import load
from generator.packs.entries import KINDS
from tests.support import call

TAG = "qaa"  # reserved for private use
_LETTERS = "àçćďèĝğĥìĵķľńñòřŕŗšťùŵúżýž"
_CIPHER = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())
_KEPT = re.compile(r"(\{[^{}]*\}|<[^<>|]*>)")
# In a table, their values are ids and choices, which are never printed.
_NOT_WORDS = {
    *("id", "tags", "needs", "sets", "hazard", "difficulty", "tier", "setting", "body", "shape"),
    *("knack", "knacks", "job", "liquid", "props", "habitat", "habitats", "alcohol", "ending"),
    *("side", "die", "size", "hide", "pace", "moves", "mettle", "effect", "worth"),
    *("kind", "form"),
}
QUOTES = ["«", "»", "‹", "›"]


def made_up(value, but=()):
    """Every text in it, but for its {braces} and <placeholders>."""
    if isinstance(value, dict):
        return {key: each if key in but else made_up(each, but) for key, each in value.items()}
    if isinstance(value, list):
        return [made_up(each, but) for each in value]
    parts = _KEPT.split(value.translate(str.maketrans("“”", "«»")))
    return "".join(part if n % 2 else part.translate(_CIPHER) for n, part in enumerate(parts))


def _table(name, entries):
    """A table with no title is known by its name."""
    if name in KINDS or isinstance(entries, dict):
        return made_up(entries, _NOT_WORDS)
    return {"title": made_up(name), "entries": made_up(entries, _NOT_WORDS)}


def _write(path, data):
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    path.write_text(yaml.dump(data, Dumper=dumper, allow_unicode=True), encoding="utf-8")


def write_pack(pack):
    """A theme with the starter locale translated, and all of the core's tables with it."""
    assert call("new", "locale", pack / TAG).exit_code == 0
    locale = pack / "locale" / TAG
    for path in locale.glob("*.yaml"):
        words = made_up(load(path).plain())
        _write(path, words | ({"quotes": QUOTES} if path.stem == "grammar" else {}))
    for path in locale.glob("rules/*.yaml"):
        _write(path, [pair | {"to": made_up(pair["en"])} for pair in load(path).plain()])
    for path in [*locale.glob("tables/*.yaml"), *CONTENT.glob("core/*.yaml")]:
        tables = {name: _table(name, each) for name, each in load(path).plain().items()}
        _write(locale / "tables" / path.name, tables)
    about = made_up({"name": "The Damp Halls", "entrance": "A hole."})
    _write(pack / "pack.yaml", about | {"theme": "halls"})
    return locale
