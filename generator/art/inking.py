"""Inks a plate with the pen: gives each step its form, and then draws it as its verb says."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise

from ..adventure.theme_art.strokes import FILLS, LINES, Node, Piece, Step, read_step, step_texts
from ..base.chance import Chance
from .drawing import Colour, Point
from .pen import Pen, arc, between

OUTLINE = 1.6
_WIDTHS = {"fine": 0.85, "bold": 2.8, "chalk": 1.3, "etch": 1.2}
_FILLS = {name: name for name in ("paper", "ink", "red", "water")}
_FILLS |= {"blank": "paper", "wash": "water"}
_TRACED = frozenset((*_FILLS, "coat", *LINES))
_DETAILS = ("fine", "hatch", "bricks")
_SMALLEST_DETAIL = 0.2  # below this scale, they would clot


@dataclass
class InkStyle:
    """What may differ between two inkings of one plate."""

    chance: Chance
    dark: bool = False
    mood: str = "stare"
    fangs: bool = True
    parts: Mapping[str, str] = field(default_factory=dict)
    weight: float = 1  # of every line


def stand(pen: Pen, draw: Callable[[Pen], None], width: float, height: float) -> None:
    """Draw as large as fits the room given, standing on the origin."""
    trial = Pen(Chance("trial"))
    draw(trial)
    left, top, right, bottom = trial.drawing.extent()
    margin = 1.5  # for the shake
    scale = min(width / (right - left + 2 * margin), height / (bottom - top + 2 * margin))
    with pen.at(-(left + right) / 2 * scale, -(bottom + margin / 2) * scale, scale):
        draw(pen)


def put(
    pen: Pen, plate: str, style: InkStyle, x: float, y: float, scale: float = 1, turn: float = 0
) -> None:
    """Ink a plate with the middle of its foot at (x, y), mirrored if the scale is negative."""
    with pen.at(x, y, scale, turn), pen.at(-50, -100):
        ink(pen, plate, style)


def ink(pen: Pen, plate: str, style: InkStyle, put_part: Callable[..., None] | None = None) -> None:
    """Draw a plate's steps in the pen's own units.

    `put_part` takes over each `put`, and is given the part's name, x, y, and any scale and turn.
    """
    detailed = pen.scale >= _SMALLEST_DETAIL
    for step in steps(plate):
        if "maybe" in step.words and style.chance.happens(0.5):
            continue
        for piece in step.pieces if detailed or step.verb not in _DETAILS else ():
            if step.verb in _TRACED:
                _trace(pen, step, piece.nodes, style)
            elif step.part and put_part:
                put_part(step.part, *piece.nodes[0][:2], *piece.numbers)
            else:
                _ink_piece(pen, step, piece, style)


@lru_cache(maxsize=2048)  # a sketch's steps vary, so not all are kept
def steps(plate: str) -> list[Step]:
    """Return a plate's steps, with the points that their forms and options stand for."""
    return [_spelt_out(read_step(text)) for text in step_texts(plate)]


def _spelt_out(step: Step) -> Step:
    pieces = [Piece(run, piece.numbers) for piece in step.pieces for run in _formed(step, piece)]
    for piece in pieces[:] if "both" in step.words else ():
        pieces.append(Piece([(100 - x, y, corner) for x, y, corner in piece.nodes], piece.numbers))
    step.pieces = pieces
    return step


def _formed(step: Step, piece: Piece) -> list[list[Node]]:
    words, numbers = step.words, piece.numbers
    if step.part:
        return [piece.nodes]
    nodes = [(x, y, corner or "poly" in words) for x, y, corner in piece.nodes]
    points = [(x, y) for x, y, _ in nodes]
    if "oval" in words:
        across, down = numbers[0], numbers[-1]
        return [[(x, y, False) for x, y in arc(*points[0], across, down, 0, 315, 8)]]
    if "box" in words:
        (x0, y0), (x1, y1) = points
        return [[(x0, y0, True), (x1, y0, True), (x1, y1, True), (x0, y1, True)]]
    if "rays" in words:
        a, b, c, d = points
        shares = [i / (numbers[0] - 1) for i in range(int(numbers[0]))]
        return [[(*between(a, c, t), True), (*between(b, d, t), True)] for t in shares]
    if "tube" in words:
        return [_tube(points[1:], *points[0])]
    if "sym" in words:
        nodes = nodes + [(100 - x, y, corner) for x, y, corner in reversed(nodes) if x != 50]
        points = [(x, y) for x, y, _ in nodes]
    if "puff" in words or "shag" in words:
        pitch = numbers[0] if numbers else 11
        return [list(_edged(points, step.verb in FILLS, "shag" in words, pitch))]
    return [nodes]


def _tube(spine: list[Point], first: float, last: float) -> list[Node]:
    left: list[Node] = []
    right: list[Node] = []
    for i, (x, y) in enumerate(spine):
        (ax, ay), (bx, by) = spine[max(i - 1, 0)], spine[min(i + 1, len(spine) - 1)]
        reach = (first + (last - first) * i / (len(spine) - 1)) / 2 / math.hypot(bx - ax, by - ay)
        end = i in (0, len(spine) - 1)
        left.append((x + (by - ay) * reach, y - (bx - ax) * reach, end))
        right.append((x - (by - ay) * reach, y + (bx - ax) * reach, end))
    return left + right[::-1]


def _edged(points: list[Point], closed: bool, spiky: bool, pitch: float) -> Iterator[Node]:
    edges = list(pairwise(points + points[:closed]))
    outward = -1 if closed and sum(ax * by - bx * ay for (ax, ay), (bx, by) in edges) < 0 else 1
    for start, end in edges:
        count = max(1, round(math.dist(start, end) / pitch))
        rise = outward * (0.6 if spiky else 0.34) / count
        for i in range(count):
            x, y = between(start, end, (i + (0.75 if spiky else 0.5)) / count)
            yield *between(start, end, i / count), True
            yield x + (end[1] - start[1]) * rise, y - (end[0] - start[0]) * rise, spiky
    if not closed:
        yield *points[-1], True


def _ink_piece(pen: Pen, step: Step, piece: Piece, style: InkStyle) -> None:
    points, numbers = [(x, y) for x, y, _ in piece.nodes], piece.numbers
    against: Colour = "paper" if style.dark else "ink"
    match step.verb:
        case "put":
            if plate := style.parts.get(step.part):
                put(pen, plate, style, *points[0], *numbers)
        case "dots" | "spots":
            for x, y in points:
                pen.dot(x, y, numbers[0], "ink" if step.verb == "dots" else against)
        case "eyes":
            _eyes(pen, points, numbers[0], style)
        case "teeth":
            _teeth(pen, points[0], points[1], numbers[0], style)
        case "hatch":
            pen.strokes(hatching(points, numbers[0] if numbers else 4), 0.55 * style.weight)
        case "bricks":
            pen.strokes(_masonry(points, numbers[0], pen.chance), 0.6 * style.weight)


def _trace(pen: Pen, step: Step, run: list[Node], style: InkStyle) -> None:
    fill = ("ink" if style.dark else "paper") if step.verb == "coat" else _FILLS.get(step.verb)
    white = step.verb == "chalk" or (step.verb == "etch" and style.dark)
    colour: Colour = "paper" if white else "red" if step.verb == "blood" else "ink"
    width = (step.width or _WIDTHS.get(step.verb, OUTLINE)) * style.weight
    points = [(x, y) for x, y, _ in run]
    corners = [corner for _, _, corner in run]
    smooth = len(run) > 2 and not all(corners)
    shake = 0.3 if math.dist(points[0], points[len(points) // 2]) > 8 else 0.1
    if closed := step.verb in FILLS or "oval" in step.words or "box" in step.words:
        edge = None if step.verb in ("blank", "wash") else colour
        pen.shape(points, step.tint or fill, width, edge, smooth, shake)
    else:
        pen.strokes([points], width, colour, smooth, shake)
    if smooth and any(corners):
        # A curve turns a corner where its handles are drawn in to the point.
        curve = pen.drawing.marks[-1].paths[-1].points
        for i, corner in enumerate(corners + corners[:closed]):
            for handle in (3 * i - 1, 3 * i + 1) if corner else ():
                if 0 <= handle < len(curve):
                    curve[handle] = curve[3 * i]


def hatching(outline: Sequence[Point], gap: float, slant: Point = (1, 1)) -> Iterator[list[Point]]:
    """Yield lines that fill a polygon. They are square to `slant`."""
    reaches = [x * slant[0] + y * slant[1] for x, y in outline]
    first = min(reaches) - 0.01
    rows = [(reach - first) / gap for reach in reaches]
    cuts: defaultdict[int, list[Point]] = defaultdict(list)  # where each row meets an edge
    for index, (end, at_end) in enumerate(zip(outline, rows, strict=True)):
        start, at_start = outline[index - 1], rows[index - 1]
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
        pen.oval((x, y), r, r * 1.08, width=1.2)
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
                pen.strokes([[between(lid[0], lid[-1], t) for t in (-0.1, 1.3)]], 1.8)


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
