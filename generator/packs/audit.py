"""Finds what is wrong with tables before anything is rolled: unknown names, unmet needs, loops."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cache
from heapq import heappop, heappush

from ..base.errors import Place, Problem, did_you_mean
from ..base.located import MOST_DEPTH
from ..base.messages import problem
from .entries import KINDS, Entry, TextEntry, label
from .entry_checks import doubts, faults, shortages, unknown_pictures
from .importers import is_yaml
from .pack import About, Pack
from .placeholders import (
    GIVEN,
    MOST_PLACEHOLDERS,
    NOTHING,
    PLAIN_TABLES,
    ROLLED,
    EntryText,
    Placeholder,
    placeholders,
    texts_of,
)
from .tables import Table

_MOST_ADVISED = 300  # looking for the nearest name is slow, and no report shows more


@dataclass
class Findings:
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    unused: list[Problem] = field(default_factory=list)  # tables that no adventure draws from
    tables: list[Table] = field(default_factory=list)  # as they were read, to be listed
    plain: set[str] = field(default_factory=set)  # each `<...>` that is text


def audit(
    tables: Mapping[str, Table],
    own: Sequence[Pack],
    stack: Sequence[Pack],
    found: Findings,
    thorough: bool = False,
) -> None:
    """Check the `own` packs of a `stack` that merges to `tables`. Only `thorough` weighs prose."""
    mine = [table for pack in own for table in pack.tables]
    drawings = [name for pack in stack if pack.art for name in pack.art.drawings]
    references = audit_tables(tables, mine, found, thorough, drawings)
    for pack in own:
        references.check_names(pack.about, NOTHING)
        found.errors += unknown_pictures(pack.about, drawings)
    for table in (table for table in mine if table.replace):
        found.errors += shortages(replace(tables[table.name], place=table.place))
    under = {table.name for pack in stack if pack not in own for table in pack.tables}
    texts = (written.text for pack in own for written in texts_of(pack.about))
    drawn = references.drawn_on | {part.name for text in texts for part in placeholders(text)}
    for_rolling = any(table.name in ROLLED for table in mine)
    for table in mine:
        name, place = table.name, table.place
        if name in drawn or name in under or name in ROLLED:
            continue
        if near := get_close_matches(name, ROLLED, 1, 0.8):
            found.errors.append(problem("misnamed-table", place, name=name, near=near[0]))
        elif table.replace:
            advice = did_you_mean(name, sorted(under))
            found.errors.append(problem("no-original", place, name=name, advice=advice))
        else:
            found.unused.append(problem("unused-table", place, name=name))
            found.warnings += found.unused[-1:] if for_rolling else []


def audit_tables(
    tables: Mapping[str, Table],
    mine: Sequence[Table],
    found: Findings,
    thorough: bool = False,
    drawings: Sequence[str] = (),
) -> "References":
    """What holds for any table, whether or not adventures draw from it."""
    references = References(tables, found)
    for table in mine:
        if not any(entry.weight for entry in tables[table.name].entries):
            found.errors.append(problem("empty-table", table.place, name=table.name))
        for entry in table.entries:
            references.check_names(entry, references.given.get(table.name, NOTHING))
            references.check_needs(entry, table)
            found.errors += faults(entry, drawings)
        if thorough:
            found.warnings += doubts(table, tables, drawings)
    references.check_ends(mine)
    return references


class References:
    """Which table draws from which."""

    def __init__(self, tables: Mapping[str, Table], found: Findings) -> None:
        self.tables, self.found = tables, found
        self.drawn_on: set[str] = set()
        self.aliases: set[str] = set()
        self.facts: set[str] = set()
        self.passing_facts: set[str] = set()  # those that a placeholder's draw can set
        # What a plain table may use: whatever every text that draws from it may.
        self.given = {name: given for name, given in PLAIN_TABLES.items() if name in tables}
        self._near = cache(self._nearest)
        self._wants = cache(self._wanted)
        onward: defaultdict[str, dict[str, None]] = defaultdict(dict)
        offers = list(self.given.items())
        for name, table in tables.items():
            for entry in table.entries:
                self.facts.update(entry.sets)
                self.passing_facts.update(entry.sets if isinstance(entry, TextEntry) else ())
                for written in texts_of(entry):
                    for part in placeholders(written.text):
                        self.aliases.add(part.alias)
                        if part.name in written.given or part.name not in tables:
                            continue
                        self.drawn_on.add(part.name)
                        if isinstance(entry, TextEntry):
                            onward[name][part.name] = None
                        else:
                            offers.append((part.name, written.given))
        self.given.clear()
        while offers:
            name, given = offers.pop()
            if (shared := given & self.given.get(name, given)) != self.given.get(name):
                self.given[name] = shared
                offers += [(other, shared) for other in onward[name]]

    def check_names(self, entry: Entry | About, given: frozenset[str]) -> None:
        # A plain entry sees the names that the entry which drew it has made with `as`.
        inherited = self.aliases if isinstance(entry, TextEntry) else NOTHING
        named: set[str] = set()
        for written in texts_of(entry):
            known = {*named, *written.given, *(given if isinstance(entry, TextEntry) else ())}
            for part in placeholders(written.text):
                remembered = part.name in known or part.name in inherited
                if part.fault:
                    self.found.errors.append(Problem(part.fault, written.place))
                elif part.name in self.tables:
                    self._check_facts(entry, part, written)
                elif part.name and (part.another or not remembered):
                    self._unknown(part, written, known)
                known.add(part.alias)
                named.update([part.alias] * written.always)

    def _nearest(self, name: str, known: frozenset[str], cutoff: float) -> str:
        if len(self.found.errors) + len(self.found.plain) > _MOST_ADVISED:
            return ""
        return "".join(get_close_matches(name, [*sorted(known), *self.tables], 1, cutoff))

    def _unknown(self, part: Placeholder, written: EntryText, known: Iterable[str]) -> None:
        place, known = part.within(written.place), frozenset(filter(None, known))
        loose = place and not is_yaml(place.source.name) and part.name not in GIVEN
        if loose and not self._near(part.name, known, 0.8):
            self.found.plain.add(part.written)
            self.found.warnings.append(problem("stays-as-text", place, written=part.written))
            return
        near = self._near(part.name, known, 0.6)
        advice = f"Did you mean '{near}'?" if near else "Add that table, or write << for a plain <."
        message = f"no table named '{part.name}'. {advice}"
        if part.name in GIVEN:
            usable = ", ".join(f"<{name}>" for name in sorted(known))
            message = f"<{part.name}> is not known in this entry's '{written.key}'. " + (
                f"Use a table, or {usable}." if usable else f"Only tables are. {advice}"
            )
        self.found.errors.append(Problem(message, place))

    def _wanted(self, name: str) -> set[frozenset[str]]:
        """For each entry of a table, the facts that it needs and that no plain entry sets."""
        return {
            frozenset(n for n in entry.needs if not n.startswith("not ")) - self.passing_facts
            for entry in self.tables[name].entries
            if entry.weight
        }

    def _check_facts(self, entry: Entry | About, part: Placeholder, written: EntryText) -> None:
        wanted = self._wants(part.name)
        if isinstance(entry, TextEntry | About) or not wanted or NOTHING in wanted:
            return
        sets = {*entry.sets, *getattr(entry, "finale", entry).sets}
        if not any(needs <= sets for needs in wanted):
            fact = min(min(needs - sets) for needs in wanted)
            place = part.within(written.place)
            self.found.errors.append(problem("unmet-needs", place, name=part.name, fact=fact))

    def check_needs(self, entry: Entry, table: Table) -> None:
        for need in entry.needs:
            place, fact = entry.place("needs"), need.removeprefix("not ")
            place = place and place.finding(need)
            if fact not in self.facts:
                advice = did_you_mean(fact, sorted(self.facts)[:_MOST_ADVISED])
                facts = {"fact": fact, "advice": advice or f"Give one `sets: [{fact}]`."}
                if fact == need:
                    self.found.errors.append(problem("never-set", place, **facts))
                else:
                    self.found.warnings.append(problem("idle-need", place, **facts))
            elif f"not {need}" in entry.needs:
                self.found.errors.append(problem("needs-both", place, need=need))
            elif table.name in KINDS and table.name not in self.drawn_on:
                self.found.warnings.append(problem("unheeded-needs", place, name=table.name))

    def _draws(self, entry: Entry) -> list[Placeholder]:
        """The draws that a placeholder for this entry must make in turn."""
        draws: dict[int | str, Placeholder] = {}
        for index, part in enumerate(placeholders(label(entry))):
            if part.name in self.tables:
                draws.setdefault(index if part.another else part.name, part)
        return list(draws.values())

    def _shortest(self) -> dict[str, tuple[int, int]]:
        """For each table that can end at all: its fewest draws, and how deep those go."""
        waiting: defaultdict[str, list[list[int]]] = defaultdict(list)
        names, ready = list(self.tables), []
        for index, table in enumerate(self.tables.values()):
            drawable = [self._draws(entry) for entry in table.entries if entry.weight]
            if not drawable or not all(drawable):  # an empty table is reported as that
                ready.append((1, 1, index))
                continue
            for draws in drawable:
                tally = [len(draws), 1, 1, index]  # tables awaited, draws, depth, owner
                for part in draws:
                    waiting[part.name].append(tally)
        found: dict[str, tuple[int, int]] = {}
        while ready:
            count, depth, index = heappop(ready)
            if names[index] in found:
                continue
            found[names[index]] = count, depth
            for tally in waiting[names[index]]:
                total = min(tally[1] + count, MOST_PLACEHOLDERS + 1)
                tally[:3] = tally[0] - 1, total, max(tally[2], depth + 1)
                if not tally[0]:
                    heappush(ready, (tally[1], tally[2], tally[3]))
        return found

    def check_ends(self, mine: Sequence[Table]) -> None:
        shortest = self._shortest()
        for table in mine:
            name, place, errors = table.name, table.place, self.found.errors
            if name not in shortest:
                self._report_loop(table, shortest)
            elif shortest[name][0] > MOST_PLACEHOLDERS:
                errors.append(problem("too-many-draws", place, name=name, most=MOST_PLACEHOLDERS))
            elif shortest[name][1] > MOST_DEPTH:
                errors.append(problem("too-deep-draws", place, name=name, most=MOST_DEPTH))

    def _report_loop(self, table: Table, ending: Mapping[str, object]) -> None:
        path: list[str] = [table.name]
        place: Place | None = None
        while len(path) <= MOST_DEPTH and path[-1] not in path[:-1]:
            entry = next(entry for entry in self.tables[path[-1]].entries if entry.weight)
            part = next(part for part in self._draws(entry) if part.name not in ending)
            place = place or part.within(entry.place("text"))
            path.append(part.name)
        loop = " > ".join(path[:8]) + " > ..." * (len(path) > 8)
        self.found.errors.append(problem("endless-loop", place, loop=loop))
