"""Shoulders, and what is worn on them."""

_BUST = "12,100! 17,87 36,80 50,82 64,80 83,87 88,100!"
_NECK = "paper 41,68! 59,68! 60,82! 50,88 40,82!; hatch 2.5 41,74 59,72 60,81 41,83"
_COAT = f"coat {_BUST}; {_NECK}"
_WHITE = f"paper {_BUST}; {_NECK}"
_BLACK = f"ink {_BUST}; {_NECK}"

COLLARS = {
    "shirt": f"{_COAT}; both paper poly 39,78 50,88 41,94 34,83; spots 1.3 50,93 50,98",
    "laced": f"{_COAT}; etch poly 46,89 54,93 46,97 | 54,89 46,93 54,97; both etch 26,92 25,100",
    "scarf": f"{_COAT}; red poly 56,84 68,84 72,100 60,100; red 33,76! 50,81 67,76! 68,86 50,91 32,86",
    "cloak": f"both coat poly 38,82 20,66 22,86; {_COAT}; both etch 44,90 34,100; red oval 50,90 4",
    "patched": f"""
        {_WHITE}; hatch 3 22,88 34,86 35,97 23,98; line poly 22,88 34,86 35,97 23,98 22,88 | 44,88 50,96 56,88
    """,
    "beads": f"{_COAT}; both paper =1 oval 36,85 2.6 | 39,90 | 44,93 | 50,95",
    "stripes": f"{_WHITE}; bold 24,85 38,85 | 62,85 76,85 | 16,91 50,92 84,91 | 14,98 86,98",
    "leotard": f"{_WHITE}; red 28,100! 29,82! 36,80! 50,92 64,80! 71,82! 72,100!; both blank oval 36,94 1.6",
    "ruff": f"{_COAT}; paper puff 9 22,82 32,74 68,74 78,82 66,91 34,91; fine rays 7 38,78 28,86 62,78 72,86",
    "bow": f"{_BLACK}; paper poly 39,82 61,82 54,100 46,100; both red poly 50,89 39,84 39,95; dots 1 50,97",
    "check": f"""
        red {_BUST}; {_NECK}; both chalk 22,86 21,100 | 32,83 32,100 | 44,89 44,100
        chalk 16,92 84,92 | 14,98 86,98
    """,
    "fur": f"{_COAT}; both paper shag 6 12,96 18,82 38,77 46,98; both fine 24,87 27,92 | 33,84 36,90",
    "bare": f"{_WHITE}; ink poly 24,84 32,81 62,100 48,100; fine 58,93 68,91 | 26,94 25,100",
    "armour": f"""
        {_WHITE}; paper 36,78! 50,82 64,78! 66,88! 50,93 34,88!; both coat 6,100! 12,84 30,80! 34,100!
        both etch 10,93 32,90; both spots 1.2 22,86; dots 1 42,87 50,89 58,87
    """,
    "robe": f"{_WHITE}; both red poly 33,81 40,80 45,100 36,100; both fine 24,90 23,100",
    "black": f"{_BLACK}; both chalk 36,82 44,94 50,100",
    "apron": f"{_COAT}; paper poly 34,93 66,93 68,100 32,100; both paper poly 31,82 36,80 39,93 34,93",
    "medals": f"""
        red {_BUST}; {_NECK}; both paper poly 12,86 30,80 32,86 14,93; both paper =1 oval 44,93 2 | 44,98
    """,
    "chains": f"{_COAT}; paper oval 24,88 5,3 | 33,91 | 42,94 | 51,95 | 60,94 | 69,91 | 78,88",
    "loud": f"water {_BUST}; {_NECK}; both red oval 24,92 3 | 38,97; both paper poly 39,78 50,90 38,92 32,83",
    "wings": f"""
        both water 36,84! 14,74 6,48! 26,58 | 32,88! 12,90 4,76! 20,76; {_COAT}
        both etch poly 30,84 36,94 44,88 50,97
    """,
}
EVERYDAY = ("shirt", "laced", "scarf", "cloak", "patched", "beads")
HAND = "paper 79,100! 77,92 80,86 90,86 92,93 89,100!; fine 78,90 85,90 | 78,94 85,94"
