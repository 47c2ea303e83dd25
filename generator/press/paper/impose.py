"""Imposes finished pages: on sheets to fold and staple, or singly with bleed for a print service."""

import io
from collections.abc import Sequence

import pikepdf

from .raster import runs_to_edge
from .sizes import POINT, Size

CREEP, MOST_CREEP = 0.1, 3  # mm that each sheet of office paper pushes out the next, and in all


def padded_length(pages: int) -> int:
    """Return how many pages a booklet of these has: each sheet holds four."""
    return pages + -pages % 4


def saddle_order(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side of each sheet, outermost first. Pages count from 1."""
    sides = []
    for sheet in range(pages // 4):
        sides += [(pages - 2 * sheet, 2 * sheet + 1), (2 * sheet + 2, pages - 2 * sheet - 1)]
    return sides


def booklet(zine: bytes, paper: Size, spine_gap: float = 0) -> bytes:
    """Return the pages on sheets to fold. Any that are lacking are blank, before the back cover.

    The centre pages slide together by `spine_gap` mm each, so that the map is whole. Other
    pages move towards the fold by as much as their sheet sticks out, so that trimming evens them.
    """
    width, height = (side / POINT for side in paper.turned())
    with pikepdf.open(io.BytesIO(zine)) as source, pikepdf.new() as result:
        while len(source.pages) % 4:
            blank = pikepdf.Dictionary(Type=pikepdf.Name.Page, MediaBox=source.pages[0].mediabox)
            source.pages.insert(max(1, len(source.pages) - 1), pikepdf.Page(blank))
        centre = (len(source.pages) // 2, len(source.pages) // 2 + 1)
        for position, side in enumerate(saddle_order(len(source.pages))):
            sheet = result.add_blank_page(page_size=(width, height))
            creep = min(position // 2 * CREEP, MOST_CREEP)
            closing, steps = ((side == centre and spine_gap) or creep) / POINT, []
            for index, number in enumerate(side):
                page = source.pages[number - 1]
                x = width / 2 - closing if index else width / 2 - float(page.mediabox[2]) + closing
                y = (height - float(page.mediabox[3])) / 2
                steps.append(placed(result, sheet, page, number, x, y))
            sheet.Contents = result.make_stream("\n".join(steps).encode())
        result.Root.ViewerPreferences = pikepdf.Dictionary(
            PrintScaling=pikepdf.Name("/None"), Duplex=pikepdf.Name.DuplexFlipShortEdge
        )
        return saved_like(result, source)


def zine_with_bleed(zine: bytes, bleed: float, spine_gap: float | None = 0) -> bytes:
    """The halves of the map slide up to the spine, and each runs on into the other's bleed.

    With no `spine_gap`, the centre pages are pages like any other. A cover that is inked to its
    edge grows into the bleed.
    """
    edge, gap = bleed / POINT, (spine_gap or 0) / POINT
    with pikepdf.open(io.BytesIO(zine)) as source, pikepdf.new() as result:
        left = len(source.pages) // 2
        for number, page in enumerate(source.pages, 1):
            width, height = float(page.mediabox[2]), float(page.mediabox[3])
            sheet = result.add_blank_page(page_size=(width + 2 * edge, height + 2 * edge))
            mark_trim(sheet, edge)
            if number in (1, len(source.pages)) and runs_to_edge(zine, number - 1):
                sheet.Contents = result.make_stream(filling(result, sheet, page, number).encode())
                continue
            shifts = {number: 0.0}
            if number in (left, left + 1) and spine_gap is not None:
                start = 0 if number == left else -width
                shifts = {left: start + gap, left + 1: start + width - gap}
            steps = (
                placed(result, sheet, source.pages[shown - 1], shown, edge + x, edge)
                for shown, x in shifts.items()
            )
            sheet.Contents = result.make_stream("\n".join(steps).encode())
        return saved_like(result, source)


def trimmed(pdf: bytes, order: Sequence[int], bleed: float, scale: float = 1) -> bytes:
    """These pages, which have their bleed already and count from 0, with the trim stated.

    `scale` shrinks each towards its middle.
    """
    with pikepdf.open(io.BytesIO(pdf)) as source, pikepdf.new() as result:
        for index in order:
            page = source.pages[index]
            sheet = result.add_blank_page()
            sheet.MediaBox = pikepdf.Array([float(side) for side in page.mediabox])
            x, y = (float(page.mediabox[side]) * (1 - scale) / 2 for side in (2, 3))
            step = placed(result, sheet, page, index, x, y, scale)
            sheet.Contents = result.make_stream(step.encode())
            mark_trim(sheet, bleed / POINT)
        return saved_like(result, source)


def placed(
    result: pikepdf.Pdf,
    sheet: pikepdf.Page,
    page: pikepdf.Page,
    number: int,
    x: float,
    y: float,
    scale: float = 1,
) -> str:
    """The step that draws `page` on `sheet`. Its name is fixed, so that the file's bytes are too."""
    form = result.copy_foreign(page.as_form_xobject())
    name = sheet.add_resource(form, pikepdf.Name.XObject, pikepdf.Name(f"/Page{number}"))
    return f"q {scale:.5g} 0 0 {scale:.5g} {x:.3f} {y:.3f} cm {name} Do Q"


def filling(result: pikepdf.Pdf, sheet: pikepdf.Page, page: pikepdf.Page, number: int) -> str:
    """The step that draws `page` just large enough to cover all of `sheet`."""
    sides = [(float(sheet.mediabox[side]), float(page.mediabox[side])) for side in (2, 3)]
    scale = max(whole / own for whole, own in sides)
    x, y = ((whole - scale * own) / 2 for whole, own in sides)
    return placed(result, sheet, page, number, x, y, scale)


def mark_trim(sheet: pikepdf.Page, edge: float) -> None:
    """States that the page is cut `edge` points inside its sides."""
    width, height = float(sheet.mediabox[2]), float(sheet.mediabox[3])
    sheet.BleedBox = pikepdf.Array([0, 0, width, height])
    sheet.TrimBox = pikepdf.Array([edge, edge, width - edge, height - edge])


def saved_like(result: pikepdf.Pdf, source: pikepdf.Pdf) -> bytes:
    """The file's bytes, with the title, author, language and PDF version of its pages' source."""
    for key in ("/Title", "/Author", "/Subject"):
        if key in source.docinfo:
            result.docinfo[key] = str(source.docinfo[key])
    if "/Lang" in source.Root:
        result.Root.Lang = str(source.Root.Lang)
    result.save(saved := io.BytesIO(), deterministic_id=True, min_version=source.pdf_version)
    return saved.getvalue()
