"""Printer's ornaments: icons, suit pips, strips and the backs of cards."""

from collections.abc import Callable
from functools import partial

from ..base.chance import Chance
from .drawing import Drawing
from .figure import adventurer
from .friezes import MOTIFS, draw_frieze
from .hats import HATS
from .inking import InkStyle, ink, put
from .objects import OBJECTS
from .pen import Pen, arc
from .rock import roughened
from .treasures import GLINT

_ICONS = {
    "skull": """
        ink sym 50,6 20,16 9,44 18,66! 28,70! 30,92! 50,94; both blank oval 32,46 12,13
        blank poly 50,57 43,71 57,71; both chalk =4 43,80 43,96
    """,
    "coin": """
        paper =5 oval 50,50 43; ink poly 28,68 22,34 38,48 50,26 62,48 78,34 72,68
    """,
    "drop": """
        water =5 50,5! 68,34 81,62 72,86 50,95 28,86 19,62 32,34
        line =5 21,66 31,60 41,67 51,60 61,67 71,60 80,65
    """,
    "tumble": """
        ink poly 2,58 22,58 18,76 22,98 2,98; line =14 50,42 66,60; ink oval 81,76 12
        line =8 poly 20,40 34,32 50,42 50,22 36,8 | 42,84 46,68 66,58 82,46 84,28
    """,
    "tankard": """
        line =7 68,40 90,44 88,72 68,78; ink poly 18,34 68,34 72,94 14,94; chalk =4 33,54 32,84 | 53,54 54,84
        paper =4 puff 20 14,34 24,14 62,14 72,34 44,40
    """,
    "die": """
        paper =5 14,10! 86,10! 90,14! 90,86! 86,90! 14,90! 10,86! 10,14!
        dots 8.5 30,30 70,30 50,50 30,70 70,70
    """,
}
_PIPS = {
    "spade": "ink =1 sym 50,4! 30,28 9,52 13,73 32,77 46,66! 42,84 33,96! 50,96",
    "heart": "red sym 50,27! 36,9 14,11 5,34 20,62 50,95!",
    "diamond": "red sym 50,3! 34,28 13,50! 34,72 50,97!",
    "club": "ink =1 oval 50,26 21 | 26,58 | 74,58; ink =1 sym 50,36 42,50 45,72 33,96! 50,96",
}
_GRAVESTONE = """
    ink 22,96! 22,30 34,10 56,4 80,14 90,36 90,96!; paper 12,96! 12,34 22,12 48,3 74,12 84,34 84,96!
    line poly 70,10 66,17 70,21 | 12,70 17,72 15,77; hatch 3 78,80 84,72 84,95 70,95; put skull 48,22 .16
    ink 3,99! 12,93 50,94 88,92 97,99!; line poly 6,96 4,88 9,95 10,85 13,94 | 86,94 92,84 91,94 97,89
    line 22,94 20,87; red oval 20,85 2.4
"""
_EMBLEMS = {
    "challenge": """
        paper sym 50,4 24,14 14,42! 14,92! 50,92; ink sym 50,17 33,24 27,44! 27,92! 50,92
        both line 14,44 27,46 | 14,60 27,60 | 14,76 27,76 | 20,22 31,29 | 34,7 40,19
        paper poly 43,1 57,1 55,19 45,19; chalk =2.6 poly 29,48 38,48 38,57 47,57 47,66 56,66 56,75 65,75 65,84
        water 4,90! 14,84! 22,88 32,84! 41,88 50,84! 59,88 68,84! 78,88 86,84! 96,90! 76,99 24,99
        line 30,94 42,94 | 56,94 70,94
    """,
    "npc": """
        line =9 35,58 39,47 52,44 64,50 62,62 51,70 50,81; red oval 50,94 6; put hat 50,33 .78 -8
        both line 22,52 13,49 | 21,64 11,66 | 26,76 18,82
    """,
    "treasure": "put box 50,94 .95; put glint 10,24 .34; put glint 52,14 .26; put glint 90,26 .3",
    "character": """
        put blade 12,94 1.26 43; put spoon 88,94 1.2 -43; paper sym 50,26 22,22! 22,56 32,80 50,94!
        water 22,58! 31,62 40,57! 50,62 60,57! 69,62 78,58! 68,80 50,94! 32,80; put skull 50,56 .32
        line oval 44,74 2.5 | 54,70 1.8 | 52,81
    """,
}
CARD_KINDS = tuple(_EMBLEMS)


def card_back(kind: str, seed: str) -> Drawing:
    """An emblem, 150 by 150. All the cards of one kind in an adventure share it."""
    pen = Pen(Chance(seed, "back", kind), 150, 150)
    parts = OBJECTS | {"glint": GLINT, "hat": HATS["feathered"]}
    look = InkStyle(pen.chance, parts=parts)
    for i in range(12):
        with pen.at(75, 75, turn=i * 30):
            if i % 2:
                put(pen, _ICONS["drop"], InkStyle(pen.chance, weight=0.4), 0, -57, 0.12)
            else:
                with pen.at(0, -62, 0.66, turn=80):
                    adventurer(pen, "tumble" if i % 4 else "flail")
    for x, y in arc(75, 75, 63, 63, 15, 345, 12):
        pen.dot(x, y, 1)
    put(pen, _EMBLEMS[kind], look, 75, 115, 0.84)
    return pen.drawing


def ornament(name: str) -> Drawing:
    """One of ORNAMENTS, which is the same every time."""
    width, height, draw = ORNAMENTS[name]
    pen = Pen(Chance("ornament", name), width, height)
    draw(pen)
    return pen.drawing


def _small(plate: str, pen: Pen) -> None:
    scale = pen.drawing.width / 100
    with pen.at(0, 0, scale):
        ink(pen, plate, InkStyle(pen.chance, weight=0.58))
    for mark in pen.drawing.marks:
        if mark.fill == "red":
            mark.stroke = None  # a pip has no outline


def _gravestone(pen: Pen) -> None:
    look = InkStyle(pen.chance, parts={"skull": OBJECTS["skull"]})
    put(pen, _GRAVESTONE, look, 45, 99, 0.92)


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
    **{name: (24, 24, partial(_small, plate)) for name, plate in _ICONS.items()},
    **{name: (10, 10, partial(_small, plate)) for name, plate in _PIPS.items()},
    "gravestone": (90, 100, _gravestone),
    "waves": (600, 14, _waves),
    "spikes": (600, 14, _spikes),
    "rock": (600, 14, _rock),
    **{name: (600, 14, partial(draw_frieze, name)) for name in MOTIFS},
}
