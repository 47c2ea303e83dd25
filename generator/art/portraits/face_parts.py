"""The parts of a head that is 44 wide, with its brow at y = 38 and its eyes at y = 46."""

_CROWN = "28,42 33,27 50,21 67,27 72,42"
HEADS = {
    "egg": f"{_CROWN} 69,62 57,76 42,76 31,62",
    "square": f"{_CROWN} 72,64 67,76! 32,77! 28,64",
    "pear": f"{_CROWN} 78,62 68,77 48,80 28,76 22,62",
    "pointed": f"{_CROWN} 67,60 54,76 43,83! 34,64",
    "round": f"{_CROWN} 73,58 63,72 48,75 34,71 27,58",
    "long": f"{_CROWN} 68,58 65,78 48,85 34,78 32,58",
    "jutting": f"{_CROWN} 71,62 60,77 36,82 26,75 32,62",
}
SHADOW = "hatch 3 66,34 71,42 68,60 60,70 64,54"
EARS = {
    "small": "both paper oval 27,50 4,6; both fine 26,48 27,52",
    "jug": "both paper oval 24,49 7,8; both fine 24,45 21,49 25,53",
    "ringed": "both paper oval 27,50 4,6; line oval 74,59 3,4",
    "pointed": "both paper 30,44! 20,38 8,32! 15,50 30,57!; both fine 15,39 26,50",
}
NOSES = {
    "button": "paper oval 46,55 4.5,3.8",
    "bulb": "paper oval 45,55 7,6; fine 41,54 43,52",
    "straight": "line poly 48,46 42,58 49,59",
    "spike": "blank poly 47,49 24,57 48,59; line poly 47,49 24,57 48,59",
    "long": "blank 47,46! 40,58 45,62 51,59!; line 47,46 44,53 40,59 45,62 51,59",
    "broad": "line 44,52 40,56 43,59 47,60 52,59 55,56 52,53; dots .9 44.5,57.5 50.5,57.5",
    "snub": "line 47,50 42,53 42,57 48,58",
    "red": "red oval 46,55 6.5; blank oval 44,53 1.5",
}
# Each attitude is a mood for the eyes, brows, and a choice of mouths.
_SNARL = "paper 38,65! 48,64 60,63! 59,71! 39,71!; fine 39,68 59,67 | 44,64 44,71 | 49,64 49,71 | 54,64 54,71"
_SHOUT = "ink 39,71! 42,64 54,63 59,71! 49,73; teeth 3.5 42,64 55,63"
_GRIN = "paper 36,62! 48,65 62,61! 56,70 43,71; fine 43,64 43,70 | 49,65 49,71 | 55,64 55,69"
_LAUGH = "ink 38,63! 48,65 60,62! 55,72 44,73; teeth 3.5 42,64 56,64; red oval 50,71 3.5,1.5"
_SMILE = "line 38,63 47,68 59,62; fine 57,60 61,63"
_SMIRK = "line 41,67 51,67 59,62; fine 57,60 61,64"
_FLAT = "line 41,67 48,66 56,67; fine 46,70 51,70"
_FROWN = "line 40,69 48,65 58,69"
_WOBBLE = "line 39,68 43,65 47,68 51,65 55,68 58,66"
CLOSED = (_SMILE, _SMIRK, _FLAT, _FROWN, _WOBBLE)
ATTITUDES = {
    "fierce": ("glare", "bold 33,37 46,43 | 52,43 65,36", (_SNARL, _SHOUT, _FROWN)),
    "doubtful": ("bored", "bold 34,41 45,42; line =2.2 52,38 58,34 64,37", (_FLAT, _FROWN)),
    "worried": ("sad", "line =2.2 33,41 40,39 45,35 | 53,35 58,39 65,41", (_WOBBLE, _FROWN)),
    "cheerful": ("stare", "line 34,39 39,36 45,38 | 52,38 58,36 63,39", (_SMILE, _GRIN)),
    "eager": ("stare", "line =2.2 34,37 39,34 45,36 | 52,36 58,34 63,37", (_LAUGH, _GRIN)),
    "sly": ("bored", "line =2.2 34,38 45,41 | 52,40 60,35 65,38", (_SMIRK, _GRIN)),
    "manic": ("wild", "line =2.2 34,40 45,38 | 52,35 59,33 65,36", (_LAUGH, _SNARL)),
    "startled": ("stare", "line 34,37 39,34 45,35 | 52,35 58,34 63,37", ("ink oval 48,68 3,4",)),
}
# What hangs behind the head, and what lies on top of it.
_FRINGE = "coat 26,46! 29,26 50,17 71,26 74,46! 66,36 58,29! 44,35 33,35"
HAIR = {
    "bald": ("", "fine 56,26 62,29 65,33; maybe line 48,21 46,14 | 52,21 54,14"),
    "tufts": ("both coat puff 7 30,46 20,42 22,32 32,30", "fine 42,27 56,27"),
    "crop": ("", "coat 27,44! 28,26 48,17 70,24 73,44! 68,40! 66,31! 50,32 34,30! 31,40!"),
    "spiky": ("", "coat shag 8 27,38 31,24 50,17 69,24 73,38 62,29 38,29"),
    "quiff": ("", "coat 73,45! 72,26 56,15 34,12 20,17! 28,28 46,31 64,30; etch 30,19 46,21 62,22"),
    "curls": (
        "coat puff 10 24,52 17,34 30,15 52,10 74,18 83,36 76,52",
        "coat puff 8 30,30 38,19 62,19 70,30",
    ),
    "mop": (
        "",
        "coat 25,43! 28,24 50,15 72,24 75,43! 68,35! 32,35!; etch rays 5 37,27 36,34 63,27 64,34",
    ),
    "bob": ("coat sym 50,18 28,26 21,50 19,68! 50,68", _FRINGE),
    "long": ("coat sym 50,18 28,26 21,54 14,86! 50,84; both etch 25,58 21,80", _FRINGE),
    "bun": ("coat oval 54,13 11,9; line 38,6 72,16", _FRINGE),
    "plaits": (
        "both coat oval 22,80 4,5 | 23,72 5,5 | 24,63 5,6; both red poly 22,85 17,92 27,92",
        _FRINGE,
    ),
    "bunches": ("both coat shag 7 28,32 14,24 8,38 16,48", _FRINGE),
    "mane": (
        "coat shag 11 18,78 17,38 32,17 68,17 83,38 82,78",
        "coat shag 9 30,32 38,20 62,20 70,32",
    ),
    "bleached": ("paper shag 11 18,78 17,38 32,17 68,17 83,38 82,78", ""),
    "mohawk": ("", "red poly 43,31 30,8 41,13 40,-4 49,8 55,-7 59,9 70,0 57,31"),
}
SHORT_HAIR = ("bald", "tufts", "crop", "spiky", "quiff", "curls", "mop", "long")
LONG_HAIR = ("curls", "bob", "long", "bun", "plaits", "bunches", "mane", "spiky")
# What lies under the mouth, and what lies over it.
_MOUTH_ROOM = "blank oval 48,67 12,6"
BEARDS = {
    "stubble": ("dots .55 35,66 38,72 43,75 49,74 55,74 60,70 64,66 66,61 33,61 58,73", ""),
    "bushy": (f"coat puff 10 27,54 38,61 60,61 73,54 72,76 50,92 28,78; {_MOUTH_ROOM}", ""),
    "long": (
        f"coat 27,54! 38,61 60,61 73,54! 68,80 46,102! 31,80; etch 44,78 46,92 | 56,78 52,90; {_MOUTH_ROOM}",
        "",
    ),
    "white": (f"paper shag 9 27,56 38,61 60,61 73,56 68,80 48,98 31,80; {_MOUTH_ROOM}", ""),
    "goatee": ("ink 42,74! 54,74! 44,90!", "line =2 36,63 45,61 | 51,61 60,63"),
    "handlebar": ("", "ink 48,59! 39,60 28,55! 33,64 48,63! 63,64 69,55! 58,60"),
    "walrus": ("", "coat 33,68! 38,59 48,58 58,59 64,68! 48,65; etch 42,61 40,65 | 54,61 56,65"),
    "chops": ("both coat shag 6 28,48 33,52 36,66 26,66", ""),
}
EVERYDAY_BEARDS = tuple(name for name in BEARDS if name != "white")
# Worn on the face, or round the head.
EXTRAS = {
    "freckles": "dots .7 33,55 36,58 32,59 62,55 65,58 60,58",
    "wrinkles": "fine 34,53 39,55 | 55,54 62,53 | 42,32 56,32 | 36,60 34,66 | 61,58 64,65",
    "spectacles": "line =2 oval 39.5,46 8 | 58,46; line 66,45 73,44",
    "monocle": "line =2 oval 58,46 8; fine 66,49 71,66 66,82",
    "patch": "ink oval 58,46 6.5; line 30,34 58,44 72,49",
    "scar": "blood 65,50 60,62; fine 60,53 66,56 | 58,57 64,60",
    "plaster": "paper =1 poly 57,56 67,52 69,57 59,61; fine 61,55 63,59",
    "cheeks": "red oval 33,58 3.5 | 64,58",
    "shades": """
        ink 31,41! 47,42! 44,51 34,51 | 51,42! 67,41! 64,51 54,51; line 28,42 72,42
        chalk 36,47 39,44 | 56,47 59,44
    """,
    "goggles": "bold 27,32 73,32; water =2.4 oval 40,31 7,6 | 57,31",
    "mask": """
        ink 26,40! 50,40 74,39! 70,52 58,53 49,49! 39,53 29,52; ink poly 73,42 86,36 84,48; eyes 4 40,46 58,46
    """,
    "kerchief": "red 27,53! 48,51 73,53! 68,72 46,90! 31,72; chalk 36,62 48,66 62,61 | 40,72 48,76 57,71",
    "tears": "ink poly 38,52 42,52 40,60 | 56,52 60,52 58,60",
    "soot": "hatch 2.2 29,52 39,54 37,64 31,62 | 57,53 71,50 68,64 59,61",
    "blackeye": "line =3.4 oval 58,46 6.3",
    "drips": "water 78,30! 75,37 78,40 81,37 | 20,56! 17,63 20,66 23,63 | 80,58! 77,65 80,68 83,65",
    "snorkel": "line =2 box 31,39 67,53; red tube 5,5 54,68 74,68 80,52 80,18",
    "flame": "red 46,68! 30,72 12,62 4,40! 14,48! 14,30! 24,48 32,60; blank 40,68! 24,66 16,54! 28,63",
    "veil": """
        both line 16,36 17,66 32,84 50,87
        line =.45 rays 9 22,36 22,72 78,36 78,72 | 6 17,42 83,42 24,77 76,77
    """,
    "bees": """
        paper =1 oval 11,14 2.5,4 | 87,18 | 8,60; paper oval 11,19 6,4 | 87,23 | 8,65
        bold 11,16 11,22 | 87,20 87,26 | 8,62 8,68
    """,
    "juggling": "red oval 22,18 4.5 | 92,34; water oval 60,6 4.5; fine 28,10 38,5 50,3 | 70,7 81,14 88,24",
    "horns": "both red tube 10,1 37,29 28,20 29,4",
    "antennae": "both line 42,22 38,10 30,6; both red oval 29,6 3",
    "headband": "red 27,31! 50,28 73,31! 73,37! 50,34 27,37!; red poly 73,33 87,30 84,39",
    "mirror": "bold 28,33 50,31 72,33; paper oval 42,27 9; dots 2 42,27; fine 36,25 40,21",
    "laurel": """
        both ink 28,36! 22,28 26,22! | 30,33! 30,24 37,20! | 35,31! 38,24 46,24! | 28,38! 20,36 18,30!
    """,
    "ears": "both ink poly 28,34 25,8 44,22; both line 33,58 16,55 | 33,61 17,64",
    "third": "red 38,24! 50,16 62,24! 50,31; blank oval 50,24 4; dots 2 50,24",
    "hangman": """
        paper 25,58! 25,32 30,18! 50,21 70,18! 75,32 75,58! 62,55! 50,58! 38,55!; eyes 4.5 40,44 57,44
        fine 50,22 50,36 | 47,25 53,25 | 47,29 53,29 | 47,33 53,33; red poly 60,26 69,27 68,36 60,35
    """,
    "helm": """
        paper 24,44! 28,22 50,12 72,22 76,44 76,74! 62,80! 68,58 67,38! 32,38! 31,58 36,80! 24,74!
        paper poly 74,36 26,38 12,26 30,18 72,26; ink poly 24,25 56,26 56,29 22,28
        fine rays 5 30,31 31,36 54,31 55,35; dots 2 69,31; red 52,13! 56,-2 74,-4 86,14! 70,6
    """,
    "crest": """
        red 24,22! 26,4 50,-6 76,4 80,24! 50,18; chalk rays 5 36,16 32,5 66,16 72,6
        paper 26,38! 32,20 50,14 68,20 74,38! 75,66! 66,72! 67,39! 32,39! 33,72! 25,66!
        paper tube 5,5 18,40 50,35 82,40; dots 1.2 50,22 50,28
    """,
    "wolf": """
        both ink poly 24,24 22,-2 42,12; ink 20,70! 19,30 34,9 66,9 81,30 80,70! 70,34! 30,34!
        eyes 3.6 38,16 62,16; teeth 6 34,32 66,32; paper 34,32! 43,19 57,19 66,32!; ink oval 50,23 5,3.4
        line 50,25 50,32
    """,
    "sheet": """
        paper 16,100! 22,56 28,26 50,15 72,26 78,56 86,100! 68,95! 52,100! 34,95!; ink oval 40,46 7 | 58,46
        eyes 3.6 40,46 58,46; fine 34,66 30,90 | 66,66 70,90
    """,
}
EVERYDAY = ("freckles", "wrinkles", "spectacles", "scar", "plaster", "patch")
