"""Numerals and capitals as pen strokes, so that a drawing needs no font."""

import unicodedata

from ..base.locales import Locale
from .drawing import Colour
from .pen import Pen, trace

# Each is 6 wide and 10 tall. Strokes are parted by "|", and "~" makes one a curve.
GLYPHS = {
    "0": "~3,0 .6,1.6 0,5 .6,8.4 3,10 5.4,8.4 6,5 5.4,1.6 3,0",
    "1": "1.2,2 3.8,0 3.8,10",
    "2": "~.3,2 2,.1 4.8,.4 5.5,3.2 3.4,6.4 .2,10|.2,10 6,10",
    "3": "~.5,1 3,0 5.3,1.4 4.8,3.8 2.4,4.7|~2.4,4.7 5.2,5.6 5.7,8.3 3,10 .2,9",
    "4": "4.6,10 4.6,0 -.2,7.2 6.3,7.2",
    "5": "5.4,0 1,0 .6,4.4|~.6,4.4 3.4,3.9 5.8,6 5.2,9 2.6,10 .2,9.1",
    "6": "~4.8,0 1.6,1.6 .1,6 1,9.2 3.4,10 5.8,8 5.3,5.1 3,4.3 .3,6",
    "7": "0,0 6,0 2.2,10",
    "8": "~3,4.6 .7,2.8 1.2,.6 3,0 4.8,.6 5.3,2.8 3,4.6 .2,6.8 .8,9.3 3,10 5.2,9.3 5.8,6.8 3,4.6",
    "9": "~1.2,10 4.4,8.4 5.9,4 5,.8 2.6,0 .2,2 .7,4.9 3,5.7 5.7,4",
    "A": "0,10 3,0 6,10|1,7 5,7",
    "B": ".4,0 .4,10|~.4,0 4.4,.4 5,3.2 1.6,4.7|~.4,4.7 5,5.5 5.4,9 .4,10",
    "C": "~5.8,1 3.2,0 .6,2 0,5 .6,8 3.2,10 5.8,9",
    "D": ".3,0 .3,10|~.3,0 4.2,.9 6,5 4.2,9.1 .3,10",
    "E": "5.4,0 .6,0 .6,10 5.4,10|.6,4.8 4.6,4.8",
    "F": "5.6,0 .8,0 .8,10|.8,4.8 4.8,4.8",
    "G": "~5.6,1 3.2,0 .6,2 0,5 .6,8 3,10 5.8,9|5.8,9 5.8,5.4 3.4,5.4",
    "H": ".3,0 .3,10|5.7,0 5.7,10|.3,5 5.7,5",
    "I": "3,0 3,10|1.4,0 4.6,0|1.4,10 4.6,10",
    "J": "~5,0 5,6.5 4.3,9.3 2.3,10 .3,8.4",
    "K": ".5,0 .5,10|5.6,0 .5,6|2.2,4.4 6,10",
    "L": ".8,0 .8,10 5.6,10",
    "M": "-.4,10 0,0 3,6.5 6,0 6.4,10",
    "N": ".2,10 .2,0 5.8,10 5.8,0",
    "O": "~3,0 .4,1.6 -.3,5 .4,8.4 3,10 5.6,8.4 6.3,5 5.6,1.6 3,0",
    "P": ".6,0 .6,10|~.6,0 5,.7 5.2,4.6 .6,5.8",
    "Q": "~3,0 .4,1.6 -.3,5 .4,8.4 3,10 5.6,8.4 6.3,5 5.6,1.6 3,0|3.4,7 6.4,10.6",
    "R": ".5,0 .5,10|~.5,0 4.8,.7 5,4.3 .5,5.5|2.8,5.5 5.8,10",
    "S": "~5.4,.9 2.8,0 .5,1.6 1.2,4 4.8,5.8 5.6,8.4 3,10 .3,9",
    "T": "0,0 6,0|3,0 3,10",
    "U": "~.2,0 .2,6 .9,9.1 3,10 5.1,9.1 5.8,6 5.8,0",
    "V": "0,0 3,10 6,0",
    "W": "-.8,0 1,10 3,3.5 5,10 6.8,0",
    "X": ".2,0 5.8,10|5.8,0 .2,10",
    "Y": "0,0 3,5.4 6,0|3,5.4 3,10",
    "Z": ".3,0 5.7,0 .3,10 5.7,10",
    "!": "3,0 3,6.2|3,9.7 3,10",
    "?": "~.5,1.6 3,0 5.5,1.8 4.6,4.2 3,5.4 3,6.6|3,9.7 3,10",
    "-": "1,5.6 5,5.6",
    " ": "",
    "Ł": ".8,0 .8,10 5.6,10|-.6,6.4 3,3.8",
    "Ø": "~3,0 .4,1.6 -.3,5 .4,8.4 3,10 5.6,8.4 6.3,5 5.6,1.6 3,0|6,-.4 0,10.4",
    "Æ": "-.8,10 3,0 6.6,0|3.2,0 3.2,10 6.6,10|.6,6 6.2,6",
    "¡": "3,3.8 3,10|3,0 3,.3",
}
ACCENTS = {
    "\u0300": "2,-3.6 3.6,-2.4",
    "\u0301": "2.4,-2.4 4,-3.6",
    "\u0302": "1.4,-2.2 3,-3.6 4.6,-2.2",
    "\u0303": "~.8,-2.4 2,-3.4 4,-2.4 5.2,-3.4",
    "\u0307": "3,-2.9 3,-2.6",
    "\u0308": "1.2,-2.9 1.2,-2.6|4.8,-2.9 4.8,-2.6",
    "\u030a": "~3,-.6 1.8,-2 3,-3.4 4.2,-2 3,-.6",
    "\u030c": "1.4,-3.6 3,-2.2 4.6,-3.6",
    "\u0327": "3,10 3.6,12 2.2,12.8",
    "\u0328": "5.4,10 4.6,12 6,12.6",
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
    pen: Pen,
    text: str,
    x: float,
    y: float,
    height: float,
    colour: Colour = "ink",
    weight: float = 0.17,
) -> None:
    """Write about the centre (x, y). The stroke is `weight` times the height."""
    unit = height / 10
    left = x - (ADVANCE * (len(text) - 1) + 6) * unit / 2
    for place, sign in enumerate(text):
        for stroke in _strokes(sign):
            points = [
                (left + (place * ADVANCE + across) * unit, y + (down - 5) * unit)
                for across, down in trace(stroke.lstrip("~"))
            ]
            pen.line(points, height * weight, colour, stroke[0] == "~", 0)
