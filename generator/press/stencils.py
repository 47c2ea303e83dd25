"""Jinja, sandboxed: turns a forme into HTML. The user's templates win over ours."""

import mimetypes
import re
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jinja2
from jinja2.bccache import Bucket
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup, escape

from ..art.drawing import PALETTES
from ..base import located
from ..base.errors import InputError, Place, Source, did_you_mean, printable
from ..base.files import TEMPLATES, read_bytes, read_source
from ..base.records import read
from . import fonts
from .fit import Style, face_for
from .images import data_url, inside
from .layout import Forme
from .paper import Box
from .plates import Plates

_ADDRESS = re.compile(r"""(?<=url\(")[^"]+|(?<=url\(')[^']+|(?<=url\()[^"')]+""")
_SOURCE = re.compile(r'(?<= src=")[^"]+')


@dataclass
class Sheets:
    """A forme as HTML. Pages stay apart, so that one that has not changed need not be laid out again."""

    css: str
    pages: list[str]
    shell: str  # the whole document, with CSS and PAGES standing in for those

    def document(self, css: str, pages: list[str]) -> str:
        head, _, rest = self.shell.partition("<!--CSS-->")
        before, _, after = rest.partition("<!--PAGES-->")
        return f"{head}<style>{css}</style>{before}{''.join(pages)}{after}"


class _Compiled(jinja2.BytecodeCache):
    """Shares compiled templates between jobs. Jinja notices when one has been edited."""

    def __init__(self) -> None:
        self.code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self.code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.code[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()


class Stencils:
    def __init__(self, own: str | None = None, place: Place | None = None) -> None:
        self.folders = [TEMPLATES]
        if own:
            self.folders.insert(0, Path(own).resolve())
        self.styles = self._styles()
        self._sources: dict[str, Source] = {}
        self.jinja = ImmutableSandboxedEnvironment(
            loader=jinja2.FunctionLoader(self._load),
            autoescape=True,
            bytecode_cache=_COMPILED,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self.jinja.filters |= {"at": _at, "mm": _mm, "set": _set}
        self.jinja.globals |= {
            "styles": self.styles,
            "face_for": face_for,
            "word_spacing": fonts.WORD_SPACING,
        }

    def find(self, name: str) -> Path | None:
        paths = (inside(folder, name) for folder in self.folders)
        return next((path for path in paths if path.is_file()), None)

    def _styles(self) -> dict[str, Style]:
        styles = {}
        for folder in reversed(self.folders):
            if (path := inside(folder, "shared/type.yaml")).is_file():
                root = located.load(path)
                for name, node in root.value if root.kind == "map" else ():
                    styles[name.value] = style = read(Style, node)
                    for face in {style.face, style.label} - set(fonts.FACES):
                        raise InputError(
                            f"no face '{face}'. {did_you_mean(face, fonts.FACES)}", node.place
                        )
        return styles

    def _load(self, name: str) -> tuple[str, str, Callable[[], bool]] | None:
        if not (path := self.find(name)):
            return None
        self._sources[str(path)] = source = read_source(path)
        return source.text, str(path), lambda: True

    @contextmanager
    def _blaming_templates(self) -> Iterator[None]:
        """A fault in a user's template is theirs to mend; in ours it is a bug."""
        try:
            yield
        except Exception as error:
            steps = [
                (step.filename, step.lineno) for step in traceback.extract_tb(error.__traceback__)
            ]
            theirs = [
                Place(self._sources[name], line or 0)
                for name, line in steps
                if name in self._sources and not Path(name).is_relative_to(TEMPLATES)
            ]
            if len(self.folders) == 1 or not (theirs or isinstance(error, jinja2.TemplateError)):
                raise
            cause = (
                f"no template '{error}'" if isinstance(error, jinja2.TemplateNotFound) else error
            )
            message = f"this template failed: {cause}. Mend it, or delete it to use ours."
            raise InputError(
                message, theirs[-1] if theirs else Place(Source(str(self.folders[0])))
            ) from None

    def render(self, name: str, **context: Any) -> str:
        with self._blaming_templates():
            return printable(self.jinja.get_template(name).render(context))

    def sheets(self, forme: Forme, ink: str, **context: Any) -> Sheets:
        context |= {"forme": forme, "inks": PALETTES[ink], "ink": ink}
        names = ("shared/base.css", f"{forme.template}/style.css")
        return Sheets(
            "\n".join(self.render(name, **context) for name in names),
            [
                self.render(f"{forme.template}/page.html", page=page, **context)
                for page in forme.pages
            ],
            self.render("shared/document.html", **context),
        )

    def fetch(self, address: str) -> tuple[str, bytes]:
        """The type and content of a font, or of a file among the templates. Nothing else is read."""
        if address.startswith("font:") and address[5:] in fonts.FACES:
            return "font/ttf", fonts.font_file(address[5:]).read_bytes()
        if ":" in address or not (path := self.find(address)):
            raise InputError(f"'{address[:200]}' is not among the templates, so it was not read.")
        return mimetypes.guess_type(path)[0] or "application/octet-stream", read_bytes(path)

    def self_contained(self, sheets: Sheets, plates: Plates) -> str:
        """One file that needs no other."""

        def embedded(found: re.Match[str]) -> str:
            if found[0].startswith("data:"):
                return found[0]
            plate = plates.by_url.get(found[0])
            return plate.svg_url if plate else data_url(*self.fetch(found[0]))

        pages = [_SOURCE.sub(embedded, page) for page in sheets.pages]
        return sheets.document(_ADDRESS.sub(embedded, sheets.css), pages)


def _mm(length: float) -> str:
    return f"{round(length, 3):g}mm"


def _at(box: Box) -> str:
    return f"left:{_mm(box.x)};top:{_mm(box.y)};width:{_mm(box.width)};height:{_mm(box.height)}"


def _set(text: str) -> Markup:
    """Text, with its line breaks kept."""
    return Markup("<br>").join(map(escape, text.split("\n")))
