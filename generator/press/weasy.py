"""WeasyPrint: lays pages out, measures their frames, and writes the PDF.

Importing it is slow and needs Pango, so only printing to PDF imports this module.
"""

import logging
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any
from urllib.parse import unquote

import pydyf
import weasyprint
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from ..art.drawing import GRAIN
from ..base.errors import InputError, Problem
from .layout import Forme, Frame
from .plates import Plate, Plates
from .stencils import Sheets, Stencils

PIXEL = 25.4 / 96
TOLERANCE = 0.35  # mm that a frame may run over: less than its last line's leading

_BASE = "file:///templates/"
_STYLED = re.compile(r'class="([^"<>]*)"((?: [\w-]+="[^"<>]*")*?) style="([^"<>&{}]*)"')


class Fetcher(URLFetcher):  # type: ignore[misc]
    """Serves the templates' own files and the fonts. It never opens another file, or the network."""

    def __init__(self, stencils: Stencils, problems: list[Problem]) -> None:
        super().__init__(allowed_protocols=["data"])
        self.stencils, self.problems = stencils, problems

    def fetch(self, url: str, headers: Any = None) -> Any:
        if url.startswith("data:"):
            return super().fetch(url, headers)
        try:
            kind, data = self.stencils.fetch(unquote(url.removeprefix(_BASE)))
        except InputError as error:
            self.problems += error.problems  # drawing an SVG would swallow it
            raise
        return URLFetcherResponse(url, data, {"Content-Type": kind})


class Stamp:
    """A plate, as WeasyPrint expects an image to behave. It is stored once however often it is used."""

    def __init__(self, plate: Plate) -> None:
        self.plate, self.id = plate, plate.url.removeprefix("plate:")
        self.width, self.height = plate.drawing.width, plate.drawing.height

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float, float, float]:
        return self.width, self.height, self.width / self.height

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        stream.transform(a=width / self.width, d=height / self.height)
        stream.transform(a=1 / GRAIN, d=1 / GRAIN)
        stream.draw_x_object(stream.add_image(self, False, 1))

    def get_x_object(self, interpolate: bool, dpi_ratio: float) -> Any:
        box = pydyf.Array((0, 0, self.width * GRAIN, self.height * GRAIN))
        form = {"Type": "/XObject", "Subtype": "/Form", "BBox": box, "Filter": "/FlateDecode"}
        return pydyf.Stream([self.plate.operators], form)


@contextmanager
def _listening(problems: list[Problem]) -> Iterator[None]:
    """WeasyPrint tells of bad CSS and missing images only in its log."""

    class Ear(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            message = record.getMessage()
            if ".notdef" not in message:  # fonts.missing_letters says it better
                problems.append(Problem(f"the renderer says: {message[:300]}"))

    logger, ear = logging.getLogger("weasyprint"), Ear(logging.WARNING)
    logger.addHandler(ear)
    try:
        yield
    finally:
        logger.removeHandler(ear)


@cache
def _fonts() -> Any:
    return FontConfiguration()


class Proof:
    """A forme, laid out. Pages that are the same as in an `earlier` proof are taken from it."""

    def __init__(
        self,
        forme: Forme,
        sheets: Sheets,
        stencils: Stencils,
        plates: Plates,
        earlier: "Proof | None" = None,
    ) -> None:
        self.forme, self.sheets = forme, sheets
        self.problems: list[Problem] = []
        self.document: Any = None
        self.laid_out: dict[str, tuple[Any, dict[str, float]]] = {}
        if (
            earlier
            and (earlier.sheets.css, earlier.sheets.shell) == (sheets.css, sheets.shell)
            and not earlier.problems
        ):
            self.document = earlier.document
            self.laid_out = {
                page: earlier.laid_out[page] for page in sheets.pages if page in earlier.laid_out
            }
        if fresh := [page for page in dict.fromkeys(sheets.pages) if page not in self.laid_out]:
            self._lay_out(fresh, stencils, plates)
        self.pages = [self.laid_out[page] for page in sheets.pages]

    def _lay_out(self, pages: list[str], stencils: Stencils, plates: Plates) -> None:
        stamps = {url: Stamp(plate) for url, plate in plates.by_url.items()}
        body, rules = _hoisted("".join(pages))
        with _listening(self.problems):
            html = weasyprint.HTML(
                string=self.sheets.document(self.sheets.css + rules, [body]),
                base_url=_BASE,
                url_fetcher=Fetcher(stencils, self.problems),
            )
            self.document = html.render(font_config=_fonts(), cache=stamps)
        if len(self.document.pages) != len(pages):
            message = f"the '{self.forme.template}' templates must give one page for each page.html"
            raise InputError(
                f"{message}, but {len(pages)} gave {len(self.document.pages)}. Check their CSS."
            )
        for source, page in zip(pages, self.document.pages, strict=True):
            self.laid_out[source] = page, _depths(page)

    def overflows(self) -> list[tuple[Frame, float]]:
        """Each frame that its text ran out of, with the height that the text took."""
        return [
            (frame, depths[frame.key])
            for panel, (_, depths) in zip(self.forme.pages, self.pages, strict=True)
            for frame in panel.all_frames()
            if depths.get(frame.key, 0) > frame.box.height + TOLERANCE
        ]

    def pdf(self) -> bytes:
        os.environ.setdefault("SOURCE_DATE_EPOCH", "0")  # font subsets carry a date
        with _listening(self.problems):
            whole = self.document.copy([page for page, _ in self.pages])
            data: bytes = whole.write_pdf(pdf_tags=self.forme.tagged, finisher=self._finish)
        return data

    def _finish(self, document: Any, pdf: Any) -> None:
        """Asks the print dialogue for actual size, and for the right flip."""
        wishes = pdf.catalog.setdefault("ViewerPreferences", pydyf.Dictionary())
        wishes["PrintScaling"] = "/None"
        if self.forme.flip:
            wishes["Duplex"] = f"/DuplexFlip{self.forme.flip.title().replace('-', '')}"


def _hoisted(html: str) -> tuple[str, str]:
    """Inline styles as classes. WeasyPrint shares the work of like elements only if they have none."""
    names: dict[str, str] = {}

    def classed(found: re.Match[str]) -> str:
        name = names.setdefault(found[3], f"_{len(names)}")
        return f'class="{found[1]} {name}"{found[2]}'

    html = _STYLED.sub(classed, html)
    rules = (
        f".{name}{{{''.join(f'{part}!important;' for part in style.split(';') if part.strip())}}}"
        for style, name in names.items()
    )
    return html, "".join(rules)


def _depths(page: Any) -> dict[str, float]:
    """How far below its start each frame's text ended. The markers are then dropped from the page."""
    depths = {}
    for name in [name for name in page.anchors if name.startswith("start:")]:
        start, end = page.anchors.pop(name), page.anchors.pop(f"end:{name[6:]}", None)
        # Text that runs off the page takes its end marker with it.
        distance = max(abs(end[0] - start[0]), abs(end[1] - start[1])) if end else page.height * 2
        depths[name[6:]] = distance * PIXEL
    return depths
