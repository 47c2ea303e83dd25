"""The press's own cards, as HTML for the browser."""

from typing import Any

from ..press.artwork.pictures import Pictures
from ..press.browser.html_file import browser_css, piece_html, with_files
from ..press.job import Job
from ..press.templating.document import SingleCards
from ..press.templating.product import DoesNotFit
from ..press.templating.templates import Templates


class _Cards(SingleCards):
    fonts = False  # the studio's page has them


class CardPreviews:
    """Keeps compiled templates from one view to the next."""

    def __init__(self) -> None:
        self._edition: object = None
        self._templates: Templates | None = None
        self._styled: object = None
        self.adventure: dict[str, Any] = {}  # as the templates saw it
        self.css = ""
        self.size = (0.0, 0.0)

    def cards(self, job: Job, pictures: Pictures, stamp: str) -> dict[int, list[str]]:
        """The HTML of each record's cards, by the record's `id()`."""
        edition = job.printing.templates and (job.printing.templates, stamp)
        if self._templates and edition == self._edition:
            job.templates = self._templates
        self._edition, self._templates = edition, job.templates
        job.large = False
        job.doors = {}  # a lettered door is rare, and finding one takes laying out the whole map
        document = _Cards(job, job.product("cards"), pictures)
        self.adventure, self.size = document.context["adventure"], document.size
        if self._styled != (styled := (edition, document.css.text, job.paper, job.card)):
            # Each card is shown in a shadow root, which has a host in place of a root.
            self._styled, self.css = styled, browser_css(document).replace(":root", ":host")
        try:
            document.collect_pieces()
        except DoesNotFit:
            return {}
        cards: dict[int, list[str]] = {}
        for piece in document.pieces:
            back = document.backs.get(piece.back)
            for side in (piece, back) if back and "holder" in back.kind else (piece,):
                html = with_files(piece_html(side), job.templates)
                cards.setdefault(id(piece.subject), []).append(html)
        return cards
