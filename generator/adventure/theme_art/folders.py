"""Finds our themes by looking, and reads a theme's art from its folder."""

from functools import cache
from typing import Any

from ...base.errors import InputError, Problem
from ...base.files import CONTENT
from ...base.located import Node, load
from ...base.records import read, reader
from ..site import CAVE, THEMES, site_names, theme_names
from .model import Cover, Landmark, Look, Pattern, SiteArt, ThemeArt

# Each key of ThemeArt: its file, and what that is read as.
FILES: dict[str, tuple[str, Any]] = {
    "look": ("look.yaml", Look),
    "site": ("site.yaml", SiteArt),
    "cover": ("cover.yaml", Cover),
    "landmark": ("art/landmark.yaml", Landmark),
    "drawings": ("art/drawings.yaml", dict[str, str]),
}


def read_art(nodes: dict[str, Node]) -> ThemeArt:
    """Return the art in these files, which go by their keys in `FILES`."""
    problems: list[Problem] = []
    art = ThemeArt(**{key: reader(FILES[key][1])(node, problems) for key, node in nodes.items()})
    if problems:
        raise InputError(problems)
    art.places = {key: node.place for key, node in nodes.items()}
    return art


@cache
def our_art(name: str) -> ThemeArt:
    """Return the art of one of our themes. Any other name gets a cave under a ruin."""
    if name not in site_names():
        return our_art(CAVE)
    folder = CONTENT / "art" / CAVE if name == CAVE else THEMES / name
    files = {key: folder / file for key, (file, _) in FILES.items()}
    art = read_art({key: load(file) for key, file in files.items() if file.is_file()})
    return art if name == CAVE else art.over(our_art(CAVE))


@cache
def plain_looks() -> dict[str, Look]:
    """Return the looks that are no theme's, by name."""
    return read(dict[str, Look], load(CONTENT / "looks.yaml"))


def our_looks() -> dict[str, Look]:
    """Return every look that comes with Delvepress, by name."""
    return plain_looks() | {name: look for name in theme_names() if (look := our_art(name).look)}


@cache
def our_friezes() -> dict[str, str]:
    """Return the friezes of all our looks, which any look may name."""
    return {name: plate for look in our_looks().values() for name, plate in look.friezes.items()}


@cache
def shared_patterns() -> dict[str, Pattern]:
    """Return the patterns that any site may name."""
    return read(dict[str, Pattern], load(CONTENT / "art" / "patterns.yaml"))


@cache
def shared_cover(name: str) -> Cover:
    """Return the cover for a job, or for an `outline`, that any theme may use."""
    return read(Cover, load(CONTENT / "art" / "covers" / f"{name}.yaml"))
