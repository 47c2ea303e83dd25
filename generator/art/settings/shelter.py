"""A safe room, where nobody is drowning or falling."""

from ..figure import adventurer
from .fixtures import CRATE, put
from .stage import Stage

CAMPFIRE = """
    red -5,-2! -6,-8 -3,-7! -1,-16! 3,-9! 5,-12! 6,-6 5,-2!; blank poly -2,-2 0,-8 2.4,-2
    =3.4 line -8,0 8,-3 | -8,-3 8,0; fine 0,-19 -1.6,-22 1,-25 -.6,-28
"""


def resting_place(stage: Stage) -> None:
    """Somebody sitting by a fire."""
    pen, floor = stage.pen, stage.depth
    put(pen, CAMPFIRE, 2, floor)
    put(pen, CRATE, -17, floor, 0.7)
    with pen.at(-16, floor - 11, 1.1):
        adventurer(pen, "slump", victim=False)
        stage.figures.append(pen.on_sheet((0, -6)))
