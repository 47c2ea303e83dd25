"""Danger along the dungeon: a flooded shaft for each room, and skulls where the deaths are."""

from collections.abc import Sequence
from math import ceil

from ..base.chance import Chance
from ..base.locales import ENGLISH, Locale
from .drawing import Drawing, Point
from .lettering import ADVANCE, letter, sign_text
from .pen import Pen
from .sketch import Sketch

HEIGHT = 74  # a unit is a point when printed 26 mm tall
TOP, FLOOR = 23, 63  # of a bar that is sure to be failed
LEFT = 21
WIDEST_BAR = 24
TYPE = 5
FEWEST_DEATHS = 0.05  # any fewer go unmarked


def danger_chart(
    passes: Sequence[float], deaths: Sequence[float], aspect: float, locale: Locale = ENGLISH
) -> Drawing:
    """Bars rise with the chance of failing; above them stand the deaths to expect in one game.

    `aspect` is width over height.
    """
    pen = Pen(Chance("chart"), HEIGHT * aspect, HEIGHT)
    count = max(1, len(passes))
    step = max(1, pen.drawing.width - LEFT - 7) / count
    middles = [LEFT + (index + 0.5) * step for index in range(len(passes))]
    tops = [FLOOR - (FLOOR - TOP) * (1 - chance) for chance in passes]
    right = LEFT + count * step
    _scale(pen, right, sign_text(locale, "fail"))
    for x, top in zip(middles, tops, strict=True):
        _bar(pen, x, top, min(WIDEST_BAR, step * 0.72) / 2)
    pen.strokes([[(LEFT - 1, FLOOR), (right + 1, FLOOR)]], 1.2, shake=0.25)
    _numbers(pen, middles, step)
    if passes:
        _tolls(pen, list(zip(middles, tops, strict=True)), deaths, step)
    return pen.drawing


def _scale(pen: Pen, right: float, label: str) -> None:
    half = (TOP + FLOOR) / 2
    for y, text in (TOP, "100"), (half, "50"):
        dashes = range(LEFT, int(right) - 1, 4)
        pen.strokes([[(x, y), (x + 1, y)] for x in dashes], 0.35)
        letter(pen, text, (12.6 - len(text) * 1.95, y), 4.4, weight=0.14)
        Sketch(pen).draw_put("per-cent", (16, y))
    letter(pen, label, (10, FLOOR - 8), min(4.4, 21 / len(label)), weight=0.14)


def _bar(pen: Pen, x: float, top: float, half: float) -> None:
    left, right = x - half, x + half
    outline = [(left, FLOOR), (left, top), (right, top), (right, FLOOR)]
    if half < 1.45:  # too thin to outline, so it is in ink, which shows in mono
        pen.shape(outline, "ink", 0.2, shake=0)
        return
    pen.shape(outline, "water", min(0.8, half / 3), shake=min(0.2, half / 20))
    # Ripples, which are all that shows of the water in mono.
    for row in range(int((FLOOR - top - 1) / 3.2)):
        y, start = top + 2.8 + row * 3.2, left + half * (0.3 + 0.4 * (row % 2))
        wave = [(start + half * n / 4, y + (-0.3 if n % 2 else 0.3)) for n in range(5)]
        pen.strokes([wave if half > 3 else wave[::4]], 0.35, smooth=True)


def _numbers(pen: Pen, middles: list[float], step: float) -> None:
    wide = len(str(len(middles))) * ADVANCE * TYPE / 10 + 2.5
    every = next((n for n in (1, 2, 5, 10, 20, 50) if n * step >= wide), 100)
    for number, x in enumerate(middles, 1):
        if number % every == 0 or (number == 1 and (every - 1) * step >= wide):
            letter(pen, str(number), (x, FLOOR + 6.6), TYPE, weight=0.15)
            if every > 1:
                pen.strokes([[(x, FLOOR), (x, FLOOR + 2.2)]])


def _tolls(pen: Pen, tops: list[Point], deaths: Sequence[float], step: float) -> None:
    """A skull on each bar that kills, growing with the toll, and the figure above it.

    Where rooms are too narrow for a figure each, a run of them shares a skull.
    """
    rooms, is_shared = len(tops), step < 11.5
    count = max(1, rooms // ceil(15 / step)) if is_shared else rooms
    runs = [slice(rooms * n // count, rooms * (n + 1) // count) for n in range(count)]
    worst = max(1, *(sum(deaths[run]) for run in runs))
    for run in runs:
        if (toll := sum(deaths[run])) >= FEWEST_DEATHS:
            (first, top), (last, _) = tops[run][0], tops[run][-1]
            if is_shared:
                left, right, top = first - step / 2 + 0.8, last + step / 2 - 0.8, TOP - 2.4
                bracket = [(left, top + 1.2), (left, top), (right, top), (right, top + 1.2)]
                pen.strokes([bracket], 0.5, "red")
            x, size = (first + last) / 2, 0.8 + 0.75 * toll / worst
            Sketch(pen).draw_put("red-skull", (x, top - 1.2), size)
            _figure(pen, toll, x, top - 5.4 - 7.6 * size)


def _figure(pen: Pen, toll: float, x: float, y: float) -> None:
    """To one decimal place, on bare paper so that the scale does not strike it through."""
    whole, tenths = f"{toll:.1f}".split(".")
    pen.strokes([[(x - 3, y), (x + 3, y)]], TYPE + 1, "paper")
    if len(whole) > 1:
        letter(pen, f"{toll:.0f}", (x, y), TYPE, "red")
        return
    letter(pen, whole, (x - 3, y), TYPE, "red")
    pen.dot(x, y + TYPE / 2 - 0.1, 0.55, "red")
    letter(pen, tenths, (x + 3, y), TYPE, "red")
