"""Counts a booklet's pages: which chapters share one, which precede the centre, what is short."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

Chapter = Mapping[str, Any]  # has `pages`; may have `breaks`, `height` and `roomier_pages`
Page = Mapping[str, Any]  # as `measure` gives it

MOST_BLANKS = 3  # no booklet needs more to reach a multiple of four
COVERS = 2
FULL_ENOUGH = 0.7  # of a chapter's last page; one with less is saved if it can be
HOPE = 0.95  # of a guessed length, so that a spacing that may just fit is tried
USED = 0.88  # of a page that is followed by another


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


def best_spacing(
    html_at: Callable[[str], str],
    measure: Callable[[str], Sequence[Page]],
    scales: Mapping[str, float],
    guess: float,
) -> str:
    """Return the first spacing that saves a chapter a mostly empty page, or else the first of all.

    `scales` says how long it is at each, and `guess` about how many pages it fills at the first.
    Layouts are slow, so a spacing is tried only if it is likely to win.
    """
    usual, length = next(iter(scales)), guess
    tried: dict[str, Sequence[Page]] = {}

    def pages(spacing: str) -> int:
        return len(tried[spacing]) if spacing in tried else likely_pages(length * scales[spacing])

    while True:
        last = _filled(tried[usual][-1]) if usual in tried else length - (pages(usual) - 1) * USED
        saving = (each for each in scales if last < FULL_ENOUGH and pages(each) < pages(usual))
        if (spacing := next(saving, usual)) in tried:
            return spacing
        tried[spacing] = measure(html_at(spacing))
        known = usual if usual in tried else spacing
        length = sum(map(_filled, tried[known])) / scales[known]


def likely_pages(length: float) -> int:
    """Return the fewest pages that a chapter of about this length may take."""
    return 1 + max(0, math.ceil((length * HOPE - 1) / USED))


def _filled(page: Page) -> float:
    return float(page["height"] / (page["height"] + page["spare"]))


def clean_breaks(pages: Sequence[Page]) -> list[int]:
    """The numbers of the measured pages after which no article, or anything with an id, runs on."""
    return [number for number, page in enumerate(pages) if number and not page["runs_on"]]


def fill_booklet(chapters: Sequence[Chapter], height: float, spread: str) -> dict[str, Any]:
    """Return how the chapters fill the fewest sheets that will hold them, with no page left over.

    Each of the `groups` lists the indexes of chapters that are printed together. Neighbours that
    have a `height` may share a page, and do so only to save a sheet. A chapter is listed as
    `roomier` if it should take its `roomier_pages()`, which is asked only while pages are to spare.
    The centre `spread` is `always`, `never`, or `if-spare`.
    """
    tight = _shared_pages(chapters, height)
    least = COVERS + sum(chapters[group[0]]["pages"] for group in tight)
    for centre in {"always": [True], "never": [False], "if-spare": [True, False]}[spread]:
        short = -(least + 2 * centre) % 4
        if spread == "if-spare" and centre and short > 1:  # it would cost a sheet
            continue
        groups, roomier = [list(group) for group in tight], []
        while short and (shared := [group for group in groups if group[1:]]):
            fullest = max(shared, key=lambda group: sum(chapters[n]["height"] for n in group))
            groups.insert(groups.index(fullest) + 1, [fullest.pop()])
            short -= 1
        sized = [dict(chapters[group[0]]) for group in groups]
        for group, chapter in reversed(list(zip(groups, sized, strict=True))):
            roomier_pages = chapter.get("roomier_pages") if short else None
            if roomier_pages and 0 < (more := int(roomier_pages()) - chapter["pages"]) <= short:
                roomier.append(group[0])
                chapter["pages"] += more
                short -= more
        if plan_booklet(sized, 0, centre)["centre"] == centre:
            break
    return {"groups": groups, "roomier": roomier, "centre": centre}


def _shared_pages(chapters: Sequence[Chapter], height: float) -> list[list[int]]:
    """Return the chapters' indexes, with as many to a page as fit."""
    groups: list[list[int]] = []
    left = 0.0
    for index, chapter in enumerate(chapters):
        own = chapter.get("height") or math.inf
        if own > left:
            groups.append([])
            left = height
        groups[-1].append(index)
        left -= own
    return groups


def plan_booklet(chapters: Sequence[Chapter], fillers: int, centre: bool) -> dict[str, Any]:
    """The shortest booklet whose two centre pages interrupt no chapter.

    `front` and `back` are the chapters between the centre and each cover, and `front_fillers`
    and `back_fillers` the pages that each half is short of.
    Failing that, one chapter is `split` at one of its `breaks`, the numbers of pages after which
    it may pause, and stands in both halves. Failing that, `centre` is false, and one page is
    allowed for the map.
    """
    if not centre:
        return _without_centre(chapters, 0)
    if not any(chapter["pages"] for chapter in chapters):  # a browser will lay them out
        return _without_centre(chapters, 1)
    for splitting in (False, True):
        best = min(_plans(list(chapters), splitting), key=_padding, default=None)
        if best and _padding(best) <= max(fillers, MOST_BLANKS):
            return best
    return _without_centre(chapters, 1)


def _without_centre(chapters: Sequence[Chapter], more_pages: int) -> dict[str, Any]:
    short = -(COVERS + more_pages + sum(chapter["pages"] for chapter in chapters)) % 4
    plan = {"front": list(chapters), "back": [], "front_fillers": 0, "back_fillers": short}
    return plan | {"centre": False, "split": 0}


def _padding(plan: Mapping[str, Any]) -> int:
    return int(plan["front_fillers"] + plan["back_fillers"])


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
