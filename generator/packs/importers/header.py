"""Finds a grid's titles, header and body."""

from dataclasses import dataclass
from itertools import pairwise
from statistics import mean

from ...base.located import key_of
from ...base.spans import is_span, span_if_any
from .grid import Cells, filled, first_filled
from .headings import KNOWN, WEIGHTS, die_in, is_results_heading, name_of, text_at, title_of

_MOST_TITLES = 8


@dataclass
class Parts:
    titles: Cells
    header: Cells
    body: list[Cells]

    @property
    def names(self) -> list[str]:
        return [each.value for each in self.header]


def turned_upright(rows: list[Cells]) -> list[Cells]:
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
    titles = [row for row in rows[: tops[0]] if len(filled(row)) == 1]
    upright = [list(column) for band in bands for column in zip(*band, strict=True)]
    width = max(map(len, upright))
    titles = [[first_filled(row)] for row in titles]
    return [
        row + [text_at("", row[0])] * (width - len(row)) for row in titles + upright if filled(row)
    ]


def _runs_across(row: Cells) -> bool:
    """Return whether its cells are rising results, after any label."""
    texts = filled(row)
    spans = [span_if_any(text) for text in texts[not is_span(texts[0]) :]]
    return len(spans) > 1 and all(a and b and a[-1] < b[0] for a, b in pairwise(spans))


def one_above_another(rows: list[Cells]) -> list[list[Cells]]:
    """The rows of each table, where a new header names a die and the results start again."""
    starts, last, header = [0], None, 0
    for index, row in enumerate(rows):
        texts = filled(row)
        span = span_if_any(texts[0]) if texts else None
        if span and header and last and span[0] <= last[0]:
            starts.append(header)
        if span:
            last, header = span, 0
        elif texts and not header and not any(map(is_span, texts)) and _opens_table(rows, index):
            header = index
    return [rows[start:stop] for start, stop in zip(starts, [*starts[1:], len(rows)], strict=True)]


def _opens_table(rows: list[Cells], index: int) -> bool:
    """Whether this row, or the one under this title, is a header."""
    below = filled(rows[index + 1]) if rows[index + 1 :] else []
    texts = filled(rows[index])
    return is_results_heading(texts[0]) or (len(texts) == 1 and any(map(is_results_heading, below)))


def parts_of(rows: list[Cells], name: str, headed: bool, column: str) -> Parts:
    """`rows` are all of one width, and only a header may be blank."""
    if headed and not filled(rows[0]):
        parts = _found(rows[1:], name, column)
    elif headed and not (len(rows) > 1 and _numbered(rows[:1]) and _numbered(rows[1:])):
        parts = Parts([], rows[0], rows[1:])
    else:  # Markdown makes a header even of a first entry
        parts = _found(rows, name, column)
    while parts.header and _is_lower_header(parts):
        lower = parts.body.pop(0)
        parts.header = [
            text_at(_stacked(above.value, below.value), below)
            for above, below in zip(parts.header, lower, strict=True)
        ]
    names = parts.names
    parts.body = [row for row in parts.body if [each.value for each in row] != names]  # each page's
    return parts


def _is_lower_header(parts: Parts) -> bool:
    if len(parts.body) < 2 or any(map(is_span, filled(row := parts.body[0]))):
        return False
    fills_gap = any(below.value and not name for name, below in zip(parts.names, row, strict=True))
    return _heads_odds(row, parts.body[1]) or (fills_gap and _numbered(parts.body[1:]))


def _heads_odds(row: Cells, below: Cells) -> bool:
    """Return whether a heading of results or weights stands in this row, over a number."""
    return any(
        (is_results_heading(top.value) or key_of(top.value) in WEIGHTS)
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
            return Parts([first_filled(title) for title in rows[:index]], row, rows[index + 1 :])
    titles, rest = [first_filled(title) for title in rows[:start]], rows[start:]
    if len(rest) > 1 and not any(map(is_span, filled(rest[0]))):
        chosen = name_of(column) in map(name_of, filled(rest[0])) and bool(column)
        if chosen or _numbered(rest[1:]) or _stands_out(rest[0], rest[1:]):
            return Parts(titles, rest[0], rest[1:])
    if len(rest) > 1 and not rest[0][0].value and all(map(is_span, filled(rest[0]))):
        return Parts(titles, rest[0], rest[1:])  # a second die's results, across the top
    return Parts(titles, [], rest) if _numbered(rest) else Parts([], [], rows)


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
