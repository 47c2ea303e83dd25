"""Prints an adventure's products. It returns files; the caller writes them."""

import gc
import pickle
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any
from uuid import UUID, uuid4

from ..adventure.model import Adventure, Pictured
from ..adventure.recipe import Printing
from ..adventure.rulings import unavoided
from ..base.errors import InputError, Problem
from ..base.workers import Task, WorkerPool
from ..rulesets.rulings import broken_rules
from .artwork.pictures import MOST_KEPT, Pictures, forget_drawings, kept_drawings
from .job import Job
from .paper.sheets import flip_of
from .printed import Kit, Printed
from .render import (
    Form,
    Rendered,
    browser_in_use,
    fitting_warnings,
    load_renderer,
    render_product,
    without_garbage_collection,
)
from .templating.fonts import missing_letters
from .templating.product import DoesNotFit, Product
from .weasy import libraries

MOST_EXITS = 2000  # ten for each of the most rooms; each is a line and a link in two products


class _JobOrder:
    """A job as it is sent to a worker, which makes the job once for all its products.

    A worker that is forked after this has the job already.
    """

    def __init__(self, job: Job) -> None:
        self.key = uuid4()
        self._parts = pickle.dumps(job.given)  # once, not for each task
        self._keep(job)

    def job(self) -> Job:
        return _latest_job.get(self.key) or self._keep(Job(*pickle.loads(self._parts)))

    def _keep(self, job: Job) -> Job:
        _latest_job.clear()
        _latest_job[self.key] = job
        return job


_latest_job: dict[UUID, Job] = {}


def _checked(job: Job) -> list[Problem]:
    """Refuses a job that cannot be printed, or gives the warnings that need no layout."""
    adventure, _, _ = job.given
    if (exits := sum(len(room.exits) for room in adventure.dungeon.rooms)) > MOST_EXITS:
        message = f"{exits:,} exits are over the limit of {MOST_EXITS:,} for printing. Remove some."
        raise InputError(message, adventure.dungeon.place("rooms"))
    job.check_pictures()
    found = broken_rules(adventure) + unavoided(adventure) + missing_letters(adventure)
    return job.problems + found


def kit_products(job: Job) -> list[Product]:
    """Those printed when none is named."""
    products = job.templates.products.values()
    return [product for product in products if product.kit is not None and not job.lacks(product)]


def _wanted(job: Job, only: Sequence[str]) -> list[Product]:
    for product in map(job.product, only):
        if not product.adventure:
            raise InputError(f"'{product.name}' is not printed from an adventure. Choose another.")
    named = [product for name, product in job.templates.products.items() if name in only]
    return named or kit_products(job)


def proofread(
    adventure: Adventure,
    folder: Path,
    printing: Printing | None = None,
    keep: bool = False,
    pool: WorkerPool | None = None,
    fitting: bool = True,
) -> list[Problem]:
    """The warnings that printing would give. Without Pango or `fitting`, none is about what fits."""
    job, pool = Job(adventure, folder, printing), pool or WorkerPool()
    problems = _checked(job)
    if not fitting or libraries.fault():
        return problems
    # A flow product runs on for as long as it needs.
    products = [product for product in kit_products(job) if product.layout == "fit"]
    _prepare(job, "pdf", pool)
    order = _JobOrder(job)
    tasks = (Task(_misfits, (order, each.name, keep)) for each in products)
    problems += [problem for found in pool.shared(tasks) for problem in found]
    return list(dict.fromkeys(problems))


def _misfits(order: _JobOrder, name: str, keep: bool) -> list[Problem]:
    job = order.job()
    try:
        return fitting_warnings(job, job.product(name), keep)
    except DoesNotFit as error:
        return [Problem(f"{name} would be left out: {error}", job.adventure.place("dungeon"))]


def make_ready(form: Form) -> None:
    """Call it before a pool starts, so that forked workers share one loaded renderer."""
    if form != "html" and not browser_in_use():
        load_renderer()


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
    asked for. With `keep`, a later call lays out only what changed.
    """
    return print_job(Job(adventure, folder, printing), only, form, done, pool, keep)


def print_job(
    job: Job,
    only: Sequence[str] = (),
    form: Form = "pdf",
    done: Callable[[str], None] = lambda product: None,
    pool: WorkerPool | None = None,
    keep: bool = False,
) -> Kit:
    """As `print_kit`, for a caller that asks one job for its products a few at a time."""
    problems, pool = _checked(job), pool or WorkerPool()
    wanted = _wanted(job, only)
    runs = _runs(job, wanted)
    pool = pool if len(runs) > 1 else WorkerPool()
    _prepare(job, form, pool)
    order = _JobOrder(job)
    tasks = {source: Task(_print, (order, names, form, keep)) for source, names in runs.items()}
    lots: list[Iterator[Task]] = [iter(tasks.values())] * pool.size  # whoever is free goes next
    if keep:  # but a reprint must find its last layouts
        lots = [map(tasks.__getitem__, lot) for lot in shared_out(job, wanted, pool.size)]
    parts: dict[str, Kit] = {}
    for part in pool.assigned(lots):
        for name in (*(each.product for each in part.printed), *part.left_out):
            parts[name] = part
            done(name)
    ordered = [parts[product.name] for product in wanted]  # however the work was shared
    printed = {each.product: each for part in ordered for each in part.printed}
    kit = Kit(
        list(printed.values()),
        list(dict.fromkeys(problems + [each for part in ordered for each in part.warnings])),
        {name: why for part in ordered for name, why in part.left_out.items()},
        [name for name in printed if job.large and not job.product(name).large_print],
    )
    if not kit.printed:
        raise InputError(Problem(f"{name}: {why}") for name, why in kit.left_out.items())
    return kit


def _runs(job: Job, products: list[Product]) -> dict[str, list[str]]:
    """The products that are made of each product's pages, the longest work first."""
    runs: dict[str, list[str]] = {}
    for product in products:
        runs.setdefault(product.pages_of or product.name, []).append(product.name)
    return dict(sorted(runs.items(), key=lambda run: -job.product(run[0]).effort))


def _prepare(job: Job, form: Form, pool: WorkerPool) -> None:
    """Does once, on two cores, what each forked worker would otherwise do for itself."""
    embed = form == "html" or bool(browser_in_use())
    adventure, pictures = job.adventure, job.pictures(embed)

    def load_and_draw() -> None:
        make_ready(form)
        recurring: list[Pictured] = [*job.rooms, *adventure.npcs, *adventure.party.characters]
        for thing in recurring[: MOST_KEPT // 4]:  # more would be forgotten before they were used
            pictures.of(thing)

    if pool.will_fork:
        with without_garbage_collection():
            kept_drawings().update(pool.run_beside(Task(_draw_maps, (pictures,)), load_and_draw))
            gc.freeze()  # so that no worker searches all this for garbage, and copies it in doing so
    elif not embed:
        libraries.require_pango()


def _draw_maps(pictures: Pictures) -> dict[tuple[object, ...], Any]:
    forget_drawings()  # the caller has them
    if pictures.adventure.dungeon.rooms and not pictures.adventure.dungeon.image:
        pictures.doors()
        pictures.map("keeper")
        pictures.map("players")
    return kept_drawings()


def shared_out(job: Job, products: list[Product], workers: int) -> list[list[str]]:
    """Whose pages each worker makes, so that their efforts come out about even."""
    lots: list[list[str]] = [[] for _ in range(workers)]
    for name in _runs(job, products):
        min(lots, key=lambda lot: sum(job.product(each).effort for each in lot)).append(name)
    return lots


def _print(order: _JobOrder, names: list[str], form: Form, keep: bool) -> Kit:
    """One run: products that are made of the same pages."""
    job, kit = order.job(), Kit()
    source: Rendered | None = None
    for product in map(job.product, names):
        try:
            _refuse_if_impossible(job, product, form)
            pages_of = job.product(product.pages_of or product.name)
            source = source or render_product(job, pages_of, form, keep)
            result = _as_booklet(job, product, source) if product.pages_of else source
        except DoesNotFit as error:
            kit.left_out[product.name] = str(error)
            continue
        files = result.files(product.name, form)
        if form == "pdf":
            files |= sides_apart(job, product, result.data)
        kit.printed.append(Printed(product.name, files, result.pages, job.how_to_print(product)))
        kit.warnings = result.problems
    return kit


def _refuse_if_impossible(job: Job, product: Product, form: Form) -> None:
    if job.lacks(product):
        raise DoesNotFit(f"these rules have no {product.needs}. Choose others with --rules.")
    if product.pages_of and form == "html":
        advice = f"Print {product.pages_of}.html with your printer's booklet setting."
        raise DoesNotFit(f"it is imposed from the PDF. {advice}")


def sides_apart(job: Job, product: Product, pdf: bytes) -> dict[str, bytes]:
    """The files that manual duplex adds to a two-sided product."""
    order = job.printing.manual_duplex or "off"
    if order == "off" or not flip_of(job, product):
        return {}
    from .paper.manual_duplex import fronts_and_backs

    return fronts_and_backs(product.name, pdf, order)


def _as_booklet(job: Job, product: Product, source: Rendered) -> Rendered:
    from .paper.impose import booklet

    data = booklet(source.data, job.paper.size, product.spine_gap * source.spread)
    return replace(source, data=data, pages=source.pages // 2)
