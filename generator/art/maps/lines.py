"""Draws what lies over the rooms: the passages, the lighter lines of the links, and the tags.

The pen is scaled so that a square of the map's grid is 10 units.
"""

import math
from collections.abc import Sequence
from contextlib import AbstractContextManager
from itertools import accumulate, pairwise

from shapely import LineString, get_coordinates, line_interpolate_point
from shapely.ops import substring

from ...adventure.model import Adventure
from ...base.chance import Chance
from ..drawing import Drawing, Point
from ..inking import InkStyle, ink
from ..pen import Pen, between
from .arrangement import Arrangement
from .joins import OUTSIDE, WAY_IN, Join
from .routes import BADGE
from .shapes import points_of
from .tags import MARKS, RADIUS, Pinned, Tag, draw_tag, keepers_tags

LEGEND = MARKS["legend"]
MARK_KINDS = (*LEGEND["passages"], *LEGEND["links"], *LEGEND["tags"])
RIM = 2.4  # the bare paper round a number
AIM = 2 * RADIUS


def draw_keepers_routes(pen: Pen, plan: Arrangement, pinned: Pinned) -> None:
    """Draw the links, then the passages over them, and then the tags."""
    with _on_grid(pen, plan):
        for x, y in _in_grid(plan, plan.routes.numbers):
            pen.dot(x, y, RADIUS + RIM, "paper")
        for run, line in plan.routes.runs.items():
            _draw_run(pen, _in_grid(plan, line.points), run.kind, 9 * BADGE)
        for join in plan.routes.passages:
            _draw_join(pen, plan, join)
        _pin(pen, plan, pinned)


def draw_players_routes(pen: Pen, plan: Arrangement, pinned: Pinned, with_links: bool) -> None:
    """Draw only the way in, since passages would show the dead ends. Links get no letters."""
    known = plan.known_rooms().keys()
    runs = [run for run in plan.routes.runs if with_links and run.kind != "shortcut"]
    runs = [run for run in runs if {run.start, run.end} <= known]
    starts = [plan.routes.runs[run].points[0] for run in runs]
    with _on_grid(pen, plan):
        _pin(pen, plan, [each for each in pinned if not each[0].text])
        for run in runs:
            _draw_run(pen, _in_grid(plan, plan.routes.runs[run].points), run.kind)
        if WAY_IN in plan.routes.passages:
            _draw_join(pen, plan, WAY_IN)
        _pin(pen, plan, [(Tag("valve"), place) for place in dict.fromkeys(starts)])
        _pin(pen, plan, [each for each in pinned if each[0].text])


def marks_on(plan: Arrangement, adventure: Adventure) -> list[str]:
    """Return those of `MARK_KINDS` that the Keeper's map shows."""
    shown = {tag.kind for tag, _ in keepers_tags(plan, adventure)}
    shown |= {run.kind for run in plan.routes.runs}
    shown |= {mark for join in plan.routes.passages for mark in join.marks}
    return [kind for kind in MARK_KINDS if kind in shown]


def map_legend(kind: str) -> Drawing:
    """Draw a sample of one of `MARK_KINDS`, 24 by 24, to print beside its meaning."""
    pen, line = Pen(Chance("legend"), 24, 24), LineString([(0, 12), (24, 12)])
    if kind in LEGEND["tags"]:
        with pen.at(12, 12, 1.2):
            draw_tag(pen, Tag(kind, LEGEND["tags"][kind]), 0, 0)
    else:
        _draw_line(pen, line, {kind})
    return pen.drawing


def _on_grid(pen: Pen, plan: Arrangement) -> AbstractContextManager[None]:
    """Scale the pen, and its nib, so that a square of the map's grid is 10 units."""
    return pen.at(0, 0, plan.pitch / 10, nib=math.sqrt(plan.pitch / 10))


def _in_grid(plan: Arrangement, points: Sequence[Point]) -> list[Point]:
    return [(x * 10 / plan.pitch, y * 10 / plan.pitch) for x, y in points]


def _pin(pen: Pen, plan: Arrangement, pinned: Pinned) -> None:
    for tag, place in pinned:
        draw_tag(pen, tag, *_in_grid(plan, [place])[0])


def _draw_join(pen: Pen, plan: Arrangement, join: Join) -> None:
    first, *rest, last = _in_grid(plan, plan.routes.passages[join].points)
    numbers = [end for end, room in ((first, join.start), (last, join.end)) if room != OUTSIDE]
    # Near a number it aims at the middle, so that two passages cannot pass for one that runs by.
    rest = [at for at in rest if all(math.dist(at, end) > AIM for end in numbers)]
    marks = {"way"} if OUTSIDE in (join.start, join.end) else join.marks
    _draw_line(pen, _rounded([first, *rest, last]), marks, RADIUS)
    if join in plan.approaches:
        (x, y), (to_x, to_y) = _in_grid(plan, plan.approaches[join][:2])
        turn = math.degrees(math.atan2(to_y - y, to_x - x)) + 180 * (join != WAY_IN)
        _put(pen, MARKS["arrows"]["way"], x, y, turn)


def _draw_run(pen: Pen, points: Sequence[Point], kind: str, hidden: float = 0) -> None:
    """Draw a stretch of a link, with an arrowhead just short of the letter at its end."""
    line = _rounded(points)
    shown = substring(line, 0, max(line.length - hidden - 5, 1))
    assert isinstance(shown, LineString)
    _draw_line(pen, shown, {kind or "link"})
    _put_along(pen, MARKS["arrows"]["link"], line, line.length - hidden)


def _draw_line(pen: Pen, line: LineString, marks: set[str], hidden: float = 0) -> None:
    """Draw a line with these marks. `hidden` is how much lies under a number at each end."""
    kind = next((kind for kind in MARKS["lines"] if kind in marks), "passage")
    style = MARKS["lines"][kind]
    for width, colour in style["layers"].items():
        pen.strokes([points_of(line)], float(width), colour)
    if every := float(style.get("every", 0)):
        shown = line.length - 2 * hidden
        count = round(shown / every)
        distances = (hidden + (n + 0.5) * shown / count for n in range(count))
        _put_along(pen, style["strokes"], line, *distances)
    if "one_way" in marks:
        _put_along(pen, MARKS["arrows"]["passage"], line, _on_longest_straight(line, hidden))
    if "locked" in marks:
        _put(pen, MARKS["tags"]["locked"], *points_of(line.interpolate(line.length / 2))[0])


def _rounded(points: Sequence[Point]) -> LineString:
    """Return a line through the grid with its corners cut, and then cut again."""
    corners = points_of(LineString(points).simplify(0.5))
    for reach in (5, 2):
        cut = corners[:1]
        for before, corner, after in zip(corners, corners[1:], corners[2:], strict=False):
            for end in before, after:
                cut.append(between(corner, end, reach / max(math.dist(corner, end), reach / 0.4)))
        corners = cut + corners[-1:]
    return LineString(corners)


def _on_longest_straight(line: LineString, hidden: float) -> float:
    """Return how far along a line the middle of its longest straight stretch is."""
    lengths = [math.dist(*stretch) for stretch in pairwise(points_of(line))]
    ends = [min(max(at, hidden), line.length - hidden) for at in accumulate(lengths, initial=0)]
    return sum(max(pairwise(ends), key=lambda stretch: stretch[1] - stretch[0])) / 2


def _put(pen: Pen, plate: str, x: float, y: float, turn: float = 0) -> None:
    with pen.at(x, y, turn=turn):
        ink(pen, plate, InkStyle(pen.chance))


def _put_along(pen: Pen, plate: str, line: LineString, *distances: float) -> None:
    """Draw a mark at each of these distances along a line, pointing along it."""
    near = [max(distance + step, 0) for distance in distances for step in (-3, 0, 1)]
    points = iter(get_coordinates(line_interpolate_point(line, near)).tolist())
    for (x, y), at, (to_x, to_y) in zip(points, points, points, strict=True):
        _put(pen, plate, at[0], at[1], math.degrees(math.atan2(to_y - y, to_x - x)))
