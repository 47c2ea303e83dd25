"""The zine for print services: single pages with bleed, or an interior and a cover for Lulu."""

from ...base.errors import Problem
from ..job import Job
from ..paper.impose import Imposer, Placed
from ..paper.raster import runs_to_edge, text_margins
from ..paper.sizes import INCH, POINT, Size
from ..render import render_product
from .inks import in_greys
from .preflight import BLEED, Check, ServiceRules, preflight, rules_of


def _zine(job: Job, problems: list[Problem]) -> tuple[bytes, float | None]:
    """Return it without its note on printing at home, and the gap to close in any centre spread."""
    zine = render_product(job, job.product("zine"), for_service=True)
    problems += zine.problems
    return zine.data, job.product("zine-booklet").spine_gap / POINT if zine.spread else None


def zine_with_bleed(job: Job, problems: list[Problem]) -> bytes:
    """Return the zine as single pages, with bleed, a TrimBox and no marks."""
    pdf, gap = _zine(job, problems)
    imposer = Imposer(pdf)
    for index, size in enumerate(imposer.sizes):
        imposer.add_single_page(Placed(index), size, BLEED / POINT, gap)
    return imposer.saved()


def lulu_book(job: Job, problems: list[Problem]) -> tuple[dict[str, bytes], list[Check]]:
    """Return the two files, what to order, and how they measure against Lulu's rules."""
    pdf, gap = _zine(job, problems)
    book = LuluBook(pdf, rules := rules_of("lulu"))
    interior = in_greys(book.interior(gap)) if job.ink == "mono" else book.interior(gap)
    glued = f"perfect bound, with a {book.spine / INCH:.3f} in spine"
    order = f"order {book.name}, {book.last + 1} pages, {glued if book.spine else 'saddle stitch'}"
    files = {"interior.pdf": interior, "cover.pdf": book.cover()}
    checks = [check for name, data in files.items() for check in preflight(name, data, rules)]
    return files, [Check("book", True, order), *checks]


class LuluBook:
    """Lengths are in points. Pages shrink just enough to keep their text out of the margin."""

    def __init__(self, pdf: bytes, rules: ServiceRules) -> None:
        self.pdf, self.own = pdf, Imposer(pdf).sizes[0]
        size = rules.nearest_size(self.own.width / INCH, self.own.height / INCH)
        self.name, self.trim = size.name, Size(size.width * INCH, size.height * INCH)
        self.bleed, self.margin = rules.bleed * INCH, rules.margin * INCH
        self.margins = [margin * INCH for margin in text_margins(pdf)]
        count, self.last = len(self.margins), len(self.margins) - 1
        self.extra_gutter = rules.gutter(count) * INCH - self.margin
        glued = count > rules.most_stapled
        self.spine = (count / rules.pages_per_inch + rules.spine_extra) * INCH * glued

    def _scale(self, margin: float, gutter: float = 0) -> float:
        """Return the largest that keeps text, which is `margin` from its page's edge, inside Lulu's."""
        sides = list(zip((self.trim.width - gutter, self.trim.height), self.own, strict=True))
        whole = min(trim / own for trim, own in sides)
        if 2 * margin >= min(self.own):
            return whole
        return min(whole, *((trim - 2 * self.margin) / (own - 2 * margin) for trim, own in sides))

    def interior(self, gap: float | None) -> bytes:
        """Return the pages. The cover serves again as the title page, so that facing pages face."""
        imposer, nearest = Imposer(self.pdf), min(self.margins[1:-1], default=self.margin)
        for index in range(self.last):
            scale = self._scale(nearest if index else self.margins[0], self.extra_gutter)
            outwards = self.extra_gutter / 2 * (-1 if index % 2 else 1)
            imposer.add_single_page(Placed(index, outwards, scale), self.trim, self.bleed, gap)
        imposer.add_sheet(self.trim, bleed=self.bleed)  # in place of the back cover
        return imposer.saved()

    def cover(self) -> bytes:
        """Return back, spine and front. A page that is inked to its edge grows into the bleed."""
        imposer, (width, height) = Imposer(self.pdf), self.trim
        half, placed = Size(width + self.bleed, height + 2 * self.bleed), []
        for index, outwards, left in (self.last, -1, 0.0), (0, 1, half.width + self.spine):
            bleeds = runs_to_edge(self.pdf, index)
            scale = self.own.scale_to_cover(half) if bleeds else self._scale(self.margins[index])
            across = outwards * (self.spine + width + self.bleed * bleeds) / 2
            placed.append(Placed(index, across, scale, (left, half.width)))
        imposer.add_sheet(Size(2 * width + self.spine, height), *placed, bleed=self.bleed)
        return imposer.saved()
