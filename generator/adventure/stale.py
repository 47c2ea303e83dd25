"""Warns of what an edit has left behind: empty names, and words about things that are gone."""

from collections.abc import Iterable, Iterator

from ..base.english import capital
from ..base.errors import Problem
from ..base.locales import Locale
from .left_behind import drop_stale_shorts, left_from_old_scene, rewritten_warning, stale_words
from .model import Adventure, Character, Npc, Room
from .passages import joined_in_order
from .pictured_names import other_body


def unaccepted(adventure: Adventure, problems: Iterable[Problem]) -> list[Problem]:
    """Those warnings that the Keeper has not accepted."""
    return [each for each in problems if each.acceptance not in filter(None, adventure.accepted)]


def stale_parts(written: Adventure, printed: Adventure, locale: Locale) -> list[Problem]:
    """`printed` is a copy with mentions filled in. What would misprint is taken out of it."""
    story, problems = (
        printed.story,
        [*_out_of_order(printed), *_one_way(printed), *stale_words(written)],
    )
    for source, room in zip(written.dungeon.rooms, printed.dungeon.rooms, strict=True):
        left = left_from_old_scene(source)
        if left and unaccepted(written, [problem := rewritten_warning(room, left)]):
            problems.append(problem)
            room.short = "" if "short" in left else room.short
        drop_stale_shorts(source, room)
        problems += _in_room(room, locale)
    for kind, things in ("rumour", story.rumours), ("leverage", story.leverage):
        for thing in things:
            if not (thing.text or getattr(thing, "name", "")):
                message = f"this {kind} has no words, so it is left out. Write some, or delete it."
                problems.append(Problem(message, thing.place("text"), "story"))
    story.rumours = [rumour for rumour in story.rumours if rumour.text]
    story.leverage = [piece for piece in story.leverage if piece.text or piece.name]
    for pc in printed.party.characters:
        problems += _lost_gear(pc)
    return unaccepted(written, [*problems, *_unnamed_people(printed)])


def _unnamed_people(printed: Adventure) -> Iterator[Problem]:
    people: list[Character | Npc] = [*printed.party.characters, *printed.npcs]
    for person in people:
        if person.entry and not person.name:  # one of the Keeper's own may be left for the table
            yield Problem(_unnamed(person.id), person.place("name"), person.id)
    for npc in printed.npcs:
        if npc.wanted and not (npc.wanted.name or npc.wanted.link):
            message = _unnamed(f"what {npc.name or npc.id} wants")
            yield Problem(message, npc.wanted.place("name"), npc.id)
            npc.wanted = None


def _out_of_order(printed: Adventure) -> Iterator[Problem]:
    """Rooms that were moved in the list, while the route and the finale stayed."""
    rooms = printed.dungeon.rooms
    reached = {rooms[index + 1].id for index in joined_in_order(rooms)}
    for number, room in enumerate(rooms, 1):
        if room.has_boss and number < len(rooms):
            message = (
                f"{room.title} has the boss, but the finale is the last room, {rooms[-1].title}. "
                "Move the boss's room to the end."
            )
            yield Problem(message, room.place(), room.id, "boss before the finale")
        elif room.checksums and number > 1 and room.id not in reached:
            message = (
                f"{room.title} is room {number}, but no earlier room has an exit to it. "
                "Give one an exit, or move it later."
            )
            yield Problem(message, room.place(), room.id, "reached late")
        reached.update(door.to for door in room.exits)


def _one_way(printed: Adventure) -> Iterator[Problem]:
    """Yield a warning for each passage between rolled rooms that only one of the two still lists."""
    rooms = {room.id: room for room in printed.dungeon.rooms if room.scene}
    for room in rooms.values():
        for door in room.exits:
            there = rooms.get(door.to)
            if not there or door.by == "chute" or door.secret or not there.exits:
                continue
            if all(back.to != room.id for back in there.exits):
                message = (
                    f"{room.title} has an exit to {there.title}, which has none back. "
                    "Delete this exit too, or add the other."
                )
                yield Problem(message, door.place(), room.id, f"one way to {there.id}")


def _unnamed(what: str) -> str:
    return f"{what} has no name. Give it one, or delete it."


def _in_room(room: Room, locale: Locale) -> Iterator[Problem]:
    for kind, things in ("monster", room.monsters), ("treasure", room.treasures):
        for thing in things:
            if not thing.name:
                yield Problem(_unnamed(f"a {kind} of {room.title}"), thing.place("name"), room.id)
    for monster in room.monsters:
        text = (monster.text or room.text).casefold()
        if not monster.name:
            monster.name = capital(locale.words["missing"]["boss"])
            continue
        if body := other_body(monster):
            message = (
                f"'{monster.name}' is drawn with the body '{monster.body}', but its name suggests "
                f"'{body}'. Change its body."
            )
            yield Problem(
                message, monster.place("body"), room.id, f"{monster.name} is {monster.body}"
            )
        # Its sentence is still there as it was rolled, but the name in it is not this one.
        is_described = monster.business and f", {monster.business}".casefold() in text
        bare = monster.name.casefold().removeprefix("a ").removeprefix("an ").removeprefix("the ")
        if is_described and bare not in text:
            message = (
                f"the text of {room.title} still has the old name of '{monster.name}', before "
                f"'{monster.business}'. Change it there too."
            )
            yield Problem(message, room.place("text"), room.id)


def _lost_gear(pc: Character) -> Iterator[Problem]:
    for each in pc.gear_knacks:
        if each.gear not in pc.gear:
            message = (
                f"{pc.name or pc.id} has no gear called '{each.gear}', so this knack "
                f"({each.knack}) is not printed. Spell it as `gear` does, or delete this."
            )
            yield Problem(message, each.place("gear"), pc.id)
