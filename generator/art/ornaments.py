"""Printer's ornaments: icons, suit pips, strips and the backs of cards."""

from ..adventure.theme_art.folders import our_friezes
from ..adventure.theme_art.model import STRIPS, Look
from ..base.chance import Chance
from .drawing import Drawing
from .inking import InkStyle, ink, put
from .pen import Pen
from .plates import GLINT, HATS, OBJECTS, plates
from .sketch import Sketch

_PLATES = plates("ornaments")

ORNAMENTS = (*_PLATES["icons"], *_PLATES["suits"], "gravestone", *STRIPS, *_PLATES["friezes"])
LENGTH, HEIGHT = 600, 14  # of a strip


def card_back(kind: str, seed: str) -> Drawing:
    """Draw an emblem, 150 by 150. All the cards of one kind in an adventure share it."""
    pen = Pen(Chance(seed, "back", kind), 150, 150)
    parts = OBJECTS | {"glint": GLINT, "hat": HATS["feathered"]}
    Sketch(pen).draw(_PLATES["wreath"])
    put(pen, _PLATES["card-backs"][kind], InkStyle(pen.chance, parts=parts), 75, 115, 0.84)
    return pen.drawing


def ornament(name: str, look: Look | None = None) -> Drawing:
    """Draw one of ORNAMENTS or a look's frieze. A `look` has its own in place of the `STRIPS`."""
    if look and name in STRIPS:
        name = look.ornaments[STRIPS.index(name)]
    chance = Chance("ornament", name)
    friezes = _PLATES["friezes"] | (look.friezes if look else {})
    if name in friezes or name not in ORNAMENTS:
        return _frieze(friezes[name] if name in friezes else our_friezes()[name], chance)
    if name in STRIPS:
        pen = Pen(chance, LENGTH, HEIGHT)
        Sketch(pen).draw(_PLATES["strips"][name])
    elif name == "gravestone":
        pen = Pen(chance, 90, 100)
        put(pen, _PLATES[name], InkStyle(chance, parts=OBJECTS), 45, 99, 0.92)
    else:
        group, size = ("icons", 24) if name in _PLATES["icons"] else ("suits", 10)
        pen = Pen(chance, size, size)
        put(pen, _PLATES[group][name], InkStyle(chance, weight=0.58), size / 2, size, size / 100)
        for mark in pen.drawing.marks:
            mark.stroke = None if mark.fill == "red" else mark.stroke  # a pip has no outline
    return pen.drawing


def _frieze(plate: str, chance: Chance) -> Drawing:
    """Repeat a plate, 100 wide and 50 tall, from end to end."""
    pen = Pen(chance, LENGTH, HEIGHT)
    for x in range(0, LENGTH, 2 * HEIGHT):
        with pen.at(x, 0, 2 * HEIGHT / 100, nib=0.55):
            ink(pen, plate, InkStyle(chance))
    return pen.drawing
