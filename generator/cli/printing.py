"""What the commands that print share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

import click

from ..adventure import file
from ..base.english import counted
from ..base.errors import Problem
from ..base.workers import Task, WorkerPool, cores
from ..press.printed import Kit
from ..press.templating.product import UnknownProduct
from .terminal import say, warn

T = TypeVar("T")
MOST_WORKERS = 4  # for one kit; more would wait on the zine


@contextmanager
def blaming_only() -> Iterator[None]:
    """Products are known only once the adventure has named its templates."""
    try:
        yield
    except UnknownProduct as error:
        raise click.BadParameter(str(error), param_hint="'--only'") from None


def warn_of(kit: Kit, options: dict[str, Any]) -> None:
    """Give the kit's warnings. `--strict` also stops if a product that was named is left out."""
    named = kit.left_out.keys() & options["only"] if options["strict"] else ()
    lacking = [Problem(f"{name} is left out: {kit.left_out[name]}") for name in sorted(named)]
    warn([*kit.warnings, *lacking], options["strict"])


def say_printed(kit: Kit, folder: Path, saved: bool = False) -> None:
    """List the files, and how to print each. The adventure is among them if it was `saved`."""
    say(f"In {folder}:")
    if saved:
        say(f"  {file.NAME:<31}the whole adventure: edit it, then `delvepress render`")
    for each in kit.printed:
        name, *others = each.files
        pages = counted(each.pages, "page") if each.pages else ""  # a browser will make them
        name += " ..." * (bool(others) and name.endswith(".png"))
        say(f"  {name:<20}{pages:>9}  {each.how}")
        if others and others[-1].endswith("-backs.pdf"):
            say(f"    By hand: print {others[0]}, put the stack back, and print {others[1]}.")
    for note in kit.notes():
        say(f"  {note}")
    say("Print at actual size (100%), never 'fit to page'.")


def while_loading_press(pool: WorkerPool, work: Callable[..., T], *arguments: object) -> T:
    """Return `work(*arguments)`. Where a worker is quick to start, the press is imported meanwhile."""
    if not pool.will_fork:
        return work(*arguments)
    load = partial(import_module, "..press.kit", __package__)
    result: T = pool.run_beside(Task(work, arguments), load)
    return result


def kit_pool() -> WorkerPool:
    return WorkerPool(min(cores(), MOST_WORKERS))
