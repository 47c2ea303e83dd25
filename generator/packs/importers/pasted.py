"""Lists as they come off the page of a book: numbered or not, with lines wrapped anywhere."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from ...base.errors import Place, Problem, Source
from ...base.located import bundled
from ...base.messages import problem, refusal
from ...base.spans import LIST, OPEN, SPAN, is_span, span_named
from ..tables import Row
from .cells import cell, die_in

Numbered = tuple[int, str]  # a line, after its number in the file

_BULLET = re.compile(r"\s*[-*+•·▪◦‣–]\s+(?:\[[ xX]\] )?")
_RESULTS = re.compile(
    rf"\s*\(?(?P<span>{LIST}|{SPAN})(?:(?P<mark>[.):]|\s[-–—|])(?:\s+|$|(?=[^\W\d]))|\s+|$)"
)
_FIRST_RESULTS = (0, 1, 2, 3, 4, 11, 111)
_SECOND_COLUMN = re.compile(r"(?:\t| {2,})(?=\d{1,3}(?:[-–]\d{1,3})?[.):]?\s+\S)")
_RUN_IN = re.compile(r"(?:^|[:;,.] | (?=\d+[.)] ))(\d{1,3})(?:[-–](\d{1,3}))?[.):]? (?=[^\W\d])")
_DIE_FIRST = re.compile(r"(?i)[^:]{0,60}\b\d*d\d+\)?:")
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})


@dataclass
class Listing:
    above: list[str]  # the lines before its first entry
    follows: bool = False  # whether another list came before it, under the same heading
    rows: list[Row] = field(default_factory=list)
    doubts: list[Problem] = field(default_factory=list)


@dataclass
class _Line:
    number: int
    whole: str
    start: int  # where its text begins, after any bullet and results
    bullet: bool
    spaced: bool  # after a blank line
    results: str = ""
    span: range | None = None
    mark: str = ""

    @property
    def text(self) -> str:
        return self.whole[self.start :]

    @property
    def indent(self) -> int:
        return len(self.whole) - len(self.whole.lstrip())


def read_lists(lines: list[Numbered], source: Source, bare: bool) -> list[Listing]:
    """With `bare`, lines that have neither numbers nor bullets are an entry each."""
    if bare:
        _refuse_run_in(lines, source)
    lines = _in_one_column(lines, source)
    read = [
        _line(number, text, not before.strip())
        for (_, before), (number, text) in pairwise([(0, ""), *lines])
        if text.strip()
    ]
    counted = [line for line in read if line.span]
    if len(counted) > 1 and all((line.results, line.mark) == ("1", ".") for line in counted):
        for line in counted:  # Markdown lets every item be number 1
            line.bullet, line.span = True, None
    elif _is_numbered(counted, read):
        return _gathered(read, _entry_starts(counted), source)
    for line in read:
        if line.span:
            bullet = _BULLET.match(line.whole)
            line.span, line.start = None, bullet.end() if bullet else 0
    if 3 * sum(line.bullet for line in read) >= len(read) or not bare:
        return _gathered(read, {line.number for line in read if line.bullet}, source)
    titled = len(read) > 2 and _opens_with_title(read)
    return _gathered(read, {line.number for line in read[titled:]}, source)


def _opens_with_title(read: list[_Line]) -> bool:
    """Return whether the first line is set apart, or names the die as against being `2d6 rats`."""
    first, *rest = (line.whole.strip() for line in read)
    if first.endswith(":") or (read[1].spaced and not read[2].spaced):
        return True
    die, is_title = die_in(first), re.search(r"(?i)^roll |\(\d*d\d+\)$", first)
    return bool(die and (die.faces == len(rest) or (is_title and not any(map(die_in, rest)))))


def _refuse_run_in(lines: list[Numbered], source: Source) -> None:
    """Where only some lines are like `Door: 1-3 stuck; 4-6 open`, they are entries with a roll in."""
    written = [(number, text) for number, text in lines if text.strip()]
    across = [n for n, text in written if text.split()[2:] and all(map(is_span, text.split()))]
    if across or (written and all(_is_run_in(text) for _, text in written)):
        raise refusal("run-in-results", Place(source, across[0] if across else written[0][0]))


def _is_run_in(text: str) -> bool:
    spans = [(int(low), int(high or low)) for low, high in _RUN_IN.findall(text)]
    runs_on = len(spans) > 1 and all(a[1] + 1 == b[0] for a, b in pairwise(spans))
    return runs_on and (bool(_DIE_FIRST.match(text)) or any(low < high for low, high in spans))


def _in_one_column(lines: list[Numbered], source: Source) -> list[Numbered]:
    """A numbered list that is set in columns, as one column after another."""
    numbered = [text.strip() for _, text in lines if _RESULTS.match(text)]
    if 2 * sum(bool(_SECOND_COLUMN.search(text)) for text in numbered) <= max(len(numbered), 2):
        return lines
    pieces = [
        (index, number, piece)
        for number, text in lines
        for index, piece in enumerate(_SECOND_COLUMN.split(text.strip()))
    ]
    later = [_line(0, piece, False).span for index, _, piece in pieces if index == 1]
    if not all(a and b and a[-1] < b[0] for a, b in pairwise(later)):
        return lines  # they are numbers in the entries' own text
    starts = {span[0] for text in numbered if (span := _line(0, text, False).span)}
    if later[0] and later[0][0] in starts:
        raise refusal("side-by-side", Place(source, next(n for index, n, _ in pieces if index)))
    ordered = [(number, piece) for _, number, piece in pieces]
    return sorted(ordered, key=lambda line: (_line(line[0], line[1], False).span or [-OPEN])[0])


def _line(number: int, text: str, spaced: bool) -> _Line:
    bullet = _BULLET.match(text)
    line = _Line(number, text, bullet.end() if bullet else 0, bool(bullet), spaced)
    if found := _RESULTS.match(text, line.start):
        line.results, line.start, line.mark = found["span"], found.end(), found["mark"] or ""
        try:
            line.span = span_named(line.results)
        except ValueError:  # reported if this turns out to be an entry
            low = int(re.findall(r"\d+", line.results)[0])
            line.span = range(low, low + 1)
    return line


def _follows(before: _Line, after: _Line) -> bool:
    assert before.span and after.span
    last = before.span[-1]
    sixes = len(str(last)) - len(str(last).rstrip("6"))  # d66 goes from 16 to 21
    carried = int(f"{last // 10**sixes + 1}{'1' * sixes}") if last > 6 else 0
    return after.span[0] in (last + 1, carried) or (after.span[0] == 0 and last in (9, 99))


def _is_numbered(counted: list[_Line], read: list[_Line]) -> bool:
    """As against a plain list in which some entries start with a number."""
    if not counted:
        return False
    if sum(bool(line.mark) or not line.results.isdecimal() for line in counted) > 1:
        return True
    steps = sum(
        any(_follows(line, later) for later in counted[at + 1 : at + 4])
        for at, line in enumerate(counted)
    )
    starts = any(line.span and line.span[0] in _FIRST_RESULTS for line in counted[:2])
    if len(counted) == 1:
        return starts and len(read) < 3 and not counted[0].results.isdecimal()
    return starts and 2 * steps >= len(counted) - 1 and 8 * len(counted) > len(read)


def _entry_starts(counted: list[_Line]) -> set[int]:
    """The numbered lines that start an entry; the others only happen to wrap before a number."""
    marked = 2 * sum(bool(line.mark) for line in counted) > len(counted)
    starts = counted[:1]
    for index, line in enumerate(counted[1:], 1):
        last, ahead = starts[-1], counted[index + 1 : index + 4]
        assert line.span and last.span
        due_later = any(_follows(last, other) for other in ahead[:2])
        runs_on = line.text[:1].islower() and not last.text[:1].islower()
        unlike = marked and not line.mark
        if not line.results.isdecimal() and not runs_on:
            wrapped = False
        elif _follows(last, line):
            wrapped = due_later and (runs_on or unlike)
        elif ahead and _follows(line, ahead[0]) and (not due_later or line.span[0] == 1):
            wrapped = False
        else:
            stray = due_later and line.span[0] not in last.span and not line.mark
            wrapped = runs_on or unlike or stray or line.indent >= last.start > 2
        if not wrapped:
            starts.append(line)
    return {line.number for line in starts}


def _gathered(read: list[_Line], starts: set[int], source: Source) -> list[Listing]:
    """Each entry with the lines that continue it. Numbers that start again start a new list."""
    above: list[str] = []
    entries: list[list[_Line]] = []
    for line in read:
        if line.number in starts:
            entries.append([line])
        elif entries:
            entries[-1].append(line)
        else:
            above.append(line.whole.strip())
    listings, opening = [Listing(above)], entries[0][0] if entries else None
    for entry, after in zip(entries, [*entries[1:], None], strict=False):
        head, following = entry[0], after[0] if after else None
        aside = next((i for i, line in enumerate(entry) if i and _is_aside(line, entry[i - 1])), 0)
        if following and following.span and opening and opening.span and head.span:
            again = following.span[0] in _FIRST_RESULTS and following.span[0] < head.span[0]
            again &= following.span[0] <= max(opening.span[0], 3) and not _follows(head, following)
            again |= following.span[0] in (11, 111) and bool(entry[1:] and die_in(entry[-1].whole))
            aside = (aside or len(entry) - 1) if again else 0
            again &= bool(aside) or following.spaced
        else:
            again = bool(following and aside)
        listings[-1].rows.append(_row(entry[: aside or None], source, listings[-1].doubts))
        if again:
            opening = following
            listings.append(Listing([line.whole.strip() for line in entry[aside:] if aside], True))
    return [listing for listing in listings if listing.rows]


def _is_aside(line: _Line, before: _Line) -> bool:
    """Prose or a heading after an entry, and no part of it."""
    return line.spaced and not line.indent and bool(before.text) and not line.whole[0].islower()


def _rejoined(before: str, after: _Line, source: Source, doubts: list[Problem]) -> str:
    """A line that ends in a hyphen, without the hyphen if it only splits a word."""
    head, tail = before.split()[-1][:-1], after.whole.split()[0]
    if before.endswith("\xad"):
        return before[:-1]
    compound = "-" in head + tail.rstrip("-") or head[-1:].isdecimal()
    compound |= head.lower() in bundled("table-words")["hyphenated"]
    if compound or not tail[0].islower() or f"{head}-{tail.rstrip('.,;')}" in source.text:
        return before
    place = cell(tail, source, after.number, after.indent + 1).place
    doubts.append(problem("lost-hyphen", place, word=head + tail.rstrip(".,;")))
    return before[:-1]


def _row(entry: list[_Line], source: Source, doubts: list[Problem]) -> Row:
    head, pieces = entry[0], [entry[0].text.strip()]
    for line in entry[1:]:
        more = line.whole.strip()
        if re.search(r"\w[-\xad]$", pieces[-1][-2:]):  # a word split at the line's end
            pieces[-1] = _rejoined(pieces[-1], line, source, doubts)
            pieces.append(more)
        else:
            pieces += [" ", more]
    text = re.sub(r"\t+", ", ", "".join(pieces).strip()).translate(_LIGATURES).replace("\xad", "")
    results = cell(head.results, source, head.number, head.whole.find(head.results) + 1)
    return (results if head.span else None), cell(text, source, head.number, head.start + 1)
