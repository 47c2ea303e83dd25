"""A document as a PDF without Pango: its HTML output, printed by an installed browser."""

import re
from html import unescape
from itertools import pairwise

from ...base.messages import problem
from ..paper.impose import padded_length
from ..paper.pdf_files import ask_to_print, named_places, opened, saved
from ..paper.sheets import flip_of
from ..printed import Rendered
from ..templating.document import Document
from .html_file import as_html, browser_css, with_files
from .installed_browser import print_html


def as_pdf(document: Document) -> Rendered:
    """Return the document as a PDF."""
    if document.product.layout == "flow":
        _count_pages(document)
    html, _ = as_html(document)
    # A browser tells where an id is only if a link leads to it.
    html = html.replace("</body>", '<a href="#centre-spread" hidden></a></body>', 1)
    data = print_html(html)
    places = _linked_pages(data)
    if "target-counter(" in document.css.text:  # which a browser lacks
        rules = "".join(
            f'a[href="#{name}"] {{ --target-page: "{page}" }}'
            for name, page in places.items()
            if re.fullmatch(r"[\w-]+", name)
        )
        data = print_html(html.replace("</head>", f"<style>{rules}</style></head>", 1))
    data, pages = _finished(data, document)
    problems, product = [], document.product
    if document.sheets and pages > len(document.sheets) and product.too_long != "":
        problems.append(problem("runs-on-in-browser", name=product.name))
    return Rendered(data, pages, problems, places.get("centre-spread") == padded_length(pages) // 2)


def _count_pages(document: Document) -> None:
    """Answers `count_pages(html)` in the templates.

    A browser is slow to start, so they are run once to hear every question, and all are printed
    together.
    """
    counts: dict[str, int] = {}
    document.context["counts_pages"] = True
    document.context["count_pages"] = lambda html: counts.setdefault(str(html), 0)
    document.body()
    if not counts:
        return
    body = "".join(
        f'<div id="counted-{n}" style="break-before: page; min-height: 1px">{html}</div>'
        f'<a href="#counted-{n}" hidden></a>'
        for n, html in enumerate([*counts, ""])
    )
    whole = document.html(with_files(body, document.job.templates), browser_css(document))
    pages = _linked_pages(print_html(whole))
    starts = [pages.get(f"counted-{n}", 0) for n in range(len(counts) + 1)]
    for html, (start, following) in zip(list(counts), pairwise(starts), strict=True):
        counts[html] = max(following - start, 0)


def _linked_pages(data: bytes) -> dict[str, int]:
    """The page, from 1, of each id that a link leads to."""
    with opened(data) as pdf:
        numbers = {page.obj.objgen: number for number, page in enumerate(pdf.pages, 1)}
        return {name: numbers[place[0].objgen] for name, place in named_places(pdf).items()}


def _finished(data: bytes, document: Document) -> tuple[bytes, int]:
    """With its author, its subject and its wishes for the print dialogue, and without the time of printing."""
    with opened(data) as pdf:
        ask_to_print(pdf, flip_of(document.job, document.product))
        del pdf.docinfo
        pdf.docinfo["/Title"], pdf.docinfo["/Creator"] = document.title, "Delvepress"
        if author := document.job.adventure.author:
            pdf.docinfo["/Author"] = str(author)
        if subject := re.search('<meta name="description" content="(.+?)">', document.html("")):
            pdf.docinfo["/Subject"] = unescape(subject[1])
        with pdf.open_metadata(set_pikepdf_as_editor=False, update_docinfo=False) as xmp:
            xmp.load_from_docinfo(pdf.docinfo)
        return saved(pdf), len(pdf.pages)
