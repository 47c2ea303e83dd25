"""The user's own packs, rule sets, templates and pictures: those on offer, and those uploaded."""

import base64
import os
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from ..base.errors import InputError, printable
from ..base.files import TEMPLATES, slug, write_files
from ..importing.markdown_file import import_file
from ..packs.library import ABOUT, library, load_pack
from ..press.artwork.images import inside, own_image
from ..press.templating.product import FILE as PRODUCT_FILE
from ..rules.names import RULES_FILE, is_built_in
from .controls import Choices
from .shelf import REMOVED, SavedFile, digest, free_path, is_plain, move_into
from .wording import told

PICTURES = "pictures"  # beside an adventure
PACKS = "packs"  # in the working folder
MOST_PACK_FILES = 500
_MARKDOWN_ENDINGS = (".md", ".markdown", ".txt")
_PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".svg")


class OwnFiles:
    """Those in the working `folder`. A name from the browser is only ever looked up."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def packs(self) -> dict[str, Path]:
        """Whatever is in packs/, and each folder that has a pack.yaml."""
        return self._found(f"*/{ABOUT}", 1) | self.uploaded_packs()

    def rule_sets(self) -> dict[str, Path]:
        """Each folder that has a rules.yaml and is no pack."""
        found = self._found(f"*/{RULES_FILE}", 1)
        return {name: path for name, path in found.items() if not (path / ABOUT).exists()}

    def templates(self) -> dict[str, Path]:
        """Each folder of templates but ours."""
        found = self._found("*/shared/*.css", 2) | self._found(f"*/*/{PRODUCT_FILE}", 2)
        return {name: path for name, path in found.items() if path != TEMPLATES}

    def _found(self, pattern: str, levels_up: int) -> dict[str, Path]:
        paths = [[path, *path.parents][levels_up] for path in sorted(self.folder.glob(pattern))]
        return {p.name: p for p in paths if is_plain(p) and printable(p.name) == p.name}

    def choices(self, saved: SavedFile) -> dict[str, Choices]:
        """For an adventure's `rules` and `templates`, as its file would name them."""
        rules, templates = saved.adventure.rule_set, saved.adventure.print.templates
        own_rules = [*self.rule_sets().values(), *([] if is_built_in(rules) else [Path(rules)])]
        own_templates = [*self.templates().values(), *([Path(templates)] if templates else [])]
        return {
            "rules": _as_choices(own_rules, saved.folder),
            "templates": _as_choices(own_templates, saved.folder),
        }

    def add_pack(self, uploaded: Mapping[str, str]) -> str:
        """Keeps one file of tables, or a folder's files, if they make a pack. Gives its name.

        It takes the place of one of the same name, since a table is known by its file's name.
        """
        files = {_uploaded_path(name): _decoded(data) for name, data in uploaded.items()}
        tops = {path.parts[0] for path in files}
        if len(tops) != 1 or len(files) > MOST_PACK_FILES:
            raise InputError(f"Choose one file, or one folder of up to {MOST_PACK_FILES} files.")
        top = Path(tops.pop())
        with _unpacked(files) as trial:
            library(None, [load_pack(trial / top)])
        kept = inside(self.folder, PACKS) / f"{slug(top.stem, 'pack')}{top.suffix}"
        if kept.exists():
            self.remove_pack(kept.name)
        write_files({kept.joinpath(*path.parts[1:]): data for path, data in files.items()})
        return kept.name

    def uploaded_packs(self) -> dict[str, Path]:
        """Return whatever is in packs/."""
        return self._found(f"{PACKS}/[!.]*", 0)

    def remove_pack(self, name: str) -> str:
        """Move an uploaded pack aside, into packs/.removed/. Return its name there."""
        if not (path := self.uploaded_packs().get(name)):
            raise InputError(f"There is no pack '{name[:60]}' in {PACKS}/. Reload the page.")
        return move_into(path, path.parent / REMOVED)


def import_upload(uploaded: Mapping[str, str], shelf: Path) -> tuple[str, list[str]]:
    """Make an adventure of one Markdown file and its pictures. Return its name, and the report."""
    files = {_uploaded_path(name): _decoded(data) for name, data in uploaded.items()}
    texts = [path for path in files if path.suffix.lower() in _MARKDOWN_ENDINGS]
    if len(texts) != 1 or len(files) > MOST_PACK_FILES:
        raise InputError("Choose one Markdown file, together with any pictures that it shows.")
    folder = free_path(shelf, slug(texts[0].stem))
    with _unpacked(files) as trial:
        return folder.name, import_file(trial / texts[0], folder)[1]


@contextmanager
def _unpacked(files: Mapping[Path, bytes]) -> Iterator[Path]:
    """Yield a temporary folder of these files. Errors name them as the user does."""
    with tempfile.TemporaryDirectory() as trial:
        try:
            write_files({trial / path: data for path, data in files.items()})
            yield Path(trial)
        except InputError as error:
            raise InputError(told(error).replace(trial + os.sep, "")) from None


def seen_from(folder: Path, path: str | Path) -> str:
    """A path as a file in that folder names it. The `./` tells it from a name of ours."""
    relative = Path(os.path.relpath(path, folder)).as_posix()
    return f"./{relative}" if is_built_in(relative) else relative


def _as_choices(paths: Iterable[Path], folder: Path) -> Choices:
    return list({seen_from(folder, path): path.name for path in paths}.items())


def _uploaded_path(name: str) -> Path:
    parts = PurePosixPath(name).parts
    is_odd = printable(name) != name or any(mark in name for mark in "\\:")
    if not parts or is_odd or any(part.startswith((".", "/")) for part in parts):
        raise InputError(f"'{printable(name)[:80]}' cannot be a file's name here. Rename it.")
    return Path(*parts)


def _decoded(data: str) -> bytes:
    try:
        return base64.b64decode(data, validate=True)
    except ValueError:
        raise InputError("The file did not arrive whole. Choose it again.") from None


def add_picture(folder: Path, name: str, data: str) -> str:
    """Keeps an uploaded picture in an adventure's folder, if it will print. Gives its `image`.

    The name ends with a digest of the picture, so that no upload ever replaces another.
    """
    given, content = PurePosixPath(name), _decoded(data)
    ending = given.suffix.lower()
    if ending not in _PICTURE_ENDINGS:
        raise InputError("Choose a PNG, JPEG, WebP or SVG file.")
    image = f"{PICTURES}/{slug(given.stem, 'picture')}-{digest(content)[:8]}{ending}"
    with _unpacked({Path(image): content}) as trial:
        own_image(trial, image, "colour")
    write_files({inside(folder, image): content})
    return image
