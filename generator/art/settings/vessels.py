"""Things built to hold what you drown in."""

from functools import partial

from ..drawing import Point
from ..pen import arc
from .fixtures import SPLASH, beam, bricks, put, scatter, tube
from .stage import Setting, Stage

BUCKET = """
    fine -3.4,3 0,0 3.4,3; paper poly -3.6,3 3.6,3 2.8,9.4 -2.8,9.4
    line -3.3,5 3.3,5; fine -1,3 -.8,9.4 | 1.2,3 1,9.4
"""
# Vats and casks are 32 tall, and stand on the origin.
LADLE = "=4.6 line 11,-30 19,-47 22,-49 24,-46; =2.2 chalk 11,-30 19,-47 22,-49 24,-46"
CAULDRON = """
    bold oval -25,-22 3.2 | 25,-22 3.2; ink poly -15,-5 -17,0 -13,0 -9,-4 | 15,-5 17,0 13,0 9,-4
    ink -20,-29! 0,-27 20,-29! 24,-18 18,-6 0,-2 -18,-6 -24,-18
    chalk -19,-22 -19,-15 -15,-9; blank oval -12,-7 .8
    paper -22,-31! 0,-28 22,-31! 21,-27.6! 0,-24.6 -21,-27.6!
    water 6,-28! 13,-29! 12.6,-23 11,-19 9.6,-24 7.6,-23
"""
TUREEN = """
    bold -21,-25 -27,-26 -27,-20 -20,-16 | 21,-25 27,-26 27,-20 20,-16; ink poly -7,-5 7,-5 12,0 -12,0
    paper -22,-30! 0,-27.6 22,-30! 21,-17 13,-7 0,-4 -13,-7 -21,-17
    ink -22,-27! 0,-24.4 22,-27! 21.6,-22! 0,-19.4 -21.6,-22!
    blank oval -15,-23.4 1 | -7.6,-22.4 1 | 0,-22 1 | 7.6,-22.4 1 | 15,-23.4 1
    fine -15,-18 -12,-11 -7,-6 | -6,-17 -5,-10 -3,-5 | 6,-17 5,-10 3,-5 | 15,-18 12,-11 7,-6
    paper -22,-31! 0,-28 22,-31! 22,-28.6! 0,-25.6 -22,-28.6!
"""
TEAPOT = """
    =5 line 19,-24 28,-25 29,-14 19,-9; paper -19,-8! -26,-13 -28,-24 -31,-29! -26,-28! -23,-21 -19,-19!
    ink box -12,-3 12,0; paper -14,-31! 0,-29 14,-31! 22,-19 17,-6 0,-2.4 -17,-6 -22,-19
    line -16,-28 0,-26 16,-28; red puff 4 -4,-19 4,-19 4,-11 -4,-11; blank oval 0,-15 1.6
    dots .9 -17,-16 -13,-15.4 -9,-15 9,-15 13,-15.4 17,-16
"""
URN = """
    bold -16,-25 -22,-25 -22,-17 -16,-16 | 16,-25 22,-25 22,-17 16,-16 | -11,-5 -14,0 | 11,-5 14,0
    paper -17,-31! 0,-28.6 17,-31! 16,-10 10,-4! -10,-4! -16,-10; bold -17,-27 0,-25 17,-27
    hatch 2 11,-25 17,-27 16,-10 10,-4; ink box -1.4,-15 1.4,-8 | -4,-17 4,-15.4
    water 0,-7! 1.6,-3 0,-1.4 -1.6,-3
"""
COPPER = """
    paper -22,-31! 0,-28 22,-31! 21,-18! -21,-18!; dots .6 -17,-26 -10,-25 -3,-24.6 4,-24.6 11,-25 17,-26
    paper box -24,-21 24,0; fine rays 4 -24,-17 24,-17 -24,-4 24,-4 | 5 -18,-21 -18,-17 18,-21 18,-17
    fine -16,-12.6 -16,-8.4 | 16,-12.6 16,-8.4 | -19,-4 -19,0 | 19,-4 19,0; ink -9,0! -8,-10 0,-14 8,-10 9,0!
    paper poly -5,0 -5,-7 -2,-4 0,-11 2,-5 5,-8 5,0; red poly -2,0 0,-5 2,0
"""
PAN = """
    =6 line -21,-25 -31,-29; blank oval -30,-28.6 .7
    red poly -14,0 -12,-5 -8,-2 -4,-5 0,-2 4,-5 8,-2 12,-5 14,0
    paper -22,-31! 0,-28 22,-31! 21,-8 16,-5! -16,-5! -21,-8; hatch 2.2 14,-29 22,-31 21,-8 14,-5
    bold -22,-30 0,-27 22,-30; dots .7 -18,-25 -18,-22; water 2,-28! 9,-28.6! 8.6,-22 7,-17 5.6,-23 3.6,-22
"""
TUB = """
    paper -22,-31! 0,-28 22,-31! 19,0! -19,0!; fine rays 7 -16,-29 -14,0 16,-29 14,0
    =4 line -21.4,-24 0,-21.6 21.4,-24 | -19.6,-7 0,-5 19.6,-7
"""
HOURGLASS = """
    paper -20,-31! -16,-22 -3,-15! -3,-13! 3,-13! 3,-15! 16,-22 20,-31!; ink box -24,-34 24,-31
    line -15,-25 0,-23 15,-25; hatch 2 -14,-24 0,-22 14,-24 2,-15 -2,-15
"""
CASK = """
    ink box 17,-11 27,-8 | 24,-10 27,-5 | 22,-15 23.6,-10 | 20,-16 25.6,-14.6
    water 25.5,-4! 27,-1.4 25.5,0 24,-1.4
    paper -16,-31! 0,-28 16,-31! 19.6,-16 16,0! -16,0! -19.6,-16
    fine -11,-29 -13.4,-15 -11,0 | -4,-28 -5,-15 -4,0 | 4,-28 5,-15 4,0 | 11,-29 13.4,-15 11,0
    hatch 2 13,-28 16,-30 19.4,-16 16,0 13,0 15,-15
    =4 line -17.4,-25 0,-22.6 17.4,-25 | -17.4,-7 0,-5 17.4,-7
    blank oval 0,-14 7.6,4; blood -6,-16 -3,-12 | -3,-16 -6,-12 | -1.5,-16 1.5,-12 | 1.5,-16 -1.5,-12
    blood 3,-16 6,-12 | 6,-16 3,-12
"""
HOPPER = """
    ink poly -15,0 15,0 15,4 4,12 4,15 -4,15 -4,12 -15,4; chalk -14,4 14,4 | -9,6 -4,9.6
    blank oval -11,2 .6 | -4,2 .6 | 4,2 .6 | 11,2 .6
"""
SHOVEL = (
    "bold 0,0 0,-13; line poly -2.4,-17 2.4,-17 0,-13 -2.4,-17; ink -3,-2! 3,-2! 2.6,3 0,5 -2.6,3"
)
TIERS = """
    paper -3,8! -2,0 -4,-4 -2,-8 -1.6,-20! 1.6,-20! 2,-8 4,-4 2,0 3,8!
    ink -16,-11! 16,-11! 11,-6.6 0,-5 -11,-6.6; chalk -11,-9.2 -4,-7.4; paper box -17,-12.6 17,-10.8
    ink -8,-22! 8,-22! 5,-18.6 0,-17.6 -5,-18.6; paper box -9,-23.4 9,-21.8; paper oval 0,-25.4 2
"""
VATS = {
    "vat": CAULDRON,
    "tureen": TUREEN,
    "teapot": TEAPOT,
    "urn": URN,
    "copper": COPPER,
    "pan": PAN,
    "tub": TUB,
}


def well(stage: Stage) -> None:
    pen, reach = stage.pen, stage.half * 0.46
    stage.water(7, 1)
    for side in (-1, 1):
        x = side * (reach + 4.5)
        beam(pen, (x, -9), (x, -28), 2.6)
        bricks(pen, x - 4.5, -10, 9, 10)
    eaves = reach + 9
    pen.shape([(-eaves, -26), (-eaves + 14, -34), (eaves - 14, -34), (eaves, -26)], "ink")
    pen.strokes(
        [[(x * eaves / 5, -27), (x * (eaves - 12) / 5, -33)] for x in range(-4, 5)], 0.5, "paper"
    )
    pen.line([(-reach - 6, -20), (eaves, -20), (eaves, -14), (eaves + 4, -14)], 1.4)
    pen.box(-3, -22.6, 16, 5.2)
    pen.strokes([[(x, -22.6), (x + 1, -17.4)] for x in range(1, 11, 2)], 0.7)
    drop = -11 + stage.vary(3)
    pen.line([(10, -18), (10, drop)], 0.8)
    put(pen, BUCKET, 10, drop, 1.1, turn=stage.vary(10))
    stage.swimmer(-5, 6)


def vat(vessel: str, stage: Stage) -> None:
    pen, size = stage.pen, min((stage.depth + 4) / 32, stage.half / 32)
    rim = stage.depth - 31 * size
    mouth = {TEAPOT: 14, URN: 17}.get(vessel, 22)
    stage.water(stage.depth - 9, 0.8)  # what has slopped over
    pen.oval(0, rim, mouth * size, 4.4 * size)
    pen.oval(0, rim + 0.4, (mouth - 3) * size, 3 * size, "water")
    if vessel in (CAULDRON, TUREEN, COPPER):
        stage.trimming(LADLE, 0, stage.depth, size)
    stage.victim(-3 + stage.vary(3), rim + 1.5, "flail", stage.vary(12), size=1.1)
    put(pen, vessel, 0, stage.depth, size)
    for x in (-21, -16, 9)[: stage.need]:
        steam = [(x + 1.6 * (i % 2), rim - 9 - i * 4) for i in range(4)]
        pen.line(steam, 0.6, smooth=True)


def barrel(stage: Stage) -> None:
    pen, size = stage.pen, (stage.depth * 0.8 + 14) / 32
    rim = stage.depth - 31 * size
    stage.water(stage.depth - 9, 0.8)  # what has leaked
    stage.trimming(CASK, -stage.half + 8, stage.depth, 0.3)
    put(pen, "paper oval 0,-31 16,3.4; water oval 0,-30.6 14,2.3", 0, stage.depth, size)
    stage.victim(stage.vary(3), rim - 4, "flail", 180 + stage.vary(10), size=1.25)
    put(pen, SPLASH, 0, rim - 2, 1.15)
    put(pen, CASK, 0, stage.depth, size)


def _grains(stage: Stage, surface: list[Point]) -> None:
    with stage.background():
        for at in stage.within(surface, 5 if stage.dyed else 3.3):
            stage.pen.dot(*at, 0.42)


def silo(stage: Stage) -> None:
    pen, x = stage.pen, 8 + stage.vary(3)
    stage.victim(x - 25, stage.need - 0.5, "flail", -12, size=1.1)
    stage.trimming(SHOVEL, stage.half - 12, 3, turn=14)
    surface = stage.heap(x, -6, 10)
    _grains(stage, surface)
    for at in scatter(pen, (x, -21), (x, -7), 2.6, 36):
        pen.dot(*at, 0.45)
    pen.strokes([[(x + side * 3.6, -20), (x + side * 5, -8)] for side in (-1, 1)])
    put(pen, HOPPER, x, stage.ceiling(x))


def hourglass(stage: Stage) -> None:
    pen, half = stage.pen, stage.half
    stage.victim(-18, stage.need + 3, "flail", -12, size=0.9)
    _grains(stage, stage.heap(0, 1, 10))
    for at in scatter(pen, (0, -13), (0, 1), 1.4, 14):
        pen.dot(*at, 0.45)
    for side in (-1, 1):
        bulb = [(3, -13), (half * 0.5, -10), (half * 0.8, -2), (half - 3, 9)]
        pen.line([(side * x, y) for x, y in bulb], smooth=True)
        pen.line([(side * 23, -33), (side * (half - 2), -33), (side * (half - 2), 8)], 2.2)
    put(pen, HOURGLASS, 0, 0)


def pipes(stage: Stage) -> None:
    pen, half = stage.pen, stage.half
    stage.water(7)
    mouth = 6 + stage.vary(4)
    tube(pen, [(-half + 9, -32), (-half + 9, -17), (-half + 17, -17), (-half + 17, 4)], 2.6)
    main = [(-half + 4, -28), (half - 10, -28), (half - 10, -14), (mouth + 3, -14)]
    pen.line(main, 7, shake=0)
    pen.line([(x - 1.4, y - 1.6) for x, y in main], 0.8, "paper", shake=0)
    for x, y in ((-half + 20, -28), (half - 19, -28), (half - 19, -14)):
        pen.box(x - 1.3, y - 4.8, 2.6, 9.6, width=0.8)
    x = mouth - 8
    pen.oval(x, -27, 6.4, width=2.4, colour="paper")
    pen.oval(x, -27, 5.6, width=1.8, colour="red")
    rim = arc(x, -27, 5.4, 5.4, 20, 320, 6)
    pen.strokes([[rim[i], rim[i + 3]] for i in range(3)], 1, "red")
    gush = """
        water 0,-3.4! -9,-1 -16,8 -19,21! -8,21! -6,10 0,3.4!
        fine -2,-1 -10,3 -15,14 | -3,1.6 -8,7 -11,18; paper box -1,-5 2.4,5
        paper puff 4 -23,22 -19,18 -9,18 -4,22 -13,24
    """
    put(pen, gush, mouth + 1, -14)
    stage.swimmer(mouth + 10, 9)
    pen.dot(half - 19, -6, 0.7)
    pen.oval(-half + 17, -8, 3.6)
    pen.line([(-half + 17, -8), (-half + 17 + stage.need * 1.6 - 3, -10.4)], 0.8, "red")


def fountain(stage: Stage) -> None:
    pen, x = stage.pen, 9 + stage.vary(2)
    pen.box(x - 4, 6, 8, stage.depth - 6)
    stage.water(5, 1)
    bricks(pen, x - 5, 8, 10, stage.depth - 8)
    for side in (-1, 1):
        for jet in (
            [(0, -27), (3, -33), (9, -32), (13, -23), (14, -13)],
            [(16, -12), (20, -11), (23, -4), (24, 5)],
        ):
            tube(pen, [(x + side * across, y) for across, y in jet], 1.5, "water", True)
        for at in scatter(pen, (x + side * 16, -29), (x + side * 25, -14), 1.5, 3):
            pen.dot(*at, 0.6)
    put(pen, TIERS, x, 0)
    for side in (-1, 1):
        pen.box(side * (stage.half - 2.5) - 2, -5, 4, 12)
        pen.oval(side * (stage.half - 2.5), -7, 2)
    stage.swimmer(x - 31, 5)


SETTINGS = {
    "well": Setting(well, ("dome", "hall"), "shaft"),
    **{
        name: Setting(partial(vat, plate), ("vault", "dome", "gable"), "box")
        for name, plate in VATS.items()
    },
    "hourglass": Setting(hourglass, ("hall",), "bowl"),
    "barrel": Setting(barrel, ("vault", "dome"), "box"),
    "silo": Setting(silo, ("hall",), "funnel"),
    "pipes": Setting(pipes, ("hall",), "bowl"),
    "fountain": Setting(fountain, ("dome", "stepped"), "box"),
}
