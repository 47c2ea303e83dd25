"""Pulls one product off the press: compose, lay out, measure, and fit again until nothing overflows."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ..base.errors import InputError
from .fit import Fitter
from .job import Job
from .layout import Forme
from .lines import words
from .marks import pips
from .render import Rendered as Pull
from .render import load_renderer, without_garbage_collection
from .stencils import Sheets

if TYPE_CHECKING:
    from .weasy import Proof

Composer = Callable[[Job, Fitter], Forme]
MOST_PASSES = 25
SUITS = {"S": "spade", "H": "heart", "D": "diamond", "C": "club"}


def sheets_of(job: Job, forme: Forme) -> Sheets:
    return job.stencils.sheets(
        forme,
        job.ink,
        adventure=job.adventure,
        words=words(),
        icon=lambda name: job.ornament(SUITS.get(name) or name),
        pips=lambda count: job.plates.art(pips, count),
    )


def pull_html(job: Job, compose: Composer) -> Pull:
    """Fitted by estimate alone, so it needs no Pango."""
    fitter = job.fitter()
    forme = compose(job, fitter)
    html = job.stencils.self_contained(sheets_of(job, forme), job.plates)
    return Pull(html.encode(), len(forme.pages), fitter.problems)


_last: dict[str, tuple["Proof", Pull]] = {}  # by template, kept for reprints


def pull_pdf(job: Job, compose: Composer, keep: bool = False) -> Pull:
    """With `keep`, the pages are remembered, and the next pull lays out only those that changed."""
    load_renderer()
    with without_garbage_collection():
        return _fitted(job, compose, keep)


def _fitted(job: Job, compose: Composer, keep: bool) -> Pull:
    from .weasy import Proof

    fitter, proof = job.fitter(), None
    for _ in range(MOST_PASSES):
        fitter.problems.clear()
        forme = compose(job, fitter)
        sheets = sheets_of(job, forme)
        last, pulled = _last.get(forme.template, (None, None)) if keep else (None, None)
        proof = Proof(forme, sheets, job.stencils, job.plates, proof or last)
        if not (overflows := proof.overflows()):
            break
        for frame, measured in overflows:
            fitter.doubt(frame, measured)
    else:
        names = ", ".join(frame.key for frame, _ in overflows[:5])
        raise InputError(
            f"{forme.title}: text would be cut off ({names}). Shorten it, or check the templates."
        )
    unchanged = last and pulled and last.sheets == sheets and last.forme.flip == forme.flip
    data = pulled.data if pulled and unchanged else proof.pdf()
    pull = Pull(data, len(forme.pages), fitter.problems + proof.problems)
    if keep:
        _last[forme.template] = proof, pull
    return pull
