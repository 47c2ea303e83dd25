"""The picture on a room's card, and the tunnels that carry on from it to the card's edges."""

from ..adventure.model import Room
from ..adventure.theme_art.model import Walls
from ..adventure.theme_art.strokes import read_points
from ..base.chance import Chance
from ..base.locales import ENGLISH, Locale
from .chamber import PROFILES, WALL, chamber
from .drawing import Drawing, Mark, Path, Point
from .pen import Pen, roughened
from .plates import NO_DRAWINGS, Drawings
from .sketch import Sketch
from .walls import ROCK, build

WIDTH, HEIGHT = 180, 88
SILL = 42  # every card's tunnels meet its edges at this height, so cards join up
DOORWAY = 16
GALLERY = (-72, 17)  # the first heckler's face
SEAT = 13.5
REACH = 1.8 * WIDTH  # of the tunnels, on each side
OVERRUN = 14  # a tunnel's ends, with their hatching, lie this far out of sight


def picture(
    room: Room,
    seed: str,
    walls: Walls = ROCK,
    locale: Locale = ENGLISH,
    drawings: Drawings = NO_DRAWINGS,
) -> Drawing:
    """Draw the room between its two tunnels."""
    chance = Chance(seed, "picture", room.id or room.title)
    inside, pen = chamber(room, seed, (), walls, locale, drawings), Pen(chance, WIDTH, HEIGHT)
    hecklers = min(len(room.cards.traits), 2)
    hollows = [*inside.hollows, _tunnel(-1, chance), _tunnel(1, chance)]
    if hecklers:
        hollows.append(roughened(read_points(PROFILES["galleries"][hecklers - 1]), chance, 0.9, 4))
    with pen.at(WIDTH / 2, SILL):
        build(pen.drawing, list(map(pen.on_sheet, hollows)), walls, SILL, drawings)
        for seat in range(hecklers):
            face = GALLERY[0], GALLERY[1] + seat * SEAT
            Sketch(pen, locale).draw_put("heckler", face, 1, 10 * seat - 8)
        pen.stamp(inside.contents)
    return pen.drawing


def _tunnel(side: int, chance: Chance) -> list[Point]:
    inner, edge, beyond = side * (WALL - 3), side * WIDTH / 2, side * (WIDTH / 2 + 4)
    roof = roughened([(inner, -DOORWAY - 1), (edge, -DOORWAY)], chance, 0.7)
    return [*roof, (beyond, -DOORWAY), (beyond, 0), (inner, 0)]


def tunnels(walls: Walls, drawings: Drawings) -> Drawing:
    """What goes behind a room's picture: as tall as that, with a gap for it in the middle."""
    drawing, chance = Drawing(WIDTH + 2 * REACH, HEIGHT), Chance("tunnels")
    hollows = []
    for mouth, side in ((0, -1), (WIDTH, 1)):
        edge = mouth + side * REACH
        roof, floor = (
            [
                (mouth - side * OVERRUN, y),
                *roughened([(mouth, y), (edge, y)], chance, roughness),
                (edge + side * OVERRUN, y),
            ]
            for y, roughness in ((SILL - DOORWAY, 0.7), (SILL, 0.15))
        )
        hollows.append([*roof, *reversed(floor)])
    build(drawing, hollows, walls, SILL, drawings)
    behind: list[Point] = [(0.2, 0), (WIDTH - 0.2, 0), (WIDTH - 0.2, HEIGHT), (0.2, HEIGHT)]
    drawing.marks.append(Mark([Path(behind, True)], "paper", None, 0))
    drawing.bend(lambda x, y: (x + REACH, y))
    return drawing
