"""Particular places: a nave, a street, the inside of a whale, and a few marvels."""

from ..drawing import Colour
from ..pen import arc
from .fixtures import PLATES, column, put, scatter, swish, tube
from .stage import Setting, Stage


def nave(stage: Stage) -> None:
    pen, half, depth = stage.pen, stage.half, stage.depth
    stage.flood(-7)
    for x in (-half * 0.62, half * 0.62):
        column(pen, x, -17, depth - 1, 2.6)
    for start, end in ((-1, -0.62), (-0.62, 0.62), (0.62, 1)):
        left, right, rise = start * half, end * half, 9 + 6 * (end - start)
        for foot, inward in ((left, 1), (right, -1)):
            peak = ((left + right) / 2, -17 - rise)
            pen.line(
                [(foot, -17), (foot + inward * (right - left) * 0.14, -17 - rise * 0.6), peak],
                1.5,
                smooth=True,
            )
    for x in (-half * 0.36, half * 0.36):
        put(pen, PLATES["worshipper"], x, depth - 1, 0.8 + depth / 200)
    stage.victim(0, -3, "flail", stage.vary(12))


def street(stage: Stage) -> None:
    pen, depth = stage.pen, stage.depth
    stage.flood(-12)
    for side in (-1, 1):
        x = side * (stage.half - 17)
        pen.box(x - side * 6 - 2, -21, 4, 14, "red")
        pen.box(x - 11, 2, 22, depth - 3)
        pen.shape([(x - 14, 3), (x - 7, -10), (x + 7, -10), (x + 14, 3)], "ink")
        pen.box(x - 3, depth - 11, 6, 10, "ink")
        for at in (-8, 3):
            pen.box(x + at, 6, 5, 5, "water", 0.7)
    stage.victim(0, 6, "flail", stage.vary(20))
    stage.bubbles(-8, -6, 2)


def foam(stage: Stage) -> None:
    pen = stage.pen
    stage.water(2)
    with stage.background():
        for y in (14, 2, -9, -19):
            reach = stage.half - 11 - max(0, -y)
            for x, at in scatter(pen, (-reach - 4, y), (reach + 4, y), 2, int(reach / 5)):
                radius = pen.chance.uniform(4.5, 8)
                pen.oval(x, at, radius, None, pen.chance.pick(("paper", "water")), 0.7)
                pen.line(arc(x, at, radius * 0.65, radius * 0.65, 190, 260, 3), 0.5)
    stage.victim(stage.vary(4), -6, "flail", stage.vary(20), size=1.1)


def bottled_ship(stage: Stage) -> None:
    put(stage.pen, PLATES["bottled-ship"], 0, stage.depth - 1)
    stage.victim(-1, stage.depth - 26, "flail", 10, size=0.9)


def shaft(stage: Stage) -> None:
    stage.water(3, 1)
    stage.swimmer(stage.vary(3), 3)


def rib(stage: Stage) -> None:
    pen, half = stage.pen, stage.half
    stage.gloom()
    bone = f"""
        paper =2 {-half},-2! {-half / 2},-9 0,-11! 3,-7! 1,-4! {-half / 2},-3 {1 - half},7!
        paper =2 2,-9! {half / 2},-6 {half},0! {half - 1},3! {half / 2},-1 3,-2! 5,-6!
        paper oval {5 - half},2 5,6; fine {-half * 0.7},-3 {-half * 0.3},-7.4; blood -1,-14 0,-17 | 4,-12 7,-15
    """
    put(pen, bone, 0, 0)
    put(pen, PLATES["rubble"], 9, 5)
    stage.victim(-10, 12, "dangle", 0, True, 0.95)


def backbone(stage: Stage) -> None:
    pen, half = stage.pen, stage.half
    stage.gloom()
    for step in range(6):
        put(
            pen,
            PLATES["vertebra"],
            -half + 9 + step * (half - 10) / 3.1,
            -16 + step * stage.depth / 5.2,
        )
    stage.victim(12, -14, "tumble", 125 + stage.vary(25), size=1.05)
    put(pen, PLATES["star"], -4, -16, 0.8)


def tongue(stage: Stage) -> None:
    pen, half = stage.pen, stage.half
    stage.gloom()
    flesh = f"""
        red {-half},-1! {-half / 2},-4 0,0 {half / 2},3 {half * 0.72},12 {half / 2},18 0,13 {-half},15!
        chalk {-half * 0.8},4 0,6 {half / 2},10; blank oval -20,0 .8 | -8,2 | 6,9 | -26,10 | 14,5
    """
    put(pen, flesh, 0, 0)
    for x in range(int(-half) + 12, int(half) - 8, 11):
        top = stage.ceiling(x)
        pen.shape([(x - 4, top + 1), (x + 4, top + 1), (x, top + 9)], width=0.9)
    stage.victim(half * 0.4, -11, "tumble", -75 + stage.vary(15), size=1.05)


def gut(stage: Stage) -> None:
    pen, half, low = stage.pen, stage.half, stage.depth - 8
    stage.gloom()
    middle = (low - 22) / 2
    coils = [
        (7 - half, -22),
        (2, -22),
        (8, middle - 7),
        (16 - half, middle),
        (14 - half, low - 2),
        (6, low),
    ]
    tube(pen, coils, 8, "red", True)
    pen.line([(x, y - 2) for x, y in coils], 0.7, "paper", True)
    pen.oval(8, low, 2.6, 4.6, "ink")
    stage.victim(22, low - 13, "leap", -50 + stage.vary(15))


def rainbow(stage: Stage) -> None:
    stage.gloom()
    bands: tuple[Colour, ...] = ("red", "liquid-gold", "liquid-green", "water", "liquid-purple")
    for count, colour in enumerate(bands):
        inset = count * 2.8
        tube(stage.pen, arc(0, 4, stage.half - 3 - inset, 23 - inset, 180, 360), 2.2, colour, True)
    stage.victim(stage.vary(4), 9, "dangle", stage.vary(6))


def rose_window(stage: Stage) -> None:
    pen, reach = stage.pen, stage.half - 2
    stage.gloom()
    pen.oval(0, 3, reach, 13, "ink")
    panes: tuple[Colour, ...] = ("red", "water", "liquid-gold")
    for count in range(12):
        outer = arc(0, 3, reach - 3, 11, count * 30 + 3, count * 30 + 27, 3)
        inner = arc(0, 3, 11, 3.6, count * 30 + 25, count * 30 + 5, 2)
        pen.shape(outer + inner, panes[count % 3], 0.5, "paper", shake=0)
    pen.oval(0, 3, 8, 2.4)
    stage.victim(0, -9, "wobble", 12, size=1.05)


def orrery(stage: Stage) -> None:
    pen, half = stage.pen, stage.half
    stage.gloom()
    pen.line([(-4, stage.depth - 1), (-4, -10)], 2.4)
    put(pen, "red shag 4 -6,-6 6,-6 6,6 -6,6; paper oval 0,0 5", -4, -13)
    planets: tuple[tuple[float, float, Colour], ...] = (
        (-0.75, 14, "water"),
        (-0.45, 5, "ink"),
        (0.7, 10, "paper"),
    )
    for place, y, colour in planets:
        pen.line([(-4, y), (place * half, y), (place * half, y - 10)], 1.2, shake=0)
        pen.oval(place * half, y - 13, 3 + y / 4, fill=colour)
    pen.line(arc(half * 0.7, -3, 10, 2.4, -50, 230), 1, smooth=True)
    stage.victim(15, -18, "leap", 20, size=0.9)


def chessboard(stage: Stage) -> None:
    pen, side = stage.pen, stage.half / 4
    stage.gloom()
    for file in (-4, -3, -1, 1, 3):
        for rank in range(int(stage.depth / side)):
            y = stage.depth - (rank + 1) * side
            pen.box(file * side, y, side, side, "ink" if (rank + file // 2) % 2 else "paper")
    put(pen, PLATES["pawn"], 1.5 * side, stage.depth % side)
    stage.victim(-side, -17, "leap", stage.vary(10))


def seesaw(stage: Stage) -> None:
    pen, reach = stage.pen, stage.half - 6
    stage.gloom()
    pen.shape([(-9, stage.depth - 1), (0, 6), (9, stage.depth - 1)], "ink")
    tube(pen, [(-reach, 11), (reach, -1)], 2.4)
    stage.prop(-reach + 12, 8, 24, 22, -8)
    stage.victim(reach - 12, -17, "flail", 20)
    swish(pen, reach - 14, 0, 14, 10, 50)


SETTINGS = {
    draw.__name__.replace("_", "-"): Setting(draw, ("hall",), "box")
    for draw in (nave, street, foam, bottled_ship, rose_window, orrery, chessboard, seesaw, gut)
} | {
    "shaft": Setting(shaft, ("dome", "hall"), "shaft"),
    "rib": Setting(rib, ("dome",), "cavern"),
    "backbone": Setting(backbone, ("hall",), "box"),
    "tongue": Setting(tongue, ("dome",), "cavern"),
    "rainbow": Setting(rainbow, ("cave", "dome"), "cavern"),
}
