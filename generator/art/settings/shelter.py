"""A safe room, where nobody is drowning or falling."""

from ..figure import adventurer
from .fixtures import PLATES, put
from .stage import Stage


def resting_place(stage: Stage) -> None:
    """Somebody sitting by a fire."""
    pen, floor = stage.pen, stage.depth
    put(pen, PLATES["campfire"], 2, floor)
    put(pen, PLATES["crate"], -17, floor, 0.7)
    with pen.at(-16, floor - 11, 1.1):
        adventurer(pen, "slump", victim=False)
        stage.figures.append(pen.on_sheet((0, -6)))
