"""Rolls on one table, away from any adventure."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from ..base.chance import Chance
from ..base.english import capital
from ..rulesets.by_hand import ByHand
from . import entries as kinds
from .entries import Entry, label
from .entry_summary import game_texts, gear_line, shown_keys, stand_ins
from .library import Library
from .roller import TableRoller, TextExpander
from .tables import Table


def rolls(library: Library, table: Table, game: ByHand, chance: Chance) -> Iterator[list[str]]:
    """Endless results, each as its lines."""
    roller = TableRoller(library)
    known = {
        name: words
        for name, words in stand_ins(library.locale).items()
        if name not in library.tables
    }
    uneven = {name for name, each in library.tables.items() if not _is_even(each)}
    for number, entry in enumerate(_entries(table, chance.at("entries"))):
        for name in uneven.intersection(roller.drawn):  # weights hold only if entries may repeat
            del roller.drawn[name]
        yield _lines(entry, game, roller.expander(chance.at(number), known, entry))


def _is_even(table: Table) -> bool:
    return len({entry.weight for entry in table.entries} - {0}) == 1


def _entries(table: Table, chance: Chance) -> Iterator[Entry]:
    """By the table's odds or, if it gives none, each entry once before any comes again."""
    entries = [entry for entry in table.entries if entry.weight]
    totals = list(accumulate(entry.weight for entry in entries))
    by_odds = table.die or not _is_even(table)
    while True:
        if by_odds:
            yield entries[min(bisect_right(totals, chance.random() * totals[-1]), len(entries) - 1)]
        else:
            yield from chance.shuffled(entries)


def _lines(entry: Entry, game: ByHand, expander: TextExpander) -> list[str]:
    if isinstance(entry, kinds.TextEntry):
        return [expander.phrase(entry.text, entry.place("text"))]
    name = expander.sentence(label(entry), entry.place())
    note = " ".join(getattr(entry, key) or "" for key in shown_keys(entry, "note"))
    more: dict[str, str] = {}
    notes = []
    match entry:
        case kinds.HandoutEntry():
            notes = [f"  {expander.sentence(line, entry.place('lines'))}" for line in entry.lines]
        case kinds.NpcEntry():
            for mood, response in vars(entry.reactions).items():
                says = expander.key(response, "says")
                said = f"{expander.locale.quoted(says)} " * bool(says)
                more[mood] = said + expander.key(response, "does")
        case kinds.Background():
            variant = expander.chance.pick(entry.variants)
            note = f"d66 {entry.d66}" if entry.d66 else ""
            more = {
                "past": expander.key(variant, "blurb"),
                "gear": expander.sentence(gear_line(variant.gear, game), variant.place("gear")),
                "contact": expander.key(variant, "contact"),
            }
    texts = {key: expander.key(entry, key) for key in shown_keys(entry, "rolled")} | more
    for heading, text in game_texts(entry, game):
        # A background's gear is already there, from the variant that was rolled.
        if heading.lower().rstrip(":") not in texts:
            notes.append(f"  {heading} {expander.sentence(text, entry.place())}")
    first = next(iter(texts))
    return [
        f"{name} ({note})" if note else name,
        *(f"  {t}" if key == first else f"  {capital(key)}: {t}" for key, t in texts.items() if t),
        *notes,
    ]
