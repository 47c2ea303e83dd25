"""What `kit` and `render` share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TypeVar

import click

from ..adventure import file
from ..base.english import counted
from ..base.records import choice_of
from ..base.workers import Task, WorkerPool, cores
from ..press.printed import Kit
from ..press.templating.product import UnknownProduct
from .options import (
    Choice,
    stacked,
    strict_option,
)
from .stale import stale_files, stale_warning
from .terminal import say, say_how_to_turn

T = TypeVar("T")
MOST_WORKERS = 4  # for one kit; more would wait on the zine


def _products(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> list[str]:
    return [
        choice_of(name).removesuffix(".pdf")
        for each in given
        for name in each.split(",")
        if name.strip()
    ]


@contextmanager
def blaming_only() -> Iterator[None]:
    """Products are known only once the adventure has named its templates."""
    try:
        yield
    except UnknownProduct as error:
        raise click.BadParameter(str(error), param_hint="'--only'") from None


def _folder(ctx: click.Context, param: click.Parameter, path: Path | None) -> Path | None:
    if path and path.suffix.lower() in (".pdf", ".html", ".png", ".yaml") and not path.is_dir():
        raise click.BadParameter("name a folder, not a file. --only chooses what goes in it.")
    return path


output_options = stacked(
    click.option(
        "-o",
        "--output",
        type=click.Path(path_type=Path),
        callback=_folder,
        metavar="DIR",
        help="The folder to write to.",
    ),
    click.option(
        "--only",
        multiple=True,
        callback=_products,
        help="Some of: keeper, party, cards, rules, one-page, zine, zine-booklet, mini-zine,"
        " pamphlet, screen, or a product of your templates.",
    ),
    click.option(
        "--format", type=Choice(("pdf", "html", "png")), default="pdf", help="HTML needs no Pango."
    ),
    strict_option,
)


def say_printed(kit: Kit, folder: Path, saved: bool) -> None:
    say(f"In {folder}:")
    if saved:
        say(f"  {file.NAME:<31}the whole adventure: edit it, then `delvepress render`")
    for each in kit.printed:
        name, *others = each.files
        pages = counted(each.pages, "page") if each.pages else ""  # a browser will make them
        name += " ..." * (bool(others) and name.endswith(".png"))
        say(f"  {name:<20}{pages:>9}  {each.how}")
        say_how_to_turn(each.files)
    for note in kit.notes:
        say(f"  {note}")
    say("Print at actual size (100%), never 'fit to page'.")


def warn_of_stale(kit: Kit, folder: Path, adventure: Path) -> None:
    if stale := stale_files(kit, folder, adventure):
        say(stale_warning(stale))


def while_loading_press(pool: WorkerPool, work: Callable[..., T], *arguments: object) -> T:
    """Return `work(*arguments)`. Where a worker is quick to start, the press is imported meanwhile."""
    if not pool.will_fork:
        return work(*arguments)
    load = partial(import_module, "..press.kit", __package__)
    result: T = pool.run_beside(Task(work, arguments), load)
    return result


def kit_pool() -> WorkerPool:
    return WorkerPool(min(cores(), MOST_WORKERS))
