"""Things to fall off."""

from collections.abc import Sequence
from functools import partial

from ..pen import arc
from .fixtures import PLATES, beam, cog, ladder, put, swish, tube
from .stage import Setting, Stage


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


def beanstalk(stage: Stage) -> None:
    pen, x = stage.pen, stage.vary(3) - 16
    stage.gloom()
    stalk = [(x + 3.4 * (-1) ** i, y) for i, y in enumerate(range(int(stage.depth) - 1, -33, -9))]
    for i, at in enumerate(stalk[1:-1]):
        put(pen, PLATES["leaf"], *at, 1.1, i % 2 == 0, stage.vary(15))
    tube(pen, stalk, 2.4, "paper", True)
    stage.victim(x + 30, -7 + stage.vary(4), "flail", 58 + stage.vary(15), True, 1.05)
    swish(pen, x + 21, -8, 16, -85, -40)


def slip(stage: Stage) -> None:
    pen, (start, end) = stage.pen, stage.floor()
    pen.oval(0, -0.4, 15, 1.3, "water", 0.7)
    stage.trimming(PLATES["wet-floor"], start + 12, 0)
    stage.trimming(
        pen.chance.pick((PLATES["banana"], PLATES["banana"], PLATES["pail"])), -11, -0.6, 0.85
    )
    stage.victim(end - 5, -15, "tumble", -75 + stage.vary(15), size=1.1)
    swish(pen, end - 12, -13, 12, 20, 85)
    put(pen, PLATES["star"], end + 12, -22, 0.8)


def stack(
    stage: Stage,
    stuff: Sequence[str] = (
        PLATES["crate"],
        PLATES["books"],
        PLATES["keg"],
        PLATES["books"],
        PLATES["crate"],
    ),
) -> None:
    pen, x, y = stage.pen, -8 + stage.vary(3), stage.depth
    stage.gloom()
    put(pen, stuff[0], -stage.half + 10, y)
    put(pen, stuff[1], stage.half - 13, y)
    things = pen.chance.shuffled(stuff)
    level = 0
    while y > -9:
        size = 1.25 - level * 0.09
        put(pen, things[level], x, y, size, turn=level * 3 + stage.vary(4))
        x, y, level = x + level * 1.6 + stage.vary(2), y - 11 * size, level + 1
    put(pen, PLATES["chair"], x, y, 0.85, turn=20)
    swish(pen, x + 2, y + 6, 15, 165, 210)
    stage.victim(min(x + 20, stage.half - 20), -14, "flail", 50 + stage.vary(15))
    if PLATES["books"] in stuff:
        put(pen, PLATES["open-book"], x + 19, 7, turn=stage.vary(40))


def big_wheel(stage: Stage) -> None:
    pen, radius = stage.pen, 16 + stage.depth / 8
    x, y = -11 + stage.vary(1), stage.depth / 2 - 17
    stage.gloom()
    pen.line([(x - 13, stage.depth - 1), (x, y), (x + 13, stage.depth - 1)], 2.2)
    start = pen.chance.uniform(0, 45)
    rim = arc(x, y, radius, radius, start, start + 315, 8)
    pen.oval(x, y, radius, fill=None, width=1.3)
    pen.strokes([[rim[i], rim[i + 4]] for i in range(4)], 0.7)
    for i, at in enumerate(rim):
        put(pen, f"{'red' if i % 2 else 'paper'} poly -4,1 4,1 3,5.4 -3,5.4", *at)
    pen.dot(x, y, 2.2)
    stage.faller(stage.half - 17, -4)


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
    "ladder": Setting(tall_ladder, ("hall", "stepped"), "box"),
    "slip": Setting(slip, ("vault", "dome"), "bowl"),
    "stack": Setting(stack, ("vault", "hall"), "box"),
    **{
        name: Setting(partial(stack, stuff=[plate] * 5), ("vault", "hall"), "box")
        for name, plate in (
            ("books", PLATES["books"]),
            ("bedding", PLATES["bedding"]),
            ("skulls", PLATES["skulls"]),
            ("cards", PLATES["cards"]),
        )
    },
    "beanstalk": Setting(beanstalk, ("hall", "cave"), "box"),
    "big-wheel": Setting(big_wheel, ("hall",), "box"),
    "gears": Setting(gears, ("hall", "stepped"), "box"),
}
