"""`new` and `import`, which write a first file to change into something of your own."""

import os
from pathlib import Path

import click

from ..adventure.theme_art.folders import FILES as ART_FILES
from ..base import locales
from ..base.errors import InputError, Place, Problem, Source
from ..base.files import CONTENT, TEMPLATES, files_in, slug, write_files
from ..base.located import bundled
from ..rules.names import RULES_FILE
from .terminal import quoted, say

STARTERS = CONTENT / "starters"
SCHEMAS = CONTENT / "schemas"

_KINDS = bundled("commands")["starters"]


def _copies(folder: Path, to: Path) -> dict[Path, bytes]:
    return {to / file.relative_to(folder): file.read_bytes() for file in files_in(folder)}


def _with_schema(files: dict[Path, bytes], kind: str, folder: Path) -> dict[Path, bytes]:
    name = f"{kind}.schema.json"
    line = f"# yaml-language-server: $schema={name}\n".encode()
    art = [folder / each for each, _ in ART_FILES.values()]  # which no schema describes
    described = [path for path in files if path.suffix not in (".csv", ".svg") and path not in art]
    files = files | {path: line + files[path] for path in described}
    if not os.path.lexists(folder / name):  # several recipes may share one folder
        files[folder / name] = (SCHEMAS / name).read_bytes()
    return files


def _files(kind: str, path: Path) -> dict[Path, bytes]:
    if kind in ("adventure", "recipe"):
        return _with_schema({path: (STARTERS / f"{kind}.yaml").read_bytes()}, kind, path.parent)
    if kind == "rules" and path.suffix.lower() in (".yaml", ".yml"):
        return _with_schema({path: (STARTERS / kind / RULES_FILE).read_bytes()}, kind, path.parent)
    if kind in ("pack", "rules"):
        return _with_schema(_copies(STARTERS / kind, path), kind, path)
    if kind == "locale":
        from .locales import starter  # slow to import

        return starter(path, _KINDS[kind]["over_rules"])
    if kind == "templates":
        # The text outlines are not the user's to replace.
        folders = [each for each in sorted(TEMPLATES.iterdir()) if each.name != "text"]
        return {to: data for f in folders for to, data in _copies(f, path / f.name).items()}
    return _copies(SCHEMAS, path)


def _locale_folder(path: Path | None) -> Path:
    """`de` gives locale/de, and `my-pack/de` gives my-pack/locale/de: where each is looked for."""
    if not path or not locales.is_tag(path.name):
        raise click.UsageError("End the path with a language tag: delvepress new locale de")
    shelf = path.parent if path.parent.name == locales.FOLDER else path.parent / locales.FOLDER
    return shelf / locales.tag_named(path.name)


def new_command(kind: str, path: Path | None) -> None:
    """Write a starter of this kind, unless any of its files is there already."""
    usual, advice = _KINDS[kind].get("path", ""), _KINDS[kind]["then"]
    path = _locale_folder(path) if kind == "locale" else path or Path(usual)
    if kind == "adventure" and path.suffix.lower() not in (".yaml", ".yml"):
        path /= "adventure.yaml"
    elif kind == "recipe" and os.path.isdir(path):
        path /= usual
    elif kind == "recipe" and not path.suffix:
        path = path.with_suffix(".yaml")
    files = _files(kind, path)
    if taken := [file for file in files if os.path.lexists(file)]:
        advice = f"Try: delvepress new {kind} OTHER-PATH"
        message = f"this is already there, so nothing was written. {advice}"
        raise InputError([Problem(message, Place(Source(str(taken[0]))))])
    write_files(files)
    say(f"Wrote {path}\n{advice.format(quoted(path.as_posix()))}")


def import_command(markdown: Path, output: Path | None, force: bool) -> None:
    """Turn a dungeon in Markdown into an adventure file, and say how it was read."""
    from ..importing.markdown_file import import_file

    folder = output or Path("output", slug(markdown.stem))
    path, report = import_file(markdown, folder, force)
    for line in report:
        say(f"  {line}")
    say(f"Wrote {path}\nPrint it with: delvepress render {quoted(path.parent.as_posix())}")
