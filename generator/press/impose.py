"""Imposes a zine's pages on sheets, to fold and staple."""

import io

import pikepdf

from .paper import POINT, Size


def saddle_order(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side of each sheet, outermost first. Pages count from 1."""
    sides = []
    for sheet in range(pages // 4):
        sides += [(pages - 2 * sheet, 2 * sheet + 1), (2 * sheet + 2, pages - 2 * sheet - 1)]
    return sides


def booklet(zine: bytes, paper: Size, spine_gap: float = 0) -> bytes:
    """The centre pages slide together by `spine_gap` mm each, so that the map is whole."""
    width, height = (side / POINT for side in paper.turned())
    with pikepdf.open(io.BytesIO(zine)) as source, pikepdf.new() as result:
        centre = (len(source.pages) // 2, len(source.pages) // 2 + 1)
        for side in saddle_order(len(source.pages)):
            sheet = result.add_blank_page(page_size=(width, height))
            closing, steps = spine_gap / POINT * (side == centre), []
            for index, number in enumerate(side):
                page = source.pages[number - 1]
                form = result.copy_foreign(page.as_form_xobject())
                name = sheet.add_resource(
                    form, pikepdf.Name.XObject, pikepdf.Name(f"/Page{number}")
                )
                x = width / 2 - closing if index else width / 2 - float(page.mediabox[2]) + closing
                y = (height - float(page.mediabox[3])) / 2
                steps.append(f"q 1 0 0 1 {x:.3f} {y:.3f} cm {name} Do Q")
            sheet.Contents = result.make_stream("\n".join(steps).encode())
        result.docinfo["/Title"] = str(source.docinfo.get("/Title", ""))
        result.Root.ViewerPreferences = pikepdf.Dictionary(
            PrintScaling=pikepdf.Name("/None"), Duplex=pikepdf.Name.DuplexFlipShortEdge
        )
        result.save(saved := io.BytesIO(), deterministic_id=True)
    return saved.getvalue()
