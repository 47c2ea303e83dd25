"""The press's own cards, as HTML for the browser. Only a card that changed is set again."""

import re
from dataclasses import dataclass

from ..art.ornaments import ornament
from ..press.job import Job
from ..press.layout import Forme, Panel
from ..press.lines import words
from ..press.marks import pips
from ..press.plates import Plate, data_url
from ..press.pull import SUITS
from ..press.stencils import Sheets, Stencils
from .gallery import Gallery

MOST_KEPT = 1000

# A user's text cannot match these: its quotes are escaped by now.
_SOURCE = re.compile(r'(?<= src=")[^"]+')
_STYLE = re.compile(r' style="')
_FONT_FACE = re.compile(r"@font-face\s*\{[^}]*\}")
_ADDRESS = re.compile(r"""url\(["']?([^"')]+)["']?\)""")


@dataclass
class Proof:
    html: str
    plates: dict[str, Plate]


class Proofs:
    def __init__(self, gallery: Gallery) -> None:
        self.gallery = gallery
        self._edition: object = None
        self._stencils: Stencils | None = None
        self._kept: dict[str, Proof] = {}
        self.css = ""

    def prepare(self, job: Job, stamp: str) -> None:
        """Lends the job compiled templates. A user's own may print anything, so they start afresh."""
        edition = (job.ink, job.card.size, job.printing.templates and stamp)
        if self._stencils and edition == self._edition and len(self._kept) < MOST_KEPT:
            job.stencils = self._stencils
            return
        css = _FONT_FACE.sub("", _sheets(job, []).css)  # the studio's page has the same faces
        self.css = _ADDRESS.sub(lambda found: f'url("{self._address(job, found[1])}")', css)
        self._edition, self._stencils, self._kept = edition, job.stencils, {}

    def html(self, job: Job, front: Panel) -> str:
        key = repr(front)
        if not (proof := self._kept.get(key)):
            # The page's policy allows no style attribute, so its script applies these.
            html = _STYLE.sub(' data-style="', _sheets(job, [front]).pages[0])
            drawn = job.plates.by_url
            plates = {url: drawn[url] for url in _SOURCE.findall(html) if url in drawn}
            proof = self._kept[key] = Proof(html, plates)
        job.plates.by_url |= proof.plates
        return _SOURCE.sub(lambda found: self._address(job, found[0]), proof.html)

    def _address(self, job: Job, url: str) -> str:
        if url in job.plates.by_url or re.match(r"data:[\w/+-]+;base64,", url):
            return self.gallery.hang(url, job.plates)
        return url if url.startswith("data:") else data_url(*job.stencils.fetch(url))


def _sheets(job: Job, fronts: list[Panel]) -> Sheets:
    """Each card is a page of its own."""
    return job.stencils.sheets(
        Forme("cards", job.title, job.card.size, fronts),
        job.ink,
        adventure=job.adventure,
        words=words(),
        icon=lambda name: job.plates.art(ornament, SUITS.get(name, name)),
        pips=lambda count: job.plates.art(pips, count),
    )
