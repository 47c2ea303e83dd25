"""Things with a use."""

from ..objects import OBJECTS

MOP = """
    paper box 47,20 53,100
    paper 50,2 32,8 22,30 20,54! 30,46! 34,58! 43,48! 50,58! 57,48! 66,58! 70,46! 80,54! 78,30 68,8
    line 44,10 33,26 30,46 | 48,12 43,30 43,48 | 52,12 57,30 57,48 | 56,10 67,26 70,46
    water 22,62! 18,72 22,76 26,72
"""
_BUNG = """
    paper 16,34! 28,92! 50,98 72,92! 84,34!; hatch 70,42 83,36 72,92 63,95; paper oval 50,34 34,11
    line oval 50,34 20,6 | 50,34 7,2; line 32,54 36,78 | 46,60 47,88 | 58,52 57,68
"""
_POLE = """
    paper box 43,12 57,100; red poly 43,26 57,18 57,30 43,38 | 43,50 57,42 57,54 43,62 | 43,74 57,66 57,78 43,86
    paper oval 50,9 10
"""

PLATES = {
    "horn": {
        "ear": OBJECTS["horn"],
        "bugle trumpet tuba": """
            line =7 30,62 26,80 44,88 64,84 66,62; chalk =3.5 30,62 26,80 44,88 64,84 66,62
            paper 4,56! 56,55 78,48 92,32! 92,86! 78,70 56,63 4,62!; ink oval 92,59 6,27; paper box 0,52 7,66
            red box 38,53 50,65
        """,
    },
    "lamp": {
        "lighthouse": """
            both line 36,16 14,8 | 36,21 12,24; paper poly 41,28 59,28 64,76 36,76
            red poly 40,38 60,38 61,48 39,48 | 38,58 62,58 63,68 37,68
            paper box 42,12 58,27; red oval 50,20 3.5; ink poly 38,12 50,2 62,12; bold 36,28 64,28
            coat poly 28,80 72,80 66,99 34,99; paper box 24,74 76,82
        """,
        "genie": """
            line =4 74,64 92,58 94,74 76,82; paper poly 44,88 60,88 68,99 36,99
            paper 2,52! 28,64 52,60 80,64 74,84 52,91 28,82
            red 38,62! 52,50 66,62!; paper oval 52,47 4; water 4,46! 4,32 18,22 14,8! 30,20 22,34 10,38
        """,
    },
    "scroll": {
        "sign": """
            line =2.4 poly 26,40 50,8 74,40; dots 3 50,8; paper box 8,40 92,96; red oval 50,68 20
            blank box 36,64 64,72
        """,
        "ticket slip": """
            paper poly 4,46 96,46 96,62 90,70 96,78 96,94 4,94 4,78 10,70 4,62
            line rays 6 26,50 26,53 26,87 26,90; red box 36,55 84,65; line 36,75 84,75 | 36,84 68,84
        """,
    },
    "spoon": {
        "ladle dipper": """
            paper tube 7,7 66,10 58,4 52,12 54,72; paper 14,70! 22,92 42,99 60,90 66,70!; water oval 40,70 26,7
        """,
        "tuning": """
            paper tube 8,8 36,2 36,46 50,60 64,46 64,2 | 8,8 50,62 50,92; paper oval 50,94 6
            both line 26,8 22,20 26,32
        """,
        "shovel spade": OBJECTS["spade"],
    },
    "staff": {
        "pole": _POLE,
        "peg prop": """
            paper poly 38,14 62,14 60,74 50,100 40,74; paper box 32,4 68,16; fine 46,22 47,70 | 54,30 54,60
            red box 37,28 63,36
        """,
        "banister": """
            both paper tube 6,6 24,30 24,92; paper tube 6,6 50,30 50,92; paper oval 24,66 7,12 | 50,66 | 76,66
            coat box 6,22 94,34 | 10,90 90,98
        """,
        "stilt": """
            paper box 44,0 54,100; paper poly 54,58 76,58 76,64 54,82; ink box 42,92 56,100; red box 43,6 55,24
        """,
        "dipstick measuring": """
            line =3 oval 50,10 9; paper box 42,19 58,100; water box 42,70 58,100
            line rays 8 42,27 51,27 42,92 51,92
        """,
        "leek": """
            both ink 46,48! 34,26 16,14! 34,14 50,36!; ink 44,44! 42,20 50,-2! 58,20 56,44!
            line rays 5 46,92 38,102 54,92 62,102
            paper 42,40! 58,40! 59,80 57,93 43,93 41,80; fine 47,44 47,86 | 53,44 53,74
        """,
        "harpoon": """
            paper box 47,30 53,100; ink poly 50,0 66,30 53,24 53,38 47,38 47,24 34,30
            blood =2.4 50,84 68,76 72,60 84,58
        """,
        "brush": "paper tube 7,9 50,30 50,98; line rays 8 44,4 26,2 44,36 26,38; coat oval 50,20 9,20",
    },
    "tool": {
        "bung cork": _BUNG,
        "plumb": """
            paper tube 7,7 32,6 68,6; line 50,6 50,56; paper box 45,52 55,60
            coat sym 50,59 34,62! 36,76 50,100!
        """,
        "level": """
            red box 38,0 62,100; paper box 43,30 57,70; water box 43,30 57,70; paper oval 50,50 5,9
            blank oval 50,12 4 | 50,88
        """,
        "bellows": """
            both paper tube 7,7 44,70 38,98; ink poly 46,26 49,0 51,0 54,26
            red sym 50,22 42,26 24,56 32,76 50,80; paper sym 50,28 45,32 32,56 38,70 50,73; dots 3 50,56
        """,
        "handbrake lever": """
            paper box 46,24 54,88; red tube 14,12 50,4 50,28; line poly 56,14 66,10 | 57,16 59,80
            ink 22,99! 30,82 50,75 70,82 78,99!; blank oval 50,88 4
        """,
    },
}
