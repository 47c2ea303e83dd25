"""An adventure for other people's presses, virtual tables and blogs. The caller writes the files."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ...adventure.model import Adventure
from ...adventure.recipe import Printing
from ...base.errors import Problem
from ...base.progress import counted_off
from ...base.workers import WorkerPool
from ...rulesets.rulings import broken_rules
from ..job import Job
from ..kit import print_job
from ..markdown import as_markdown
from ..render import NeedsPango
from ..templating.product import DoesNotFit
from .deck import Deck
from .inks import as_pdf_x
from .itch import itch_page
from .picture_files import illustrated_markdown, maps
from .preflight import Check, preflight
from .service_rules import rules_of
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
    checked = job.check_contents()
    result, deck = Export(warnings=job.problems + broken_rules(adventure)), Deck(job)
    result.warnings += checked

    def print_service() -> dict[str, bytes]:
        files = {"zine.pdf": zine_with_bleed(job, result.warnings)}
        try:
            files["cards.pdf"] = deck.for_service()
        except DoesNotFit as error:
            result.left_out["print-service/cards.pdf"] = str(error)
        return files

    def drivethru() -> dict[str, bytes]:
        rules = rules_of("drivethru")
        cards = as_pdf_x(deck.for_service(rules.backs_first, rules.margin), rules)
        result.checks["drivethru"] = preflight("cards.pdf", cards, rules)
        return {"cards.pdf": cards}

    def lulu() -> dict[str, bytes]:
        rules = rules_of("lulu")
        files, order = lulu_book(job, rules, result.warnings)
        checks = [check for name, pdf in files.items() for check in preflight(name, pdf, rules)]
        result.checks["lulu"] = [Check("book", True, order), *checks]
        return files

    def itch() -> dict[str, bytes]:
        kit = print_job(job, pool=pool)
        result.warnings += kit.warnings
        blurb = as_markdown(adventure, "blurb")
        files, result.checks["itch"] = itch_page(kit, job.title, blurb, rules_of("itch"))
        return files

    makers: dict[str, Callable[[], dict[str, bytes]]] = {
        "print-service": print_service,
        "card-images": deck.images,
        "tabletop": deck.tabletop,
        "map": lambda: maps(job),
        "markdown": lambda: illustrated_markdown(job),
        "drivethru": drivethru,
        "lulu": lulu,
        "itch": itch,
    }
    # The kit comes first, as workers cannot be forked from a process that has used Pango.
    wanted = [kind for kind in dict.fromkeys(("itch", *KINDS)) if kind in kinds]
    for kind in counted_off(wanted, len(wanted), "Making exports"):
        try:
            result.files[kind] = makers[kind]()
        except DoesNotFit as error:
            result.left_out[kind] = str(error)
        except NeedsPango as error:
            is_said = str(error) in result.left_out.values()
            result.left_out[kind] = "it needs Pango too." if is_said else str(error)
    result.warnings = list(dict.fromkeys(result.warnings + deck.problems))
    return result
