"""WeasyPrint: turns a document's HTML into pages, and pages into a PDF.

Importing it is slow and needs Pango, so only printing to PDF imports this module.
"""

import logging
import math
import os
import re
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

import pydyf
import weasyprint
from weasyprint.css.counters import CounterStyle
from weasyprint.layout.background import layout_box_backgrounds
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from ....art.drawing import GRAIN
from ....base.errors import InputError, Problem
from ...artwork.stamps import Stamp
from ...paper.sheets import DUPLEX, Placement, Sheet
from ...paper.sizes import PIXEL, Size
from ...templating.document import Document
from ...templating.fonts import FONT_ENDINGS
from ...templating.templates import Templates
from . import boxes
from .boxes import Page
from .tagging import Tags

Reading = list[tuple[int, Page]]  # in reading order, each after the index of its page in the PDF
_BASE = "file:///templates/"
# If a text fits its line but its last space does not, WeasyPrint breaks it after its first word.
_SPACE_BEFORE_END = re.compile(r"(?<=[^>\s])[ \n]+(?=</(?:p|li|td|div|h\d)>)")
_SPACE_BEFORE_INLINE = re.compile(r"(?<=[^>\s])[ \n]+(?=<(?:b|i|em|strong|span|a|img)[ >])")


class Fetcher(URLFetcher):  # type: ignore[misc]
    """Serves the templates' own files and the fonts. It never opens another file, or the network."""

    def __init__(self, templates: Templates, problems: list[Problem]) -> None:
        super().__init__(allowed_protocols=["data"])
        self.templates, self.problems = templates, problems

    def fetch(self, url: str, headers: Any = None) -> Any:
        if url.startswith("data:"):
            return super().fetch(url, headers)
        try:
            kind, data = self.templates.fetch(unquote(url.removeprefix(_BASE)))
        except InputError as error:
            self.problems += error.problems  # drawing an SVG would swallow it
            raise
        return URLFetcherResponse(url, data, {"Content-Type": kind})


class StampImage:
    """A stamp, behaving as WeasyPrint expects of an image."""

    def __init__(self, stamp: Stamp) -> None:
        self.operators, self.id = stamp.operators, stamp.url.removeprefix("stamp:")
        self.width, self.height = stamp.drawing.width, stamp.drawing.height

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float, float, float]:
        return self.width, self.height, self.width / self.height

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        stream.transform(a=width / self.width, d=height / self.height)
        stream.transform(a=1 / GRAIN, d=1 / GRAIN)
        stream.draw_x_object(stream.add_image(self, False, 1))

    def get_x_object(self, interpolate: bool, dpi_ratio: float) -> Any:
        box = pydyf.Array((0, 0, self.width * GRAIN, self.height * GRAIN))
        form = {"Type": "/XObject", "Subtype": "/Form", "BBox": box, "Filter": "/FlateDecode"}
        return pydyf.Stream([self.operators], form)


class _ParsedCss(NamedTuple):
    source: object  # all that it was parsed from
    css: Any
    counters: Any


class _Fonts(FontConfiguration):  # type: ignore[misc]
    """WeasyPrint copies fonts to a temporary folder, which a stopped worker would leave behind."""

    def __init__(self) -> None:
        super().__init__()
        self._folder: Path | None = None
        self._files: dict[Path, bytes] = {}
        self.parsed: dict[str, _ParsedCss] = {}  # by product; its faces are among these fonts

    @contextmanager
    def on_disk(self) -> Iterator[None]:
        """The folder exists only inside this."""
        if self._files:
            self._folder = next(iter(self._files)).parent
        if self._folder and not self._folder.exists():  # Windows cannot remove a font in use
            self._folder.mkdir(mode=0o700)
            for path, data in self._files.items():
                path.write_bytes(data)
        try:
            yield
        finally:
            if self._folder:
                fresh = (path for path in self._folder.iterdir() if path not in self._files)
                self._files |= {path: path.read_bytes() for path in fresh}
                shutil.rmtree(self._folder, ignore_errors=True)
                self._folder = None


@lru_cache(maxsize=1)
def _fonts(process: int, own_fonts: str) -> _Fonts:
    """Fonts cannot be unloaded, so other fonts start afresh. So does a forked worker."""
    return _Fonts()


class _Log(logging.Handler):
    """WeasyPrint tells of bad CSS and missing images only in its log."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []
        self.lacks_letters = False

    def emit(self, record: logging.LogRecord) -> None:
        if ".notdef" in (message := record.getMessage()):  # missing_letters says it better
            self.lacks_letters = True
        else:
            self.messages.append(f"the renderer says: {message[:300]}")

    def take(self) -> list[str]:
        taken, self.messages = self.messages, []
        return taken


@contextmanager
def renderer_for(document: Document) -> Iterator["Renderer"]:
    """All laying out and painting is done inside this."""
    templates, log = document.job.templates, _Log()
    own_fonts = [
        each for each in templates.state().items() if each[0].suffix.lower() in FONT_ENDINGS
    ]
    fonts = _fonts(os.getpid(), repr(own_fonts))
    logging.getLogger("weasyprint").addHandler(log)
    try:
        with fonts.on_disk():
            renderer = Renderer(document, fonts, log)
            yield renderer
            renderer.problems += map(Problem, log.take())
    finally:
        logging.getLogger("weasyprint").removeHandler(log)


class Renderer:
    """Lays out HTML under one document's CSS, which it parses once."""

    def __init__(self, document: Document, fonts: _Fonts, log: _Log) -> None:
        self.document, self.fonts, self.log = document, fonts, log
        self.problems: list[Problem] = []
        self._fetcher = Fetcher(document.job.templates, self.problems)
        self._counters = CounterStyle()
        self._images: dict[str, Any] = {}
        self._laid_out: Any = None
        self._parsed = cache(self._parse)
        source, name = (document.css, document.job.templates.state()), document.product.name
        if (kept := fonts.parsed.get(name)) and kept.source == source:
            self._css, self._counters = kept.css, kept.counters
            return
        self._css = self._parse(document.css.text)
        for message in log.take():
            at = re.search(r" at (\d+):\d+", message)
            place = at and document.css.place(int(at[1]))
            self.problems.append(Problem(message.replace(at[0], "") if at else message, place))
        if not self.problems:  # otherwise it is parsed again, and they are told again
            fonts.parsed[name] = _ParsedCss(source, self._css, self._counters)

    def _parse(self, css: str) -> Any:
        return weasyprint.CSS(
            string=css,
            base_url=_BASE,
            url_fetcher=self._fetcher,
            font_config=self.fonts,
            counter_style=self._counters,
        )

    def pages(self, body: str, css: str = "") -> list[Page]:
        """The pages that `body` makes, with more `css` after the document's own."""
        body = _SPACE_BEFORE_INLINE.sub("<data> </data>", _SPACE_BEFORE_END.sub("", body))
        text = self.document.html(body)
        html = weasyprint.HTML(string=text, base_url=_BASE, url_fetcher=self._fetcher)
        for url, stamp in self.document.pictures.stamps.items():
            if url not in self._images:
                self._images[url] = StampImage(stamp)
        self._laid_out = html.render(
            font_config=self.fonts,
            counter_style=self._counters,
            stylesheets=[self._css, self._parsed(css)] if css else [self._css],
            cache=self._images,
        )
        pages: list[Page] = self._laid_out.pages
        return pages

    def filled(self, page: Page, size: Size) -> Page:
        """Return a piece's page at its true size, with its spare height given to what can grow."""
        if boxes.grow(box := boxes.piece_box(page)):
            page = self.refreshed(page, box)
        page.width, page.height = size.width / PIXEL, size.height / PIXEL
        return page

    def refreshed(self, page: Page, box: Any = None) -> Page:
        """Return the page with its backgrounds and links in place, once any of its boxes has moved."""
        box = box or page._page_box.children[0]
        layout_box_backgrounds(page._page_box, box, lambda url, **_: self._images.get(url))
        return weasyprint.Page(page._page_box)

    def pdf(self, pages: list[Page], reading: Reading | None = None, flip: str = "") -> bytes:
        """The same pages always give the same bytes. They are tagged if there is a `reading`."""
        os.environ.setdefault("SOURCE_DATE_EPOCH", "0")  # font subsets carry a date
        if not self._laid_out:  # every page was kept from an earlier printing
            self.pages("")
        tags = Tags(pages, reading) if reading else None
        whole = self._laid_out.copy(tags.pages if tags else pages)
        data: bytes = whole.write_pdf(finisher=partial(self._finish, tags, flip))
        return data

    def _finish(self, tags: Tags | None, flip: str, whole: Any, pdf: Any) -> None:
        if tags:
            tags.add_to(pdf)
            # PDF/UA forbids a missing letter, and only our own templates have been checked.
            conforms = self.document.job.templates.are_ours() and not self.log.lacks_letters
            whole.metadata.include_in_pdf(pdf, "ua", 1 if conforms else None, None, compress=False)
        wishes = pdf.catalog.setdefault("ViewerPreferences", pydyf.Dictionary())
        wishes.update({"PrintScaling": "/None"} | ({"Duplex": DUPLEX[flip]} if flip else {}))
        for stream in pdf.objects:
            if isinstance(stream, pydyf.Stream) and stream.compress:
                _deflate(stream)


def _deflate(stream: Any) -> None:
    """pydyf would take the highest level, which is several times slower and saves little."""
    steps = b"\n".join(map(pydyf._to_bytes, stream.stream))
    stream.stream, stream.compress = [zlib.compress(steps, 4)], False
    stream.extra["Filter"] = "/FlateDecode"


def sheet_page(sheet: Sheet, surround: Page | None = None) -> Page:
    """A page that paints the sheet's own pages where they are placed, on top of `surround`."""
    page = copy(surround or sheet.placements[0].page)
    page.links, page.anchors, page.bookmarks = [], {}, []
    size = sheet.size.turned() if sheet.turned else sheet.size
    page.width, page.height = size.width / PIXEL, size.height / PIXEL

    def paint(stream: Any, scale: float = 1) -> None:
        with stream.stacked():
            stream.transform(a=scale, d=scale)
            if sheet.turned:
                stream.transform(a=0, b=-1, c=1, d=0, f=page.height)
            if surround:
                surround.paint(stream)
            for placement in sheet.placements:
                _paint(stream, placement)

    page.paint = paint
    return page


def _paint(stream: Any, placement: Placement) -> None:
    x, y, width, height = (length / PIXEL for length in placement.box)
    bleed, angle = placement.bleed / PIXEL, math.radians(placement.turn)
    cos, sin = round(math.cos(angle), 9), round(math.sin(angle), 9)
    with stream.stacked():
        stream.transform(a=cos, b=sin, c=-sin, d=cos, e=x + width / 2, f=y + height / 2)
        stream.transform(e=-width / 2, f=-height / 2)
        clip = (-bleed, -bleed, width + 2 * bleed, height + 2 * bleed)
        stream.rectangle(*clip)
        stream.clip()
        stream.end()
        # WeasyPrint cuts backgrounds to this rectangle, which must now be in the piece's own terms.
        whole, stream.page_rectangle = stream.page_rectangle, clip
        placement.page.paint(stream)
        stream.page_rectangle = whole
