"""The cover of any other place: the landmark above, the party on its way down, and what is waiting for it."""

import math
from dataclasses import dataclass
from itertools import pairwise

from ...adventure.model import Monster
from ...adventure.theme_art.model import Pose, ThemeArt
from ...base.chance import Chance
from ..drawing import Drawing, Point
from ..figure import FEET, adventurer
from ..inking import InkStyle, halo, put
from ..landmarks import draw_landmark, land_plates
from ..monsters import draw_monster
from ..pen import Pen, arc, trace
from ..plates import GLINT, OBJECTS
from ..rock import beyond, carve, roughened
from ..settings import fixtures
from ..subjects import body_of

WIDTH, HEIGHT = 300, 330
GROUND, WATER = 112, 293
RAYS = 44  # to a half turn


@dataclass(frozen=True)
class Composition:
    """Where everything goes, before the cover is mirrored."""

    shaft: float  # the middle of its mouth
    cave: str  # clockwise, from the shaft's right wall round to its left
    landmark: float
    sun: float
    onlooker: float
    lair: tuple[float, float]  # the monster's middle, and its size
    hoard: float | None
    falls: tuple[tuple[float, float, float, float], ...]  # x, y, scale and turn
    splash: float
    luggage: str
    relics: str


COMPOSITIONS = (
    # Down one side, into a wide lair.
    Composition(
        shaft=62,
        cave="88,152 100,174 124,156 160,142 206,137 250,146 276,174 285,226 284,290 266,314"
        " 150,318 40,315 18,292 15,244 28,206 40,182 36,150",
        landmark=196,
        sun=82,
        onlooker=28,
        lair=(198, 154),
        hoard=60,
        falls=((62, 108, 1.35, 35), (65, 163, 1.5, 170), (81, 216, 1.7, 115)),
        splash=113,
        luggage="48,228 106,258",
        relics="116,143 283,146 16,168",
    ),
    # Straight down the neck of a bottle, on to the monster's head.
    Composition(
        shaft=190,
        cave="218,140 252,156 276,190 286,240 283,292 264,315 150,318 38,315 16,290 17,240"
        " 34,194 70,164 120,146 160,138",
        landmark=86,
        sun=256,
        onlooker=252,
        lair=(146, 142),
        hoard=58,
        falls=((190, 70, 1.3, 160), (194, 132, 1.3, 20), (244, 208, 1.7, 130)),
        splash=254,
        luggage="226,172 52,226",
        relics="34,156 268,146 84,142",
    ),
    # Head over heels down a slope, to a monster that has the far end to itself.
    Composition(
        shaft=44,
        cave="84,140 130,140 190,132 244,134 278,150 287,200 285,290 268,315 190,318 112,315"
        " 98,292 92,262 66,236 50,204 28,180 20,150",
        landmark=192,
        sun=54,
        onlooker=12,
        lair=(212, 140),
        hoard=None,
        falls=((44, 110, 1.3, 25), (66, 170, 1.55, 150), (106, 216, 1.8, 250)),
        splash=126,
        luggage="112,172 146,180",
        relics="22,232 52,282 24,312",
    ),
)

_SUN = """
    red shag 15 50,18 73,27 82,50 73,73 50,82 27,73 18,50 27,27; paper oval 50,50 28
    eyes 6.5 40,47 58,47; line 33,38 43,35 | 55,35 65,38; ink oval 48,65 4,5
"""
_CLOUD = "paper puff 22 0,100 10,80 44,68 80,78 100,100; fine 22,96 60,96"
_SIGN = """
    bold 50,100 52,40; paper poly 18,8 84,4 86,56 20,58; red poly 46,14 58,14 58,32 68,32 52,50 36,32 46,32
"""
_HOARD = """
    paper 0,100! 22,78 50,70 80,78 100,100!; put box 48,78 .5 -7; put cup 84,88 .26 14
    paper =1 oval 24,88 6,2.6 | 40,84 | 58,86 | 72,92 | 50,93 | 32,95 | 14,96
    put glint 16,52 .26 | 52,24 .2 | 84,50 .22
"""


def cave_cover(art: ThemeArt, monster: Monster | None, chance: Chance) -> Drawing:
    """300 by 330, with no lettering."""
    pen = Pen(chance, WIDTH, HEIGHT)
    style = InkStyle(chance, parts=OBJECTS | {"glint": GLINT})
    plan = chance.pick(COMPOSITIONS)
    flip = chance.happens(0.5)
    with pen.at(WIDTH * flip, 0, flip=flip):
        cave = _rock(pen, plan)
        _gloom(pen, plan, cave)
        _sky(pen, style, plan)
        with halo(pen, 1.8), pen.at(plan.landmark, GROUND + 1):
            draw_landmark(pen, art, 106)
        _buried(pen, plan, art)
        _lair(pen, style, plan, cave, monster)
        _party(pen, style, plan)
    pen.shape([(1, 1), (WIDTH - 1, 1), (WIDTH - 1, HEIGHT - 1), (1, HEIGHT - 1)], None, 2, shake=0)
    return pen.drawing


def _rock(pen: Pen, plan: Composition) -> list[Point]:
    """Carves the sky and the cave, and gives the cave's outline."""
    chance, x = pen.chance, plan.shaft
    sky: list[Point] = [(-20, -20), (320, -20), (320, GROUND), (-20, GROUND)]
    cave: list[Point] = [
        (x - 23, 90),
        (x + 23, 90),
        (x + 21, 124),
        *trace(plan.cave),
        (x - 22, 124),
    ]
    hollows = [roughened(sky, chance, 0.7), roughened([*cave, cave[0]], chance, 2.2, 8)[:-1]]
    carve(pen.drawing, [[pen.on_sheet(point) for point in hollow] for hollow in hollows], 10.5, 2.6)
    return hollows[1]


def _gloom(pen: Pen, plan: Composition, cave: list[Point]) -> None:
    """Thin rays close in on the monster. A solid dark would waste ink and print in streaks."""
    middle, size = plan.lair
    centre = middle, WATER - size * 0.42
    walls = beyond(cave, (0, 1), GROUND + 16)
    for ray in range(RAYS * 2):
        angle = math.pi * (ray + pen.chance.uniform(-0.2, 0.2)) / RAYS
        along = math.cos(angle), math.sin(angle)
        reach = _reach(walls, centre, along)
        start = max(size * 0.36, reach - (120 if ray % 2 else 26)) + pen.chance.uniform(0, 12)
        if start < reach - 4:
            ends = [(centre[0] + along[0] * at, centre[1] + along[1] * at) for at in (start, reach)]
            pen.strokes([ends], 0.6)


def _reach(outline: list[Point], start: Point, along: Point) -> float:
    """How far a ray goes before it meets the outline."""
    turned = [
        (
            (x - start[0]) * along[0] + (y - start[1]) * along[1],
            (y - start[1]) * along[0] - (x - start[0]) * along[1],
        )
        for x, y in outline
    ]
    hits = (
        x + (to_x - x) * y / (y - to_y)
        for (x, y), (to_x, to_y) in pairwise([*turned, turned[0]])
        if (y < 0) != (to_y < 0)
    )
    return min(hit for hit in hits if hit > 0)


def _sky(pen: Pen, style: InkStyle, plan: Composition) -> None:
    chance = pen.chance
    rules = []
    for row in range(15):  # ruled like an engraving, and paler towards the horizon
        x, y = chance.uniform(-30, 0), 4 + row * (2.4 + row * 0.17)
        while x < WIDTH:
            end = x + chance.uniform(30, 90) / (1 + row / 5)
            rules.append([(max(x, 1), y), (min(max(end, 1), WIDTH - 1), y)])
            x = end + chance.uniform(1, 3 + row * 3)
    pen.strokes(rules, 0.45)
    cloud = plan.sun + (-48 if plan.sun > 70 else 44) + chance.uniform(-6, 6)
    with halo(pen, 3):
        put(pen, _SUN, style, plan.sun + chance.uniform(-10, 10), 62, 0.56)
        put(pen, _CLOUD, style, cloud, chance.uniform(40, 56), -0.42)


def _buried(pen: Pen, plan: Composition, art: ThemeArt) -> None:
    finds = pen.chance.shuffled(land_plates(art, "finds"))
    for plate, (x, y) in zip(finds, trace(plan.relics), strict=False):
        with halo(pen, 2.4):
            fixtures.put(pen, plate, x, y - 8, 0.85, turn=pen.chance.uniform(-30, 30))


def _lair(
    pen: Pen, style: InkStyle, plan: Composition, cave: list[Point], monster: Monster | None
) -> None:
    middle, size = plan.lair
    with halo(pen, 2.6), pen.at(middle, WATER + 8, flip=plan.splash > middle):
        if monster:
            draw_monster(pen, body_of(monster), size, monster.name, pale=True)
        else:
            put(pen, _HOARD, style, 0, 0, 1.5)
    if monster and plan.hoard:
        with halo(pen, 1.6):
            put(pen, _HOARD, style, plan.hoard, WATER + 6, 0.74)
    with halo(pen, 1.4), pen.at(plan.splash, WATER - 7, 1.5, turn=190):  # the first to arrive
        adventurer(pen, "tumble")
    bed = beyond(cave, (0, 1), WATER + 3)
    right, left = bed[0][0], bed[-1][0]
    step = (right - left) / 16
    crests = [
        p for i in range(16) for p in arc(left + step * (i + 0.5), WATER - 3, step / 2, 5, 180, 0)
    ]
    pen.shape(crests + bed, "water", 1.5, shake=0)
    for x, y in ((48, 305), (96, 309), (128, 302), (170, 310), (206, 303), (240, 308)):
        if x > left + 8:
            pen.line([(x + 4 * i, y + 1.4 * (i % 2)) for i in range(5)], 0.8, smooth=True)


def _party(pen: Pen, style: InkStyle, plan: Composition) -> None:
    chance = pen.chance
    put(pen, _SIGN, style, plan.shaft + 34, GROUND - 1, 0.26, 6)
    with pen.at(plan.onlooker, GROUND - FEET * 1.3, 1.3, flip=plan.onlooker > plan.shaft):
        adventurer(pen, "stand", victim=False)
    poses: list[Pose] = chance.shuffled(["tumble", "flail", "leap"])
    for pose, (x, y, scale, turn) in zip(poses, plan.falls, strict=True):
        pen.strokes([[(x + dx, y - 31 + abs(dx) / 2), (x + dx, y - 23)] for dx in (-7, 0, 7)], 0.7)
        with halo(pen, 2), pen.at(x, y, scale, turn=turn + chance.uniform(-25, 25)):
            adventurer(pen, pose)
    luggage = chance.shuffled(["blade", "lamp", "map", "tankard", "boot", "umbrella"])
    for name, (x, y) in zip(luggage, trace(plan.luggage), strict=False):
        with halo(pen, 2.4):
            put(pen, OBJECTS[name], style, x, y, 0.19, chance.uniform(-50, 50))
