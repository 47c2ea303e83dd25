"""What to roll and how to print it. None means "not said", so that options can lie over files."""

import locale
import os
import re
from dataclasses import dataclass, field, fields, replace
from typing import Annotated, Literal, TypeVar

from ..base.locales import Language
from ..base.located import bundled
from ..base.records import Also, Between, Located
from ..rules.cards import MOST_PLAYERS, Complexity, Length
from ..rules.knacks import JobKind
from ..rules.tries import Danger

MOST_NPCS = 500


Level = Annotated[int, Between(1, 5)]  # of the characters, in a game that has levels
Players = Annotated[int, Between(1, MOST_PLAYERS)]
Paper = Literal["a4", "letter", "a3", "a5", "legal", "tabloid"]
Ink = Literal["colour", "mono"]
Backs = Literal["none", "long-edge", "short-edge", "fold"]
ManualDuplex = Literal["off", "same", "reversed"]  # the order of the backs, beside the fronts'
# The parts of a book: what the zine is made of, and what a user's section can stand next to.
Part = Literal[
    "contents",
    "before-you-start",
    "job",
    "rumours",
    "endings",
    "npcs",
    "party",
    "spares",
    "ledger",
    "map",
    "centre-map",
    "rooms",
    "sections",
    "rules",
    "graveyard",
    "backgrounds",
    "when-stuck",
    "notes",
    "players-map",
]


@dataclass
class Printing(Located):
    paper: Paper | None = None
    ink: Ink | None = None
    look: str | None = None
    pictures: Literal["all", "own"] | None = None
    card_size: str | None = None
    backs: Backs | None = None
    manual_duplex: ManualDuplex | None = None
    large_print: bool | None = None
    blanks: Annotated[int, Between(0, 100)] | None = None
    templates: str | None = None
    leave_off: list[str] | None = None  # what an author's single sheets do without
    zine_parts: list[Part] | None = None


@dataclass
class Recipe(Located):
    seed: str | None = None
    title: str | None = None
    author: str | None = None
    licence: Annotated[str | None, Also("license")] = None
    theme: str | None = None
    rules: str | None = None
    language: Language | None = None
    players: Players | None = None
    characters: Annotated[int, Between(1, 100)] | None = None
    npcs: Annotated[int, Between(0, MOST_NPCS)] | None = None
    length: Length | None = None
    cards_each: Annotated[int, Between(2, 52)] | None = None
    complexity: Complexity | None = None
    danger: Danger | None = None
    level: Level | None = None
    avoid: list[str] | None = None
    pack: Annotated[list[str] | None, Also("packs")] = None
    hand: Annotated[list[str] | None, Also("hands")] = None
    after: str | None = None
    stay: bool | None = None
    print: Printing = field(default_factory=Printing)
    minutes: Annotated[int, Between(20, 600)] | None = None
    premise: str | None = None
    job: JobKind | None = None


Said = TypeVar("Said", Recipe, Printing)


def overlaid(under: Said, over: Said) -> Said:
    """`under`, with whatever `over` says laid on top."""
    result = replace(under)
    result.places = dict(under.places)
    if isinstance(result, Recipe) and isinstance(over, Recipe) and (over.length or over.minutes):
        result.cards_each = result.minutes = None  # they would outrank the size now asked for
    for key in (f.name for f in fields(over)):
        value = getattr(over, key)
        if isinstance(value, Printing):
            setattr(result, key, overlaid(getattr(under, key), value))
        elif value is not None:
            setattr(result, key, value)
            result.places.pop(key, None)
            if key in over.places:
                result.places[key] = over.places[key]
    return result


def local_paper() -> Paper:
    """Letter where that is the usual paper, else A4."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    where = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    territory = re.split(r"[.@]", where)[0].replace("-", "_").rpartition("_")[2]
    return "letter" if territory in bundled("paper")["letter_territories"] else "a4"
