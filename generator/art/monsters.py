"""Monsters. Each body has a few plates, and the words of the monster's name choose among them."""

from contextlib import nullcontext

from ..adventure.model import Monster
from ..base.chance import Chance
from ..base.records import choice_of
from .drawing import Drawing
from .inking import InkStyle, ink, put, stand
from .pen import Pen
from .plates import HATS, NO_DRAWINGS, OBJECTS, Drawings, plates
from .subjects import body_of, named, words_of

BODIES: dict[str, dict[str, str]] = plates("bodies")
_BY_NAME = plates("monsters")
_PARTS = OBJECTS | _BY_NAME["parts"]


def plate_of_body(body: str, name: str) -> str:
    """The closest likeness that the body has to the name."""
    body, _, kind = body.partition(" ")
    (_, usual), *others = BODIES.get(body, BODIES["blob"]).items()
    return named(dict(others), f"{name} {kind}", last=True) or usual


def draw_monster(
    pen: Pen, monster: Monster, size: float, drawings: Drawings = NO_DRAWINGS, pale: bool = False
) -> None:
    """A monster that faces left, stands on the origin and fits a square of side `size`.

    With a name it looks the same wherever it is drawn. Without one it varies with the pen.
    A pale one never has a black coat, and so saves ink when it is large.
    """
    body, name = body_of(monster), monster.name
    plate = drawings.get(choice_of(monster.body)) or plate_of_body(body, name)
    chance = Chance("monster", body.partition(" ")[0], name.strip().lower() or pen.chance.random())
    pale = pale or _has_word(name, "pale")
    crowd = size >= 20 and _has_word(name, "crowds")

    def draw(pen: Pen) -> None:
        if crowd:
            put(pen, plate, _style(chance.at("friend"), name, pale), 104, 100, 0.66)
        with pen.halo(size / 80 + 0.4) if crowd else nullcontext():
            ink(pen, plate, _style(chance.at("leader"), name, pale))

    stand(pen, draw, size, size)


def monster_picture(monster: Monster, seed: str, drawings: Drawings = NO_DRAWINGS) -> Drawing:
    """The bestiary's picture, 64 by 64."""
    pen = Pen(Chance(seed, "bestiary", monster.name), 64, 64)
    put(pen, _BY_NAME["ground"], InkStyle(pen.chance), 32, 60.5, 0.62)
    with pen.at(32, 60.5):
        draw_monster(pen, monster, 59, drawings)
    return pen.drawing


def _has_word(name: str, group: str) -> bool:
    return any(word in _BY_NAME[group] for word in words_of(name))


def _style(chance: Chance, name: str, pale: bool) -> InkStyle:
    mood = chance.pick(("glare", "glare", "wild", "stare", "bored"))
    held = chance.pick(("blade", "club", "bone", "spoon", "axe"))
    hat = named(_BY_NAME["hats"], name) or ""
    held = named(_BY_NAME["held"], name) or held
    parts = _PARTS | HATS | {"hat": HATS.get(hat, ""), "held": _PARTS[held]}
    return InkStyle(
        chance,
        chance.happens(0.55) and not pale,
        named(_BY_NAME["moods"], name) or mood,
        chance.happens(0.7),
        parts,
    )
