"""Opens and saves finished PDFs, so that the same pages always give the same bytes."""

import io
from typing import Any

import pikepdf

from .sheets import DUPLEX


def opened(pdf: bytes) -> pikepdf.Pdf:
    """Return the file, ready to read or change."""
    return pikepdf.open(io.BytesIO(pdf))


def saved(document: pikepdf.Pdf, **options: Any) -> bytes:
    """Return the file's bytes. `options` are pikepdf's."""
    document.save(data := io.BytesIO(), deterministic_id=True, **options)
    return data.getvalue()


def saved_like(result: pikepdf.Pdf, source: pikepdf.Pdf) -> bytes:
    """Return the file's bytes, with the title, author, language and version of its pages' source."""
    for key in ("/Title", "/Author", "/Subject"):
        if key in source.docinfo:
            result.docinfo[key] = str(source.docinfo[key])
    if "/Lang" in source.Root:
        result.Root.Lang = str(source.Root.Lang)
    return saved(result, min_version=source.pdf_version)


def ask_to_print(document: pikepdf.Pdf, flip: str) -> None:
    """Ask the print dialogue for actual size and for any `flip`, and the viewer to show the title."""
    wishes = pikepdf.Dictionary(PrintScaling=pikepdf.Name("/None"), DisplayDocTitle=True)
    if flip:
        wishes.Duplex = pikepdf.Name(DUPLEX[flip])
    document.Root.ViewerPreferences = wishes
