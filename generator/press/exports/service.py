"""What a print service asks of a file: single pages, bleed, a TrimBox and no marks."""

from functools import partial

from ...base.errors import Problem
from ..impose import zine_with_bleed
from ..job import Job
from ..products import zine
from ..pull import pull_pdf

BLEED = 25.4 / 8  # mm
DPI = 300


def zine_for_service(job: Job, problems: list[Problem]) -> bytes:
    pull = pull_pdf(job, partial(zine.compose, booklet_note=False))
    problems += pull.problems
    return zine_with_bleed(pull.data, BLEED, zine.SPINE_GAP)
