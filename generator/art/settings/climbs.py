"""Things to fall off, down or into."""

from ..drawing import Point
from ..lettering import letter
from .fixtures import CHAIR, CRATE, beam, cog, ladder, put, swish, tube
from .stage import Setting, Stage

STAR = "paper poly 0,-3 .9,-1 3,-.9 1.4,.6 1.9,2.8 0,1.6 -1.9,2.8 -1.4,.6 -3,-.9 -.9,-1"
BOOKS = """
    ink box -8,-3.6 7,0; chalk -5,-3 -5,-.6 | 4,-3 4,-.6; paper box -6,-7 8.6,-3.6
    fine -4,-5.3 8,-5.3; ink box -7.6,-11 5,-7.4; chalk -4,-9.2 2,-9.2
"""
KEG = """
    paper -4.6,-11! 4.6,-11! 6,-5.5 4.6,0! -4.6,0! -6,-5.5; bold -5.4,-8.4 5.4,-8.4 | -5.4,-2.6 5.4,-2.6
    fine -1.8,-11 -2.2,0 | 1.8,-11 2.2,0
"""
BANANA = "paper -6,0! -3,-1.6 -1,-6! 1,-6! 3,-1.8 6.4,-.4! 2,0 0,-2! -2,0; bold 0,-6 .6,-7.6"
PAIL = """
    bold 1,-6 8,-24; paper poly -4.6,-8 4.6,-8 3.6,0 -3.6,0; line -4.2,-5.6 4.2,-5.6
    paper puff 3 -4,-8.4 -1,-10.4 4,-8.4
"""
TURRET = "ink poly -10,0 0,-8 10,0; chalk -4,-1 0,-6 | 4,-1 0,-6; paper box -6,0 6,2"


def stairs(stage: Stage) -> None:
    pen, half, depth = stage.pen, stage.half, stage.depth
    stage.gloom()
    count, top, foot = 6 + stage.need, -19.0, half - 18
    run, rise = (foot + half - 16) / count, (depth - top) / count
    edge: list[Point] = [(-half + 7, top)]
    for step in range(count):
        x, y = -half + 16 + run * (step + 1), top + rise * step
        edge += [(x, y), (x, y + rise)]
    pen.shape([*edge, (-half + 7, depth)], "ink", shake=0.1)
    for x, y in edge[1::2]:
        pen.box(x - run - 1.5, y - 0.6, run + 2.2, 2.2, width=0.7)
    for y in range(int(top) + 10, int(depth) - 2, 5):
        reach = (y - top) / rise * run
        joints = range(y % 2 * 4, int(reach), 9)
        pen.strokes([[(x - half + 10, y), (x - half + 15, y)] for x in joints], 0.5, "paper")
    pen.strokes([[(-half, y), (-half + 7, y)] for y in range(-18, 1, 4)], 1)
    pen.line([(-half + 1, 0), (-half + 1, -21)], 1)
    x, y = edge[count + 1]
    stage.victim(x + 11, y - 19, "tumble", 125 + stage.vary(25), size=1.05)
    swish(pen, x - 10, y - 17, 9, 215, 300)
    put(pen, STAR, x + 4, y - 5, 0.8)
    put(pen, STAR, x + 23, y - 29, 0.7)


def tall_ladder(stage: Stage) -> None:
    pen, x = stage.pen, stage.vary(4) - 14
    stage.gloom()
    beam(pen, (-stage.half * 0.86, -24), (x + 8, -24), 3.2)
    beam(pen, (-stage.half * 0.86, -22), (-stage.half * 0.86, stage.bed(-stage.half * 0.86)), 2.4)
    beam(pen, (-stage.half * 0.86, -10), (-stage.half * 0.86 + 11, -22), 2)
    rungs = int((stage.depth + 33) / 5)
    broken = [rungs - 4, rungs - 5, rungs - 7, 2][: stage.need + 1]
    ladder(pen, (x + 15, stage.depth), (x + 4, -32), broken)
    stage.victim(x + 29, -7 + stage.vary(4), "flail", 58 + stage.vary(15), True, 1.05)
    swish(pen, x + 19, -8, 16, -85, -40)
    beam(pen, (x + 30, 12), (x + 35, 15), 1.6)


def slide(stage: Stage) -> None:
    """A helter-skelter."""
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
    put(pen, TURRET, x, -26)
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
    stage.victim(x + 40, low - 15, "leap", -50 + stage.vary(15))
    streaks = [[(x + 25 + i * 3, low - 5 + i), (x + 29 + i * 3, low - 9 + i)] for i in (-1, 0)]
    pen.strokes(streaks, 0.6)


def slip(stage: Stage) -> None:
    pen, half = stage.pen, stage.half
    stage.gloom()
    for x in (-half * 0.6, half * 0.25):
        beam(pen, (x, stage.bed(x)), (x, 4), 2.6)
    end = half * 0.45
    pen.box(-half, 0, half + end, 5)
    size = (half + end) / 14
    for tile in range(14):
        pen.box(-half + tile * size, tile % 2 * 2.5, size, 2.5, "ink", 0.2)
    pen.oval(0, -0.4, 15, 1.3, "water", 0.7)
    with pen.at(-half + 12, 0):
        pen.strokes([[(-6, 0), (-5, -4)], [(6, 0), (5, -4)]], 1.4)
        pen.shape([(-8.5, -3), (0, -20), (8.5, -3)], "paper", 1.6, "red")
        letter(pen, "!", 0, -9, 7, weight=0.24)
    put(pen, pen.chance.pick((BANANA, BANANA, PAIL)), -11, -0.6, 0.85)
    stage.victim(end - 5, -15, "tumble", -75 + stage.vary(15), size=1.1)
    swish(pen, end - 12, -13, 12, 20, 85)
    put(pen, STAR, end + 12, -22, 0.8)


def stack(stage: Stage) -> None:
    pen, x, y = stage.pen, -8 + stage.vary(3), stage.depth
    stage.gloom()
    put(pen, CRATE, -stage.half + 10, y)
    put(pen, BOOKS, stage.half - 13, y)
    things = pen.chance.shuffled([CRATE, BOOKS, KEG, BOOKS, CRATE])
    level = 0
    while y > -9:
        size = 1.25 - level * 0.09
        put(pen, things[level], x, y, size, turn=level * 3 + stage.vary(4))
        x, y, level = x + level * 1.6 + stage.vary(2), y - 11 * size, level + 1
    put(pen, CHAIR, x, y, 0.85, turn=20)
    swish(pen, x + 2, y + 6, 15, 165, 210)
    stage.victim(min(x + 20, stage.half - 20), -14, "flail", 50 + stage.vary(15))
    put(pen, "paper poly -5,-2 0,0 5,-2 5,2 0,4 -5,2; line 0,0 0,4", x + 19, 7, turn=stage.vary(40))


def gears(stage: Stage) -> None:
    pen, big = stage.pen, 12 + stage.need * 2.2
    stage.gloom()
    x, y, dark = -big + 1, stage.depth - big - 3, pen.chance.happens(0.5)
    pen.line([(x, y), (-23, -23)], 2)
    pen.line([(-23, stage.ceiling(-23)), (-23, -23)], 2)
    cog(pen, -23, -20, 8, not dark)
    cog(pen, x, y, big, dark)
    cog(pen, big * 0.8 + 1.5, y + big * 0.2, big * 0.8, not dark)
    cog(pen, stage.half - 11, y - big * 0.75, 6.5, dark)
    swish(pen, -23, -20, 12, -40, 15)
    stage.victim(3, min(y - big - 3, -8) - 4, "tumble", 150 + stage.vary(20))


SETTINGS = {
    "stairs": Setting(stairs, ("hall", "stepped"), "box"),
    "ladder": Setting(tall_ladder, ("hall", "stepped"), "box"),
    "slide": Setting(slide, ("hall", "stepped"), "box"),
    "slip": Setting(slip, ("vault", "dome"), "bowl"),
    "stack": Setting(stack, ("vault", "hall"), "box"),
    "gears": Setting(gears, ("hall", "stepped"), "box"),
}
