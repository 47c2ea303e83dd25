"""Draws entries without repeats, and expands the placeholders in their texts."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import accumulate
from typing import Any

from ..base import english
from ..base.avoiding import avoided_word, texts_in
from ..base.chance import Chance
from ..base.errors import InputError, Place, did_you_mean
from ..base.located import MOST_DEPTH
from ..base.messages import refusal
from ..base.records import Located
from .entries import Background, Entry, label
from .library import CORE, Library
from .placeholders import (
    MOST_LETTERS,
    MOST_PLACEHOLDERS,
    Agreement,
    Placeholder,
    parts,
    placeholders,
)

_ARTICLE = re.compile(r"(?:^|(?<=[\s(\"“]))([Aa])n? $")


class TableRoller:
    """One adventure's draws from a library."""

    def __init__(self, library: Library, avoid: Iterable[str] = ()) -> None:
        self.library, self.locale = library, library.locale
        self.avoid = frozenset(avoid)
        self.drawn: defaultdict[str, set[Entry]] = defaultdict(set)
        self.stale: set[Entry] = set()  # drawn in earlier games, and so only if nothing else fits
        self.pictures: set[str] = set()  # the bodies and shapes that this adventure has so far
        self._allowed: dict[str, list[Any]] = {}
        self._totals: dict[str, list[int]] = {}

    def allows(self, entry: Entry) -> bool:
        """Whether it can be drawn, and is not avoided."""
        return entry.weight > 0 and not (self.avoid and self._is_avoided(entry))

    def _is_avoided(self, entry: Entry) -> bool:
        """Return whether its tags or words are avoided, or all of a table that it draws from."""
        wordings = [
            replace(each, variants=[]) if isinstance(each, Background) else each  # judged singly
            for each in (entry, entry.original)
        ]
        text = "\n".join(texts_in(wordings))
        tables = {part.name for part in placeholders(text)} & self.library.tables.keys()
        return (
            not self.avoid.isdisjoint(entry.tags)
            or bool(avoided_word(text, self.avoid))
            or not all(map(self.entries, tables))
        )

    def entries(self, table: str) -> list[Any]:
        """Those that the recipe does not avoid."""
        if table not in self._allowed:
            self._allowed[table] = every = self.library.tables[table].entries  # ends any loop
            self._allowed[table] = list(filter(self.allows, every))
        return self._allowed[table]

    def prefers(self, table: str, entry: Entry) -> bool:
        """Return whether it is the user's own, and has not been seen in this game or an earlier one."""
        is_seen = entry in self.drawn[table] or entry in self.stale
        return entry in self.library.users and not is_seen

    def draw(
        self,
        table: str,
        chance: Chance,
        fits: Callable[[Any], bool] | None = None,
        favour: Callable[[Any], float] | None = None,
        wanted: str = "",
    ) -> Any:
        """Return an entry that fits: one not drawn before if there is any, and the user's first."""
        is_plain = not favour and not self.library.users
        if is_plain and (entry := self._first_try(table, chance, fits)):
            return entry
        fitting = list(filter(fits, self.entries(table)))
        if not fitting:
            avoiding = f", or stop avoiding {', '.join(sorted(self.avoid))}" if self.avoid else ""
            message = f"the table '{table}' has nothing to draw{wanted}. Add an entry{avoiding}."
            raise InputError(message, self.library.tables[table].place)
        drawn = self.drawn[table]
        fresh = [entry for entry in fitting if entry not in drawn]
        if not fresh or self.library.tables[table].die:  # a die keeps its odds, so it may repeat
            drawn.difference_update(fresh := fitting)
        else:
            fresh = [entry for entry in fresh if entry not in self.stale] or fresh
            fresh = [entry for entry in fresh if self.prefers(table, entry)] or fresh
        weights = [e.weight * favour(e) for e in fresh] if favour else [e.weight for e in fresh]
        entry = chance.weighted(fresh, weights)
        drawn.add(entry)
        return entry

    def _first_try(self, table: str, chance: Chance, fits: Callable[[Any], bool] | None) -> Any:
        """One roll on the whole table, kept if it is fresh and fits: the same odds, without sifting."""
        if table not in self._totals:
            self._totals[table] = list(accumulate(entry.weight for entry in self.entries(table)))
        if not (totals := self._totals[table]):
            return None
        entry = self.entries(table)[bisect_right(totals, chance.random() * totals[-1])]
        is_used = entry in self.drawn[table] or entry in self.stale
        if (is_used and not self.library.tables[table].die) or (fits and not fits(entry)):
            return None
        self.drawn[table].add(entry)
        return entry

    def expander(
        self, chance: Chance, known: Mapping[str, str] | None = None, entry: Entry | None = None
    ) -> "TextExpander":
        """A writer for one entry's texts. `known` gives the placeholders that are not tables."""
        return TextExpander(self, chance, known or {}, entry)


def themed(factor: float) -> Callable[[Entry], float]:
    """Favours the theme's entries and the user's over the core's."""
    return lambda entry: 1 if entry.pack == CORE else factor


class TextExpander:
    """Writes the texts of one entry, remembering what their placeholders drew."""

    def __init__(
        self, roller: TableRoller, chance: Chance, known: Mapping[str, str], entry: Entry | None
    ) -> None:
        self.roller, self.chance, self.locale = roller, chance, roller.locale
        self.memory = dict(known)
        self.facts = set(entry.sets if entry else ())
        self.tags = set(entry.tags if entry else ())
        self.whole: set[str] = set()  # values that bring their own article
        self.mentions: dict[re.Pattern[str], str] = {}  # names to write as references instead
        self._used: set[Entry] = set()
        self._many = False  # whether the last subject was plural
        self._placeholders = self._letters = 0

    def key(self, record: Located, key: str) -> str:
        """A field of an entry, as a sentence."""
        return self.sentence(getattr(record, key), record.place(key))

    def sentence(self, text: str, place: Place | None = None) -> str:
        """A phrase, with a capital."""
        return english.capital(self.phrase(text, place))

    def phrase(self, text: str, place: Place | None = None) -> str:
        """Text with its placeholders filled, as it would stand in mid-sentence."""
        written = self.locale.typeset(self._expand(text, place, self.memory, 0))
        for name, mention in self.mentions.items():
            written = name.sub(mention, written)
        return written

    def table(self, name: str) -> str:
        """A fresh draw from a table, as a phrase."""
        return self.locale.typeset(self._draw(name, 0))

    def _expand(self, text: str, place: Place | None, memory: dict[str, str], depth: int) -> str:
        if "<" not in text:
            return text
        written = ""
        for part in parts(text):
            if isinstance(part, str):
                written += part
            elif isinstance(part, Agreement):
                written += part.many if self._many else part.one
            elif part.written in self.roller.library.plain:
                written += part.written
            else:
                value = self._fill(part, place, memory, depth)
                if part.capital or self.locale.starts_sentence(written):
                    value = english.capital(value)
                found = _ARTICLE.search(written, max(0, len(written) - 3))
                if found and self.locale.is_english:
                    written = f"{written[: found.end(1)]}{english.article(value)[1:]} "
                written += value
        return written

    def _fill(
        self, part: Placeholder, place: Place | None, memory: dict[str, str], depth: int
    ) -> str:
        count = part.dice.roll(self.chance) if part.dice else None
        value = memory.get(part.name, "") if part.name and not part.another else ""
        if part.name and not value:
            if part.name not in self.roller.library.tables:
                advice = did_you_mean(part.name, [*memory, *self.roller.library.tables])
                message = part.fault or f"no table named '{part.name}'. {advice}"
                raise InputError(message, part.within(place))
            if depth >= MOST_DEPTH:
                raise refusal("deep-loop", part.within(place), name=part.name, most=MOST_DEPTH)
            value = self._draw(part.name, depth + 1)
            memory.setdefault(part.name, value)
        self._placeholders += 1 + (part.dice.count // 10 if part.dice else 0)
        self._letters += len(value)
        if self._placeholders > MOST_PLACEHOLDERS or self._letters > MOST_LETTERS:
            place = part.within(place)
            raise refusal("long-expansion", place, draws=MOST_PLACEHOLDERS, letters=MOST_LETTERS)
        if count is not None:
            value = self.locale.counted(count, value) if value else str(count)
        if part.alias:
            memory[part.alias] = value
        self._many = part.plural or count not in (None, 1) or value == "they"
        if part.plural:
            return self.locale.plural(value)
        lacks_article = part.article and value not in self.whole
        return self.locale.with_article(value) if lacks_article else value

    def _draw(self, table: str, depth: int) -> str:
        entry = self.roller.draw(table, self.chance, self._fits(table))
        self._used.add(entry)
        self.facts.update(entry.sets)
        self.tags.update(entry.tags)
        # A drawn entry sees what is remembered, but its own draws stay its own.
        return self._expand(label(entry), entry.place("text"), dict(self.memory), depth)

    def _fits(self, table: str) -> Callable[[Entry], bool]:
        """One text repeats no entry while it has a choice, unless a die gives the odds."""

        def is_unused(entry: Entry) -> bool:
            return entry not in self._used and self._is_possible(entry)

        has_die = self.roller.library.tables[table].die
        has_choice = not has_die and any(map(is_unused, self.roller.entries(table)))
        return is_unused if has_choice else self._is_possible

    def _is_possible(self, entry: Entry) -> bool:
        return not entry.needs or all(
            (need.removeprefix("not ") in self.facts) != need.startswith("not ")
            for need in entry.needs
        )
