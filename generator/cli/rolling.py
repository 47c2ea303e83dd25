"""`roll`, and its three parts: `party`, `npcs` and `dungeon`."""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from ..adventure import file
from ..adventure.mentions import resolved
from ..adventure.model import Adventure
from ..adventure.recipe import Recipe
from ..base.files import write_files
from ..roll.adventure import roll_adventure
from ..roll.order import load_packs, seeds
from .options import (
    Choice,
    F,
    count_option,
    force_option,
    printing_options,
    recipe_from,
    rolling_options,
    stacked,
)
from .terminal import out, say

FORMATS = ("yaml", "json", "md")
_BETWEEN = {"yaml": "---\n", "json": "", "md": "\n---\n\n", "text": "\n"}


def rolled(recipe: Recipe, count: int) -> Iterator[Adventure]:
    packs = load_packs(recipe)
    for seed in seeds(recipe.seed, count):
        each = replace(recipe, seed=seed)
        each.places = recipe.places
        yield roll_adventure(each, packs)


def _written(adventure: Adventure, part: str, form: str, folder: Path, many: bool) -> str:
    indent = None if many else 2
    if form in ("md", "text"):
        from ..press.markdown import as_markdown, as_text

        return (as_markdown if form == "md" else as_text)(adventure, part or None)
    if not part:
        return (
            file.as_json(adventure, folder, indent)
            if form == "json"
            else file.as_yaml(adventure, folder)
        )
    # A part stands alone, so what it mentions is written out.
    whole = file.plain(resolved(adventure)[0])
    data = {key: whole[key] for key in ("delvepress", "seed", "theme", "players", "danger", part)}
    return (
        json.dumps(data, ensure_ascii=False, indent=indent) + "\n"
        if form == "json"
        else file.yaml_text(data)
    )


def _roll(part: str, options: dict[str, Any]) -> None:
    path: Path | None = options["output"] and file.locate(options["output"])
    by_suffix = path.suffix[1:].lower() if path else ""
    form = options["format"] or (by_suffix if by_suffix in FORMATS else "text" if part else "yaml")
    folder, count = path.parent if path else Path(), options["count"]
    texts = (
        _BETWEEN[form] * bool(index) + _written(adventure, part, form, folder, count > 1)
        for index, adventure in enumerate(rolled(recipe_from(options), count))
    )
    if not path:
        for text in texts:
            out(text)
        return
    text = "".join(texts)
    if not options["force"]:
        file.refuse_to_replace(path, text)
    write_files({path: text.encode()})
    say(f"Wrote {path}")


def _output_options(*formats: str) -> Callable[[F], F]:
    return stacked(
        click.option("-o", "--output", type=click.Path(path_type=Path), help="A file to write."),
        click.option(
            "--format", type=Choice(formats), help=f"Default {formats[0]}, or by the file's ending."
        ),
        count_option,
        force_option,
    )


@click.command("roll")
@rolling_options
@printing_options
@_output_options(*FORMATS)
def roll_command(**options: Any) -> None:
    """Roll an adventure without printing it. RECIPE is a file, or speed, convention or epic."""
    _roll("", options)


def _part_command(part: str, does: str) -> click.Command:
    @click.command(part, help=f"{does} It is the same as in the kit with this seed.")
    @rolling_options
    @_output_options("text", *FORMATS)
    def command(**options: Any) -> None:
        _roll(part, options)

    return command


party_command = _part_command("party", "Roll a party, with its spares and its debt.")
npcs_command = _part_command("npcs", "Roll NPCs, each with four reactions.")
dungeon_command = _part_command("dungeon", "Deal a dungeon from a deck of cards.")
