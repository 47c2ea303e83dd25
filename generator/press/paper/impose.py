"""Imposes finished pages: as a booklet, as fronts and backs apart, or singly with bleed."""

from typing import NamedTuple

import pikepdf

from ...adventure.recipe import ManualDuplex
from .pdf_files import ask_to_print, opened, saved_like
from .raster import runs_to_edge
from .sizes import POINT, Size

CREEP, MOST_CREEP = 0.1, 3  # mm that each sheet of office paper pushes out the next, and in all


class Placed(NamedTuple):
    """A page on a sheet, half way up."""

    page: int  # from 0
    across: float = 0  # from the sheet's middle to its own
    scale: float = 1
    clip: tuple[float, float] | None = None  # the left side and the width of all that may show


class Imposer:
    """Makes a PDF whose sheets show the pages of another. Lengths are in points."""

    def __init__(self, pdf: bytes) -> None:
        self.pdf, self._source, self._result = pdf, opened(pdf), pikepdf.new()
        self.sizes = [Size(*map(float, list(page.mediabox)[2:])) for page in self._source.pages]

    def add_sheet(self, trim: Size, *pages: Placed, bleed: float = 0) -> None:
        """Add a sheet that is `trim` in size once any `bleed` is cut off."""
        width, height = trim.grown(bleed)
        sheet, steps = self._result.add_blank_page(page_size=(width, height)), []
        if bleed:
            sheet.BleedBox = pikepdf.Array([0, 0, width, height])
            sheet.TrimBox = pikepdf.Array([bleed, bleed, width - bleed, height - bleed])
        for index, across, scale, clip in pages:
            form = self._result.copy_foreign(self._source.pages[index].as_form_xobject())
            # A fixed name, so that the file's bytes are fixed too.
            name = sheet.add_resource(form, pikepdf.Name.XObject, pikepdf.Name(f"/Page{index + 1}"))
            x = across + (width - scale * self.sizes[index].width) / 2
            y = (height - scale * self.sizes[index].height) / 2
            window = f"{clip[0]:.3f} 0 {clip[1]:.3f} {height:.3f} re W n" if clip else ""
            steps.append(f"q {window} {scale:.5g} 0 0 {scale:.5g} {x:.3f} {y:.3f} cm {name} Do Q")
        sheet.Contents = self._result.make_stream("\n".join(steps).encode())

    def add_single_page(self, page: Placed, trim: Size, bleed: float, gap: float | None) -> None:
        """Add a booklet's page on a sheet of its own. A cover inked to its edge grows into the bleed.

        With a `gap` to close, the centre pages meet at the spine, and run on into each other's bleed.
        """
        own, last = self.sizes[page.page], len(self.sizes) - 1
        left, shown = last // 2, [page]
        if page.page in (0, last) and runs_to_edge(self.pdf, page.page):
            shown = [Placed(page.page, scale=own.scale_to_cover(trim.grown(bleed)))]
        elif gap is not None and page.page in (left, left + 1):
            spine = trim.width / 2 * (1 if page.page == left else -1)
            reach, scale = page.scale * (own.width / 2 - gap), page.scale
            shown = [Placed(left, spine - reach, scale), Placed(left + 1, spine + reach, scale)]
        self.add_sheet(trim, *shown, bleed=bleed)

    def saved(self, flip: str = "") -> bytes:
        """Return the file. One that has a `flip` is for printing at home."""
        if flip:
            ask_to_print(self._result, flip)
        return saved_like(self._result, self._source)


def padded_length(pages: int) -> int:
    """Return how many pages a booklet of these has: each sheet holds four."""
    return pages + -pages % 4


def booklet(zine: bytes, paper: Size, spine_gap: float = 0) -> bytes:
    """Return the pages on sheets to fold. Any that are lacking are blank, before the back cover.

    The centre pages slide together by `spine_gap` mm each, so that the map is whole. Other
    pages move towards the fold by as much as their sheet sticks out, so that trimming evens them.
    """
    imposer, sheet = Imposer(zine), Size(paper.height / POINT, paper.width / POINT)
    pages: list[int | None] = list(range(len(imposer.sizes)))
    while len(pages) % 4:
        pages.insert(max(1, len(pages) - 1), None)
    for side in range(len(pages) // 2):  # from the outside in
        is_centre, creep = side == len(pages) // 2 - 1, min(side // 2 * CREEP, MOST_CREEP)
        closing = ((is_centre and spine_gap) or creep) / POINT
        pair = (pages[side], pages[-1 - side]) if side % 2 else (pages[-1 - side], pages[side])
        placed = (
            Placed(page, outwards * (imposer.sizes[page].width / 2 - closing))
            for outwards, page in zip((-1, 1), pair, strict=True)
            if page is not None
        )
        imposer.add_sheet(sheet, *placed)
    return imposer.saved("short-edge")


def fronts_and_backs(name: str, pdf: bytes, order: ManualDuplex) -> dict[str, bytes]:
    """Return a two-sided PDF as two files, for a printer that prints only one side."""
    fronts, backs = Imposer(pdf), Imposer(pdf)
    if len(sizes := fronts.sizes) < 2:
        return {}
    first_sides = range(0, len(sizes), 2)
    for index in first_sides:
        fronts.add_sheet(sizes[index], Placed(index))
    for index in first_sides[:: -1 if order == "reversed" else 1]:
        if index + 1 < len(sizes):
            backs.add_sheet(sizes[index + 1], Placed(index + 1))
        else:  # a blank, or every reversed back would land a sheet out
            backs.add_sheet(sizes[0])
    return {f"{name}-fronts.pdf": fronts.saved("none"), f"{name}-backs.pdf": backs.saved("none")}
