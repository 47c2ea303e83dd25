"""A document as one HTML file that needs no other, and no Pango. The browser fits its pieces."""

import base64
import hashlib
from html.parser import HTMLParser
from urllib.parse import unquote

from markupsafe import escape

from ...base.files import TEMPLATES
from ..artwork.images import data_url
from ..paper.sheets import Leaf, Sheet, plan_sheets
from ..templating.css import with_addresses
from ..templating.document import Document, Piece
from ..templating.templates import Templates

SCRIPT = TEMPLATES / "shared" / "fit.js"


def as_html(document: Document) -> tuple[str, int]:
    """The file, and its number of pages. That is 0 where only the browser will know."""
    templates = document.job.templates
    script, css = "", browser_css(document)
    sheets: list[Sheet] = []
    if document.product.layout == "fit":
        body, sheets = _imposed(document)
        script = SCRIPT.read_text(encoding="utf-8")
        paper = sheets[0].size.turned() if sheets[0].turned else sheets[0].size
        css += f"@page {{ size: {paper.width}mm {paper.height}mm; margin: 0 }}"
    else:
        body = document.body()
    return document.html(with_files(body, templates), css, script, script_hash()), len(sheets)


def script_hash() -> str:
    """What a Content-Security-Policy needs, to allow fit.js and no other script."""
    digest = hashlib.sha256(SCRIPT.read_text(encoding="utf-8").encode()).digest()
    return f"sha256-{base64.b64encode(digest).decode()}"


def browser_css(document: Document) -> str:
    """The document's CSS and the browser's own, holding every file that they name."""
    templates = document.job.templates
    css = document.css.text + templates.render("shared/browser.css", document.context)
    return with_addresses(css, lambda address: _held(address, templates)).replace("</", "<\\/")


def piece_html(piece: Piece, page: int = 0) -> str:
    """A piece at its first step, with what fit.js needs. `page` counts those that it runs through."""
    facts = {
        "class": piece.classes(piece.start),
        "data-steps": " ".join(piece.steps[piece.start :]),
        "data-group": piece.group,
        "data-pages": len(piece.pages) if piece.runs_on else "",
        "data-page": page,
    }
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in facts.items() if value)
    return f"<section{attributes}>{piece.html}</section>"


def _imposed(document: Document) -> tuple[str, list[Sheet]]:
    job = document.job
    document.collect_pieces()
    backs = {key: piece_html(back) for key, back in document.backs.items() if job.backs != "none"}
    leaves = [
        Leaf(piece_html(piece, page), piece.size, backs.get(piece.back), piece.span, number, piece)
        for piece in document.pieces
        for page, number in enumerate(piece.pages if piece.runs_on else piece.pages[:1] or [None])
    ]
    sheets = document.sheets = plan_sheets(job, document.product, leaves)
    imposed = document.product.impose != "none"
    surrounds = [piece_html(document.sheet_piece(sheet)) if imposed else "" for sheet in sheets]
    context = document.context | {"sheets": list(zip(sheets, surrounds, strict=True))}
    return job.templates.render("shared/sheets.html", context), sheets


def _held(address: str, templates: Templates) -> str:
    if address.startswith(("data:", "#", "/plates/")):
        return address
    return data_url(*templates.fetch(unquote(address)))


def with_files(html: str, templates: Templates) -> str:
    """The HTML, holding each file of the user's template folder that it names."""
    if not templates.own:
        return html
    embedder = _Embedder(templates)
    embedder.feed(html)
    for before, after in embedder.tags.items():
        html = html.replace(before, after)
    return html


class _Embedder(HTMLParser):
    """Finds the tags that name a file, and writes each again with the file in it."""

    def __init__(self, templates: Templates) -> None:
        super().__init__()
        self.templates = templates
        self.tags: dict[str, str] = {}

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        said = {name: value or "" for name, value in attrs}
        held = dict(said)
        if said.get("src"):
            held["src"] = _held(said["src"], self.templates)
        if "url(" in said.get("style", ""):
            held["style"] = with_addresses(said["style"], lambda url: _held(url, self.templates))
        if held != said:
            attributes = "".join(f' {name}="{escape(value)}"' for name, value in held.items())
            self.tags[self.get_starttag_text() or ""] = f"<{tag}{attributes}>"
