"""The cover: the landmark above, the party on its way down, and what is waiting for it."""

from ..adventure.model import Adventure, Monster
from ..base.chance import Chance
from .bodies import draw_monster
from .drawing import Drawing, Point
from .figure import FEET, Pose, adventurer
from .inking import Look, halo, put
from .landmarks import draw_landmark
from .pen import Pen, arc
from .props import PROPS
from .rock import beyond, carve, roughened
from .subjects import body_of
from .treasures import GLINT

WIDTH, HEIGHT = 300, 330
GROUND, WATER = 112, 293
SHAFT = 62  # the middle of its mouth

_SUN = """
    red shag 15 50,18 73,27 82,50 73,73 50,82 27,73 18,50 27,27; paper oval 50,50 28
    eyes 6.5 40,47 58,47; line 33,38 43,35 | 55,35 65,38; ink oval 48,65 4,5
"""
_CLOUD = "paper puff 22 0,100 10,80 44,68 80,78 100,100; fine 22,96 60,96"
_SIGN = """
    bold 50,100 52,40; paper poly 18,8 84,4 86,56 20,58; red poly 46,14 58,14 58,32 68,32 52,50 36,32 46,32
"""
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
        cave = _rock(pen)
        _gloom(pen, cave)
        _sky(pen, look)
        with halo(pen, 1.8), pen.at(196, GROUND + 1):
            draw_landmark(pen, adventure.dungeon.landmark or adventure.theme, 106)
        _buried(pen, look)
        _lair(pen, look, cave, _last_monster(adventure))
        _party(pen, look)
    pen.shape([(1, 1), (WIDTH - 1, 1), (WIDTH - 1, HEIGHT - 1), (1, HEIGHT - 1)], None, 2, shake=0)
    return pen.drawing


def _last_monster(adventure: Adventure) -> Monster | None:
    rooms = reversed(adventure.dungeon.rooms)
    return next((room.monsters[0] for room in rooms if room.monsters), None)


def _rock(pen: Pen) -> list[Point]:
    """Carves the sky and the cave, and gives the cave's outline."""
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
    return hollows[1]


def _gloom(pen: Pen, cave: list[Point]) -> None:
    """The cave is dark, but for the daylight that falls with the party."""
    pen.shape(beyond(beyond(cave, (0.95, -0.312), 40), (0, 1), 134), "ink", shake=0)
    pen.shape(beyond(beyond(cave, (-0.99, -0.14), -62), (0, 1), 176), "ink", shake=0)
    for gap, width in ((2.4, 1.5), (5.4, 0.9), (9, 0.45)):
        pen.line([(100 - gap, 176 + gap), (138 - gap * 1.4, WATER)], width)
    for x, y in ((128, 160), (140, 153), (240, 148), (253, 154), (265, 168)):
        drop = pen.chance.uniform(10, 18)
        pen.line([(x - 3.5, y), (x, y + drop), (x + 3.5, y - 1)], 0.8, "paper")


def _sky(pen: Pen, look: Look) -> None:
    chance = pen.chance
    rules = []
    for row in range(15):  # ruled like an engraving, and paler towards the horizon
        x, y = chance.uniform(-30, 0), 4 + row * (2.4 + row * 0.17)
        while x < WIDTH:
            end = x + chance.uniform(30, 90) / (1 + row / 5)
            rules.append([(max(x, 1), y), (min(max(end, 1), WIDTH - 1), y)])
            x = end + chance.uniform(1, 3 + row * 3)
    pen.strokes(rules, 0.45)
    with halo(pen, 3):
        put(pen, _SUN, look, chance.uniform(72, 92), 62, 0.56)
        put(pen, _CLOUD, look, chance.uniform(26, 40), chance.uniform(40, 56), -0.42)


def _buried(pen: Pen, look: Look) -> None:
    relics = pen.chance.shuffled(
        [_FOSSIL, PROPS["skull"], PROPS["bone"], PROPS["boot"], PROPS["key"]]
    )
    for plate, (x, y) in zip(relics, ((116, 143), (283, 146), (16, 168)), strict=False):
        with halo(pen, 2.4):
            put(pen, plate, look, x, y, 0.2, pen.chance.uniform(-30, 30))


def _lair(pen: Pen, look: Look, cave: list[Point], monster: Monster | None) -> None:
    with halo(pen, 2.6), pen.at(198, WATER + 8):
        if monster:
            draw_monster(pen, body_of(monster), 154, monster.name, pale=True)
        else:
            put(pen, _HOARD, look, 0, 0, 1.5)
    if monster:
        with halo(pen, 1.6):
            put(pen, _HOARD, look, 60, WATER + 6, 0.74)
    with halo(pen, 1.4), pen.at(113, WATER - 7, 1.5, turn=190):  # the first to arrive
        adventurer(pen, "tumble")
    bed = beyond(cave, (0, 1), WATER + 3)
    right, left = bed[0][0], bed[-1][0]
    step = (right - left) / 16
    crests = [
        p for i in range(16) for p in arc(left + step * (i + 0.5), WATER - 3, step / 2, 5, 180, 0)
    ]
    pen.shape(crests + bed, "water", 1.5, shake=0)
    for x, y in ((48, 305), (96, 309), (128, 302), (170, 310), (206, 303), (240, 308)):
        pen.line([(x + 4 * i, y + 1.4 * (i % 2)) for i in range(5)], 0.8, smooth=True)


def _party(pen: Pen, look: Look) -> None:
    chance = pen.chance
    put(pen, _SIGN, look, SHAFT + 34, GROUND - 1, 0.26, 6)
    with pen.at(SHAFT - 36, GROUND - 6 - FEET * 1.3, 1.3):
        adventurer(pen, "stand", victim=False)
    poses: list[Pose] = chance.shuffled(["tumble", "flail", "leap"])
    falls = ((SHAFT, 108, 1.35, 35), (SHAFT + 3, 163, 1.5, 170), (SHAFT + 19, 216, 1.7, 115))
    for pose, (x, y, scale, turn) in zip(poses, falls, strict=True):
        pen.strokes([[(x + dx, y - 31 + abs(dx) / 2), (x + dx, y - 23)] for dx in (-7, 0, 7)], 0.7)
        with halo(pen, 1.4), pen.at(x, y, scale, turn=turn + chance.uniform(-25, 25)):
            adventurer(pen, pose)
    luggage = chance.shuffled(["blade", "lamp", "map", "tankard", "boot", "umbrella"])
    for name, (x, y) in zip(luggage, ((48, 228), (106, 258)), strict=False):
        put(pen, PROPS[name], look, x, y, 0.19, chance.uniform(-50, 50))
