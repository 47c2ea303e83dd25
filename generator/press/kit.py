"""Prints an adventure's products. It returns files; the caller writes them.

pikepdf is slow to import and most products do without it, so it is imported where it is used.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain

from ..adventure.recipe import Printing, overlaid
from ..base.errors import InputError, Problem
from ..base.progress import counted_off
from ..base.workers import Task, WorkerPool
from .job import Job
from .paper.raster import numbered_files, page_pngs
from .paper.sheets import flip_of
from .printed import Kit, Printed, Rendered
from .proofreading import warnings_before_layout
from .render import Form
from .sharing import render_all
from .templating.product import Product

PAGES_PER_TASK = 4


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
        _turn_into_pictures(kit.printed, pool)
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


def finished(job: Job, product: Product, sources: Mapping[str, Rendered], form: Form) -> Printed:
    """Return the product's HTML file or its PDFs. `sources` are by product."""
    if product.parts:
        data, pages = _joined(job, product, sources, form)
    else:
        result = sources[product.pages_of or product.name]
        result = _booklet(job, product, result) if product.pages_of else result
        data, pages = result.data, [(result.data, index) for index in range(result.pages)]
    files = {f"{product.name}.{'html' if form == 'html' else 'pdf'}": data}
    order = job.printing.manual_duplex or "off"
    if form == "pdf" and order != "off" and flip_of(job, product):
        from .paper.impose import fronts_and_backs

        files |= fronts_and_backs(product.name, data, order)
    return Printed(product.name, files, len(pages), job.how_to_print(product), pages)


def _booklet(job: Job, product: Product, source: Rendered) -> Rendered:
    from .paper.impose import booklet, padded_length

    data = booklet(source.data, job.paper.size, product.spine_gap * source.spread)
    return replace(source, data=data, pages=padded_length(source.pages) // 2)


def _joined(
    job: Job, product: Product, sources: Mapping[str, Rendered], form: Form
) -> tuple[bytes, list[tuple[bytes, int]]]:
    from .paper.pdf_files import Section, joined

    sections, pages = [], []
    for part in job.parts_of(product):
        if source := sources.get(part.product):
            needed = source.pages - source.reserve
            sides = needed if job.large else min(part.sides or needed, needed)
            name = job.name_of(job.product(part.product), job.locale)
            sections.append(Section(source.data, name, sides))
            pages += [(source.data, index) for index in range(sides)]
    if form == "png":  # which are drawn from the parts
        return b"", pages
    return joined(sections, job.title_of(product), one_sided=True), pages


def _turn_into_pictures(products: list[Printed], pool: WorkerPool) -> None:
    """Give each product a PNG file for each page, in place of its PDF. No page is drawn twice."""
    wanted: dict[bytes, set[int]] = defaultdict(set)
    for pdf, index in (source for each in products for source in each.sources):
        wanted[pdf].add(index)
    batches = [
        (pdf, sorted(pages)[start : start + PAGES_PER_TASK])
        for pdf, pages in wanted.items()
        for start in range(0, len(pages), PAGES_PER_TASK)
    ]
    results = pool.shared(Task(page_pngs, batch) for batch in batches)
    pngs = chain.from_iterable(counted_off(results, len(batches), "Making batches of pictures"))
    sources = ((pdf, index) for pdf, pages in batches for index in pages)
    drawn = dict(zip(sources, pngs, strict=True))
    for each in products:
        each.files = numbered_files(each.product, [drawn[source] for source in each.sources])
