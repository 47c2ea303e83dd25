"""Refuses what was not understood, so that it is never rolled as if it were plain text."""

import re
from collections.abc import Container
from itertools import pairwise

from ...base.dice import PATTERN
from ...base.errors import InputError, Place, Problem, Source
from ...base.located import bundled
from ...base.messages import problem
from ..entries import TextEntry
from ..tables import Table
from .headings import name_of

# {big|small}, {1-6}, [@beast], [[1d4]], [2d6], cross^3, 3##cross, and Tracery's actions.
_OTHER_SYNTAX = re.compile(
    rf"\{{(?:[{{\d@$][^{{}}]*|[^{{}}|]*\|[^{{}}]*)\}}+|\[(?:[\[@#!][^\]]*|[^\]|]*\|[^\]]*|{PATTERN.pattern}|\w+:#[^\]]*)\]+"
    r"|(?<=[^\W\d])\^[\d./]+$|^\d+##|^\[\w+\]$"
)
_TABLE_MARKUP = re.compile(r"^(?:\+[-=]{3}|\{?\||\[\*\])|[<\[]t[dh]\b")
_BRACKETED = re.compile(r"[\[{#%$]([\w -]+)[\w.]*[\]}#%$]")
_NUMBERS = re.compile(
    r"(?<!\w)(\d{1,4})(?:(?: ?[-–~〜～] ?|, | [^\W\d]{1,3} |; [\w ]+: )(\d{1,4}))?(?!\w)"
)
_UP_TO = re.compile(r"(?i)(?:up to|at most|[≤<]=?):? ?\d+\b[:;.)]")
_SHARE = re.compile(r"(\d{1,3}(?:\.\d+)?)(?: ?%|[- ]in[- ]([1-9]\d?))")  # 50%, or 3-in-6


def refuse_other_formats(source: Source) -> None:
    """Raise InputError for a text that is in another program's format."""
    for other in bundled("table-words")["other_formats"]:
        if found := re.search(other["sign"], source.text):
            message = f"{other['message']} {other.get('advice', '')}".strip()
            raise InputError(message, Place(source, source.text.count("\n", 0, found.start()) + 1))


def unread_in(table: Table, names: Container[str]) -> list[Problem]:
    """Return a fault if the entries still hold odds, or rolls on the file's tables (`names`)."""
    entries = [entry for entry in table.entries if isinstance(entry, TextEntry)]
    for entry in entries:
        if _TABLE_MARKUP.search(entry.text):
            return [problem("unread-markup", entry.place("text"))]
        draws = (found for found in _BRACKETED.finditer(entry.text) if name_of(found[1]) in names)
        if found := _OTHER_SYNTAX.search(entry.text) or next(draws, None):
            return [problem("unread-roll", entry.place("text"), roll=found[0])]
    weights = [entry.weight for entry in entries if not entry.span]
    if weights[2:] and weights[-1] == 100 and all(a < b for a, b in pairwise(weights)):
        return [problem("rising-weights", entries[0].place("weight"))]
    texts = [entry.text for entry in entries if not entry.span and entry.weight == 1]
    if len(texts) == len(entries) > 1 and _hold_odds(texts):
        return [problem("unread-odds", entries[0].place("text"))]
    return []


def _hold_odds(texts: list[str]) -> bool:
    return _hold_results(texts) or _hold_shares(texts) or all(map(_UP_TO.match, texts))


def _hold_results(texts: list[str]) -> bool:
    """Return whether most hold numbers that follow on, as 1-3, 4 and 5-6 do."""
    found = filter(None, map(_NUMBERS.search, texts))
    spans = [(int(each[1]), int(each[2] or each[1])) for each in found]
    steps = sum(before[1] + 1 == after[0] for before, after in pairwise(spans))
    return any(low < high for low, high in spans) and 2 * steps >= len(texts)


def _hold_shares(texts: list[str]) -> bool:
    """Return whether each holds a chance, and those make most of a whole."""
    found = filter(None, map(_SHARE.search, texts))
    percentages = [float(each[1]) * 100 / int(each[2] or 100) for each in found]
    return len(percentages) == len(texts) and 75 <= sum(percentages) <= 102
