"""The place that a map is a cross-section of."""

import math
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Annotated, Literal

from ..base.errors import did_you_mean
from ..base.files import CONTENT
from ..base.records import Located, Shorthand, Via, choice_of

THEMES = CONTENT / "themes"
CAVE = "cave"  # the site of a theme that has none
Side = Literal["left", "right", "top", "bottom"]
MOST_POINTS = 400
LEAST_FILL = 0.25  # of the rectangle round an outline
LONGEST = 4  # times its breadth


@cache
def theme_names() -> tuple[str, ...]:
    """Return the names of our themes, which are those of their folders."""
    return tuple(sorted(about.parent.name for about in THEMES.glob("*/pack.yaml")))


def site_names() -> list[str]:
    """Return the names of our sites: the cave, and each theme's."""
    return sorted((CAVE, *theme_names()))


def _checked_name(text: str) -> str:
    if (name := choice_of(text)) not in site_names():
        raise ValueError(f"'{text[:40]}' is not a choice. {did_you_mean(name, site_names())}")
    return name


def checked_outline(text: str) -> str:
    """Points as "x,y x,y", which must enclose a shape that rooms will fit in."""
    try:
        numbers = [float(word) for word in text.replace(",", " ").split()]
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
    except ValueError:
        raise ValueError("an outline is pairs of numbers, as in `0,0 90,0 90,60 0,60`.") from None
    if not points:
        return ""
    if not 3 <= len(points) <= MOST_POINTS or not all(abs(number) < 1e6 for number in numbers):
        raise ValueError(
            f"an outline needs 3 to {MOST_POINTS} points, with numbers under a million."
        )
    across, down = (max(values) - min(values) for values in zip(*points, strict=True))
    if not 0 < max(across, down) <= LONGEST * min(across, down):
        raise ValueError(f"the outline is over {LONGEST} times as long as it is broad. Fatten it.")
    if enclosed_area(points) < LEAST_FILL * across * down:
        raise ValueError(
            "the outline is too thin for rooms, or crosses itself. "
            f"It must fill {LEAST_FILL:.0%} of the rectangle round it."
        )
    return " ".join(f"{x:g},{y:g}" for x, y in points)


def enclosed_area(points: list[tuple[float, float]]) -> float:
    """Of a polygon, by the shoelace formula."""
    return abs(math.fsum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise(points + points[:1]))) / 2


@dataclass
class Site(Located):
    """One of our sites or, with an `outline`, another shape built from that site's materials."""

    name: Annotated[str, Shorthand, Via(_checked_name)] = CAVE
    outline: Annotated[str, Via(checked_outline)] = ""
    entrance: Side = "left"  # of an outline; the far end is opposite
