"""Ways to go down too fast: stairs, chutes, banisters and slopes."""

import math
from itertools import pairwise

from ..drawing import Point
from ..pen import arc
from .fixtures import PLATES, beam, put, swish, tube
from .stage import Setting, Stage, height_at


def staircase(stage: Stage, top: float) -> list[Point]:
    """Stone steps down from the left. Returns the lip of each."""
    pen, half, depth = stage.pen, stage.half, stage.depth
    stage.gloom()
    count, foot = 6 + stage.need, half - 18
    run, rise = (foot + half - 16) / count, (depth - top) / count
    edge: list[Point] = [(-half + 7, top)]
    for step in range(count):
        x, y = -half + 16 + run * (step + 1), top + rise * step
        edge += [(x, y), (x, y + rise)]
    pen.shape([*edge, (-half + 7, depth)], shake=0)
    for step, (x, y) in enumerate(edge[1::2]):
        pen.strokes([[(x - run, y + 0.4), (x + 0.6, y + 0.4)]], 1.9)
        joints = range(int(-half) + 12 + step % 2 * 5, int(x) - 3, 10)
        pen.strokes([[(-half + 7, y), (x, y)], *([(at, y), (at, y + rise)] for at in joints)], 0.4)
    x, y = -half + 20, depth - 9
    pen.shape([*arc(x, y, 6, 6, 180, 360, 5), (x + 6, depth), (x - 6, depth)], shake=0)
    pen.strokes([[(x + at, y - 5), (x + at, depth)] for at in (-3, 0, 3)], 0.9)
    pen.strokes([[(-half, y), (-half + 7, y)] for y in range(int(top) + 1, 1, 4)], 1)
    pen.line([(-half + 1, 0), (-half + 1, top - 2)], 1)
    return edge[1::2]


def stairs(stage: Stage) -> None:
    pen, lips = stage.pen, staircase(stage, -19)
    x, y = lips[len(lips) // 2]
    stage.victim(x + 11, y - 19, "tumble", 125 + stage.vary(25), size=1.05)
    swish(pen, x - 10, y - 17, 9, 215, 300)
    put(pen, PLATES["star"], x + 4, y - 5, 0.8)
    put(pen, PLATES["star"], x + 23, y - 29, 0.7)


def spiral(stage: Stage) -> None:
    """Bare treads round a newel, with some of them gone."""
    pen, x = stage.pen, -14 + stage.vary(2)
    stage.gloom()
    treads = [
        (y, 21 * math.cos(step * math.pi / 6), math.sin(step * math.pi / 6) > 0)
        for step, y in enumerate(range(-28, int(stage.depth) - 2, 3))
        if step not in range(12, 11 + stage.need)
    ]
    for near in (False, True):
        for y, reach, _ in (tread for tread in treads if tread[2] == near):
            low, high = min(reach, 0) - 2, max(reach, 0) + 2
            pen.shape(
                [(x + low, y), (x + high, y), (x + high, y + 2.4), (x + low, y + 2.4)],
                width=0.8,
                shake=0,
            )
            pen.strokes([[(x + reach, y), (x + reach, y - 6)]], 0.6)
        if not near:
            pen.line([(x, stage.ceiling(x) + 1), (x, stage.depth - 1)], 3.4, shake=0)
    pen.line([(x + reach, y - 6) for y, reach, _ in treads], 1.1, smooth=True, shake=0)
    stage.faller(min(x + 37, stage.half - 17), -3)


def _run(stage: Stage, dip: float) -> list[Point]:
    """From high on the left down to a lip on the right."""
    left, low = -stage.half + 4, stage.depth - dip
    places = ((0, 0), (0.14, 0.1), (0.32, 0.48), (0.52, 0.72), (0.74, 0.98), (0.9, 1), (1, 0.9))
    return [(left + x * (stage.half + 12), -22 + y * (low + 22)) for x, y in places]


def _launch(stage: Stage, x: float, y: float) -> None:
    stage.victim(x + 11, y - 15, "leap", -50 + stage.vary(15))
    stage.pen.strokes([[(x - 4 + i, y - 5 + i / 3), (x + i, y - 9 + i / 3)] for i in (-3, 0)], 0.6)


def chute(stage: Stage) -> None:
    pen, track = stage.pen, _run(stage, 13)
    stage.gloom()
    for x, y in track[1:6:2]:
        beam(pen, (x, y), (x, stage.depth), 2.2)
    pen.strokes([[track[3], (track[1][0], stage.depth)], [track[3], (track[5][0], stage.depth)]])
    tube(pen, track, 6, "paper", True)
    pen.line([(x - 0.8, y + 1.8) for x, y in track], 1.8, "red", True, 0)
    pen.strokes([[(x + 1.6, y - 2.8), (x - 1.2, y + 3)] for x, y in track[1:-1]], 0.7)
    pen.oval(track[0][0] + 1, -23, 4, 7, "ink")
    _launch(stage, *track[-1])


def rails(stage: Stage) -> None:
    pen, track = stage.pen, _run(stage, 10)
    stage.gloom()
    for (x, y), (to_x, _) in pairwise(track):
        pen.strokes([[(x, y), (x, stage.depth), (to_x, height_at(track, to_x))]], 0.7)
    tube(pen, track, 1.2, "paper", True)
    x, y = track[-1]
    pen.line([(x, y), (x + 4, y - 3), (x + 6, y + 1)], 1.2)
    with pen.at(track[3][0] + 1, track[3][1] - 1.5, turn=40):
        stage.victim(0, -15, "flail", -20, size=0.9)
        put(pen, PLATES["wagon"], 0, 0)
        pen.strokes([[(-22, at), (-15, at)] for at in (-8, -12, -16)], 0.6)
    put(pen, PLATES["star"], x + 13, y - 8, 0.9)


def banister(stage: Stage) -> None:
    pen, left, right = stage.pen, -stage.half + 3, stage.half - 16
    stage.gloom()
    rail = [(left, -24.0), (right, stage.depth - 18)]
    for post in range(11):
        x = left + (right - left) * (post + 0.3) / 11
        y = height_at(rail, x)
        pen.strokes([[(x, y), (x, y + 13)]], 1)
        pen.dot(x, y + 9, 1.3)
        if post not in range(6, 6 + stage.need):
            pen.box(x - 3.4, y + 13, 6.8, 3, width=0.8)
    tube(pen, rail, 1.8)
    put(pen, PLATES["newel"], right, stage.depth)
    x = 2 + stage.vary(3)
    y = height_at(rail, x)
    stage.victim(x + 1, y - 6, "flail", 12 + stage.vary(8))
    pen.strokes([[(x - 21, y - at - 6), (x - 12, y - at)] for at in (11, 14, 17)], 0.6)


def hillside(stage: Stage) -> list[Point]:
    """A slope, with somebody leaving the end of it. Returns its surface."""
    pen, track = stage.pen, _run(stage, 8)
    stage.gloom()
    x, y = track[-1]
    pen.shape([(-stage.half, -22), *track, (x - 4, stage.depth), (-stage.half, stage.depth)])
    for down in range(5, int(stage.depth) + 14, 7):
        under = [(at - 1, top + down) for at, top in track[:-1] if top + down < stage.depth - 1]
        pen.line(under, 0.45, shake=0)
    _launch(stage, x, y)
    return track


def slope(stage: Stage) -> None:
    x, y = hillside(stage)[2]
    put(stage.pen, PLATES["snowball"], x + 3, y, turn=30)


def helter_skelter(stage: Stage) -> None:
    pen, x, depth = stage.pen, -17 + stage.vary(2), stage.depth
    stage.gloom()
    turns = 2 + (stage.need > 1)
    top, low = -20, depth - 14
    pitch = (low - top) / turns
    for turn in range(1, turns):  # the stretches that pass behind the tower
        y, reach = top + pitch * turn, 11 + turn * 2
        pen.line([(x + reach, y - 3), (x - reach, y + 1)], 3.6)
    pen.shape([(x - 6, -24), (x + 6, -24), (x + 11, depth), (x - 11, depth)])
    for near, far in ((-0.6, -0.2), (0.2, 0.6)):
        stripe = [(x + 6 * near, -24), (x + 6 * far, -24), (x + 11 * far, depth)]
        pen.shape([*stripe, (x + 11 * near, depth)], "ink", 0.3)
    put(pen, PLATES["turret"], x, -26)
    for turn in range(turns):
        y, reach = top + pitch * turn, 11 + turn * 2
        track = [
            (x - reach, y + 1),
            (x - reach * 0.4, y + pitch * 0.5),
            (x + reach + 2, y + pitch - 3),
        ]
        if turn == turns - 1:
            track[-1:] = [(x + 10, low + 4), (x + 22, low + 4), (x + 29, low)]
        tube(pen, track, 4, "paper", True)
        pen.line([(at, down + 1.2) for at, down in track], 1.5, "red", True, 0)
    _launch(stage, *track[-1])


SETTINGS = {
    name: Setting(draw, ("hall", "stepped"), "box")
    for name, draw in {
        "stairs": stairs,
        "spiral": spiral,
        "slide": chute,
        "rails": rails,
        "banister": banister,
        "slope": slope,
        "helter-skelter": helter_skelter,
    }.items()
}
