"""Runs a product's templates: its CSS, and its HTML as one body or as pieces."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NoReturn

from markupsafe import Markup

from ...art.covers import cover_layout
from ...art.drawing import PALETTES
from ...art.looks import inks_of
from ...art.maps import map_legend
from ...base.errors import Problem
from ...base.files import TEMPLATES
from ...base.messages import refusal
from ..artwork.pictures import Pictures
from ..job import Job
from ..paper.sheets import Sheet, cards_per_sheet, page_size, spanning
from ..paper.sizes import Size
from ..view import record_of
from .css import Stylesheet, palette_of, variable_for
from .fonts import font_rules
from .product import DoesNotFit, Product

SHARED_CSS = ("shared/press.css", "shared/theme.css", "shared/common.css", "shared/prose.css")


@dataclass(frozen=True)
class Piece:
    """A part of a fit product that must take one page, or the `pages` that it names."""

    html: str
    size: Size
    steps: tuple[str, ...]
    kind: str = ""  # its CSS classes
    name: str = ""
    back: str = ""  # the key of its back
    group: str = ""
    pages: tuple[int, ...] = ()
    span: int = 1
    start: int = 0
    reserve: bool = False  # seldom needed, so it goes on sheets that a joined product leaves out
    subject: Any = None  # the record that it shows

    def problem(self, message: str) -> Problem:
        """A warning, at the place in the adventure that this piece shows."""
        if self.subject is None:
            return Problem(message)
        return Problem(message, self.subject.place("text"), self.subject.id)

    @property
    def runs_on(self) -> bool:
        """Whether it flows through several pages."""
        return len(self.pages) > self.span

    def classes(self, step: int) -> str:
        """Its CSS classes at that step. Each step keeps those before it."""
        return " ".join(filter(None, ("piece", self.kind, *self.steps[:step])))


class Document:
    """One product of one job. `extra` adds to what its templates can use."""

    fonts = True  # whether its CSS must load them
    on_sheets = True

    def __init__(self, job: Job, product: Product, pictures: Pictures, **extra: Any) -> None:
        self.job, self.pictures = job, pictures
        self.large = job.large and product.large_print
        self.product = product.in_large_print() if self.large else product
        self.size = page_size(job, self.product, self.large)
        self.title = job.title_of(product)
        self.pieces: list[Piece] = []
        self.backs: dict[str, Piece] = {}
        self.sheets: list[Sheet] = []  # once its pieces are imposed
        self.context = job.view(product) | self._facts() | self._picture_functions() | extra
        self.css = self._stylesheet()
        if (palette := palette_of(self.css, job.ink)) != pictures.palette:
            pictures.palette = palette
            pictures.stamps.clear()
            self.context |= self._picture_functions()
            self.css = self._stylesheet()  # any drawings in it were in the wrong colours

    def body(self, **extra: Any) -> str:
        """What page.html makes."""
        templates, name = self.job.templates, f"{self.product.folder}/page.html"
        if not templates.find(name):
            raise refusal("no-page-html", self.product.place())
        return templates.render(name, self.context | extra)

    def collect_pieces(self) -> None:
        """Fills `pieces` and `backs`. A page.html that marks no piece is one piece."""
        html = self.body(piece=self._piece, back=self._back, piece_count=lambda: len(self.pieces))
        if not self.pieces and not html.strip():
            raise DoesNotFit("this adventure has nothing to put in it.")
        if not self.pieces:
            self._piece(caller=lambda: html)

    def sheet_piece(self, sheet: Sheet) -> Piece:
        """What is printed round the pieces on a sheet: its marks, and the product's sheet.html."""
        html = ""
        if sheet.marks:
            html = self.pictures.drawn(*sheet.marks).img("printers-marks")
        if self.job.templates.find(name := f"{self.product.folder}/sheet.html"):
            html = str(html) + self.job.templates.render(name, self.context | {"sheet": sheet})
        steps = tuple(self.product.sheet_steps)
        return Piece(str(html), sheet.size, steps, "sheet", "the sheet's label")

    def html(self, body: str, style: str = "", script: str = "", policy: str = "") -> str:
        """A whole HTML document."""
        parts = {"body": Markup(body), "style": Markup(style), "script": Markup(script)}
        context = self.context | parts | {"script_hash": policy}
        return self.job.templates.render("shared/shell.html", context)

    def _facts(self) -> dict[str, Any]:
        job, product = self.job, self.product
        papers = job.locale.words["sheets"]["papers"]
        return {
            "product": {
                "name": product.name,
                "title": job.name_of(product, job.locale),
                "how": job.how_to_print(product, job.locale),
                "layout": product.layout,
                **self.size._asdict(),
            },
            "page": self.size,
            "paper": {
                "name": papers.get(job.paper.name, job.paper.name),
                **job.paper.size._asdict(),
            },
            "printing": job.printing,
            "card": self._card_facts(),
            "document_title": self.title,
            "large": self.large,
            "ink": job.ink,
            "inks": inks_of(job.look, job.ink),
            "look": {
                "font": job.display_font,
                "text_font": job.text_font,
                "cover": cover_layout(job.adventure),
            },
            "leave_out": _leave_out,
            "measure": lambda html, grow=True: [],  # only the PDF's renderer can
            "measure_together": lambda fragments, grow=True: "",
            "count_pages": lambda html: 0,  # only a browser that makes the PDF can
        }

    def _card_facts(self) -> dict[str, Any]:
        """Cards that are not on sheets, as for a card printer, are whole and have both sides."""
        job, is_on_sheets = self.job, self.on_sheets and self.product.impose == "grid"
        return {
            "skulls": job.card.skulls,
            "has_backs": job.backs != "none" or not self.on_sheets,
            "per_sheet": cards_per_sheet(job, self.size) if is_on_sheets else 0,
        }

    def _picture_functions(self) -> dict[str, Any]:
        pictures, adventure = self.pictures, self.job.adventure

        # Lambdas, so that a template cannot reach the objects behind them.
        return {
            "picture": lambda item: pictures.of(record_of(item)),
            "scene_picture": lambda room, scene: pictures.scene(record_of(room), record_of(scene)),
            "cover": lambda: pictures.of(adventure),
            "map": cache(lambda audience="keeper": pictures.map(audience)),
            "own_picture": lambda name, alt="": pictures.own(name, alt),
            "ornament": lambda name: pictures.ornament(name),
            "map_mark": lambda kind: pictures.drawn(map_legend, kind),
            "icon": lambda name: pictures.ornament(name),
            "pips": lambda need: pictures.pips(need),
            "emblem": lambda kind: pictures.drawing("card_back", kind, adventure.seed),
            "drawing": lambda name, *subjects: pictures.drawing(name, *subjects),
        }

    def _stylesheet(self) -> Stylesheet:
        templates = self.job.templates
        parts: list[tuple[Path | None, str]] = []
        for name in (*SHARED_CSS, f"{self.product.folder}/style.css"):
            if (path := TEMPLATES / name).is_file():
                parts.append((path, templates.render_file(path, self.context)))
        parts += self._own_css() if templates.own else []
        ours = font_rules(templates.fonts, "".join(text for _, text in parts)) if self.fonts else ""
        if self.job.ink == "mono":  # whatever colours the theme names
            inks = (f"{variable_for(name)}: {value}" for name, value in PALETTES["mono"].items())
            ours += f":root {{ {'; '.join(inks)} }}"
        return Stylesheet((*parts, (None, ours)))

    def _own_css(self) -> list[tuple[Path | None, str]]:
        """Return the user's CSS. It comes after all of ours, so it need hold only changes."""
        templates = self.job.templates
        styles = (f"{each}/style.css" for each in (self.product.name, self.product.folder))
        return [
            (path, templates.render(name, self.context))
            for name in dict.fromkeys((*SHARED_CSS, *styles))
            if (path := templates.find_own(name))
        ]

    def _piece(
        self,
        kind: str = "",
        *,
        caller: Callable[[], str],
        of: Any = None,
        name: str = "",
        back: str = "",
        group: str = "",
        pages: Sequence[int] = (),
        span: int = 1,
        landscape: bool | None = None,
        steps: Sequence[str] | None = None,
        start: int = 0,
        reserve: bool = False,
    ) -> str:
        """`{% call piece(...) %}` in a template."""
        size = spanning(self.size, self.product, span)
        if landscape is not None and landscape != (size.width > size.height):
            size = size.turned()
        steps = tuple(self.product.steps if steps is None else steps)
        subject = record_of(of)
        piece = Piece(
            html=str(caller()),
            size=size,
            steps=steps,
            kind=str(kind),
            name=str(name or title_of(subject) or "a page"),
            back=str(back),
            group=str(group),
            pages=tuple(pages),
            span=span,
            start=min(start, len(steps)),
            reserve=reserve,
            subject=subject,
        )
        self.pieces.append(piece)
        return ""

    def _back(self, key: str, kind: str = "", name: str = "", *, caller: Callable[[], str]) -> str:
        """`{% call back(key) %}` in a template. Only the first call for a key counts."""
        if (key := str(key)) not in self.backs:
            steps, name = tuple(self.product.steps), f"the back of {name}" if name else "a back"
            self.backs[key] = Piece(str(caller()), self.size, steps, f"back {kind}".strip(), name)
        return ""


class SingleCards(Document):
    """The cards one by one, for a card printer or a screen."""

    on_sheets = False


def title_of(record: Any) -> str:
    """A room's title, or anything else's name."""
    return str(getattr(record, "title", "") or getattr(record, "name", ""))


def _leave_out(why: str) -> NoReturn:
    raise DoesNotFit(str(why))
