"""Deals the deck, and builds each hand's cards into rooms."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..base.chance import Chance
from ..rules.cards import DECK, is_red, tier, worth
from ..rules.deal import Complexity
from ..rules.rooms import MOST_CARDS, MOST_PENALTY, RAISE_WORTH, TOP_TIER, RoomCards, play_tier
from ..rules.tries import pass_chance

MIXED_CARDS_A_ROOM = 2.3  # 14 rooms from 32 cards
RAISE_ODDS = 0.4
MONSTER_ODDS = 0.38


@dataclass(frozen=True)
class Dealt:
    hand: int  # counted from 1
    cards: RoomCards


def deal(players: int, cards_each: int, chance: Chance) -> list[list[str]]:
    deck = chance.shuffled(DECK)
    return [deck[seat * cards_each : (seat + 1) * cards_each] for seat in range(players)]


def build_rooms(
    hands: Sequence[Sequence[str]], complexity: Complexity, chance: Chance
) -> list[Dealt]:
    """Every card of every hand, as rooms in play order."""
    dealt = [card for hand in hands for card in hand]
    boss = max(chance.at("boss").shuffled(dealt), key=tier)
    rooms, finale = [], []
    for seat, hand in enumerate(hands, 1):
        stream = chance.at("hand", seat)
        pile = stream.shuffled(card for card in hand if card != boss)
        sizes = _sizes(len(hand), complexity, boss in hand, stream)
        if boss in hand:
            size = sizes.pop(0) - 1
            finale.append(Dealt(seat, _assign(pile[:size], [boss], stream)))
            pile = pile[size:]
        for size in sizes:
            rooms.append(Dealt(seat, _assign(pile[:size], [], stream)))
            pile = pile[size:]
    return sorted(chance.at("order").shuffled(rooms), key=_play_order) + finale


def _play_order(room: Dealt) -> tuple[int, float]:
    cards = room.cards
    return play_tier(cards.tier, cards.penalties), -float(
        pass_chance(cards.tier, 7 + sum(cards.penalties))
    )


def _sizes(cards: int, complexity: Complexity, has_finale: bool, chance: Chance) -> list[int]:
    """How many cards each of a hand's rooms gets, biggest first."""
    fewest, most = -(-cards // MOST_CARDS), cards - has_finale
    between = int(cards / MIXED_CARDS_A_ROOM + chance.random())
    count = {"plain": most, "crazy": fewest, "mixed": min(most, max(fewest, between))}[complexity]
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
