"""A campaign as its book has it. Rolling writes one, and the press binds it."""

from dataclasses import dataclass
from pathlib import Path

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
    chapters: list[Chapter]
    graves: list[Grave]
    ledger: list[Account]
