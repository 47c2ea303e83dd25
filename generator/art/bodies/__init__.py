"""Monsters. Each body has a few plates, and the words of the monster's name choose among them."""

from contextlib import nullcontext

from ...adventure.model import Monster
from ...base.chance import Chance
from ..drawing import Drawing
from ..hats import HATS
from ..inking import InkStyle, halo, ink, named, put, stand, words_of
from ..objects import OBJECTS
from ..pen import Pen
from ..rare_treasures import MOP
from ..subjects import body_of
from . import beasts, crawlers, folk, horrors, oddities, swimmers

_COMMON = beasts.PLATES | crawlers.PLATES | folk.PLATES | horrors.PLATES | swimmers.PLATES
BODIES = {body: plates | oddities.PLATES.get(body, {}) for body, plates in _COMMON.items()}

_CROWDS = {
    *("gang", "mob", "rabble", "pack", "huddle", "troop", "choir", "colony", "swarm", "shoal"),
    *("flock", "herd", "pair", "brace", "twins", "crew", "horde", "band", "school", "committee"),
}
_MOODS = {
    "bored sleepy idle retired sulking elderly drunk drunken tipsy hungover puckering": "bored",
    "nervous remorseful abandoned chilly beginner lost lonely weeping homesick minor": "sad",
    "friendly generous overkeen toddling outsize maiden princess duckling advice": "stare",
    "revenge siege champion angry furious appointed repossessing dragon kraken": "glare",
    "badly mad frantic": "wild",
}
_HATS = {
    "king queen prince princess emperor empress duke duchess monarch highness royal medusa volunteer": "crown",
    "ordained bishop archbishop abbot abbess cardinal dean": "mitre",
    "press pirate captain admiral smuggler customs commodore": "tricorn",
    "bailiff repossessing landlord auditor inspector clerk collector taxman foreman manager": "bowler",
    "mayor ringmaster undertaker banker judge": "topper",
    "cook chef baker": "toque",
    "wizard sorcerer apprentice familiar": "wizard",
    "nanny maid matron laundress aunt mother chairman": "bonnet",
    "guest towel attendant bather masseur masseuse": "towel",
    "archangel angel saint cherub devout": "halo",
    "overeducated consultant proved examiner": "mortarboard",
    "advocate barrister": "wig",
    "comrade cooper": "cap",
    "mate sailor": "souwester",
    "jester fool morris": "jester",
    "appointed warden constable guard lifeguard": "kettle",
}
_HELD = {
    "waiter butler cellarer drunk drunken tipsy barman brewer": "tankard",
    "bailiff clerk auditor inspector collector advice landlord lawyer": "scroll",
    "nanny": "umbrella",
    "librarian chorister verger": "book",
    "cook chef": "spoon",
    "ringer crier": "bell",
    "jailer gaoler warden": "key",
    "hairdresser barber": "scissors",
    "choirboy": "book",
    "cake": "pie",
    "cooper smith hildrun": "tool",
    "elf": "scorpion",
    "cabin": "mop",
    "wizard": "wand",
    "chairman": "teacup",
    "guest": "cloth",
    "saint": "candle",
    "maiden": "flower",
    "sister": "boot",
}
_PALE = {"marble", "chalk", "linen", "towel", "white"}
_PROPS = OBJECTS | {
    "scorpion": BODIES["bug"]["scorpion"],
    "mop": MOP,
    "gorgon": BODIES["gorgon"]["gorgon"],
}
_GROUND = """
    line 4,99 30,99.5 70,98.6 96,99; fine 10,103 24,103 | 34,103.5 70,103 | 78,103 88,103
    maybe paper 2,99! 4,95 8,94 11,99!; maybe line poly 91,94 93,99 94,92 95,99 98,95
"""


def plate_of_body(body: str, name: str) -> str:
    """The closest likeness that the body has to the name."""
    body, _, kind = body.partition(" ")
    (_, usual), *others = BODIES.get(body, BODIES["blob"]).items()
    return named(dict(others), f"{name} {kind}", last=True) or usual


def draw_monster(pen: Pen, body: str, size: float, name: str = "", *, pale: bool = False) -> None:
    """A monster that faces left, stands on the origin and fits a square of side `size`.

    `body` may have a second word, which picks the plate, as in `bird owl`. With a name it looks
    the same wherever it is drawn. Without one it varies with the pen.
    A pale one never has a black coat, and so saves ink when it is large.
    """
    plate = plate_of_body(body, name)
    chance = Chance("monster", body.partition(" ")[0], name.strip().lower() or pen.chance.random())
    pale = pale or not _PALE.isdisjoint(words_of(name))
    crowd = size >= 20 and not _CROWDS.isdisjoint(words_of(name))

    def draw(pen: Pen) -> None:
        if crowd:
            put(pen, plate, _style(chance.at("friend"), name, pale), 104, 100, 0.66)
        with halo(pen, size / 80 + 0.4) if crowd else nullcontext():
            ink(pen, plate, _style(chance.at("leader"), name, pale))

    stand(pen, draw, size, size)


def monster_picture(monster: Monster, seed: str) -> Drawing:
    """The bestiary's picture, 64 by 64."""
    pen = Pen(Chance(seed, "bestiary", monster.name), 64, 64)
    put(pen, _GROUND, InkStyle(pen.chance), 32, 60.5, 0.62)
    with pen.at(32, 60.5):
        draw_monster(pen, body_of(monster), 59, monster.name)
    return pen.drawing


def _style(chance: Chance, name: str, pale: bool) -> InkStyle:
    mood = chance.pick(("glare", "glare", "wild", "stare", "bored"))
    held = chance.pick(("blade", "club", "bone", "spoon", "axe"))
    hat = named(_HATS, name) or ""
    parts = _PROPS | HATS | {"hat": HATS.get(hat, ""), "held": _PROPS[named(_HELD, name) or held]}
    return InkStyle(
        chance,
        chance.happens(0.55) and not pale,
        named(_MOODS, name) or mood,
        chance.happens(0.7),
        parts,
    )
