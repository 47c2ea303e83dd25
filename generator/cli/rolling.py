"""`roll`, and its three parts: `party`, `npcs` and `dungeon`."""

import json
import os
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import click

from ..adventure import file
from ..adventure.language import home_of, locale_of, without_locale
from ..adventure.model import Adventure
from ..adventure.recipe import Recipe, overlaid
from ..adventure.stale import unavoided
from ..base.errors import Problem
from ..packs.entry_pictures import names_pack_pictures
from ..press.paper.sizes import card_size_named
from ..roll.adventure import roll_adventure
from ..roll.resolved_recipe import earlier_game, inherited, load_packs, seeds
from ..roll.saving import save_adventure
from ..rulesets.money import as_printed
from .campaigns import campaign_warnings, refuse_to_fork
from .options import recipe_from
from .terminal import out, say, warn

_ENDINGS = {"yaml": "yaml", "yml": "yaml", "json": "json", "md": "md", "markdown": "md"}
BATCH = 25  # adventures that a worker rolls at a time
_BETWEEN = {"yaml": "---\n", "json": "", "md": "\n---\n\n", "text": "\n"}


def rolled(recipe: Recipe, run: Sequence[str]) -> Iterator[Adventure]:
    """An adventure for each of these seeds."""
    packs = load_packs(recipe)
    for seed in run:
        yield roll_adventure(overlaid(recipe, Recipe(seed=seed)), packs)


def _batch(recipe: Recipe, run: Sequence[str], *how: Any) -> tuple[list[str], list[Problem]]:
    adventures = list(rolled(recipe, run))
    warnings = [problem for adventure in adventures for problem in unavoided(adventure)]
    warnings += without_locale(adventures[0], locale_of(adventures[0]))
    return [_written(adventure, *how) for adventure in adventures], warnings


def _texts(
    recipe: Recipe, count: int, part: str, form: str, folder: Path, strict: bool
) -> Iterator[str]:
    run = seeds(recipe.seed, count)
    batches = [
        (recipe, run[n : n + BATCH], part, form, folder, count > 1) for n in range(0, count, BATCH)
    ]
    if len(batches) == 1:
        done = iter([_batch(*batches[0])])
    else:
        from ..base.workers import Task, WorkerPool, cores  # slow to import, for one roll

        pool = click.get_current_context().with_resource(WorkerPool(min(cores(), len(batches))))
        done = pool.shared(Task(_batch, batch) for batch in batches)
    for index, (texts, warnings) in enumerate(done):
        warn(warnings[:1] * (strict or not index), strict)
        yield _BETWEEN[form] * bool(index) + _BETWEEN[form].join(texts)


def _written(adventure: Adventure, part: str, form: str, folder: Path, many: bool) -> str:
    indent = None if many else 2
    if form in ("md", "text"):
        from ..press.markdown import as_markdown, as_text

        return (as_markdown if form == "md" else as_text)(adventure, part or None)
    if not part and form == "json":
        return file.as_json(adventure, folder, indent)
    if not part:
        return file.as_yaml(adventure, folder)
    # A part stands alone, so what it mentions is written out.
    whole = file.plain(as_printed(adventure)[0])
    keys = ("delvepress", "seed", "language", "rules", "theme", "players", "danger", part)
    data = {key: whole[key] for key in keys if key in whole}
    if form == "json":
        return json.dumps(data, ensure_ascii=False, indent=indent) + "\n"
    return file.yaml_text(data)


def _destination(output: str | None) -> Path | None:
    """None for standard output."""
    if not output or output == "-":
        return None
    path = Path(output, file.NAME) if output.endswith(("/", os.sep)) else file.locate(Path(output))
    if path.suffix.lower() in (".pdf", ".html", ".png"):
        raise click.UsageError(f"This writes text. For a {path.suffix} file, use `delvepress kit`.")
    return path


def roll_command(part: str = "", **options: Any) -> None:
    """Roll adventures, or this `part` of each, to a file or to standard output."""
    path, recipe = _destination(options["output"]), recipe_from(options)
    by_ending = _ENDINGS.get(path.suffix[1:].lower()) if path else None
    form = options["format"] or by_ending or ("text" if part else "yaml")
    if recipe.print.card_size:  # or the slip would be saved, and found only when printing
        card_size_named(recipe.print.card_size, recipe.print.place("card_size"))
    if path and not (part or options["fork"]):
        refuse_to_fork(recipe, path)
    warn(campaign_warnings(Path(recipe.after)) if recipe.after else [], options["strict"])
    folder = path.parent if path else Path()
    texts = _texts(recipe, options["count"], part, form, folder, options["strict"])
    if not path:
        for text in texts:
            if names_pack_pictures(text):
                message = "a pack's pictures are copied only beside a file. Name one with -o."
                warn([Problem(message)], options["strict"])
            out(text)
        return
    said = inherited(recipe, earlier_game(recipe))
    bare = Adventure(language=said.language or "", recipe=said)  # the text may hold many, or a part
    bare.home = home_of(said)
    save_adventure(bare, path, options["force"], "".join(texts))
    say(f"Wrote {path}")


party_command = partial(roll_command, "party")
npcs_command = partial(roll_command, "npcs")
dungeon_command = partial(roll_command, "dungeon")
