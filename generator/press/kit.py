"""Prints an adventure's products. It returns files; the caller writes them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from ..adventure.model import Adventure
from ..adventure.recipe import Printing
from ..adventure.rulings import broken_rules, unavoided
from ..base.errors import InputError, Problem
from ..base.workers import Task, WorkerPool
from .fonts import missing_letters
from .job import DoesNotFit, Job
from .lines import words
from .products import cards, keeper, mini_zine, one_page, party, rules, zine
from .pull import Composer, Pull, pull_html, pull_pdf, warm_up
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
# Tenths of a second each, roughly, for sharing the work evenly.
EFFORT = {
    "zine": 31,
    "cards": 25,
    "keeper": 23,
    "party": 10,
    "one-page": 8,
    "mini-zine": 7,
    "rules": 6,
}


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
    job.problems += broken_rules(adventure) + unavoided(adventure) + missing_letters(adventure)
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


def make_ready(form: Form) -> None:
    """Call it before a pool starts, so that forked workers share one loaded renderer."""
    if form != "html":
        warm_up()


def print_kit(
    adventure: Adventure,
    folder: Path,
    printing: Printing | None = None,
    only: Sequence[str] = (),
    form: Form = "pdf",
    done: Callable[[str], None] = lambda product: None,
    pool: WorkerPool | None = None,
    keep: bool = False,
) -> Kit:
    """`folder` holds the adventure's own pictures; `done` hears of each product as it is finished.

    A product that cannot hold the adventure is left out, and is an error if nothing else was
    asked for. With `keep`, a later call lays out only the pages that changed.
    """
    job, pool = _job(adventure, folder, printing), pool or WorkerPool()
    wanted = [product for product in PRODUCTS if product in (only or PRODUCTS)]
    make_ready(form)
    lots = [
        iter([Task(_print, (adventure, folder, printing, run, form, keep)) for run in lot])
        for lot in _shared_out(wanted, pool.size)
    ]
    parts: dict[str, Kit] = {}
    for part in (pool if len(lots) > 1 else WorkerPool()).assigned(lots):
        for product in (*(each.product for each in part.printed), *part.left_out):
            parts[product] = part
            done(product)
    ordered = [parts[product] for product in wanted]  # however the work was shared
    kit = Kit(
        list({each.product: each for part in ordered for each in part.printed}.values()),
        list(dict.fromkeys(job.problems + [each for part in ordered for each in part.warnings])),
        {product: why for part in ordered for product, why in part.left_out.items()},
    )
    if not kit.printed:
        raise InputError(Problem(f"{product}: {why}") for product, why in kit.left_out.items())
    return kit


def _shared_out(products: list[str], workers: int) -> list[list[list[str]]]:
    """Each worker's runs, longest first. The zine and its booklet are one run."""
    runs: dict[str, list[str]] = {}
    for product in products:
        runs.setdefault(_source(product), []).append(product)
    lots: list[list[str]] = [[] for _ in range(min(workers, len(runs)))]
    for source in sorted(runs, key=lambda source: -EFFORT[source]):
        min(lots, key=lambda lot: sum(EFFORT[each] for each in lot)).append(source)
    return [[runs[source] for source in lot] for lot in lots]


def _source(product: str) -> str:
    return "zine" if product == BOOKLET else product


def _print(
    adventure: Adventure,
    folder: Path,
    printing: Printing | None,
    products: list[str],
    form: Form,
    keep: bool,
) -> Kit:
    """One run: products that come from the same forme."""
    job, kit = Job(adventure, folder, printing), Kit()
    compose = COMPOSERS[_source(products[0])]
    if form == "html" and BOOKLET in products:
        kit.left_out[BOOKLET] = (
            "it is imposed from the PDF. Print zine.html with your printer's booklet setting."
        )
        products = [product for product in products if product != BOOKLET]
    try:
        if products:
            pull = pull_html(job, compose) if form == "html" else pull_pdf(job, compose, keep)
            kit.printed = [_finished(job, product, pull, form) for product in products]
            kit.warnings = pull.problems
    except DoesNotFit as error:
        kit.left_out |= dict.fromkeys(products, str(error))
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
