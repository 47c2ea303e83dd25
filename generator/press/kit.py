"""Prints an adventure's products. It returns files; the caller writes them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from ..adventure.model import Adventure
from ..adventure.recipe import Printing
from ..adventure.rulings import broken_rules
from ..base.errors import InputError, Problem
from .fonts import missing_letters
from .job import DoesNotFit, Job
from .lines import words
from .products import cards, keeper, mini_zine, one_page, party, rules, zine
from .pull import Composer, Pull, pull_html, pull_pdf
from .raster import page_images, png

Form = Literal["pdf", "html", "png"]

BOOKLET = "zine-booklet"
COMPOSERS: dict[str, Composer] = {
    "keeper": keeper.compose,
    "party": party.compose,
    "cards": cards.compose,
    "rules": rules.compose,
    "one-page": one_page.compose,
    "zine": zine.compose,
    "mini-zine": mini_zine.compose,
}
PRODUCTS = ("keeper", "party", "cards", "rules", "one-page", "zine", BOOKLET, "mini-zine")


@dataclass
class Printed:
    product: str
    files: dict[str, bytes]
    pages: int
    how: str  # how to print it


@dataclass
class Kit:
    printed: list[Printed] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)  # product: why

    def files(self, folder: Path) -> dict[Path, bytes]:
        return {folder / name: data for each in self.printed for name, data in each.files.items()}


def _job(adventure: Adventure, folder: Path, printing: Printing | None, blank: bool = False) -> Job:
    job = Job(adventure, folder, printing, blank)
    job.check_pictures()
    job.problems += broken_rules(adventure) + missing_letters(adventure)
    return job


def proofread(
    adventure: Adventure, folder: Path, printing: Printing | None = None
) -> list[Problem]:
    """The warnings that printing would give, found without drawing or laying out a page."""
    job = _job(adventure, folder, printing, blank=True)
    problems = list(job.problems)
    for product in ("cards", "one-page", "mini-zine"):  # the others run on for as long as they need
        fitter = job.fitter()
        try:
            COMPOSERS[product](job, fitter)
        except DoesNotFit as error:
            problems.append(
                Problem(f"{product} would be left out: {error}", adventure.place("dungeon"))
            )
        problems += fitter.problems
    return problems


def print_kit(
    adventure: Adventure,
    folder: Path,
    printing: Printing | None = None,
    only: Sequence[str] = (),
    form: Form = "pdf",
    done: Callable[[str], None] = lambda product: None,
) -> Kit:
    """`folder` holds the adventure's own pictures; `done` hears of each product as it is finished.

    A product that cannot hold the adventure is left out, and is an error if nothing else was asked for.
    """
    job = _job(adventure, folder, printing)
    kit = Kit(warnings=list(job.problems))
    pulls: dict[str, Pull] = {}
    for product in (each for each in PRODUCTS if each in (only or PRODUCTS)):
        source = "zine" if product == BOOKLET else product
        try:
            if product == BOOKLET and form == "html":
                raise DoesNotFit(
                    "a booklet is imposed from the PDF. Print zine.html with your printer's booklet setting."
                )
            if source not in pulls:
                pulls[source] = (pull_html if form == "html" else pull_pdf)(job, COMPOSERS[source])
                kit.warnings += pulls[source].problems
            kit.printed.append(_finished(job, product, pulls[source], form))
        except DoesNotFit as error:
            kit.left_out[product] = str(error)
        done(product)
    if not kit.printed:
        raise InputError(Problem(f"{product}: {why}") for product, why in kit.left_out.items())
    kit.warnings = list(dict.fromkeys(kit.warnings))
    return kit


def _finished(job: Job, product: str, pull: Pull, form: Form) -> Printed:
    if product == BOOKLET:
        from .impose import booklet

        pull = replace(
            pull, data=booklet(pull.data, job.paper.size, zine.SPINE_GAP), pages=pull.pages // 2
        )
    say = words()["products"][product]
    how = say.get(job.backs) or (job.large and say.get("large")) or say["how"]
    return Printed(product, files_of(product, pull, form), pull.pages, how)


def files_of(name: str, pull: Pull, form: Form) -> dict[str, bytes]:
    if form != "png":
        return {f"{name}.{form}": pull.data}
    digits = len(str(pull.pages))
    return {
        f"{name}-{n:0{digits}}.png": png(image) for n, image in enumerate(page_images(pull.data), 1)
    }
