"""A table: weighted entries, or entries on the results of a die."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

from ..base.dice import Dice
from ..base.english import capital
from ..base.errors import Place, Problem
from ..base.files import CONTENT, slug
from ..base.located import Node
from ..base.messages import problem
from ..base.records import reader
from ..base.spans import OPEN, span_named
from .entries import Entry, label

Row = tuple[Node | None, Node]  # its results on the die, if given, and the entry

_USUAL_SIDES = (4, 6, 8, 10, 12, 20)


@dataclass
class Table:
    name: str
    entries: list[Entry] = field(default_factory=list)
    die: Dice | None = None
    replace: bool = False
    title: str = ""
    place: Place | None = None
    description: str = ""
    aliases: tuple[str, ...] = ()  # other names that find it
    columns: tuple[str, ...] = ()  # the headings that --column could choose from
    faults: list[Problem] = field(default_factory=list)  # these block it, and no other table
    doubts: list[Problem] = field(default_factory=list)  # where reading it took a guess

    @property
    def is_ours(self) -> bool:
        """Whether any entry is ours, and so owes the source games a credit."""
        places = (entry.place() for entry in self.entries)
        return any(not at or Path(at.source.name).is_relative_to(CONTENT) for at in places)

    @property
    def heading(self) -> str:
        return capital(self.title or self.name.replace("-", " "))


def fill(table: Table, rows: Iterable[Row], kind: type[Entry]) -> Table:
    """Read a table's rows, from whatever sort of file, and weigh them."""
    read_entry, whole = reader(kind), True
    for results, item in rows:
        if item.is_null and not results:
            continue
        entry = None if item.is_null else read_entry(item, table.faults)
        if results and item.is_null:
            table.faults.append(Problem("this result has no entry. Write one.", results.place))
        if entry and results:
            try:
                entry.span, entry.places["span"] = span_named(results.value), results.place
            except ValueError as error:
                table.faults.append(Problem(str(error), results.place))
                entry = None
        if entry is None:
            whole = False
            continue
        entry.id = entry.id or slug(label(entry)[:80], "entry")
        table.entries.append(entry)
    if whole and (table.die or _spans(table)):  # an unread row would show as a gap as well
        try:
            _weigh(table)
        except ValueError as error:
            table.faults.append(Problem(str(error), table.place))
    return table


def _spans(table: Table) -> list[range]:
    return [entry.span for entry in table.entries if entry.span]


@lru_cache(maxsize=32)
def _faces(die: Dice) -> tuple[list[int], list[int]]:
    """Each result, and the number of ways to roll less than it."""
    ways = die.ways()
    return list(ways), [0, *accumulate(ways.values())]


def _weigh(table: Table) -> None:
    """Give each entry its share of the table's die, and report results that miss or clash."""
    named = table.die
    _close_spans(table)
    spans = _spans(table)
    die = named or implied_die(spans)
    if die in (Dice(1, 10), Dice(1, 100)) and any(span[0] == 0 for span in spans):
        die = Dice(1, die.sides, -1)  # it is numbered from 0
    table.die = die
    faces, totals = _faces(die)
    if not spans:
        if len(faces) != len(table.entries):
            counts = {"faces": len(faces), "entries": len(table.entries)}
            raise ValueError(problem("wrong-count", die=die, name=table.name, **counts).message)
        for entry, face in zip(table.entries, faces, strict=True):
            entry.span = range(face, face + 1)
    # A list numbered 1 to 66 is no d66, and has no die at all: only its weights are kept.
    if not named and die.digits and any(span[0] == 1 for span in spans):
        _share_faces(table, list(range(1, die.sides + 1)), list(range(die.sides + 1)))
        table.die = None
        return
    if stray := _stray(table, faces):
        table.faults.append(stray)
        table.die = implied_die(spans)  # so that any real gap is still found
        faces, totals = _faces(table.die)
    if not (stray and _stray(table, faces)):
        _share_faces(table, faces, totals)


def _close_spans(table: Table) -> None:
    """Ends "or less" and "or more" where the die does, and reads a last 0 as the top face."""
    spans, faces = _spans(table), _faces(table.die)[0] if table.die else []
    if len(spans) > 1 and spans[-1] == range(1) and spans[-2][-1] in (9, 99):
        table.entries[-1].span = range(spans[-2].stop, spans[-2].stop + 1)
    for entry in table.entries:
        if (span := entry.span) and span[0] == -OPEN:
            if not faces:
                raise ValueError("'or less' needs a die to end it. Name one in the heading: 2d6.")
            entry.span = range(min(span[-1], faces[0]), span.stop)
        elif span and span[-1] == OPEN:
            entry.span = range(span[0], max([span[0], *faces[-1:]]) + 1)


def _stray(table: Table, faces: list[int]) -> Problem | None:
    """The first result that the die cannot roll."""
    possible = set(faces)
    for entry in table.entries:
        for end in (entry.span[0], entry.span[-1]) if entry.span else ():
            if end not in possible:
                return problem("stray-result", entry.place("span"), die=table.die, result=end)
    return None


def _share_faces(table: Table, faces: list[int], totals: list[int]) -> None:
    for entry in (entry for entry in table.entries if not entry.span):
        table.faults.append(problem("no-results", entry.place()))
    covered = 0  # how many of the faces have an entry so far
    numbered = [(entry.span, entry) for entry in table.entries if entry.span]
    for span, entry in sorted(numbered, key=lambda pair: pair[0][0]):
        first, last = bisect_left(faces, span.start), bisect_left(faces, span.stop)
        place = entry.place("span")
        if first > covered:
            table.faults.append(_gap(table, faces[covered:first], place))
        elif first < min(covered, last):
            table.faults.append(problem("overlap", place, result=faces[first]))
        entry.weight, covered = totals[last] - totals[first], max(covered, last)
    if covered < len(faces):
        table.faults.append(_gap(table, faces[covered:], table.entries[-1].place("span")))


def _gap(table: Table, faces: list[int], place: Place | None) -> Problem:
    missing = f"{faces[0]}-{faces[-1]}" if faces[1:] else faces[0]
    return problem("gap", place, name=table.name, missing=missing, die=table.die)


def implied_die(spans: list[range]) -> Dice:
    """The die that a table's lowest and highest results point to."""
    low, high = min(span[0] for span in spans), max(span[-1] for span in spans)
    if low in (11, 111) and high <= low * 6:
        return Dice(1, low * 6)
    if low > 1 and high % low == 0 and high // low in _USUAL_SIDES:
        return Dice(low, high // low)
    return Dice(1, high) if low > 0 else Dice(1, high - low + 1, low - 1)
