"""Finds what is wrong with a user's art, so that drawing it cannot fail."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from ...base.errors import InputError, Place, Problem, did_you_mean
from ...base.located import bundled
from ...base.messages import refusal
from ...base.records import Located
from ..props import prop_habits
from ..site import checked_outline, enclosed_area
from .folders import our_friezes, shared_patterns
from .model import HATCHED_ROCK, STRIPS, Cover, Landmark, Look, Materials, SiteArt, ThemeArt
from .strokes import CAST, checked_step, read_points, step_texts

SHEET_SIDES = (500, 1400)
COVER_SIDES = (50, 150)
PATTERN_SIDES = (5, 400)
LEAST_SHARE = 0.25  # of its sheet that an outline must fill
MOST_STREWN = 200
_WORN = ("hat", "held")  # what a monster's name gives it
_OF_THE_LAND = ("landmark", "faller", "prop", "flier", "find", "wreck")
_MATERIALS = ("hull", "wall", "spine", "floor", "cellar", "trim", "back")


def check_art(art: ThemeArt) -> None:
    """Raise InputError with every fault, each at its own line."""
    checker = _Checker(art)
    for name, plate in art.drawings.items():
        checker.drawing(plate, art.place("drawings"), name, () if name in _WORN else _WORN)
    for key in ("look", "site", "cover", "landmark"):
        if part := getattr(art, key):
            getattr(checker, key)(part)
    if checker.problems:
        raise InputError(checker.problems)


class _Checker:
    def __init__(self, art: ThemeArt) -> None:
        self.drawings = art.drawings
        self.named = [*art.drawings, *prop_habits()]  # what any picture may `put`
        self.problems: list[Problem] = []

    @contextmanager
    def at(self, place: Place | None, text: str = "") -> Iterator[None]:
        """Note an error as a problem, at the first line from this place on that holds `text`."""
        try:
            yield
        except (InputError, ValueError) as error:
            if place and text:
                place = place.finding(text, place.source.text.count("\n") + 1)
            self.problems.append(Problem(str(error), place))

    def names(self, holder: Located, key: str, known: Collection[str], kind: str) -> None:
        """Check that a key's name, or each in its list, is known."""
        value = getattr(holder, key)
        for name in value if isinstance(value, list) else [value]:
            with self.at(holder.place(key), name if isinstance(value, list) else ""):
                _check_known(name, known, kind)

    def size(self, holder: Located, key: str, least: int, most: int) -> None:
        with self.at(holder.place(key)):
            points = read_points(getattr(holder, key))
            if len(points) != 1 or not all(least <= side <= most for side in points[0]):
                raise InputError(f"write this as width,height, with each from {least} to {most}.")

    def plate(self, plate: str, place: Place | None, parts: Collection[str] = ()) -> None:
        for text in step_texts(plate):
            with self.at(place, text):
                _check_step(text, parts)

    def drawing(
        self, plate: str, place: Place | None, name: str, parts: Collection[str] = ()
    ) -> None:
        """Check a plate that is measured to be placed, and so must always show something."""
        self.plate(plate, place, parts)
        with self.at(place, name):
            if all(re.search("(?i)maybe|put|hatch|bricks", text) for text in step_texts(plate)):
                raise refusal("never-drawn", name=name[:40])

    def parts(self, holder: Located, key: str) -> None:
        for plate in getattr(holder, key).values():
            self.plate(plate, holder.place(key))

    def look(self, look: Look) -> None:
        self.parts(look, "friezes")
        strips = [*look.friezes, *STRIPS, *bundled("art/ornaments")["friezes"], *our_friezes()]
        self.names(look, "ornaments", strips, "frieze")
        for key, usual in ("around", ["rock"]), ("back", []):
            walls = [*usual, *bundled("art/walls")[key], *self.drawings]
            self.names(look.walls, key, walls, "wall or drawing")
        self.names(look.walls, "roof", ["", *bundled("art/profiles")["roofs"]], "roof")

    def landmark(self, landmark: Landmark) -> None:
        self.plate(landmark.strokes, landmark.place("strokes"), [*landmark.parts, *self.named])
        self.parts(landmark, "parts")
        self.parts(landmark, "land")
        for key in ("props", "fliers", "wrecks", "finds"):
            self.names(landmark, key, [*landmark.land, *bundled("art/land")], "thing of the land")

    def cover(self, cover: Cover) -> None:
        self.parts(cover, "parts")
        self.size(cover, "size", *COVER_SIDES)
        self.names(cover, "ground", ["", *bundled("art/grounds")], "ground")
        parts = [*CAST, "glint", *cover.parts, *self.named]
        self.plate(cover.strokes, cover.place("strokes"), parts)

    def site(self, site: SiteArt) -> None:
        self.parts(site, "parts")
        if site.sheet:
            self.size(site, "sheet", *SHEET_SIDES)
        self.size(site, "sway", 0, 12)
        with self.at(site.place("outline")):
            _check_outline(site)
        for key, least in ("door", 2), ("far_end", 2), ("escape", 2), ("party", 1):
            with self.at(site.place(key)):
                if getattr(site, key) and not site.sheet:
                    raise refusal("no-sheet", key=key)
                if 0 < len(set(read_points(getattr(site, key)))) < least:
                    raise InputError("this needs two points or more, from outside to the outline.")
        for name, pattern in site.patterns.items():
            if pattern.strokes or pattern.whole:
                self.drawing(pattern.strokes, pattern.place("strokes"), name)
            self.size(pattern, "size", *PATTERN_SIDES)
        patterns = [*site.patterns, *shared_patterns()]
        if site.materials:
            self.materials(site.materials, patterns)
        parts = [*site.parts, *_OF_THE_LAND, *bundled("art/scenery"), *self.named]
        for key in ("behind", "front"):
            for text in step_texts(getattr(site, key)):
                with self.at(site.place(key), text):
                    _check_scenery(text.removeprefix("either "), patterns, parts)

    def materials(self, materials: Materials, patterns: list[str]) -> None:
        for key in _MATERIALS:
            self.names(
                materials, key, ["", *patterns, *[HATCHED_ROCK] * (key == "wall")], "pattern"
            )
        with self.at(materials.place("roof")):
            roof = read_points(materials.roof)
            across = [x for x, _ in roof]
            is_low = all(0 <= y <= 2 for _, y in roof)
            if across[:1] + across[-1:] != [0, 1] or across != sorted(across) or not is_low:
                raise InputError("a roof's x runs from 0 to 1, and y from 0 to 2: `0,1 .5,0 1,1`.")


def _check_known(name: str, known: Collection[str], kind: str) -> None:
    if name not in known:
        advice = did_you_mean(name, list(filter(None, known)))
        raise InputError(f"no {kind} named '{name[:40]}'. {advice}")


def _check_step(text: str, parts: Collection[str]) -> None:
    if (part := checked_step(text).part) and part not in parts:
        if set(parts) <= set(_WORN):
            raise InputError("a part or drawing cannot `put` another. Draw it here.")
        _check_known(part, parts, "part")


def _check_scenery(text: str, patterns: Collection[str], parts: Collection[str]) -> None:
    match text.lower().split():
        case ["fill" | "wall", pattern, *points]:
            _check_known(pattern, patterns, "pattern")
            area = checked_step(f"blank {' '.join(points)}")
            if not {"box", "oval"} & set(area.words) and min(len(p.nodes) for p in area.pieces) < 3:
                raise InputError("an area needs three points or more.")
        case ["hull", pattern, width] if re.fullmatch(r"\d{1,2}(\.\d*)?", width):
            _check_known(pattern, patterns, "pattern")
        case ["strew", count, part, scale, corner, far_corner] if count.isdecimal():
            read_points(f"{corner} {far_corner} {scale},{scale}")  # these must be plain numbers
            _check_step(f"put {part} {corner} {scale}", parts)
            if int(count) > MOST_STREWN:
                raise InputError(f"this strews over {MOST_STREWN}, the limit. Use fewer.")
        case ["hull" | "strew", *_]:
            raise InputError("write this as `hull earth 13` or `strew 4 gull 1 0,0 900,60`.")
        case _:
            _check_step(text, parts)


def _check_outline(site: SiteArt) -> None:
    points = list(read_points(site.outline.removeprefix("poly")))
    checked_outline(" ".join(f"{x},{y}" for x, y in points) or "0,0")
    for width, height in read_points(site.sheet)[:1]:
        is_within = all(0 <= x <= width and 0 <= y <= height for x, y in points)
        if not is_within or enclosed_area(points) < LEAST_SHARE * width * height:
            raise refusal("outline-off-sheet", share=LEAST_SHARE)
