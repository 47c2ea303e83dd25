"""An adventure for other people's presses, virtual tables and blogs. The caller writes the files."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ...adventure.model import Adventure
from ...adventure.recipe import Printing
from ...base.errors import Problem
from ...rulesets.rulings import broken_rules
from ..fonts import missing_letters
from ..job import Job
from ..product import DoesNotFit
from .deck import Deck
from .pictures import illustrated_markdown, maps
from .service import zine_for_service

KINDS = ("print-service", "card-images", "tabletop", "map", "markdown")
_TYPESET = KINDS[:3]


@dataclass
class Export:
    files: dict[str, dict[str, bytes]] = field(default_factory=dict)  # by kind, then by name
    warnings: list[Problem] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)  # kind: why


def export(
    adventure: Adventure,
    folder: Path,
    printing: Printing | None = None,
    kinds: Sequence[str] = KINDS,
) -> Export:
    """`folder` holds the adventure's own pictures. A kind with nothing to hold is left out."""
    job = Job(adventure, folder, printing)
    job.check_pictures()
    result, deck = Export(warnings=job.problems + broken_rules(adventure)), Deck(job)
    if set(kinds) & set(_TYPESET):
        result.warnings += missing_letters(adventure)

    def print_service() -> dict[str, bytes]:
        files = {"zine.pdf": zine_for_service(job, result.warnings)}
        try:
            files["cards.pdf"] = deck.for_service()
        except DoesNotFit as error:
            result.left_out["print-service/cards.pdf"] = str(error)
        return files

    makers: dict[str, Callable[[], dict[str, bytes]]] = {
        "print-service": print_service,
        "card-images": deck.images,
        "tabletop": deck.tabletop,
        "map": lambda: maps(job),
        "markdown": lambda: illustrated_markdown(job, adventure),
    }
    for kind in (kind for kind in KINDS if kind in kinds):
        try:
            result.files[kind] = makers[kind]()
        except DoesNotFit as error:
            result.left_out[kind] = str(error)
    result.warnings = list(dict.fromkeys(result.warnings + deck.problems))
    return result
