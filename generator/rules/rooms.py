"""What a room's cards make of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush
from typing import Annotated

from ..base.records import Via
from .cards import DIFFICULTIES, Difficulty, card_named, is_red, tier, worth

Card = Annotated[str, Via(card_named)]

MOST_CARDS = 4
MOST_PER_JOB = 2
MOST_PENALTY = 3  # the dealer's own limit; a Keeper may pass it
RAISE_WORTH = 10
TOP_TIER = len(DIFFICULTIES)


@dataclass
class RoomCards:
    """The playing cards that a room was built from, by job."""

    base: Card = ""
    raises: list[list[Card]] = field(default_factory=list)
    damage: list[Card] = field(default_factory=list)
    traits: list[Card] = field(default_factory=list)
    monsters: list[Card] = field(default_factory=list)

    @property
    def all(self) -> list[str]:
        raised = [card for group in self.raises for card in group]
        return [*filter(None, [self.base]), *raised, *self.damage, *self.traits, *self.monsters]

    @property
    def tier(self) -> int:
        return tier(self.base) + len(self.raises)

    @property
    def difficulty(self) -> Difficulty:
        return DIFFICULTIES[min(self.tier, TOP_TIER) - 1]

    @property
    def penalties(self) -> list[int]:
        return [tier(card) for card in self.monsters]

    @property
    def is_hard(self) -> bool:
        return is_hard(self.tier, sum(self.penalties))

    @property
    def harshness(self) -> int:
        """Its successes, penalty and damage dice together."""
        return self.tier + sum(self.penalties) + len(self.damage)

    @property
    def extra_crazy(self) -> bool:
        return len(self.all) >= MOST_CARDS

    @property
    def treasures(self) -> int:
        return sum(self.penalties) + (min(self.tier, TOP_TIER) if self.extra_crazy else 0)

    def faults(self) -> Iterator[str]:
        """Each rule of the game that these cards break."""
        if len(self.all) > MOST_CARDS:
            yield f"a room is one base card and up to three more, but this has {len(self.all)}"
        for job, cards in (
            ("damage", self.damage),
            ("trait", self.traits),
            ("monster", self.monsters),
        ):
            if len(cards) > MOST_PER_JOB:
                yield f"a room takes at most two {job} cards, but this has {len(cards)}"
        yield from (f"damage cards are black, but {c} is red" for c in self.damage if is_red(c))
        yield from (f"trait cards are red, but {c} is black" for c in self.traits if not is_red(c))
        for group in self.raises:
            if (total := sum(map(worth, group))) < RAISE_WORTH:
                yield f"a raise totals 10 or more, but {'+'.join(group)} makes {total}"
        if self.base and self.tier > TOP_TIER:
            yield "a raise never goes past awesome"


def is_hard(need: int, penalty: int) -> bool:
    """Return whether a room is one that a rolled dungeon gives a way round."""
    return need >= TOP_TIER or penalty >= MOST_PENALTY


def may_serve_drink(need: int, damage_cards: int) -> bool:
    return need == 1 and not damage_cards


def cheapest_routes(
    start: int, doors: Sequence[tuple[int, int]], costs: Sequence[int]
) -> dict[int, tuple[int, list[int]]]:
    """Return the cost and the rooms of the easiest way to each room. A door is from, to."""
    found: dict[int, tuple[int, list[int]]] = {}
    waiting = [(0, [start])]
    while waiting:
        cost, route = heappop(waiting)
        if route[-1] not in found:
            found[route[-1]] = cost, route
            for there in (there for here, there in doors if here == route[-1]):
                heappush(waiting, (cost + costs[there], [*route, there]))
    return found
