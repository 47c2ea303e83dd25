"""Thick stuff to sink in, and the crust that forms on it."""

from ..drawing import Colour
from ..pen import arc
from .fixtures import PLATES, beam, put, scatter, sign
from .stage import Setting, Stage, waves


def _sink(stage: Stage) -> float:
    x = stage.vary(4) - 6
    stage.victim(x, stage.need * 2 - 0.5, "flail", stage.vary(8), size=1.15)
    return x


def _mire(stage: Stage, x: float, usual: Colour) -> None:
    pen, colour, left, right = stage.pen, stage.stuff(usual), *stage.span(3)
    marks: Colour = "paper" if colour == "ink" else "ink"
    stage.fill([(at, 6 - y) for at, y in waves(left, right, 3, 1.6, 15)], colour)
    for across in (9, 16):
        pen.line(arc(x, 3, across, across * 0.3, 15, 165, 5), 0.7, marks, True)
    for y in range(12, int(stage.depth) - 2, 8):
        start, end = stage.span(y + 3)
        for at in scatter(pen, (start, y), (end, y), 2.4, 3 + y % 3):
            pen.oval(*at, 1.3 + stage.vary(0.6), None, None, 0.55, marks)
    pen.shape(arc(x + 16, 2, 3, 3.4, 180, 360), width=0.8)


def quicksand(stage: Stage) -> None:
    pen, x, left, right = stage.pen, _sink(stage), *stage.span(3)
    if not stage.has_props:
        sign(pen, stage.says("upper"), right - 16, 5, 20, 8)
        sign(pen, stage.says("lower"), right - 16, 5, 11, 4)
    stage.trimming(PLATES["reeds"], left + 8, 4, 1.2)
    _mire(stage, x, "paper")
    specks = stage.within([(left, 6), (right, 6)], 4.4, 2)
    with stage.background():
        pen.strokes([[(at, y), (at + y / 22, y)] for at, y in specks], 0.8)


def tar(stage: Stage) -> None:
    x, right = _sink(stage), stage.span(3)[1]
    if not stage.has_props:
        sign(stage.pen, stage.says("tar"), right - 16, 5, 13, 8)
    _mire(stage, x, "ink")


def porridge(stage: Stage) -> None:
    pen, x, left, right = stage.pen, _sink(stage), *stage.span(3)
    stage.trimming(PLATES["spoon"], right - 20, 1, turn=18 + stage.vary(5))
    _mire(stage, x, "paper")
    for at, y in stage.within([(left, 8), (right, 8)], 11, 4):
        pen.line(arc(at, y, 2.6, 1.6, 180, 360, 4), 0.6, shake=0)
    for at in (left + 9, left + 15):
        pen.line([(at + 1.6 * (i % 2), -4 - i * 4) for i in range(4)], 0.6, smooth=True)


def plaster(stage: Stage) -> None:
    pen, x, left, right = stage.pen, _sink(stage), *stage.span(3)
    stage.trimming(PLATES["trowel"], left + 11, 1, turn=-14)
    if not stage.has_props:
        sign(pen, stage.says("wet"), right - 19, 5, 19, 5)
    _mire(stage, x, "paper")
    beam(pen, (right - 20, 0), (stage.half, -1), 2.2)
    stage.trimming(PLATES["mortar-pail"], right - 8, -2)


def pie(stage: Stage) -> None:
    pen, hole = stage.pen, stage.vary(3) - 7
    stage.water(3, 0.5)
    put(pen, PLATES["funnel-bird"], stage.half * 0.45, -4)
    for side in (-1, 1):
        wall, edge = side * (stage.half - 1), hole + side * 12
        crown = [(wall, -1), ((wall + edge) / 2, -5), (edge, -6), (edge + side * 3, -3)]
        pen.shape([*crown, (edge, -1), (wall, 4)], width=1.1)
        pen.strokes([[(x, -3.6), (x + 2, -1)] for i in (7, 12) for x in [edge + side * i]], 1)
        for crimp in range(3):
            pen.oval(wall - side * (2.4 + crimp * 4), -1.6 - crimp * 0.6, 2.3, 3.2, width=0.8)
        put(pen, "red oval 0,0 3,2.4", side * stage.half * 0.55, 11 + stage.vary(2))
    put(pen, "paper box -3,-2 3,2; paper oval 9,3 2", 10, stage.depth - 12, turn=stage.vary(20))
    stage.swimmer(hole, 3)


SETTINGS = {
    "quicksand": Setting(quicksand, ("cave", "crag"), "bowl"),
    "tar": Setting(tar, ("cave", "crag"), "bowl"),
    "porridge": Setting(porridge, ("dome", "vault"), "bowl"),
    "plaster": Setting(plaster, ("hall", "stepped"), "box"),
    "pie": Setting(pie, ("dome", "vault"), "funnel"),
}
