"""Pages of a PDF as pictures."""

import struct
import threading
import zlib
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

_PDFIUM = threading.RLock()  # it is not safe to call from two threads


def page_images(pdf: bytes, dpi: float = 150, pages: Iterable[int] = ()) -> Iterator["Image"]:
    """Yield the pages with these indexes, or else all of them."""
    import pypdfium2

    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        for index in pages or range(len(document)):
            yield document[index].render(scale=dpi / 72).to_pil()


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
