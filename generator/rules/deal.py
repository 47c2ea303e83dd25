"""How many cards are dealt."""

from typing import Literal

from .cards import DECK

Length = Literal["speed", "standard", "epic"]
Complexity = Literal["plain", "mixed", "crazy"]

STANDARD_CARDS = 32
SPEED_CARDS_EACH = 3
FEWEST_CARDS_EACH = 2
MOST_PLAYERS = 12


def cards_each(length: Length, players: int) -> int:
    if length == "speed":
        return SPEED_CARDS_EACH
    if length == "epic":
        return len(DECK) // players
    return (2 * STANDARD_CARDS + players) // (2 * players)  # halves round up
