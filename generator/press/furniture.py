"""What stands round the text on a full sheet: masthead, footer, and lines to write on."""

from collections.abc import Sequence
from itertools import islice

from .fit import Fitter, elided, sizes
from .job import LARGE, Job
from .layout import Block, Frame, Panel, Picture
from .lines import Line, words
from .marks import writing_lines
from .paper import Box, Size

EDGE = 10.0  # mm from the paper's edge to the text
GUTTER = 6.0
SMALL = 7.0  # pt


def sheet_label(
    job: Job, product: str, page: object, pages: int, how: str = "", longest: int = 44
) -> str:
    """What this sheet is, and how to print it."""
    say = words()["pages"]
    printing = ", ".join(filter(None, (say["one_sided"].format(paper=job.paper.name), how)))
    return str(say["footer"]).format(
        title=elided(job.title, longest),
        product=words()["products"][product]["name"],
        page=page,
        pages=pages,
        how=printing,
        seed=elided(job.adventure.seed, 32) or "none",
    )


class Footers:
    """The label and credits under each page. Large print gives the credits once, at the end."""

    def __init__(self, job: Job, fitter: Fitter, product: str, area: Box, how: str = "") -> None:
        self.job, self.fitter, self.product, self.how = job, fitter, product, how
        self.size = LARGE if fitter.large else SMALL
        self.box = area.foot(
            fitter.height(Block(self._lines(999, 999)), area.width, self.size) + 0.5
        )
        self.above = area.cut(foot=self.box.height + 2.5)

    def _lines(self, page: int, pages: int) -> list[Line]:
        label = Line("small", sheet_label(self.job, self.product, page, pages, self.how))
        return [label] if self.fitter.large else [label, Line("small", words()["credits"]["short"])]

    def frame(self, page: int, pages: int, part: str = "") -> Frame:
        key = f"footer-{page}{part}"
        frame = self.fitter.caption(key, self._lines(page, pages), self.box, self.size, self.size)
        frame.style = "footer"
        return frame

    def closing(self) -> list[Block]:
        return [Block([Line("small", words()["credits"]["short"])])] if self.fitter.large else []


def masthead(
    fitter: Fitter, title: str, strap: str, area: Box, tall: float = 13
) -> tuple[list[Frame], Box]:
    """A title with its strap line, and the area left below them."""
    least = LARGE if fitter.large else 10
    tall, under = (tall * 1.4, 14) if fitter.large else (tall, 5)
    frames = [
        fitter.caption("masthead", [Line("masthead", title)], area.top(tall), tall * 2.6, least),
        fitter.caption(
            "strap",
            [Line("strap", strap)],
            area.cut(top=tall).top(under),
            least,
            max(8, least - 2 * (not fitter.large)),
        ),
    ]
    frames[0].style = "to-foot"
    return frames, area.cut(top=tall + under + 2)


def filled(
    fitter: Fitter, key: str, blocks: Sequence[Block], boxes: Sequence[Box], size: float
) -> list[Frame] | None:
    """The blocks flowed through these boxes, or None if they run over."""
    flow = fitter.flow(key, blocks, lambda index: boxes[min(index, len(boxes) - 1)], size)
    frames = list(islice(flow, len(boxes) + 1))
    return frames if len(frames) <= len(boxes) else None


def fullest(
    fitter: Fitter,
    key: str,
    blocks: Sequence[Block],
    boxes: Sequence[Box],
    most: float,
    least: float,
) -> list[Frame] | None:
    """The same, at the largest size that fits."""
    attempts = (filled(fitter, key, blocks, boxes, size) for size in sizes(most, least))
    return next((frames for frames in attempts if frames is not None), None)


def ruled(job: Job, box: Box, pitch: float = 7, uprights: tuple[float, ...] = ()) -> Picture:
    size = Size(round(box.width, 1), round(box.height, 1))
    return Picture(job.plates.art(writing_lines, size, pitch, uprights), box)


def page_of(size: Size, kind: str = "page") -> Panel:
    return Panel(kind, Box(0, 0, *size))
