"""Foundry VTT's RollTables, of any version: one, or a list of them."""

import html
import re

from ...base.located import Node
from ..tables import Table
from .grid import Cells, Grid
from .headings import name_of, text_at, without_html
from .inline import from_foundry

_OUR_FORMULAS = {"1d6*10+1d6": "d66", "1d6*100+1d6*10+1d6": "d666"}
_TRUE_DICE = re.compile(r"1?d(66|666|\d{5,})")  # in Foundry a d66 has 66 sides


def _roll_tables(root: Node) -> list[Node]:
    return root.value if root.kind == "list" else [root]


def is_foundry(root: Node) -> bool:
    tables = _roll_tables(root)
    return bool(tables) and all(
        (results := table.get("results")) and results.kind == "list" and table.get("formula")
        for table in tables
    )


def read_foundry(root: Node, name: str) -> list[Grid]:
    """A result's range gives its odds, as it does in Foundry."""
    tables, grids = _roll_tables(root), []
    for table in tables:
        title = _text(table, "name")
        about = Table(name_of(title) if tables[1:] else name, title=title, place=table.place)
        about.description = _text(table, "description")
        formula = _text(table, "formula").replace(" ", "")
        formula = "" if _TRUE_DICE.fullmatch(formula) else _OUR_FORMULAS.get(formula, formula)
        header = [text_at(formula or "roll", table.get("formula") or table), text_at("text", table)]
        results = table.get("results") or table
        grids.append(Grid([header, *map(_row, results.value)], about, headed=True))
    return grids


def _text(record: Node, key: str) -> str:
    """A field's words, without its HTML."""
    node = record.get(key)
    if not node or node.kind != "text" or node.is_null:
        return ""
    text = node.value
    if key != "name":
        text = html.unescape(re.sub(r"</?\w[^<>]*>", "", without_html(text)))
    return " ".join(text.split())


def _row(result: Node) -> Cells:
    ends = result.get("range")
    span = " to ".join(str(end.value) for end in ends.value) if ends and ends.kind == "list" else ""
    name, rest = _text(result, "name"), _text(result, "description") or _text(result, "text")
    gap = " " if name.endswith((".", "!", "?", ":")) else ": "
    text = gap.join(filter(None, dict.fromkeys([name, rest])))
    return [text_at(span, ends or result), text_at(from_foundry(text), result)]
