"""Fills in references such as `<npc-2.name>` and `<room-7.number>`, just before printing."""

import re
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from dataclasses import is_dataclass
from typing import Any, NamedTuple

from ..base.english import capital
from ..base.errors import Place, Problem, did_you_mean
from ..base.messages import keys_listed, problem, refusal
from ..base.records import Located, keys_of
from ..rules.people import pay_for
from .handouts import Handout
from .language import locale_of
from .mention_syntax import MENTION, NOT_PROSE
from .model import Adventure, Exit, Link, Rumour
from .references import settle_references
from .stale import stale_parts

MOST_LETTERS = 5_000_000  # that references may add to one adventure

_OUR_IDS = re.compile(r"(room|npc|pc)-\d+|boss|prize")
_SENTENCE_END = re.compile(r"(?:(?<=[.!?])|(?<=[.!?][”’])) +(?=[A-Z<“])")
_DEBT = re.compile(r"(?i)<(party\.owed|party\.creditor|debt|creditor)>")  # also as a table has it
_JOB = re.compile(r"(?i)<(story\.(half_)?pay|prize\.name|reward|prize)>")


class Money(NamedTuple):
    """A rule set's money."""

    worded: Callable[[int], str]  # a sum of Crowns, in its terms
    has_debt: bool


def resolved(adventure: Adventure, money: Money | None = None) -> tuple[Adventure, list[Problem]]:
    """A copy that reads as it prints, and a warning for each mention of something missing."""
    resolver = _Resolver(adventure, money)
    result: Adventure = resolver.record(adventure, "", None)
    problems = resolver.problems + settle_references(result)
    problems += stale_parts(adventure, result, resolver.locale)
    return result, list(dict.fromkeys(problems))


def mention_printer(adventure: Adventure) -> Callable[[str], str]:
    """A function that fills in the mentions of any text."""
    resolver = _Resolver(adventure)
    return lambda text: resolver.text(text, "", None)


def without_debt(text: str) -> str:
    """Return a text as far as its first sentence about the debt, with any later ones about the job."""
    sentences = _SENTENCE_END.split(text)
    first = next((n for n, each in enumerate(sentences) if _DEBT.search(each)), None)
    if first is None:
        return text
    needed = [each for each in sentences[first:] if _JOB.search(each)]
    return " ".join(sentences[:first] + needed) or text


def _loose(name: str) -> str:
    """`npc2`, `npc_2` and `npc 2` are slips for `npc-2`."""
    return re.sub(r"[ _-]", "", name)


class _Resolver:
    def __init__(self, adventure: Adventure, money: Money | None = None) -> None:
        self.numbers, self.locale = adventure.numbers(), locale_of(adventure)
        self.money = money or Money(self.locale.crowns, has_debt=True)
        self.things: dict[str, Any] = {thing.id: thing for thing in adventure.things() if thing.id}
        self.things |= {
            "patron": adventure.story.patron,
            "party": adventure.party,
            "story": adventure.story,
        }
        self.openers = '"' + self.locale.grammar["quotes"][0]
        self.problems: list[Problem] = []
        self.letters, self.key = 0, "text"  # the key that is being filled in
        self.open: list[tuple[str, str]] = []
        self.filled: dict[tuple[str, str], str] = {}
        self.loosely = {_loose(name): name for name in self.things}

    def record(self, record: Any, about: str, place: Place | None) -> Any:
        result = copy(record)
        about = about or getattr(record, "id", "")
        # An exit or rumour of a missing room is dropped, with one warning of its own.
        room = record.to if isinstance(record, Exit) else isinstance(record, Rumour) and record.room
        if room and room not in self.numbers:
            return result
        for key in keys_of(type(record)):
            value = getattr(record, key)
            if key == "lines" and isinstance(record, Handout) and record.entry:
                result.lines = value = list(filter(self.is_still_true, value))
            if value and key not in NOT_PROSE:
                at, self.key = record.place(key) if isinstance(record, Located) else place, key
                setattr(result, key, self.value(value, about, at))
        return result

    def is_still_true(self, line: str) -> bool:
        """Return whether all that a line mentions is there."""
        named = MENTION.findall(line.lower())
        return all(name in self.things and key in self.facts(name) for name, key in named)

    def value(self, value: Any, about: str, place: Place | None) -> Any:
        if isinstance(value, str):
            return self.text(value, about, place) if "<" in value else value
        if isinstance(value, list):
            return [self.value(item, about, place) for item in value]
        return self.record(value, about, place) if is_dataclass(value) else value

    def text(self, text: str, about: str, place: Place | None) -> str:
        text = text if self.money.has_debt else without_debt(text)

        def fill(found: re.Match[str]) -> str:
            name, key = found[1].lower(), found[2].lower()
            words = self.words(name, key, about, place and place.finding(found[0]))
            if words is None:
                return found[0]
            self.letters += len(words) + 20
            if self.letters > MOST_LETTERS:
                raise refusal("too-many-letters", place, most=MOST_LETTERS)
            if key == "title" and text.startswith(".", found.end()):
                words = words.rstrip(".!?")  # or `Bracing!` would end its sentence twice
            before = text[max(0, found.start() - 8) : found.start()]
            is_thing = name in ("boss", "prize") or isinstance(self.things.get(name), Link)
            if key in ("name", "pronouns") and not is_thing:
                return words
            if not before.strip(self.openers) or self.locale.starts_sentence(before):
                return capital(words)
            if key == "role":
                return self.locale.lowered(words)
            return words if key == "title" else self.locale.mid_sentence(words)

        return MENTION.sub(fill, text)

    def words(self, name: str, key: str, about: str, place: Place | None) -> str | None:
        """What a reference prints; None if it is no reference but plain text."""
        if (name, key) in self.filled:
            return self.filled[name, key]
        if name not in self.things:
            if not (ours := _OUR_IDS.fullmatch(name)):
                if (near := self.loosely.get(_loose(name))) and key in self.facts(near):
                    self.problems.append(problem("misspelt-id", place, about, name=name, near=near))
                return None
            self.problems.append(
                problem("removed-id", place, about, name=name, key=keys_listed([self.key]))
            )
            stand_ins = self.locale.words["missing"]
            return str(stand_ins.get(key) or stand_ins[ours[1] or name])
        facts = self.facts(name)
        if key not in facts:
            said = {"name": name, "key": key, "advice": did_you_mean(key, facts)}
            self.problems.append(problem("no-such-key", place, about, **said))
            return None
        if (name, key) in self.open or len(self.open) > 8:
            self.problems.append(problem("mention-loop", place, about))
            return ""
        self.open.append((name, key))
        words, before = str(facts[key]), len(self.problems)
        words = self.text(words, about, place)
        self.open.pop()
        if len(self.problems) == before:  # a warning is given wherever it arises
            self.filled[name, key] = words
        return words

    def facts(self, name: str) -> dict[str, object]:
        thing, nothing = self.things[name], self.locale.words["campaign"]["no_debt"]
        facts: dict[str, object] = {
            k: v for k, v in vars(thing).items() if isinstance(v, str | int)
        }
        if name in self.numbers:
            facts["number"] = thing.key or self.numbers[name]
            facts["label"] = self.label(name)
            facts |= zip(
                ("first_way", "second_way"), (way.text for way in thing.ways), strict=False
            )
        elif isinstance(thing, Link):
            facts |= self.link_facts(thing)
        elif name == "party":
            owed = self.money.worded(thing.debt or 0)
            facts["owed"] = owed if thing.debt else nothing
        elif name == "story":
            facts["pay"] = self.money.worded(thing.reward)
            half = pay_for("costly", thing.reward)
            facts["half_pay"] = self.money.worded(half) if half else nothing
        elif "pronouns" in facts:
            facts |= self.locale.pronoun_words(thing.pronouns)
            facts["pronouns"] = self.locale.pronouns(thing.pronouns)
        return facts

    def label(self, room_id: str) -> str:
        """Return a room's title and number, as mentions."""
        phrase: str = self.locale.words["handouts"]["room"]
        return phrase.format(title=f"<{room_id}.title>", number=f"<{room_id}.number>")

    def link_facts(self, link: Link) -> dict[str, str]:
        """Return `where` a link stands and its `effect`, as far as those rooms are there."""
        facts = {"where": self.label(link.room)} if link.room in self.numbers else {}
        rooms: dict[str, str] = {}
        for change in link.changes:
            if change.room in self.numbers and (change.is_gain or change.is_price):
                rooms.setdefault("gain" if change.is_gain else "price", self.label(change.room))
        with suppress(KeyError):
            facts["effect"] = self.locale.words["handouts"]["effects"][link.kind].format(**rooms)
        return facts
