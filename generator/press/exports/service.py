"""What a print service asks of a file: single pages, bleed, a TrimBox and no marks."""

from ...base.errors import Problem
from ..job import Job
from ..paper.impose import zine_with_bleed
from ..render import render_product

BLEED = 25.4 / 8  # mm
DPI = 300


def zine_for_service(job: Job, problems: list[Problem]) -> bytes:
    """The zine without its note on printing at home."""
    zine = render_product(job, job.product("zine"), for_service=True)
    problems += zine.problems
    gap = job.product("zine-booklet").spine_gap if zine.spread else None
    return zine_with_bleed(zine.data, BLEED, gap)
