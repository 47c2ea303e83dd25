"""Prints an adventure's products. It returns files; the caller writes them."""

from collections.abc import Sequence

from ..adventure.recipe import Printing, overlaid
from ..base.errors import InputError, Problem
from ..base.workers import WorkerPool
from .finishing import finished, with_page_pictures
from .job import Job
from .printed import Kit, Rendered
from .proofreading import warnings_before_layout
from .render import Form
from .sharing import render_all
from .templating.product import Product


def print_job(
    job: Job,
    only: Sequence[str] = (),
    form: Form = "pdf",
    pool: WorkerPool | None = None,
    keep: bool = False,
) -> Kit:
    """Return the files of a kit, or of `only` some products.

    A product that cannot hold the adventure is left out, and is an error if nothing else was
    asked for. With `keep`, a later call lays out only what changed.
    """
    kit, pool = Kit(warnings=warnings_before_layout(job)), pool or WorkerPool()
    wanted = _wanted(job, only)
    for product in wanted:
        if why := _why_impossible(job, product, form):
            kit.left_out[product.name] = why
    possible = [product for product in wanted if product.name not in kit.left_out]
    if job.backs in ("long-edge", "short-edge"):  # but a joined file is printed on one side
        _print_into(kit, _folded(job), [each for each in possible if each.parts], form, pool, False)
        possible = [each for each in possible if not each.parts]
    _print_into(kit, job, possible, form, pool, keep)
    if not kit.printed:
        raise InputError(Problem(f"{name}: {why}") for name, why in kit.left_out.items())
    if form == "png":
        kit.printed = with_page_pictures(kit.printed, pool)
    kit.warnings = list(dict.fromkeys(kit.warnings))
    names = (each.product for each in kit.printed)
    kit.not_large = [name for name in names if job.large and not job.product(name).large_print]
    return kit


def _wanted(job: Job, only: Sequence[str]) -> list[Product]:
    for product in map(job.product, only):
        if not product.adventure:
            raise InputError(f"'{product.name}' is not printed from an adventure. Choose another.")
    named = [product for name, product in job.products.items() if name in only]
    return named or job.kit_products()


def _why_impossible(job: Job, product: Product, form: Form) -> str:
    if job.lacks(product):
        return f"these rules have no {product.needs}. Choose others with --rules."
    if form != "html" or not (product.pages_of or product.parts):
        return ""
    files = ", ".join(f"{name}.html" for name in job.sources(product))
    if product.parts:
        return f"it is joined from PDFs. Print {files}."
    return f"it is imposed from the PDF. Print {files} with your printer's booklet setting."


def _folded(job: Job) -> Job:
    adventure, folder, printing = job.given
    return Job(adventure, folder, overlaid(printing or Printing(), Printing(backs="fold")))


def _print_into(
    kit: Kit, job: Job, products: list[Product], form: Form, pool: WorkerPool, keep: bool
) -> None:
    """Lay out each source once, and add the products that are made of them."""
    sources = list(dict.fromkeys(name for each in products for name in job.sources(each)))
    results = render_all(job, sources, form, pool, keep)
    rendered = {name: each for name, each in results.items() if isinstance(each, Rendered)}
    kit.warnings += [problem for each in rendered.values() for problem in each.problems]
    kit.left_out |= {name: why for name, why in results.items() if isinstance(why, str)}
    for product in products:
        if rendered.keys() & job.sources(product):
            kit.printed.append(finished(job, product, rendered, form))
        elif product.name not in kit.left_out:
            whys = (kit.left_out[name] for name in job.sources(product))
            kit.left_out[product.name] = next(whys, "there is nothing to put in it.")
