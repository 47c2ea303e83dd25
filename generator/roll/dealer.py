"""Deals the deck, or reads the hands dealt at the table, and builds their cards into blank rooms."""

import re
from collections.abc import Sequence

from ..adventure.model import Room
from ..adventure.recipe import Recipe
from ..base.chance import Chance
from ..base.errors import InputError, Problem
from ..rules.cards import (
    DECK,
    FEWEST_CARDS_EACH,
    MOST_PLAYERS,
    Complexity,
    card_named,
    is_red,
    tier,
    worth,
)
from ..rules.rooms import MOST_CARDS, MOST_PENALTY, RAISE_WORTH, TOP_TIER, RoomCards

MIXED_CARDS_A_ROOM = 2.9  # ten rooms and the finale from 32 cards
FEWEST_MIXED_ROOMS = 5
ROOMS_A_HARD_ROOM = 5
FINALE_WEIGHT = 2  # an awesome one counts as so many
ATTEMPTS = 20  # at building the hands with no more hard rooms than that
RAISE_ODDS = 0.4
MONSTER_ODDS = 0.38
# A rank and a suit with a space between can only be one card, as neither is a card by itself.
_CARD = re.compile(
    r"(?i)(?:10|[2-9TJQKA]) *(?:[SHDC](?![^\s,;])|[♠♥♦♣♤♡♢♧][\ufe0e\ufe0f]?)|[^\s,;]+"
)


def hands_given(recipe: Recipe) -> list[list[str]]:
    """The cards really dealt at the table, a hand for each player."""
    hands: list[list[str]] = []
    faults: list[str] = []
    holder: dict[str, int] = {}
    for seat, written in enumerate(recipe.hand or (), 1):
        hands.append([])
        for word in _CARD.findall(written):
            try:
                card = card_named(word)
            except ValueError as error:
                faults.append(f"hand {seat}: {error}")
                continue
            if card in holder:
                first = holder[card]
                where = f"hand {seat}" if first == seat else f"hands {first} and {seat}"
                faults.append(f"{card} is given twice, in {where}. A deck has one: look again.")
            holder[card] = seat
            hands[-1].append(card)
        if len(hands[-1]) < FEWEST_CARDS_EACH and not faults:
            faults.append(f'hand {seat} needs at least 2 cards. Give it in quotes: "KS QH 7S".')
    if len(hands) > MOST_PLAYERS:
        faults.append(f"{len(hands)} hands are given. Deal to at most {MOST_PLAYERS} players.")
    elif hands and recipe.players not in (None, len(hands)):
        faults.append(f"players is {recipe.players}, but hands given: {len(hands)}. Give one each.")
    if faults:
        raise InputError(Problem(fault, recipe.places.get("hand")) for fault in faults)
    return hands


def deal_hands(players: int, cards_each: int, chance: Chance) -> list[list[str]]:
    deck = chance.shuffled(DECK)
    return [deck[seat * cards_each : (seat + 1) * cards_each] for seat in range(players)]


def build_rooms(
    hands: Sequence[Sequence[str]], complexity: Complexity, chance: Chance
) -> list[Room]:
    """Build every card of every hand into rooms, few of them hard.

    The finale is last. An easy one is avoided too, as one throw is no climax.
    """
    tried = []
    for attempt in range(ATTEMPTS):
        rooms = _built(hands, complexity, chance.at(attempt))
        *others, finale = rooms
        hard = sum(room.cards.is_hard for room in others)
        hard += FINALE_WEIGHT * (finale.cards.tier == TOP_TIER)
        too_many = max(0, hard - len(rooms) // ROOMS_A_HARD_ROOM)
        faults = too_many, finale.cards.tier == 1
        tried.append((faults, rooms))
        if not any(faults):
            break
    return min(tried, key=lambda each: each[0])[1]


def _built(hands: Sequence[Sequence[str]], complexity: Complexity, chance: Chance) -> list[Room]:
    dealt = [card for hand in hands for card in hand]
    boss = max(chance.at("boss").shuffled(dealt), key=tier)
    rooms, finale = [], []
    counts = _room_counts(hands, boss, complexity, chance)
    for seat, (hand, count) in enumerate(zip(hands, counts, strict=True), 1):
        stream = chance.at("hand", seat)
        pile = stream.shuffled(card for card in hand if card != boss)
        sizes = _sizes(len(hand), count, stream)
        if boss in hand:
            size = sizes.pop(0) - 1
            finale.append(_blank_room(seat, _assign(pile[:size], [boss], stream)))
            pile = pile[size:]
        for size in sizes:
            rooms.append(_blank_room(seat, _assign(pile[:size], [], stream)))
            pile = pile[size:]
    return rooms + finale


def _blank_room(hand: int, cards: RoomCards) -> Room:
    return Room(hand=hand, title="", hazard="drowning", difficulty=cards.difficulty, cards=cards)


def _room_counts(
    hands: Sequence[Sequence[str]], boss: str, complexity: Complexity, chance: Chance
) -> list[int]:
    """Decide how many rooms each hand makes."""
    most = [len(hand) - (boss in hand) for hand in hands]
    if complexity == "plain":
        return most
    counts = [-(-len(hand) // MOST_CARDS) for hand in hands]
    total = max(FEWEST_MIXED_ROOMS, round(sum(map(len, hands)) / MIXED_CARDS_A_ROOM))
    while complexity == "mixed" and sum(counts) < min(total, sum(most)):
        seats = [seat for seat in chance.shuffled(range(len(hands))) if counts[seat] < most[seat]]
        counts[max(seats, key=lambda seat: len(hands[seat]) / counts[seat])] += 1
    return counts


def _sizes(cards: int, count: int, chance: Chance) -> list[int]:
    """Decide how many cards each of a hand's rooms gets, biggest first."""
    sizes = [1] * count
    for _ in range(cards - count):
        # Big rooms attract cards, which gives a spread of sizes rather than all twos.
        open_rooms = [index for index, size in enumerate(sizes) if size < MOST_CARDS]
        sizes[chance.weighted(open_rooms, [sizes[index] for index in open_rooms])] += 1
    return sorted(sizes, reverse=True)


def _assign(pile: list[str], monsters: list[str], chance: Chance) -> RoomCards:
    """Give each card a job. Any four cards have a legal arrangement, so trying soon finds one."""
    while True:
        base = chance.weighted(pile, [min(2, tier(card)) ** 2 for card in pile])
        room = RoomCards(base, monsters=list(monsters))
        rest = chance.shuffled(card for card in pile if card != base)
        while room.tier < TOP_TIER and chance.happens(RAISE_ODDS) and (group := _raise_from(rest)):
            room.raises.append(group)
            rest = [card for card in rest if card not in group]
        for card in rest:
            plain_job = room.traits if is_red(card) else room.damage
            (room.monsters if chance.happens(MONSTER_ODDS) else plain_job).append(card)
        comes_too_early = room.tier == TOP_TIER and 1 in room.penalties
        if not (any(room.faults()) or sum(room.penalties) > MOST_PENALTY or comes_too_early):
            return room


def _raise_from(cards: list[str]) -> list[str]:
    """The fewest number cards that make a raise, or none."""
    group: list[str] = []
    for card in sorted((card for card in cards if tier(card) == 1), key=worth, reverse=True):
        group.append(card)
        if sum(map(worth, group)) >= RAISE_WORTH:
            return group
    return []
