"""A treasure on show: its shape, something to stand on, and glints."""

from ..adventure.model import Treasure
from ..base.chance import Chance
from .bodies import BODIES
from .drawing import Drawing
from .hats import HATS
from .inking import InkStyle, ink, named, put, stand, words_of
from .objects import OBJECTS
from .pen import Pen, arc
from .props import PROPS
from .rare_treasures import RARE_TREASURES
from .subjects import shape_of

# Within a shape, the words of the name may ask for a closer likeness.
LIKENESSES = {
    "bottle": {"jar": OBJECTS["jar"], "pint": PROPS["glass"]},
    "ring": {"medal amulet necklace pendant badge rosette": OBJECTS["medal"]},
    "hat": {
        "crown tiara": HATS["crown"],
        "helmet helm": HATS["horned"],
        "mitre": HATS["mitre"],
        "chimney top": HATS["topper"],
        "wizard pointed": HATS["wizard"],
        "toupee wig": HATS["wig"],
        "cap": HATS["cap"],
        "halo": HATS["halo"],
        "bonnet": HATS["bonnet"],
    },
    "boot": {"sock stocking": OBJECTS["sock"]},
    "spoon": {"fork": OBJECTS["fork"], "pitchfork": OBJECTS["trident"]},
    "tool": {
        "hook": OBJECTS["hook"],
        "needle pin": OBJECTS["needle"],
        "spade shovel trowel": OBJECTS["spade"],
        "brush broom mop": OBJECTS["brush"],
    },
    "food": {
        "pie lunch tart pudding": OBJECTS["pie"],
        "loaf bread bun": OBJECTS["loaf"],
    },
    "creature": {
        "lemming hamster vole": OBJECTS["rat"],
        "fish pufferfish goldfish herring": OBJECTS["fish"],
        "whelk barnacle": OBJECTS["shell"],
    }
    | {
        word: plate
        for body in ("rodent", "bug", "toad", "cat", "crab", "serpent")
        for word, plate in BODIES[body].items()
    },
    "cloth": {
        "flag banner": OBJECTS["flag"],
        "coat jumper shirt robe jacket smock": OBJECTS["coat"],
    },
    "rope": {"sausage": OBJECTS["sausages"]},
    "blade": {"scissors shears": OBJECTS["scissors"], "axe": OBJECTS["axe"]},
    "scroll": {"map chart": OBJECTS["map"], "boat": OBJECTS["boat"]},
    "box": {"tin can": OBJECTS["tin"]},
    "lamp": {"candle": OBJECTS["candle"], "torch wisp": OBJECTS["torch"]},
    "bone": {"skull": OBJECTS["skull"], "tooth": OBJECTS["tooth"]},
    "cup": {"teacup": OBJECTS["teacup"], "mug tankard beaker stein": OBJECTS["tankard"]},
    "gem": {"stone rock meteorite pebble pumice": OBJECTS["stone"]},
    "bag": {"suitcase rucksack satchel": OBJECTS["suitcase"]},
    "horn": {
        "whistle": OBJECTS["whistle"],
        "shell conch": OBJECTS["shell"],
        "flute pipe": OBJECTS["flute"],
    },
    "staff": {
        "stick rod twig": OBJECTS["stick"],
        "crook crozier": OBJECTS["crook"],
        "wand": OBJECTS["wand"],
    },
}
_SLENDER = ("key", "spoon", "tool", "blade", "bone", "staff", "feather", "umbrella")
_UPRIGHT = {"bung", "cork", "plumb", "teeth", "banister", "wings"}
_STANDS = (
    """
    both line 8,88 3,92; both ink poly 3,91 -1,99 6,99; red 8,88! 18,80 50,77 82,80 92,88! 80,96 50,98 20,96
    chalk 14,88 50,92 86,88
    """,
    """
    paper box 26,84 74,95; line rays 7 32,86 32,94 68,86 68,94; paper box 18,79 82,85; ink box 16,95 84,99
    hatch 2.5 66,85 74,85 74,95 66,95
    """,
    """
    paper 6,99! 24,87 50,79 76,87 94,99!
    paper =1.1 oval 30,90 6,2.6 | 44,86 | 60,88 | 72,93 | 52,94 | 38,96 | 20,96 | 0,98 | 100,97
    """,
)
_SPRIG = """
    both line 6,78 -10,56 -10,30 -2,14; both coat =1 0,71! -10,73 -18,68! -9,66 | -7,61! -17,60 -23,52! -13,53
    both coat =1 -11,48! -20,43 -22,34! -14,38 | -11,34! -16,26 -15,17! -9,25
    both coat =1 -3,67! 2,59 1,51! -4,58 | -10,53! -3,47 -2,39! -9,44
    both coat =1 -11,38! -3,34 0,26! -7,29 | -5,20! -4,11 3,6! 2,15
"""
GLINT = "ink =.5 50,50! 54,71 72,75! 54,79 50,100! 46,79 28,75! 46,71"


def plate_of(treasure: Treasure) -> str:
    """The closest likeness that there is."""
    shape = shape_of(treasure)
    words = f"{treasure.name} {treasure.shape}"
    rare = named(RARE_TREASURES.get(shape, {}), words)
    return rare or named(LIKENESSES.get(shape, {}), words) or OBJECTS[shape]


def treasure_picture(treasure: Treasure, seed: str) -> Drawing:
    """110 by 80, with no frame."""
    chance = Chance(seed, "treasure", treasure.name)
    pen = Pen(chance, 110, 80)
    shape = shape_of(treasure)
    plate = plate_of(treasure)
    leans = shape in _SLENDER and _UPRIGHT.isdisjoint(words_of(treasure.name))
    turn = chance.uniform(22, 40) if leans else chance.uniform(-7, 7)
    side, dark = chance.pick((-1, 1)), chance.happens(0.5)

    def draw(pen: Pen) -> None:
        put(pen, plate, InkStyle(chance.at("thing"), dark), 0, 0, side, turn * side)

    style = InkStyle(chance, chance.happens(0.5))
    with pen.at(55, 79, 0.72), pen.at(-50, -100):
        if chance.happens(0.45):
            ink(pen, _SPRIG, style)
        else:
            inner, outer = arc(50, 52, 54, 48, 160, 380, 15), arc(50, 52, 72, 60, 160, 380, 15)
            pen.strokes([ray for ray in zip(inner, outer, strict=True) if ray[1][1] > 8], 1)
        ink(pen, chance.pick(_STANDS), style)
    with pen.at(55, 67):
        stand(pen, draw, 62, 64)
    for x, y, size in ((-30, 15, 0.24), (29, 12, 0.15), (33, 58, 0.17)):
        put(pen, GLINT, style, 55 + side * x, y + chance.uniform(0, 2), size)
    return pen.drawing
