"""How many cards are dealt."""

from math import ceil
from typing import Literal

from .cards import DECK

Length = Literal["speed", "standard", "epic"]
Complexity = Literal["plain", "mixed", "crazy"]

STANDARD_CARDS = 32
SPEED_CARDS_EACH = 3
FEWEST_CARDS_EACH = 2
FEWEST_CARDS = 13  # for fewer than four hands: these make four rooms, however they are built
MOST_PLAYERS = 12
NPCS: dict[Length, int] = {"speed": 2, "standard": 4, "epic": 6}
LINKS: dict[Length, int] = {"speed": 1, "standard": 3, "epic": 5}
OPENING_MINUTES = 25  # the job, the rules and the finale. Assumed, like all playing times
MINUTES_A_CARD = 2.2


def cards_each(length: Length, players: int) -> int:
    """Return the size of each hand."""
    if length == "speed":
        return SPEED_CARDS_EACH if players > 3 else ceil(FEWEST_CARDS / players)
    if length == "epic":
        return len(DECK) // players
    return (2 * STANDARD_CARDS + players) // (2 * players)  # halves round up


def cards_for(minutes: int, players: int) -> int:
    """Return the size of hand that takes about so long to play."""
    each = round((minutes - OPENING_MINUTES) / MINUTES_A_CARD / players)
    fewest = FEWEST_CARDS_EACH if players > 3 else cards_each("speed", players)
    return min(max(each, fewest), cards_each("epic", players))


def length_of(cards: int) -> Length:
    """Return the length that is nearest to a deal of so many cards."""
    return "speed" if cards <= 22 else "standard" if cards <= 42 else "epic"
