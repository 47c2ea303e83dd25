"""Reads the user's own pictures, from inside one folder only."""

import base64
import io
import struct
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, unquote_to_bytes

from ...base.errors import InputError
from ...base.files import read_bytes
from ...base.messages import refusal
from .font_files import FACES, font_file
from .svg import draw_svg

MOST_PIXELS = 50_000_000
MOST_IMAGE_BYTES = 50 * 2**20
PRINT_PIXELS = 2700  # 300 dpi down a zine's cover, with its bleed
SMALL_PIXELS = 1400  # for the SVG of a person or a thing


def data_url(kind: str, data: bytes) -> str:
    """An address that holds the file itself."""
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def from_data_url(url: str) -> tuple[str, bytes]:
    """The type and content that `data_url` was given."""
    kind, _, data = url.removeprefix("data:").partition(";base64,")
    return kind, base64.b64decode(data)


class OwnImage(NamedTuple):
    """A user's picture, ready to print."""

    url: str  # holds the picture itself
    aspect: float  # width over height
    undrawn: tuple[str, ...] = ()  # a sentence for each part of an SVG that it lacks


def inside(folder: Path, name: str) -> Path:
    """The file of that name, which must lie in `folder`."""
    try:
        path = (folder / name.replace("\\", "/")).resolve()
    except (OSError, ValueError, RuntimeError):
        raise InputError("this is not a file's name. Check it.") from None
    if "://" in name or not path.is_relative_to(folder.resolve()):
        raise refusal("outside-folder", folder=folder.resolve())
    return path


def own_image(folder: Path, name: str, ink: str, pixels: int = PRINT_PIXELS) -> OwnImage:
    """Read a picture in `folder`: upright, no larger than print needs, and grey in mono."""
    path = inside(folder, name)
    data = read_bytes(path, MOST_IMAGE_BYTES)
    if path.suffix.lower() != ".svg":
        return _raster(data, ink)

    @cache
    def linked(address: str) -> str:
        try:
            if address.startswith("data:"):
                return _held_url(address)
            link = inside(folder, str(Path(name).parent / address))
            return _raster(read_bytes(link, MOST_IMAGE_BYTES), "colour").url
        except InputError as error:
            message = f"it links to '{address[:80]}': {error.problems[0].message}"
            raise InputError(message) from None

    return _drawn(data, ink, linked, pixels)


def _drawn(data: bytes, ink: str, linked: Callable[[str], str], pixels: int) -> OwnImage:
    png, undrawn = draw_svg(data, pixels, list(map(font_file, FACES)), linked)
    return _raster(png, ink)._replace(undrawn=tuple(undrawn))


def _held_url(url: str) -> str:
    """Return a picture held inside an SVG as pixels, which can name no file."""
    kind, _, content = url.partition(",")
    try:
        is_base64 = ";base64" in kind
        data = base64.b64decode(unquote(content)) if is_base64 else unquote_to_bytes(content)
    except ValueError:
        raise InputError("this picture is damaged. Embed it again.") from None
    if "svg" in kind:
        return _drawn(data, "colour", lambda _: "", SMALL_PIXELS).url
    return _raster(data, "colour").url


def _raster(data: bytes, ink: str) -> OwnImage:
    from PIL import Image, ImageOps, PngImagePlugin

    PngImagePlugin.MAX_TEXT_CHUNK = MOST_IMAGE_BYTES  # editors leave megabytes of history in a PNG
    too_big = f"over the limit of {MOST_PIXELS // 10**6} megapixels. Scale it down."
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
            kind = "JPEG" if image.format in ("JPEG", "MPO") else "PNG"
            image.draft(None, (PRINT_PIXELS, PRINT_PIXELS))  # reads a photograph at less cost
            if image.width * image.height > MOST_PIXELS:
                raise InputError(too_big)
            image.load()
            # Pillow turns the picture and then rewrites its tags, which fails if one is mistyped.
            with suppress(TypeError, AttributeError, ValueError, struct.error):
                ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I"):  # 16-bit grey
            image = image.point(lambda value: value / 256)
        is_clear = image.has_transparency_data and image.convert("LA").getextrema()[1] != (255, 255)
        image = image.convert(("L" if ink == "mono" else "RGB") + "A" * is_clear)
        image.thumbnail((PRINT_PIXELS, PRINT_PIXELS))
    except Image.DecompressionBombError:
        raise InputError(too_big) from None
    except (OSError, ValueError, SyntaxError, TypeError):
        raise refusal("damaged-picture") from None
    image.save(saved := io.BytesIO(), kind, quality=90, compress_level=2)
    return OwnImage(data_url(f"image/{kind.lower()}", saved.getvalue()), image.width / image.height)
