"""Makes a table of rows and columns: finds the header, and what each column is for."""

import re
from collections import Counter
from itertools import pairwise

from ...base.dice import is_span
from ...base.errors import Problem, Source
from ...base.located import Node, key_of
from ...base.records import keys_of
from ..entries import KINDS, Entry, TextEntry
from ..tables import Row, Table, fill
from . import headings
from .headings import die_in, is_results_heading, joined, record_at, text_at, title_of

Cells = list[Node]

_MOST_TITLES = 8
_LOWS, _HIGHS = ("min", "from", "low"), ("max", "to", "high")
_KNOWN = (*headings.WEIGHTS, *headings.TEXTS, *headings.MARKS, *_LOWS, "title", "role")
_TOTAL = re.compile(r"(?i)(grand )?(totals?|sum):?")
_WEIGHT = re.compile(r"(\d{0,7})(?:[.,](\d{1,2})|\.(\d{3,20}))? ?%?")


def cell(text: str, source: Source, line: int, column: int) -> Node:
    words = " ".join(text.split())
    return Node(words, "text", source, line, column, 0, len(words), '"' if words else "")


def read_grid(
    rows: list[Cells], table: Table, alone: bool, problems: list[Problem], headed: bool = False
) -> Table | None:
    """`headed` says that the first row is the header; otherwise that is worked out."""
    rows = [row for index, row in enumerate(rows) if _filled(row) or (headed and not index)]
    if not any(map(_filled, rows)):
        return None
    margin = min(next(i for i, c in enumerate(row) if c.value) for row in rows if _filled(row))
    rows = [row[margin:] for row in rows]
    titles, header, body = ([], rows[0], rows[1:]) if headed else _parts(rows, table.name)
    names = [each.value for each in header]
    body = [row for row in body if [each.value for each in row] != names]  # a header on each page
    names, body = _stacked(names, body)
    first = (header or titles or rows[0] or rows[-1])[0]
    table.place = table.place or first.place
    for title in (each.value for each in titles):
        table.title, table.die = table.title or title_of(title), table.die or die_in(title)
    jobs = _jobs(names, body)
    if "results" in jobs[: len(names)]:
        table.die = die_in(names[jobs.index("results")]) or table.die
    elif len(names) == 1:
        table.die = die_in(names[0]) or table.die
    if "weight" in jobs and body and any(map(_TOTAL.fullmatch, _filled(body[-1]))):
        del body[-1]
    kind = _kind(table.name, names, jobs, alone)
    scale = _scale(
        [row[i].value for i, job in enumerate(jobs) if job == "weight" for row in body if row[i:]]
    )
    read = [_row(row, names, jobs, kind, scale, problems) for row in body]
    if not read:
        problems.append(Problem("this table has a header and no entries. Add some.", table.place))
    return fill(table, read, kind, problems)


def _filled(row: Cells) -> list[str]:
    return [each.value for each in row if each.value]


def _parts(rows: list[Cells], name: str) -> tuple[Cells, Cells, list[Cells]]:
    """The title cells, the header and the body."""
    widths = [len(_filled(row)) for row in rows]
    wide = 2 * sum(width > 1 for width in widths) >= len(rows)
    start = 0
    for index, row in enumerate(rows[:_MOST_TITLES] if wide else rows[:3]):
        texts = _filled(row)
        if any(map(is_span, texts)) and is_span(row[0].value):
            break
        if wide and len(texts) == 1 and index + 1 < len(rows) and start == index:
            start += 1
        elif _is_header(texts, name, rows[index + 1 :]) and (
            not wide
            or all(width < len(texts) for width in widths[:index])
            or sum(key_of(text) in _KNOWN or is_results_heading(text) for text in texts) > 1
        ):
            return [_first(title) for title in rows[:index]], row, rows[index + 1 :]
    titles, rest = [_first(title) for title in rows[:start]], rows[start:]
    if _numbered(rest[1:]) and not any(map(is_span, _filled(rest[0]))) and len(rest) > 1:
        return titles, rest[0], rest[1:]
    return (titles, [], rest) if _numbered(rest) else ([], [], rows)


def _first(row: Cells) -> Node:
    return next(each for each in row if each.value)


def _is_header(texts: list[str], name: str, below: list[Cells]) -> bool:
    if any(map(is_span, texts)):
        return False
    if len(texts) == 1 and (die := die_in(texts[0])):  # `d6 Weather`, but not `2d6 rats`
        return (die.count == 1 and die.sides == len(below)) or not title_of(texts[0])
    return (is_results_heading(texts[0]) and texts[0].lower() != "no") or any(
        key_of(text) in _KNOWN or headings.name_of(text) in (name, name.removesuffix("s"))
        for text in texts
    )


def _numbered(rows: list[Cells]) -> bool:
    ends = (_filled(row) for row in rows)
    return 2 * sum(len(t) > 1 and (is_span(t[0]) or is_span(t[-1])) for t in ends) > len(rows)


def _stacked(names: list[str], body: list[Cells]) -> tuple[list[str], list[Cells]]:
    """Books set a long table in halves, side by side: `d6 | Name | d6 | Name`."""
    width = names.index(names[0], 1) if names and names[0] in names[1:] else 0
    if width < 2 or len(names) > 24 or names != names[:width] * (len(names) // width):
        return names, body
    parts = (row[at : at + width] for at in range(0, len(names), width) for row in body)
    return names[:width], [part for part in parts if _filled(part)]


def _jobs(names: list[str], body: list[Cells]) -> list[str]:
    """What each column holds: results, high, weight, text, or one of an entry's marks."""
    width = max([len(names), *map(len, body)])
    jobs, words = ["text"] * width, [key_of(name) for name in names]
    paired = any(word in _LOWS for word in words) and any(word in _HIGHS for word in words)
    for index, word in enumerate(words):
        job = "text"
        if is_results_heading(names[index]) or (paired and word in _LOWS):
            job = "results"
        elif paired and word in _HIGHS:
            job = "high"
        elif word.partition("_(")[0] in headings.WEIGHTS:
            job = "weight"
        elif word in headings.MARKS:
            job = word
        if job != "text" and job not in jobs:
            jobs[index] = job
    filled = Counter(i for row in body for i, each in enumerate(row) if each.value)
    if len(filled) < 2:
        return ["text"] * width if all(jobs[i] != "text" for i in filled) and width == 1 else jobs
    for index in (0, max(filled)):
        texts = [row[index].value for row in body if row[index:] and row[index].value]
        unclaimed = jobs[index] == "text" and not {"results", "weight"}.intersection(jobs)
        if unclaimed and 2 * sum(map(is_span, texts)) > len(body) and not (index and names):
            if _counts_up(texts, bool(index)):
                jobs[index] = "results"
            elif not names:
                jobs[index] = "weight"
    return jobs


def _counts_up(texts: list[str], last_column: bool) -> bool:
    """Whether a column of numbers is a die's results, as against weights."""
    if not all(text.isdecimal() for text in texts if is_span(text)):
        return True
    numbers = [int(text) for text in texts if text.isdecimal() and len(text) < 7]
    steps = [after - before for before, after in pairwise(numbers)]
    return not last_column and (all(step > 0 for step in steps) or 2 * steps.count(1) > len(steps))


def _kind(name: str, names: list[str], jobs: list[str], alone: bool) -> type[Entry]:
    kind = KINDS.get(name, TextEntry)
    given = {key_of(text) for text, job in zip(names, jobs, strict=False) if job == "text" and text}
    keys = keys_of(kind)
    fits = len(given) > 1 and {k.name for k in keys.values() if k.required} <= given <= set(keys)
    return kind if fits or not alone else TextEntry


def _scale(weights: list[str]) -> int:
    """What makes whole numbers of weights such as 0.25."""
    found = filter(None, map(_WEIGHT.fullmatch, weights))
    return int(10 ** min(4, max((len((f[2] or f[3] or "").rstrip("0")) for f in found), default=0)))


def _row(
    row: Cells,
    names: list[str],
    jobs: list[str],
    kind: type[Entry],
    scale: int,
    problems: list[Problem],
) -> Row:
    said = {job: each for job, each in zip(jobs, row, strict=False) if job != "text"}
    results, high = said.pop("results", None), said.pop("high", None)
    if results and high and high.value:
        results = text_at(f"{results.value}-{high.value}", results)
    fields = {job: each for job, each in said.items() if each.value}
    if (weight := fields.get("weight")) and (found := _WEIGHT.fullmatch(weight.value)):
        share = float(f"0{found[1]}.{found[2] or found[3] or 0}") * scale
        fields["weight"] = text_at(str(max(round(share), share > 0)), weight)
    for job in {"tags", "needs", "sets"}.intersection(fields):
        at = fields[job]
        words = [text_at(word.strip(), at) for word in re.split("[,;]", at.value)]
        fields[job] = Node(words, "list", at.source, at.line, at.column, at.start, at.end)
    texts = [
        (names[i] if names[i:] else "", c)
        for i, c in enumerate(row)
        if jobs[i] == "text" and c.value
    ]
    at = texts[0][1] if texts else _first(row)
    if not texts:
        problems.append(
            Problem("this row has no text. Write its entry, or delete the row.", at.place)
        )
        fields, texts = {}, [("", at)]
    if (
        kind is not TextEntry
        and sum(bool(n) for n, job in zip(names, jobs, strict=False) if job == "text") > 1
    ):
        fields |= {name or f"column {each.column}": each for name, each in texts}
    else:
        key = "text" if "name" not in keys_of(kind) else "name"
        fields[key] = text_at(joined([(name, each.value) for name, each in texts]), at)
    return (results if results and results.value else None), record_at(fields, at)
