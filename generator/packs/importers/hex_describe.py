"""Hex Describe's tables: `;name`, and then a `weight,text` a line."""

import re

from ...base.errors import Problem, Source
from ..tables import Table
from .grid import Grid
from .headings import cell, name_of
from .inline import from_hex_describe

_OPENING = re.compile(r"^;\S.*\n(?:\s*#.*\n|\n)*\d+,", re.MULTILINE)
_ENTRY = re.compile(r"(\d+),(.*)")


def is_hex_describe(source: Source) -> bool:
    return bool(_OPENING.search(source.text))


def read_hex_describe(source: Source) -> list[Grid]:
    """A grid for each table. Any other line is a comment."""
    lines = source.text.split("\n")
    names = {line[1:].strip() for line in lines if line.startswith(";")}
    grids: list[Grid] = []
    for number, line in enumerate(lines, 1):
        if line.startswith(";"):
            header = [cell(word, source, number, 1) for word in ("weight", "text")]
            grids.append(Grid([header], Table(name_of(line[1:])), headed=True))
        elif grids and (found := _ENTRY.fullmatch(line)):
            text = cell(from_hex_describe(found[2], names), source, number, found.start(2) + 1)
            grids[-1].rows.append([cell(found[1], source, number, 1), text])
            if left := re.search(r"\[.*?\]", text.value):
                message = f"{left[0]} is no table of this file and no dice. Write its words out."
                grids[-1].about.faults.append(Problem(message, text.place))
    return grids
