"""Which picture a thing gets: the one that it names, or else the one that its words suggest."""

import re
from collections.abc import Collection, Mapping, Sequence

from ..adventure.model import FinaleScene, Monster, Room, Treasure
from ..adventure.props import MOST_PROPS, prop_named
from ..base.located import bundled
from ..base.records import choice_of


def setting_of(room: Room) -> str:
    """A setting, or the kind of it that the room asks for. Naming the answer gives it again."""
    settings, name = bundled("pictures")["settings"], choice_of(room.setting)
    texts = room.setting, room.title, room.text
    if name not in settings:
        fitting = {
            name: facts["words"]
            for name, facts in settings.items()
            if facts.get("hazard", room.hazard) == room.hazard and "of" not in facts
        }
        plain = "tavern" if room.alcohol else "pool" if room.hazard == "drowning" else "chasm"
        name = _suggested(fitting, *texts) or plain
    kinds = {kind: facts["words"] for kind, facts in settings.items() if facts.get("of") == name}
    return _suggested(kinds, *texts) or name


def scene_as_room(finale: Room, scene: FinaleScene) -> Room:
    """The scene before or after a finale, as a room with no cards, monsters or treasure."""
    return Room(
        id=f"{finale.id} {scene.title}",
        title=scene.title,
        text=scene.text,
        hazard=scene.hazard or finale.hazard,
        difficulty=finale.difficulty,
        setting=scene.setting,
        liquid=scene.liquid,
        props=scene.props,
    )


def props_of(room: Room, drawn: Collection[str] = ()) -> tuple[str, tuple[str, ...]]:
    """The prop that its setting is built out of, if any, and those to be set about in it."""
    setting = {} if room.is_safe else bundled("pictures")["settings"][setting_of(room)]
    names = [name for name in dict.fromkeys(prop_named(text, drawn) for text in room.props) if name]
    names = [name for name in names if name not in setting.get("has", ())][:MOST_PROPS]
    if "made-of" not in setting:
        return "", tuple(names)
    return (names[0], tuple(names[1:])) if names else (setting["made-of"], ())


def body_of(monster: Monster) -> str:
    """A body and, if the monster asks for one kind of it, that word too: `bird owl`."""
    bodies, asked = bundled("pictures")["bodies"], choice_of(monster.body)
    body = _suggested(bodies, monster.body, monster.name) or "blob"
    return f"{body} {asked}" if asked in bodies[body] and asked != body else body


def shape_of(treasure: Treasure) -> str:
    return _suggested(bundled("pictures")["shapes"], treasure.shape, treasure.name) or "box"


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.lower())


def named(choices: Mapping[str, str], text: str, last: bool = False) -> str | None:
    """The choice whose key, a list of words, has the text's first (or last) known word."""
    for word in words_of(text)[:: -1 if last else 1]:
        for key, choice in choices.items():
            if {word, word.removesuffix("s"), word.removesuffix("es")} & set(key.split()):
                return choice
    return None


def _suggested(pictures: Mapping[str, Sequence[str]], *texts: str) -> str | None:
    by_word = {word: name for name, words in pictures.items() for word in words}
    by_word |= {name: name for name in pictures}
    for text in texts:
        for word in re.findall(r"\w+", text.lower()):
            if found := by_word.get(word) or by_word.get(word.removesuffix("s")):
                return found
    return None
