"""Settings that serve either hazard: drink, love, debt, greed, swindles and rows."""

from ..figure import FEET, adventurer
from ..lettering import letter
from .fixtures import RUBBLE, SPLASH, beam, put, scatter, sign, swish
from .stage import Setting, Stage, height_at

BAR = """
    paper box -12,-12 12,0; fine rays 5 -8,-12 -8,0 8,-12 8,0; ink box -14,-14 14,-11.6
    bold -13,-23 13,-23; paper poly 3,-14 3,-19 7,-19 7,-14; line 7,-18 9,-17 7,-15.4
    ink poly -11,-24 -11,-29 -10,-30 -10,-33 -9,-33 -9,-30 -8,-29 -8,-24
    water poly -5,-24 -6,-27 -3.6,-29 -3.6,-32 -2.4,-32 -2.4,-29 0,-27 -1,-24
    ink poly 3,-24 3,-28 4,-29 4,-32 5,-32 5,-29 6,-28 6,-24; paper box 8.4,-28 11.6,-24
"""
STOOL = "bold -3,-9 -5,0 | 3,-9 5,0; line -4,-4 4,-4; ink oval 0,-10 5,1.3"
TANKARD = """
    =7 line 12,-24 20,-24 21,-12 13,-7; =3.6 chalk 12,-24 20,-24 21,-12 13,-7
    water poly -12,-30 12,-30 14,0 -14,0; fine rays 4 -7.4,-28 -8.6,0 7.4,-28 8.6,0
    ink poly -14.6,0 14.6,0 14,-4 -14,-4 | -12.6,-21 12.6,-21 12.4,-23.4 -12.4,-23.4
    paper puff 5 -13,-27 -12,-32 0,-32 12,-32 13,-27 4,-27 -5,-26 -8,-21 -10,-26
"""
HEART = (
    "red 0,-10! -6,-17 -15,-16 -19,-7 -14,4 0,18! -2.6,10! 2,5! -3,0! 2,-5!; chalk -15,-7 -13,-12.6 -9,-14",
    "red 0,-10! 6,-17 15,-16 19,-7 14,4 0,18! -2.6,10! 2,5! -3,0! 2,-5!",
)
SWEETHEART = "red 0,-1.4! 1.6,-3 3.2,-1.2 0,3! -3.2,-1.2 -1.6,-3"
BILL = "paper box -3.2,-4 3.2,4; fine rays 3 -1.8,-2.2 1.8,-2.2 -1.8,1 1.8,1"
DESK = """
    ink box -11,-10 -4,0 | 9,-10 11,0 | -12.6,-12 12.6,-10; chalk -9,-7 -6,-7 | -9,-3 -6,-3
    paper poly -10,-12 -11,-20 -9,-28 -1,-27 -2.6,-20 -2,-12; fine rays 7 -10,-14 -2,-14 -9.6,-26 -2,-25.4
    ink box 4,-15 8,-12; paper 6,-15! 7,-21 11,-25! 10,-19
"""
COIN = "paper oval 0,0 2.5,1.7; fine -1,.2 1,.2"
CROWN = "ink poly -5,0 -6.4,-7 -3,-4 0,-8.4 3,-4 6.4,-7 5,0; blank oval -2.6,-1.8 .7 | 0,-1.8 .7 | 2.6,-1.8 .7"
GLINT = "ink poly 0,-3.6 .6,-.6 3,0 .6,.6 0,3.6 -.6,.6 -3,0 -.6,-.6"
CROCKERY = "paper oval 0,0 3.6; fine oval 0,0 1.9; fine -3,5 -5,9 | 0,5.6 -1.4,9"
BOOTH = """
    bold -15,0 -15,-24 | 15,0 15,-24; paper box -16,-9 16,0
    ink box -16,-9 -11.4,0 | -6.8,-9 -2.3,0 | 2.3,-9 6.8,0 | 11.4,-9 16,0; paper box -17.4,-10.6 17.4,-8.6
    red poly -12,-11 -11,-17 -7,-17 -6,-11 | -3,-11 -2,-17 2,-17 3,-11 | 6,-15 8.4,-20.6 12,-19.4 11.6,-13
    dots 1.1 8.6,-12
"""


def tavern(stage: Stage) -> None:
    pen, depth = stage.pen, stage.depth
    left = -stage.half + 15
    for x in (left - 11, left + 11):
        beam(pen, (x, depth), (x, 2), 2.4)
    beam(pen, (left + 11, 3), (left - 11, depth - 1), 2)
    beam(pen, (-stage.half, 1.5), (left + 19, 1.5))
    put(pen, BAR, left, 0, 0.95)
    size = (depth + 2) / 32 if stage.wet else 0.55
    x = stage.half - 23 * size - 2
    if stage.wet:
        stage.victim(x, -1, "flail", stage.vary(12), size=1.05)
        put(pen, SPLASH, x, -3, 1.1)
    else:
        put(pen, STOOL, left + 18, 0, turn=28)
        stage.victim(left + 39, -9, "tumble", 105 + stage.vary(20))
        swish(pen, left + 26, -8, 14, -110, -55)
    put(pen, TANKARD, x, depth, size)
    stage.bubbles(stage.half - 12, -14, 4)


def heart(stage: Stage) -> None:
    pen = stage.pen
    stage.hazard(9)
    for side, half in zip((-1, 1), HEART, strict=True):
        put(pen, half, side * 8, -12, 0.9 + stage.need * 0.06, turn=side * 15)
        put(pen, SWEETHEART, side * (stage.half - 12), 6 + stage.vary(3), turn=stage.vary(25))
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
        put(pen, BILL, *at, turn=stage.vary(70))
    put(pen, DESK, x, 3, turn=stage.vary(4))
    for at in scatter(pen, (x + 15, -25), (stage.half - 5, -14), 3, 2 + stage.need // 2):
        put(pen, BILL, *at, 1.1, turn=stage.vary(50))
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
    stage.trimming(CROWN, peak, -9 - stage.need * 2, 1.1, turn=stage.vary(15))
    for x, y in ((peak - 15, -23), (peak + 13, -24), (stage.half - 8, -18)):
        put(pen, GLINT, x + stage.vary(2), y, 0.9)
    for at in scatter(pen, (2, -14), (stage.half - 6, -6), 3, 3):
        put(pen, COIN, *at, turn=stage.vary(60))
    if not stage.wet:
        stage.victim(19, -8, "tumble", 120 + stage.vary(15))


def trick(stage: Stage) -> None:
    pen, x = stage.pen, stage.half - 19
    stage.hazard(8)
    beam(pen, (x - 12, 2), (stage.half - 1, 18), 2.4)
    beam(pen, (x - 18, 1.5), (stage.half, 1.5))
    put(pen, BOOTH, x, 0)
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
    put(pen, RUBBLE, stage.vary(2), 3)
    for side in (-1, 1):
        stage.trimming(CROCKERY, side * (edge + 17), -17 + stage.vary(3), flip=side > 0)


SETTINGS = {
    "tavern": Setting(tavern, ("hall",), "box"),
    "heart": Setting(heart, ("dome", "stepped"), "funnel"),
    "paper": Setting(paper, ("hall", "stepped"), "box"),
    "hoard": Setting(hoard, ("vault", "cave"), "bowl"),
    "trick": Setting(trick, ("hall",), "box"),
    "quarrel": Setting(quarrel, ("gable", "dome"), "crack"),
}
