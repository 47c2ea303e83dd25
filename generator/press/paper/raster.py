"""Pages of a PDF as pictures."""

import io
import threading
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

_PDFIUM = threading.RLock()  # it is not safe to call from two threads


def page_images(pdf: bytes, dpi: float = 150) -> Iterator["Image"]:
    import pypdfium2

    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            yield page.render(scale=dpi / 72).to_pil()


def page_pngs(pdf: bytes, name: str, pages: range) -> dict[str, bytes]:
    """Return the pages with these indexes, as the files `name-1.png` and so on."""
    import pypdfium2

    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        digits = len(str(len(document)))
        images = {index + 1: document[index].render(scale=150 / 72).to_pil() for index in pages}
    return {f"{name}-{number:0{digits}}.png": png(image) for number, image in images.items()}


def runs_to_edge(pdf: bytes, index: int) -> bool:
    """Whether this page has ink on its very edge."""
    import pypdfium2

    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        image = document[index].render(scale=0.5).to_pil().convert("L")
    image.paste(255, (1, 1, image.width - 1, image.height - 1))
    return any(image.histogram()[:250])


def png(image: "Image", dpi: float = 150) -> bytes:
    image.save(saved := io.BytesIO(), "PNG", dpi=(dpi, dpi), compress_level=3)
    return saved.getvalue()
