"""Where an adventure breaks a game rule. The Keeper is always right, so these are warnings."""

from collections.abc import Iterator
from itertools import pairwise

from ..base.english import counted, listed
from ..base.errors import Problem
from ..rules import people
from ..rules.edges import EDGES, drunk_need
from ..rules.rooms import MOST_PER_JOB, may_serve_drink
from .model import Adventure, Room


def broken_rules(adventure: Adventure) -> list[Problem]:
    problems = []
    holder: dict[str, int] = {}
    for number, room in enumerate(adventure.dungeon.rooms, 1):
        faults = list(_room_faults(room))
        for card in room.cards.all:
            if card in holder:
                faults.append(
                    ("cards", f"a card has one job, but {card} is also in room {holder[card]}")
                )
            holder.setdefault(card, number)
        problems += [
            Problem(
                f"room {number} ({room.title}) breaks a rule: {fault}.", room.place(key), room.id
            )
            for key, fault in faults
        ]
    for pc in adventure.party.characters:
        for key, most in ("armour", people.MOST_ARMOUR), ("hp", people.MOST_HP):
            if getattr(pc, key) > most:
                message = f"{pc.name} breaks a rule: a character's {key} is at most {most}."
                problems.append(Problem(message, pc.place(key), pc.id))
    return problems


def _room_faults(room: Room) -> Iterator[tuple[str, str]]:
    cards = room.cards
    yield from (("cards", fault) for fault in cards.faults())
    if room.alcohol and not may_serve_drink(room.need, len(cards.damage)):
        yield "alcohol", "an alcohol room is easy, and has no damage cards"
    if len(room.monsters) > MOST_PER_JOB >= len(cards.monsters):
        yield "monsters", "a room takes at most two monsters"
    if not cards.base:  # a room with no cards owes nothing to them
        return
    if room.difficulty != cards.difficulty:
        yield (
            "difficulty",
            f"the base card and raises set the difficulty, and make it {cards.difficulty}",
        )
    if sorted(monster.penalty for monster in room.monsters) != sorted(cards.penalties):
        wanted = " and ".join(map(str, cards.penalties)) or "no monster"
        yield "monsters", f"each monster card buys one monster of its tier, and these buy {wanted}"
    if len(room.treasures) != cards.treasures:
        yield (
            "treasures",
            f"treasure follows the cards, and these give {counted(cards.treasures, 'treasure')}",
        )


def unavoided(adventure: Adventure) -> list[Problem]:
    """A chosen theme can be, as a whole, about something that the recipe avoids."""
    tags = sorted(set(adventure.recipe.avoid or ()).intersection(adventure.story.tags))
    message = f"the theme '{adventure.theme}' is itself about {listed(tags)}, which you avoid."
    return [Problem(f"{message} Choose another, or none.", adventure.place("theme"))] * bool(tags)


def fatal_drinks(adventure: Adventure) -> list[tuple[Room, Room]]:
    """Each alcohol room, with a room that can come next and kills the drunk outright."""
    rooms = adventure.dungeon.rooms
    by_id = {room.id: room for room in rooms}
    steps = [(room.id, after.id) for room, after in pairwise(rooms)]
    steps += [(room.id, door.to) for room in rooms for door in room.exits if door.to in by_id]
    pairs = ((by_id[first], by_id[second]) for first, second in dict.fromkeys(steps))
    return [
        (bar, to) for bar, to in pairs if bar.alcohol and drunk_need(to.need, to.hazard) > EDGES
    ]
