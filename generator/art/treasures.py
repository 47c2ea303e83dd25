"""A treasure on show: its shape, something to stand on, and glints."""

from ..adventure.model import Treasure
from ..base.chance import Chance
from ..base.records import choice_of
from .drawing import Drawing
from .inking import InkStyle, ink, put, stand
from .pen import Pen, arc
from .plates import GLINT, NO_DRAWINGS, OBJECTS, Drawings, plates
from .subjects import named, shape_of, words_of

TREASURES = plates("treasures")


def plate_of(treasure: Treasure, drawings: Drawings = NO_DRAWINGS) -> str:
    """The closest likeness that there is."""
    if own := drawings.get(choice_of(treasure.shape)):
        return own
    shape = shape_of(treasure)
    words = f"{treasure.name} {treasure.shape}"
    rare = named(TREASURES["rare"].get(shape, {}), words)
    return rare or named(TREASURES["likenesses"].get(shape, {}), words) or OBJECTS[shape]


def treasure_picture(treasure: Treasure, seed: str, drawings: Drawings = NO_DRAWINGS) -> Drawing:
    """110 by 80, with no frame."""
    chance = Chance(seed, "treasure", treasure.name)
    pen = Pen(chance, 110, 80)
    shape = shape_of(treasure)
    plate = plate_of(treasure, drawings)
    is_upright = any(word in TREASURES["upright"] for word in words_of(treasure.name))
    leans = shape in TREASURES["slender"] and not is_upright
    turn = chance.uniform(22, 40) if leans else chance.uniform(-7, 7)
    side, dark = chance.pick((-1, 1)), chance.happens(0.5)

    def draw(pen: Pen) -> None:
        put(pen, plate, InkStyle(chance.at("thing"), dark), 0, 0, side, turn * side)

    style = InkStyle(chance, chance.happens(0.5))
    with pen.at(55, 79, 0.72), pen.at(-50, -100):
        if chance.happens(0.45):
            ink(pen, TREASURES["sprig"], style)
        else:
            inner, outer = arc(50, 52, 54, 48, 160, 380, 15), arc(50, 52, 72, 60, 160, 380, 15)
            pen.strokes([ray for ray in zip(inner, outer, strict=True) if ray[1][1] > 8], 1)
        ink(pen, chance.pick(TREASURES["stands"]), style)
    with pen.at(55, 67):
        stand(pen, draw, 62, 64)
    for x, y, size in ((-30, 15, 0.24), (29, 12, 0.15), (33, 58, 0.17)):
        put(pen, GLINT, style, 55 + side * x, y + chance.uniform(0, 2), size)
    return pen.drawing
