"""Reads WeasyPrint's laid-out boxes: does the text fit, and what height is left to fill?

templates/shared/fit.js asks a browser the same questions. Lengths are CSS pixels, unless said.
"""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import weasyprint
from weasyprint.formatting_structure import boxes

from ...paper.sizes import PIXEL

Page = Any  # a weasyprint.Page
TOLERANCE = 1.0  # that a box may run over: less than its last line's leading


class Rectangle(NamedTuple):
    top: float
    bottom: float
    left: float
    right: float


class _Limits(NamedTuple):
    """What the text must stay inside."""

    bottom: float = math.inf
    left: float = -math.inf
    right: float = math.inf


def _children(box: Any) -> list[Any]:
    """An absolutely placed child stands behind a placeholder."""
    return [getattr(child, "_box", child) for child in getattr(box, "children", ())]


def _has_class(box: Any, parent: Any, name: str) -> bool:
    """An anonymous box has its parent's element, and so its classes."""
    element = box.element
    if element is None or element is parent.element:
        return False
    return name in element.get("class", "").split()


def _is_fixed(box: Any) -> bool:
    if not isinstance(box, boxes.ParentBox) or not isinstance(
        box, boxes.BlockLevelBox | boxes.InlineBlockBox
    ):
        return False
    return bool(box.style["height"] != "auto" and not box.is_table_wrapper)


def piece_box(page: Page) -> Any:
    """The first thing in the page's body."""
    root = page._page_box.children[0]
    return next((piece for body in _children(root) for piece in _children(body)), root)


def fragment_on(page: Page) -> str:
    """Return the `data-fragment` of the first thing on the page, or "" if the page is blank."""
    element = piece_box(page).element
    return "" if element is None else str(element.get("data-fragment", ""))


def pages_apart(page: Page) -> Iterator[Page]:
    """Yield for each thing in the page's body a copy of the page that holds only that."""
    root, *margins = page._page_box.children
    for body in _children(root):
        for piece in _children(body):
            alone = root.copy_with_children([body.copy_with_children([piece])])
            yield weasyprint.Page(page._page_box.copy_with_children([alone, *margins]))


def text_fits(page: Page) -> bool:
    """Return whether no text leaves a box of fixed height, or lies on text or on a `keep-clear`."""
    return all(map(_fits, page._page_box.children))


def _fits(box: Any) -> bool:
    taken: list[Rectangle] = []
    return _stays_inside(box, _Limits(), _Limits(), taken) and not _any_overlap(taken)


def _stays_inside(box: Any, limits: _Limits, outer: _Limits, taken: list[Rectangle]) -> bool:
    """Adds the place of each text to `taken`. `outer` limits what is absolutely placed."""
    if isinstance(box, boxes.TextBox):
        return _text_inside(box, limits, taken)
    if isinstance(box, boxes.BlockLevelBox) and (
        box.border_box_y() + box.border_height() > limits.bottom + TOLERANCE
    ):
        return False
    if _is_fixed(box):
        left = box.padding_box_x()
        limits = _Limits(box.content_box_y() + box.height, left, left + box.padding_width())
        if outer == _Limits():
            outer = limits._replace(bottom=box.padding_box_y() + box.padding_height())
    for child in _children(box):
        if child.style["transform"] and not isinstance(child, boxes.InlineBox):
            fits = _fits(child)  # it is not where it was laid out
        else:
            within = outer if child.is_absolutely_positioned() else limits
            fits = _stays_inside(child, within, outer, taken)
            if _has_class(child, box, "keep-clear"):
                x, y = child.border_box_x(), child.border_box_y()
                taken.append(Rectangle(y, y + child.border_height(), x, x + child.border_width()))
        if not fits:
            return False
    return True


def _text_inside(text: Any, limits: _Limits, taken: list[Rectangle]) -> bool:
    if not text.text.strip() or text.style["visibility"] != "visible":
        return True
    size, baseline = text.style["font_size"], text.position_y + text.baseline
    left, right = text.position_x + TOLERANCE, text.position_x + text.width - TOLERANCE
    taken.append(Rectangle(baseline - 0.65 * size, baseline + 0.1 * size, left, right))
    return bool(baseline <= limits.bottom and limits.left <= left and right <= limits.right)


def _any_overlap(rectangles: list[Rectangle]) -> bool:
    level: list[Rectangle] = []  # those that reach down to the one in hand
    for one in sorted(rectangles):
        level = [other for other in level if other.bottom > one.top]
        if any(max(one.left, other.left) < min(one.right, other.right) for other in level):
            return True
        level.append(one)
    return False


def spare_height(box: Any) -> float:
    """What is left under the last thing in a box."""
    ends = [
        child.border_box_y() + child.border_height()
        for child in _in_flow(box)
        if not child.is_floated() and not isinstance(child, boxes.MarginBox)
    ]
    return float(box.content_box_y() + box.height - max(ends, default=box.content_box_y()))


def grow(box: Any) -> bool:
    """Gives the spare height of each fixed box to the `grow` elements in it. True if any grew.

    Those with a max-height are served first, and the others share what is left. This does the
    work of flex-grow without laying anything out again.
    """
    grew = _is_fixed(box) and _share_out(box, spare_height(box))
    inner = [grow(child) for child in _children(box) if isinstance(child, boxes.BlockLevelBox)]
    return grew or any(inner)


def filled_on(page: Page) -> float:
    """Return the millimetres down to the foot of the last thing on a page of a flow."""
    top = page._page_box.content_box_y()
    foot = top + page._page_box.height
    ends = [_lowest(body, foot) for body in _blocks(page._page_box.children[0])]
    return float(max(ends, default=top) - top) * PIXEL


def spare_on(page: Page) -> float:
    """Return the millimetres left under that."""
    return float(page._page_box.height) * PIXEL - filled_on(page)


def grow_on(page: Page) -> bool:
    """As `grow`, for a page of a flow."""
    root = page._page_box.children[0]
    return any([_share_out(root, spare_on(page) / PIXEL), grow(root)])


def wholes_on(page: Page) -> set[object]:
    """Return the ids and the outermost `article` elements that have any part on a page."""
    return {*page.anchors, *_articles(page._page_box)}


def _articles(box: Any) -> Iterator[Any]:
    for child in _blocks(box):
        yield from [child.element] if child.element_tag == "article" else _articles(child)


def transplant(source: Page, target: Page, anchor: str) -> None:
    """Put what one page's body holds into the element of another page that has this id."""
    (body,) = source._page_box.children[0].children
    holder = _path_to(target._page_box, anchor)[-1]
    # Left and right pages may have different margins.
    body.translate(holder.position_x - body.content_box_x(), holder.position_y - body.position_y)
    holder.children = body.children


def transplant_blocks(source: Page, target: Page, anchor: str, start: str, stop: str) -> None:
    """The same for some of a page's blocks: from the one that holds id `start`, up to `stop`."""
    *_, parent, first, _ = _path_to(source._page_box, start)
    holder, end = _path_to(target._page_box, anchor)[-1], _path_to(source._page_box, stop)[-2]
    siblings = list(parent.children)
    blocks = siblings[siblings.index(first) : siblings.index(end)]
    holder.children = [block.deepcopy() for block in blocks]  # the source may be used again
    for last in holder.children[-1:]:  # a gap at the foot would keep nothing apart
        if last.children and _has_class(last.children[-1], last, "grow"):
            last.children = last.children[:-1]
    across = holder.content_box_x() - parent.content_box_x()
    for block in holder.children:
        block.translate(across, holder.content_box_y() - first.border_box_y())
    grow(holder)


def _path_to(box: Any, anchor: str) -> list[Any]:
    """The boxes from this one down to the one with that id. Empty if there is none."""
    if box.style["anchor"] == anchor:
        return [box]
    paths = (_path_to(child, anchor) for child in _children(box))
    return next(([box, *path] for path in paths if path), [])


def _blocks(box: Any) -> list[Any]:
    return [child for child in _in_flow(box) if isinstance(child, boxes.BlockLevelBox)]


def _lowest(box: Any, foot: float) -> float:
    """Where a box's contents end. One that runs on to the next page is drawn out to this one's foot."""
    bottom = float(box.border_box_y() + box.border_height())
    blocks = _blocks(box)
    is_drawn_out = bottom > foot - TOLERANCE
    if is_drawn_out and blocks and not _is_fixed(box) and box.height > box.min_height:
        return max(_lowest(child, foot) for child in blocks)
    return bottom


def _share_out(box: Any, spare: float) -> bool:
    growers, spare = list(_growers(box)), max(0.0, spare)
    growers[:-1] = [each for each in growers[:-1] if not _has_class(each, box, "if-last")]
    shares: dict[int, float] = {}
    capped = [each for each in growers if each.max_height < math.inf]
    for rank in (capped, [each for each in growers if each not in capped]):
        rank.sort(key=lambda each: each.max_height - each.height)
        for index, each in enumerate(rank):
            share = min(spare / (len(rank) - index), each.max_height - each.height)
            shares[id(each)], spare = share, spare - share
    return bool(growers) and _lengthen(box, shares) > 0


def _in_flow(box: Any) -> list[Any]:
    return [child for child in _children(box) if not child.is_absolutely_positioned()]


def _growers(box: Any) -> Iterator[Any]:
    for child in _in_flow(box):
        if isinstance(child, boxes.BlockLevelBox) and not child.is_floated():
            if _has_class(child, box, "grow"):
                yield child
            elif not (_is_fixed(child) or child.is_column):
                yield from _growers(child)


def _lengthen(box: Any, shares: dict[int, float]) -> float:
    """Makes the growers in `box` taller, and moves what follows them. Returns the total."""
    moved = 0.0
    for child in _in_flow(box):
        child.translate(dy=moved)
        if isinstance(child, boxes.BlockLevelBox):
            more = shares[id(child)] if id(child) in shares else _lengthen(child, shares)
            child.height += more
            moved += more
    return moved
