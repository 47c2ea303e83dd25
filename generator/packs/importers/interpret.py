"""Makes tables of a grid. Every kind of file with rows and columns ends up here."""

import re
from dataclasses import replace

from ...base.errors import InputError, Problem, note
from ...base.located import Node, key_of
from ...base.messages import problem, refusal
from ...base.records import keys_of
from ..entries import KINDS, Entry, TextEntry
from ..entry_texts import ROLLED
from ..tables import Row, Table, fill
from .columns import Block, Column, blocks_of
from .grid import Cells, Grid, filled, first_filled
from .header import Parts, one_above_another, parts_of, turned_upright
from .headings import (
    KNOWN,
    die_in,
    joined,
    name_of,
    node_at,
    odd_dice,
    record_at,
    text_at,
    title_of,
)

MOST_COLUMNS = 200

_TOTAL = re.compile(r"(?i)(grand )?(totals?|sum):?")
_RANGE = re.compile(r"[\W\d]{0,9}\d ?[-–] ?\d[\W\d]{0,9}")
_WEIGHT = re.compile(r"(\d{0,7})(?:[.,](\d{1,2})|\.(\d{3,20}))? ?%?")


def tables_of(grid: Grid, alone: bool, column: str) -> list[Table]:
    """The tables that a grid holds, each with its own faults. `column` is what --column chose."""
    rows = [
        row for index, row in enumerate(grid.rows) if filled(row) or (grid.headed and not index)
    ]
    if not any(map(filled, rows)):
        return []
    used = sorted({index for row in rows for index, each in enumerate(row) if each.value})
    if len(used) > MOST_COLUMNS:
        place = first_filled(next(filter(filled, rows))).place
        raise refusal("too-many-columns", place, most=MOST_COLUMNS)
    rows = [[row[i] if i < len(row) else text_at("", row[-1]) for i in used] for row in rows if row]
    upright = turned_upright(rows)
    pieces = one_above_another(upright)
    headed = grid.headed and upright is rows
    tables = []
    for number, piece in enumerate(pieces):
        parts = parts_of(piece, grid.about.name, headed and not number, column)
        about = _described(grid.about, parts, piece)
        tables += _tables(parts, about, alone, column, len(pieces) > 1)
    return tables


def _described(about: Table, parts: Parts, rows: list[Cells]) -> Table:
    """A copy, with what the grid's own title rows say."""
    table = replace(about, entries=[], faults=list(about.faults), doubts=[])
    table.place = table.place or first_filled(next(filter(filled, [parts.header, *rows]))).place
    for title in parts.titles:
        table.title = table.title or title_of(title.value)
        table.die = table.die or die_in(title.value)
    table.faults += [fault for each in parts.titles + parts.header for fault in odd_dice(each)]
    return table


def _tables(parts: Parts, about: Table, alone: bool, column: str, several: bool) -> list[Table]:
    if not parts.body:
        about.faults.append(problem("only-a-header", about.place))
    if about.faults:
        return [about]
    names = parts.names or [""] * len(parts.body[0])
    columns = [Column(name, [row[i] for row in parts.body]) for i, name in enumerate(names)]
    columns = [each for each in columns if each.name or filled(each.cells)]
    columns = [each for each in columns if not key_of(each.name).startswith("x_")] or columns
    try:
        blocks = blocks_of(
            columns, column, _kind(about.name, Block(columns), alone) is not TextEntry
        )
    except InputError as error:
        return [replace(about, faults=list(error.problems), columns=(column,))]
    tables = []
    for block in blocks:
        table = replace(about, entries=[], faults=[], doubts=[], columns=tuple(block.choices))
        texts = block.having("text")
        own = block.title or (several and (about.title or (texts and title_of(texts[0].name))))
        if own:
            table.name, table.title, table.aliases = name_of(own), own, ()
        tables.append(_filled_table(table, block, alone))
    if not (parts.header or tables[0].faults) and blocks[0].having("text") == columns:
        (tables[0].faults if alone else tables[0].doubts).extend(_header_doubt(parts.body[0]))
    return tables


def _header_doubt(row: Cells) -> list[Problem]:
    """Return a problem if the first row could as well be headings as an entry."""
    texts = filled(row)
    if len(texts) < 2 or not all(text[0].isupper() and len(text.split()) < 3 for text in texts):
        return []
    return [problem("perhaps-a-header", first_filled(row).place)]


def _filled_table(table: Table, block: Block, alone: bool) -> Table:
    columns = block.columns
    for column in block.having("results") or (columns if len(columns) == 1 else []):
        table.die = die_in(column.name) or table.die
    if fault := _unread_results(block):
        return replace(table, faults=[fault])
    rows = [list(row) for row in zip(*(column.cells for column in columns), strict=True)]
    rows = [row for row in rows if filled(row)]
    if block.having("weight") and not block.having("results"):
        table.die = None  # the weights are the odds
    if block.having("weight") and rows and any(map(_TOTAL.fullmatch, filled(rows[-1]))):
        del rows[-1]
    kind = _kind(table.name, block, alone)
    scale = _scale([text for column in block.having("weight") for text in column.texts])
    texts = block.having("text")
    if kind is TextEntry and texts and _names_the_entry(texts, table.name):
        texts[0].name = ""
    if kind is TextEntry and not alone and texts[1:] and texts[-1].name:
        extra = problem("extra-column", table.place, column=texts[-1].name, name=table.name)
        if table.name in ROLLED:  # a name or a clause has no room for more
            return replace(table, faults=[extra])
        note(str(extra))
    return fill(table, [_row(row, columns, kind, scale, table.faults) for row in rows], kind)


def _unread_results(block: Block) -> Problem | None:
    """Return a fault if the first column has a die or a range, and yet was not read as results."""
    first, *others = block.columns
    ranges = any(map(_RANGE.fullmatch, first.texts))
    if others and block.having("text") == block.columns and (ranges or die_in(first.name)):
        return problem("unread-results", first.cells[0].place)
    return None


def _names_the_entry(texts: list[Column], name: str) -> bool:
    """Whether the first column is the thing itself, which needs no heading before it."""
    heading = texts[0].name
    own = key_of(heading) in KNOWN or name_of(heading) in (name, name.removesuffix("s"))
    is_priced = not texts[0].spans and any(column.spans for column in texts[1:])
    return own or len(texts) == 1 or is_priced


def _kind(name: str, block: Block, alone: bool) -> type[Entry]:
    kind = KINDS.get(name, TextEntry)
    given = {key_of(column.name) for column in block.having("text") if column.name}
    keys = keys_of(kind)
    fits = len(given) > 1 and {k.name for k in keys.values() if k.required} <= given <= set(keys)
    return kind if fits or not alone else TextEntry


def _scale(weights: list[str]) -> int:
    """What makes whole numbers of weights such as 0.25."""
    found = filter(None, map(_WEIGHT.fullmatch, weights))
    return int(10 ** min(4, max((len((f[2] or f[3] or "").rstrip("0")) for f in found), default=0)))


def _row(
    row: Cells, columns: list[Column], kind: type[Entry], scale: int, faults: list[Problem]
) -> Row:
    cells = [(column, each) for column, each in zip(columns, row, strict=True) if each.value]
    said = {column.job: each for column, each in cells if column.job != "text"}
    results, high = said.pop("results", None), said.pop("high", None)
    if results and high:
        results = text_at(f"{results.value} to {high.value}", results)
    fields = _marks(said, scale)
    texts = [(column.name, each) for column, each in cells if column.job == "text"]
    at = texts[0][1] if texts else first_filled(row)
    if not texts:
        faults.append(problem("row-without-text", at.place))
        fields, texts = {}, [("", at)]
    several = sum(bool(column.name) for column in columns if column.job == "text") > 1
    if kind is not TextEntry and several:
        fields |= {name or f"column {each.column}": each for name, each in texts}
    else:
        text = joined([(name, each.value) for name, each in texts], first_named=kind is TextEntry)
        fields["name" if "name" in keys_of(kind) else "text"] = text_at(text, at)
    return results, record_at(fields, at)


def _marks(said: dict[str, Node], scale: int) -> dict[str, Node]:
    """An entry's weight as a whole number, and its tags and facts as lists."""
    fields = dict(said)
    if (weight := fields.get("weight")) and (found := _WEIGHT.fullmatch(weight.value)):
        share = float(f"0{found[1]}.{found[2] or found[3] or 0}") * scale
        fields["weight"] = text_at(str(max(round(share), share > 0)), weight)
    for job in {"tags", "needs", "sets"}.intersection(fields):
        at = fields[job]
        words = [text_at(word.strip(), at) for word in re.split("[,;]", at.value)]
        fields[job] = node_at(words, "list", at)
    return fields
