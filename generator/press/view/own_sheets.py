"""Plans where an author's map and columns of text go on a sheet. Lengths are millimetres.

A product has a ladder of plans, from the most generous to the tightest. Its template takes the
first whose columns hold the text.
"""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

GUTTER = 4.5
SHORTEST = 22  # a column
# A column's width for each point of type: about 50 letters a line, and at least 35.
COLUMN_PER_POINT, NARROWEST_PER_POINT = 7.2, 5.2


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


def levelled(plan: Plan, pages: Sequence[Mapping[str, Any]], slack: float) -> Plan:
    """Return the plan with its foot raised, so that a short text is spread over all its columns."""
    needed = filled_area(pages, plan.columns) * slack
    columns = plan.columns
    while sum(each.width * (each.height - 2) for each in columns) > needed:
        columns = [each._replace(height=each.height - 2) for each in columns if each.height > 12]
    return plan._replace(columns=columns or plan.columns)


def filled_area(pages: Sequence[Mapping[str, Any]], columns: Sequence[Frame]) -> float:
    """Return the area of the text on measured pages. Those past the last column are of its size."""
    filled = zip([*columns, *[columns[-1]] * len(pages)], pages, strict=False)
    return float(sum(each.width * max(1, each.height - page["spare"]) for each, page in filled))
