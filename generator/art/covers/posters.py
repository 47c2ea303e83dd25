"""Each place's own cover: what is behind the monster, what is before it, and who is falling."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from ...adventure.model import Monster
from ...base.chance import Chance
from ..drawing import Colour, Drawing
from ..figure import Pose, adventurer
from ..inking import InkStyle, halo, ink, put
from ..landmarks import draw_landmark
from ..monsters import draw_monster
from ..pen import Pen, arc
from ..plates import OBJECTS
from ..subjects import body_of

SCALE = 3  # a poster's plates are in thirds of the sheet's units

Figure = tuple[Pose, float, float, float, float]  # its pose, x, y, scale and turn

_PARTS = {
    "cloud": "paper puff 22 0,100 10,80 44,68 80,78 100,100",
    "gull": "=4 line 10,90 30,76 50,100! 70,76 90,90",
    "fish": "=3 red 10,70! 40,52 72,70! 94,54! 94,88! 72,72! 40,90; blank oval 28,68 4",
    "star": "=2 paper poly 50,20 59,48 90,48 65,66 75,96 50,78 25,96 35,66 10,48 41,48",
    "duck": """
        =3 red 14,70! 40,74 60,70 56,46 72,36 84,48! 98,54! 82,58! 86,80 66,98 28,96
        blank oval 73,48 3.5; =3 chalk 34,82 46,88 58,84
    """,
    "cask": """
        =3 paper 22,10! 12,55 22,100! 78,100! 88,55 78,10!; =2 fine 40,10 36,55 40,100 | 60,10 64,55 60,100
        =2 red poly 17,26 83,26 85,36 15,36 | 15,74 85,74 83,84 17,84
    """,
}


@dataclass(frozen=True)
class Poster:
    size: tuple[int, int]
    layout: Literal["above", "below", "beside", "over"]
    behind: str
    monster: tuple[float, float, float]  # where it stands, and its size
    front: str
    party: tuple[Figure, ...]
    ground: Callable[[Pen], None] | None = None  # a pattern under it all
    landmark: tuple[float, float, float] | None = None


def _rays(
    pen: Pen,
    x: float,
    y: float,
    reach: float,
    colours: tuple[Colour, ...],
    count: int,
    edge: Colour | None,
) -> None:
    for index in range(count):
        rim = arc(x, y, reach, reach, 360 * index / count, 360 * (index + 1) / count, 3)
        pen.shape([(x, y), *rim], colours[index % len(colours)], 0.3, edge, shake=0)


def _sunburst(pen: Pen) -> None:
    _rays(pen, 50, 88, 130, ("water", "paper"), 36, None)
    # Lines for mono, which stop short of the title.
    pen.strokes([[(50, 88), end] for end in arc(50, 88, 52, 46, 0, 350, 36)], 0.25)


def _stained_glass(pen: Pen) -> None:
    _rays(pen, 42, 48, 90, ("red", "paper", "water", "paper"), 32, "ink")
    for reach in (30, 39, 48):
        pen.oval(42, 48, reach, fill=None, width=0.5)


def _tiling(pen: Pen) -> None:
    for row in range(22):
        for column in range(20):
            if row in (0, 21) or column in (0, 19):
                pen.box(column * 5, row * 5, 5, 5, "red" if (row + column) % 2 else "paper", 0.4)
            elif (row + column) % 2 and (row > 17 or pen.chance.happens(0.6)):
                pen.box(column * 5, row * 5, 5, 5, "ink" if row > 17 else "water", 0.2)
    across = [[(5.0, y), (95.0, y)] for y in range(5, 110, 5)]
    pen.strokes(across + [[(x, 5), (x, 105)] for x in range(5, 100, 5)], 0.2)


def _rain(pen: Pen) -> None:
    drops = [(pen.chance.uniform(2, 56), pen.chance.uniform(14, 124)) for _ in range(150)]
    pen.strokes([[(x, y), (x - 1, y + 3.5)] for x, y in drops], 0.25, "red")


def _ale(pen: Pen) -> None:
    pen.shape([(17, 40), (73, 40), (70, 101), (20, 101)], "liquid-gold", colour=None)
    for _ in range(46):
        x, y = pen.chance.uniform(23, 67), pen.chance.uniform(50, 98)
        pen.oval(x, y, pen.chance.uniform(0.4, 1.2), width=0.25)


POSTERS = {
    "whale": Poster(
        (100, 142),
        "over",
        """
        wash box -2,-2 102,100; put cloud 12,54 .3 | 94,46 -.26
        put gull 8,62 .07 | 15,57 .05 | 30,40 .06
        paper box -2,100 102,144; fine 0,104 12,104 | 3,108 9,108
        paper 68,47! 64,38 54,36 50,42! 56,40 63,43 | 70,47! 72,36 82,34 87,40! 80,38 74,42
        red poly 20,76 92,84 92,124 22,126
        chalk 34,84 31,104 35,122 | 48,86 45,104 49,122 | 62,90 60,104 62,118 | 74,96 73,104 74,112
        paper tube 2,2.4 22,80 20,124; fine 20,100 22,101 | 20,102 22,103
        teeth 6 17,79 52,85; teeth 5 52,85 76,98; teeth -5 14,124 50,122; teeth -4 52,122 76,108
        ink 104,50! 70,45 32,47 15,56 11,70 15,80! 50,85 72,96 82,104! 50,121 12,123! 14,130 44,135 104,134!
        chalk 19,64 22,56 34,52 | 60,129 80,124 98,124 | 70,131 98,129
        chalk =.5 oval 44,54 1 | 48,52 .8 | 49,56 1.2
        blank oval 82,76 7; =2 line poly 78,72 86,80 | 86,72 78,80
        """,
        (46, 122, 35),
        """
        red 70,118! 50,120 30,121 14,126 5,135 10,139 22,134 40,127 60,123; chalk =.6 12,134 26,127 44,123
        dots .3 30,140 38,138 46,140 58,138 66,140 78,138 88,140 96,138 3,118 7,114 4,124
        put fish 72,141 .1 -8
        """,
        (
            ("stand", 12, 126, 0.5, 0),
            ("shout", 25, 119, 0.46, 0),
            ("dangle", 14, 90, 0.55, 0),
        ),
    ),
    "tower": Poster(
        (58, 142),
        "beside",
        """
        put cloud 12,18 .24 | 48,12 -.2
        paper poly 8,134 17,46 47,49 40,134; bricks 2.4 17,60 44,84 | 14,84 43,108 | 11,108 41,132
        ink 22,47! 23,32 33,24 43,33 44,49!
        red 12,30! 24,24 31,12 40,3 50,6! 42,9 42,22 55,33! 34,28
        put star 34,22 .08 | 42,29 .05 | 38,12 .04
        ink 26,76! 27,67 31,63! 34,68 33,77! | 17,100! 18,91 22,87! 25,92 24,101!
        ink 29,114! 30,106 34,102! 37,107 36,115!
        red 16,134! 17,124 22,119 27,124 27,134!; dots .6 25,128
        water 27,74! 38,70 50,80 54,104 54,134! 49,134! 48,104 45,84 38,77 28,77!
        water 24,98! 13,95 5,104 2,134! 7,134! 9,108 14,101 23,101!
        water 30,112! 39,111 44,120 45,134! 41,134! 40,120 31,115!
        chalk =.5 40,75 48,86 51,110 | 8,104 5,122
        """,
        (32, 52, 27),
        """
        paper poly 12,49 52,53 51,59 11,55; red poly 12,45 17,45.5 17,50 12,49 | 47,48.6 52,49 52,53 47,52.5
        fine rays 9 13,50 13,55 50,53 50,59
        water 1,132! 8,134 15,132! 22,134 29,132! 36,134 43,132! 50,134 57,132! 55,140 30,141 3,140
        """,
        (
            ("hang", 10, 62, 0.46, 0),
            ("tumble", 50, 68, 0.46, 140),
            ("flail", 46, 98, 0.5, 200),
            ("shout", 34, 130, 0.42, 0),
        ),
        ground=_rain,
    ),
    "cathedral": Poster(
        (84, 112),
        "below",
        """
        paper oval 42,46 23; =.4 line oval 42,46 21
        """,
        (42, 74, 44),
        """
        water 0,68! 7,71 14,68! 21,71 28,68! 35,71 42,68! 49,71 56,68! 63,71 70,68! 84,71! 84,112! 0,112!
        =.4 chalk 12,76 20,76 | 60,75 70,75 | 66,98 72,98
        put fish 16,100 .09 | 68,94 -.08 | 20,104 .06
        blank -2,-2! 42,-2! 42,6! 18,22 7,50 7,106! 42,106! 42,114! -2,114!
        blank 86,-2! 42,-2! 42,6! 66,22 77,50 77,106! 42,106! 42,114! 86,114!
        =1.8 line 7,106! 7,50 18,22 42,6! 66,22 77,50 77,106! 7,106!
        line 2,111! 2,49 14,19 42,1! 70,19 82,49 82,111! 2,111!
        fine rays 6 2,52 7,52 2,102 7,102; fine rays 6 77,52 82,52 77,102 82,102
        fine 4,40 9,41 | 8,29 13,31 | 14,19 18,22 | 22,12 25,16 | 32,6 34,10
        fine 80,40 75,41 | 76,29 71,31 | 70,19 66,22 | 62,12 59,16 | 52,6 50,10
        """,
        (("tumble", 17, 86, 0.5, 150), ("flail", 68, 82, 0.48, 20)),
        ground=_stained_glass,
        landmark=(43, 105, 30),
    ),
    "bathhouse": Poster(
        (100, 110),
        "above",
        """
        paper tube 2.4,2.4 88,70 88,22 84,13 72,11 64,15; red poly 59,14 67,13 69,20 55,23
        =.35 line rays 6 56,25 44,50 69,22 72,52
        """,
        (47, 74, 54),
        """
        paper puff 7 12,72 16,62 30,64 44,68 62,66 74,60 86,64 88,72
        ink 24,92! 20,100 15,102! 26,102! 32,94! | 76,92! 80,100 85,102! 74,102! 68,94!
        paper 13,72! 17,87 30,96 50,97 70,96 83,87 87,72!; paper tube 4,4 9,72 50,73 91,72
        =1.4 blood 16,79 50,81 84,79; hatch 2 74,93 82,84 83,82 76,84; put duck 50,93 .11
        water 20,74! 22,90 18,101 8,103 22,104 34,103 26,99 26,88 27,74!
        paper oval 14,46 4 | 20,34 2.6 | 12,24 3.2 | 24,17 2 | 80,44 2.4 | 33,11 2.6; put duck 80,63 -.12
        """,
        (("flail", 18, 58, 0.62, 170), ("hang", 79, 24, 0.6, 0), ("slump", 91, 98, 0.5, 0)),
        ground=_tiling,
    ),
    "brewery": Poster(
        (100, 108),
        "below",
        """
        red 72,48! 90,48 97,62 94,82 84,92 70,92! 71,84! 82,84 88,76 89,62 85,56 72,56!
        =2 line poly 17,40 20,101 70,101 73,40; =1.4 chalk 23,54 25,94
        red poly 17,100 73,100 75,106 15,106; put cask 8,106 .17 | 88,106 .14
        """,
        (45, 44, 43),
        """
        paper puff 9 11,44 14,35 26,37 44,41 62,38 76,34 80,44 72,50 54,47 38,52 20,50
        paper 12,46! 10,58 13,66 16,58 19,48! | 60,47! 62,56 65,58 67,48!
        """,
        (
            ("tumble", 37, 68, 0.8, 160),
            ("flail", 58, 76, 0.7, 30),
            ("slump", 38, 95, 0.7, 0),
            ("wobble", 87, 41, 0.6, 0),
        ),
        ground=_ale,
    ),
    "fair": Poster(
        (100, 142),
        "over",
        """
        water 60,130! 67,132 74,130! 81,132 88,130! 95,132 102,130! 102,144! 60,144!
        ink poly -2,112 72,112 68,120 70,126 61,132 62,144 -2,144
        =.5 chalk poly 4,124 16,124 18,128 30,128 | 40,134 50,134 52,138 | 8,136 20,136 | 52,122 62,122
        paper poly -2,110 74,110 73,114 -2,114
        paper tube 1.4,1.4 4,110 4,46; line 4,50 40,57 102,46
        red poly 8,51 15,53 11,60 | 26,55 33,56 29,63 | 64,54 71,53 69,61 | 86,49 93,48 91,56
        paper poly 17,53 24,55 20,62 | 35,56 42,57 39,64 | 75,52 82,50 80,58
        paper box 35,101 67,110; red poly 35,101 39,110 43,101 47,110 51,101 55,110 59,101 63,110 67,101
        """,
        (51, 101, 41),
        "paper shag 5 84,133 82,126 88,124 94,127 92,133",
        (
            ("wobble", 53, 50, 0.55, 0),
            ("tumble", 86, 74, 0.62, 130),
            ("flail", 83, 98, 0.66, 200),
            ("hang", 73, 122, 0.5, 0),
            ("tumble", 88, 123, 0.5, 180),
        ),
        ground=_sunburst,
        landmark=(19, 112, 25),
    ),
}


def draw_poster(landmark: str, monster: Monster | None, chance: Chance) -> Drawing:
    """With no monster, a treasure chest takes its place."""
    poster = POSTERS[landmark]
    width, height = (SCALE * side for side in poster.size)
    pen, style = Pen(chance, width, height), InkStyle(chance, parts=_PARTS, weight=0.55)
    flip = chance.happens(0.5)
    with pen.at(width * flip, 0, SCALE, flip):
        if poster.ground:
            poster.ground(pen)
        ink(pen, poster.behind, style)
        x, y, size = poster.monster
        with halo(pen, 2), pen.at(x, y, 1 / SCALE):
            if monster:
                draw_monster(pen, body_of(monster), size * SCALE, monster.name, pale=True)
            else:
                put(pen, OBJECTS["box"], InkStyle(chance), 0, 0, size / 45)
        ink(pen, poster.front, style)
        if poster.landmark:
            with halo(pen, 1.4), pen.at(*poster.landmark[:2], 1 / SCALE):
                draw_landmark(pen, landmark, poster.landmark[2] * SCALE)
        for pose, x, y, scale, turn in poster.party:
            tilt = turn + chance.uniform(-20, 20) * bool(turn)
            with halo(pen, 1.4), pen.at(x, y, scale, turn=tilt):
                adventurer(pen, pose, victim=pose != "stand")
    return pen.drawing
