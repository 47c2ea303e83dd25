"""Finds rolled words that the user's own have made stale, such as a renamed monster's lore."""

from collections.abc import Iterator
from typing import Any

from ..base.english import listed
from ..base.errors import Problem
from .authorship import Holder, is_rewritten, is_rolled, nouns_in
from .mention_syntax import MENTION
from .model import Adventure, Character, FinaleScene, Monster, Npc, Room, Rumour, Treasure

# What tells of the same scene as a room's text.
_OF_SCENE = ("short", "ways", "injury", "insults", "miss", "clue", "rumour", "lie", "setting")
# The key that says what a thing is, and the keys that were written to suit it.
_RESTING_ON = {
    Character: ("background", ("blurb", "gear", "armour", "knacks")),
    Npc: ("role", ("look",)),
    Monster: ("name", ("lore", "trick")),
    Treasure: ("name", ("helps",)),
}
_OF_STORY = ("hook", "goal", "success", "costly", "failure")
_CALLED = {
    "short": "short text",
    "lie": "false rumour",
    "setting": "picture",
    "blurb": "story",
    "helps": "use",
}


def left_from_old_scene(room: Room) -> list[str]:
    """Return the keys of a rewritten room that are still as they were rolled."""

    def is_left(key: str) -> bool:
        if key == "ways":
            return any(is_rolled(room, "text", way.text) for way in room.ways)
        return is_rolled(room, key, getattr(room, key))

    return list(filter(is_left, _OF_SCENE)) if is_rewritten(room) else []


def drop_stale_shorts(written: Room, printed: Room) -> None:
    """Take from a copy for printing each rolled `short` whose full text is now the user's."""
    scenes: list[Any] = [(written.approach, printed.approach), (written.getaway, printed.getaway)]
    scenes = [pair for pair in scenes if pair[0]]
    ways = [
        pair
        for source, shown in [(written, printed), *scenes]
        for pair in zip(source.ways, shown.ways, strict=True)
    ]
    for source, shown in scenes + ways:
        if is_rolled(written, "short", source.short) and not is_rolled(
            written, "text", source.text
        ):
            shown.short = ""


def stale_words(adventure: Adventure) -> Iterator[Problem]:
    """Yield a warning for each thing whose rolled words no longer suit the user's."""
    people: list[Character | Npc] = [*adventure.party.characters, *adventure.npcs]
    for person in people:
        yield from _unsuited(person, person)
    for room in adventure.dungeon.rooms:
        things: list[Monster | Treasure] = [*room.monsters, *room.treasures]
        for thing in things:
            yield from _unsuited(room, thing)
        if any(
            each.id in ("boss", "prize") and not is_rolled(room, "name", each.name)
            for each in things
        ):
            yield from _old_nouns(adventure, room, " ".join(each.name for each in things))
    for rumour in false_leads(adventure):
        message = (
            "this true rumour tells of leverage that has left its room. "
            "Change the rumour, or delete it."
        )
        yield Problem(message, rumour.place("text"), "story", f"lead to {rumour.room}")


def rewritten_warning(room: Room, left: list[str]) -> Problem:
    """Return the warning for a room that `left_from_old_scene` finds these keys of."""
    message = (
        f"the text of {room.title} is rewritten, but the old scene is still in its "
        f"{_named(left)}. Change or delete each."
    )
    return Problem(message, room.place(left[0]), room.id, "rewritten")


def false_leads(adventure: Adventure) -> list[Rumour]:
    """Return the rolled rumours that lead to where leverage used to be."""
    rooms = {piece.room for piece in adventure.story.leverage}
    return [
        rumour
        for rumour in adventure.story.rumours
        if rumour.truth and not rumour.entry and not MENTION.fullmatch(rumour.text)
        if rumour.room not in rooms and is_rolled(adventure, "leverage", rumour.room)
        if is_rolled(adventure, "text", rumour.text)
    ]


def _named(keys: list[str]) -> str:
    return listed([_CALLED.get(key, key) for key in keys])


def _unsuited(holder: Holder, thing: Character | Npc | Monster | Treasure) -> Iterator[Problem]:
    key, resting = _RESTING_ON[type(thing)]
    if not (thing.entry and getattr(thing, key)) or is_rolled(holder, key, getattr(thing, key)):
        return
    if MENTION.fullmatch(getattr(thing, key)):  # as a last game's boss is the creditor
        return
    if left := [each for each in resting if is_rolled(holder, each, getattr(thing, each))]:
        message = (
            f"{thing.name} has a new {key}, but still the old {_named(left)}. "
            "Change whatever no longer suits."
        )
        about = getattr(holder, "id", "")
        yield Problem(message, thing.place(left[0]), about, f"new {key} {getattr(thing, key)}")


def _old_nouns(adventure: Adventure, finale: Room, names: str) -> Iterator[Problem]:
    """Yield a warning for each word of the boss's or the prize's old name that rolled texts use."""
    story = adventure.story
    texts: list[tuple[Holder, Any, str, str]] = [(adventure, story, key, key) for key in _OF_STORY]
    texts += [(adventure, each, "text", "rumours") for each in story.rumours]
    texts += [(adventure, each, "text", "leverage") for each in story.leverage]
    scenes: list[Room | FinaleScene | None] = [finale, finale.approach, finale.getaway]
    texts += [(finale, each, "text", "finale") for each in scenes if each]
    found: dict[str, list[tuple[Any, str, str]]] = {}
    for holder, record, key, part in texts:
        if is_rolled(holder, key, text := getattr(record, key)):
            for noun in set(nouns_in(text)).difference(nouns_in(names)):
                if is_rolled(finale, "noun", noun):
                    found.setdefault(noun, []).append((record, key, part))
    for noun, uses in sorted(found.items()):
        parts = ("endings" if part in _OF_STORY[2:] else part for *_, part in uses)
        message = (
            f"'{noun}', from the old name of the boss or the prize, is still in the "
            f"{listed(list(dict.fromkeys(parts)))}. Change it there too."
        )
        yield Problem(message, uses[0][0].place(uses[0][1]), "story", f"old word {noun}")
