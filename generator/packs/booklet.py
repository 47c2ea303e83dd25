"""Works out a booklet's rows: which results give each entry, and where its placeholders lead."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from math import gcd
from typing import Any

from ..base.english import capital, typeset
from ..base.located import bundled
from .entries import Background, Entry
from .gist import Piece, gist, pieces
from .shelf import Selection, chapters, drawn_from
from .tables import Table

MOST_DIGITS = 4  # d6666; more dice than this are used only for as many entries


def shares(weights: Sequence[int]) -> tuple[int, list[int], bool]:
    """How many d6 to read as digits, how many results each weight gets, and whether that is exact."""
    common = gcd(*weights)
    weights = [weight // common for weight in weights]
    total, digits = sum(weights), 1
    while 6**digits < total and (digits < MOST_DIGITS or 6**digits < len(weights)):
        digits += 1
    if 6**digits < total:
        spare = 6**digits - len(weights)  # every entry keeps one result
        marks = [0, *(spare * reached // total for reached in accumulate(weights))]
        return digits, [1 + high - low for low, high in pairwise(marks)], False
    if digits == 1 and 6 % total and not 36 % total:  # one more die, and nobody rolls again
        digits += 1
    return digits, [weight * (6**digits // total) for weight in weights], True


def _face(index: int, digits: int) -> int:
    return int("".join(str(index // 6**place % 6 + 1) for place in reversed(range(digits))))


def own_spans(table: Table) -> list[tuple[range, Entry]] | None:
    """Each entry with its results, rising, if the table has a die of its own."""
    if table.die:
        return sorted(((e.span, e) for e in table.entries if e.span), key=lambda row: row[0][0])
    faces = {e.d66: e for e in table.entries if isinstance(e, Background) and e.d66 and e.weight}
    if len(faces) == len(table.entries) == 36:
        return [(range(face, face + 1), faces[face]) for face in sorted(faces)]
    return None


def ranges(table: Table) -> tuple[str, list[tuple[range, Entry | None]], bool]:
    """The die, each row's results (None is rolled again), and whether the odds are exact."""
    if own := own_spans(table):
        return str(table.die or "d66"), list(own), True
    entries: list[Entry | None] = [entry for entry in table.entries if entry.weight]
    digits, counts, exact = shares([entry.weight for entry in entries if entry])
    marks = [0, *accumulate(counts), *[6**digits] * (sum(counts) < 6**digits)]
    spans = [
        range(_face(low, digits), _face(high - 1, digits) + 1) for low, high in pairwise(marks)
    ]
    return "d" + "6" * digits, list(zip(spans, [*entries, None], strict=False)), exact


def booklet(chosen: Selection) -> dict[str, Any]:
    """Plain data for the press. With no tables asked for, it is the whole procedure."""
    say, theme = bundled("tables"), chosen.library.theme
    plan = [({}, chosen.tables)] if chosen.tables else chapters(chosen.library)
    plan = [(chapter, [t for t in tables if t.entries]) for chapter, tables in plan]
    asked = [table for _, tables in plan for table in tables]
    if further := drawn_from(asked, chosen.library):
        plan.append(({} if chosen.tables else {"title": say["details"]}, further))
    numbers = {table.name: number for number, table in enumerate(asked + further, 1)}
    titles = {table.name: table.title for table in asked if table.title and not chosen.tables}
    own_title = asked[0].heading if len(asked) == 1 else say["own_title"]
    return {
        "title": typeset(own_title) if chosen.tables else say["title"],
        "subtitle": typeset(theme.name) or ("" if chosen.tables else say["subtitle"]),
        "reading": say["reading"],
        "footer": say["footer"],
        "chapters": [
            {
                "title": chapter.get("title", ""),
                "steps": [
                    {"lead": lead, "words": _words(pieces(text, numbers), numbers, titles)}
                    for lead, text in chapter.get("steps", ())
                ],
                "tables": [_table(table, numbers) for table in tables],
            }
            for chapter, tables in plan
        ],
    }


def _words(
    said: list[Piece], numbers: Mapping[str, int], titles: Mapping[str, str] = {}
) -> list[dict[str, Any]]:
    return [{"text": titles.get(p.table, p.text), "table": numbers.get(p.table)} for p in said]


def _table(table: Table, numbers: Mapping[str, int]) -> dict[str, Any]:
    say = bundled("tables")
    die, rows, exact = ranges(table)
    return {
        "number": numbers[table.name],
        "title": typeset(table.heading),
        "die": die,
        "note": "" if exact else say["rounded"],
        "rows": [
            {
                "results": f"{span[0]}–{span[-1]}" if span[1:] else str(span[0]),
                **_row(entry, numbers),
            }
            for span, entry in rows
        ],
    }


def _row(entry: Entry | None, numbers: Mapping[str, int]) -> dict[str, Any]:
    say = bundled("tables")
    if entry is None:
        words = _words([Piece(say["roll_again"])], numbers)
        return {"texts": [{"kind": "again", "label": "", "words": words}]}
    drawn: dict[str, str] = {}
    texts = [
        {
            "kind": key,
            "label": say["labels"].get(key, ""),
            "words": _words(
                pieces(text if key == "text" else _opened(text), numbers, drawn), numbers
            ),
        }
        for key, text in gist(entry)
    ]
    if entry.needs:
        words = _words([Piece(say["only_if"].format(needs=", ".join(entry.needs)))], numbers)
        texts.append({"kind": "again", "label": "", "words": words})
    return {"texts": texts}


def _opened(text: str) -> str:
    """With a capital, also where it opens with a placeholder."""
    return f"<{capital(text[1:])}" if text[:1] == "<" else capital(text)
