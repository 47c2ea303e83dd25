"""Looks: the colours, display face, ornaments and walls that make a theme's pages its own."""

from dataclasses import dataclass, field
from functools import cache

from ..adventure.model import Adventure
from ..base import located
from ..base.errors import InputError, Place, did_you_mean
from ..base.files import CONTENT
from ..base.records import choice_of, read
from .drawing import PALETTES, Drawing, Mark
from .subjects import landmark_of

USUAL = "usual"  # for a theme with no look of its own
STRIPS = ("waves", "spikes", "rock")  # those that a look's ornaments stand in for

_LARGEST_SOLID = 0.004  # of a drawing, where ink is to be saved
_ICON = 100  # anything narrower is too small to waste ink


@dataclass
class Look:
    accent: str
    liquid: str
    font: str
    walls: str = "rock"
    ornaments: list[str] = field(default_factory=lambda: list(STRIPS))
    outlined: bool = False  # large areas of colour are left bare

    def palette(self, ink: str) -> dict[str, str]:
        """The drawings' colours. In mono every look has the same."""
        own = {"red": self.accent, "water": self.liquid}
        return PALETTES[ink] | (own if ink == "colour" else {})

    def ornament(self, name: str) -> str:
        """The ornament that it prints where a template asks for `name`."""
        return dict(zip(STRIPS, self.ornaments, strict=True)).get(name, name)


@cache
def looks() -> dict[str, Look]:
    """Every look, by name."""
    return {key.value: read(Look, node) for key, node in located.load(CONTENT / "looks.yaml").value}


def look_named(name: str, place: Place | None = None) -> Look:
    """Refuses a name that is no look's."""
    if choice_of(name) not in looks():
        raise InputError(f"no look named '{name}'. {did_you_mean(choice_of(name), looks())}", place)
    return looks()[choice_of(name)]


def look_of(adventure: Adventure) -> Look:
    """That of the place where it is set."""
    return looks().get(landmark_of(adventure), looks()[USUAL])


def outlined(drawing: Drawing) -> Drawing:
    """A copy with its large areas of colour drawn as outlines."""
    if drawing.width < _ICON:
        return drawing
    largest = _LARGEST_SOLID * drawing.width * drawing.height
    marks = [
        Mark(mark.paths, "paper", "ink", max(mark.width, 0.8))
        if mark.fill not in (None, "paper", "water") and _spread(mark) > largest
        else mark
        for mark in drawing.marks
    ]
    return Drawing(drawing.width, drawing.height, marks)


def _spread(mark: Mark) -> float:
    """The area of the box round its widest path."""
    sides = (zip(*path.points, strict=True) for path in mark.paths)
    return max(((max(xs) - min(xs)) * (max(ys) - min(ys)) for xs, ys in sides), default=0)
