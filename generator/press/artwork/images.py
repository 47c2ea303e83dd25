"""Reads the user's own pictures, from inside one folder only."""

import base64
import io
import struct
import warnings
from contextlib import suppress
from pathlib import Path

from ...base.errors import InputError
from ...base.files import read_bytes
from . import svg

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
    """Width over height of what `image_url` returned."""
    kind, data = from_data_url(url)
    if kind != "image/svg+xml":
        from PIL import Image

        width, height = Image.open(io.BytesIO(data)).size
        return width / height
    return svg.aspect(data)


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


def image_url(folder: Path, name: str, ink: str) -> str:
    """A picture in `folder` as a data address: upright, no larger than print needs, grey in mono."""
    path = inside(folder, name)
    data = read_bytes(path, MOST_IMAGE_BYTES)
    if path.suffix.lower() != ".svg":
        return _raster_url(data, ink)

    def linked(address: str) -> str:
        try:
            if address.startswith("data:"):
                return _inner_url(address, ink)
            link = inside(folder, str(Path(name).parent / address))
            return _raster_url(read_bytes(link, MOST_IMAGE_BYTES), ink)
        except InputError as error:
            message = f"it links to '{address[:80]}': {error.problems[0].message}"
            raise InputError(message) from None

    return data_url("image/svg+xml", svg.tidied(data, ink == "mono", linked))


def _inner_url(url: str, ink: str) -> str:
    """A picture held inside an SVG."""
    with suppress(InputError, ValueError):  # any other kind is left for the renderer
        return _raster_url(from_data_url(url)[1], ink) if ink == "mono" else url
    return url


def _raster_url(data: bytes, ink: str) -> str:
    from PIL import Image, ImageOps, PngImagePlugin

    PngImagePlugin.MAX_TEXT_CHUNK = MOST_IMAGE_BYTES  # editors leave megabytes of history in a PNG
    too_big = f"over the limit of {MOST_PIXELS // 10**6} megapixels. Scale it down."
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
            kind = "JPEG" if image.format in ("JPEG", "MPO") else "PNG"
            image.draft(
                None, (PRINT_PIXELS, PRINT_PIXELS)
            )  # a photograph is read at less than its size
            if image.width * image.height > MOST_PIXELS:
                raise InputError(too_big)
            image.load()
            # Pillow turns the picture and then rewrites its tags, which fails if one is mistyped.
            with suppress(TypeError, AttributeError, ValueError, struct.error):
                ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I"):  # 16-bit grey
            image = image.point(lambda value: value / 256)
        image = image.convert(("L" if ink == "mono" else "RGB") + "A" * image.has_transparency_data)
        image.thumbnail((PRINT_PIXELS, PRINT_PIXELS))
    except Image.DecompressionBombError:
        raise InputError(too_big) from None
    except (OSError, ValueError, SyntaxError, TypeError):
        message = "this is not a whole PNG, JPEG, WebP or SVG file. Save it again as one."
        raise InputError(message) from None
    image.save(saved := io.BytesIO(), kind, quality=90)
    return data_url(f"image/{kind.lower()}", saved.getvalue())
