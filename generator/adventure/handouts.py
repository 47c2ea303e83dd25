"""Things from the story to put in the players' hands."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from ..base.records import Between, Located, Shorthand

HandoutKind = Literal["poster", "demand", "map", "paper"]
PaperForm = Literal["notice", "menu", "log", "board"]


@dataclass
class Handout(Located):
    """The words of a poster, demand or map, round what the adventure says; or a paper to find."""

    kind: HandoutKind = "paper"
    entry: str = ""
    form: PaperForm | None = None  # how a paper looks
    room: str = ""  # where a paper lies, if not in the first
    found: str = ""  # what the Keeper is told that it is
    title: str = ""
    text: Annotated[str, Shorthand] = ""
    lines: Annotated[list[str], Between(0, 40)] = field(default_factory=list)
    foot: str = ""
