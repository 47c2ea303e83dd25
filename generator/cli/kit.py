"""`kit`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..adventure import file
from ..adventure.model import Adventure
from ..adventure.recipe import Printing, Recipe
from ..base.errors import Source
from ..base.files import holds, slug
from ..base.output import write_output
from ..base.progress import counted_off
from ..base.workers import Task, WorkerPool, cores
from ..press.printed import Kit
from ..roll.resolved_recipe import seeds
from ..roll.saving import prepare_folder
from .campaigns import campaign_warnings, refuse_to_fork
from .options import recipe_from
from .printing import blaming_only, kit_pool, say_printed, warn_of, while_loading_press
from .rolling import rolled
from .stale import warn_of_stale
from .terminal import say, warn

KITS_PER_WORKER = 5  # WeasyPrint never frees a little of each


def _folders(
    adventures: Iterator[Adventure], options: dict[str, Any]
) -> Iterator[tuple[Path, str]]:
    """Each adventure's folder and text. A folder that we name never takes another's place."""
    taken: set[Path] = set()
    for adventure in adventures:
        folder: Path | None = options["output"]
        name = slug(adventure.title)
        if options["count"] > 1:
            folder = (folder or Path("output")) / f"{name}-{slug(adventure.seed)}"
        elif not folder:
            folder = Path("output") / name
            # Titles recur; one that the user chose means "that kit", and is guarded instead.
            if not (options["title"] or options["force"]) and file.differs(
                folder / file.NAME, file.as_yaml(adventure, folder)
            ):
                folder = folder.with_name(f"{name}-{slug(adventure.seed)}")
        while folder in taken:
            folder = folder.with_name(f"{folder.name}-again")
        if not (taken or options["fork"]):
            refuse_to_fork(adventure.recipe, folder / file.NAME)
        taken.add(folder)
        text = file.as_yaml(adventure, folder)
        prepare_folder(adventure, folder / file.NAME, options["force"], text)
        yield folder, text


def _one(recipe: Recipe) -> Adventure:
    return next(rolled(recipe, seeds(recipe.seed, 1)))


def _print_text(
    folder: Path, text: str, options: dict[str, Any], pool: WorkerPool | None = None
) -> tuple[Path, str, Kit]:
    from ..press.artwork.pictures import remembered
    from ..press.job import Job
    from ..press.kit import print_job

    remembered.kept.clear()  # so that a long run's memory stays flat
    # Printed from its own text, so that `render` of the saved file gives the same pages.
    adventure = file.parse(Source(str(folder / file.NAME), text), folder)
    asked = Printing(templates=adventure.print.templates)  # by the user, not by a stranger's file
    job = Job(adventure, folder, asked)
    return folder, text, print_job(job, options["only"], options["format"], pool)


@blaming_only()
def kit_command(**options: Any) -> None:
    """Roll adventures, and write each with its kit."""
    recipe, count = recipe_from(options), options["count"]
    warn(campaign_warnings(Path(recipe.after)) if recipe.after else [], options["strict"])
    with kit_pool() if count == 1 else WorkerPool(min(cores(), count), KITS_PER_WORKER) as pool:
        if count == 1:
            orders = _folders(iter([while_loading_press(pool, _one, recipe)]), options)
            made = iter([_print_text(*next(orders), options, pool)])
        else:
            from ..press.sharing import make_ready

            orders = _folders(rolled(recipe, seeds(recipe.seed, count)), options)
            make_ready(options["format"])
            made = pool.shared(Task(_print_text, (*order, options)) for order in orders)
        for folder, text, kit in counted_off(made, count, "Printing kits"):
            warn_of(kit, options)
            path, data = folder / file.NAME, text.encode()
            if not options["force"]:  # again: it may have been edited meanwhile
                file.refuse_to_replace(path, text)
            is_saved = holds(path, data)  # its date tells what is stale
            write_output(folder, kit.files(folder), {} if is_saved else {path: data})
    say_printed(kit, folder, saved=True)
    warn_of_stale(kit, folder, path)
    if count > 1:
        say(f"And so on: {count} kits, in {folder.parent}.")
