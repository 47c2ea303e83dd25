"""The rolled exits keep the map's promises."""

from collections import deque

import pytest

from generator.base.chance import Chance
from generator.roll.exits import roll_shape
from tests.support import sweep


def roll_exits(count, chance):
    return roll_shape(count, count // 5, chance).exits


def distances(exits, chutes=True):
    found, waiting = {0: 0}, deque([0])
    while waiting:
        here = waiting.popleft()
        for there, kind in exits[here]:
            if there not in found and (chutes or kind != "chute"):
                found[there] = found[here] + 1
                waiting.append(there)
    return found


@pytest.mark.parametrize("count", range(1, 53))
def test_every_size_is_walkable_and_offers_choices(count):
    for seed in range(sweep(10, 500)):
        exits = roll_exits(count, Chance(seed))
        assert len(exits) == count
        assert len(distances(exits, chutes=False)) == count
        assert 3 * (distances(exits)[count - 1] + 1) >= count
        for here, ways in enumerate(exits):
            assert len({there for there, _ in ways} - {here}) == len(ways)
            assert here == 0 or any(there < here for there, _ in ways)
            for there, kind in ways:
                if kind == "chute":
                    assert there > here and here not in dict(exits[there])
                else:
                    assert (here, kind) in exits[there]
        if count >= 9:
            two_way = sum(kind != "chute" for ways in exits for _, kind in ways) // 2
            assert two_way >= count, "no loop"
            assert any(sum(to > here for to, _ in ways) > 1 for here, ways in enumerate(exits))


@pytest.mark.parametrize("count", range(5, 53, 3))
def test_every_hard_room_can_be_gone_round(count):
    for seed in range(sweep(10, 200)):
        shape = roll_shape(count, count // 5, Chance(seed))
        assert len(shape.aside) >= count // 5
        rest = [[way for way in ways if way[0] not in shape.aside] for ways in shape.exits]
        assert count - 1 in distances(rest, chutes=False)


def test_seeds_differ_and_use_every_passage():
    rolls = [roll_exits(14, Chance(seed)) for seed in range(40)]
    assert rolls[0] == roll_exits(14, Chance(0))
    assert len({str([list(dict(ways)) for ways in exits]) for exits in rolls}) > 35
    kinds = {kind for exits in rolls for ways in exits for _, kind in ways}
    assert kinds == {"tunnel", "ladder", "stairs", "chute"}
