"""A language, with its folder of phrases if it has one, and the grammar that goes with it."""

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Annotated, Any
from zlib import crc32

from . import english
from .phrases import Phrases, Translation, phrases
from .records import Via

FOLDER = "locale"  # in a pack, or beside an adventure or recipe; it holds a folder for each tag
RULES, TABLES = "rules", "tables"  # within a locale's folder

_TAG = re.compile(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,4}")


def is_tag(text: str) -> bool:
    """Whether it names a language, as `de` and `pt-BR` do."""
    return bool(_TAG.fullmatch(text))


def tag_named(text: str) -> str:
    """`pt_br` gives `pt-BR`. Raises ValueError for what is no language tag."""
    if text and not is_tag(text):
        raise ValueError(f"'{text[:40]}' is not a language tag. Write one such as de or pt-BR.")
    first, *rest = re.split("[-_]", text.lower())
    cased = ({2: part.upper(), 4: part.title()}.get(len(part), part) for part in rest)
    return "-".join([first, *cased])


Language = Annotated[str, Via(tag_named, f"^(?:{_TAG.pattern})?$")]


@dataclass(frozen=True)
class Locale:
    """English rules of case, articles and plurals apply only to English."""

    language: str = ""
    folder: Path | None = None
    edition: int = 0  # changes with the folder's files, so that nothing stale is kept

    @property
    def is_english(self) -> bool:
        return self.language.partition("-")[0] in ("", "en")

    def files(self, within: str = "") -> list[Path]:
        """Its files of phrases, or those within `RULES` or `TABLES`."""
        files = files_in(self.folder) if self.folder else []
        return [file for file in files if self.folder and file.parent == self.folder / within]

    @cached_property
    def translation(self) -> Translation:
        return Translation(self.folder or Path(), self.files())

    @property
    def words(self) -> Phrases:
        """Each file's phrases, by the file's name."""
        return self.translation.words

    @property
    def grammar(self) -> dict[str, Any]:
        found: dict[str, Any] = self.words["grammar"]
        return found

    def form(self, phrase: Mapping[str, str], count: int) -> str:
        """The singular, or whichever plural suits this count. The closest pattern wins."""
        number = str(count)
        fitting = [
            (len(pattern) if pattern != number else 99, form)
            for form, patterns in self.grammar["plurals"].items()
            for pattern in patterns.split()
            if pattern == number or (pattern[0] == "*" and number.endswith(pattern[1:]))
        ]
        return phrase.get(max(fitting, default=(0, "many"))[1], phrase["many"])

    def crowns(self, count: int) -> str:
        """A sum of money."""
        return self.form(self.words["campaign"]["crowns"], count).format(count=count)

    def listed(self, items: Iterable[object]) -> str:
        """`a, b and c`."""
        *others, last = [str(each) for each in items] or [""]
        joined = self.grammar["comma"].join(filter(None, others))
        return str(self.grammar["and"]).format(items=joined, last=last) if others else last

    def introduced(self, name: str, role: str) -> str:
        """`Odo the towel warden`."""
        phrase = self.grammar["introduced"]
        if not self.is_english and phrase == phrases()["grammar"]["introduced"]:
            return f"{name} {self.grammar['aside'].format(text=role)}"
        return str(phrase).format(name=name, role=role)

    def mid_sentence(self, name: str) -> str:
        """A thing's name as it reads after other words."""
        if self.is_english:
            return english.mid_sentence(name)
        first = re.match(r"\w+’?|", name.replace("'", "’"))
        is_small = first and first[0] in self.grammar["small_words"].replace("'", "’").split()
        return name[0].lower() + name[1:] if is_small else name

    def lowered(self, role: str) -> str:
        """A role as it reads after a name."""
        return english.lowered(role) if self.is_english else role

    def with_article(self, noun: str) -> str:
        """`an oar`."""
        return f"{english.article(noun)} {noun}" if self.is_english else noun

    def plural(self, noun: str) -> str:
        return english.plural(noun) if self.is_english else noun

    def counted(self, count: int, noun: str) -> str:
        return english.counted(count, noun) if self.is_english else f"{count} {noun}"

    def pronouns(self, pronouns: str) -> str:
        """A person's pronouns, as they are printed."""
        return str(self._pronoun_set(pronouns).get("shown", pronouns))

    def pronoun_words(self, pronouns: str) -> dict[str, str]:
        """What stands for they, them, their, theirs and themself."""
        words = self._pronoun_set(pronouns) or self._pronoun_set("they/them")
        return {form: words[form] for form in english.PRONOUN_FORMS}

    def _pronoun_set(self, pronouns: str) -> dict[str, str]:
        sets: dict[str, dict[str, str]] = self.words["pronouns"]
        shown = (each for each in sets.values() if each["shown"].lower() == pronouns.lower())
        return sets.get(pronouns.lower()) or next(shown, {})

    def typeset(self, text: str) -> str:
        """Real quotation marks, dashes and ellipses."""
        opening, closing, inner_opening, inner_closing = self.grammar["quotes"]
        if self.is_english and opening == "“":
            return english.typeset(text)
        inner = r"(?<![^\s(\[\"–—])'(.+?)'(?!\w)"
        text = re.sub(inner, lambda found: inner_opening + found[1] + inner_closing, text)
        text = re.sub(r'(?<![^\s(\[–—])"', lambda _: opening, text).replace('"', closing)
        return english.typeset(text.replace("'", "’"))

    def quoted(self, text: str) -> str:
        """Between quotation marks. Any within it become the inner kind."""
        marks = self.grammar["quotes"]
        inner = dict(zip(marks[:2], marks[2:], strict=True))
        text = re.sub("|".join(map(re.escape, inner)), lambda found: inner[found[0]], text)
        return f"{marks[0]}{text}{marks[1]}"

    def starts_sentence(self, before: str) -> bool:
        """Whether a word that follows this text follows a sentence's end."""
        return bool(self._sentence_end.search(before[-8:]))

    @cached_property
    def _sentence_end(self) -> re.Pattern[str]:
        opening, closing, inner_opening, inner_closing = map(re.escape, self.grammar["quotes"])
        closers, openers = f"\"|'|{closing}|{inner_closing}", f'"|{opening}|{inner_opening}'
        return re.compile(rf"[.!?](?:{closers})?\s+(?:{openers})?$")


ENGLISH = Locale()


def files_in(folder: Path) -> list[Path]:
    """A locale's files. A link that leads out of its folder is not one of them."""
    found = sorted(file for within in ("", RULES, TABLES) for file in _yaml_in(folder / within))
    whole = folder.resolve() if found else folder
    return [file for file in found if file.resolve().is_relative_to(whole)]


def _yaml_in(folder: Path) -> list[Path]:
    files = folder.glob("[!.]*.yaml") if os.path.isdir(folder) else ()
    return [file for file in files if os.path.isfile(file)]


def locale_in(language: str, folders: Iterable[Path]) -> Locale:
    """That of the first folder which holds one. With none, the phrases are English."""
    for folder in folders:
        if os.path.isdir(folder) and (files := files_in(folder)):
            marks = [(file.name, file.stat().st_mtime_ns, file.stat().st_size) for file in files]
            edition = crc32(ascii((os.path.abspath(folder), marks)).encode())
            return _kept(language, folder, edition)
    return _kept(language, None, 0) if language else ENGLISH


_kept = lru_cache(maxsize=8)(Locale)  # so that its files are read once
