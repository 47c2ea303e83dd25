"""Reads a PDF's pages with PDFium: as pictures, or to see how near the edges their ink comes."""

import math
import struct
import threading
import zlib
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from .sizes import INCH

if TYPE_CHECKING:
    from PIL.Image import Image

_PDFIUM = threading.RLock()  # it is not safe to call from two threads


def page_images(pdf: bytes, dpi: float = 150, pages: Iterable[int] = ()) -> Iterator["Image"]:
    """Yield the pages with these indexes, or else all of them."""
    return (bitmap.to_pil() for bitmap in _bitmaps(pdf, dpi, pages))


def _bitmaps(pdf: bytes, dpi: float, pages: Iterable[int]) -> Iterator[Any]:
    import pypdfium2

    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        for index in pages or range(len(document)):
            yield document[index].render(scale=dpi / INCH, rev_byteorder=True)


def page_pngs(pdf: bytes, pages: Iterable[int] = ()) -> list[bytes]:
    """Return the pages with these indexes, or else all of them, as PNG files."""
    return [_png_of(bitmap.to_numpy(), 150) for bitmap in _bitmaps(pdf, 150, pages)]


def numbered_files(name: str, pngs: list[bytes]) -> dict[str, bytes]:
    """Return the pictures as the files `name-1.png` and so on."""
    return {f"{name}-{n:0{len(str(len(pngs)))}}.png": data for n, data in enumerate(pngs, 1)}


def runs_to_edge(pdf: bytes, index: int) -> bool:
    """Return whether this page has ink on its very edge."""
    [image] = (page.convert("L") for page in page_images(pdf, 36, [index]))
    image.paste(255, (1, 1, image.width - 1, image.height - 1))
    return any(image.histogram()[:250])


def png(image: "Image", dpi: float = 150) -> bytes:
    """Return a PNG file."""
    return _png_of(np.asarray(image.convert("RGB")), dpi)


def _png_of(pixels: NDArray[np.uint8], dpi: float) -> bytes:
    """Return rows of RGB as a PNG file, without copying them.

    Pillow's own writer tries every filter on every row. That takes three times as long, and makes
    a page of type and line drawings bigger.
    """
    height, width, _ = pixels.shape
    per_metre = round(dpi / 0.0254)
    packer = zlib.compressobj(2)
    packed = b"".join(packer.compress(b"\0" + row.tobytes()) for row in pixels)
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),  # 8-bit RGB
        b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1),
        b"IDAT" + packed + packer.flush(),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each))
        for each in chunks
    )


def text_margins(pdf: bytes, spine_only: bool = False) -> list[float]:
    """Return for each page the inches from its trimmed edge, or its spine, to the nearest letter."""
    import pypdfium2

    margins = []
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        for index, page in enumerate(document):
            left, bottom, right, top = page.get_trimbox()
            text = page.get_textpage()
            boxes = (text.get_rect(index) for index in range(text.count_rects()))
            gaps = (
                (x0 - left, right - x1)[index % 2]
                if spine_only
                else min(x0 - left, y0 - bottom, right - x1, top - y1)
                for x0, y0, x1, y1 in boxes
                if x1 > left and x0 < right  # the other half of a spread lies beyond the page
            )
            margins.append(min(gaps, default=math.inf) / INCH)
    return margins
