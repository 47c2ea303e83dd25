"""Props: the things that a scene names, to be drawn in its room. pictures.yaml lists them."""

from functools import cache

from ...base.chance import Chance
from ..bodies import BODIES
from ..hats import HATS
from ..inking import InkStyle, extent, ink
from ..objects import OBJECTS
from ..pen import Pen
from ..rare_treasures import MOP, RARE_TREASURES
from . import belongings, furniture, kitchen, outdoors, tools

LINE_WEIGHT = 0.88

# Plates that were drawn for treasures, hats and monsters, under the names that props go by.
_BORROWED = (
    {
        word: plate
        for group in RARE_TREASURES.values()
        for key, plate in group.items()
        for word in key.split()
    }
    | {
        word: plate
        for group in BODIES.values()
        for key, plate in group.items()
        for word in key.split()
    }
    | {name: HATS[name] for name in ("crown", "mitre", "bonnet")}
    | OBJECTS
    | {
        "bathing-cap": RARE_TREASURES["hat"]["bathing"],
        "cheese": OBJECTS["food"],
        "duck": OBJECTS["creature"],
        "ear-trumpet": OBJECTS["horn"],
        "hammer": OBJECTS["tool"],
        "helmet": HATS["horned"],
        "horn": RARE_TREASURES["horn"]["bugle trumpet tuba"],
        "lantern": OBJECTS["lamp"],
        "mask": RARE_TREASURES["cloth"]["face"],
        "mop": MOP,
        "mouse": OBJECTS["rat"],
        "pitchfork": OBJECTS["trident"],
        "sack": OBJECTS["bag"],
        "spirit-level": RARE_TREASURES["tool"]["level"],
        "sponge": RARE_TREASURES["bag"]["sponge"],
        "sword": OBJECTS["blade"],
        "towel": OBJECTS["cloth"],
        "trophy": OBJECTS["cup"],
    }
)
PROPS = (
    _BORROWED
    | furniture.PLATES
    | kitchen.PLATES
    | tools.PLATES
    | belongings.PLATES
    | outdoors.PLATES
)


def fitted(name: str, width: float, height: float) -> tuple[float, float]:
    """The width and height of the prop when it is as large as fits these."""
    left, top, right, bottom = _bounds(name)
    scale = min(width / (right - left), height / (bottom - top))
    return (right - left) * scale, (bottom - top) * scale


def draw_prop(pen: Pen, name: str, width: float, height: float) -> None:
    """As large as fits, standing on the origin."""
    left, _, right, bottom = _bounds(name)
    scale = fitted(name, width, height)[0] / (right - left)
    with pen.at(-(left + right) / 2 * scale, -bottom * scale, scale):
        _ink_prop(pen, name)


def _ink_prop(pen: Pen, name: str) -> None:
    # Animals are pale and calm, so that they do not pass for the room's monster.
    ink(pen, PROPS[name], InkStyle(Chance("prop", name), fangs=False, weight=LINE_WEIGHT))


@cache
def _bounds(name: str) -> tuple[float, float, float, float]:
    trial = Pen(Chance("trial"), 0, 0)
    _ink_prop(trial, name)
    return extent(trial.drawing)
