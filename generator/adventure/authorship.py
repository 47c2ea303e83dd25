"""Tells the user's own words from rolled ones, wherever they were typed.

Each room, NPC and character keeps a checksum of each of its values as it was rolled, and the
adventure does the same for its story. A value with no checksum is the user's. The checksums say
nothing of positions, so they hold through moves, removals and copies.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import is_dataclass
from functools import lru_cache
from typing import Any, NamedTuple
from zlib import crc32

from ..base.located import bundled
from ..base.records import keys_of
from .mention_syntax import MENTION
from .model import Adventure, Character, Monster, Npc, Room, Treasure
from .targets import Route

Holder = Adventure | Room | Npc | Character

DIGITS = 5  # of each checksum

_ROLLED_PARTS = ("title", "story", "party", "dungeon")
_PASSED_OVER = frozenset(bundled("adventure-keys")["without-checksum"])
_TAKEN_WHOLE = ("creature", "edges")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_COMMON_WORDS = {"the", "and", "for", "all", "one", "old", "its", "his", "her", "our", "own", "not"}
_COMMON_WORDS |= {"that", "with", "from", "very", "last", "first", "only", "great", "their", "your"}


class Value(NamedTuple):
    """One text, number or choice. `route` leads to it from its holder."""

    route: Route
    key: str
    words: str


def holders(adventure: Adventure) -> dict[Route, Holder]:
    """Return each thing that keeps checksums, by its route."""
    found: dict[Route, Holder] = {(): adventure}
    found |= {("dungeon", "rooms", n): room for n, room in enumerate(adventure.dungeon.rooms)}
    found |= {("npcs", n): npc for n, npc in enumerate(adventure.npcs)}
    characters = adventure.party.characters
    return found | {("party", "characters", n): pc for n, pc in enumerate(characters)}


def is_rolled(holder: Holder, key: str, value: object) -> bool:
    """Return whether this value, of the holder or of something in it, is as it was rolled."""
    return bool(value) and _checksum(key, str(value)) in _kept_by(holder)


def is_own(holder: Holder, key: str, text: str) -> bool:
    """Return whether this text is the user's. One that only mentions another is nobody's."""
    return bool(text) and not MENTION.fullmatch(text) and not is_rolled(holder, key, text)


def own_values(holder: Holder) -> list[Value]:
    """Return the values in it that are the user's."""
    kept = _kept_by(holder)
    return [each for each in _values(holder) if _checksum(each.key, each.words) not in kept]


def own_sentences(adventure: Adventure) -> list[str]:
    """Return the sentences of its Previously that are the user's."""
    sentences = filter(None, sentences_of(adventure.story.previously))
    return [each for each in sentences if not is_rolled(adventure, "sentence", each)]


def is_rewritten(room: Room) -> bool:
    """Return whether so little is left of its rolled text that it tells of another scene."""
    if not (room.scene and room.checksums and room.text) or is_rolled(room, "text", room.text):
        return False
    left = [each for each in sentences_of(room.text) if is_rolled(room, "sentence", each)]
    return len(left) < 2 and len("".join(left)) < len(room.text) / 2


def sentences_of(text: str) -> list[str]:
    """Split a text at its stops."""
    return _SENTENCE_END.split(text)


def nouns_in(text: str) -> list[str]:
    """Return the words by which a text might call a thing, in the singular."""
    words = re.findall(r"\w{3,}", MENTION.sub("", text).lower())
    return [word.removesuffix("s") for word in words if word not in _COMMON_WORDS]


def mark_as_rolled(adventure: Adventure, but: Collection[str] = ()) -> None:
    """Record every value as rolled, but for the people with these ids, and these keys of its own."""
    for route, holder in holders(adventure).items():
        values = [each for each in _values(holder) if route or each.route[0] not in but]
        holder.checksums = (
            "" if getattr(holder, "id", None) in but else checksums_of(holder, values)
        )


def mark_rerolled(before: Adventure, after: Adventure) -> None:
    """Record as rolled whatever a reroll has changed. What the user wrote stays theirs."""
    for old, new in zip(holders(before).values(), holders(after).values(), strict=True):
        was, values = list(_values(old)), list(_values(new))
        if was == values:
            new.checksums = old.checksums
            continue
        own = own_values(old)
        rolled = [each for each in values if not any(_stems_from(each, mine) for mine in own)]
        # What the user wrote over is remembered, to tell what it leaves stale.
        overwritten = _kept_by(old) - _checksums(old, [each for each in was if each not in own])
        new.checksums = checksums_of(new, rolled, overwritten if rolled != values else ())


def _stems_from(value: Value, own: Value) -> bool:
    """Return whether it is the user's value, perhaps with a new name carried into it."""
    if value.key != own.key or value.words == own.words:
        return value.key == own.key
    return value.route == own.route and any(
        len(sentence) > 20 and sentence in value.words for sentence in sentences_of(own.words)
    )


def checksums_of(
    holder: Holder, values: list[Value] | None = None, more: Collection[str] = ()
) -> str:
    """Return the `checksums` by which these of its values, or else all, count as rolled."""
    values = list(_values(holder)) if values is None else values
    return "".join(sorted(_checksums(holder, values).union(more)))


def _checksums(holder: Holder, values: list[Value]) -> set[str]:
    """Return one for each value, and for each fact by which stale words are found later."""
    facts = [(each.key, each.words) for each in values]
    if isinstance(holder, Room):
        things: list[Monster | Treasure] = [*holder.monsters, *holder.treasures]
        names = [thing.name for thing in things if thing.id in ("boss", "prize")]
        for each in values:
            if each.route == ("text",):
                facts += [("sentence", sentence) for sentence in sentences_of(each.words)]
            elif each.key == "name" and each.words in names:
                facts += [("noun", noun) for noun in nouns_in(each.words)]
    elif isinstance(holder, Adventure) and values:
        facts += [("leverage", piece.room) for piece in holder.story.leverage]
        for recap in (each.words for each in values if each.key == "previously"):
            facts += [("sentence", sentence) for sentence in sentences_of(recap)]
    return {_checksum(key, words) for key, words in facts}


@lru_cache(maxsize=4096)  # a reroll asks about each value several times
def _checksum(key: str, words: str) -> str:
    """Take no notice of spacing, nor of whom a mention is about, which edits change for the user."""
    plain = " ".join((MENTION.sub(r"<\2>", words) if "<" in words else words).split())
    return f"{crc32(f'{key} {plain}'.encode(errors='replace')) % 16**DIGITS:0{DIGITS}x}"


def split_checksums(checksums: str) -> list[str]:
    """Return each of those that a `checksums` key holds."""
    return [checksums[start : start + DIGITS] for start in range(0, len(checksums), DIGITS)]


def _kept_by(holder: Holder) -> set[str]:
    return set(split_checksums(holder.checksums))


def _values(record: Any, route: Route = ()) -> Iterator[Value]:
    if isinstance(record, Adventure) and record.campaign and record.campaign.letter:
        yield Value(("campaign", "letter"), "letter", record.campaign.letter)
    for key in _ROLLED_PARTS if isinstance(record, Adventure) else keys_of(type(record)):
        value = getattr(record, key)
        if not value or value is True or key in _PASSED_OVER:
            continue
        if isinstance(value, list) and is_dataclass(value[0]):
            for index, item in enumerate(value):
                yield from _values(item, (*route, key, index))
        elif key in _TAKEN_WHOLE:
            if words := " ".join(each.words for each in _values(value)):
                yield Value((*route, key), key, words)
        elif is_dataclass(value):
            yield from _values(value, (*route, key))
        elif not MENTION.fullmatch(str(value)):
            yield Value((*route, key), key, str(value))
