"""Makes a product's files from laid-out pages: as they are, as a booklet, or joined with others.

pikepdf is slow to import and most products do without it, so it is imported where it is used.
"""

from collections.abc import Mapping
from dataclasses import replace

from ..base.progress import counted_off
from ..base.workers import Task, WorkerPool
from .job import Job
from .paper.raster import page_pngs
from .paper.sheets import flip_of
from .printed import Printed, Rendered
from .render import Form
from .templating.product import Product

PAGES_PER_TASK = 4


def finished(job: Job, product: Product, sources: Mapping[str, Rendered], form: Form) -> Printed:
    """Return the product's HTML file or its PDFs. `sources` are by product."""
    if product.parts:
        result = _joined(job, product, sources)
    elif product.pages_of:
        result = _booklet(job, product, sources[product.pages_of])
    else:
        result = sources[product.name]
    files = {f"{product.name}.{'html' if form == 'html' else 'pdf'}": result.data}
    order = job.printing.manual_duplex or "off"
    if form == "pdf" and order != "off" and flip_of(job, product):
        from .paper.manual_duplex import fronts_and_backs

        files |= fronts_and_backs(product.name, result.data, order)
    return Printed(product.name, files, result.pages, job.how_to_print(product))


def _booklet(job: Job, product: Product, source: Rendered) -> Rendered:
    from .paper.impose import booklet, padded_length

    data = booklet(source.data, job.paper.size, product.spine_gap * source.spread)
    return replace(source, data=data, pages=padded_length(source.pages) // 2)


def _joined(job: Job, product: Product, sources: Mapping[str, Rendered]) -> Rendered:
    from .paper.joining import Section, joined

    sections, pages = [], 0
    for part in job.parts_of(product):
        if source := sources.get(part.product):
            needed = source.pages - source.reserve
            sides = needed if job.large else min(part.sides or needed, needed)
            name = job.name_of(job.product(part.product), job.locale)
            sections.append(Section(source.data, name, sides))
            pages += sides
    return Rendered(joined(sections, job.title_of(product), one_sided=True), pages, [])


def with_page_pictures(products: list[Printed], pool: WorkerPool) -> list[Printed]:
    """Return the products with a PNG file for each page, in place of their PDFs."""
    tasks = [
        Task(page_pngs, (each.files[f"{each.product}.pdf"], each.product, pages, each.pages))
        for each in products
        for start in range(0, each.pages, PAGES_PER_TASK)
        if (pages := range(each.pages)[start : start + PAGES_PER_TASK])
    ]
    results = counted_off(pool.shared(tasks), len(tasks), "Making batches of pictures")
    pictures = {name: data for files in results for name, data in files.items()}
    return [
        replace(
            each, files={k: v for k, v in pictures.items() if k.rpartition("-")[0] == each.product}
        )
        for each in products
    ]
