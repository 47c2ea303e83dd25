"""Warns of what an edit has left behind: empty names, and words about things that are gone."""

from collections.abc import Iterator

from ..base.errors import Problem
from .model import Adventure, Character, Npc, Room


def stale_parts(printed: Adventure) -> list[Problem]:
    """For a copy whose mentions are filled in. Rumours and leverage with no words are left out."""
    story, problems = printed.story, []
    for kind, things in ("rumour", story.rumours), ("leverage", story.leverage):
        for thing in things:
            if not (thing.text or getattr(thing, "name", "")):
                message = f"this {kind} has no words, so it is left out. Write some, or delete it."
                problems.append(Problem(message, thing.place("text"), "story"))
    story.rumours = [rumour for rumour in story.rumours if rumour.text]
    story.leverage = [piece for piece in story.leverage if piece.text or piece.name]
    for room in printed.dungeon.rooms:
        problems += _in_room(room)
    for pc in printed.party.characters:
        problems += _lost_gear(pc)
    people: list[Character | Npc] = [*printed.party.characters, *printed.npcs]
    for person in people:
        if person.entry and not person.name:  # one of the Keeper's own may be left for the table
            problems.append(Problem(_unnamed(person.id), person.place("name"), person.id))
    for npc in printed.npcs:
        if npc.wanted and not npc.wanted.name:
            message = _unnamed(f"what {npc.name or npc.id} wants")
            problems.append(Problem(message, npc.wanted.place("name"), npc.id))
            npc.wanted = None
    return problems


def _unnamed(what: str) -> str:
    return f"{what} has no name. Give it one, or delete it."


def _in_room(room: Room) -> Iterator[Problem]:
    for kind, things in ("monster", room.monsters), ("treasure", room.treasures):
        for thing in things:
            if not thing.name:
                yield Problem(_unnamed(f"a {kind} of {room.title}"), thing.place("name"), room.id)
    text = room.text.casefold()
    for monster in room.monsters:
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
