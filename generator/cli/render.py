"""`render`."""

import gc
from contextlib import suppress
from pathlib import Path
from typing import Any

from .. import api
from ..adventure import file
from ..base.errors import InputError
from ..base.output import write_output
from ..base.workers import WorkerPool
from .options import printing_from
from .printing import blaming_only, kit_pool, say_printed, warn_of, while_loading_press
from .stale import warn_of_stale
from .terminal import report, say


def _render(path: Path, options: dict[str, Any], pool: WorkerPool) -> None:
    adventure = api.as_asked(while_loading_press(pool, file.load, path), options)
    from ..press.job import Job
    from ..press.kit import print_job

    folder = options["output"] or path.parent
    only, form = options["only"], options["format"]
    job = Job(adventure, path.parent, printing_from(options))
    kit = print_job(job, only, form, pool, keep=options["watch"])
    if adventure.campaign:
        from .campaigns import campaign_warnings  # with all that rolls, which is slow to import

        kit.warnings[:0] = campaign_warnings(path)
    warn_of(kit, options)
    write_output(folder, kit.files(folder))
    say_printed(kit, folder)
    warn_of_stale(kit, folder, path)


@blaming_only()
def render_command(adventure: Path, **options: Any) -> None:
    """Print a saved adventure, beside it or into -o DIR."""
    path = file.locate(adventure)
    with kit_pool() as pool:
        if options["watch"]:
            _watch(path, options, pool)
        else:
            _render(path, options, pool)


def _watch(path: Path, options: dict[str, Any], pool: WorkerPool) -> None:
    from .watching import saves

    with suppress(KeyboardInterrupt):
        for _ in saves(path, options):
            try:
                _render(path, options, pool)
            except InputError as error:
                report(error.problems)
            say(f"Watching {path}. Ctrl-C stops.")
            gc.collect()  # the pages that were replaced, if they were laid out in this process
