"""Reads the tables of Foundry VTT, Hex Describe and Tracery, and Obsidian's rolls.

Each tool's way of writing a roll inside an entry becomes one of our placeholders.
"""

import html
import re

from ...base.dice import PATTERN
from ...base.errors import Source
from ...base.located import Node
from ...base.messages import problem
from ..tables import Table
from .cells import Cells, Grid, cell, name_of, text_at, without_html

_OBSIDIAN_ROLL = re.compile(r"`dice(?:-\w+|\+|-)?: *([^`]+)`")
_WIKILINK = re.compile(r"!?\[\[([^\[\]]+)\]\]")
_FOUNDRY_ROLL = re.compile(r"\[\[(?:/\w+ )?([^\[\]]+)\]\](?:\{[^{}]*\})?")
_FOUNDRY_LINK = re.compile(r"@\w+\[([^\]]*)\](?:\{([^{}]*)\})?")
_OUR_FORMULAS = {"1d6*10+1d6": "d66", "1d6*100+1d6*10+1d6": "d666"}
_TRUE_DICE = re.compile(r"1?d(66|666|\d{5,})")  # in Foundry a d66 has 66 sides
HEX_DESCRIBE = re.compile(r"^;\S.*\n(?:\s*#.*\n|\n)*\d+,", re.MULTILINE)
_TRACERY_SYMBOL = re.compile(r"#([\w -]+)((?:\.\w+)*)#")
_TRACERY_UNREAD = re.compile(r"\[[\w-]+:[^\]]*\]|#[\w.-]+#")


def _listed(node: Node) -> list[Node]:
    return node.value if node.kind == "list" else [node]


def _draw(name: str) -> str:
    return f"<another {name_of(name)}>"


def _dice(text: str) -> str:
    """A placeholder for plain dice. Any other formula is left for the table to roll."""
    text = text.strip()
    return f"<{text}>" if PATTERN.fullmatch(text) else text


def from_obsidian(text: str) -> str:
    """Dice Roller's inline rolls become placeholders, and links read as they are shown."""

    def rolled(found: re.Match[str]) -> str:
        if link := _WIKILINK.search(found[1]):
            return _draw(re.split(r"[#^/]", link[1].partition("|")[0])[-1])
        return _dice(found[1].partition("|")[0])

    def shown(found: re.Match[str]) -> str:
        target, _, label = found[1].partition("|")
        page, _, heading = target.partition("#")
        return label or page.rpartition("/")[2].partition("^")[0] or heading

    return _WIKILINK.sub(shown, _OBSIDIAN_ROLL.sub(rolled, text))


def is_foundry(root: Node) -> bool:
    tables = _listed(root)
    return bool(tables) and all(
        (results := table.get("results")) and results.kind == "list" and table.get("formula")
        for table in tables
    )


def read_foundry(root: Node, name: str) -> list[Grid]:
    """A result's range gives its odds, as it does in Foundry."""
    tables, grids = _listed(root), []
    for table in tables:
        title = _field(table, "name")
        about = Table(name_of(title) if tables[1:] else name, title=title, place=table.place)
        about.description = _field(table, "description")
        formula = _field(table, "formula").replace(" ", "")
        formula = "" if _TRUE_DICE.fullmatch(formula) else _OUR_FORMULAS.get(formula, formula)
        header = [text_at(formula or "roll", table.get("formula") or table), text_at("text", table)]
        results = table.get("results") or table
        grids.append(Grid([header, *map(_foundry_row, results.value)], about, headed=True))
    return grids


def _field(record: Node, key: str) -> str:
    """A field's words, without its HTML."""
    node = record.get(key)
    if not node or node.kind != "text" or node.is_null:
        return ""
    text = node.value
    if key != "name":
        text = html.unescape(re.sub(r"</?\w[^<>]*>", "", without_html(text)))
    return " ".join(text.split())


def _foundry_row(result: Node) -> Cells:
    ends = result.get("range")
    span = " to ".join(str(end.value) for end in ends.value) if ends and ends.kind == "list" else ""
    name, rest = _field(result, "name"), _field(result, "description") or _field(result, "text")
    gap = " " if name.endswith((".", "!", "?", ":")) else ": "
    text = gap.join(filter(None, dict.fromkeys([name, rest])))
    text = _FOUNDRY_LINK.sub(lambda found: found[2] or found[1], text.replace("<", "<<"))
    text = _FOUNDRY_ROLL.sub(lambda found: _dice(found[1]), text)
    return [text_at(span, ends or result), text_at(text, result)]


def read_hex_describe(source: Source) -> list[Grid]:
    """Return a grid for each `;name` and its `weight,text` lines. Any other line is a comment."""
    lines = source.text.split("\n")
    names = {line[1:].strip() for line in lines if line.startswith(";")}

    def rolled(found: re.Match[str]) -> str:
        """`[bird]` draws on a table of the file, and `[2d6]` rolls."""
        if PATTERN.fullmatch(found[1]):
            return _dice(found[1])
        name = found[1].removeprefix("same ")
        if name not in names:
            return found[0]
        return _draw(name) if name == found[1] else f"<{name_of(name)}>"

    grids: list[Grid] = []
    for number, line in enumerate(lines, 1):
        if line.startswith(";"):
            header = [cell(word, source, number, 1) for word in ("weight", "text")]
            grids.append(Grid([header], Table(name_of(line[1:])), headed=True))
        elif grids and (found := re.fullmatch(r"(\d+),(.*)", line)):
            words = re.sub(r"\[([^\[\]]+)\]", rolled, found[2].replace("<", "<<"))
            text = cell(words, source, number, found.start(2) + 1)
            grids[-1].rows.append([cell(found[1], source, number, 1), text])
            if left := re.search(r"\[.*?\]", text.value):
                grids[-1].about.faults.append(problem("unread-brackets", text.place, left=left[0]))
    return grids


def is_tracery(root: Node) -> bool:
    if root.kind != "map":
        return False
    symbols = {key.value for key, _ in root.value}
    rules = [rule for _, node in root.value for rule in _listed(node)]
    return all(rule.kind == "text" for rule in rules) and any(
        name in symbols for rule in rules for name in re.findall(r"#([\w-]+)[#.]", rule.value)
    )


def read_tracery(root: Node) -> list[Grid]:
    """A grid for each symbol, with `origin` first."""
    symbols = {key.value for key, _ in root.value}

    def drawn(found: re.Match[str]) -> str:
        """`#pet#` draws on a table, with the modifiers a, s and capitalize."""
        if found[1] not in symbols:
            return found[0]
        modifiers = found[2].split(".")
        words = ["a"] * ("a" in modifiers) + ["another"] + ["plural"] * ("s" in modifiers)
        inside = " ".join([*words, name_of(found[1])])
        capital = any(modifier.startswith("capitalize") for modifier in modifiers)
        return f"<{inside.capitalize() if capital else inside}>"

    grids = []
    for key, node in sorted(root.value, key=lambda pair: pair[0].value != "origin"):
        about = Table(name_of(key.value), place=key.place)
        rows = [[text_at("text", key)]]
        for rule in _listed(node):
            text = text_at(_TRACERY_SYMBOL.sub(drawn, rule.value.replace("<", "<<")), rule)
            rows.append([text])
            if left := _TRACERY_UNREAD.search(text.value):
                about.faults.append(problem("unread-action", rule.place, left=left[0]))
            elif not text.value.strip():
                about.faults.append(problem("empty-rule", rule.place))
        grids.append(Grid(rows, about, headed=True))
    return grids
