"""calibrate.pdf: the test sheet that lines up card backs."""

from pathlib import Path

from ..adventure.language import blank_like
from ..adventure.model import Adventure
from ..adventure.recipe import Printing
from ..base.errors import InputError
from .job import Job
from .paper.settings import MOST_OFFSET, Flip
from .render import render_product

LEAST_WIDTH = 200  # mm that the scales and their instructions need


def calibration_sheet(printing: Printing, flip: Flip, like: Adventure | None = None) -> bytes:
    """The PDF, for a sheet that turns on that edge, in the language of `like`."""
    job = Job(blank_like(like), Path(), printing)
    if job.paper.size.width < LEAST_WIDTH:
        raise InputError(f"the test sheet does not fit on {job.paper.name}. Use --paper a4.")
    product = job.product("calibrate")
    product.flip = flip
    return render_product(job, product, flip=flip, most=MOST_OFFSET).data
