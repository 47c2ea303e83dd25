"""The looks' strips: one motif, repeated."""

from .inking import InkStyle, ink
from .pen import Pen

# Each is a plate 100 wide and 50 tall, whose ends meet its neighbours'.
MOTIFS = {
    "rule": "=3 line 0,12 100,12",
    "bubbles": """
        =3 water oval 22,26 19 | 62,18 11 | 86,33 9; =3 paper oval 54,41 5
        =3 chalk 11,24 14,16 22,13
    """,
    "meander": """
        =6 blood poly 0,45 100,45 | 40,45 40,5 8,5 8,28 24,28 | 90,45 90,5 58,5 58,28 74,28
    """,
    "tiles": """
        =2 water box 0,2 25,25 | 50,2 75,25 | 25,25 50,48 | 75,25 100,48
        =3 line poly 0,2 100,2 | 0,48 100,48
    """,
    "foam": """
        =3 paper puff 24 0,26 50,14 100,26 100,44 0,44; =0.1 red box 0,34 100,49
        =3 paper 30,30! 32,42 40,44 44,30!
    """,
    "pipe": """
        =3 paper box 0,18 100,38; =3 red box 42,10 58,46; =2 line poly 4,31 36,31 | 64,31 96,31
        dots 2 50,17 50,28 50,39
    """,
    "casks": """
        =3 red 8,6! 4,25 8,46! 52,46! 56,25 52,6!; =3 chalk 8,16 52,16 | 8,36 52,36
        =3 paper oval 79,28 18; =2 line poly 72,12 72,44 | 86,12 86,44
    """,
    "arcade": """
        =3 water 6,47! 8,22 25,3! 42,22 44,47! | 56,47! 58,22 75,3! 92,22 94,47!
        =4 line poly 0,47 100,47
    """,
    "railings": """
        =4 line poly 0,42 100,42 | 25,49 25,18 | 75,49 75,18 | 50,49 50,30 | 0,49 0,30
        =2 red poly 25,1 34,18 25,26 16,18 | 75,1 84,18 75,26 66,18
    """,
    "quatrefoils": """
        =1 red oval 30,13 11 | 30,37 11 | 18,25 11 | 42,25 11; blank oval 30,25 6
        =3 water poly 80,10 92,25 80,40 68,25
    """,
    "awning": """
        =3 red 0,3! 50,3! 50,28! 40,43 25,47 10,43 0,28!
        =3 paper 50,3! 100,3! 100,28! 90,43 75,47 60,43 50,28!
    """,
    "bunting": "=3 red poly 4,6 46,10 24,48; =3 water poly 54,10 96,6 76,48; =3 line 0,4 50,10 100,4",
    "lanterns": """
        =3 line 0,4 50,14 100,4; =3 red oval 26,30 14,17; =3 paper oval 74,26 9,12
        =2 chalk 26,16 26,44
    """,
    "drips": """
        =3 water 0,3! 100,3! 100,12! 80,14 72,30 64,14 36,13 28,24 20,13 0,12!
        =3 water 28,30! 34,42 28,48 22,42
    """,
    "battlements": """
        =3 red poly 0,26 14,26 14,5 56,5 56,26 100,26 100,47 0,47
        =3 chalk poly 0,36 100,36 | 35,14 35,36 | 80,36 80,46
    """,
    "stars": """
        =1 red poly 26,2 32,18 49,19 36,30 40,47 26,37 12,47 16,30 3,19 20,18
        =3 water 84,8! 68,16 66,34 84,44! 76,34 76,18
    """,
    "teeth": """
        =3 paper 6,12! 14,36 25,48! 36,36 44,12! | 56,12! 64,32 75,42! 86,32 94,12!
        =3 red box 0,2 100,14
    """,
    "fishbones": """
        =4 line poly 26,25 80,25; =3 line 44,8 38,25 44,42 | 57,11 52,25 57,39 | 69,15 65,25 69,35
        =2 ink poly 4,25 28,9 28,41 | 78,25 94,12 94,38; blank oval 21,22 3
    """,
}


def draw_frieze(motif: str, pen: Pen) -> None:
    """Fills the pen's sheet from end to end."""
    width = 2 * pen.drawing.height
    for x in range(0, round(pen.drawing.width), round(width)):
        with pen.at(x, 0, width / 100, nib=0.55):
            ink(pen, MOTIFS[motif], InkStyle(pen.chance))
