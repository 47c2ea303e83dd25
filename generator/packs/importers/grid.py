"""What every reader of rows and columns gives, whatever the kind of file."""

from dataclasses import dataclass

from ...base.located import Node
from ..tables import Table

Cells = list[Node]


@dataclass
class Grid:
    rows: list[Cells]
    about: Table  # without entries: the name, title and die that the text round the grid gives
    headed: bool = False  # whether the first row is known to be the header


def filled(row: Cells) -> list[str]:
    """The texts of a row's cells that are not empty."""
    return [each.value for each in row if each.value]


def first_filled(row: Cells) -> Node:
    return next(each for each in row if each.value)
