"""A table: weighted entries, or entries on the results of a die."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate

from ..base.dice import Dice, span_named
from ..base.english import capital
from ..base.errors import Place, Problem
from ..base.files import slug
from ..base.located import Node
from ..base.records import reader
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

    @property
    def heading(self) -> str:
        return self.title or capital(self.name.replace("-", " "))


def fill(table: Table, rows: Iterable[Row], kind: type[Entry], problems: list[Problem]) -> Table:
    """Read a table's rows, from whatever sort of file, and weigh them."""
    read_entry, whole = reader(kind), True
    for results, item in rows:
        if item.is_null and not results:
            continue
        entry = None if item.is_null else read_entry(item, problems)
        if results and item.is_null:
            problems.append(Problem("this result has no entry. Write one.", results.place))
        if entry and results:
            try:
                entry.span, entry.places["span"] = span_named(results.value), results.place
                if results.value.endswith("+") and table.die:
                    top = max(entry.span[0], _faces(table.die)[0][-1])
                    entry.span = range(entry.span[0], top + 1)
            except ValueError as error:
                problems.append(Problem(str(error), results.place))
                entry = None
        if entry is None:
            whole = False
            continue
        entry.id = entry.id or slug(label(entry)[:80], "entry")
        table.entries.append(entry)
    if whole:  # a row that could not be read would show as a gap as well
        weigh(table, problems)
    return table


@lru_cache(maxsize=32)
def _faces(die: Dice) -> tuple[list[int], list[int]]:
    """Each result, and the number of ways to roll less than it."""
    ways = die.ways()
    return list(ways), [0, *accumulate(ways.values())]


def weigh(table: Table, problems: list[Problem]) -> None:
    """Give each entry its share of the table's die, and report results that miss or clash."""
    spans = [entry.span for entry in table.entries if entry.span]
    if not table.die and not spans:
        return
    if len(spans) > 1 and spans[-1] == range(1) and spans[-2][-1] in (9, 99):  # a last 0 is the top
        spans[-1] = table.entries[-1].span = range(spans[-2].stop, spans[-2].stop + 1)
    from_zero = any(span[0] == 0 for span in spans)
    die = table.die or implied_die(spans)
    # A list numbered 1 to 66 is no d66, and has no die at all: only its weights are kept.
    straight = not table.die and die.digits and any(span[0] == 1 for span in spans)
    table.die = die
    if from_zero and table.die in (Dice(1, 10), Dice(1, 100)):
        table.die = Dice(1, table.die.sides, -1)
    try:
        faces, totals = _faces(table.die)
    except ValueError as error:
        problems.append(Problem(str(error), table.place))
        return
    if straight:
        faces, totals = list(range(1, die.sides + 1)), list(range(die.sides + 1))
    if not spans:
        if len(faces) != len(table.entries):
            message = f"wrong die: {table.die} has {len(faces)} results, but '{table.name}' has"
            fix = "Change the die, or give each entry its results, as in `1-3: rain`."
            problems.append(Problem(f"{message} {len(table.entries)} entries. {fix}", table.place))
            return
        for entry, face in zip(table.entries, faces, strict=True):
            entry.span = range(face, face + 1)
    for entry in (entry for entry in table.entries if not entry.span):
        message = "this has no results on the die, but its neighbours have. Give it some."
        problems.append(Problem(message, entry.place()))
    covered = 0  # how many of the faces have an entry so far
    for span, entry in sorted(
        ((e.span, e) for e in table.entries if e.span), key=lambda p: p[0][0]
    ):
        first, last = bisect_left(faces, span.start), bisect_left(faces, span.stop)
        place = entry.place("span")
        ends = ((span[0], faces[first : first + 1]), (span[-1], faces[last - 1 : last]))
        if stray := [end for end, face in ends if [end] != face]:
            message = f"wrong die: {table.die} cannot roll {stray[0]}. Change this, or the die."
            problems.append(Problem(message, place))
        if first > covered:
            problems.append(Problem(_gap(table, faces[covered], faces[first - 1]), place))
        elif first < min(covered, last):
            message = f"overlap: {faces[first]} already has an entry. Give each result to one."
            problems.append(Problem(message, place))
        entry.weight, covered = totals[last] - totals[first], max(covered, last)
    if covered < len(faces):
        place = table.entries[-1].place("span")
        problems.append(Problem(_gap(table, faces[covered], faces[-1]), place))
    if straight:
        table.die = None


def _gap(table: Table, low: int, high: int) -> str:
    missing = f"{low}-{high}" if high > low else low
    return f"gap: nothing in '{table.name}' is rolled on {missing} of {table.die}. Add an entry, or widen one."


def implied_die(spans: list[range]) -> Dice:
    """The die that a table's lowest and highest results point to."""
    low, high = min(span[0] for span in spans), max(span[-1] for span in spans)
    if low in (11, 111) and high <= low * 6:
        return Dice(1, low * 6)
    if low > 1 and high % low == 0 and high // low in _USUAL_SIDES:
        return Dice(low, high // low)
    return Dice(1, high) if low else Dice(1, high + 1, -1)
