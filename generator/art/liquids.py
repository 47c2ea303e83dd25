"""Liquids that are not water: each has a colour, and a texture that tells it apart in mono."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from ..adventure.model import Liquid
from .drawing import Colour, Mark, Path, Point
from .inking import hatching
from .pen import trace
from .stroke_shapes import between

# The gap between a texture's slanting rows, and the little lines that repeat along each row.
TEXTURES: dict[Liquid, tuple[float, str]] = {
    "red": (4.4, "-1.3,1.3 1.3,-1.3"),
    "green": (7.5, "-1,-1 0,.8 1,-1"),
    "brown": (3.4, "-.2,0 .2,0"),
    "black": (9, "-1.6,0 1.6,0"),
    "white": (13, "-1.6,.4 -.8,-.4 .8,-.4 1.6,.4"),
    "gold": (8, "0,-.8 .7,-.4 .7,.4 0,.8 -.7,.4 -.7,-.4 0,-.8"),
    "pink": (7.5, "-.8,0 .8,0 | 0,-.8 0,.8"),
    "purple": (5.4, "-1,-1 1,1 | 1,-1 -1,1"),
    "grey": (4.6, "0,-1.1 0,1.1"),
}


def colour_of(liquid: Liquid) -> Colour:
    """Its name in the palette."""
    return cast(Colour, f"liquid-{liquid}")


def dyed(marks: list[Mark], liquid: Liquid) -> list[Mark]:
    """The same marks, with this liquid wherever they have water."""
    colour, result = colour_of(liquid), []
    for mark in marks:
        fill, stroke = (colour if was == "water" else was for was in (mark.fill, mark.stroke))
        result.append(replace(mark, fill=fill, stroke=stroke))
        if mark.fill == "water" and (texture := list(_texture(mark.paths[0], liquid))):
            result.append(Mark(texture, None, "paper" if liquid == "black" else "ink", 0.42))
    return result


def _texture(area: Path, liquid: Liquid) -> Iterator[Path]:
    gap, lines = TEXTURES[liquid]
    outline: list[Point] = area.points[:: 3 if area.curved else 1]
    for row, (start, end) in enumerate(hatching(outline, gap)):
        length = math.dist(start, end)
        along = 2.4 + row % 2 * gap / 2
        while along < length - 2.2:
            x, y = between(start, end, along / length)
            for line in lines.split("|"):
                yield Path([(x + across, y + down) for across, down in trace(line)])
            along += gap
