"""Portraits: a bust put together from parts, dressed by background or by description."""

import re
from contextlib import nullcontext

from ..adventure.model import Character, Npc, Patron
from ..base.chance import Chance
from .drawing import Drawing
from .inking import InkStyle, ink, put
from .pen import Pen
from .plates import HATS, OBJECTS, plates
from .props import PROPS
from .subjects import named, words_of

Person = Character | Npc | Patron

COSTUMES = plates("costumes")
_PARTS = plates("portraits")
_HELD = PROPS | OBJECTS | _PARTS["held"]
_LETTERED = ("label", "asleep")  # extras that cannot be mirrored


def portrait(person: Person, seed: str) -> Drawing:
    """A bust, 72 by 80, with no frame."""
    chance = Chance(seed, "portrait", getattr(person, "id", "patron"), person.name)
    worn = costume(person, chance.at("costume"))
    pen = Pen(chance, 72, 80)
    shift = -9 if worn["prop"] else 0
    mirrored = chance.happens(0.5) and worn["extra"] not in _LETTERED
    with pen.at(36, 79, -0.7 if mirrored else 0.7):
        if worn["behind"]:
            put(pen, _HELD[worn["behind"]], InkStyle(chance, weight=0.9), 0, 0, 1.02)
        size = 0.72 if worn["pose"] == "small" else 0.8 if worn["behind"] else 1
        clear = pen.halo(1.2) if worn["behind"] else nullcontext()
        with clear, pen.at(0, -100 * size, size):
            _bust(pen, worn, shift)
        if worn["prop"]:
            style = InkStyle(chance, worn["prop"] == "cat" or chance.happens(0.4), fangs=False)
            with pen.halo(1.3):
                put(pen, _HELD[worn["prop"]], style, 28, -9, 0.5, 1)
            put(pen, _PARTS["hand"], style, -6, 0, 1)
    return _kept_whole(pen.drawing)


def _bust(pen: Pen, worn: dict[str, str], x: float) -> None:
    chance = pen.chance
    with pen.at(x, 50, turn=180 if worn["pose"] == "inverted" else 0):
        put(pen, _PARTS["collars"][worn["collar"]], _style(chance), 0, 50, 1)
        turn = -22 if worn["pose"] == "tilted" else chance.uniform(-6, 6)
        with pen.at(0, 20, chance.uniform(0.98, 1.04), turn=turn), pen.at(-50, -70):
            (_whole_head if worn["face"] else _head)(pen, worn)


def costume(person: Person, chance: Chance) -> dict[str, str]:
    """The part in each slot."""
    pronouns = words_of(person.pronouns)
    everyday = COSTUMES["everyday"]
    short, long = everyday["short-hair"], everyday["long-hair"]
    worn = {
        "head": chance.pick(list(_PARTS["heads"])),
        "ears": chance.pick(("small", "small", "jug", "ringed")),
        "nose": chance.pick([nose for nose in _PARTS["noses"] if nose != "red"]),
        "hair": chance.pick(
            long if "she" in pronouns else short if "he" in pronouns else short + long
        ),
        "beard": chance.pick([*everyday["beards"], *[""] * (4 if "he" in pronouns else 28)]),
        "attitude": chance.pick(list(_PARTS["attitudes"])),
        "collar": chance.pick(everyday["collars"]),
        "extra": chance.pick([*everyday["extras"], *[""] * 9]),
        "hat": chance.pick(everyday["hats"]),
    } | dict.fromkeys(("prop", "pose", "kin", "face", "tint", "behind"), "")
    if not isinstance(person, Character) and person.look:
        # A hat or a wound that the look leaves out would contradict it.
        worn["hat"] = ""
        worn["extra"] = worn["extra"] if worn["extra"] in ("freckles", "spectacles") else ""
    for asked in reversed(_costumes_of(person)):
        worn.update(re.findall(r"(\w+):(\S*)", asked))
    if isinstance(person, Npc) and person.reaction:
        worn["attitude"] = chance.pick(COSTUMES["reactions"][person.reaction])
    if "she" in pronouns and worn["kin"] != "dwarf":
        worn["beard"] = ""
    return worn


def _costumes_of(person: Person) -> list[str]:
    """The costumes that fit, best first."""
    if isinstance(person, Character):
        backgrounds = COSTUMES["backgrounds"]
        for name, asked in backgrounds.items():
            if words_of(name) == words_of(person.background):
                return [asked, "hat: extra:"]
        tens, units = divmod(person.d66 or 0, 10)
        if 1 <= tens <= 6 and 1 <= units <= 6:
            return [list(backgrounds.values())[6 * (tens - 1) + units - 1], "hat: extra:"]
        text = person.background
    else:
        text = f"{person.look} {person.role}"
    words = words_of(text)
    plain = " ".join(words)
    known = [*COSTUMES["likenesses"].items(), *COSTUMES["phrases"].items()]
    phrases = [asked for phrase, asked in known if f" {phrase} " in f" {plain} "]
    return phrases + [found for word in words if (found := named(COSTUMES["words"], word))]


def _kept_whole(drawing: Drawing) -> Drawing:
    """A tall hat or a wide prop makes its owner stand a little further back."""
    left, top, right, bottom = drawing.extent()
    middle, floor = drawing.width / 2, drawing.height - 1
    scale = min(1, (middle - 1) / max(middle - left, right - middle), (floor - 1) / (bottom - top))
    drawing.bend(lambda x, y: (middle + (x - middle) * scale, floor + (y - bottom) * scale))
    return drawing


def _style(chance: Chance, mood: str = "stare") -> InkStyle:
    return InkStyle(chance, chance.happens(0.6), mood, fangs=False)


def _whole_head(pen: Pen, worn: dict[str, str]) -> None:
    mood = _PARTS["attitudes"][worn["attitude"]]["mood"]
    ink(pen, _PARTS["faces"][worn["face"]], _style(pen.chance, mood))
    if worn["face"] == "turnip" and worn["hat"]:
        put(pen, HATS[worn["hat"]], _style(pen.chance), 50, 35, 0.78)


def _head(pen: Pen, worn: dict[str, str]) -> None:
    chance = pen.chance
    mood, brows, mouths = _PARTS["attitudes"][worn["attitude"]].values()
    look = _style(chance, mood)
    behind, on_top = _PARTS["hair"][worn["hair"]].values()
    under, over = _PARTS["beards"][worn["beard"]].values() if worn["beard"] else ("", "")
    if worn["hat"] not in ("", "halo"):
        on_top = ""
        behind = "" if worn["hair"] == "bun" or worn["hat"] in ("hood", "wimple", "wig") else behind
    outline = _PARTS["heads"][worn["head"]]
    # Hatching all over would muddy a busy face, and make a caricature of a gaping or wild one.
    mouth = chance.pick(mouths)
    busy = worn["extra"] or worn["beard"] or mood == "wild" or mouth not in _PARTS["closed-mouths"]
    busy = busy or worn["tint"] or worn["collar"] in ("fur", "bare", "chains")
    busy = busy or worn["prop"] in ("bone", "club")
    shade = chance.pick(
        ("", _PARTS["shadow"], _PARTS["shadow"] if busy else f"hatch 4.6 {outline}")
    )
    eyes = f"eyes {chance.pick((4.4, 5.2, 6))} 40,46 57.5,46"
    if mood == "stare" and chance.happens(0.4):
        eyes = "ink oval 40,46 1.5,2.4 | 57,46"
    ears, nose = _PARTS["ears"][worn["ears"]], _PARTS["noses"][worn["nose"]]
    face = f"paper =1.9 {worn['tint']} {outline}"
    for plate in (behind, ears, face, shade, on_top, under, mouth, over, eyes, nose):
        ink(pen, plate, look)
    if worn["hat"]:
        put(pen, HATS[worn["hat"]], _style(chance), 50, 35, 0.78)
    ink(pen, brows, look)
    for extra in filter(None, worn["extra"].split("+")):
        ink(pen, _PARTS["extras"][extra], look)
