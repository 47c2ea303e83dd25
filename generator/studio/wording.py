"""The studio's words, from content/studio.yaml, and mentions as a Keeper sees them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ..adventure.mention_syntax import MENTION
from ..adventure.mentions import mention_printer
from ..adventure.model import Adventure, Room
from ..base.english import capital
from ..base.errors import InputError, Problem
from ..base.locales import ENGLISH
from ..base.located import bundled
from ..base.markdown import text_tree
from ..press.view.prose import plain_words

Json = dict[str, Any]

_BRACKETED = re.compile(r"\[([^\[\]\n]+)\]")
_TARGET = re.compile(
    r"(?:the id )?'?\b((?:room|npc|pc|link)-\d+(?:\.\w+)*"
    r"|(?:story|patron|party|print|dungeon|sections|handouts|boss|prize)(?:\.\w+)+)'?"
)
# A sentence, after the first, that names an option or a command.
_FOR_A_TERMINAL = re.compile(r"(?<=[.?]) [^.]*?(?: --[a-z]|[` ]delvepress ).*?(?:\.(?= |$)|$)")
_SHARED_TEXTS = ("rumour", "lie", "clue", "secret")


def words(part: str) -> Any:
    """One part of content/studio.yaml."""
    return bundled("studio")[part]


def dotted(*parts: str) -> str:
    """Join those that are not empty."""
    return " · ".join(filter(None, parts))


def unmarked(text: str) -> str:
    """Return a text's words without their Markdown."""
    return plain_words(text_tree(text)).strip()


def told(error: InputError, but: str = "") -> str:
    """Return it on one line, with the place of each fault that lies in a file, `but` for one file."""
    return " ".join(
        f"In {each.place}: {each.message}"
        if each.place and each.place.source.name not in ("", but)
        else each.message
        for each in error.problems[:5]
    )


def warnings_view(problems: Iterable[Problem], names: Mapping[str, str]) -> list[Json]:
    """Return each warning once. `accept` is the value of the change that accepts it, if one can."""
    said = ((each.about, without_keys(each.message, names), each.acceptance) for each in problems)
    keys = "about", "message", "accept"
    return [dict(zip(keys, each, strict=True)) for each in dict.fromkeys(said)]


def for_browser(message: str) -> str:
    """Return a message with advice that can be followed in the studio, or else with none."""
    for advice, instead in words("reworded").items():
        message = message.replace(advice, instead)
    return _FOR_A_TERMINAL.sub("", message)


def without_keys(message: str, names: Mapping[str, str]) -> str:
    """A message about the file, with the `names` of its parts in place of their targets."""

    def name(found: re.Match[str]) -> str:
        return names.get(found[1]) or names.get(found[1].partition(".")[0]) or words("removed")

    message = for_browser(message)
    message = re.sub(
        r"nothing has the id '[^']*' any more", f"this mentions {words('removed')}", message
    )
    return capital(_TARGET.sub(name, message).replace("`", ""))


class Mentions:
    """Shows `<npc-2.name>` as `[Odo]`, and reads `[Odo]` back."""

    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure
        self.printed = mention_printer(adventure)

    def source_of(self, text: str) -> tuple[str, str] | None:
        """If a text is only a mention of another, such as a room's rumour: its target and words."""
        found = MENTION.fullmatch(text)
        if not found or found[2] not in _SHARED_TEXTS:
            return None
        thing = next((each for each in self.adventure.things() if each.id == found[1]), None)
        return (text[1:-1], getattr(thing, found[2])) if hasattr(thing, found[2]) else None

    def shown(self, text: str) -> str:
        """The text to edit."""

        def bracketed(found: re.Match[str]) -> str:
            return f"[{said}]" if (said := self._words(found)) else found[0]

        source = self.source_of(text)
        return MENTION.sub(bracketed, source[1] if source else text)

    def written(self, typed: str, old: str) -> str:
        """What to save for `typed`, which takes the place of the file's text `old`."""
        own: dict[str, list[str]] = {}
        for found in MENTION.finditer(old):
            own.setdefault(self._words(found).lower(), []).append(found[0])
        named = {self.printed(each).lower(): each for each in self._names()}

        def mention(found: re.Match[str]) -> str:
            if same := own.get(found[1].lower()):
                return same.pop(0) if same[1:] else same[0]
            if found[0] in old or typed.startswith("(", found.end()):  # a Markdown link
                return found[0]
            # Words that were changed inside a mention's brackets are now just words.
            return named.get(found[1].lower(), found[1] if is_mention_edited else found[0])

        is_mention_edited = any(f"[{words}]" not in typed.lower() for words in own if words)
        return _BRACKETED.sub(mention, typed)

    def _words(self, found: re.Match[str]) -> str:
        """What one mention prints where it stands; nothing if it is plain text."""
        before = found.string[: found.start()]
        lead = "" if not before or ENGLISH.starts_sentence(before) else "a "
        said = self.printed(lead + found[0]).removeprefix(lead)
        if said == found[0]:
            return ""
        return " ".join(said.replace("[", "(").replace("]", ")").split()) or "…"

    def _names(self) -> Iterator[str]:
        yield from ("<patron.name>", "<party.creditor>")
        for thing in self.adventure.things():
            if thing.id:
                yield f"<{thing.id}.{'title' if isinstance(thing, Room) else 'name'}>"
