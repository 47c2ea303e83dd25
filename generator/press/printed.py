"""What printing gives back: each product's files, and the kit that they make."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from ..base.errors import Problem


@dataclass
class Rendered:
    """One product, laid out."""

    data: bytes
    pages: int
    problems: list[Problem]
    spread: bool = True  # whether its centre pages are one picture
    reserve: int = 0  # how many of its last pages a joined product leaves out


@dataclass
class Printed:
    product: str
    files: dict[str, bytes]
    pages: int
    how: str  # how to print it
    sources: list[tuple[bytes, int]] = field(default_factory=list)  # each page's PDF and index


@dataclass
class Kit:
    printed: list[Printed] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)  # product: why
    not_large: list[str] = field(default_factory=list)  # they lack the large print asked for

    def notes(self, called: Mapping[str, str] = {}) -> list[str]:
        """Say what is lacking. A product goes by its id, unless it is `called` something else."""
        notes = [f"{called.get(key, key)} is left out: {why}" for key, why in self.left_out.items()]
        if names := ", ".join(called.get(key, key) for key in self.not_large):
            notes.append(f"These cannot be enlarged, and are not in large print: {names}.")
        return notes

    def files(self, folder: Path) -> dict[Path, bytes]:
        return {folder / name: data for each in self.printed for name, data in each.files.items()}
