"""Draws the part of the map round one room as a diagram: numbers, passages and links."""

import cmath
import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from typing import Any

from ...art.drawing import Drawing
from ...art.lettering import letter
from ...art.pen import Pen
from ...base.chance import Chance

WIDTH, HEIGHT = 133, 80  # a unit is a point when printed 47 mm wide
RADIUS = 6.3
APART = 2.9 * RADIUS  # the least distance between two rooms' centres
EDGE = RADIUS + 2  # between a room's centre and the drawing's edge
CLEAR = RADIUS + 3  # a line that is this far from a room's centre need go no further
LEAST_SPAN = 30  # per cent of the map; rooms that lie closer are not stretched to the edges
MOST_ROOMS = 13
BENDS = (0, 0.16, -0.16, 0.3, -0.3)  # how far a line may bow, as a share of its length
STEPS = 24  # along a line

Route = Mapping[str, Any]  # as the view's `adventure.routes`


def routes(boxes: Sequence[Mapping[str, Any]], every_route: Sequence[Route], here: int) -> Drawing:
    """Draw the rooms near number `here` where the map's `boxes` have them, and what joins them."""
    pen = Pen(Chance("routes"), WIDTH, HEIGHT)
    wanted = [each for each in every_route if each["kind"] != "link" or here in each["ends"]]
    near = _nearest(wanted, here)
    shown = {box["number"]: box for box in boxes if box["number"] in near}
    places = _spread({number: _centre(box) for number, box in shown.items()})
    drawn: list[set[int]] = []
    for route in wanted:
        if (ends := set(route["ends"])) <= places.keys() and len(ends) == 2:
            start, end = (places[number] for number in route["ends"])
            others = [place for number, place in places.items() if number not in ends]
            points = _clearest(start, end, others, BENDS[1:] if ends in drawn else BENDS)
            _draw_route(pen, points, route["kind"], here in ends)
            drawn.append(ends)
    for number, place in places.items():
        is_here, key = number == here, str(shown[number]["key"])[:3]
        pen.oval((place.real, place.imag), RADIUS, RADIUS, "ink" if is_here else "paper", 0.5)
        height = 5.6 if len(key) < 3 else 4
        letter(pen, key, (place.real, place.imag), height, "paper" if is_here else "ink", 0.15)
    return pen.drawing


def _nearest(every_route: Sequence[Route], here: int) -> list[int]:
    """Return the numbers of the rooms that are fewest steps from this one."""
    found = [here]
    for number in found:
        joined = (end for each in every_route if number in each["ends"] for end in each["ends"])
        found += [end for end in dict.fromkeys(joined) if end not in found]
        if len(found) >= MOST_ROOMS:
            break
    return found[:MOST_ROOMS]


def _centre(box: Mapping[str, Any]) -> complex:
    return complex(box["left"] + box["width"] / 2, box["top"] + box["height"] / 2)


def _spread(places: dict[int, complex]) -> dict[int, complex]:
    """Stretch the places to fill the drawing, and push apart any that would touch."""
    across = _stretched((place.real for place in places.values()), WIDTH)
    down = _stretched((place.imag for place in places.values()), HEIGHT)
    # Each starts a little askew, so that a straight row can spread into a zigzag.
    places = {
        n: complex(x, y) + cmath.rect(1, n * 2.4)
        for n, x, y in zip(places, across, down, strict=True)
    }
    for _ in range(60):
        close = [(a, b) for a, b in combinations(places, 2) if abs(places[a] - places[b]) < APART]
        if not close:
            break
        for first, second in close:
            between = places[second] - places[first] or 1
            places[first] = _inside(places[first] - between / abs(between) * 0.6)
            places[second] = _inside(places[second] + between / abs(between) * 0.6)
    return places


def _stretched(values: Iterable[float], length: float) -> list[float]:
    values = list(values)
    middle, span = (min(values) + max(values)) / 2, max(max(values) - min(values), LEAST_SPAN)
    return [length / 2 + (length - 2 * EDGE) * (each - middle) / span for each in values]


def _inside(place: complex) -> complex:
    return complex(
        min(max(place.real, EDGE), WIDTH - EDGE), min(max(place.imag, EDGE), HEIGHT - EDGE)
    )


def _clearest(
    start: complex, end: complex, others: list[complex], bends: Sequence[float]
) -> list[complex]:
    """Return the straightest line from rim to rim that keeps off the other rooms."""

    def line(bend: float) -> list[complex]:
        shares = (step / STEPS for step in range(STEPS + 1))
        return [start + (end - start) * complex(t, bend * math.sin(t * math.pi)) for t in shares]

    def clearance(points: list[complex]) -> float:
        if not all(1 < each.real < WIDTH - 1 and 1 < each.imag < HEIGHT - 1 for each in points):
            return 0
        return min([CLEAR, *(abs(point - other) for point in points for other in others)])

    points = line(bends[0])
    if clearance(points) < CLEAR:
        points = max(map(line, bends), key=clearance)
    outside = [each for each in points if min(abs(each - start), abs(each - end)) > RADIUS + 1]
    outside = outside or [(start + end) / 2]
    first, last = (
        centre + (near - centre) / abs(near - centre) * RADIUS
        for centre, near in ((start, outside[0]), (end, outside[-1]))
    )
    return [first, *outside, last]


def _draw_route(pen: Pen, points: list[complex], kind: str, is_from_here: bool) -> None:
    """Draw a link in dots of the accent, a hidden exit in dots of ink, and a passage whole."""
    colour, width = "red" if kind == "link" else "ink", 1.3 if is_from_here else 0.45
    plain = [(each.real, each.imag) for each in points]
    if kind in ("link", "secret"):
        every = max(1, round(2.6 / abs(points[2] - points[1]))) if points[3:] else 1
        for x, y in plain[:-1:every]:
            pen.dot(x, y, 0.8 if is_from_here else 0.5, colour)
    else:
        pen.strokes([plain], width)
    if kind != "passage":
        back = (points[-3] - points[-1]) / abs(points[-3] - points[-1]) * 4.2
        head = [points[-1] + back * turn for turn in (1 + 0.5j, 0, 1 - 0.5j)]
        pen.shape([(at.real, at.imag) for at in head], colour, colour=None, shake=0)
