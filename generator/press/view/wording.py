"""Joins words as the locale's grammar says."""

from collections.abc import Iterable
from typing import Any

from ...base.english import capital
from ...base.locales import Locale
from ...rulesets.phrases import Line
from .items import Item, item

_CLOSERS = "”’\"')*_"  # what may follow a sentence's last mark


class Wording:
    """The locale's phrases, and the few rules of grammar that the view needs."""

    def __init__(self, locale: Locale) -> None:
        self.locale = locale
        self.words = words = locale.words
        self.common: dict[str, Any] = words["common"]
        self.grammar: dict[str, Any] = words["grammar"]

    def say(self, key: str, **facts: object) -> str:
        """A phrase of common.yaml, such as `job.pays`, filled in."""
        phrase: Any = self.common
        for name in key.split("."):
            phrase = phrase[name]
        return str(phrase).format(**facts)

    def counted(self, key: str, count: int) -> str:
        """The singular or plural of a phrase."""
        return self.locale.form(self.common[key], count).format(count=count)

    def joined(self, items: Iterable[str], joiner: str = "comma") -> str:
        """Those that are not empty, with a `comma`, `semicolon` or `dot` between."""
        return str(self.grammar[joiner]).join(filter(None, items))

    def stopped(self, text: str) -> str:
        """Ending as a sentence does."""
        text = text.rstrip()
        last = text.rstrip(_CLOSERS + "".join(self.grammar["quotes"]))[-1:]
        return text if last in self.grammar["sentence_ends"] else text + str(self.grammar["stop"])

    def sentences(self, *texts: str) -> str:
        """One after another, each but the last with its stop."""
        *others, last = [text for text in texts if text] or [""]
        return " ".join([*map(self.stopped, others), last])

    def names_line(self, names: Iterable[str]) -> str:
        """`A bell; the key to a city.`"""
        return self.stopped(capital(self.joined(map(self.locale.mid_sentence, names), "semicolon")))

    def with_role(self, name: str, role: str) -> str:
        """`Mop, towel warden`."""
        if not (name and role):
            return name or role
        return self.say("with_role", name=name, role=self.locale.lowered(role))

    def die(self, rows: int) -> str:
        """The die that has a face for each row, if there is one."""
        return self.say("die", sides=rows) if rows in (4, 6, 8, 10, 12, 20, 100) else ""

    def note(self, label: str, *texts: str) -> list[Item]:
        """A line under one of the labels, or none if there is nothing to say."""
        text = self.sentences(*texts)
        return [item(Line(self.words["labels"][label], text), name=label)] if text else []

    def with_aside(self, text: str, aside: str) -> str:
        """`Mop (wary)`."""
        return f"{text} {self.grammar['aside'].format(text=aside)}" if aside else text

    def with_die(self, title: str, die: str) -> str:
        """`Rumours (d6)`."""
        return self.with_aside(title, die) if title else die

    def percent(self, share: float) -> str:
        """A chance that is not quite nothing never reads as 0%."""
        number = "<1" if 0 < share < 0.01 else f"{share * 100:.0f}"
        return str(self.grammar["percent"]).format(number=number)
