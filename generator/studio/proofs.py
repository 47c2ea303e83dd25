"""The press's own cards, as HTML for the browser. Only a card that changed is set again."""

import re

from ..press.images import data_url
from ..press.job import Job
from ..press.layout import Forme, Panel
from ..press.pull import sheets_of
from ..press.stencils import Sheets, Stencils

MOST_KEPT = 1000

# A user's text cannot pass for a tag or an attribute: it is escaped by now.
_SOURCE = re.compile(r'(?<= src=")[^"]+')
_FONT_FACE = re.compile(r"@font-face\s*\{[^}]*\}")
_ADDRESS = re.compile(r"""url\(["']?([^"')]+)["']?\)""")


class Proofs:
    def __init__(self) -> None:
        self._edition: object = None
        self._stencils: Stencils | None = None
        self._kept: dict[str, str] = {}
        self.css = ""

    def prepare(self, job: Job, stamp: str) -> None:
        """Lends the job compiled templates. A user's own may print anything, so they start afresh."""
        edition = (job.ink, job.card.size, job.printing.templates and stamp)
        if self._stencils and edition == self._edition and len(self._kept) < MOST_KEPT:
            job.stencils = self._stencils
            return
        css = _FONT_FACE.sub("", _sheets(job, []).css)  # the studio's page has the same faces
        self.css = _ADDRESS.sub(lambda found: f'url("{_address(job, found[1])}")', css)
        self._edition, self._stencils, self._kept = edition, job.stencils, {}

    def html(self, job: Job, front: Panel) -> str:
        key = repr(front)
        if key not in self._kept:
            html = _sheets(job, [front]).pages[0].replace("<img ", '<img loading="lazy" ')
            html = _SOURCE.sub(lambda found: _address(job, found[0]), html)
            # The page's policy allows no style attribute, so its script applies these.
            self._kept[key] = html.replace(' style="', ' data-style="')
        return self._kept[key]


def _address(job: Job, url: str) -> str:
    """A file among the user's templates is embedded."""
    return url if url.startswith(("/plates/", "data:")) else data_url(*job.stencils.fetch(url))


def _sheets(job: Job, fronts: list[Panel]) -> Sheets:
    """Each card is a page of its own."""
    return sheets_of(job, Forme("cards", job.title, job.card.size, fronts))
