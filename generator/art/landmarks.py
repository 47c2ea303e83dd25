"""A place as seen from outside, and the country round it."""

from ..adventure.site import CAVE
from ..adventure.theme_art.folders import our_art
from ..adventure.theme_art.model import Landmark, ThemeArt
from .inking import InkStyle, put
from .pen import Pen
from .plates import plates
from .props import PROPS


def draw_landmark(pen: Pen, art: ThemeArt, size: float) -> None:
    """Draw the landmark standing on the origin, `size` tall and up to 1.6 times as wide."""
    landmark = _landmark(art)
    style = InkStyle(pen.chance, parts=PROPS | art.drawings | landmark.parts, weight=0.85)
    put(pen, landmark.strokes, style, 0, -size / 400, size / 102)


def land_plates(art: ThemeArt, kind: str) -> list[str]:
    """Return the plates of the landmark's `props`, `fliers`, `wrecks` or `finds`, or the ruin's."""
    landmark = _landmark(art)
    names = getattr(landmark, kind) or getattr(_landmark(our_art(CAVE)), kind)
    return [landmark.land.get(name) or plates("land").get(name, "") for name in names]


def _landmark(art: ThemeArt) -> Landmark:
    assert art.landmark  # the cave's lies under all other art
    return art.landmark
