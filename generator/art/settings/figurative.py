"""Settings that serve either hazard: drink, love, debt, greed, swindles and rows."""

from ..figure import FEET, adventurer
from ..lettering import letter
from .fixtures import PLATES, beam, put, scatter, sign, swish
from .stage import Setting, Stage, height_at


def tavern(stage: Stage) -> None:
    pen, depth = stage.pen, stage.depth
    left = -stage.half + 15
    for x in (left - 11, left + 11):
        beam(pen, (x, depth), (x, 2), 2.4)
    beam(pen, (left + 11, 3), (left - 11, depth - 1), 2)
    beam(pen, (-stage.half, 1.5), (left + 19, 1.5))
    put(pen, PLATES["bar"], left, 0, 0.95)
    size = (depth + 2) / 32 if stage.wet else 0.55
    x = stage.half - 23 * size - 2
    if stage.wet:
        stage.victim(x, -1, "flail", stage.vary(12), size=1.05)
        put(pen, PLATES["splash"], x, -3, 1.1)
    else:
        put(pen, PLATES["stool"], left + 18, 0, turn=28)
        stage.victim(left + 39, -9, "tumble", 105 + stage.vary(20))
        swish(pen, left + 26, -8, 14, -110, -55)
    put(pen, PLATES["tankard"], x, depth, size)
    stage.bubbles(stage.half - 12, -14, 4)


def heart(stage: Stage) -> None:
    pen = stage.pen
    stage.hazard(9)
    for side, half in zip((-1, 1), PLATES["heart"], strict=True):
        put(pen, half, side * 8, -12, 0.9 + stage.need * 0.06, turn=side * 15)
        put(
            pen,
            PLATES["sweetheart"],
            side * (stage.half - 12),
            6 + stage.vary(3),
            turn=stage.vary(25),
        )
    if stage.wet:
        stage.victim(0, min(stage.depth - 10, 17), "flail", stage.vary(8), size=0.9)
    else:
        stage.victim(0, stage.depth * 0.8 - 15, "tumble", 170 + stage.vary(15), size=0.9)


def paper(stage: Stage) -> None:
    pen, x = stage.pen, -stage.half + 17
    stage.gloom()
    if stage.wet:
        stage.victim(9, 3, "flail", stage.vary(10), size=1.1)
    surface = stage.heap(x, 0, 9 if stage.wet else stage.depth - 6)
    for at in stage.within(surface, 7.5, 4.6):
        put(pen, PLATES["bill"], *at, turn=stage.vary(70))
    put(pen, PLATES["desk"], x, 3, turn=stage.vary(4))
    for at in scatter(pen, (x + 15, -25), (stage.half - 5, -14), 3, 2 + stage.need // 2):
        put(pen, PLATES["bill"], *at, 1.1, turn=stage.vary(50))
    with stage.background(), pen.at(stage.half - 15, -4 if stage.wet else -25, turn=12):
        pen.box(-9, -4.4, 18, 8.8, width=0.9)
        text = stage.says("due")
        letter(pen, text, 0, 0, min(5, 17 / len(text)), "red", 0.22)
    if not stage.wet:
        stage.victim(12, -3, "tumble", 115 + stage.vary(15))


def hoard(stage: Stage) -> None:
    pen, peak = stage.pen, -13
    stage.gloom()
    if stage.wet:
        stage.victim(17, 1, "flail", 18, size=1.1)
    surface = stage.heap(peak, -10 - stage.need * 2, 9 if stage.wet else stage.depth - 8)
    for x, y in stage.within(surface, 5.8, 2.5):
        lean = stage.vary(0.9)
        pen.strokes([[(x - 1.5, y - lean + 0.9), (x + 1.5, y + lean + 0.9)]], 3.2)
        pen.oval(x, y, 2.8, 1.7, stage.stuff("paper"), 0.6)
        pen.strokes([[(x - 0.8, y), (x + 0.8, y)]])
    for place, coins in ((peak - 17, 5), (peak - 11, 4)):
        foot = height_at(surface, place) + 1
        for coin in range(coins):
            pen.box(place - 2.6 + stage.vary(0.5), foot - 1.8 * (coin + 1), 5.2, 1.8, width=0.6)
    stage.trimming(PLATES["crown"], peak, -9 - stage.need * 2, 1.1, turn=stage.vary(15))
    for x, y in ((peak - 15, -23), (peak + 13, -24), (stage.half - 8, -18)):
        put(pen, PLATES["glint"], x + stage.vary(2), y, 0.9)
    for at in scatter(pen, (2, -14), (stage.half - 6, -6), 3, 3):
        put(pen, PLATES["coin"], *at, turn=stage.vary(60))
    if not stage.wet:
        stage.victim(19, -8, "tumble", 120 + stage.vary(15))


def trick(stage: Stage) -> None:
    pen, x = stage.pen, stage.half - 19
    stage.hazard(8)
    beam(pen, (x - 12, 2), (stage.half - 1, 18), 2.4)
    beam(pen, (x - 18, 1.5), (stage.half, 1.5))
    put(pen, PLATES["booth"], x, 0)
    sign(pen, stage.says("free"), x, -23, 0, stage.vary(3))
    beam(pen, (-stage.half + 1, 1), (-stage.half + 7, 15), 2.6)
    if stage.wet:
        stage.swimmer(-stage.half + 24, 8)
    else:
        stage.faller(-stage.half + 25, 2)
    letter(pen, "?", -stage.half + 14, -17, 8)


def quarrel(stage: Stage) -> None:
    pen = stage.pen
    stage.hazard(8)
    edge = stage.half * 0.3
    stage.victim(-edge - 5, -FEET * 1.1, "shout", 9, size=1.1)
    with pen.at(edge + 6, -FEET * 1.1, 1.1, True, -7):
        adventurer(pen, "shout", victim=False)
    put(pen, "paper shag 4 -5,-3.4 5,-3.4 5,3.4 -5,3.4", 0, -28)
    letter(pen, "?!", 0, -28, 5, "red", 0.22)
    put(pen, PLATES["rubble"], stage.vary(2), 3)
    for side in (-1, 1):
        stage.trimming(PLATES["crockery"], side * (edge + 17), -17 + stage.vary(3), flip=side > 0)


SETTINGS = {
    "tavern": Setting(tavern, ("hall",), "box"),
    "heart": Setting(heart, ("dome", "stepped"), "funnel"),
    "paper": Setting(paper, ("hall", "stepped"), "box"),
    "hoard": Setting(hoard, ("vault", "cave"), "bowl"),
    "trick": Setting(trick, ("hall",), "box"),
    "quarrel": Setting(quarrel, ("gable", "dome"), "crack"),
}
