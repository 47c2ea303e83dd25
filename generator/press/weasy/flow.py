"""Lays out a flow product, and the fragments that its template measures on the way."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from ...base.messages import problem
from ..paper.sizes import PIXEL
from .internals import boxes
from .internals.boxes import Page, filled_on, spare_on, text_fits, wholes_on
from .internals.renderer import Renderer

# Only a fragment's body is ever shown, so its running feet need not be laid out.
_NO_FEET = "".join(
    f"@page{{@bottom-{side}{{content:none!important}}}}" for side in ("left", "center", "right")
)
_PARTED = "body>[data-fragment]{break-before:page}"


@dataclass
class MeasuredPage:
    """One page of a fragment. `facts` is what the template is told of it."""

    page: Page
    fits: bool
    has_grown: bool
    facts: dict[str, Any]


Measured = dict[tuple[str, bool], list[MeasuredPage]]  # by HTML, and whether it is the whole body


class Flow:
    """`earlier` holds fragments laid out under the same CSS: in a past printing, or together."""

    def __init__(self, renderer: Renderer, earlier: Measured) -> None:
        self.renderer, self.earlier = renderer, dict(earlier)
        self.measured: Measured = {}
        self._by_key: dict[str, MeasuredPage] = {}

    def measure(self, html: str, grow: bool = True) -> list[dict[str, Any]]:
        """`measure(html)` in a template."""
        html = str(html).strip()
        pages = self._pages_of(html, grow, is_body=False)
        # A key says only where a page comes, so that an edit may leave the body's HTML as it was.
        fragment = list(self.measured).index((html, False))
        keys = [f"page-{fragment}-{number}" for number in range(len(pages))]
        self._by_key.update(zip(keys, pages, strict=True))
        return [each.facts | {"key": key} for key, each in zip(keys, pages, strict=True)]

    def measure_together(self, fragments: Iterable[str], grow: bool = True) -> str:
        """`measure_together(list)` in a template. It is quicker, as like elements share styles."""
        known = self.measured.keys() | self.earlier.keys()
        wanted = (str(each).strip() for each in fragments)
        fresh = [html for html in wanted if (html, False) not in known]
        body = "".join(f'<div data-fragment="{n}">{html}</div>' for n, html in enumerate(fresh))
        pages = self.renderer.pages(body, _NO_FEET + _PARTED) if fresh else []
        for number, own in groupby(pages, boxes.fragment_on):
            if number:
                self.earlier[fresh[int(number)], False] = _measured(own, grow)
        return ""

    def pages(self, body: str) -> list[Page]:
        """The body's pages.

        An element whose id is a measured page's key shows that page. With `KEY/START/STOP` it
        shows the blocks of that page from the one that holds id START, up to the one that holds STOP.
        """
        pages, crowded = [], []
        for number, own in enumerate(self._pages_of(body, grow=True, is_body=True), 1):
            page, fits, has_moved = own.page, own.fits, own.has_grown
            for anchor in own.page.anchors:
                key, *bounds = anchor.split("/")
                if source := self._by_key.get(key):
                    if len(bounds) == 2 and source.page.anchors.keys() >= set(bounds):
                        boxes.transplant_blocks(source.page, page, anchor, *bounds)
                    else:
                        boxes.transplant(source.page, page, anchor)
                    has_moved = True
                    fits &= text_fits(page) if bounds else source.fits
            pages.append(self.renderer.refreshed(page) if has_moved else page)
            crowded += [] if fits else [str(number)]
        if crowded:
            where, name = ", ".join(crowded[:10]), self.renderer.document.product.name
            self.renderer.problems.append(problem("crowded-pages", pages=where, name=name))
        return pages

    def _pages_of(self, html: str, grow: bool, is_body: bool) -> list[MeasuredPage]:
        if (key := (html, is_body)) not in self.measured:
            css = "" if is_body else _NO_FEET
            earlier = self.earlier.get(key)
            self.measured[key] = earlier or _measured(self.renderer.pages(html, css), grow)
        return self.measured[key]


def _measured(pages: Iterable[Page], grow: bool) -> list[MeasuredPage]:
    measured: list[MeasuredPage] = []
    for page in pages:
        tops = {name: box[1] * PIXEL for name, box in page.anchors.items()}
        earlier = measured[-1].facts["tops"] if measured else {}
        facts = {
            "ids": [name for name in tops if name not in earlier],
            "runs_on": bool(measured and wholes_on(measured[-1].page) & wholes_on(page)),
            "tops": tops,
            "spare": spare_on(page),
            "height": filled_on(page),
        }
        fits = text_fits(page)
        has_grown = grow and boxes.grow_on(page)
        facts["unfilled"] = spare_on(page)
        measured.append(MeasuredPage(page, fits, has_grown, facts))
    return measured
