"""A two-sided PDF as its fronts and its backs, for a printer that prints only one side."""

import pikepdf

from ...adventure.recipe import ManualDuplex
from .pdf_files import ask_to_print, opened, saved_like


def fronts_and_backs(name: str, pdf: bytes, order: ManualDuplex) -> dict[str, bytes]:
    """By file name. Empty if there is only one side."""
    with opened(pdf) as source:
        if len(source.pages) < 2:
            return {}
        if len(source.pages) % 2:  # or every reversed back would land a sheet out
            source.add_blank_page().MediaBox = source.pages[0].mediabox
        fronts, backs = source.pages[::2], source.pages[1::2]
        return {
            f"{name}-fronts.pdf": _one_sided(source, fronts),
            f"{name}-backs.pdf": _one_sided(source, backs[::-1] if order == "reversed" else backs),
        }


def _one_sided(source: pikepdf.Pdf, pages: list[pikepdf.Page]) -> bytes:
    with pikepdf.new() as result:
        for page in pages:
            for key in {"/Annots", "/StructParents"} & page.obj.keys():  # they lead to other pages
                del page.obj[key]
            result.pages.append(page)
        ask_to_print(result, "none")
        return saved_like(result, source)
