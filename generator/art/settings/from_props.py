"""Settings that are built out of the scene's first prop."""

import math

from ..pen import arc
from .fixtures import PLATES, column, put, swish, tube
from .slides import hillside, staircase
from .stage import Setting, Stage


def vessel(stage: Stage) -> None:
    """Up to the neck in a giant one."""
    height = stage.depth + 7
    top = stage.depth - stage.prop_size(54, height)[1]
    stage.water(stage.depth - 6, 0.8)
    stage.victim(stage.vary(2), top + 1, "flail", stage.vary(12), size=1.1)
    put(stage.pen, PLATES["splash"], 0, top - 2, 1.3)
    stage.prop(0, stage.depth - 1, 54, height)


def raft(stage: Stage) -> None:
    """Going down with one."""
    stage.water(8, 1.6)
    with stage.pen.at(-4, 14, turn=5 + 4 * stage.need):
        height = stage.prop_size(48, 38)[1]
        stage.victim(7, -min(height, 22) - 2, "flail", -14)
        stage.prop(0, 0, 48, 38)
    stage.bubbles(stage.half - 11, 18, 3)


def flotsam(stage: Stage) -> None:
    """Liquid that is covered with them."""
    stage.water(3, 1)
    for place in (-0.72, -0.38, 0.38, 0.72):
        stage.prop(place * stage.half, 6 + stage.vary(1.5), 16, 20, stage.vary(16))
    stage.swimmer(0, 3)


def drift(stage: Stage) -> None:
    """A heap of them, with more coming."""
    stage.victim(10, 1, "flail", stage.vary(10), size=1.1)
    surface = stage.heap(-16, -3, 8)
    for x, y in stage.within(surface, 12, 8):
        stage.prop(x, y + 5, 12, 11, stage.vary(35))
    stage.prop(-17, -3, 20, 19, stage.vary(12))
    stage.prop(-3, -22, 11, 10, stage.vary(40))


def spout(stage: Stage) -> None:
    """A giant one pours into a pool."""
    pen, x = stage.pen, stage.half - 19
    stage.water(5, 1)
    pen.box(x - 11, 2, 22, stage.depth - 3)
    width, height = stage.prop_size(32, 33)
    lip = (x - width * 0.3, 2 - height * 0.8)
    tube(
        pen,
        [lip, (lip[0] - 10, lip[1] - 1), (lip[0] - 19, lip[1] / 2), (lip[0] - 22, 5)],
        4,
        "water",
        True,
    )
    stage.prop(x, 2, 32, 33)
    stage.swimmer(max(lip[0] - 27, -stage.half + 15), 6)


def pile(stage: Stage) -> None:
    """A teetering stack of them."""
    x, y = -13 + stage.vary(2), stage.depth - 1
    stage.gloom()
    for level in range(7):
        width, height = stage.prop_size(29 - level * 2, 19)
        if y - height < -31:
            break
        stage.prop(x, y, width, height, level * 2 + stage.vary(4), level % 2 == 1)
        x, y = x + level + stage.vary(2), y - height * 0.95
    stage.victim(min(x + 25, stage.half - 15), -14, "flail", 50 + stage.vary(15))
    swish(stage.pen, x + 14, -14, 14, -85, -45)


def perch(stage: Stage) -> None:
    """Off the top of a giant one."""
    stage.gloom()
    x = -stage.half + 28
    width, height = stage.prop(x, stage.depth - 1, 46, stage.depth + 27, 2)
    top = max(stage.depth - height - 8, -16)
    stage.victim(min(x + width / 2 + 13, stage.half - 14), top, "flail", 50 + stage.vary(15))


def pedestals(stage: Stage) -> None:
    """Columns with one on top of each."""
    stage.gloom()
    for place in (-0.6, 0, 0.6):
        x, top = place * stage.half, 9 + stage.vary(2)
        column(stage.pen, x, top, stage.bed(x) - 1, 4)
        stage.prop(x, top, 21, 18)
    stage.victim(-stage.half * 0.3, -18, "leap", stage.vary(10))


def stepping_stones(stage: Stage) -> None:
    """A row of giant ones, rooted in the pit."""
    stage.gloom()
    for place in (-0.62, 0, 0.62):
        x = place * stage.half
        stage.prop(x, stage.bed(x) - 1, stage.half * 0.58, stage.depth + 2, stage.vary(3))
    stage.victim(-stage.half * 0.25, -17, "leap", stage.vary(10), size=1.05)
    swish(stage.pen, -stage.half * 0.25 - 8, -6, 13, 190, 245)


def span(stage: Stage) -> None:
    """A sagging bridge of them, with one gone."""
    stage.gloom()
    places = (-0.76, -0.4, 0, 0.4, 0.76)
    rope = [(place * stage.half, 4 - 9 * place**2) for place in (-1, *places, 1)]
    stage.pen.line([(x, y - 13) for x, y in rope], 1.1, smooth=True)
    for x, y in rope[1:-1]:
        stage.pen.line([(x, y - 13), (x, y - 4)], 0.6)
        if x:
            stage.prop(x, y + 7, stage.half * 0.38, 18, -x * 0.4)
    stage.victim(-3, 6, "dangle", stage.vary(6))


def pegged(stage: Stage) -> None:
    """A line that is hung with them."""
    pen, edge = stage.pen, stage.half - 1
    stage.gloom()
    pen.line([(-edge, 0), (-edge, -12), (0, -4), (edge, -12), (edge, 0)], 1.3)
    for place in (-0.68, -0.25, 0.25, 0.68):
        height = stage.prop_size(16, 21)[1]
        stage.prop(place * edge, height - 4 - 8 * abs(place), 16, 21)
    stage.victim(0, -16, "wobble", pen.chance.pick((-14, 14)))


def dangling(stage: Stage) -> None:
    """One that hangs on a rope, with somebody hanging from it."""
    pen, x = stage.pen, -8 + stage.vary(3)
    stage.gloom()
    height = stage.prop_size(36, 27)[1]
    with pen.at(x, -30, turn=-12):
        pen.line([(0, 4), (0, 32 - height)], 1.3)
        stage.victim(-3, 41, "dangle", size=0.85)
        stage.prop(0, 28, 36, 27)
    pen.line([(x, stage.ceiling(x)), (x + 0.8, -26)], 1.3)
    for radius in (34, 40):
        pen.line(arc(x, -30, radius, radius, 105, 125, 4), 0.55, smooth=True)


def litter(stage: Stage) -> None:
    """A floor that is strewn with them."""
    left, right = stage.floor()
    for share in (0.14, 0.42, 0.7):
        stage.prop(left + (right - left) * share, -0.5, 18, 18, stage.vary(10))
    stage.victim(right + 4, -18, "tumble", -75 + stage.vary(15), size=1.05)
    put(stage.pen, PLATES["star"], right + 10, -3, 0.8)


def cluttered_stairs(stage: Stage) -> None:
    """Stairs with one on every other step."""
    corners = staircase(stage, -10)
    for x, y in corners[::3]:
        stage.prop(x - 4, y, 16, 17, stage.vary(8))
    stage.victim(stage.half - 22, -14, "tumble", 125 + stage.vary(25), size=1.05)


def downhill(stage: Stage) -> None:
    """Chased down a slope by one."""
    x, y = hillside(stage)[2]
    stage.prop(x + 4, y + 1, 26, 24, 30)


def crush(stage: Stage) -> None:
    """Falling for one."""
    pen, x = stage.pen, stage.half - 21
    stage.gloom()
    column(pen, x, 4, stage.bed(x) - 1, 8)
    stage.prop(x, 4, 30, 35)
    stage.victim(-15, 0, "tumble", 120 + stage.vary(20), size=1.05)
    for count in range(4):
        angle = 3.5 + count * 0.55
        put(
            pen,
            PLATES["sweetheart"],
            -13 + 23 * math.cos(angle),
            -2 + 21 * math.sin(angle),
            1.1 + count * 0.2,
        )


SETTINGS = {
    draw.__name__.replace("_", "-"): Setting(draw, ("hall", "stepped"), "box")
    for draw in (
        *(vessel, raft, flotsam, drift, spout, pile, perch, pedestals, stepping_stones),
        *(span, pegged, dangling, litter, cluttered_stairs, downhill, crush),
    )
}
