"""Tells which of our pictures a monster's or a treasure's name calls for."""

import re
from collections.abc import Mapping, Sequence

from ..base.located import bundled
from .model import Monster

# Anything can be a queen or a clerk, so these words say nothing of its shape.
_RANKS = ("royal", "person", "hag", "knight")


def picture_for(name: str, current: str, pictures: Mapping[str, Sequence[str]]) -> str:
    """The picture that the last word of a name calls for, if no word of it suits the current one."""
    by_word = {word: picture for picture, words in pictures.items() for word in (*words, picture)}
    called = [
        by_word.get(word) or by_word.get(word.removesuffix("s"), "")
        for word in re.findall(r"\w+", name.lower())
    ]
    if not called or by_word.get(current.lower(), current) in called:
        return ""
    return called[-1]


def other_body(monster: Monster) -> str:
    """The body that a rolled monster's name calls for, if it is drawn as another."""
    if not (monster.entry and monster.body) or monster.image:
        return ""
    body = picture_for(monster.name, monster.body, bundled("pictures")["bodies"])
    return "" if body in _RANKS else body
