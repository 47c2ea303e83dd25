"""tables.pdf: tables to roll on by hand. Their rows come worked out, as plain data."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ..adventure.language import blank_like
from ..adventure.model import Adventure
from ..adventure.recipe import Printing
from ..base.errors import Problem
from .job import Job
from .paper.raster import page_pngs
from .render import Form, render_product
from .text_checks import text_warnings


def print_tables(
    book: Mapping[str, Any],
    printing: Printing,
    form: Form,
    name: str = "tables",
    like: Adventure | None = None,
) -> tuple[dict[str, bytes], list[Problem]]:
    """The files by name, and any warnings. `book` is as packs.booklet makes it.

    It is in the language of the adventure that it is `like`.
    """
    job = Job(blank_like(like, title=book["title"], rules=book["rules"]), Path(), printing)
    rendered = render_product(job, job.product("tables"), form, book=book)
    data, n = rendered.data, rendered.pages
    files = page_pngs(data, name, range(n), n) if form == "png" else {f"{name}.{form}": data}
    return files, [*job.problems, *rendered.problems, *_missing_letters(book)]


def _missing_letters(book: Mapping[str, Any]) -> Iterator[Problem]:
    for table in (table for chapter in book["chapters"] for table in chapter["tables"]):
        texts = (text for row in table["rows"] for text in row["texts"])
        written = "".join(word["text"] for text in texts for word in text["words"])
        for problem in text_warnings(Adventure(title=table["title"] + written)):
            yield Problem(problem.message.replace("the title", f"the table '{table['title']}'"))
