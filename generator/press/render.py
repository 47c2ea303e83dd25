"""Prints one product, as PDF or as HTML."""

import gc
import multiprocessing
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal

from ..base.errors import InputError, Note, Problem
from .browser.html_file import as_html
from .browser.installed_browser import stand_in
from .job import Job
from .paper.raster import page_pngs
from .templating.document import Document
from .templating.product import Product
from .weasy.libraries import how_to_install, require_pango

if TYPE_CHECKING:
    from .weasy.pdf import Memory

Form = Literal["pdf", "html", "png"]

_memories: dict[str, "Memory"] = {}  # by product, kept for reprints


class NeedsPango(InputError):
    """What a browser cannot make in WeasyPrint's place."""


@dataclass
class Rendered:
    data: bytes
    pages: int
    problems: list[Problem]
    spread: bool = True  # whether its centre pages are one picture
    reserve: int = 0  # how many of its last pages a joined product leaves out

    def files(self, name: str, form: Form) -> dict[str, bytes]:
        """By file name. PNG gives one for each page."""
        if form != "png":
            return {f"{name}.{form}": self.data}
        return page_pngs(self.data, name, range(self.pages))


def render_product(
    job: Job, product: Product, form: Form = "pdf", keep: bool = False, **extra: Any
) -> Rendered:
    """`extra` adds to what the templates can use. With `keep`, a reprint lays out only what changed."""
    if form == "html":
        html, pages = as_html(Document(job, product, job.pictures(embed=True), **extra))
        return Rendered(html.encode(), pages, [])
    if not extra.get("for_service") and browser_in_use():
        from .browser import browser_pdf

        document = Document(job, product, job.pictures(embed=True), **extra)
        data, pages, spread = browser_pdf.as_pdf(document)
        return Rendered(data, pages, [], spread, _reserve_of(document, pages))
    memory = _memory(product, keep)
    from .weasy.pdf import as_pdf

    with without_garbage_collection():
        document = Document(job, product, job.pictures(), **extra)
        data, pages, problems = as_pdf(document, memory)
    return Rendered(data, pages, problems, memory.spread, _reserve_of(document, pages))


def _reserve_of(document: Document, pages: int) -> int:
    """Count the reserve's sides, unless a browser has put what ran on after them."""
    return sum(sheet.reserve for sheet in document.sheets) if pages == len(document.sheets) else 0


def fitting_warnings(job: Job, product: Product, keep: bool = False) -> list[Problem]:
    """What printing a fit product would warn of, found without writing a PDF."""
    memory = _memory(product, keep)
    from .weasy.pdf import warnings_of

    with without_garbage_collection():
        return warnings_of(Document(job, product, job.pictures()), memory)


def _memory(product: Product, keep: bool) -> "Memory":
    load_renderer()
    from .weasy.pdf import Memory

    return _memories.setdefault(product.name, Memory()) if keep else Memory()


def browser_in_use() -> str:
    """The browser that stands in for WeasyPrint, or empty. The user is told of it once."""
    if (program := stand_in()) and not multiprocessing.parent_process():
        _tell_of(program)
    return program


@cache
def _tell_of(program: str) -> None:
    warnings.warn(f"Printing through {program}, as Pango is not here.", Note, stacklevel=1)


def load_renderer() -> None:
    """Imports WeasyPrint, or says what it lacks."""
    if stand_in():
        what = "Files for print services and pictures of cards"
        raise NeedsPango(f"{what} need Pango: a browser will not do. {how_to_install()}")
    require_pango()
    if f"{__package__}.weasy.pdf" not in sys.modules:
        with without_garbage_collection():
            import_module(".weasy.pdf", __package__)
            gc.freeze()  # what is loaded by now stays, so the collector need never visit it


@contextmanager
def without_garbage_collection() -> Iterator[None]:
    """Layout makes millions of objects that all live to its end: looking for garbage only slows it."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
