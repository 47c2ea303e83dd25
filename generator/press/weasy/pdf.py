"""A document as a PDF: flowed or fitted, then imposed."""

from dataclasses import dataclass, field, replace

from ...base.errors import Problem
from ..paper.sheets import Leaf, Placement, Sheet, card_grid, flip_of, plan_sheets
from ..paper.sizes import Box
from ..printed import Rendered
from ..templating.document import Document, Piece
from .fitting import Fitter, Layouts
from .flow import Flow, Measured
from .font_trial import font_warnings
from .internals.boxes import Page
from .internals.renderer import Reading, Renderer, renderer_for, sheet_page
from .tuning import tuned_for_layout


@dataclass
class LastPrinting:
    """What one printing of a product leaves for the next, so that only what changed is laid out."""

    setting: object = None  # all that a layout depends on but its own HTML
    layouts: Layouts = field(default_factory=dict)
    measured: Measured = field(default_factory=dict)
    content: object = None
    result: Rendered | None = None

    def keep(self, fitter: Fitter) -> None:
        """Layouts that the renderer complained of are made again, so that it says so again."""
        self.layouts = {} if fitter.renderer.log.messages else fitter.layouts


_printings: dict[str, LastPrinting] = {}  # by product, kept for reprints


def _last_printing(document: Document, keep: bool) -> LastPrinting:
    """Return what the last printing left, unless the CSS or the templates have changed since."""
    if not keep:
        return LastPrinting()
    name = document.product.name
    setting = (document.css, document.html(""), document.product, document.job.templates.state())
    if name not in _printings or _printings[name].setting != setting:
        _printings[name] = LastPrinting(setting)
    return _printings[name]


@tuned_for_layout
def as_pdf(document: Document, keep: bool) -> Rendered:
    """Return the document as a PDF. With `keep`, a reprint lays out only what changed."""
    job, product, last = document.job, document.product, _last_printing(document, keep)
    with renderer_for(document) as renderer:
        renderer.problems += font_warnings(renderer)
        if product.layout == "fit":
            pages, reading, content = _fitted(renderer, last)
        else:
            pages, content = _flowed(renderer, last)
            reading = list(enumerate(pages))
        content = (content, flip_of(job, product))
        if last.result and content == last.content:
            problems = renderer.problems if pages else last.result.problems
            return replace(last.result, problems=list(dict.fromkeys(problems)))
        data = renderer.pdf(pages, reading if product.tagged else None, flip_of(job, product))
    spread = any("centre-spread" in page.anchors for page in pages)
    last.content, last.result = content, Rendered(data, len(pages), renderer.problems, spread)
    return last.result


def fit_pieces(fitter: Fitter, backs: bool) -> list[Leaf]:
    """A leaf for each page of each of the document's pieces."""
    document = fitter.renderer.document
    document.collect_pieces()
    used = dict.fromkeys(piece.back for piece in document.pieces if backs)
    wanted = {key: document.backs[key] for key in used if key in document.backs}
    fitted = fitter.fit([*document.pieces, *wanted.values()])
    behind = dict(zip(wanted, fitted[len(document.pieces) :], strict=True))
    leaves = []
    for piece, fronts in zip(document.pieces, fitted, strict=False):
        sides = fronts, behind.get(piece.back, [None])
        # Where one side runs on, the other's last page is printed again.
        count = max(map(len, sides))
        fronts, rears = (side + side[-1:] * (count - len(side)) for side in sides)
        for front, rear, number in zip(fronts, rears, piece.pages or [None] * count, strict=False):
            leaves.append(Leaf(front, piece.size, rear, piece.span, number, piece))
    return leaves


@tuned_for_layout
def with_bleed(
    document: Document, bleed: float
) -> tuple[bytes, list[tuple[Piece, int]], list[Problem]]:
    """A page with `bleed` all round for each front, and then for each different back.

    Also gives each front's piece, and the index of its back's page. The last page is the last of
    `document.backs`, which a card with no back of its own shows.
    """
    with renderer_for(document) as renderer:
        fitter = Fitter(renderer)
        leaves = fit_pieces(fitter, backs=True)
        plain = [pages[0] for pages in fitter.fit(list(document.backs.values())[-1:])]
        own = dict.fromkeys(leaf.back for leaf in leaves if leaf.back and leaf.back not in plain)
        pages = [*(leaf.page for leaf in leaves), *own, *plain]
        size = document.size.grown(bleed)
        box = Box(bleed, bleed, *document.size)
        sheets = (Sheet(size, [Placement(page, box, bleed=bleed)]) for page in pages)
        data = renderer.pdf(list(map(sheet_page, sheets)))
    cards = [(leaf.piece, pages.index(leaf.back or pages[-1])) for leaf in leaves]
    return data, cards, renderer.problems


@tuned_for_layout
def warnings_of(document: Document, keep: bool) -> list[Problem]:
    """What fitting a document's pieces would warn of."""
    last = _last_printing(document, keep)
    with renderer_for(document) as renderer:
        fit_pieces(fitter := Fitter(renderer, last.layouts), document.job.backs != "none")
        last.keep(fitter)
    return renderer.problems


def _fitted(renderer: Renderer, last: LastPrinting) -> tuple[list[Page], Reading, object]:
    document = renderer.document
    job, product = document.job, document.product
    if product.impose == "grid":
        card_grid(job, document.size)  # refuses before any work is done
    fitter = Fitter(renderer, last.layouts)
    leaves = fit_pieces(fitter, backs=job.backs != "none")
    pages = [leaf.page for leaf in leaves]
    content: object = list(pages)
    reading = list(enumerate(pages))
    if product.impose != "none":
        sheets = document.sheets = plan_sheets(job, product, leaves)
        surrounds = [each[0] for each in fitter.fit(list(map(document.sheet_piece, sheets)))]
        sides = {each.page: n for n, sheet in enumerate(sheets) for each in sheet.placements}
        reading = [(sides[page], page) for page in pages]
        pages, content = list(map(sheet_page, sheets, surrounds)), (sheets, surrounds)
    last.keep(fitter)
    return pages, reading, content


def _flowed(renderer: Renderer, last: LastPrinting) -> tuple[list[Page], object]:
    """No pages, if the HTML is as it was last time."""
    document, flow = renderer.document, Flow(renderer, last.measured)
    body = document.body(measure=flow.measure, measure_together=flow.measure_together).strip()
    content = [*flow.measured, body]
    if last.content == (content, flip_of(document.job, document.product)):
        return [], content
    pages = flow.pages(body)
    # Layouts that the renderer complained of are made again, so that it says so again.
    last.measured = {} if renderer.log.messages else flow.measured
    return pages, content
