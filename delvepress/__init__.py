"""Rolls a tabletop adventure and prints it. These names are the supported Python API."""

from generator import __version__
from generator.api import Adventure, InputError, Note, load, odds, render, roll, save

__all__ = [
    "Adventure",
    "InputError",
    "Note",
    "__version__",
    "load",
    "odds",
    "render",
    "roll",
    "save",
]
