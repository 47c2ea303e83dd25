"""Tables as Foundry VTT v13 imports them: one RollTable a file."""

import json
import re
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

from ..base.dice import Dice
from ..base.english import capital
from ..base.files import slug
from ..base.locales import ENGLISH, Locale
from ..base.records import choice_of
from .booklet import own_spans
from .entries import Entry
from .entry_summary import entry_summary, pieces
from .tables import Table

# The first stable v13. Foundry migrates a file that names no version, and refuses a newer one.
FOUNDRY_VERSION = "13.341"
_LIVE_SIGN = re.compile(r"\[(?=\[)|(?:@|&(?:amp;)?)(?=\w+\[)|<(?=[a-zA-Z/!?])")


def foundry_tables(
    tables: Sequence[Table], credit: str = "", locale: Locale = ENGLISH
) -> dict[str, bytes]:
    """Each table's JSON, by file name. Ours carry the `credit`."""
    names = {name: t.heading for t in tables for name in (*t.aliases, choice_of(t.name), t.name)}
    files: dict[str, bytes] = {}
    for number, table in enumerate(tables, 1):
        name = slug(table.name, "table")
        name += f"-{number}" * (f"{name}.json" in files)
        data = _roll_table(table, names, credit if table.is_ours else "", locale)
        files[f"{name}.json"] = f"{json.dumps(data, ensure_ascii=False, indent=2)}\n".encode()
    return files


def _inert(text: str) -> str:
    """Return text that looks the same, but in which Foundry finds no roll, link or tag."""
    return _LIVE_SIGN.sub("\\g<0>\N{WORD JOINER}", text)


def _formula(die: Dice) -> str:
    places = [f"1d6*{10**place}" for place in range(die.digits - 1, 0, -1)]
    rolled = "+".join([*places, "1d6"]) if places else f"{die.count}d{die.sides}"
    rolled += "".join(f"+1d{sides}" for sides in die.others)
    return (
        f"({rolled})*{die.times}" if die.times != 1 else rolled + f"{die.plus:+}" * bool(die.plus)
    )


def _roll_table(
    table: Table, names: Mapping[str, str], credit: str, locale: Locale
) -> dict[str, Any]:
    if rows := own_spans(table):
        formula = _formula(table.die or Dice(1, 66))  # the backgrounds name no die
    else:
        rows, top = [], 0
        for entry in (entry for entry in table.entries if entry.weight):
            rows.append((range(top + 1, top + entry.weight + 1), entry))
            top += entry.weight
        formula = f"1d{top or 1}"
    return {
        "name": _inert(table.heading),
        "description": _inert(escape(f"{table.description} {credit}".strip())),
        "formula": formula,
        "replacement": True,
        "displayRoll": True,
        "_stats": {"coreVersion": FOUNDRY_VERSION},
        "results": [_result(span, entry, names, locale) for span, entry in rows],
    }


def _result(span: range, entry: Entry, names: Mapping[str, str], locale: Locale) -> dict[str, Any]:
    say = locale.words["tables"]
    drawn: dict[str, str] = {}
    texts = {
        key: "".join(
            say["roll_on"].format(table=names[p.table]) if p.table else p.text
            for p in pieces(text, names, locale, drawn)
        )
        for key, text in entry_summary(entry)
    }
    name = capital(texts.pop("lead", ""))
    labelled = (f"{say['labels'][k]} {t}" if k in say["labels"] else t for k, t in texts.items())
    return {
        "type": "text",
        "name": _inert(name),
        "description": _inert(escape(" ".join(labelled), quote=False)),  # it is read as HTML
        "weight": min(entry.weight, 2**31 - 1),
        "range": [span[0], span[-1]],
        "drawn": False,
    }
