"""Other tools' ways of writing a roll inside an entry, as our placeholders."""

import re
from collections.abc import Container

from ...base.dice import PATTERN
from .headings import name_of

_OBSIDIAN_ROLL = re.compile(r"`dice(?:-\w+|\+|-)?: *([^`]+)`")
_WIKILINK = re.compile(r"!?\[\[([^\[\]]+)\]\]")
_FOUNDRY_ROLL = re.compile(r"\[\[(?:/\w+ )?([^\[\]]+)\]\](?:\{[^{}]*\})?")
_FOUNDRY_LINK = re.compile(r"@\w+\[([^\]]*)\](?:\{([^{}]*)\})?")
_TRACERY_SYMBOL = re.compile(r"#([\w -]+)((?:\.\w+)*)#")
_BRACKETS = re.compile(r"\[([^\[\]]+)\]")


def _draw(name: str) -> str:
    return f"<another {name_of(name)}>"


def _dice(text: str) -> str:
    """A placeholder for plain dice. Any other formula is left for the table to roll."""
    text = text.strip()
    return f"<{text}>" if PATTERN.fullmatch(text) else text


def from_obsidian(text: str) -> str:
    """Dice Roller's inline rolls become placeholders, and links read as they are shown."""

    def rolled(found: re.Match[str]) -> str:
        if link := _WIKILINK.search(found[1]):
            return _draw(re.split(r"[#^/]", link[1].partition("|")[0])[-1])
        return _dice(found[1].partition("|")[0])

    def shown(found: re.Match[str]) -> str:
        target, _, label = found[1].partition("|")
        page, _, heading = target.partition("#")
        return label or page.rpartition("/")[2].partition("^")[0] or heading

    return _WIKILINK.sub(shown, _OBSIDIAN_ROLL.sub(rolled, text))


def from_foundry(text: str) -> str:
    """Inline rolls become placeholders, and links read as their labels."""
    text = _FOUNDRY_LINK.sub(lambda found: found[2] or found[1], text.replace("<", "<<"))
    return _FOUNDRY_ROLL.sub(lambda found: _dice(found[1]), text)


def from_hex_describe(text: str, tables: Container[str]) -> str:
    """`[bird]` draws on a table of the file, and `[2d6]` rolls."""

    def rolled(found: re.Match[str]) -> str:
        if PATTERN.fullmatch(found[1]):
            return _dice(found[1])
        name = found[1].removeprefix("same ")
        if name not in tables:
            return found[0]
        return _draw(name) if name == found[1] else f"<{name_of(name)}>"

    return _BRACKETS.sub(rolled, text.replace("<", "<<"))


def from_tracery(text: str, symbols: Container[str]) -> str:
    """`#pet#` draws on a table, with the modifiers a, s and capitalize."""

    def drawn(found: re.Match[str]) -> str:
        if found[1] not in symbols:
            return found[0]
        modifiers = found[2].split(".")
        words = ["a"] * ("a" in modifiers) + ["another"] + ["plural"] * ("s" in modifiers)
        inside = " ".join([*words, name_of(found[1])])
        capital = any(modifier.startswith("capitalize") for modifier in modifiers)
        return f"<{inside.capitalize() if capital else inside}>"

    return _TRACERY_SYMBOL.sub(drawn, text.replace("<", "<<"))
