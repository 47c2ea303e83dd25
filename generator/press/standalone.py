"""Prints the products that need no adventure. Each is in the language of the one that it is `like`."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ..adventure.language import blank_like
from ..adventure.model import Adventure
from ..adventure.recipe import Printing
from ..base.errors import InputError, Problem
from .job import Job
from .paper.raster import numbered_files, page_pngs
from .paper.settings import MOST_OFFSET, Flip
from .proofreading import text_warnings
from .render import Form, render_product

LEAST_WIDTH = 200  # mm that the test sheet's scales and their instructions need


def print_tables(
    book: Mapping[str, Any],
    printing: Printing,
    form: Form,
    name: str = "tables",
    like: Adventure | None = None,
) -> tuple[dict[str, bytes], list[Problem]]:
    """Return the files of tables to roll on, and any warnings. `book` is as packs.booklet makes it."""
    job = Job(blank_like(like, title=book["title"], rules=book["rules"]), Path(), printing)
    rendered = render_product(job, job.product("tables"), form, book=book)
    data = rendered.data
    files = numbered_files(name, page_pngs(data)) if form == "png" else {f"{name}.{form}": data}
    return files, [*job.problems, *rendered.problems, *_missing_letters(book)]


def _missing_letters(book: Mapping[str, Any]) -> Iterator[Problem]:
    for table in (table for chapter in book["chapters"] for table in chapter["tables"]):
        texts = (text for row in table["rows"] for text in row["texts"])
        written = "".join(word["text"] for text in texts for word in text["words"])
        for problem in text_warnings(Adventure(title=table["title"] + written)):
            yield Problem(problem.message.replace("the title", f"the table '{table['title']}'"))


def calibration_sheet(printing: Printing, flip: Flip, like: Adventure | None = None) -> bytes:
    """Return the test sheet that lines up card backs, for paper that turns on that edge."""
    job = Job(blank_like(like), Path(), printing)
    if job.paper.size.width < LEAST_WIDTH:
        raise InputError(f"the test sheet does not fit on {job.paper.name}. Use --paper a4.")
    product = job.product("calibrate")
    product.flip = flip
    return render_product(job, product, flip=flip, most=MOST_OFFSET).data
