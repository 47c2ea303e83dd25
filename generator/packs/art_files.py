"""Reads the look and drawings in a user's pack."""

from pathlib import Path

from ..adventure.theme_art.folders import FILES, read_art
from ..adventure.theme_art.model import ThemeArt
from ..base.files import CONTENT
from ..base.located import Node, load
from ..base.messages import refusal


def art_files(folder: Path) -> dict[str, Path]:
    """Return the files that hold a pack's art, by their keys in ThemeArt."""
    files = {key: folder / name for key, (name, _) in FILES.items() if (folder / name).is_file()}
    if folder.is_relative_to(CONTENT):
        return files
    inside = folder.resolve()  # a link that leads out is refused along with the tables
    return {
        key: file
        for key, file in files.items()
        if file.resolve().is_relative_to(inside) and not _holds_tables(load(file))
    }


def _holds_tables(node: Node) -> bool:
    """Say whether a file such as look.yaml is a table of that name, as it may be."""
    if node.kind != "map":
        return not node.is_null
    if any(key.value == "entries" or key.value[:1].isdigit() for key, _ in node.value):
        return True
    texts = [value.value for _, value in node.value if value.kind == "text"]
    return all(map(str.isdecimal, texts)) and not (node.get("walls") or node.get("ornaments"))


def read_pack_art(folder: Path, files: dict[str, Path]) -> ThemeArt:
    """Return the art as an adventure stores it, with each SVG file turned into strokes."""
    from .svg_shapes import outline_in, strokes_in  # slow to import

    nodes = {key: load(file) for key, file in files.items()}
    art = read_art(nodes)
    if art.site and art.site.outline.lower().endswith(".svg"):
        if art.site.sheet:
            raise refusal("outline-with-sheet", art.site.place("sheet"))
        art.site.outline = outline_in(folder, art.site.outline, art.site.place("outline"))
    for name, text in art.drawings.items():
        if text.lower().endswith(".svg"):
            place = next(at.place for _, at in nodes["drawings"].value if text in at.value)
            art.drawings[name] = strokes_in(files["drawings"].parent, folder, text, place)
    return art
