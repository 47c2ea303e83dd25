"""A table: weighted entries, or entries on the results of a die."""

from bisect import bisect_left
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Annotated, Any

from ..base.dice import Dice, span_named
from ..base.errors import Place, Problem
from ..base.files import slug
from ..base.located import Node, key_of
from ..base.records import Via, choice_of, reader
from .entries import KINDS, Entry, Line, label


@dataclass
class Table:
    name: str
    entries: list[Entry] = field(default_factory=list)
    die: Dice | None = None
    replace: bool = False
    title: str = ""
    place: Place | None = None


@dataclass
class LongForm:
    """A table that says more than its entries."""

    title: str = ""
    die: Annotated[str, Via(Dice.named)] | None = None
    replace: bool = False
    entries: Node | None = None


def read_tables(root: Node, pack: str, problems: list[Problem]) -> list[Table]:
    """The tables of one YAML file."""
    if root.is_null:
        return []
    if root.kind != "map":
        message = "expected tables here: a name and a colon, then its entries as a list below."
        problems.append(Problem(message, root.place))
        return []
    return [read_table(key, value, pack, problems) for key, value in root.value]


def read_table(key: Node, node: Node, pack: str, problems: list[Problem]) -> Table:
    table = Table(choice_of(key.value), place=key.place)
    if node.kind == "map" and any(key_of(k.value) in vars(LongForm()) for k, _ in node.value):
        form: Any = reader(LongForm)(node, problems)
        table.title, table.die, table.replace = form.title, form.die, form.replace
        if form.entries is None:
            problems.append(Problem("'entries' is missing here. Add it.", node.place))
            return table
        node = form.entries
    rows = {"map": node.value, "list": [(None, item) for item in node.value]}.get(node.kind)
    read_entry = reader(KINDS.get(table.name, Line))
    for results, item in [(None, node)] if rows is None else rows:
        entry = None if item.is_null else read_entry(item, problems)
        if entry is None:
            continue
        entry.pack, entry.id = pack, entry.id or slug(label(entry)[:80], "entry")
        table.entries.append(entry)
        if results:
            try:
                entry.span, entry.places["span"] = span_named(results.value), results.place
            except ValueError as error:
                problems.append(Problem(f"{error} Or start each entry with '- '.", results.place))
                table.entries.pop()
    weigh(table, problems)
    return table


def weigh(table: Table, problems: list[Problem]) -> None:
    """Give each entry its share of the table's die, and report results that miss or clash."""
    spans = [entry.span for entry in table.entries if entry.span]
    if not table.die and not spans:
        return
    table.die = table.die or implied_die(spans)
    try:
        ways = table.die.ways()
    except ValueError as error:
        problems.append(Problem(str(error), table.place))
        return
    faces, totals = list(ways), [0, *accumulate(ways.values())]
    if not spans:
        if len(faces) != len(table.entries):
            message = f"{table.die} has {len(faces)} results, but '{table.name}' has"
            fix = "Change the die, or give each entry its results, as in `1-3: rain`."
            problems.append(Problem(f"{message} {len(table.entries)} entries. {fix}", table.place))
            return
        for entry, face in zip(table.entries, faces, strict=True):
            entry.span = range(face, face + 1)
    covered = 0  # how many of the faces have an entry so far
    for span, entry in sorted(
        ((e.span, e) for e in table.entries if e.span), key=lambda p: p[0][0]
    ):
        first, last = bisect_left(faces, span.start), bisect_left(faces, span.stop)
        place = entry.place("span")
        if stray := [end for end in (span[0], span[-1]) if end not in ways]:
            message = f"wrong die: {table.die} cannot roll {stray[0]}. Change this, or the die."
            problems.append(Problem(message, place))
        if first > covered:
            problems.append(Problem(_gap(table, faces[covered:first]), place))
        elif first < min(covered, last):
            message = f"overlap: {faces[first]} already has an entry. Give each result to one."
            problems.append(Problem(message, place))
        entry.weight, covered = totals[last] - totals[first], max(covered, last)
    if covered < len(faces):
        problems.append(Problem(_gap(table, faces[covered:]), table.entries[-1].place("span")))


def _gap(table: Table, faces: list[int]) -> str:
    missing = f"{faces[0]}-{faces[-1]}" if len(faces) > 1 else faces[0]
    return f"gap: nothing in '{table.name}' is rolled on {missing} of {table.die}. Add an entry, or widen one."


def implied_die(spans: list[range]) -> Dice:
    """The die that a table's lowest and highest results point to."""
    low, high = min(span[0] for span in spans), max(span[-1] for span in spans)
    if low in (11, 111) and high <= low * 6:
        return Dice(1, low * 6)
    if low > 1 and high % low == 0:
        return Dice(low, high // low)
    return Dice(1, max(1, high))
