"""Reads the user's own pictures, from inside one folder only."""

import base64
import io
import re
import warnings
from pathlib import Path

from ..base.errors import InputError
from ..base.files import read_bytes

MOST_PIXELS = 50_000_000
MOST_IMAGE_BYTES = 50 * 2**20
PRINT_PIXELS = 2000  # 300 dpi across a zine's cover


def data_url(kind: str, data: bytes) -> str:
    """An address that holds the file itself."""
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def from_data_url(url: str) -> tuple[str, bytes]:
    """The type and content that `data_url` was given."""
    kind, _, data = url.removeprefix("data:").partition(";base64,")
    return kind, base64.b64decode(data)


def aspect_of(url: str) -> float:
    """Width over height of what `image_url` returned. An SVG that does not say counts as square."""
    kind, data = from_data_url(url)
    if kind != "image/svg+xml":
        from PIL import Image

        width, height = Image.open(io.BytesIO(data)).size
        return width / height
    from xml.etree import ElementTree

    root = ElementTree.fromstring(data)
    said = root.get("viewBox") or f"{root.get('width')} {root.get('height')}"
    sides = [float(number) for number in re.findall(r"\d*\.?\d+", said)][-2:]
    return sides[0] / sides[1] if len(sides) == 2 and all(sides) else 1.0


def inside(folder: Path, name: str) -> Path:
    """The file of that name, which must lie in `folder`."""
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
    """A PNG, JPEG or SVG file as a data address: upright, no larger than print needs, grey in mono."""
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
