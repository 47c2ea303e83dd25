"""rules.pdf: both games, Three Edges and the backgrounds, on the two sides of one sheet."""

from ...base.located import bundled
from .. import blocks as b
from ..fit import Fitter
from ..furniture import EDGE, GUTTER, Footers, masthead, page_of
from ..job import DoesNotFit, Job
from ..layout import Block, Forme
from ..lines import Line, stopped, words
from ..paper import Box


def backgrounds() -> list[Line]:
    return [
        Line("numbered", stopped(each["summary"]), each["name"], mark=each["d66"])
        for each in bundled("core/backgrounds")["backgrounds"]
    ]


def compose(job: Job, fitter: Fitter) -> Forme:
    size, say = job.paper.size, words()["products"]["rules"]
    footers = Footers(job, fitter, "rules", Box(0, 0, *size).inset(EDGE, EDGE - 1), say["how"])
    head, below = masthead(
        fitter, bundled("rules")["title"], bundled("rules")["strap"], footers.above
    )
    columns: list[list[Block]] = [
        b.rules_section(job, "edges"),
        b.rules_section(job, "critical", "spikes") + b.rules_section(job, "people", "rock"),
        b.rules_section(job, "table") + b.rules_section(job, "dealing", "spikes"),
        b.rules_section(job, "backgrounds", "rock") + b.each(backgrounds(), 0.5),
    ]
    boxes = below.columns(2, GUTTER) + footers.above.columns(2, GUTTER)
    pages = [page_of(size), page_of(size)]
    pages[0].frames += head
    for side, page in enumerate(pages):
        pair = [(f"rules-{n}", columns[n], boxes[n]) for n in (2 * side, 2 * side + 1)]
        largest = [frame.size if (frame := fitter.squeeze(*each, 11, 7)) else 0 for each in pair]
        frames = [min(largest) and fitter.squeeze(*each, min(largest) + 0.75, 7) for each in pair]
        if not all(frames):
            raise DoesNotFit(
                "the rules do not fit on one sheet in these templates' type. Make it smaller."
            )
        page.frames += [frame.justified(3) for frame in frames if frame]
        page.frames.append(footers.frame(side + 1, len(pages)))
    return Forme("rules", say["name"], size, pages, flip="long-edge")
