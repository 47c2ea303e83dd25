"""Printer's ornaments: icons, suit pips, strips and the backs of cards."""

from ..adventure.theme_art.folders import our_friezes
from ..adventure.theme_art.model import STRIPS, Look
from ..base.chance import Chance
from ..rules.tries import TRIES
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
    pen, friezes = Pen(chance, LENGTH, HEIGHT), _PLATES["friezes"] | (look.friezes if look else {})
    if name in friezes or name not in ORNAMENTS:
        plate = friezes[name] if name in friezes else our_friezes()[name]
        for x in range(0, LENGTH, 2 * HEIGHT):  # it is 100 wide and 50 tall
            with pen.at(x, 0, 2 * HEIGHT / 100, nib=0.55):
                ink(pen, plate, InkStyle(chance))
    elif name in STRIPS:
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


def pips(need: int) -> Drawing:
    """Draw a circle for each of a challenge's tries, of which `need` are filled."""
    pen = Pen(Chance("pips"), 11 * TRIES, 11)
    for index in range(TRIES):
        pen.oval((5.5 + 11 * index, 5.5), 4.3, 4.3, "ink" if index < need else "paper", 1.1)
    return pen.drawing
