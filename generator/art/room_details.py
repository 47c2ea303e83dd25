"""What the cards add to a chamber, and what stands about in one. Each stands on the origin."""

from .drawing import Colour
from .lettering import letter
from .pen import Pen, arc, trace


def chest(pen: Pen) -> None:
    pen.shape([*arc(0, -7, 7, 4.5, 180, 360), (6.5, 0), (-6.5, 0)], "ink")
    pen.strokes(
        [trace("-6.4,-6.4 6.4,-6.4"), trace("-4,-10 -4,-.8"), trace("4,-10 4,-.8")], 0.9, "paper"
    )
    pen.box(-1.7, -7.8, 3.4, 4.2, width=0.5)
    pen.dot(0, -5.6, 0.65)
    pen.strokes(map(trace, ("0,-13.4 0,-16.4", "-4,-12.8 -5.6,-15.2", "4,-12.8 5.6,-15.2")), 0.7)


def bottle(pen: Pen) -> None:
    pen.shape(trace("-2.8,0 -2.8,-8 -1,-10.4 -1,-14 1,-14 1,-10.4 2.8,-8 2.8,0"), "ink", 0.7)
    pen.box(-0.8, -15.6, 1.6, 1.6, width=0.5)
    pen.box(-2.5, -6.8, 5, 4.8, width=0.4)
    pen.strokes([trace("-1.2,-5.6 1.2,-3.2"), trace("1.2,-5.6 -1.2,-3.2")], 0.75, "red")


def spike(pen: Pen, x: float, y: float, height: float, bloody: bool) -> None:
    tip = x + pen.chance.uniform(-0.8, 0.8)
    outline = [(x - 2.2, y), (tip, y - height), (x + 2.2, y)]
    pen.line(outline, 1.5, "paper", shake=0)
    pen.shape(outline, "ink", 0.4, shake=0)
    if bloody:
        middle, down = (x + tip) / 2, y - height / 2
        pen.shape(
            [(middle - 1.1, down), outline[1], (middle + 1.1, down)], "red", 0.4, "red", shake=0
        )


def heckler(pen: Pen, laugh: str) -> None:
    """A face that has seen everything, and will tell everyone. Drawn about its centre."""
    # Red prints black in mono, so the face is left white and only the cap is red.
    pen.oval(0, 0.6, 5, 5.2, width=0.9)
    pen.shape(trace("-5,-1.6 -3.4,-5.4 1,-6 4,-4 7,-2.8"), "red", 0.6, shake=0)
    pen.shape(arc(0.3, 1.9, 2.7, 2.7, 0, 180), "ink", colour=None, shake=0)
    pen.strokes([trace("-2.8,-.8 -1,0 -2.8,.6"), trace("3.2,-.8 1.4,0 3.2,.6")], 0.65)
    letter(pen, laugh, 12, -0.5, min(5.2, 14 / len(laugh)), "red", 0.2)


def skull(pen: Pen) -> None:
    pen.shape([*arc(0, -4.4, 3.4, 3.1, 140, 400), (2, 0), (-2, 0)], width=0.7, shake=0.1)
    pen.dot(-1.3, -3.9, 0.95)
    pen.dot(1.4, -3.9, 0.95)
    pen.strokes([trace("-.7,-1.4 -.7,0"), trace(".7,-1.4 .7,0")])


def bone(pen: Pen) -> None:
    coats: tuple[tuple[float, Colour], ...] = ((0.55, "ink"), (0, "paper"))
    for swell, colour in coats:
        pen.strokes([trace("-4,-1.8 4,-1.8")], 1 + 2 * swell, colour)
        for x, y in trace("-4.2,-2.6 -4.2,-1 4.2,-2.6 4.2,-1"):
            pen.dot(x, y, 0.8 + swell, colour)


def remains(pen: Pen) -> None:
    with pen.at(4, 0):
        bone(pen)
    with pen.at(-4, 0):
        skull(pen)


def toadstools(pen: Pen) -> None:
    for x, size in ((-3, 1.1), (3.5, 0.7)):
        with pen.at(x, 0, size, turn=x * 2):
            pen.box(-1, -6, 2, 5.6, width=0.7)
            pen.shape(arc(0, -5.5, 4.4, 4, 180, 360), "ink", 0.7)
            pen.dot(-1.6, -7, 0.7, "paper")
            pen.dot(1.4, -7.6, 0.6, "paper")


def torch(pen: Pen) -> None:
    pen.strokes([trace("0,0 0,-11"), trace("-3,0 0,-3 3,0")], 1)
    pen.shape(trace("-3,-13 3,-13 1.4,-10 -1.4,-10"), "ink", 0.6)
    pen.shape(trace("-2,-13.4 -2.6,-16 -1,-17.4 .4,-20.4 1.2,-17.4 2.6,-15.8 2,-13.4"), width=0.7)
    pen.strokes([trace("0,-14 .2,-16")], 0.9)


def stalagmites(pen: Pen) -> None:
    pen.shape(trace("-6,0 -4.4,-4 -3,-11 -1.4,-4.4 0,-2 1.6,-3.4 2.8,-6.6 4,-2.6 5.6,0"), width=0.8)
    pen.strokes([trace("-2.6,-5.6 -2,-1"), trace("3,-3 3.4,-.8")])


def signpost(pen: Pen) -> None:
    pen.strokes([trace("0,0 .6,-17")], 1.4)
    pen.shape(trace("-4,-15.6 5,-15 7.4,-13 5,-11.2 -4,-11.8"), width=0.7, shake=0)
    pen.shape(trace("4,-9.6 -3,-8.6 -5.6,-5.6 -2,-5 4.6,-6.2"), "ink", 0.5, shake=0)


def ferns(pen: Pen) -> None:
    for turn, size in ((-38, 0.8), (-4, 1.1), (34, 0.9)):
        with pen.at(0, 0, size, turn=turn):
            fronds = [
                [(i / 4 - 3.2, -i - 2), (0, -i), (3.2 - i / 4, -i - 2)] for i in (4, 6, 8, 10)
            ]
            pen.strokes([[(0, 0), (0, -13)], *fronds], 0.6)


SCENERY = (remains, toadstools, torch, stalagmites, signpost, ferns)
