"""Open water to drown in."""

import math

from ..pen import arc
from .fixtures import PLATES, column, put, scatter, sign, swish, tube
from .stage import Setting, Stage, waves


def pool(stage: Stage) -> None:
    for x in () if stage.has_props else (-stage.half * 0.48, stage.half * 0.48):
        column(stage.pen, x, max(stage.ceiling(x - 3), stage.ceiling(x + 3)), 7)
    stage.water(swell=0.8, length=12)
    stage.swimmer(stage.vary(4), 4)


def bath(stage: Stage) -> None:
    pen, rail = stage.pen, stage.half - 9
    pool(stage)
    pen.strokes([[(rail, y), (rail + 5, y)] for y in (2, 6, 10)], 0.9)
    for x in (rail, rail + 5):
        pen.line([(x, 13), (x, -3), (x + 1.4, -5.6), (x + 3.6, -4.6), (x + 4, -1)], 1, smooth=True)
    stage.trimming(PLATES["duck"], -stage.half * 0.55 - 8, 4)


def pond(stage: Stage) -> None:
    pen, half = stage.pen, stage.half
    put(pen, PLATES["reeds"], -half + 9, 5, 1.4)
    put(pen, PLATES["reeds"], half - 11, 5, 1.1, True)
    stage.water(swell=0.6, length=14)
    stage.trimming(PLATES["lily"], -half * 0.48, 4)
    stage.trimming(PLATES["fish"], half * 0.5, stage.depth * 0.6, turn=stage.vary(15))
    stage.swimmer(stage.vary(4), 4)


def lagoon(stage: Stage) -> None:
    half = stage.half
    stage.water(swell=1.2, length=11)
    stage.trimming(PLATES["buoy"], half * 0.62, 4, turn=stage.vary(14))
    stage.trimming(PLATES["message"], -half * 0.6, 4, turn=55 + stage.vary(12))
    stage.trimming(PLATES["fish"], -half * 0.45, stage.depth * 0.65, flip=True)
    stage.swimmer(stage.vary(4), 4)


def sink(stage: Stage) -> None:
    pen, half = stage.pen, stage.half
    put(pen, PLATES["tap"], half - 6, 4)
    for i in range(3):
        put(pen, PLATES["plate"], -half + 11 + i * 5, 1 + i + stage.vary(1))
    stage.water(swell=0.8, length=12)
    put(pen, PLATES["foam"], half - 19, 4, 0.8)
    stage.swimmer(stage.vary(3) - 2, 4)


def rapids(stage: Stage) -> None:
    pen = stage.pen
    left, right = stage.span(3)
    surface = waves(left, right, 3, 3.4, 12)
    stage.fill(surface)
    for row, y in enumerate(range(10, int(stage.depth) - 2, 5)):
        start, end = stage.span(y + 2)
        for x in range(int(start) + 3 + 9 * (row % 2), int(end) - 17, 21):
            curl = [(x, y), (x + 5, y - 1), (x + 11, y + 1), (x + 15, y - 0.6), (x + 13, y - 2)]
            pen.line(curl, 0.55, smooth=True)
    stage.trimming(PLATES["boulder"], left + 14, 2, 0.9 + stage.vary(0.1))
    put(pen, PLATES["boulder"], right - 13, 2, 0.8 + stage.need * 0.12)
    stage.victim(-2, 2 + stage.need, "flail", 55 + stage.vary(12))
    pen.strokes([[(x - 10, y), (x, y)] for x, y in ((-10, -5), (-6, -8.5), (-9, -12))], 0.55)
    stage.trimming(PLATES["fish"], right - 17, -19, 1.1, True, 25 + stage.vary(20))
    swish(pen, right - 16, -6, 13, 200, 240)
    for drop in scatter(pen, (right - 26, -5), (right - 20, -11), 2, 4):
        pen.dot(*drop, 0.6)


def waterfall(stage: Stage) -> None:
    pen, x, half = stage.pen, stage.half * 0.25 + stage.vary(3), 8 + 2 * stage.need
    stage.water(6)
    lip = [(at, stage.ceiling(at)) for at in (x - half + 3, x, x + half - 3)]
    pen.shape(
        [*lip, (x + half - 1, -22), (x + half, 7), (x - half, 7), (x - half + 1, -22)], "water"
    )
    for i in range(-half + 3, half - 1, 2):
        top = pen.chance.uniform(-31, -14)
        pen.line([(x + i * 0.9, top), (x + i, top + pen.chance.uniform(9, 22))], 0.45 + i % 3 * 0.2)
    put(pen, PLATES["foam"], x, 6, half / 13)
    for at in scatter(pen, (x + half + 3, -1), (x + half + 7, -12), 2, 4):
        pen.dot(*at, 0.6)
    stage.swimmer(x - half - 15, 6)
    stage.trimming(PLATES["fish"], x + 2, -19, turn=70 + stage.vary(20))


def whirlpool(stage: Stage) -> None:
    pen, depth = stage.pen, stage.depth
    stage.water(3)
    reach = stage.half * 0.82
    spiral = [
        (math.cos(i * 0.8) * i * reach / 27, 2 + math.sin(i * 0.8) * i * 0.2) for i in range(25)
    ]
    with stage.background():
        for ring in range(6, -1, -1):
            across, y = reach * 0.72**ring, 2 + (depth - 5) * ring / 6
            pen.oval(
                ring % 2 * 1.6, y, across, 2 + across * 0.14, "paper" if ring % 2 else "water", 0.9
            )
        pen.line(spiral, 0.9, smooth=True, shake=0)
    pen.oval(0, 2, 5, 1.4, "ink")
    stage.victim(-6, -7, "flail", -22 + stage.vary(10))
    swish(pen, -6, -11, 15, 160, 215)
    swish(pen, -6, -11, 13, -50, 5)


def plughole(stage: Stage) -> None:
    pen, x = stage.pen, stage.half * 0.55
    whirlpool(stage)
    for y in range(int(stage.ceiling(x)) + 2, -19, 3):
        pen.oval(x, y, 0.9, 1.6, None, 0.6)
    put(pen, PLATES["plug"], x, -16.5, turn=stage.vary(12))


def flood(stage: Stage) -> None:
    half, depth = stage.half, stage.depth
    stage.flood(-24 - 2.6 * stage.need)
    stage.trimming(PLATES["clock"], half - 12, depth, 1.1)
    stage.trimming(PLATES["table"], -half + 17, depth)
    stage.trimming(PLATES["painting"], -half + 15, -13, 1.1, turn=stage.vary(14))
    stage.trimming(PLATES["chair"], half - 22, -10, turn=35 + stage.vary(20))
    stage.trimming(PLATES["fish"], -half + 14, 3, flip=True)
    stage.victim(-1, -3 + stage.need * 2, "flail", stage.vary(25), size=1.1)
    stage.bubbles(-9, -15, 3)


def boat(stage: Stage) -> None:
    pen = stage.pen
    with pen.at(2, 3 + stage.need, turn=12 + 6 * stage.need + stage.vary(3)):
        stage.victim(-13, -13, "flail", -20, size=0.9)
        put(pen, PLATES["hull"], 0, 0, 1.1)
    stage.water(8, 2)
    stage.bubbles(stage.half - 11, 16, 3)
    pen.line([(-stage.half + 5, 6), (-stage.half + 13, 8)], 1.2)
    pen.line([(-stage.half + 13, 8), (-stage.half + 17, 9)], 2.6)


def wave(stage: Stage) -> None:
    stage.water(5, 2.2, 11)
    with stage.background():
        put(stage.pen, PLATES["breaker"], 0, 2.4, min(0.78 + 0.08 * stage.need, stage.half / 42))
    stage.victim(stage.half - 17, 6, "flail", 15 + stage.vary(8), True, 0.9)
    stage.trimming(PLATES["fish"], -14, stage.depth * 0.58, flip=True, turn=stage.vary(20))


def ice(stage: Stage) -> None:
    pen, hole = stage.pen, stage.vary(3) - 5
    stage.water(3, 0.5)
    for x in scatter(pen, (-stage.half + 3, 0), (stage.half - 3, 0), 1.5, 13):
        top = stage.ceiling(x[0])
        tip = (x[0], top + pen.chance.uniform(4, 11))
        pen.shape([(x[0] - 1.6, top), tip, (x[0] + 1.6, top)], "water", 0.6, shake=0)
    for side in (-1, 1):
        wall, edge = stage.span(2)[side > 0], hole + side * 12
        pen.shape([(wall, 0), (edge, 0), (edge + side * 3, 2), (edge + side, 5), (wall, 5)])
        pen.strokes([[(x, 1), (x - 2, 4)] for i in (6, 8, 13, 15) for x in [edge + side * i]])
        with pen.at(edge + side * 2, -1, flip=side < 0, turn=-38 * side):
            pen.shape([(0, -3), (8, -3), (6.4, -1.4), (8.6, 0.4), (0, 0.4)], width=0.9)
    if not stage.has_props:
        sign(pen, stage.says("thin"), stage.half - 15, 0, 8, stage.vary(6))
    put(pen, PLATES["splash"], hole, -4, 0.9)
    stage.swimmer(hole, 3)
    stage.trimming(PLATES["fish"], stage.half - 18, stage.depth * 0.55)


def tears(stage: Stage) -> None:
    pen, x = stage.pen, stage.vary(5)
    stage.water(6 if stage.wet else stage.depth - 9, 0.8)
    low = 2 if stage.wet else stage.depth - 14
    for at in scatter(pen, (x - 21, 0), (x + 21, 0), 1, 10):
        for y in range(-19 + int(at[1] * 3), int(low) - 3, 8):
            pen.strokes([[(at[0], y), (at[0] - 0.6, y + 4.4)]], 0.55)
    put(pen, "ink puff 8 -22,3 -18,-3 -6,-5 8,-6 19,-3 22,3 0,4; chalk -15,0 -12,-3 -8,-2", x, -26)
    y = 8 if stage.wet else 5
    stage.victim(x, y, "slump", 0 if stage.wet else -25, size=1.15)
    for side in (-1, 1) if stage.wet else ():
        tube(pen, arc(x + side * 12, 4, -side * 9, 11, -42, -172, 5), 1.3, "water", True)
    for side in (-1, 1):
        drop = "water 0,-4! 2.4,.6 0,3 -2.4,.6"
        stage.trimming(drop, x + side * 27, -10 + stage.vary(5), 1.2)


SETTINGS = {
    "pool": Setting(pool, ("dome", "hall", "stepped"), "bath"),
    "bath": Setting(bath, ("dome", "hall", "stepped"), "bath"),
    "pond": Setting(pond, ("cave", "crag"), "bowl"),
    "lagoon": Setting(lagoon, ("cave", "crag"), "cavern"),
    "dishes": Setting(sink, ("hall", "stepped"), "box"),
    "rapids": Setting(rapids, ("cave", "crag"), "bowl"),
    "waterfall": Setting(waterfall, ("cave", "crag"), "bowl"),
    "whirlpool": Setting(whirlpool, ("dome", "cave"), "funnel"),
    "plughole": Setting(plughole, ("dome", "hall"), "funnel"),
    "flood": Setting(flood, ("hall",), "box"),
    "boat": Setting(boat, ("cave", "dome"), "cavern"),
    "wave": Setting(wave, ("dome", "hall"), "cavern"),
    "ice": Setting(ice, ("dome", "gable"), "cavern"),
    "tears": Setting(tears, ("dome", "vault"), "bowl"),
}
