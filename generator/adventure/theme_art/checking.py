"""Finds what is wrong with a user's art, so that drawing it cannot fail."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from ...base.errors import InputError, Place, Problem, did_you_mean
from ...base.located import bundled
from ...base.records import Located
from ..props import prop_habits
from ..site import checked_outline, enclosed_area
from .folders import our_friezes, shared_patterns
from .model import (
    HATCHED_ROCK,
    STRIPS,
    Cover,
    Landmark,
    Look,
    SiteArt,
    ThemeArt,
)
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


def _line_with(text: str, place: Place | None) -> Place | None:
    """Return where `text` first stands, at or after this place."""
    return place.finding(text, place.source.text.count("\n") + 1) if place and text else place


def _known(name: str, names: Collection[str], kind: str) -> None:
    if name not in names:
        raise ValueError(f"no {kind} named '{name[:40]}'. {did_you_mean(name, names)}")


def _check_size(text: str, sides: tuple[int, int]) -> None:
    points, (least, most) = read_points(text), sides
    if len(points) != 1 or not all(least <= side <= most for side in points[0][:2]):
        raise ValueError(f"write this as width,height, with each from {least} to {most}.")


class _Checker:
    def __init__(self, art: ThemeArt) -> None:
        self.drawings = art.drawings
        self.named = [*art.drawings, *prop_habits()]  # what any picture may `put`
        self.problems: list[Problem] = []

    @contextmanager
    def at(self, place: Place | None, text: str = "") -> Iterator[None]:
        """Turn a ValueError into a problem, at the line that holds `text`."""
        try:
            yield
        except ValueError as error:
            self.problems.append(Problem(str(error), _line_with(text, place)))

    def plate(self, plate: str, place: Place | None, parts: Collection[str]) -> None:
        for text in step_texts(plate):
            with self.at(place, text):
                if (part := checked_step(text).part) and not set(parts) - set(_WORN):
                    if part not in parts:
                        raise ValueError("a part or drawing cannot `put` another. Draw it here.")
                elif part:
                    _known(part, parts, "part")

    def drawing(
        self, plate: str, place: Place | None, name: str, parts: Collection[str] = ()
    ) -> None:
        """Check a plate that is measured to be placed, and so must always show something."""
        self.plate(plate, place, parts)
        with self.at(place, name):
            if not any(
                re.match(r"(?i)(?!.*(maybe|put|hatch|bricks))", s) for s in step_texts(plate)
            ):
                raise ValueError(
                    f"'{name[:40]}' has no line or shape that is always drawn. Add one."
                )

    def parts(self, holder: Located, key: str) -> None:
        for plate in getattr(holder, key).values():
            self.plate(plate, holder.place(key), ())

    def look(self, look: Look) -> None:
        self.parts(look, "friezes")
        strips = [*look.friezes, *STRIPS, *bundled("art/ornaments")["friezes"], *our_friezes()]
        for name in look.ornaments:
            with self.at(look.place("ornaments"), name):
                _known(name, strips, "frieze")
        walls, roofs = look.walls, ["", *bundled("art/profiles")["roofs"]]
        for key, usual in ("around", ["rock"]), ("back", []):
            names = [*usual, *bundled("art/walls")[key], *self.drawings]
            with self.at(walls.place(key)):
                _known(getattr(walls, key), names, "wall or drawing")
        with self.at(walls.place("roof")):
            _known(walls.roof, roofs, "roof")

    def landmark(self, landmark: Landmark) -> None:
        self.plate(landmark.strokes, landmark.place("strokes"), [*landmark.parts, *self.named])
        self.parts(landmark, "parts")
        self.parts(landmark, "land")
        for key in ("props", "fliers", "wrecks", "finds"):
            for name in getattr(landmark, key):
                with self.at(landmark.place(key), name):
                    _known(name, [*landmark.land, *bundled("art/land")], "thing of the land")

    def cover(self, cover: Cover) -> None:
        self.parts(cover, "parts")
        with self.at(cover.place("size")):
            _check_size(cover.size, COVER_SIDES)
        with self.at(cover.place("ground")):
            _known(cover.ground, ["", *bundled("art/grounds")], "ground")
        parts = [*CAST, "glint", *cover.parts, *self.named]
        self.plate(cover.strokes, cover.place("strokes"), parts)

    def site(self, site: SiteArt) -> None:
        self.parts(site, "parts")
        with self.at(site.place("sheet")):
            if site.sheet:
                _check_size(site.sheet, SHEET_SIDES)
        with self.at(site.place("sway")):
            _check_size(site.sway, (0, 12))
        with self.at(site.place("outline")):
            _check_outline(site)
        for key, least in ("door", 2), ("far_end", 2), ("escape", 2), ("party", 1):
            with self.at(site.place(key)):
                if getattr(site, key) and not site.sheet:
                    raise ValueError(
                        f"`{key}` needs a `sheet` to stand on. Add one, or delete this."
                    )
                if 0 < len(set(read_points(getattr(site, key)))) < least:
                    raise ValueError("this needs two points or more, from outside to the outline.")
        for name, pattern in site.patterns.items():
            if pattern.strokes or pattern.whole:
                self.drawing(pattern.strokes, pattern.place("strokes"), name)
            with self.at(pattern.place("size")):
                _check_size(pattern.size, PATTERN_SIDES)
        self._materials(site)
        for key in ("behind", "front"):
            for text in step_texts(getattr(site, key)):
                with self.at(site.place(key), text):
                    self._scenery(site, text.removeprefix("either "))

    def _materials(self, site: SiteArt) -> None:
        if not (materials := site.materials):
            return
        for key in _MATERIALS:
            names = [*site.patterns, *shared_patterns(), *[HATCHED_ROCK] * (key == "wall")]
            with self.at(materials.place(key)):
                if name := getattr(materials, key):
                    _known(name, names, "pattern")
        with self.at(materials.place("roof")):
            roof = read_points(materials.roof)
            across = [x for x, _, _ in roof]
            is_low = all(0 <= y <= 2 for _, y, _ in roof)
            if across[:1] + across[-1:] != [0, 1] or across != sorted(across) or not is_low:
                raise ValueError("a roof's x runs from 0 to 1, and y from 0 to 2: `0,1 .5,0 1,1`.")

    def _scenery(self, site: SiteArt, text: str) -> None:
        patterns = [*site.patterns, *shared_patterns()]
        parts = [*site.parts, *_OF_THE_LAND, *bundled("art/scenery"), *self.named]
        match text.lower().split():
            case ["fill" | "wall", pattern, *points]:
                _known(pattern, patterns, "pattern")
                _check_area(" ".join(points))
            case ["hull", pattern, width] if re.fullmatch(r"\d{1,2}(\.\d*)?", width):
                _known(pattern, patterns, "pattern")
            case ["put", part, *places]:
                _known(part, parts, "part")
                first, bar, rest = " ".join(places).partition("|")
                scale = " 1" * (len(first.split()) == 1)  # here it may be left out
                if re.search("[a-z=!]", first + rest):
                    raise ValueError("in scenery, `put` takes only places: `put gull 20,30 1.5`.")
                checked_step(f"put {part} {first}{scale}{bar}{rest}")
                if any("," not in each.split()[0] for each in (first + bar + rest).split("|")):
                    raise ValueError("write the point first, as in `put gull 20,30 1.5`.")
            case ["strew", count, part, scale, *corners] if len(corners) == 2 and count.isdecimal():
                _known(part, parts, "part")
                checked_step(f"put {part} {corners[0]} {scale} | {corners[1]}")
                if int(count) > MOST_STREWN:
                    raise ValueError(f"this strews over {MOST_STREWN}, the limit. Use fewer.")
            case ["hull" | "strew", *_]:
                raise ValueError("write this as `hull earth 13` or `strew 4 gull 1 0,0 900,60`.")
            case _:
                if checked_step(text).part:
                    raise ValueError("in scenery, `put` comes first in its step.")


def _check_area(text: str) -> None:
    step = checked_step(f"blank {text}")
    if not {"box", "oval"} & set(step.words) and min(len(p.nodes) for p in step.pieces) < 3:
        raise ValueError("an area needs three points or more.")


def _check_outline(site: SiteArt) -> None:
    points = [node[:2] for node in read_points(site.outline.removeprefix("poly"))]
    checked_outline(" ".join(f"{x},{y}" for x, y in points) or "0,0")
    for width, height, _ in read_points(site.sheet)[:1]:
        is_within = all(0 <= x <= width and 0 <= y <= height for x, y in points)
        if not is_within or enclosed_area(points) < LEAST_SHARE * width * height:
            raise ValueError(
                f"the outline must lie on the sheet, and fill {LEAST_SHARE:.0%} of it. "
                "Change one of them, or delete `sheet`."
            )
