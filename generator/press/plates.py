"""Pictures, ours and the user's. Pages name them by a `plate:` address made from their content."""

import base64
import hashlib
import io
import warnings
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from ..art.drawing import GRAIN, PALETTES, Drawing, Mark, grains
from ..base.errors import InputError, Place
from ..base.files import read_bytes

MOST_PIXELS = 50_000_000
MOST_IMAGE_BYTES = 50 * 2**20
PRINT_PIXELS = 2000  # 300 dpi across a zine's cover
_KEPT = 200  # drawings: about two kits


def data_url(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


@dataclass
class Plate:
    """A drawing in one ink, as SVG for HTML and as the same paths in PDF's own terms."""

    drawing: Drawing
    ink: str

    @cached_property
    def url(self) -> str:
        size = f"{self.drawing.width} {self.drawing.height}".encode()
        return (
            f"plate:{hashlib.sha1(size + self.operators, usedforsecurity=False).hexdigest()[:16]}"
        )

    @cached_property
    def svg_url(self) -> str:
        return data_url("image/svg+xml", self.drawing.svg(self.ink).encode())

    @cached_property
    def operators(self) -> bytes:
        """Deflated. Sending SVG through the renderer's parser would take ten times as long."""
        colours = {
            name: " ".join(f"{part / 255:.3g}" for part in bytes.fromhex(value[1:]))
            for name, value in PALETTES[self.ink].items()
        }
        steps = ["1 J 1 j"]
        for mark in self.drawing.marks:
            steps += [f"{colours[mark.fill]} rg"] if mark.fill else []
            steps += (
                [f"{colours[mark.stroke]} RG {mark.width * GRAIN:.2f} w"] if mark.stroke else []
            )
            steps += _pdf_steps(mark)
            steps.append(
                ("B*" if mark.stroke else "f*") if mark.fill else "S" if mark.stroke else "n"
            )
        return zlib.compress("\n".join(steps).encode(), 2)


def _pdf_steps(mark: Mark) -> Iterator[str]:
    for path in mark.paths:
        rest = len(path.points) - 1
        steps = " %d %d %d %d %d %d c" * (rest // 3) if path.curved else " %d %d l" * rest
        yield f"%d %d m{steps}{' h' * path.closed}" % grains(path)


_drawn: dict[tuple[object, ...], Any] = {}


def remembered(draw: Callable[..., Any], *subjects: object) -> Any:
    """`draw(*subjects)`, kept between products and between reprints."""
    key = (draw, *map(repr, subjects))
    result = _drawn.pop(key, None) or draw(*subjects)
    _drawn[key] = result
    if len(_drawn) > _KEPT:
        del _drawn[next(iter(_drawn))]
    return result


def forget() -> None:
    """For when the next job shares no pictures with the last."""
    _drawn.clear()


def _plate(ink: str, draw: Callable[..., Drawing], *subjects: object) -> Plate:
    return Plate(draw(*subjects), ink)


class Plates:
    """The pictures of one job. With `blank`, none is drawn: enough to proofread by."""

    def __init__(self, ink: str, folder: Path, blank: bool = False) -> None:
        self.ink, self.folder, self.blank = ink, folder, blank
        self.by_url: dict[str, Plate] = {}
        self._images: dict[str, str] = {}

    def art(self, draw: Callable[..., Drawing], *subjects: object) -> str:
        return (
            "plate:blank" if self.blank else self.add(remembered(_plate, self.ink, draw, *subjects))
        )

    def add(self, plate: Plate) -> str:
        self.by_url[plate.url] = plate
        return plate.url

    def image(self, name: str, place: Place | None) -> str:
        """A user's picture, which must lie in the adventure's folder."""
        if name not in self._images:
            try:
                self._images[name] = image_url(inside(self.folder, name), self.ink)
            except InputError as error:
                raise InputError(
                    f"the picture '{name}': {error.problems[0].message}", place
                ) from None
        return self._images[name]


def inside(folder: Path, name: str) -> Path:
    try:
        path = (folder / name.replace("\\", "/")).resolve()
    except (OSError, ValueError, RuntimeError):
        raise InputError("this is not a file's name. Check it.") from None
    if "://" in name or not path.is_relative_to(folder.resolve()):
        raise InputError(
            f"it lies outside {folder.resolve()}. Copy it into that folder, and name the copy."
        )
    return path


def image_url(path: Path, ink: str) -> str:
    data = read_bytes(path, MOST_IMAGE_BYTES)
    if path.suffix.lower() == ".svg":
        return _svg_url(data)
    from PIL import Image, ImageOps

    too_big = f"over the limit of {MOST_PIXELS // 10**6} megapixels. Scale it down."
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
        if opened.width * opened.height > MOST_PIXELS:
            raise InputError(too_big)
        kind = "PNG" if opened.format == "PNG" else "JPEG"
        opened.draft(None, (PRINT_PIXELS, PRINT_PIXELS))
        image = ImageOps.exif_transpose(opened)
        if image.mode.startswith("I"):  # 16-bit grey
            image = image.point(lambda value: value / 256)
        image = image.convert(("L" if ink == "mono" else "RGB") + "A" * image.has_transparency_data)
        image.thumbnail((PRINT_PIXELS, PRINT_PIXELS))
    except Image.DecompressionBombError:
        raise InputError(too_big) from None
    except (OSError, ValueError, SyntaxError):
        raise InputError(
            "this is not a whole PNG, JPEG or SVG file. Save it again as one."
        ) from None
    image.save(saved := io.BytesIO(), kind, quality=90)
    return data_url(f"image/{kind.lower()}", saved.getvalue())


def _svg_url(data: bytes) -> str:
    from xml.etree import ElementTree

    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise InputError(f"this is not a whole SVG file ({error}). Save it again.") from None
    if not root.tag.endswith("svg"):
        raise InputError("this is not an SVG file. Save it again as one.")
    return data_url("image/svg+xml", data)
