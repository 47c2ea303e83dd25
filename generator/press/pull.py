"""Pulls one product off the press: compose, lay out, measure, and fit again until nothing overflows."""

from collections.abc import Callable
from dataclasses import dataclass

from ..base.errors import InputError, Problem
from .fit import Fitter
from .job import Job
from .layout import Forme
from .libraries import require_pango
from .lines import words
from .marks import pips
from .stencils import Sheets

Composer = Callable[[Job, Fitter], Forme]
MOST_PASSES = 25
SUITS = {"S": "spade", "H": "heart", "D": "diamond", "C": "club"}


@dataclass
class Pull:
    data: bytes
    pages: int
    problems: list[Problem]


def _sheets(job: Job, forme: Forme) -> Sheets:
    return job.stencils.sheets(
        forme,
        job.ink,
        adventure=job.adventure,
        words=words(),
        icon=lambda name: job.ornament(SUITS.get(name, name)),
        pips=lambda count: job.plates.art(pips, count),
    )


def pull_html(job: Job, compose: Composer) -> Pull:
    """Fitted by estimate alone, so it needs no Pango."""
    fitter = job.fitter()
    forme = compose(job, fitter)
    html = job.stencils.self_contained(_sheets(job, forme), job.plates)
    return Pull(html.encode(), len(forme.pages), fitter.problems)


def pull_pdf(job: Job, compose: Composer) -> Pull:
    require_pango()
    from .weasy import Proof

    fitter = job.fitter()
    for _ in range(MOST_PASSES):
        fitter.problems.clear()
        forme = compose(job, fitter)
        proof = Proof(forme, _sheets(job, forme), job.stencils, job.plates)
        overflows = proof.overflows()
        if not overflows:
            return Pull(proof.pdf(), len(forme.pages), fitter.problems + proof.problems)
        for frame, measured in overflows:
            fitter.doubt(frame, measured)
    names = ", ".join(frame.key for frame, _ in overflows[:5])
    raise InputError(
        f"{forme.title}: text would be cut off ({names}). Shorten it, or check the templates."
    )
