"""An adventure as Markdown, or as plain text for a terminal.

The outlines in templates/text/ say what comes in which order. They set it through `put`, which is
the macros of markdown.jinja or of plain.jinja.
"""

import re
import shutil
import textwrap
from collections.abc import Mapping
from functools import cache
from typing import Any
from urllib.parse import quote

import jinja2

from ..adventure.file import yaml_text
from ..adventure.mentions import resolved
from ..adventure.model import Adventure, Monster, Room
from ..base.english import capital
from ..base.errors import printable
from ..base.files import TEMPLATES
from . import lines

Doors = Mapping[frozenset[str], str]

NARROWEST, WIDEST = 40, 79

# CommonMark's signs, then those of GitHub, Obsidian (==, %%, $, ^) and blog engines ({{, {%).
_MARKUP = re.compile(r"[\\`*_\[\]#|~$^{}%]|=(?==)|(?<==)=|^[-+=>:]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")
_ENTITY = re.compile(r"&(?=#?\w+;)")
_SUITS = str.maketrans("SHDC", "♠♥♦♣")


def as_markdown(
    adventure: Adventure,
    part: str | None = None,
    *,
    pictures: Mapping[str, str] | None = None,
    doors: Doors | None = None,
) -> str:
    """`part` is party, npcs or dungeon. `pictures` gives a file name for an id, or for "map".

    `doors` are that map's lettered doors.
    """
    return _set(adventure, part, "markdown", pictures or {}, doors or {})


def as_text(adventure: Adventure, part: str | None = None) -> str:
    return _set(adventure, part, "plain", {}, {})


def escaped(text: object) -> str:
    """One line of Markdown that reads as this text and does nothing else."""
    line = _ENTITY.sub("&amp;", _one_line(text)).replace("<", "&lt;")
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", line))


def _one_line(text: object) -> str:
    return " ".join(str(text).split())


def _paragraphs(text: str) -> list[str]:
    return [part for part in re.split(r"\n\s*\n", text) if part.strip()]


def _wrapped(text: str, first: str = "", indent: int = 0) -> str:
    """`first` opens the first line, and the text hangs beside it."""
    width = max(NARROWEST, min(WIDEST, shutil.get_terminal_size().columns - 1))
    first = first.ljust(indent)
    hang = " " * (len(first) if len(first) < width // 2 else 4)
    filled = textwrap.fill(
        _one_line(text), width, initial_indent=first, subsequent_indent=hang, break_on_hyphens=False
    )
    return filled or first.rstrip()


def _treasure_lines(room: Room) -> list[lines.Line]:
    return [lines.Line("note", f"{lines.stopped(t.name)} {t.helps}") for t in room.treasures]


def _bestiary(adventure: Adventure) -> list[tuple[Monster, list[int]]]:
    """Each monster once, with the numbers of its rooms."""
    found: dict[tuple[str, int], tuple[Monster, list[int]]] = {}
    for number, room in enumerate(adventure.dungeon.rooms, 1):
        for monster in room.monsters:
            _, rooms = found.setdefault((monster.name, monster.penalty), (monster, []))
            if number not in rooms:
                rooms.append(number)
    return list(found.values())


def _front_matter(adventure: Adventure, title: str) -> str:
    keys = ("author", "licence", "seed", "theme", "players", "danger")
    facts: dict[str, Any] = {"title": title} | {key: getattr(adventure, key) for key in keys}
    return yaml_text({k: _one_line(v) if isinstance(v, str) else v for k, v in facts.items() if v})


@cache
def _jinja() -> jinja2.Environment:
    jinja = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES / "text"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.filters |= {
        "address": quote,
        "capital": capital,
        "md": escaped,
        "paragraphs": _paragraphs,
        "suits": lambda cards: " ".join(cards).translate(_SUITS),
        "wrapped": _wrapped,
    }
    jinja.globals |= {
        "bestiary": _bestiary,
        "front_matter": _front_matter,
        "Line": lines.Line,
        "lines": lines,
        "treasure_lines": _treasure_lines,
        "words": lines.words(),
    }
    return jinja


def _set(
    adventure: Adventure, part: str | None, form: str, pictures: Mapping[str, str], doors: Doors
) -> str:
    adventure, _ = resolved(adventure)
    key = lines.Key(adventure)
    key.doors = dict(doors)
    text = (
        _jinja()
        .get_template("part.jinja" if part else "adventure.jinja")
        .render(
            put=_jinja().get_template(f"{form}.jinja").module,
            adventure=adventure,
            title=adventure.title or lines.words()["untitled"],
            key=key,
            part=part,
            pictures=pictures,
        )
    )
    return printable(re.sub(r"\n{3,}", "\n\n", text).strip("\n")) + "\n"
