"""Which look and art an adventure has, and how a look colours a drawing."""

from ..adventure.model import Adventure
from ..adventure.recipe import Printing
from ..adventure.site import theme_names
from ..adventure.theme_art.folders import our_art, our_looks, plain_looks
from ..adventure.theme_art.model import Landmark, Look, ThemeArt
from ..base.errors import InputError, did_you_mean
from ..base.records import choice_of
from .drawing import PALETTES, Drawing, Mark

USUAL = "usual"  # for a theme with no look of its own
PLAIN = "plain"  # for an author's own dungeon

_LARGEST_SOLID = 0.004  # of a drawing, where ink is to be saved
_ICON = 100  # anything narrower is too small to waste ink


def art_of(adventure: Adventure) -> ThemeArt:
    """Return the art that an adventure stores, over that of the place where it is set."""
    own, name = (
        adventure.art or ThemeArt(),
        choice_of(adventure.dungeon.landmark or adventure.theme),
    )
    drawn = ThemeArt(landmark=Landmark(own.drawings[name]) if name in own.drawings else None)
    return own.over(drawn).over(our_art(name))


def look_of(adventure: Adventure, printing: Printing | None = None) -> Look:
    """Return the look that `printing` names, or else the adventure's own."""
    printing = printing or Printing()
    name = choice_of(printing.look or "")
    if not name or (name == adventure.theme and name not in theme_names()):
        return art_of(adventure).look or plain_looks()[PLAIN if adventure.is_own else USUAL]
    if name not in our_looks():
        advice = did_you_mean(name, our_looks())
        raise InputError(f"no look named '{name}'. {advice}", printing.place("look"))
    return our_looks()[name]


def inks_of(look: Look, ink: str) -> dict[str, str]:
    """Return the drawings' colours. In mono every look has the same."""
    return palette_with({"red": look.accent, "water": look.liquid}, ink)


def palette_with(own: dict[str, str], ink: str) -> dict[str, str]:
    """Return a palette with these colours in it, and a tint of its accent."""
    colours = PALETTES[ink] | own
    tint = "".join(f"{255 - (255 - part) // 4:02x}" for part in bytes.fromhex(colours["red"][1:]))
    return colours | {"pale-red": f"#{tint}"} | own if ink == "colour" else PALETTES[ink]


def outlined(drawing: Drawing) -> Drawing:
    """A copy with its large areas of colour drawn as outlines."""
    if drawing.width < _ICON:
        return drawing
    largest = _LARGEST_SOLID * drawing.width * drawing.height
    marks = [
        Mark(mark.paths, "paper", "ink", max(mark.width, 0.8))
        if mark.fill not in (None, "paper", "water") and spread(mark) > largest
        else mark
        for mark in drawing.marks
    ]
    return Drawing(drawing.width, drawing.height, marks)


def spread(mark: Mark) -> float:
    """The area of the box round its widest path."""
    sides = (zip(*path.points, strict=True) for path in mark.paths)
    return max(((max(xs) - min(xs)) * (max(ys) - min(ys)) for xs, ys in sides), default=0)
