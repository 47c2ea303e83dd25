"""Makes tables of a grid: finds its titles, header and body, and reads each row as an entry."""

import re
from dataclasses import replace
from itertools import pairwise
from statistics import mean

from ...base.errors import InputError, Problem, note
from ...base.located import Node, key_of
from ...base.messages import problem, refusal
from ...base.records import keys_of
from ...base.spans import is_span, span_if_any
from ..entries import KINDS, Entry, TextEntry
from ..placeholders import ROLLED
from ..tables import Row, Table, fill
from .cells import (
    JOBS,
    KNOWN,
    Cells,
    Grid,
    die_in,
    filled,
    first_filled,
    is_results_heading,
    joined,
    name_of,
    odd_dice,
    record_at,
    text_at,
    title_of,
)
from .columns import Block, Column, blocks_of

Parts = tuple[Cells, Cells, list[Cells]]  # titles, header and body

MOST_COLUMNS = 200
_MOST_TITLES = 8

_TOTAL = re.compile(r"(?i)(grand )?(totals?|sum):?")
_RANGE = re.compile(r"[\W\d]{0,9}\d ?[-–] ?\d[\W\d]{0,9}")
_WEIGHT = re.compile(r"(\d{0,7})(?:[.,](\d{1,2})|\.(\d{3,20}))? ?%?")


def tables_of(grid: Grid, alone: bool, column: str) -> list[Table]:
    """The tables that a grid holds, each with its own faults. `column` is what --column chose."""
    if not (rows := list(filter(filled, grid.rows))):
        return []
    used = sorted({index for row in rows for index, each in enumerate(row) if each.value})
    if len(used) > MOST_COLUMNS:
        raise refusal("too-many-columns", first_filled(rows[0]).place, most=MOST_COLUMNS)
    rows = [[row[i] if i < len(row) else text_at("", row[-1]) for i in used] for row in rows]
    upright = _turned_upright(rows)
    pieces = _one_above_another(upright)
    # Markdown makes a header even of a blank row, or of a first entry.
    headed = grid.headed and upright is rows and bool(filled(grid.rows[0]))
    tables = []
    for number, piece in enumerate(pieces):
        titles, header, body = _parts_of(piece, grid.about.name, headed and not number, column)
        about = replace(grid.about, faults=list(grid.about.faults))
        about.place = about.place or first_filled(header or piece[0]).place
        for title in titles:
            about.title = about.title or title_of(title.value)
            about.die = about.die or die_in(title.value)
        about.faults += [fault for each in titles + header for fault in odd_dice(each)]
        if not body:
            about.faults.append(problem("only-a-header", about.place))
        several = len(pieces) > 1
        tables += [about] if about.faults else _tables(header, body, about, alone, column, several)
    return tables


def _turned_upright(rows: list[Cells]) -> list[Cells]:
    """Return the rows as columns if results run across the top, with their entries under them."""
    tops = [index for index, row in enumerate(rows) if any(map(is_span, filled(row)))]
    if tops == [1] and len(rows) == 2 and _runs_across(rows[1]) and is_span(rows[1][0].value):
        rows, tops = rows[::-1], [0]  # the entries stand over their results
    if tops and is_results_heading(rows[tops[0]][0].value):  # so the entries may be numbers
        tops = [
            top
            for top in tops
            if top == tops[0] or not title_of(rows[top][0].value) or is_span(rows[top][0].value)
        ]
    bands = [rows[top:stop] for top, stop in pairwise([*tops, len(rows)])]
    if not bands or not all(band[1:] and _runs_across(band[0]) for band in bands):
        return rows
    bands = [band[:2] + [row for row in band[2:] if filled(row)[1:]] for band in bands]  # no notes
    titles = [[first_filled(row)] for row in rows[: tops[0]] if len(filled(row)) == 1]
    upright = [list(column) for band in bands for column in zip(*band, strict=True)]
    width = max(map(len, upright))
    padded = (row + [text_at("", row[0])] * (width - len(row)) for row in titles + upright)
    return list(filter(filled, padded))


def _runs_across(row: Cells) -> bool:
    """Return whether its cells are rising results, after any label."""
    texts = filled(row)
    spans = [span_if_any(text) for text in texts[not is_span(texts[0]) :]]
    return len(spans) > 1 and all(a and b and a[-1] < b[0] for a, b in pairwise(spans))


def _one_above_another(rows: list[Cells]) -> list[list[Cells]]:
    """The rows of each table, where a new header names a die and the results start again."""
    starts, last, header = [0], None, 0
    for index, row in enumerate(rows):
        texts = filled(row)
        span = span_if_any(texts[0])
        if span and header and last and span[0] <= last[0]:
            starts.append(header)
        if span:
            last, header = span, 0
        elif not header and not any(map(is_span, texts)) and _opens_table(rows, index):
            header = index
    return [rows[start:stop] for start, stop in zip(starts, [*starts[1:], len(rows)], strict=True)]


def _opens_table(rows: list[Cells], index: int) -> bool:
    """Whether this row, or the one under this title, is a header."""
    below = filled(rows[index + 1]) if rows[index + 1 :] else []
    texts = filled(rows[index])
    return is_results_heading(texts[0]) or (len(texts) == 1 and any(map(is_results_heading, below)))


def _parts_of(rows: list[Cells], name: str, headed: bool, column: str) -> Parts:
    """`rows` are all of one width, and none is blank."""
    if headed and not (_numbered(rows[:1]) and _numbered(rows[1:])):
        titles, header, body = Cells(), rows[0], rows[1:]
    else:
        titles, header, body = _found(rows, name, column)
    while header and _opens_with_header(body, header):
        pairs = zip(header, body.pop(0), strict=True)
        header = [text_at(_stacked(above.value, below.value), below) for above, below in pairs]
    names = [each.value for each in header]  # which each page may repeat
    return titles, header, [row for row in body if [each.value for each in row] != names]


def _opens_with_header(body: list[Cells], header: Cells) -> bool:
    if len(body) < 2 or any(map(is_span, filled(body[0]))):
        return False
    pairs = zip(header, body[0], strict=True)
    fills_gap = any(below.value and not above.value for above, below in pairs)
    return _heads_odds(body[0], body[1]) or (fills_gap and _numbered(body[1:]))


def _heads_odds(row: Cells, below: Cells) -> bool:
    """Return whether a heading of results or weights stands in this row, over a number."""
    return any(
        (is_results_heading(top.value) or JOBS.get(key_of(top.value)) == "weight")
        and (is_span(under.value) or under.value[:1].isdecimal())
        for top, under in zip(row, below, strict=True)
    )


def _stacked(above: str, below: str) -> str:
    """The lower heading, with the upper if that names the die or the lower names nothing else."""
    if above and below and (die_in(above) or (die_in(below) and not title_of(below))):
        return above if above == below else f"{above} {below}"
    return below or above


def _found(rows: list[Cells], name: str, column: str) -> Parts:
    widths = [len(filled(row)) for row in rows]
    wide = 2 * sum(width > 1 for width in widths) >= len(rows)
    start = 0
    for index, row in enumerate(rows[:_MOST_TITLES] if wide else rows[:3]):
        texts = filled(row)
        if is_span(row[0].value):
            break
        if wide and len(texts) == 1 and index + 1 < len(rows) and start == index:
            start += 1
        elif _is_header(texts, name, rows[index + 1 :]) and (
            not wide
            or all(width < len(texts) for width in widths[:index])
            or any(_heads_odds(row, below) for below in rows[index + 1 : index + 2])
            or sum(key_of(text) in KNOWN for text in texts) > 1
        ):
            return [first_filled(title) for title in rows[:index]], row, rows[index + 1 :]
    titles, rest = [first_filled(title) for title in rows[:start]], rows[start:]
    if len(rest) > 1 and not any(map(is_span, filled(rest[0]))):
        chosen = name_of(column) in map(name_of, filled(rest[0])) and bool(column)
        if chosen or _numbered(rest[1:]) or _stands_out(rest[0], rest[1:]):
            return titles, rest[0], rest[1:]
    if len(rest) > 1 and not rest[0][0].value and all(map(is_span, filled(rest[0]))):
        return titles, rest[0], rest[1:]  # a second die's results, across the top
    return (titles, [], rest) if _numbered(rest) else ([], [], rows)


def _is_header(texts: list[str], name: str, below: list[Cells]) -> bool:
    if any(map(is_span, texts)):
        return is_results_heading(texts[0]) and all(map(is_span, texts[1:])) and len(texts) > 2
    if len(texts) == 1 and (die := die_in(texts[0])):  # `d6 Weather`, but not `2d6 rats`
        return (die.count == 1 and die.faces == len(below)) or not title_of(texts[0])
    return (is_results_heading(texts[0]) and texts[0].lower() != "no") or any(
        key_of(text) in KNOWN or name_of(text) in (name, name.removesuffix("s")) for text in texts
    )


def _numbered(rows: list[Cells]) -> bool:
    ends = (filled(row) for row in rows)
    return 2 * sum(len(t) > 1 and (is_span(t[0]) or is_span(t[-1])) for t in ends) > len(rows)


def _stands_out(row: Cells, below: list[Cells]) -> bool:
    """Whether each cell is a short label over texts of another manner: longer, or in another case."""
    columns = [
        (top.value, filled([each[index] for each in below[:200]])) for index, top in enumerate(row)
    ]
    return len(filled(row)) > 1 and all(
        _is_label(top, texts) for top, texts in columns if top or texts
    )


def _is_label(top: str, texts: list[str]) -> bool:
    if not (top and texts) or len(top.split()) > 3 or top[-1] in ".!?":
        return False
    return (
        all(text[-1] in ".!?" for text in texts)
        or mean(len(text.split()) for text in texts) >= len(top.split()) + 2
        or (top[0].isupper() and not any(text[0].isupper() for text in texts))
        or (top.isupper() and not any(text.isupper() for text in texts))
    )


def _tables(
    header: Cells, body: list[Cells], about: Table, alone: bool, column: str, several: bool
) -> list[Table]:
    names = [each.value for each in header] or [""] * len(body[0])
    columns = [Column(name, [row[i] for row in body]) for i, name in enumerate(names)]
    columns = [each for each in columns if each.name or filled(each.cells)]
    columns = [each for each in columns if not key_of(each.name).startswith("x_")] or columns
    of_records = _kind(about.name, columns, alone) is not TextEntry
    try:
        blocks = blocks_of(columns, column, of_records)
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
    is_bare = not (header or tables[0].faults) and blocks[0].having("text") == columns
    if is_bare and _could_be_headings(filled(body[0])):
        doubt = problem("perhaps-a-header", first_filled(body[0]).place)
        (tables[0].faults if alone else tables[0].doubts).append(doubt)
    return tables


def _could_be_headings(texts: list[str]) -> bool:
    return len(texts) > 1 and all(text[0].isupper() and len(text.split()) < 3 for text in texts)


def _filled_table(table: Table, block: Block, alone: bool) -> Table:
    columns = block.columns
    for column in block.having("results") or (columns if len(columns) == 1 else []):
        table.die = die_in(column.name) or table.die
    first, texts = columns[0], block.having("text")
    seems_rolled = any(map(_RANGE.fullmatch, first.texts)) or die_in(first.name)
    if columns[1:] and texts == columns and seems_rolled:
        return replace(table, faults=[problem("unread-results", first.cells[0].place)])
    rows = [list(row) for row in zip(*(column.cells for column in columns), strict=True)]
    rows = [row for row in rows if filled(row)]
    if block.having("weight") and not block.having("results"):
        table.die = None  # the weights are the odds
    if block.having("weight") and rows and any(map(_TOTAL.fullmatch, filled(rows[-1]))):
        del rows[-1]
    scale = _scale([text for column in block.having("weight") for text in column.texts])
    kind = _kind(table.name, texts, alone)
    if kind is TextEntry and texts and _names_the_entry(texts, table.name):
        texts[0].name = ""
    if kind is TextEntry and not alone and texts[1:] and texts[-1].name:
        extra = problem("extra-column", table.place, column=texts[-1].name, name=table.name)
        if table.name in ROLLED:  # a name or a clause has no room for more
            return replace(table, faults=[extra])
        note(str(extra))
    return fill(table, [_row(row, columns, kind, scale, table.faults) for row in rows], kind)


def _names_the_entry(texts: list[Column], name: str) -> bool:
    """Whether the first column is the thing itself, which needs no heading before it."""
    heading = texts[0].name
    own = key_of(heading) in KNOWN or name_of(heading) in (name, name.removesuffix("s"))
    is_priced = not texts[0].spans and any(column.spans for column in texts[1:])
    return own or len(texts) == 1 or is_priced


def _kind(name: str, texts: list[Column], alone: bool) -> type[Entry]:
    kind = KINDS.get(name, TextEntry)
    given = {key_of(column.name) for column in texts if column.name}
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
    fields = {job: _mark(job, each, scale) for job, each in said.items()}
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


def _mark(job: str, at: Node, scale: int) -> Node:
    """An entry's weight as a whole number, or its tags or facts as a list."""
    if job == "weight" and (found := _WEIGHT.fullmatch(at.value)):
        share = float(f"0{found[1]}.{found[2] or found[3] or 0}") * scale
        return text_at(str(max(round(share), share > 0)), at)
    if job in ("tags", "needs", "sets"):
        words = [text_at(word.strip(), at) for word in re.split("[,;]", at.value)]
        return replace(at, value=words, kind="list")
    return at
