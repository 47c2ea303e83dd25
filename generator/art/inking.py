"""Inks a plate with the pen."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import pairwise

from ..adventure.theme_art.strokes import LINES, Node
from ..base.chance import Chance
from .drawing import Colour, Drawing, Mark, Point
from .pen import Pen, arc
from .stroke_shapes import Step, between, steps

OUTLINE = 1.6
_WIDTHS = {"fine": 0.85, "bold": 2.8, "chalk": 1.3, "etch": 1.2}
_FILLS = {"blank": "paper", "wash": "water"} | {
    name: name for name in ("paper", "ink", "red", "water")
}
_TRACED = frozenset((*_FILLS, "coat", *LINES))
_SMALLEST_DETAIL = 0.2  # below this scale, fine lines would clot


@dataclass
class InkStyle:
    """What may differ between two inkings of one plate."""

    chance: Chance
    dark: bool = False
    mood: str = "stare"
    fangs: bool = True
    parts: Mapping[str, str] = field(default_factory=dict)
    weight: float = 1  # of every line


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.lower())


def named(choices: Mapping[str, str], text: str, last: bool = False) -> str | None:
    """The choice whose key, a list of words, has the text's first (or last) known word."""
    for word in words_of(text)[:: -1 if last else 1]:
        for key, choice in choices.items():
            if {word, word.removesuffix("s"), word.removesuffix("es")} & set(key.split()):
                return choice
    return None


def extent(drawing: Drawing) -> tuple[float, float, float, float]:
    """Left, top, right and bottom of all the points."""
    xs, ys = zip(
        *(point for mark in drawing.marks for path in mark.paths for point in path.points),
        strict=True,
    )
    return min(xs), min(ys), max(xs), max(ys)


def stand(pen: Pen, draw: Callable[[Pen], None], width: float, height: float) -> None:
    """Draw as large as fits the room given, standing on the origin."""
    trial = Pen(Chance("trial"), 0, 0)
    draw(trial)
    left, top, right, bottom = extent(trial.drawing)
    margin = 1.5  # for the shake
    scale = min(width / (right - left + 2 * margin), height / (bottom - top + 2 * margin))
    with pen.at(-(left + right) / 2 * scale, -(bottom + margin / 2) * scale, scale):
        draw(pen)


@contextmanager
def halo(pen: Pen, width: float) -> Iterator[None]:
    """What is drawn within stands clear of what is behind it, by a rim of bare paper."""
    behind, pen.drawing.marks = pen.drawing.marks, []
    yield
    marks = pen.drawing.marks
    rim = [path for mark in marks if mark.fill or mark.width > 1 for path in mark.paths]
    behind += [Mark(rim, None, "paper", 2 * width)] * bool(rim) + marks
    pen.drawing.marks = behind


def put(
    pen: Pen, plate: str, style: InkStyle, x: float, y: float, scale: float, turn: float = 0
) -> None:
    """Ink a plate with the middle of its foot at (x, y), mirrored if the scale is negative."""
    with pen.at(x, y, abs(scale), scale < 0, turn), pen.at(-50, -100):
        ink(pen, plate, style)


def ink(pen: Pen, plate: str, style: InkStyle) -> None:
    """Draw a plate's steps in the pen's own units."""
    detailed = pen.scale >= _SMALLEST_DETAIL
    for step in steps(plate):
        if step.maybe and style.chance.happens(0.5):
            continue
        if detailed or step.verb not in ("fine", "hatch", "bricks"):
            for run in step.runs:
                (_trace if step.verb in _TRACED else _ink_run)(pen, step, run, style)


def _ink_run(pen: Pen, step: Step, run: list[Node], style: InkStyle) -> None:
    points = [(x, y) for x, y, _ in run]
    against: Colour = "paper" if style.dark else "ink"
    match step.verb:
        case "put":
            if plate := style.parts.get(step.part):
                put(pen, plate, style, *points[0], *step.numbers)
        case "dots" | "spots":
            for x, y in points:
                pen.dot(x, y, step.numbers[0], "ink" if step.verb == "dots" else against)
        case "eyes":
            _eyes(pen, points, step.numbers[0], style)
        case "teeth":
            _teeth(pen, points[0], points[1], step.numbers[0], style)
        case "hatch":
            pen.strokes(
                hatching(points, step.numbers[0] if step.numbers else 4), 0.55 * style.weight
            )
        case "bricks":
            pen.strokes(_masonry(points, step.numbers[0], pen.chance), 0.6 * style.weight)


def _trace(pen: Pen, step: Step, run: list[Node], style: InkStyle) -> None:
    fill = ("ink" if style.dark else "paper") if step.verb == "coat" else _FILLS.get(step.verb)
    white = step.verb == "chalk" or (step.verb == "etch" and style.dark)
    colour: Colour = "paper" if white else "red" if step.verb == "blood" else "ink"
    width = (step.width or _WIDTHS.get(step.verb, OUTLINE)) * style.weight
    points = [(x, y) for x, y, _ in run]
    corners = [corner for _, _, corner in run]
    smooth = len(run) > 2 and not all(corners)
    shake = 0.3 if math.dist(points[0], points[len(points) // 2]) > 8 else 0.1
    if step.closed:
        edge = None if step.verb in ("blank", "wash") else colour
        pen.shape(points, step.tint or fill, width, edge, smooth, shake)
    else:
        pen.line(points, width, colour, smooth, shake)
    if smooth and any(corners):
        # A curve turns a corner where its handles are drawn in to the point.
        curve = pen.drawing.marks[-1].paths[-1].points
        for i, corner in enumerate(corners + corners[: step.closed]):
            for handle in (3 * i - 1, 3 * i + 1) if corner else ():
                if 0 <= handle < len(curve):
                    curve[handle] = curve[3 * i]


def hatching(outline: Sequence[Point], gap: float) -> Iterator[list[Point]]:
    """Yield slanting lines that fill a polygon."""
    first = min(x + y for x, y in outline) - 0.01
    cuts: defaultdict[int, list[Point]] = defaultdict(list)  # where each row meets an edge
    for start, end in pairwise([*outline, outline[0]]):
        at_start, at_end = (sum(start) - first) / gap, (sum(end) - first) / gap
        for row in range(int(min(at_start, at_end)) + 1, int(max(at_start, at_end)) + 1):
            cuts[row].append(between(start, end, (row - at_start) / (at_end - at_start)))
    for row in sorted(cuts):
        ends = sorted(cuts[row])
        yield from (ends[at : at + 2] for at in range(0, len(ends), 2))


def _masonry(wall: Sequence[Point], course: float, chance: Chance) -> Iterator[list[Point]]:
    """Here and there a brick, within a box."""
    (left, top), (right, bottom) = min(wall), max(wall)
    for row in range(int((bottom - top) / course)):
        x, y = left + row % 2 * course, top + row * course
        while x + 2 * course <= right:
            if chance.happens(0.42):
                yield [(x, y + course), (x + 2 * course, y + course), (x + 2 * course, y)]
            x += 2 * course


def _eyes(pen: Pen, centres: list[Point], size: float, style: InkStyle) -> None:
    for i, (x, y) in enumerate(centres):
        r = size * (1.22 if style.mood == "wild" and i % 2 else 1)
        inward = 1 if i == 0 and len(centres) > 1 else -1
        pen.oval(x, y, r, r * 1.08, "paper", 1.2)
        if style.mood == "wild":
            pen.dot(x - inward * r * 0.25, y + inward * r * 0.2, size * 0.34)
            continue
        pen.dot(x - r * 0.3, y + r * 0.2, r * 0.44)
        lids = {"glare": (-5, 235), "bored": (-8, 188), "sad": (-55, 185)}
        if style.mood in lids:
            start, end = lids[style.mood]
            lid = [
                (x + inward * dx, y + dy) for dx, dy in arc(0, 0, r, r * 1.08, start, end - 360, 6)
            ]
            pen.shape(lid, "ink" if style.mood == "glare" else "paper", 1.1, shake=0)
            if style.mood == "glare":
                pen.line([between(lid[0], lid[-1], t) for t in (-0.1, 1.3)], 1.8, shake=0)


def _teeth(pen: Pen, start: Point, end: Point, depth: float, style: InkStyle) -> None:
    length = math.dist(start, end)
    count = max(1, round(length / abs(depth)))
    dx, dy = (start[1] - end[1]) / length * depth, (end[0] - start[0]) / length * depth
    for i in range(count):
        a, b = between(start, end, i / count), between(start, end, (i + 1) / count)
        grown = style.chance.uniform(0.75, 1.15) * (1 if style.fangs else 0.7)
        tips = [between(a, b, t) for t in ((0.5,) if style.fangs else (0.18, 0.82))]
        points = [a, *((x + dx * grown, y + dy * grown) for x, y in tips), b]
        pen.shape(points, "paper", 0.8, shake=0)
