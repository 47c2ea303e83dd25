"""Plans where an author's map and columns of text go on a sheet. Lengths are millimetres.

A product has a ladder of plans, from the most generous to the tightest. Its template takes the
first whose columns hold the text.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from markupsafe import Markup

GUTTER = 4.5
SHORTEST = 22  # a column
# A column's width for each point of type: about 50 letters a line, and at least 35.
COLUMN_PER_POINT, NARROWEST_PER_POINT = 7.2, 5.2
# The map's share of the page, and the type's size in points.
_ONE_PAGE = (
    *((0.55, 12), (0.5, 11), (0.45, 10.5), (0.42, 10), (0.38, 9.5), (0.34, 9.5), (0.32, 9)),
    *((0.27, 9), (0.25, 8.5), (0.2, 8.5), (0.2, 8), (0.15, 8), (0.11, 8), (0.08, 8)),
)
# The panels that the map spans, the type's size, and whether the text starts on the cover.
_PAMPHLET = (
    *((2, 13, False), (2, 12, False), (2, 11, False), (2, 10.5, False), (2, 10, False)),
    *((2, 9.5, False), (2, 9.5, True), (2, 9, True), (1, 9, True), (1, 8.5, True), (1, 8, True)),
)


class Frame(NamedTuple):
    """A place on one `side` of the paper, counting from 0."""

    x: float
    y: float
    width: float
    height: float
    side: int = 0


class Plan(NamedTuple):
    size: float  # of the type, in points
    map: Frame | None
    columns: list[Frame]


def one_page_plans(space: Sequence[float], aspect: float) -> list[Plan]:
    """Return the ladder for the `space` under a title. `aspect` is the map's, or 0 for none."""
    plans = [page_plan(space, aspect, share, size) for share, size in _ONE_PAGE]
    usable = [plan for plan in plans if plan.columns]
    return [plan for index, plan in enumerate(usable) if plan not in usable[:index]]


def page_plan(space: Sequence[float], aspect: float, share: float, size: float) -> Plan:
    """Return a map of its own shape at the top right, and columns beside and then under it."""
    x, y, width, height = space
    if not aspect:
        return Plan(size, None, _columns(Frame(x, y, width, height), size))
    tall = min(math.sqrt(share * width * height / aspect), height, width / aspect)
    narrowest = size * NARROWEST_PER_POINT
    wide = max(tall * aspect, narrowest)
    if width - wide < narrowest + GUTTER:  # no column fits beside it
        is_nearly_full = width - wide < narrowest / 2
        wide = width if is_nearly_full else width - narrowest - GUTTER
        tall = min(wide / aspect, height * max(share * 1.3, 0.7))
    left = x + width - wide
    beside = Frame(x, y, width - wide - GUTTER, height)
    under = Frame(left, y + tall + GUTTER, wide, height - tall - GUTTER)
    return Plan(size, Frame(left, y, wide, tall), _columns(beside, size) + _columns(under, size))


def _columns(space: Frame, size: float) -> list[Frame]:
    if space.width < size * NARROWEST_PER_POINT - 1 or space.height < SHORTEST:
        return []
    count = max(1, round(space.width / (size * COLUMN_PER_POINT)))
    step = (space.width + GUTTER) / count
    return [space._replace(x=space.x + n * step, width=step - GUTTER) for n in range(count)]


def pamphlet_plans(page: Sequence[float], margin: float, head: float, aspect: float) -> list[Plan]:
    """Return the ladder for a sheet folded in three, whose cover has a title `head` tall."""
    step, height = page[0] / 3, page[1] - 2 * margin

    def panel(side: int, place: int) -> Frame:
        return Frame(place * step + margin, margin, step - 2 * margin, height, side)

    def below(frame: Frame, depth: float) -> Frame:
        return frame._replace(y=frame.y + depth + GUTTER, height=frame.height - depth - GUTTER)

    plans = []
    for span, size, starts_on_cover in _PAMPHLET:
        inside, chart = [panel(1, place) for place in range(3)], None
        if aspect:
            span = span if height * aspect > step else 1
            wide = span * step - 2 * margin
            chart = inside[-span]._replace(width=wide, height=min(height, wide / aspect))
            inside[-span:] = [below(each, chart.height) for each in inside[-span:]]
        columns = [below(panel(0, 2), head)] * starts_on_cover + inside + [panel(0, 0), panel(0, 1)]
        plans.append(Plan(size, chart, [each for each in columns if each.height >= SHORTEST]))
    return plans


def levelled(plan: Plan, pages: Sequence[Mapping[str, Any]], slack: float) -> Plan:
    """Return the plan with its foot raised, so that a short text is spread over all its columns."""
    needed = _filled_area(plan, pages) * slack
    columns = plan.columns
    while sum(each.width * (each.height - 2) for each in columns) > needed:
        columns = [each._replace(height=each.height - 2) for each in columns if each.height > 12]
    return plan._replace(columns=columns or plan.columns)


def as_pages(columns: Sequence[Frame]) -> Markup:
    """Return a style element that makes each page a column. The last size goes on repeating."""
    sizes = [f"size: {each.width:.2f}mm {each.height:.2f}mm" for each in columns]
    rules = [f"@page :nth({number}) {{ {size} }}" for number, size in enumerate(sizes, 1)]
    return Markup(f"<style>@page {{ {sizes[-1]}; margin: 0 }} {' '.join(rules)}</style>")


def share_over(plan: Plan, pages: Sequence[Mapping[str, Any]]) -> float:
    """Return how much of the measured text lies beyond the plan's columns, from 0 to 1."""
    return max(0.01, 1 - _filled_area(plan, pages[: len(plan.columns)]) / _filled_area(plan, pages))


def _filled_area(plan: Plan, pages: Sequence[Mapping[str, Any]]) -> float:
    columns = [*plan.columns, *[plan.columns[-1]] * len(pages)]
    filled = zip(columns, pages, strict=False)
    return float(sum(each.width * max(1, each.height - page["spare"]) for each, page in filled))


FILTERS: dict[str, Callable[..., Any]] = {
    "as_pages": as_pages,
    "levelled": levelled,
    "one_page_plans": one_page_plans,
    "page_plan": page_plan,
    "pamphlet_plans": pamphlet_plans,
    "share_over": share_over,
}
