"""Lists the texts of an entry, and the placeholders that each may use, by content/entry-texts.yaml."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from ..base.errors import Place
from ..base.located import bundled
from .entries import KINDS

NOTHING: frozenset[str] = frozenset()
_PLAN = bundled("entry-texts")


class EntryText(NamedTuple):
    key: str
    text: str
    place: Place | None
    given: frozenset[str]  # its placeholders besides tables
    always: bool  # written whenever its entry is, so that later texts can use what it names


@cache
def placeholders_named(names: str) -> frozenset[str]:
    """Return the placeholders in a list such as `STORY place`."""
    sets, words = _PLAN["sets"], set(names.split()) - {"sometimes"}
    return NOTHING.union(*(placeholders_named(sets[w]) if w in sets else [w] for w in words))


GIVEN = placeholders_named("NPC CHARACTER monster")  # these are never taken for plain text
PLAIN_TABLES = {
    prefix + name: placeholders_named(f"{given} {also}")
    for group, prefix, also in (("tables", "", ""), ("campaign-tables", "campaign-", "CAMPAIGN"))
    for names, given in _PLAN[group].items()
    for name in names.split()
}
ROLLED = (*KINDS, *PLAIN_TABLES)


def texts_of(entry: object) -> Iterator[EntryText]:
    """Yield the texts of an entry or a pack.yaml, in the order that they are written."""
    return _texts(entry, _PLAN["entries"][type(entry).__name__], "")


def _texts(record: Any, plan: dict[str, Any], inherited: str) -> Iterator[EntryText]:
    inherited += " " + plan.get("all", "")
    for keys, inner in plan.items():
        for key in keys.split() if keys != "all" else ():
            value = getattr(record, key)
            for each in filter(None, value if isinstance(value, list) else [value]):
                if isinstance(inner, dict):
                    yield from _texts(each, inner, inherited)
                else:
                    given = placeholders_named(f"{inherited} {inner}")
                    always = each is value and "sometimes" not in inner
                    yield EntryText(key, each, record.place(key), given, always)
