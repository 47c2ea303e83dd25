"""Which rooms join which: one way down, with side rooms, forks and short cuts along it."""

from dataclasses import dataclass

from ..adventure.model import Passage
from ..base.chance import Chance

LOOP_FROM = 8  # rooms


@dataclass(frozen=True)
class Stretch:
    """A few rooms in a row. Links count from the first, and the last leads on."""

    links: tuple[tuple[int, int], ...]
    skips: int = 0  # how many of its rooms the shortest way leaves out
    chute: tuple[int, int] | None = None

    @property
    def steps(self) -> int:
        return max(later for _, later in self.links)


ONWARD = Stretch(((0, 1),))
SIDE_ROOM = Stretch(((0, 1), (0, 2)), 1)
FORK = Stretch(((0, 1), (0, 2), (1, 3), (2, 3)), 1)
BYPASS = Stretch(((0, 1), (1, 2), (0, 2)), 1)
LONG_WAY = Stretch(((0, 1), (1, 2), (2, 3), (0, 3)), 2)
DROP = Stretch(((0, 1), (1, 2)), 1, chute=(0, 2))
LOOPS = (FORK, FORK, BYPASS, LONG_WAY)
CHOICES = (SIDE_ROOM, SIDE_ROOM, DROP, DROP, *LOOPS)
TWO_WAY: tuple[Passage, ...] = ("tunnel", "stairs", "ladder")


def roll_exits(
    count: int, chance: Chance, most_detours: int | None = None
) -> list[list[tuple[int, Passage]]]:
    """Each room's exits, as the other room's index and the way there. Chutes are one-way."""
    exits: list[list[tuple[int, Passage]]] = [[] for _ in range(count)]
    first = 0
    for stretch in _stretches(count, most_detours or count, chance):
        for earlier, later in stretch.links:
            here, there = first + earlier, first + later
            # Ways out of one room differ, so that players can tell them apart.
            taken = [kind for _, kind in exits[here]]
            kind = chance.pick([kind for kind in TWO_WAY if kind not in taken[-2:]])
            exits[here].append((there, kind))
            exits[there].append((here, kind))
        if stretch.chute:
            exits[first + stretch.chute[0]].append((first + stretch.chute[1], "chute"))
        first += stretch.steps
    return [sorted(ways) for ways in exits]


def _stretches(count: int, most: int, chance: Chance) -> list[Stretch]:
    """Choices never share a room, which is what lets the map draw them without crossings."""
    rooms, skips = count, count // 3
    chosen: list[Stretch] = []
    for number in range(max(min(count // 4 + chance.between(0, 1), most), 1)):
        options = LOOPS if count >= LOOP_FROM and number == 0 else CHOICES
        fitting = [each for each in options if each.steps < rooms and each.skips <= skips]
        if fitting:
            chosen.append(chance.pick([each for each in fitting if each not in chosen] or fitting))
            rooms, skips = rooms - chosen[-1].steps - 1, skips - chosen[-1].skips
    parts = chance.shuffled([[each, ONWARD] for each in chosen] + [[ONWARD]] * rooms)
    return [stretch for part in parts for stretch in part][:-1]
