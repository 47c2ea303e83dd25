"""The map's geometry. It depends on the seed and the exits, never on what is in a room."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, product

from ...base.chance import Chance
from .layout import Cell, Layout, lay_out
from .links import Link
from .routes import NEAR, SURFACE, Digger, Route

SLACKS = (0, 0, 0, 1, 1, 2)  # each try at a layout; the tightest has the biggest rooms
DOOR_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # I and O would pass for numbers


@dataclass(frozen=True)
class Plan:
    layout: Layout
    routes: Mapping[Link, Route]  # the way in is among them
    doors: Mapping[Link, str]
    dug: frozenset[Cell]

    def doors_of(self, room: int) -> list[str]:
        return [name for link, name in self.doors.items() if room in (link.start, link.end)]


@lru_cache(maxsize=16)
def plan(seed: str, rooms: int, links: tuple[Link, ...], aspect: float, gutter: bool) -> Plan:
    way_in = [Link(SURFACE, 0, "ladder")] if rooms else []

    def attempt(number: int, lost: list[Link]) -> tuple[Layout, Digger, list[Link]]:
        doors = Counter(room for link in lost for room in (link.start, link.end))
        chance = Chance(seed, "layout", number)
        layout = lay_out(rooms, links, aspect, gutter, SLACKS[number], doors, chance)
        digger = Digger(layout)
        digger.dig([*way_in, *(link for link in links if link not in lost)])
        return layout, digger, [link for link in links if link not in digger.routes]

    tries = []
    for number in range(len(SLACKS)):
        tries.append(attempt(number, []))
        lost = tries[-1][2]
        if len(lost) > rooms or all(link.reach > NEAR for link in lost):
            break  # a looser layout would not help
    best = min(range(len(tries)), key=lambda number: len(tries[number][2]))
    layout, digger, lost = tries[best]
    housed: list[Link] = []
    while lost != housed:  # making room for doors moves the rooms, which may cost more doors
        housed = lost
        layout, digger, lost = attempt(best, housed)
    doors = dict(zip(lost, _letters(), strict=False))
    return Plan(layout, digger.routes, doors, frozenset(digger.solid | digger.taken.keys()))


def _letters() -> Iterator[str]:
    for length in count(1):
        yield from map("".join, product(DOOR_LETTERS, repeat=length))
