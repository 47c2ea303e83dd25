"""Numerals and capitals as pen strokes, so that a drawing needs no font."""

import unicodedata

from ..adventure.theme_art.strokes import read_points
from ..base.locales import Locale
from .drawing import Colour, Point
from .pen import Pen
from .plates import plates

GLYPHS = plates("lettering")["glyphs"] | {" ": ""}
ACCENTS = {
    unicodedata.lookup(name): lines for name, lines in plates("lettering")["accents"].items()
}
ADVANCE = 8.8
MOST_LETTERS = 12  # of a sign


def can_letter(text: str) -> bool:
    """Whether there are strokes for all of it, and room on a sign."""
    bases = (unicodedata.normalize("NFD", sign)[0] for sign in text.upper())
    return len(text) <= MOST_LETTERS and all(base in GLYPHS for base in bases)


def sign_text(locale: Locale, name: str) -> str:
    """One of the locale's signs, in capitals. What cannot be lettered becomes a mark of alarm."""
    text: str = locale.words["signs"][name]
    return text.upper() if can_letter(text) else "!"


def _strokes(sign: str) -> list[str]:
    base, *marks = list(unicodedata.normalize("NFD", sign))
    strokes = "|".join([GLYPHS[base], *(ACCENTS.get(mark, "") for mark in marks)])
    return list(filter(None, strokes.split("|")))


def letter(
    pen: Pen, text: str, at: Point, height: float, colour: Colour = "ink", weight: float = 0.17
) -> None:
    """Write with its centre at this point. The stroke is `weight` times the height."""
    (x, y), unit = at, height / 10
    left = x - (ADVANCE * (len(text) - 1) + 6) * unit / 2
    for place, sign in enumerate(text):
        for stroke in _strokes(sign):
            points = [
                (left + (place * ADVANCE + across) * unit, y + (down - 5) * unit)
                for across, down in read_points(stroke.lstrip("~"))
            ]
            pen.strokes([points], height * weight, colour, stroke[0] == "~")
