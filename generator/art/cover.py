"""The cover: the landmark above, the party on its way down, and what is waiting for it."""

import math

from ..adventure.model import Adventure, Monster
from ..base.chance import Chance
from .bodies import draw_monster
from .drawing import Drawing, Point
from .figure import FEET, Pose, adventurer
from .inking import Look, halo, put
from .landmarks import draw_landmark
from .pen import Pen, arc
from .props import PROPS
from .rock import carve, roughened
from .subjects import body_of
from .treasures import GLINT

WIDTH, HEIGHT = 300, 330
GROUND, WATER = 112, 293
SHAFT = 62  # the middle of its mouth

_CLOUD = "paper puff 22 0,100 10,80 44,68 80,78 100,100; fine 22,96 60,96"
_SIGN = "bold 50,100 52,40; paper poly 18,8 84,4 86,56 20,58; red poly 46,14 58,14 58,32 68,32 52,50 36,32 46,32"
_FOSSIL = """
    paper poly 4,80 24,66 26,94; dots 2.4 18,78; line 26,80 82,80; paper poly 80,80 96,68 96,92
    line rays 5 36,66 34,94 70,73 69,87
"""
_HOARD = """
    paper 0,100! 22,78 50,70 80,78 100,100!; put box 48,78 .5 -7; put cup 84,88 .26 14
    paper =1 oval 24,88 6,2.6 | 40,84 | 58,86 | 72,92 | 50,93 | 32,95 | 14,96
    put glint 16,52 .26 | 52,24 .2 | 84,50 .22
"""


def cover(adventure: Adventure) -> Drawing:
    """300 by 330, with no lettering."""
    chance = Chance(adventure.seed, "cover")
    pen = Pen(chance, WIDTH, HEIGHT)
    look = Look(chance, parts=PROPS | {"glint": GLINT})
    flip = chance.happens(0.5)
    with pen.at(WIDTH * flip, 0, flip=flip):
        _rock(pen)
        _sky(pen, look)
        with halo(pen, 1.8), pen.at(196, GROUND + 1):
            draw_landmark(pen, adventure.dungeon.landmark or adventure.theme, 106)
        _buried(pen, look)
        _lair(pen, look, _last_monster(adventure))
        _party(pen, look)
    pen.shape([(1, 1), (WIDTH - 1, 1), (WIDTH - 1, HEIGHT - 1), (1, HEIGHT - 1)], None, 2, shake=0)
    return pen.drawing


def _last_monster(adventure: Adventure) -> Monster | None:
    rooms = reversed(adventure.dungeon.rooms)
    return next((room.monsters[0] for room in rooms if room.monsters), None)


def _rock(pen: Pen) -> None:
    chance = pen.chance
    lean = chance.uniform(-6, 8)
    sky: list[Point] = [(-20, -20), (320, -20), (320, GROUND), (104, GROUND), (SHAFT, GROUND - 3)]
    sky += [(20, GROUND - 6), (-20, GROUND - 2)]
    cave: list[Point] = [(SHAFT - 23, 90), (SHAFT + 23, 90), (SHAFT + 21, 124), (88 + lean, 152)]
    cave += [(100, 174), (124, 156), (160, 142), (206, 137), (250, 146), (276, 174), (285, 226)]
    cave += [(284, 290), (266, 314), (150, 318), (40, 315), (18, 292), (15, 244), (28, 206)]
    cave += [(40 + lean, 182), (36 + lean, 150), (SHAFT - 22, 124)]
    hollows = [roughened(sky, chance, 0.7), roughened([*cave, cave[0]], chance, 2.2, 8)[:-1]]
    carve(pen.drawing, [[pen.on_sheet(point) for point in hollow] for hollow in hollows], 10.5, 2.6)
    for x, y in ((122, 157), (133, 151), (246, 144), (258, 154), (268, 164), (26, 210)):
        pen.shape([(x - 4, y - 2), (x + 4, y - 2), (x, y + chance.uniform(9, 18))], "ink")


def _sky(pen: Pen, look: Look) -> None:
    chance = pen.chance
    x, y = chance.uniform(92, 112), chance.uniform(34, 42)
    # Rays run from the sun to the frame or the ground, whichever comes first.
    rays = []
    for i, (dx, dy) in enumerate(arc(0, 0, 1, 1, 2, 356, 60)):
        reach = min(400 if i % 2 else 60, (GROUND - 14 - y) / dy if dy > 0 else math.inf)
        rays.append([(x + dx * 27, y + dy * 27), (x + dx * reach, y + dy * reach)])
    pen.strokes(rays, 0.45)
    pen.oval(x, y, 21, fill="red", width=1.4)
    put(pen, _CLOUD, look, x - 24, y + 20, 0.46)
    put(pen, _CLOUD, look, chance.uniform(18, 34), chance.uniform(22, 30), -0.36)


def _buried(pen: Pen, look: Look) -> None:
    relics = pen.chance.shuffled([_FOSSIL, PROPS["skull"], PROPS["bone"], PROPS["boot"], PROPS["key"]])
    for plate, (x, y) in zip(relics, ((112, 146), (283, 146), (16, 168)), strict=False):
        with halo(pen, 2.4):
            put(pen, plate, look, x, y, 0.2, pen.chance.uniform(-30, 30))


def _lair(pen: Pen, look: Look, monster: Monster | None) -> None:
    with pen.at(196, WATER + 9):
        if monster:
            draw_monster(pen, body_of(monster), 154, monster.name)
        else:
            put(pen, _HOARD, look, 0, 0, 1.5)
    if monster:
        put(pen, _HOARD, look, 58, WATER + 5, 0.68)
    crests = [
        (x, WATER + (3.5 if i % 2 else -1) + (1 if i % 4 == 2 else 0))
        for i, x in enumerate(range(19, 286, 8))
    ]
    pen.shape([*crests, (266, 313), (150, 317), (40, 314)], "water", 1.6)
    for x, y in ((48, 305), (96, 309), (128, 302), (170, 310), (206, 303), (240, 308)):
        pen.line([(x + 4 * i, y + 1.4 * (i % 2)) for i in range(5)], 0.8, smooth=True)
    with pen.at(108, WATER + 4, 1.3, turn=12):  # the first of them has already arrived
        for leg in ([(-2, 0), (-4, -7), (-8, -11), (-10, -10)], [(2, 0), (3, -8), (6, -13), (8, -13)]):
            pen.strokes([leg], 3.4, "paper")
            pen.strokes([leg], 1.7)
        pen.strokes([[(-8, -1), (-12, -5)], [(7, -3), (11, -7)]], 0.7)


def _party(pen: Pen, look: Look) -> None:
    chance = pen.chance
    put(pen, _SIGN, look, SHAFT + 34, GROUND - 1, 0.26, 6)
    with pen.at(SHAFT - 36, GROUND - 6 - FEET * 1.3, 1.3):
        adventurer(pen, "stand", victim=False)
    poses: list[Pose] = chance.shuffled(["tumble", "flail", "leap"])
    falls = ((SHAFT, 108, 1.35, 35), (SHAFT + 3, 163, 1.5, 170), (SHAFT + 16, 214, 1.75, 115))
    for pose, (x, y, scale, turn) in zip(poses, falls, strict=True):
        pen.strokes([[(x + dx, y - 33 + abs(dx) / 2), (x + dx, y - 22)] for dx in (-7, 0, 7)], 0.7)
        with halo(pen, 1.4), pen.at(x, y, scale, turn=turn + chance.uniform(-25, 25)):
            adventurer(pen, pose)
    luggage = chance.shuffled(["blade", "lamp", "map", "tankard", "boot", "umbrella"])
    for name, (x, y) in zip(luggage, ((42, 232), (106, 200)), strict=False):
        put(pen, PROPS[name], look, x, y, 0.19, chance.uniform(-50, 50))
