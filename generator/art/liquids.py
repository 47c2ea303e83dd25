"""Liquids that are not water: each has a colour, and a texture that tells it apart in mono."""

import math
from collections.abc import Iterator
from dataclasses import replace

from ..adventure.model import Liquid
from .drawing import COLOURS, Mark, Path, Point
from .inking import hatching
from .pen import trace
from .stroke_shapes import between


def dyed(marks: list[Mark], liquid: Liquid) -> list[Mark]:
    """Return the same marks, with this liquid wherever they have water."""
    colour, result = f"liquid-{liquid}", []
    for mark in marks:
        fill, stroke = (colour if was == "water" else was for was in (mark.fill, mark.stroke))
        result.append(replace(mark, fill=fill, stroke=stroke))
        if mark.fill == "water" and (texture := list(_texture(mark.paths[0], liquid))):
            result.append(Mark(texture, None, "paper" if liquid == "black" else "ink", 0.42))
    return result


def _texture(area: Path, liquid: Liquid) -> Iterator[Path]:
    texture = COLOURS["liquids"][liquid]
    gap, lines = float(texture["gap"]), texture["lines"]
    outline: list[Point] = area.points[:: 3 if area.curved else 1]
    for row, (start, end) in enumerate(hatching(outline, gap)):
        length = math.dist(start, end)
        along = 2.4 + row % 2 * gap / 2
        while along < length - 2.2:
            x, y = between(start, end, along / length)
            for line in lines.split("|"):
                yield Path([(x + across, y + down) for across, down in trace(line)])
            along += gap
