"""What a printed table shows of an entry, with cross-references in place of placeholders."""

from collections.abc import Mapping
from typing import NamedTuple

from ..base import english
from ..base.locales import Locale
from . import entries as kinds
from .entries import Entry, label
from .placeholders import Agreement, Placeholder, parts


class Piece(NamedTuple):
    text: str
    table: str = ""  # the table that these words send the reader to


def entry_summary(entry: Entry) -> list[tuple[str, str]]:
    """Its texts, each after its key. The key `lead` marks the entry's name."""
    match entry:
        case kinds.TextEntry():
            return [("text", entry.text)]
        case kinds.Scene():
            keys = "text"
        case kinds.NpcEntry():
            keys = "look want secret"
        case kinds.Premise():
            keys = "hook"
        case _:
            keys = "lore helps summary terms"
    texts = [(key, getattr(entry, key, "")) for key in keys.split()]
    return [("lead", label(entry)), *((key, text) for key, text in texts if text)]


def stand_ins(locale: Locale) -> dict[str, str]:
    """What is said, away from an adventure, for the things that only an adventure can name."""
    return {**locale.words["tables"]["stand_ins"], **locale.pronoun_words("")}


def pieces(
    text: str, tables: Mapping[str, str], locale: Locale, drawn: dict[str, str] | None = None
) -> list[Piece]:
    """`tables` says what each is called; `drawn`, which the entry's earlier texts have cited."""
    drawn = {} if drawn is None else drawn
    found: list[Piece] = []
    many = False
    for part in parts(locale.typeset(text)):
        if isinstance(part, str):
            found.append(Piece(part))
        elif isinstance(part, Agreement):
            found.append(Piece(part.many if many else part.one))
        else:
            said = _said(part, tables, locale, drawn)
            if part.capital or (found and locale.starts_sentence(found[-1].text)):
                said[0] = said[0]._replace(text=english.capital(said[0].text))
            found += said
            many = part.plural or bool(part.dice) or part.name == "they"
    return found


def _said(
    part: Placeholder, tables: Mapping[str, str], locale: Locale, drawn: dict[str, str]
) -> list[Piece]:
    say, words = locale.words["tables"], tables.get(part.name, "")
    count = [Piece(f"{part.dice} ")] if part.dice else []
    if not part.name:
        drawn[part.alias] = say["number"]
        return [Piece(str(part.dice))]
    if part.name in drawn and not part.another:
        return [*count, Piece(say["of_same" if count else "same"].format(name=drawn[part.name]))]
    if part.name in tables:
        is_second = part.another and part.name in drawn
        drawn[part.name] = drawn[part.alias] = words
        words = locale.plural(words) if (part.plural or count) and words[-1] != "s" else words
        before = (
            say["more" if count else "another"]
            if is_second
            else english.article(words)
            if part.article and locale.is_english
            else ""
        )
        return [*count, *[Piece(f"{before} ")] * bool(before), Piece(words, part.name)]
    if words := stand_ins(locale).get(part.name, ""):
        return [*count, Piece(locale.with_article(words) if part.article else words)]
    return [Piece(part.written)]
