"""A campaign as its book has it. Rolling writes one, and the press binds it."""

from dataclasses import dataclass, field
from pathlib import Path

from ..base.errors import Problem
from .campaign import Account, Grave
from .model import Adventure


@dataclass
class Chapter:
    game: int
    adventure: Adventure
    folder: Path  # of its pictures
    happened: str  # empty, if it is still to be played


@dataclass
class Chronicle:
    title: str  # empty, for one made from the creditor's name
    chapters: list[Chapter] = field(default_factory=list)
    graves: list[Grave] = field(default_factory=list)
    ledger: list[Account] = field(default_factory=list)
    missing: dict[int, str] = field(default_factory=dict)  # earlier games' titles, by number
    warnings: list[Problem] = field(default_factory=list)
