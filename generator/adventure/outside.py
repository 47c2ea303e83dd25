"""Keeps an adventure from someone else from reading the files that lie round its own folder."""

from pathlib import Path

from ..base.messages import refusal
from .model import Adventure
from .recipe import overlaid


def is_outside(adventure: Adventure, path: Path) -> bool:
    """Return whether an adventure that was read from a file names this path outside its folder."""
    return bool(adventure.place()) and not path.resolve().is_relative_to(adventure.home.resolve())


def surrounds(path: Path, adventure: Adventure) -> bool:
    """Return whether the folder holds the adventure's folder, and so its neighbours too."""
    return is_outside(adventure, path) and adventure.home.resolve().is_relative_to(path.resolve())


def templates_named_by(adventure: Adventure) -> str | None:
    """Return the folder of templates that the adventure names, unless it is unsafe to use.

    Templates can print any file of their folder. In one that surrounds the adventure, its author
    could supply the template, and the neighbouring files would be printed.
    """
    said = overlaid(adventure.recipe.print, adventure.print)
    if said.templates and surrounds(Path(said.templates), adventure):
        raise refusal("surrounding-templates", said.place("templates"))
    return said.templates
