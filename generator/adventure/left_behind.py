"""Finds rolled words that the user's own have made stale, such as a renamed monster's lore."""

from collections.abc import Iterator
from typing import Any

from ..base.errors import Problem
from ..base.messages import keys_listed, problem
from .authorship import Holder, is_own, is_rewritten, is_rolled, nouns_in
from .mention_syntax import MENTION
from .model import Adventure, Character, Monster, Npc, Room, Rumour, Treasure

# What tells of the same scene as a room's text.
_OF_SCENE = ("short", "ways", "injury", "insults", "miss", "clue", "rumour", "lie", "setting")
# The key that says what a thing is, and the keys that were written to suit it.
_RESTING_ON = {
    Character: ("background", ("blurb", "gear", "armour", "knacks")),
    Npc: ("role", ("look",)),
    Monster: ("name", ("lore", "trick", "text", "body")),
    Treasure: ("name", ("helps",)),
}
_OF_STORY = ("hook", "goal", "success", "costly", "failure")


def stale_words(written: Adventure, printed: Adventure) -> Iterator[Problem]:
    """Warn of rolled words that no longer suit the user's. Stale `short` forms are not printed."""
    for person in written.people():
        yield from _unsuited(person, person)
    for npc in (each for each in written.npcs if each.entry and is_own(each, "want", each.want)):
        if npc.wanted and not is_own(npc, "name", npc.wanted.name):
            yield _unsuited_warning(npc, npc, "want", ["wanted"])
    for room, shown in zip(written.dungeon.rooms, printed.dungeon.rooms, strict=True):
        if left := left_from_old_scene(room):
            place = room.place(left[0])
            stale = problem("rewritten", place, room.id, room=shown, left=keys_listed(left))
            if "short" in left and stale.acceptance not in written.accepted:
                shown.short = ""
            yield stale
        _drop_stale_shorts(room, shown)
        things: list[Monster | Treasure] = [*room.monsters, *room.treasures]
        for thing in things:
            yield from _unsuited(room, thing)
        if any(each.id in ("boss", "prize") and is_own(room, "name", each.name) for each in things):
            yield from _old_nouns(written, room, " ".join(each.name for each in things))
    for rumour in false_leads(written):
        yield problem("false-lead", rumour.place("text"), "story", room=rumour.room)


def left_from_old_scene(room: Room) -> list[str]:
    """Return the keys of a rewritten room that are still as they were rolled."""

    def is_left(key: str) -> bool:
        if key == "ways":
            return any(is_rolled(room, "text", way.text) for way in room.ways)
        return is_rolled(room, key, getattr(room, key))

    return list(filter(is_left, _OF_SCENE)) if is_rewritten(room) else []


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


def _drop_stale_shorts(written: Room, printed: Room) -> None:
    """Take out each rolled `short` of a scene or a way whose full text is now the user's."""

    def with_shorts(room: Room) -> list[Any]:
        scenes = [each for each in (room.approach, room.getaway) if each]
        return [*scenes, *room.ways, *(way for scene in scenes for way in scene.ways)]

    for source, shown in zip(with_shorts(written), with_shorts(printed), strict=True):
        if is_rolled(written, "short", source.short) and is_own(written, "text", source.text):
            shown.short = ""


def _unsuited(holder: Holder, thing: Character | Npc | Monster | Treasure) -> Iterator[Problem]:
    key, resting = _RESTING_ON[type(thing)]
    left = [each for each in resting if is_rolled(holder, each, getattr(thing, each))]
    if left and thing.entry and is_own(holder, key, getattr(thing, key)):
        yield _unsuited_warning(holder, thing, key, left)


def _unsuited_warning(holder: Holder, thing: Any, key: str, left: list[str]) -> Problem:
    facts = {"name": thing.name, "key": key, "value": getattr(thing, key)}
    about = getattr(holder, "id", "")
    return problem("unsuited", thing.place(left[0]), about, left=keys_listed(left), **facts)


def _old_nouns(adventure: Adventure, finale: Room, names: str) -> Iterator[Problem]:
    """Warn of each word of the boss's or the prize's old name that rolled texts still use."""
    story, scenes = adventure.story, (finale, finale.approach, finale.getaway)
    texts: list[tuple[Holder, Any, str, str]] = [(adventure, story, key, key) for key in _OF_STORY]
    texts += [(adventure, each, "text", "rumours") for each in story.rumours]
    texts += [(adventure, each, "text", "leverage") for each in story.leverage]
    texts += [(finale, each, "text", "finale") for each in scenes if each]
    found: dict[str, list[tuple[Any, str, str]]] = {}
    for holder, record, key, part in texts:
        if is_rolled(holder, key, text := getattr(record, key)):
            for noun in set(nouns_in(text)).difference(nouns_in(names)):
                if is_rolled(finale, "noun", noun):
                    found.setdefault(noun, []).append((record, key, part))
    for noun, uses in sorted(found.items()):
        parts = keys_listed(part for *_, part in uses)
        yield problem("old-noun", uses[0][0].place(uses[0][1]), "story", noun=noun, parts=parts)
