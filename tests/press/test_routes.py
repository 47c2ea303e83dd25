"""The diagram beside a room's entry."""

from itertools import combinations
from math import dist

import pytest

from generator.press.artwork.routes import MOST_ROOMS, RADIUS, routes


def corridor(count, across):
    """Rooms in rows of `across`, each leading to the next."""
    boxes = [
        {"number": n + 1, "key": n + 1, "left": n % across * 8, "top": n // across * 8}
        | {"width": 1, "height": 1}
        for n in range(count)
    ]
    return boxes, [{"ends": [n, n + 1], "kind": "passage"} for n in range(1, count)]


def discs(drawing):
    """The fill and centre of each room's disc."""
    found = []
    for mark in (mark for mark in drawing.marks if mark.fill and mark.paths[0].curved):
        xs, ys = zip(*mark.paths[0].points, strict=True)
        found.append((mark.fill, ((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)))
    return found


@pytest.mark.parametrize(("count", "across"), [(2, 1), (11, 1), (11, 2), (11, 11), (200, 9)])
def test_the_nearest_rooms_stand_apart_inside_the_drawing_and_one_is_black(count, across):
    drawing = routes(*corridor(count, across), here=2)
    fills, centres = zip(*discs(drawing), strict=True)
    assert len(fills) == min(count, MOST_ROOMS) and fills.count("ink") == 1
    assert all(dist(a, b) > 2 * RADIUS for a, b in combinations(centres, 2))
    for x, y in centres:
        assert RADIUS < x < drawing.width - RADIUS and RADIUS < y < drawing.height - RADIUS


def test_a_link_is_drawn_only_beside_the_rooms_that_it_touches():
    boxes, passages = corridor(4, 2)
    every_route = [*passages, {"ends": [1, 4], "kind": "link"}]
    drawings = (routes(boxes, every_route, here) for here in (1, 2, 4))
    assert [any(mark.fill == "red" for mark in each.marks) for each in drawings] == [1, 0, 1]
