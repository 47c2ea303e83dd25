"""The picture on a room's card."""

from ..adventure.model import Room
from ..adventure.theme_art.model import Walls
from ..base.chance import Chance
from ..base.locales import ENGLISH, Locale
from .chamber import WALL, chamber
from .drawing import Drawing, Point
from .pen import Pen
from .plates import NO_DRAWINGS, Drawings
from .rock import roughened
from .sketch import Sketch
from .walls import ROCK, build

WIDTH, HEIGHT = 180, 88
SILL = 42  # every card's tunnels meet its edges at this height, so cards join up
DOORWAY = 16
GALLERY = (-72, 17)  # the first heckler's face
SEAT = 13.5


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
        hollows.append(_gallery(hecklers, chance))
    with pen.at(WIDTH / 2, SILL):
        on_sheet = [[pen.on_sheet(point) for point in hollow] for hollow in hollows]
        build(pen.drawing, on_sheet, walls, SILL, drawings)
        for seat in range(hecklers):
            face = GALLERY[0], GALLERY[1] + seat * SEAT
            Sketch(pen, locale).draw_put("heckler", face, 1, 10 * seat - 8)
        pen.stamp(inside.contents)
    return pen.drawing


def _tunnel(side: int, chance: Chance) -> list[Point]:
    inner, edge, beyond = side * (WALL - 3), side * WIDTH / 2, side * (WIDTH / 2 + 4)
    roof = roughened([(inner, -DOORWAY - 1), (edge, -DOORWAY)], chance, 0.7)
    return [*roof, (beyond, -DOORWAY), (beyond, 0), (inner, 0)]


def _gallery(seats: int, chance: Chance) -> list[Point]:
    """A hole in the rock to watch from."""
    x, y = GALLERY
    low = y + (seats - 1) * SEAT
    roof = [(x - 9, y), (x - 6, y - 7.5), (x + 3, y - 9), (x + 17, y - 6.5), (x + 21, y - 1)]
    return roughened([*roof, (x + 20, low + 6.5), (x - 8, low + 6.5)], chance, 0.9, 4)
