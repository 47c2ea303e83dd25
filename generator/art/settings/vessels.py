"""Things built to hold what you drown in."""

from functools import partial

from ..drawing import Point
from ..pen import arc
from .fixtures import PLATES, beam, bricks, put, scatter, tube
from .stage import Setting, Stage

VATS = {
    "vat": PLATES["cauldron"],
    "tureen": PLATES["tureen"],
    "teapot": PLATES["teapot"],
    "urn": PLATES["urn"],
    "copper": PLATES["copper"],
    "pan": PLATES["pan"],
    "tub": PLATES["tub"],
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
    put(pen, PLATES["bucket"], 10, drop, 1.1, turn=stage.vary(10))
    stage.swimmer(-5, 6)


def vat(vessel: str, stage: Stage) -> None:
    pen, size = stage.pen, min((stage.depth + 4) / 32, stage.half / 32)
    rim = stage.depth - 31 * size
    mouth = {PLATES["teapot"]: 14, PLATES["urn"]: 17}.get(vessel, 22)
    stage.water(stage.depth - 9, 0.8)  # what has slopped over
    pen.oval(0, rim, mouth * size, 4.4 * size)
    pen.oval(0, rim + 0.4, (mouth - 3) * size, 3 * size, "water")
    if vessel in (PLATES["cauldron"], PLATES["tureen"], PLATES["copper"]):
        stage.trimming(PLATES["ladle"], 0, stage.depth, size)
    stage.victim(-3 + stage.vary(3), rim + 1.5, "flail", stage.vary(12), size=1.1)
    put(pen, vessel, 0, stage.depth, size)
    for x in (-21, -16, 9)[: stage.need]:
        steam = [(x + 1.6 * (i % 2), rim - 9 - i * 4) for i in range(4)]
        pen.line(steam, 0.6, smooth=True)


def barrel(stage: Stage) -> None:
    pen, size = stage.pen, (stage.depth * 0.8 + 14) / 32
    rim = stage.depth - 31 * size
    stage.water(stage.depth - 9, 0.8)  # what has leaked
    stage.trimming(PLATES["cask"], -stage.half + 8, stage.depth, 0.3)
    put(pen, "paper oval 0,-31 16,3.4; water oval 0,-30.6 14,2.3", 0, stage.depth, size)
    stage.victim(stage.vary(3), rim - 4, "flail", 180 + stage.vary(10), size=1.25)
    put(pen, PLATES["splash"], 0, rim - 2, 1.15)
    put(pen, PLATES["cask"], 0, stage.depth, size)


def _grains(stage: Stage, surface: list[Point]) -> None:
    with stage.background():
        for at in stage.within(surface, 5 if stage.dyed else 3.3):
            stage.pen.dot(*at, 0.42)


def silo(stage: Stage) -> None:
    pen, x = stage.pen, 8 + stage.vary(3)
    stage.victim(x - 25, stage.need - 0.5, "flail", -12, size=1.1)
    stage.trimming(PLATES["shovel"], stage.half - 12, 3, turn=14)
    surface = stage.heap(x, -6, 10)
    _grains(stage, surface)
    for at in scatter(pen, (x, -21), (x, -7), 2.6, 36):
        pen.dot(*at, 0.45)
    pen.strokes([[(x + side * 3.6, -20), (x + side * 5, -8)] for side in (-1, 1)])
    put(pen, PLATES["hopper"], x, stage.ceiling(x))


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
    put(pen, PLATES["hourglass"], 0, 0)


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
    put(pen, PLATES["tiers"], x, 0)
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
