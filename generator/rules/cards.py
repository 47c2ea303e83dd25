"""Playing cards, written as in the adventure file (KS, 10D, AH), and how many are dealt."""

from difflib import get_close_matches
from math import ceil
from typing import Literal, get_args

Hazard = Literal["drowning", "falling"]
RoomHazard = Literal["drowning", "falling", "none"]  # none is a safe room
Difficulty = Literal["easy", "difficult", "awesome"]
HAZARDS: tuple[Hazard, ...] = ("drowning", "falling")
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "difficult", "awesome")

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = "SHDC"
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)

_PIPS = str.maketrans("♠♥♦♣♤♡♢♧", SUITS * 2, "\ufe0f\ufe0e ")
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


def card_named(text: str) -> str:
    """The card that a person means by `ks`, `10d`, `Td` or `A♥`."""
    card = text.upper().translate(_PIPS).replace("T", "10")
    if card not in DECK:
        raise ValueError(f"'{text}' is not a playing card. Write rank then suit: KS, 10D, A♥.")
    return card


def hazard_named(text: str) -> str:
    """Return a hazard of ours however it is capitalised, or else the author's own words."""
    word = text.lower()
    if word in get_args(RoomHazard):
        return word
    if near := get_close_matches(word, HAZARDS, 1, cutoff=0.85):
        raise ValueError(f"'{text}' looks like a slip. Did you mean '{near[0]}'?")
    return text


def tier(card: str) -> int:
    """1 for a number, 2 for a face, 3 for an Ace."""
    return 3 if card[0] == "A" else 2 if card[0] in "JQK" else 1


def worth(card: str) -> int:
    """What the card counts toward a raise."""
    return int(card[:-1]) if tier(card) == 1 else 10


def is_red(card: str) -> bool:
    return card[-1] in "HD"


def successes(difficulty: Difficulty) -> int:
    """The successes that a difficulty asks for, which is also its tier."""
    return DIFFICULTIES.index(difficulty) + 1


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
