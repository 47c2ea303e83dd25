"""The records that a campaign keeps from game to game."""

from dataclasses import dataclass
from typing import Annotated, Literal

from ..base.records import Between
from ..rules.people import Outcome

Ending = Literal["paid", "ruin"]
Decision = Literal["used", "left"]  # about a link
OfferKind = Literal["keep", "weapon", "supplies", "specialist", "bribe"]
Number = Annotated[int, Between(0, 999_999)]


@dataclass
class Offer:
    """Something that the village sells for a Crown. The rule set says what its kind does."""

    kind: OfferKind
    text: str = ""


@dataclass
class Grave:
    name: str = ""
    background: str = ""
    game: Number = 1
    room: str = ""  # its title
    epitaph: str = ""


@dataclass
class Account:
    """One game's line in the ledger, in Crowns."""

    game: Number = 1
    title: str = ""
    outcome: Outcome | None = None
    opening: Number = 0
    spares: Number = 0
    spent: Number = 0
    earned: Number = 0
    closing: Number = 0
    ending: Ending | None = None  # a last game settles the debt, whatever the sums
    identity: str = ""  # of that game
    record: str = ""  # a checksum of its marks and sums
