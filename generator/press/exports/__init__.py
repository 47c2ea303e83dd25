"""An adventure for other people's presses, virtual tables and blogs. The caller writes the files."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from ...adventure.model import Adventure
from ...adventure.recipe import Printing
from ...base.errors import Problem
from ...base.progress import counted_off
from ...base.workers import WorkerPool
from ..job import Job
from ..kit import print_job
from ..markdown import as_markdown
from ..proofreading import warnings_before_layout
from ..render import NeedsPango
from ..templating.product import DoesNotFit
from .deck import Deck
from .itch import itch_page
from .picture_files import illustrated_markdown, maps
from .preflight import Check
from .zine import lulu_book, zine_with_bleed

USUAL_KINDS = ("print-service", "card-images", "tabletop", "map", "markdown")
SERVICES = ("drivethru", "lulu", "itch")  # made only when asked for by name
KINDS = (*USUAL_KINDS, *SERVICES)


@dataclass
class Export:
    files: dict[str, dict[str, bytes]] = field(default_factory=dict)  # by kind, then by name
    warnings: list[Problem] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)  # kind: why
    checks: dict[str, list[Check]] = field(default_factory=dict)  # each service's preflight

    def paths(self, folder: Path) -> dict[Path, bytes]:
        """Return every file by its path, each kind in a folder of its own."""
        kinds = self.files.items()
        return {folder / kind / name: data for kind, files in kinds for name, data in files.items()}


def export(
    adventure: Adventure,
    folder: Path,
    printing: Printing | None = None,
    kinds: Sequence[str] = USUAL_KINDS,
    pool: WorkerPool | None = None,
) -> Export:
    """`folder` holds the adventure's own pictures. A kind with nothing to hold is left out."""
    job = Job(adventure, folder, printing)
    made = Export(warnings=warnings_before_layout(job))
    deck = cache(lambda: Deck(job, made.warnings))

    def files_of(kind: str) -> dict[str, bytes]:
        match kind:
            case "print-service":
                files = {"zine.pdf": zine_with_bleed(job, made.warnings)}
                try:
                    files["cards.pdf"] = deck().for_service()
                except DoesNotFit as error:
                    made.left_out["print-service/cards.pdf"] = str(error)
            case "card-images":
                files = deck().images()
            case "tabletop":
                files = deck().tabletop()
            case "map":
                files = maps(job)
            case "markdown":
                files = illustrated_markdown(job)
            case "drivethru":
                files, made.checks[kind] = deck().for_drivethru()
            case "lulu":
                files, made.checks[kind] = lulu_book(job, made.warnings)
            case "itch":
                kit, blurb = print_job(job, pool=pool), as_markdown(adventure, "blurb")
                made.warnings += kit.warnings
                files, made.checks[kind] = itch_page(kit, job.title, blurb)
        return files

    # The kit comes first, as workers cannot be forked from a process that has used Pango.
    wanted = [kind for kind in dict.fromkeys(("itch", *KINDS)) if kind in kinds]
    for kind in counted_off(wanted, len(wanted), "Making exports"):
        try:
            made.files[kind] = files_of(kind)
        except DoesNotFit as error:
            made.left_out[kind] = str(error)
        except NeedsPango as error:
            is_said = str(error) in made.left_out.values()
            made.left_out[kind] = "it needs Pango too." if is_said else str(error)
    made.warnings = list(dict.fromkeys(made.warnings))
    return made
