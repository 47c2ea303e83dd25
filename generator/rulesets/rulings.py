"""Where an adventure breaks a rule of its game. The Keeper is always right, so these are warnings."""

from collections.abc import Iterator

from ..adventure.model import Adventure, Room
from ..adventure.stale import unaccepted
from ..base.english import counted
from ..base.errors import Problem
from ..rules.rooms import MOST_PER_JOB, may_serve_drink
from .loading import rule_set_of


def broken_rules(adventure: Adventure) -> list[Problem]:
    """Only of the rules that the adventure's rule set has."""
    rule_set, _ = rule_set_of(adventure)
    problems = list(_deal_problems(adventure)) if rule_set.words.has.playing_cards else []
    for pc in adventure.party.characters:
        for key in ("armour", "hp"):
            most = rule_set.numbers.get(f"most_{key}")
            if most is not None and (getattr(pc, key) or 0) > most:
                message = f"{pc.name} breaks a rule: a character's {key} is at most {most}."
                problems.append(Problem(message, pc.place(key), pc.id, f"{key} over {most}"))
    return unaccepted(adventure, problems)


def _deal_problems(adventure: Adventure) -> Iterator[Problem]:
    holder: dict[str, int] = {}
    for number, room in enumerate(adventure.dungeon.rooms, 1):
        # A safe room is no challenge, so its cards buy nothing.
        faults = [] if room.is_safe else list(_room_faults(room))
        for card in room.cards.all:
            if card in holder:
                fault = f"a card has one job, but {card} is also in room {holder[card]}"
                faults.append(("cards", fault))
            holder.setdefault(card, number)
        for key, fault in faults:
            message = f"room {number} ({room.title}) breaks a rule: {fault}."
            yield Problem(message, room.place(key), room.id, fault)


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
