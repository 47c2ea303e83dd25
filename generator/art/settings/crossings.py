"""Ways over a drop."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import cycle

from ..pen import arc
from .fixtures import PLATES, beam, bricks, column, put, sign, swish
from .stage import Setting, Stage


def tightrope(stage: Stage, hung: Sequence[str] = ()) -> None:
    pen, edge, x = stage.pen, stage.half - 3, stage.vary(7)
    stage.gloom()
    for side in (-1, 1):
        beam(pen, (side * edge, 0), (side * edge, -17), 2.6)
        flag = [(side * edge, -23), (side * (edge - 8), -20.6), (side * edge, -18)]
        pen.line([(side * edge, -17), flag[0]], 0.8)
        pen.shape(flag, "ink", 0.6)
    pen.line([(-edge, -8), (x, 1), (edge, -8)], 1.3)
    for place, plate in zip((-0.8, -0.55, -0.3, 0.3, 0.55, 0.8), cycle(hung)):
        put(pen, plate, x + (edge - math.copysign(1, place) * x) * place, 1 - 9 * abs(place))
    with pen.at(x, 0.4, turn=pen.chance.pick((-1, 1)) * (8 + 4 * stage.need)):
        pen.line([(-24, -22.6), (24, -11)], 1.1)
        stage.victim(0, -12, "wobble", size=1.1)
        swish(pen, 0, -20, 13, -60, -15)
    pen.strokes([[(x + side * 7, 3), (x + side * 14, 1.4)] for side in (-1, 1)])


def bridge(stage: Stage) -> None:
    pen, edge, gap = stage.pen, stage.half * 0.84, stage.vary(5)

    def deck(x: float) -> float:
        return 5 * (1 - (x / edge) ** 2) - 1.5

    stage.gloom()
    slats = [edge * i / 7 for i in range(-7, 8)]
    pen.line([(x, deck(x) * 1.3 - 12) for x in slats], 1.1, smooth=True)
    for x in slats[1:-1]:
        missing = abs(x - gap) < 6 + stage.need * 2
        pen.line([(x, deck(x) * 1.3 - 12), (x, deck(x) - 6 * missing)], 0.55)
        if not missing:
            with pen.at(x, deck(x), turn=-x * 0.4 + stage.vary(9)):
                pen.box(-2.2, -1, 4.4, 2.4, "ink", 0.6)
    for side in (-1, 1):
        pen.line([(x, deck(x) + 1) for x in slats if (x - gap) * side > 5], 0.7, smooth=True)
        beam(pen, (side * edge, 0), (side * edge, -17), 3)
        y = stage.depth * 0.5 + stage.vary(3)
        beam(pen, (gap + side * 15, y), (gap + side * 20, y - 4), 2.2)
    stage.victim(gap - 3, 10, "dangle", stage.vary(6))


def chasm(stage: Stage) -> None:
    pen, edge = stage.pen, stage.half * 0.8
    stage.gloom()
    for start in range(185, 275, 13):
        pen.line(arc(-6, 0, edge - 6, 22, start, start + 7, 2), 0.7)
    stage.victim(2 + stage.vary(3), -10 + stage.need * 2, "leap", 25 + stage.need * 12, size=1.1)
    put(pen, PLATES["rubble"], -edge + 8, 5)
    if not stage.has_props:
        sign(pen, stage.says("gap"), edge + 1, 0, 9, stage.vary(3) - 17)


def ledge(stage: Stage) -> None:
    pen, half, gap = stage.pen, stage.half, 4 + stage.vary(4)
    stage.gloom()
    for start, end in ((-half, gap - 10), (gap + 11, half)):
        for x in range(int(start) + 6, int(end) - 2, 11):
            pen.shape([(x - 2.4, 3), (x + 2.4, 3), (x + 1, 8.4), (x - 1, 8.4)], "ink", 0.6)
        bricks(pen, start, 0, end - start, 3.4)
    put(pen, "line poly 0,0 -2,-5 1,-8 -1,-13 2,-18; fine poly 1,-8 5,-10 6,-14", gap + 2, -3)
    put(pen, PLATES["rubble"], gap + 9, 8, 1.2)
    stage.victim(gap - 6, 12.5, "dangle", 0, True, 0.9)


def plank(stage: Stage) -> None:
    pen, tip = stage.pen, 6 + stage.vary(5)
    stage.gloom()
    beam(pen, (stage.span(15)[0] + 1, 15), (-stage.half + 22, 0), 2.4)
    with pen.at(-stage.half, -2, turn=2 + stage.need * 1.5):
        beam(pen, (0, 0), (stage.half + tip, 0), 3.6)
        pen.dot(3, 0)
        pen.dot(7, 0)
        stage.victim(stage.half + tip + 1, -13, "wobble", 22, size=1.1)
        swish(pen, stage.half + tip - 12, 0, 15, 5, 35)
    swish(pen, tip + 4, -13, 16, -40, 0)
    with pen.at(stage.half, -1.6, flip=True):
        pen.shape([(0, -1.6), (11, -1.6), (8, -0.4), (13, 0.4), (9, 1.6), (0, 1.6)], width=0.9)


def pillars(stage: Stage) -> None:
    pen = stage.pen
    stage.gloom()
    for place in (-0.6, -0.2, 0.22, 0.62):
        x, top = place * stage.half, stage.vary(3)
        with pen.at(x, stage.bed(x) - 0.4, turn=12 if place == 0.22 else stage.vary(2)):
            column(pen, 0, top - stage.bed(x), -0.6, 4.4 - stage.need * 0.6)
    stage.victim(0, -17, "leap", stage.vary(10), size=1.05)
    swish(pen, -8, -6, 13, 190, 245)
    swish(pen, stage.half * 0.22 + 8, 6, 12, -125, -70)


def balloon(stage: Stage) -> None:
    stage.gloom()
    with stage.pen.at(stage.vary(4) - 6, -5, turn=stage.vary(5) + 8):
        put(stage.pen, PLATES["balloon"], 0, 0)
        stage.victim(15, 14, "dangle", 10, True, 0.8)


def lift(stage: Stage) -> None:
    pen, x = stage.pen, stage.vary(4) - 4
    stage.gloom()
    winch = stage.half - 4
    pen.line([(x + 7, -32), (winch, -5)], 0.9)
    pen.oval(winch, -4, 3.4)
    pen.dot(winch, -4, 1)
    pen.line([(x + 4.5, stage.ceiling(x + 4.5)), (x + 4.5, -29)], 2.4)
    pen.oval(x + 4.5, -29, 4.6, fill="ink")
    pen.oval(x + 4.5, -29, 2.6, None, "ink", 0.6, "paper")
    hook = -15 + stage.need * 2
    pen.strokes([[(x, -29), (x, -24)], [(x, -20), (x, hook)]], 1.4)
    fray = "fine 0,-2 0,2 | 0,-2 -3,0 | 0,-2 3,-.4 | 0,2 -3,.8 | 0,2 2.6,1; blood -5,-1 -8,-2 | -5,1.4 -8,2.4"
    put(pen, fray, x, -22)
    with pen.at(x, hook, turn=stage.vary(5) + 9):
        stage.victim(0, 19, "flail", size=0.9)
        put(pen, PLATES["basket"], 0, 6)
    swish(pen, x, 8, 19, 160, 200)


def trapdoor(stage: Stage) -> None:
    pen, edge = stage.pen, stage.half * 0.36
    stage.gloom()
    for side in (-1, 1):
        beam(pen, (side * edge, 0.5), (side * (edge - 3), 15), 3)
        pen.dot(side * edge, 0.4, 1.7)
    put(pen, PLATES["lever"], edge + 11, 0, 1.15)
    swish(pen, edge + 11, -2, 16, -125, -90)
    pen.shape([(-edge - 18, 0), (-edge - 14, -2), (-edge - 3, -2), (-edge - 1, 0)], "ink", 0.6)
    pen.strokes([[(x, -30 + abs(x)), (x, -21 + abs(x) / 2)] for x in (-5, 0, 5)], 0.6)
    stage.victim(0, -3 + stage.need * 2, "flail", stage.vary(10), size=1.05)


SETTINGS = {
    "tightrope": Setting(tightrope, ("gable", "dome"), "cavern"),
    "bridge": Setting(bridge, ("cave", "crag"), "gorge"),
    "chasm": Setting(chasm, ("cave", "crag"), "gorge"),
    "ledge": Setting(ledge, ("stepped", "hall"), "box"),
    "plank": Setting(plank, ("gable", "crag"), "cavern"),
    "pillars": Setting(pillars, ("vault", "cave"), "cavern"),
    "washing": Setting(partial(tightrope, hung=PLATES["washing"]), ("gable", "dome"), "cavern"),
    "bunting": Setting(partial(tightrope, hung=PLATES["pennants"]), ("cave", "crag"), "cavern"),
    "balloon": Setting(balloon, ("dome", "hall"), "cavern"),
    "lift": Setting(lift, ("hall", "gable"), "box"),
    "trapdoor": Setting(trapdoor, ("vault", "stepped"), "flask"),
}
