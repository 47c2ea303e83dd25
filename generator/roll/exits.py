"""Gives a dungeon its shape: one or two large stretches, and side rooms and chutes between them."""

from dataclasses import dataclass

from ..adventure.model import Passage
from ..base.chance import Chance

ROOMS_A_LARGE_STRETCH = 9
ROOMS_A_SIDE_ROOM = 3.4  # so about a third of the rooms can be left out
HIDDEN_CHUTE_ODDS = 0.6
ATTEMPTS = 30


@dataclass(frozen=True)
class Stretch:
    """A few rooms, counted from the first. The last is the first of the next stretch."""

    passages: tuple[tuple[int, int], ...]
    aside: tuple[int, ...] = ()  # rooms that can all be left out, the likeliest to be hard first
    chute: tuple[int, int] | None = None  # hidden

    @property
    def steps(self) -> int:
        return max(later for _, later in self.passages)


ONWARD = Stretch(((0, 1),))
HIDDEN_CHUTE = Stretch(((0, 1), (1, 2)), chute=(0, 2))
SIDE_ROOM = Stretch(((0, 1), (0, 2)), (1,))
BYPASS = Stretch(((0, 1), (1, 2), (0, 2)), (1,))
FORK = Stretch(((0, 1), (0, 2), (1, 3), (2, 3)), (1,))
SIDE_WING = Stretch(((0, 1), (1, 2), (0, 3)), (2, 1))
LOOP_ROUND_A_HUB = Stretch(((0, 1), (1, 2), (2, 3), (0, 3), (0, 4)), (2, 1, 3))
TWO_BRANCHES = Stretch(((0, 1), (1, 2), (0, 3), (3, 4), (2, 5), (4, 5)), (2, 1))
LONG_WAY_AND_SHORT = Stretch(((0, 1), (1, 2), (2, 3), (0, 4), (3, 5), (4, 5)), (4,))
LARGE = (LOOP_ROUND_A_HUB, TWO_BRANCHES, LONG_WAY_AND_SHORT)
SMALL = (SIDE_ROOM, SIDE_ROOM, BYPASS, FORK, SIDE_WING)
TWO_WAY: tuple[Passage, ...] = ("tunnel", "stairs", "ladder")


@dataclass
class Shape:
    """Rooms are known by index. Every chute is one-way, and hidden."""

    exits: list[list[tuple[int, Passage]]]
    aside: list[int]  # rooms that can all be left out, the best places for hard ones first


def roll_shape(count: int, hard: int, chance: Chance) -> Shape:
    """Join so many rooms, leaving a way round `hard` of them if there are enough others."""
    wanted = max(hard, round(count / ROOMS_A_SIDE_ROOM))
    options = []
    for _ in range(ATTEMPTS):
        options.append(_joined(count, _stretches(count, wanted, chance), chance))
        if len(options[-1].aside) >= hard:
            break
    return max(options, key=lambda shape: min(hard, len(shape.aside)))


def _stretches(count: int, aside: int, chance: Chance) -> list[Stretch]:
    chosen = chance.shuffled(LARGE * 2)[: count // ROOMS_A_LARGE_STRETCH]

    def steps_left() -> int:
        return count - 2 - sum(each.steps for each in chosen)

    while (lacking := aside - sum(len(each.aside) for each in chosen)) > 0:
        fitting = [s for s in SMALL if s.steps <= steps_left() and len(s.aside) <= lacking]
        if not fitting:
            break
        chosen.append(chance.pick(fitting))
    if steps_left() >= HIDDEN_CHUTE.steps and chance.happens(HIDDEN_CHUTE_ODDS):
        chosen.append(HIDDEN_CHUTE)
    # Every route shares the first two rooms, so that whoever is there is met before any link.
    return [ONWARD] * (count > 1) + chance.shuffled(chosen + [ONWARD] * steps_left())


def _joined(count: int, stretches: list[Stretch], chance: Chance) -> Shape:
    exits: list[list[tuple[int, Passage]]] = [[] for _ in range(count)]
    aside, first = [], 0
    for stretch in stretches:
        for earlier, later in stretch.passages:
            here, there = first + earlier, first + later
            # Ways out of one room differ, so that players can tell them apart.
            taken = [kind for _, kind in exits[here]]
            kind = chance.pick([kind for kind in TWO_WAY if kind not in taken[-2:]])
            exits[here].append((there, kind))
            exits[there].append((here, kind))
        if stretch.chute:
            exits[first + stretch.chute[0]].append((first + stretch.chute[1], "chute"))
        aside += [(rank, -stretch.steps, first + room) for rank, room in enumerate(stretch.aside)]
        first += stretch.steps
    return Shape([sorted(ways) for ways in exits], [room for *_, room in sorted(aside)])
