"""Prints one product, as PDF or as HTML."""

import gc
import multiprocessing
import sys
from functools import cache
from importlib import import_module
from typing import Any, Literal

from ..base.errors import InputError, Problem, note
from .browser.html_file import as_html
from .browser.installed_browser import stand_in
from .job import Job
from .printed import Rendered
from .templating.document import Document
from .templating.product import Product
from .weasy.libraries import how_to_install, require_pango
from .weasy.tuning import without_garbage_collection

Form = Literal["pdf", "html", "png"]


class NeedsPango(InputError):
    """What a browser cannot make in WeasyPrint's place."""


def render_product(
    job: Job, product: Product, form: Form = "pdf", keep: bool = False, **extra: Any
) -> Rendered:
    """`extra` adds to what the templates can use. With `keep`, a reprint lays out only what changed."""
    by_browser = form == "html" or bool(not extra.get("for_service") and browser_in_use())
    document = Document(job, product, job.pictures(embed=by_browser), **extra)
    if form == "html":
        html, pages = as_html(document)
        return Rendered(html.encode(), pages, [])
    if by_browser:
        from .browser import browser_pdf

        result = browser_pdf.as_pdf(document)
    else:
        load_renderer()
        from .weasy import pdf

        result = pdf.as_pdf(document, keep)
    if result.pages == len(document.sheets):  # or else a browser has put what ran on after them
        result.reserve = sum(sheet.reserve for sheet in document.sheets)
    return result


def fitting_warnings(job: Job, product: Product, keep: bool = False) -> list[Problem]:
    """Return what printing a fit product would warn of, without writing a PDF."""
    load_renderer()
    from .weasy import pdf

    return pdf.warnings_of(Document(job, product, job.pictures()), keep)


def browser_in_use() -> str:
    """The browser that stands in for WeasyPrint, or empty. The user is told of it once."""
    if (program := stand_in()) and not multiprocessing.parent_process():
        _tell_of(program)
    return program


@cache
def _tell_of(program: str) -> None:
    note(f"Printing through {program}, as Pango is not here.")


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
