"""Counts pages: which chapters go on each side of a booklet's centre, and how many fillers."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any

Chapter = Mapping[str, Any]  # has `pages`; may be `movable`; may have `breaks`
Page = Mapping[str, Any]  # as `measure` gives it

MOST_BLANKS = 3  # no booklet needs more to reach a multiple of four


def into_chapters(
    parts: Sequence[Mapping[str, Any]], openers: Sequence[str], alone: Sequence[str] = ()
) -> list[dict[str, Any]]:
    """Gathers the parts that are `printed` or have sections: each with a `name` and `parts`.

    A chapter begins at each of the `openers`, and after each part that stands `alone`.
    """
    chapters: list[dict[str, Any]] = []
    opening = True
    for part in parts:
        opening = opening or part["name"] in openers
        if not (part["printed"] or part["before"] or part["after"]):
            continue
        if opening:
            name = part["name"]
            chapters.append({"name": name, "parts": []})
        chapters[-1]["parts"].append(part)
        opening = part["name"] in alone
    return chapters


def clean_breaks(pages: Sequence[Page]) -> list[int]:
    """The numbers of the measured pages after which no article, or anything with an id, runs on."""
    return [number for number, page in enumerate(pages) if number and not page["runs_on"]]


def plan_booklet(chapters: Sequence[Chapter], fillers: int, centre: bool) -> dict[str, Any]:
    """The shortest booklet whose two centre pages interrupt no chapter.

    `front` and `back` are the chapters between the centre and each cover, and `front_fillers`
    and `back_fillers` the pages that each half is short of. A movable chapter may change halves.
    Failing that, one chapter is `split` at one of its `breaks`, the numbers of pages after which
    it may pause, and stands in both halves. Failing that, `centre` is false, and one page is
    allowed for the map.
    """
    if not centre:
        return _without_centre(chapters, 0)
    if not any(chapter["pages"] for chapter in chapters):  # a browser will lay them out
        return _without_centre(chapters, 1)
    for splitting in (False, True):
        plans = [plan for order in _orders(chapters) for plan in _plans(order, splitting)]
        best = min(plans, key=_padding, default=None)  # the first of equals moves the least
        if best and _padding(best) <= max(fillers, MOST_BLANKS):
            return best
    return _without_centre(chapters, 1)


def _without_centre(chapters: Sequence[Chapter], more_pages: int) -> dict[str, Any]:
    short = -(2 + more_pages + sum(chapter["pages"] for chapter in chapters)) % 4
    plan = {"front": list(chapters), "back": [], "front_fillers": 0, "back_fillers": short}
    return plan | {"centre": False, "split": 0}


def _padding(plan: Mapping[str, Any]) -> int:
    return int(plan["front_fillers"] + plan["back_fillers"])


def _orders(chapters: Sequence[Chapter]) -> list[list[Chapter]]:
    """As given, then with more and more movable chapters taken across the longest fixed one."""
    movable = [index for index, chapter in enumerate(chapters) if chapter.get("movable")]
    fixed = [index for index in range(len(chapters)) if index not in movable]
    pivot = max(fixed, key=lambda index: chapters[index]["pages"], default=0)
    orders = []
    for count in range(len(movable) + 1):
        for moved in combinations(movable, count):
            places = {index: pivot + (0.5 if index < pivot else -0.5) for index in moved}
            order = sorted(range(len(chapters)), key=lambda index: places.get(index, index))
            orders.append([chapters[index] for index in order])
    return orders


def _plans(order: list[Chapter], splitting: bool) -> list[dict[str, Any]]:
    plans = []
    total = sum(chapter["pages"] for chapter in order)
    for index in range(len(order) + 1):
        before = sum(chapter["pages"] for chapter in order[:index])
        breaks = order[index].get("breaks", ()) if index < len(order) else ()
        for split in breaks if splitting else (0,):
            front, back = before + split, total - before - split
            # With its cover and its half of the spread, each half is a whole number of leaves.
            half = max(front, back) + max(front, back) % 2
            plans.append(
                {
                    "centre": True,
                    "front": order[: index + bool(split)],
                    "back": order[index:],
                    "split": split,
                    "front_fillers": half - front,
                    "back_fillers": half - back,
                }
            )
    return plans
