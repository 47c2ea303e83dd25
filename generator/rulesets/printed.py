"""What a rule set says about an adventure: plain data. Empty text means "print nothing"."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Line:
    """A labelled sentence or two."""

    label: str = ""
    text: str = ""
    mark: str = ""  # a step's or a die's number, to hang at its left
    kind: str = ""  # a class for its style: aloud, rule or warning
    boxes: int = 0  # how many boxes to tick
    room: int = 0  # the number of the room that it is about
    more: tuple["Line", ...] = ()  # these run on in the same paragraph


class Said(dict[str, Any]):
    """A part of a rule set, worded for one thing. Its keys are in format.py and docs/view.md."""

    def __getattr__(self, key: str) -> Any:
        if key not in self:
            raise AttributeError(key)
        return self[key]
