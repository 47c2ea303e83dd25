"""Works out a booklet's rows: which results give each entry, and where its placeholders lead."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, groupby, pairwise
from math import gcd
from pathlib import Path
from typing import Any

from ..adventure.mentions import without_debt
from ..base.english import PRONOUNS, capital
from ..base.files import CONTENT
from ..base.located import bundled
from ..base.messages import refusal
from ..rulesets.by_hand import ByHand
from .entries import Background, Entry, Scene, TextEntry
from .entry_summary import entry_summary, game_texts, pieces
from .library import CORE, Library
from .placeholders import ROLLED
from .selection import Selection, with_cited
from .tables import Table

MOST_ROWS = 10_000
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
    theme, locale = chosen.library.theme, chosen.library.locale
    say = locale.words["tables"]
    whole = not chosen.tables
    plan = list(_chapters(chosen.library, chosen.game)) if whole else [("", [], chosen.tables)]
    asked = [table for *_, tables in plan for table in tables if table.entries]
    every = with_cited(asked, chosen.library, chosen.game)
    if further := every[len(asked) :]:
        plan.append((say["details"] if whole else "", [], further))
    if (rows := sum(len(table.entries) for table in every)) > MOST_ROWS:
        raise refusal("too-many-rows", rows=rows, most=MOST_ROWS)
    index = _Index(every, chosen.library, chosen.game)
    own_title = asked[0].heading if len(chosen.tables) == 1 else say["own_title"]
    chapters: list[dict[str, Any]] = [
        {
            "title": title,
            "steps": [{"texts": list(map(index.text, ("lead", "text"), step))} for step in steps],
            "tables": [index.table(table) for table in tables if table.entries],
        }
        for title, steps, tables in plan
    ]
    d66 = locale.words["common"]["die"].format(sides=66)
    digits = any(d66 in table["die"] for chapter in chapters for table in chapter["tables"])
    return {
        "title": say["title"] if whole else locale.typeset(own_title),
        "subtitle": locale.typeset(theme.name) or (say["subtitle"] if whole else ""),
        "reading": say["reading"] * digits,
        "frieze": bundled("booklet")["frieze"] if whole else [],
        "rules": chosen.rules,
        "see": say["see"],
        "credited": any(table.is_ours for table in every),
        "chapters": chapters,
    }


class _Index:
    """Each table's number in the booklet, and what other tables call it."""

    def __init__(self, tables: Sequence[Table], library: Library, game: ByHand) -> None:
        self.game, self.locale = game, game.locale
        self.say = game.locale.words["tables"]
        self.numbers = {table.name: number for number, table in enumerate(tables, 1)}
        # Our word lists share a prefix to keep them apart: `scene-sauce` reads better as `sauce`.
        prefixes = Counter(name.partition("-")[0] for name in library.tables if name not in ROLLED)
        self.called = {}
        for table in tables:
            first, _, rest = table.name.partition("-")
            ours = table.place and Path(table.place.source.name).is_relative_to(CONTENT)
            name = rest if ours and rest and prefixes[first] > 2 else table.name
            title = table.title or self.say["titles"].get(table.name)
            self.called[table.name] = title or name.replace("-", " ")
        for alias, table in library.tables.items():
            if table.name in self.called:
                self.called[alias] = self.called[table.name]
                self.numbers[alias] = self.numbers[table.name]

    def text(self, kind: str, text: str, drawn: dict[str, str] | None = None) -> dict[str, Any]:
        text = text if self.game.has.debt else without_debt(text)
        said = pieces(text, self.called, self.locale, drawn)
        words = [{"text": piece.text, "table": self.numbers.get(piece.table)} for piece in said]
        return {"kind": kind, "label": self.say["labels"].get(kind, ""), "words": words}

    def table(self, table: Table) -> dict[str, Any]:
        die, rows, exact = ranges(table)
        rounded = "" if exact else self.say["rounded"]
        return {
            "number": self.numbers[table.name],
            "title": self.locale.typeset(capital(self.called[table.name])),
            "die": die.replace("d", self.locale.words["common"]["die"].format(sides=""), 1),
            "note": f"{self.locale.typeset(table.description)} {rounded}".strip(),
            "rows": [
                {
                    "results": f"{span[0]}–{span[-1]}" if span[1:] else str(span[0]),
                    "texts": self._texts(entry),
                }
                for span, entry in rows
            ],
        }

    def _texts(self, entry: Entry | None) -> list[dict[str, Any]]:
        if entry is None:
            return [self.text("again", self.say["roll_again"])]
        drawn: dict[str, str] = {}
        texts = [
            self.text(key, text if key == "text" else _opened(text), drawn)
            for key, text in entry_summary(entry)
        ]
        texts += [
            self.text("detail", text, drawn) | {"label": label}
            for label, text in game_texts(entry, self.game)
        ]
        needs = ", ".join(entry.needs).replace("<", "<<")
        return texts + [self.text("if", self.say["only_if"].format(needs=needs))] * bool(needs)


def _opened(text: str) -> str:
    """With a capital, also where it opens with a placeholder."""
    return f"<{capital(text[1:])}" if text[:1] == "<" else capital(text)


def _chapters(library: Library, game: ByHand) -> Iterator[tuple[str, list[list[str]], list[Table]]]:
    """Yield the title, steps and tables of each chapter that this game has a use for."""

    def is_used(plan: Any) -> bool:
        return "needs" not in plan or getattr(game.has, plan["needs"])

    for name, chapter in bundled("booklet")["chapters"].items():
        if is_used(chapter):
            steps = [step for each in chapter["steps"] for step in _steps(each, game)]
            tables = [_excerpt(plan, library, game) for plan in chapter["tables"] if is_used(plan)]
            yield library.locale.words["tables"]["chapters"][name], steps, tables


def _steps(step: str, game: ByHand) -> list[list[str]]:
    """Each a lead and a text: the locale's of that id, or else those that the rule set gives."""
    if own := game.locale.words["tables"]["steps"].get(step):
        return [own]
    return [[line.label.rstrip("."), line.text] for line in game.steps.get(step, ())]


def _excerpt(plan: Any, library: Library, game: ByHand) -> Table:
    table = Table(plan["name"], title=library.locale.words["tables"]["titles"][plan["name"]])
    pronouns = [library.locale.pronouns(each) for each in PRONOUNS for _ in range(2)]
    if (faces := {"reactions": game.reactions, "pronouns": pronouns}.get(table.name)) is not None:
        table.entries = [TextEntry(text=t, weight=len(list(same))) for t, same in groupby(faces)]
        return table
    source = library.tables[plan.get("from", table.name)]
    fitting = [
        entry
        for entry in source.entries
        if entry.weight
        and all(getattr(entry, key, None) == value for key, value in plan.get("where", {}).items())
        # The steps deal any cards to any scene, so those with rules of their own stay out.
        and not (isinstance(entry, Scene) and (entry.alcohol or entry.figurative))
    ]
    if source.die and len(fitting) == len(source.entries):
        return replace(source, name=table.name, title=table.title)
    most = int(plan.get("most", len(fitting)))
    own = _spread([entry for entry in fitting if entry.pack != CORE], most)
    table.entries = own + _spread([e for e in fitting if e.pack == CORE], most - len(own))
    if all(isinstance(entry, Background) for entry in fitting):
        table.entries = fitting
    return table


def _spread(entries: list[Any], most: int) -> list[Any]:
    count = min(most, len(entries))
    return [entries[index * len(entries) // count] for index in range(count)]
