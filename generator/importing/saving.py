"""Writes an imported adventure and its pictures."""

from pathlib import Path

from ..adventure import file
from ..base.errors import InputError, Place, Source
from ..base.files import read_source, write_files
from .markdown_file import import_markdown


def import_file(markdown: Path, output: Path, force: bool = False) -> tuple[Path, list[str]]:
    """Write the adventure into the folder `output`. Return its path, and what was taken for what."""
    imported = import_markdown(read_source(markdown), markdown.parent)
    path = output if output.suffix.lower() in (".yaml", ".yml") else output / file.NAME
    pictures = {path.parent / name: data for name, data in imported.pictures.items()}
    pictures = {to: data for to, data in pictures.items() if not _holds(to, data)}
    if not force:
        file.refuse_to_replace(path, imported.yaml)
        for taken in filter(Path.exists, pictures):
            message = "another picture has this name. Choose another place with -o, or use --force."
            raise InputError(message, Place(Source(str(taken))))
    write_files(pictures | {path: imported.yaml.encode()})
    return path, imported.report


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data
