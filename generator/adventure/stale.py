"""Warns of what an edit has broken: empty names, rooms that no longer join up, and stale words."""

from collections.abc import Iterable, Iterator
from typing import Any

from ..base.english import capital, listed
from ..base.errors import Problem
from ..base.locales import Locale
from ..base.messages import keys_listed, problem
from .authorship import Holder, is_own, is_rewritten, is_rolled, nouns_in
from .mention_syntax import MENTION
from .model import Adventure, Character, Monster, Npc, Room, Rumour, Treasure
from .passages import joined_in_order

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


def unaccepted(adventure: Adventure, problems: Iterable[Problem]) -> list[Problem]:
    """Return those warnings that the Keeper has not accepted."""
    return [each for each in problems if each.acceptance not in filter(None, adventure.accepted)]


def unavoided(adventure: Adventure) -> list[Problem]:
    """A chosen theme can be, as a whole, about something that the recipe avoids."""
    tags = sorted(set(adventure.recipe.avoid or ()).intersection(adventure.story.tags))
    facts = {"theme": adventure.theme, "tags": listed(tags)}
    return [problem("avoided-theme", adventure.place("theme"), "", **facts)] if tags else []


def stale_parts(written: Adventure, printed: Adventure, locale: Locale) -> list[Problem]:
    """Return the warnings, and take what would misprint out of the `printed` copy."""
    rooms = printed.dungeon.rooms
    problems = [*_out_of_order(rooms), *_one_way(rooms), *_stale_words(written, printed)]
    problems += [*_unnamed(printed, locale), *_wordless(printed), *_lost_gear(printed)]
    return unaccepted(written, problems)


def _out_of_order(rooms: list[Room]) -> Iterator[Problem]:
    """Warn of rooms that were moved in the list, while the route and the finale stayed."""
    reached = {rooms[index + 1].id for index in joined_in_order(rooms)}
    for number, room in enumerate(rooms, 1):
        if room.has_boss and number < len(rooms):
            yield problem("early-boss", room.place(), room.id, room=room, finale=rooms[-1])
        elif room.checksums and number > 1 and room.id not in reached:
            yield problem("reached-late", room.place(), room.id, room=room, number=number)
        reached.update(door.to for door in room.exits)


def _one_way(rooms: list[Room]) -> Iterator[Problem]:
    """Warn of each passage between rolled rooms that only one of the two still lists."""
    rolled = {room.id: room for room in rooms if room.scene and room.exits}
    for room in rolled.values():
        for door in (each for each in room.exits if each.by != "chute" and not each.secret):
            there = rolled.get(door.to)
            if there and all(back.to != room.id for back in there.exits):
                yield problem("one-way", door.place(), room.id, room=room, there=there)


def _unnamed(printed: Adventure, locale: Locale) -> Iterator[Problem]:
    # A person of the Keeper's own may be left for the table to name.
    named: list[tuple[Any, str, str]] = [(p, p.id, p.id) for p in printed.people() if p.entry]
    for room in printed.dungeon.rooms:
        named += [(each, f"a monster of {room.title}", room.id) for each in room.monsters]
        named += [(each, f"a treasure of {room.title}", room.id) for each in room.treasures]
    for npc in printed.npcs:
        if npc.wanted and not (npc.wanted.name or npc.wanted.link):
            named.append((npc.wanted, f"what {npc.name or npc.id} wants", npc.id))
            npc.wanted = None
    for thing, what, about in named:
        if not thing.name:
            yield problem("no-name", thing.place("name"), about, what=what)
    for monster in printed.all_monsters():
        monster.name = monster.name or capital(locale.words["missing"]["boss"])


def _wordless(printed: Adventure) -> Iterator[Problem]:
    story = printed.story
    lists: dict[str, list[Any]] = {"rumour": story.rumours, "leverage": story.leverage}
    for kind, things in lists.items():
        for thing in [each for each in things if not (each.text or getattr(each, "name", ""))]:
            things.remove(thing)
            yield problem("no-words", thing.place("text"), "story", kind=kind)


def _lost_gear(printed: Adventure) -> Iterator[Problem]:
    for pc in printed.party.characters:
        for lost in (each for each in pc.gear_knacks if each.gear not in pc.gear):
            yield problem("lost-gear", lost.place("gear"), pc.id, name=pc.name or pc.id, lost=lost)


def _stale_words(written: Adventure, printed: Adventure) -> Iterator[Problem]:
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
