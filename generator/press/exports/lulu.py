"""The zine as Lulu takes it: an interior of single pages, and a cover in one piece."""

import io

import pikepdf

from ...base.errors import Problem
from ..job import Job
from ..paper.impose import filling, mark_trim, placed, saved_like
from ..paper.raster import runs_to_edge
from ..paper.sizes import POINT
from ..render import render_product
from .inks import in_greys
from .measure import text_margins
from .service_rules import INCH, ServiceRules, TrimSize


def lulu_book(
    job: Job, rules: ServiceRules, problems: list[Problem]
) -> tuple[dict[str, bytes], str]:
    """The two files, and the size and binding to order."""
    zine = render_product(job, job.product("zine"), for_service=True)
    problems += zine.problems
    gap = job.product("zine-booklet").spine_gap / POINT if zine.spread else None
    with pikepdf.open(io.BytesIO(zine.data)) as source:
        book = _Book(source, zine.data, rules)
        files = {"interior.pdf": book.interior(gap), "cover.pdf": book.cover()}
    if job.ink == "mono":
        files["interior.pdf"] = in_greys(files["interior.pdf"])
    binding = (
        f"perfect bound, with a {book.spine / INCH:.3f} in spine" if book.spine else "saddle stitch"
    )
    return files, f"order {book.size.name}, {zine.pages} pages, {binding}"


class _Book:
    """Lengths are in points. Pages shrink just enough to keep their text out of the margin."""

    def __init__(self, source: pikepdf.Pdf, data: bytes, rules: ServiceRules) -> None:
        self.source, self.data = source, data
        self.own = width, height = [float(side) for side in source.pages[0].mediabox][2:]
        self.size: TrimSize = min(
            rules.sizes, key=lambda s: abs(s.width * INCH - width) + abs(s.height * INCH - height)
        )
        self.width, self.height = self.size.width * INCH, self.size.height * INCH
        self.bleed, self.margin = rules.bleed * INCH, rules.margin * INCH
        self.margins = [margin * INCH for margin in text_margins(data)]
        count = len(source.pages)
        self.extra_gutter = rules.gutter(count) * INCH - self.margin
        glued = count > rules.most_stapled
        self.spine = (count / rules.pages_per_inch + rules.spine_extra) * INCH * glued

    def _scale(self, margin: float, gutter: float = 0) -> float:
        """The largest that keeps text, which is `margin` from its page's edge, inside Lulu's."""
        sides = list(zip((self.width - gutter, self.height), self.own, strict=True))
        whole = min(trim / own for trim, own in sides)
        if 2 * margin >= min(self.own):
            return whole
        return min(whole, *((trim - 2 * self.margin) / (own - 2 * margin) for trim, own in sides))

    def _sheet(self, result: pikepdf.Pdf, width: float) -> pikepdf.Page:
        sheet = result.add_blank_page(
            page_size=(width + 2 * self.bleed, self.height + 2 * self.bleed)
        )
        mark_trim(sheet, self.bleed)
        return sheet

    def _placed(
        self, result: pikepdf.Pdf, sheet: pikepdf.Page, index: int, middle: float, scale: float
    ) -> str:
        """The step that draws a page, with its middle `middle` from the trim's left edge."""
        x = self.bleed + middle - scale * self.own[0] / 2
        y = self.bleed + (self.height - scale * self.own[1]) / 2
        return placed(result, sheet, self.source.pages[index], index, x, y, scale)

    def interior(self, gap: float | None) -> bytes:
        """The cover serves again as the title page, so that facing pages still face."""
        last = len(self.source.pages) - 1
        left, nearest = last // 2, min(self.margins[1:last], default=self.margin)
        scale = self._scale(nearest, self.extra_gutter)
        with pikepdf.new() as result:
            for index in range(last):
                outwards = self.extra_gutter / 2 * (-1 if index % 2 else 1)
                sheet, middles = self._sheet(result, self.width), {index: self.width / 2 + outwards}
                if not index and runs_to_edge(self.data, 0):
                    step = filling(result, sheet, self.source.pages[0], 0)
                    sheet.Contents = result.make_stream(step.encode())
                    continue
                own = scale if index else self._scale(self.margins[0], self.extra_gutter)
                # The map's halves meet at the spine.
                if gap is not None and index in (left, left + 1):
                    spine, reach = self.width * (index == left), scale * (self.own[0] / 2 - gap)
                    middles = {left: spine - reach, left + 1: spine + reach}
                steps = (self._placed(result, sheet, n, x, own) for n, x in middles.items())
                sheet.Contents = result.make_stream("\n".join(steps).encode())
            self._sheet(result, self.width)  # in place of the back cover
            return saved_like(result, self.source)

    def cover(self) -> bytes:
        """Back, spine and front. A page that is inked to its edge grows into the bleed."""
        last, whole = len(self.source.pages) - 1, 2 * self.width + self.spine
        full = max(
            (self.width + self.bleed) / self.own[0], (self.height + 2 * self.bleed) / self.own[1]
        )
        with pikepdf.new() as result:
            sheet, steps = self._sheet(result, whole), []
            for index, start, outward in (last, 0, -1), (0, whole - self.width, 1):
                bleeds = runs_to_edge(self.data, index)
                scale = full if bleeds else self._scale(self.margins[index])
                middle = start + (self.width + outward * self.bleed * bleeds) / 2
                edge = start + self.bleed * (outward > 0)
                clip = f"{edge:.3f} 0 {self.width + self.bleed:.3f} {self.height + 2 * self.bleed:.3f} re W n"
                steps.append(f"q {clip} {self._placed(result, sheet, index, middle, scale)} Q")
            sheet.Contents = result.make_stream("\n".join(steps).encode())
            return saved_like(result, self.source)
