"""The country round each landmark: what stands on it, flies over it and lies under it."""

from dataclasses import dataclass

from . import relics

OAK = """
    ink -4,1! -2,-6 -2.4,-18! 2.4,-18! 2,-6 5,1!
    paper puff 8 -14,-17 -15,-28 -6,-37 7,-36 15,-27 13,-17 0,-15
    fine -9,-24 -6,-21.6 -3,-23 | 3,-29 6,-27 9,-28.6 | 2,-20 5,-18.6 8,-20 | -7,-31 -4,-29.6 -2,-31
"""
FIR = """
    bold 0,1 0,-8; ink poly -11,-6 -4,-15 -8,-15 -3,-24 -6,-24 0,-37 6,-24 3,-24 8,-15 4,-15 11,-6
    chalk -5,-9 -2,-13 | -3,-18 -1,-22
"""
DEAD_TREE = """
    ink -4,1! -1.6,-8 -2.6,-18 1,-31! 0,-18 2,-8 4,1!
    bold -1,-13 -8,-18 -11,-26 | 0,-17 7,-21 9,-28; line -8,-18 -14,-19 | 7,-21 13,-21 | -1,-23 -5,-29
"""
GRAVES = """
    paper -9,1! -9.6,-8 -5.6,-12 -1.4,-9 -1,1!; fine -7.4,-7 -3.4,-7.4 | -7,-4.4 -3.4,-4.8
    bold 6,1 8,-12 | 3.6,-9 11.4,-7.6
"""
TUFT = "line -3,-3.4 -1,1 | 0,-5 0,1 | 3,-3.6 1,1"
CLOUD = "paper puff 11 -22,3 -15,-4 -2,-7 12,-4 22,3; fine -12,6.4 6,6.4 | 11,6.4 17,6.4"
BIRDS = "line -5,-1 -2.4,-2 0,1! 2.4,-2 5,-1 | 7,5 9,4.2 11,6.6! 13,4.2 15,5"
GULLS = """
    bold -9,-1 -4,-3 0,2! 4,-3 9,-1; line 11,7 14,5.6 16,8.6! 18,5.6 21,7 | -17,8 -14,7 -12,10! -10,7 -7,8
"""
RIB = "paper tube 4.6,1.4 -9,1 -12,-14 -7,-27 2,-33 | 4,1.4 2,1 0,-11 4,-21 11,-25"
GROYNE = """
    paper poly -12,-9 12,-5 12,-2 -12,-5; ink box -11,-15 -7.4,1 | -2,-11 1.6,1 | 7,-8 10.6,1
    paper -15,-20! -9,-19.6 -7,-24 -5,-22 -6,-17 -11,-16.4; red poly -5.4,-23 -2,-22 -5,-21
"""
SANDCASTLE = """
    paper poly -10,1 -9,-8 -4,-8 -4,-13 4,-13 4,-8 9,-8 10,1; ink -2,1! 0,-5 2,1!; line 0,-13 0,-21
    red poly 0,-21 6,-19 0,-17
"""
SHEEP = """
    bold -4,-4 -4,1 | 4,-4 4,1; paper puff 5 -7,-5 -7,-11 6,-11 7,-5; paper oval 9,-10 3.2,2.4
    dots .6 9.6,-10.6; bold 7,-12 5,-13.4
"""
BUNTING = """
    bold -17,1 -17,-28 | 17,1 17,-28; line -17,-27 0,-22 17,-27
    red poly -14,-26 -8,-24 -12,-18 | 1,-22 7,-23.4 5,-16
    paper poly -7,-23.4 -1,-22 -5,-16 | 8,-24 14,-26 12,-18
"""
STALL = """
    line -10,1 -10,-16 | 10,1 10,-16; paper box -11,-7 11,1; paper poly -13,-15 -9,-23 9,-23 13,-15
    red poly -8,-15 -5.4,-23 -1.8,-23 -2.6,-15 | 8,-15 5.4,-23 1.8,-23 2.6,-15; dots 1.6 -5,-9 0,-9 5,-9
"""
BALLOONS = "fine 0,-1 2,12 | 8,4 4,15; red oval 0,-5 3.6,4.4; paper oval 8,0 3.4,4"
TOMB = """
    paper poly -11,1 -11,-9 11,-8 11,1; ink poly -13,-9 -12,-12 13,-11 13,-8; fine box -7,-6 7,-2
    paper poly -1.6,-12 -1,-20 -5,-20 -5,-23 -1,-23 -1,-27 2,-27 2,-23 6,-23 6,-20 2,-20 1.6,-12
"""
RUSHES = """
    water oval 1,0 14,1.8; line -2,0 -2.6,-10 -5,-21 | 2,0 3,-8 5,-16 | -5,0 -8,-7 -12,-9 | 5,0 8,-5 12,-7
    =4.6 line -3.8,-16 -5,-21 | 4,-12 5,-16
"""
HOP_POLES = """
    bold -10,1 -9,-34 | 10,1 9,-34; line -15,-32 15,-32
    line -10,0 -6,-7 -13,-14 -6,-21 -11,-29 | 10,0 14,-7 6,-14 13,-21 7,-29
    ink oval -5,-8 2,2.8 | -14,-15 2,2.8 | -5,-22 2,2.8 | 15,-8 2,2.8 | 5,-15 2,2.8 | 14,-22 2,2.8
"""
CASKS = """
    paper oval -6.4,-5.4 6.2 | 6.4,-5.4 | 0,-16.4; fine oval -6.4,-5.4 4.4 | 6.4,-5.4 | 0,-16.4
    dots 1 -6.4,-4 6.4,-4 0,-15
"""
BARLEY = """
    line 0,1 0,-12 | -2,1 -5,-10 | 2,1 5,-10; =4 line 0,-12 0,-17 | -5,-10 -7,-14 | 5,-10 7,-14
"""
SMOKE = "paper puff 7 -12,3 -7,-3 5,-4 12,3; paper oval -18,7 3 | -24,11 1.8"
TOPIARY = """
    bold 0,-6 0,-26; paper poly -5,-7 5,-7 3.6,1 -3.6,1; ink oval 0,-16 7,5.4 | 0,-28 4.6
    chalk -4,-17 -1,-19
"""
HEDGE_DUCK = """
    bold 0,1 0,-8; ink -13,-20! -5,-16 7,-17 9,-10 0,-6 -9,-9; ink oval 6,-22 5; ink poly 10,-24 16,-21 10,-19.6
    chalk -6,-12 -1,-10 3,-13
"""
STANDPIPE = """
    =8 line poly 0,0 0,-18 10,-18 10,-14; =5 chalk poly 0,0 0,-18 10,-18 10,-14; ink box -4,-9 4,-7
    bold 4,-20 4,-24; blood =3 0,-25 8,-25; water 10,-10! 12,-5 10,-3 8,-5
"""
BUBBLES = "water oval 0,0 5 | 10,-4 3 | -8,6 2.2; chalk -2.6,-1 -1,-2.8"
ISLAND = """
    paper poly -14,0 14,0 8,6 4,6 0,15 -5,8 -9,7; hatch 2.4 3,0 14,0 8,6 4,6 0,15; bold -14,0 14,0
    ink poly -9,0 -4,-12 1,0; dots 1 6,15 -5,17
"""
ARMCHAIR = """
    bold -7,5 -8,10 | 7,5 8,10; red -7,2! -7,-9 0,-12 7,-9 7,2!; paper box -8,0 8,5 | -11,-4 -7,5 | 7,-4 11,5
    fine -4,13 4,13
"""
UPROOTED = """
    ink poly -9,-38 9,-38 4,-31 7,-31 0,-19 -7,-31 -4,-31; line 0,-38 0,-43 -4,-47 | 0,-43 4,-46
    fine -6,-3 6,-3 | -2,-8 2,-8 | 0,-12 0,-15
"""
STONES = """
    paper poly -8,-8 -9,-24 -3,-29 1,-23 0,-9 | 6,-17 5,-25 10,-27 12,-18; fine poly -5,-23 -3,-19 -6,-17 -4,-13
    fine -9,-3 0,-3 | 6,-12 11,-12
"""


@dataclass(frozen=True)
class Land:
    props: tuple[str, ...]
    flying: tuple[str, ...]
    wrecks: tuple[str, ...]  # the big things that lie buried
    finds: tuple[str, ...]  # and the small ones


LANDS = {
    "bathhouse": Land(
        (TOPIARY, HEDGE_DUCK, STANDPIPE, TOPIARY),
        (BUBBLES, CLOUD),
        (relics.PLUMBING,),
        (relics.ELBOW, relics.DUCK, relics.TILES, relics.URN, relics.AMMONITE),
    ),
    "cathedral": Land(
        (GRAVES, RUSHES, TOMB, DEAD_TREE, GRAVES, RUSHES),
        (BIRDS, CLOUD),
        (relics.ARCADE, relics.COFFIN),
        (relics.SKULL, relics.BELL, relics.CROSS, relics.BONE, relics.WORM),
    ),
    "tower": Land(
        (UPROOTED, STONES, TUFT),
        (ISLAND, ARMCHAIR, relics.BOOK, relics.WATCH),
        (relics.SAURIAN,),
        (relics.BOOK, relics.HAT, relics.WATCH, relics.CRYSTALS, relics.AMMONITE),
    ),
    "brewery": Land(
        (HOP_POLES, CASKS, BARLEY, HOP_POLES),
        (SMOKE, BIRDS),
        (relics.PLUMBING, relics.SAURIAN),
        (relics.KEG, relics.BOTTLE, relics.TANKARD, relics.PICK, relics.CRYSTALS),
    ),
    "whale": Land(
        (RIB, GROYNE, SANDCASTLE),
        (GULLS, CLOUD, GULLS),
        (relics.RIBS,),
        (relics.ANCHOR, relics.SCALLOP, relics.HARPOON, relics.FISHBONE, relics.AMMONITE),
    ),
    "fair": Land(
        (BUNTING, SHEEP, STALL, SHEEP),
        (BALLOONS, CLOUD, GULLS),
        (relics.COTTAGE,),
        (relics.HORSESHOE, relics.TURNIP, relics.WHEEL, relics.WORM, relics.BONE),
    ),
    "ruin": Land(
        (OAK, FIR, FIR, DEAD_TREE, GRAVES, TUFT, TUFT),
        (CLOUD, CLOUD, BIRDS),
        (relics.SAURIAN, relics.COFFIN),
        (
            relics.AMMONITE,
            relics.SKULL,
            relics.BONE,
            relics.URN,
            relics.SWORD,
            relics.CRYSTALS,
            relics.WORM,
        ),
    ),
}


def land_of(landmark: str) -> Land:
    return LANDS.get(landmark.strip().lower(), LANDS["ruin"])
