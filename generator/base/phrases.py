"""The printed phrases: a folder of YAML files, one for each product or topic.

A translation lies over the English. Whatever it lacks or gets wrong stays English.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from .errors import Place, Problem, Source, did_you_mean
from .files import CONTENT
from .located import Node, load

FOLDER = CONTENT / "locale" / "en"
PLURAL_FORMS = ("zero", "one", "two", "few", "many")
MOST_NAMED = 6  # of a file's missing phrases

Phrases = dict[str, Any]

BRACES = re.compile(r"\{([^{}]*)\}")
_KINDS: dict[type, str] = {dict: "map", list: "list", str: "text"}
_SHAPES = {"text": "one text. If it has a colon or braces, put it in quotes", "map": "keys"}


@cache
def phrases() -> Phrases:
    """Each English file's phrases, by the file's name."""
    return {path.stem: load(path).plain() for path in sorted(FOLDER.glob("*.yaml"))}


def names_in(text: str) -> set[str]:
    """What stands in its {braces}."""
    return set(BRACES.findall(text))


def placeholder_fault(text: str, allowed: set[str]) -> str:
    """Why this text could not be filled in, if it could not."""
    choices = ", ".join(f"{{{name}}}" for name in sorted(allowed))
    advice = f"Use {choices}." if allowed else "Take the braces out."
    if unknown := sorted(names_in(text) - allowed):
        return f"{{{unknown[0][:40]}}} is not known here, so this prints in English. {advice}"
    if re.search("[{}]", BRACES.sub("", text)):
        return f"a brace has no partner, so this prints in English. {advice}"
    return ""


def left_out(names: Iterable[str], place: Place | None) -> list[Problem]:
    """A warning for each placeholder that the English has and a translation lacks."""
    return [Problem(f"the English has {{{name}}}. Put it in.", place) for name in sorted(names)]


def missing_from(file: Path, names: list[str]) -> list[Problem]:
    """One warning for all that a file lacks."""
    more = f" and {len(names) - MOST_NAMED} more" * (len(names) > MOST_NAMED)
    message = f"missing, and so printed in English: {', '.join(names[:MOST_NAMED])}{more}."
    return [Problem(message, Place(Source(str(file))))] * bool(names)


class Translation:
    """The phrases of a folder's files, laid over the English, which gives each its shape."""

    def __init__(self, folder: Path, files: Iterable[Path]) -> None:
        self.words: Phrases = {}
        self.faults: list[Problem] = []  # phrases that could not be used
        self.gaps: list[Problem] = []  # those that may be incomplete
        given = {file.stem: file for file in files}
        for name, english in phrases().items():
            self._missing: list[str] = []
            self.words[name] = self._laid(english, load(given[name]) if name in given else None, "")
            self.gaps += missing_from(folder / f"{name}.yaml", self._missing)
        for name in sorted(given.keys() - phrases().keys()):
            message = f"no phrases are read from this file. {did_you_mean(name, phrases())}"
            self.faults.append(Problem(message, Place(Source(str(given[name])))))

    def _laid(self, english: Any, node: Node | None, key: str, also: Iterable[str] = ()) -> Any:
        """`also` are placeholders that it may use besides those of the English."""
        kind = _KINDS[type(english)]
        if node is None or node.is_null or (english and node.value == ""):
            self._missing.append(key or "the whole file")
            return english
        if node.kind != kind or (kind == "list" and len(node.value) != len(english)):
            shape = _SHAPES.get(kind, f"a list of {len(english)}")
            return self._refused(f"this prints in English, which has {shape}.", node, english)
        if kind == "map":
            return self._keys(english, node, key)
        if kind == "list":
            pairs = zip(english, node.value, strict=True)
            return [self._laid(ours, theirs, key) for ours, theirs in pairs]
        if fault := placeholder_fault(node.value, names_in(english).union(also)):
            return self._refused(fault, node, english)
        self.gaps += left_out(names_in(english) - names_in(node.value) - {*also}, node.place)
        return unicodedata.normalize("NFC", node.value)

    def _keys(self, english: Phrases, node: Node, above: str) -> Phrases:
        given = {key.value: value for key, value in node.value}
        also: set[str] = set()
        if english.keys() == {"one", "many"}:  # other languages have other forms
            also = names_in(english["many"]) & {"count"}
            english = {form: english["many"] for form in PLURAL_FORMS if form in given} | english
        for key, _ in node.value:
            if key.value not in english:
                advice = did_you_mean(key.value, english)
                self._refused(f"no phrase is called '{key.value[:40]}'. {advice}", key, None)
        return {
            key: self._laid(ours, given.get(key), f"{above}.{key}".lstrip("."), also)
            for key, ours in english.items()
        }

    def _refused(self, message: str, node: Node, english: Any) -> Any:
        self.faults.append(Problem(message, node.place))
        return english
