"""Props: the things that a scene names, to be drawn in its room. pictures.yaml lists them."""

from functools import cache
from typing import NamedTuple

from ..adventure.props import prop_habits
from ..base.chance import Chance
from .inking import InkStyle, ink
from .pen import Pen
from .plates import NO_DRAWINGS, OBJECTS, Drawings, plates

LINE_WEIGHT = 0.88

# A prop with no plate of its own borrows a treasure's, a monster's or an object's.
_BORROWED = {
    word: plate
    for group in (*plates("treasures")["rare"].values(), *plates("bodies").values())
    for words, plate in group.items()
    for word in words.split()
}
PROPS: dict[str, str] = _BORROWED | OBJECTS | plates("props")


class Prop(NamedTuple):
    name: str
    plate: str
    habit: str  # standing, loose, swimming, flying or hanging


def prop_for(name: str, drawings: Drawings = NO_DRAWINGS) -> Prop:
    """Return the user's drawing of that name, or else ours."""
    return Prop(name, drawings.get(name) or PROPS[name], prop_habits().get(name, "standing"))


def fitted(prop: Prop, width: float, height: float) -> tuple[float, float]:
    """The width and height of the prop when it is as large as fits these."""
    left, top, right, bottom = _bounds(prop)
    scale = min(width / (right - left), height / (bottom - top))
    return (right - left) * scale, (bottom - top) * scale


def draw_prop(pen: Pen, prop: Prop, width: float, height: float) -> None:
    """As large as fits, standing on the origin."""
    left, _, right, bottom = _bounds(prop)
    scale = fitted(prop, width, height)[0] / (right - left)
    with pen.at(-(left + right) / 2 * scale, -bottom * scale, scale):
        _ink_prop(pen, prop)


def _ink_prop(pen: Pen, prop: Prop) -> None:
    # Animals are pale and calm, so that they do not pass for the room's monster.
    ink(pen, prop.plate, InkStyle(Chance("prop", prop.name), fangs=False, weight=LINE_WEIGHT))


@cache
def _bounds(prop: Prop) -> tuple[float, float, float, float]:
    trial = Pen(Chance("trial"))
    _ink_prop(trial, prop)
    return trial.drawing.extent()
