"""Facts about monsters and treasures that belong to no game. Each rule set makes its own numbers of them."""

from dataclasses import dataclass
from typing import Annotated, Literal

from ..base.records import Between, Located

Size = Literal["tiny", "small", "medium", "large", "huge"]
Hide = Literal["soft", "tough", "hard", "airy"]  # airy: weapons go through it
Pace = Literal["slow", "steady", "quick"]
Movement = Literal["walks", "swims", "climbs", "flies"]
Mettle = Literal["timid", "firm", "fearless"]
# What a monster's trick does to whoever falls for it. `blasts` hurts everyone near.
Effect = Literal["holds", "topples", "slows", "blinds", "daunts", "distracts", "disarms", "blasts"]
Worth = Literal["trifling", "modest", "fine", "princely"]


@dataclass
class Creature(Located):
    """What a monster is like to fight."""

    size: Size | None = None
    number: Annotated[int, Between(1, 99)] | None = None
    hide: Hide | None = None
    pace: Pace | None = None
    moves: Movement | None = None
    mettle: Mettle | None = None
    attack: str = ""  # what it hits with
