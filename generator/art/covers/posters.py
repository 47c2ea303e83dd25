"""Each place's own cover: what is behind the monster, what is before it, and who is falling."""

from collections.abc import Callable
from typing import cast

from ...adventure.model import Monster
from ...adventure.theme_art.model import Cover, Ground, Pose, ThemeArt
from ...base.chance import Chance
from ..drawing import Colour, Drawing
from ..figure import adventurer
from ..inking import InkStyle, halo, ink, put
from ..landmarks import draw_landmark
from ..monsters import draw_monster
from ..pen import Pen, arc
from ..plates import OBJECTS
from ..props import PROPS
from ..subjects import body_of

SCALE = 3  # a poster's plates are in thirds of the sheet's units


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


GROUNDS: dict[Ground, Callable[[Pen], None]] = {
    "sunburst": _sunburst,
    "stained-glass": _stained_glass,
    "tiling": _tiling,
    "rain": _rain,
    "ale": _ale,
}


def draw_poster(poster: Cover, art: ThemeArt, monster: Monster | None, chance: Chance) -> Drawing:
    """Draw a cover.yaml. With no monster, a treasure chest takes its place."""
    width, height = (SCALE * side for side in _numbers(poster.size))
    style = InkStyle(chance, parts=PROPS | art.drawings | poster.parts, weight=0.55)
    pen, flip = Pen(chance, width, height), chance.happens(0.5)
    with pen.at(width * flip, 0, SCALE, flip):
        if poster.ground:
            GROUNDS[poster.ground](pen)
        ink(pen, poster.behind, style)
        x, y, size = _numbers(poster.monster)
        with halo(pen, 2), pen.at(x, y, 1 / SCALE):
            if monster:
                draw_monster(pen, body_of(monster), size * SCALE, monster.name, pale=True)
            else:
                put(pen, OBJECTS["box"], InkStyle(chance), 0, 0, size / 45)
        ink(pen, poster.front, style)
        if poster.landmark:
            x, y, size = _numbers(poster.landmark)
            with halo(pen, 1.4), pen.at(x, y, 1 / SCALE):
                draw_landmark(pen, art, size * SCALE)
        for figure in poster.party:
            pose, _, placing = figure.partition(" ")
            x, y, scale, turn = _numbers(placing)
            tilt = turn + chance.uniform(-20, 20) * bool(turn)
            with halo(pen, 1.4), pen.at(x, y, scale, turn=tilt):
                adventurer(pen, cast(Pose, pose), victim=pose != "stand")
    return pen.drawing


def _numbers(text: str) -> list[float]:
    return [float(word) for word in text.replace(",", " ").split()]
