"""Printer's ornaments: icons, suit pips, strips and the backs of cards."""

from collections.abc import Callable
from functools import partial

from ..adventure.theme_art.folders import our_friezes
from ..adventure.theme_art.model import STRIPS, Look
from ..base.chance import Chance
from .drawing import Drawing
from .figure import adventurer
from .inking import InkStyle, ink, put
from .pen import Pen, arc
from .plates import GLINT, HATS, OBJECTS, plates
from .rock import roughened

_PLATES = plates("ornaments")
CARD_KINDS = tuple(_PLATES["card-backs"])


def card_back(kind: str, seed: str) -> Drawing:
    """An emblem, 150 by 150. All the cards of one kind in an adventure share it."""
    pen = Pen(Chance(seed, "back", kind), 150, 150)
    parts = OBJECTS | {"glint": GLINT, "hat": HATS["feathered"]}
    look = InkStyle(pen.chance, parts=parts)
    for i in range(12):
        with pen.at(75, 75, turn=i * 30):
            if i % 2:
                put(pen, _PLATES["icons"]["drop"], InkStyle(pen.chance, weight=0.4), 0, -57, 0.12)
            else:
                with pen.at(0, -62, 0.66, turn=80):
                    adventurer(pen, "tumble" if i % 4 else "flail")
    for x, y in arc(75, 75, 63, 63, 15, 345, 12):
        pen.dot(x, y, 1)
    put(pen, _PLATES["card-backs"][kind], look, 75, 115, 0.84)
    return pen.drawing


def ornament(name: str, look: Look | None = None) -> Drawing:
    """Draw one of ORNAMENTS or a look's frieze. A `look` has its own in place of the `STRIPS`."""
    if look and name in STRIPS:
        name = look.ornaments[STRIPS.index(name)]
    frieze = look.friezes.get(name) if look else None
    if frieze is None and name not in ORNAMENTS:
        frieze = our_friezes()[name]
    width, height, draw = ORNAMENTS[name] if frieze is None else (600, 14, partial(_frieze, frieze))
    pen = Pen(Chance("ornament", name), width, height)
    draw(pen)
    return pen.drawing


def _frieze(plate: str, pen: Pen) -> None:
    """Repeat a plate, 100 wide and 50 tall, from end to end."""
    width = 2 * pen.drawing.height
    for x in range(0, round(pen.drawing.width), round(width)):
        with pen.at(x, 0, width / 100, nib=0.55):
            ink(pen, plate, InkStyle(pen.chance))


def _small(plate: str, pen: Pen) -> None:
    scale = pen.drawing.width / 100
    with pen.at(0, 0, scale):
        ink(pen, plate, InkStyle(pen.chance, weight=0.58))
    for mark in pen.drawing.marks:
        if mark.fill == "red":
            mark.stroke = None  # a pip has no outline


def _gravestone(pen: Pen) -> None:
    look = InkStyle(pen.chance, parts={"skull": OBJECTS["skull"]})
    put(pen, _PLATES["gravestone"], look, 45, 99, 0.92)


def _waves(pen: Pen) -> None:
    crests = [
        (left + x, y)
        for left in range(0, 600, 20)
        for x, y in (
            (0, 9),
            (4, 8),
            (7, 4.5),
            (10, 2),
            (13.5, 1.6),
            (16, 3.6),
            (13, 4),
            (12.6, 6.4),
            (15.5, 8.6),
        )
    ]
    pen.shape([*crests, (600, 9), (600, 13), (0, 13)], "water", colour=None, shake=0)
    pen.line([*crests, (600, 9)], 1.1, shake=0.15)
    pen.strokes([[(x + 5, 11.6), (x + 13, 11.6)] for x in range(0, 600, 20)], 0.6)


def _spikes(pen: Pen) -> None:
    tips = [
        point
        for x in range(0, 600, 8)
        for point in (
            (x + 1, 12),
            (x + pen.chance.uniform(3, 5), pen.chance.uniform(1, 6)),
            (x + 7, 12),
        )
    ]
    pen.shape([(0, 13), (0, 12), *tips, (600, 12), (600, 13)], "ink", 0.5, shake=0)


def _rock(pen: Pen) -> None:
    """A ledge with boulders under it, open enough to stay clean when printed 3 mm tall."""
    chance, x = pen.chance, 0.0
    while x < 590:
        wide, deep = min(chance.uniform(13, 27), 600 - x), chance.uniform(8, 12.6)
        left, right = x + 1.5, x + wide - 1.5
        corners = [(left, 2), (left + 1.5, deep - 3), (left + wide * 0.3, deep)]
        pen.line([*corners, (right - 3, deep - chance.uniform(0, 2.5)), (right, 2)], 0.9, shake=0)
        if wide > 19:
            pen.strokes(
                [[(right - at, 4.6), (right - at - 1.4, deep - 4)] for at in (4.5, 7.5)], 0.7
            )
        x += wide
    pen.line(roughened([(0, 1.8), (600, 1.8)], chance, 0.5), 1.5, shake=0)


ORNAMENTS: dict[str, tuple[int, int, Callable[[Pen], None]]] = {
    **{name: (24, 24, partial(_small, plate)) for name, plate in _PLATES["icons"].items()},
    **{name: (10, 10, partial(_small, plate)) for name, plate in _PLATES["suits"].items()},
    "gravestone": (90, 100, _gravestone),
    "waves": (600, 14, _waves),
    "spikes": (600, 14, _spikes),
    "rock": (600, 14, _rock),
    **{name: (600, 14, partial(_frieze, plate)) for name, plate in _PLATES["friezes"].items()},
}
