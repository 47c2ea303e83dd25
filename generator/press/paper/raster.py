"""Reads a PDF's pages with PDFium: as pictures, or to see how near the edges their ink comes."""

import math
import struct
import threading
import zlib
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from .sizes import INCH

if TYPE_CHECKING:
    from PIL.Image import Image

_PDFIUM = threading.RLock()  # it is not safe to call from two threads


def page_images(pdf: bytes, dpi: float = 150, pages: Iterable[int] = ()) -> Iterator["Image"]:
    """Yield the pages with these indexes, or else all of them."""
    import pypdfium2

    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        for index in pages or range(len(document)):
            yield document[index].render(scale=dpi / INCH).to_pil()


def page_pngs(pdf: bytes, name: str, pages: range, count: int) -> dict[str, bytes]:
    """Return these pages, of `count` in all, as the files `name-1.png` and so on."""
    images = zip(pages, page_images(pdf, pages=pages), strict=True)
    return {f"{name}-{index + 1:0{len(str(count))}}.png": png(image) for index, image in images}


def runs_to_edge(pdf: bytes, index: int) -> bool:
    """Return whether this page has ink on its very edge."""
    [image] = (page.convert("L") for page in page_images(pdf, 36, [index]))
    image.paste(255, (1, 1, image.width - 1, image.height - 1))
    return any(image.histogram()[:250])


def png(image: "Image", dpi: float = 150) -> bytes:
    """Return a PNG file.

    Pillow's own writer tries every filter on every row. That takes three times as long, and makes
    a page of type and line drawings bigger.
    """
    pixels, row = memoryview(image.convert("RGB").tobytes()), 3 * image.width
    rows = b"\0".join([b"", *(pixels[at : at + row] for at in range(0, len(pixels), row))])
    per_metre = round(dpi / 0.0254)
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", *image.size, 8, 2, 0, 0, 0),  # 8-bit RGB
        b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1),
        b"IDAT" + zlib.compress(rows, 2),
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
