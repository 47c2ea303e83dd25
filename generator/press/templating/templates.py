"""Jinja, sandboxed, over our templates and the user's. Theirs win."""

import mimetypes
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from functools import cached_property
from pathlib import Path
from typing import Any

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup, escape

from ...base.errors import InputError, Place, Source, printable
from ...base.files import TEMPLATES, file_states, read_bytes, read_source
from ..artwork.images import inside
from ..paper.sizes import Box
from ..view import FILTERS
from . import fonts
from .compiled import CompiledTemplates
from .copies import ENDINGS, is_copy
from .product import FILE, OWN_DUNGEON, Product, find_products

MOST_FILE_BYTES = 30 * 2**20  # a font for Chinese is about 20 MB
_COMPILED = CompiledTemplates()


class Templates:
    """`own` is the user's folder, and `place` is where they named it."""

    def __init__(self, own: str | None = None, place: Place | None = None) -> None:
        self.own = Path(own).resolve() if own else None
        self.folders = [self.own, TEMPLATES] if self.own else [TEMPLATES]
        if self.own and not _holds_templates(self.own):
            message = f"no templates in '{own}'. Start some with `delvepress new templates`."
            raise InputError(message, place)
        self._sources: dict[str, Source] = {}
        self._by_path: dict[str, Path] = {}
        self.jinja = ImmutableSandboxedEnvironment(
            loader=jinja2.FunctionLoader(self._load),
            autoescape=True,
            bytecode_cache=_COMPILED,
            undefined=jinja2.StrictUndefined,
            optimized=False,  # folding constants takes longer than it saves
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self.jinja.filters |= FILTERS | {"at": _at, "mm": _mm, "set": _with_line_breaks}

    @cached_property
    def products(self) -> dict[str, Product]:
        """Every product, by name."""
        return find_products(self._product_files(""))

    @cached_property
    def own_dungeon_products(self) -> dict[str, Product]:
        """Return every product for an author's own dungeon. Its kit has none that needs our game."""
        plain = find_products(self._product_files(OWN_DUNGEON))
        products = {}
        for name, product in self.products.items():
            is_redesigned = self.find_own(f"{name}/page.html") and not self.find_own(
                f"{OWN_DUNGEON}/{name}/page.html"
            )
            if name in plain and not is_redesigned:
                product = plain[name]
            elif name not in plain and (TEMPLATES / name).is_dir():
                product = copy(product)
                product.kit = None
            products[name] = product
        return products

    def _product_files(self, within: str) -> list[Path]:
        """Return each product.yaml in this folder of the templates: the user's, or else ours."""
        names = {
            path.relative_to(folder).as_posix()
            for folder in self.folders
            for path in (folder / within).glob(f"*/{FILE}")
        }
        return list(filter(None, map(self.find, sorted(names))))

    @cached_property
    def _copies(self) -> set[str]:
        """The names of the user's files that are only copies of ours."""
        names = {path: path.relative_to(self.folders[0]).as_posix() for path in self.state()}
        return {name for path, name in names.items() if is_copy(path, name)}

    @cached_property
    def fonts(self) -> list[fonts.Face]:
        """Our fonts, and each font file in the user's folder."""
        return fonts.bundled_faces() + (fonts.faces_in(self.own) if self.own else [])

    def find(self, name: str) -> Path | None:
        """The file that this name stands for."""
        ours = inside(TEMPLATES, name)
        return self.find_own(name) or (ours if ours.is_file() else None)

    def find_own(self, name: str) -> Path | None:
        """Return the user's file of this name, unless it is a copy of a file that we still have."""
        try:
            path = self.own and inside(self.own, name)
        except InputError as error:
            raise InputError(f"the template '{name}': {error}") from None
        is_passed_over = name in self._copies and (TEMPLATES / name).is_file()
        return path if path and path.is_file() and not is_passed_over else None

    def render(self, name: str, context: dict[str, Any]) -> str:
        """The text that a template makes."""
        with self._blaming_templates():
            return printable(self.jinja.get_template(name).render(context))

    def render_file(self, path: Path, context: dict[str, Any]) -> str:
        """The same for this very file, even if the user has one of the same name."""
        name = f"{path.parent.name}/{path.name}"
        if self.own or path.parent.parent != TEMPLATES:
            self._by_path[name := f"{name} in {path.parent.parent}"] = path
        return self.render(name, context)

    def fetch(self, address: str) -> tuple[str, bytes]:
        """The type and content of a font, or of a file among the templates. Nothing else is read."""
        if face := next((face for face in self.fonts if face.url == address), None):
            if face.family == "Delve" and face.url.startswith("font:"):
                return "font/ttf", fonts.with_wider_spaces(face.path)
            return f"font/{face.path.suffix[1:].lower()}", read_bytes(face.path, MOST_FILE_BYTES)
        if ":" in address or not (path := self.find(address)):
            raise InputError(f"'{address[:200]}' is not among the templates, so it was not read.")
        kind = mimetypes.guess_type(path)[0] or "application/octet-stream"
        return kind, read_bytes(path, MOST_FILE_BYTES)

    def state(self) -> dict[Path, tuple[int, int, int]]:
        """Return what changes whenever one of the user's files does."""
        return file_states([self.own] if self.own else [])

    def are_ours(self) -> bool:
        """Return whether each of the user's templates is an unchanged copy of one of ours."""
        return len(self._copies) == sum(path.suffix in ENDINGS for path in self.state())

    def _load(self, name: str) -> tuple[str, str, Callable[[], bool]] | None:
        path = self._by_path.get(name) or self.find(name)
        if not path:
            return None
        self._sources[str(path)] = source = read_source(path)
        return source.text, str(path), lambda: True

    @contextmanager
    def _blaming_templates(self) -> Iterator[None]:
        """A fault in a user's template is theirs to mend; in ours it is a bug."""
        try:
            yield
        except InputError:
            raise
        except Exception as error:
            theirs = {
                name: source
                for name, source in self._sources.items()
                if self.own and Path(name).is_relative_to(self.own)
            }
            if not theirs:
                raise
            steps = traceback.extract_tb(error.__traceback__)
            places = [
                Place(theirs[s.filename], s.lineno or 0) for s in steps if s.filename in theirs
            ]
            missing = isinstance(error, jinja2.TemplateNotFound)
            cause = f"no template '{error}'" if missing else error
            message = f"this template failed: {cause}. Mend it, or delete it to use ours."
            if not places:  # one of ours has called a macro of theirs
                message += " If it is from an earlier release, redo your change in a fresh copy."
            if str(error) in ("'piece' is undefined", "'back' is undefined"):
                message = "a page.html can call piece or back only with `layout: fit` in its product.yaml."
            place = places[-1] if places else Place(Source(list(theirs)[-1]))
            raise InputError(message, place) from None


def _holds_templates(folder: Path) -> bool:
    ours = (file.relative_to(TEMPLATES) for file in TEMPLATES.glob("*/*"))
    return any((folder / name).is_file() for name in ours) or any(folder.glob(f"*/{FILE}"))


def _with_line_breaks(text: str) -> Markup:
    return Markup("<br>").join(map(escape, text.split("\n")))


def _mm(length: float) -> str:
    return f"{round(length, 3):g}mm"


def _at(box: Box) -> str:
    return f"left:{_mm(box.x)};top:{_mm(box.y)};width:{_mm(box.width)};height:{_mm(box.height)}"
