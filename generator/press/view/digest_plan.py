"""Chooses how much of an adventure a one-sheet product tells, and in what size of type.

The digest (templates/shared/digest.html) writes whichever of its parts are named. Its essentials
are given up only by a huge dungeon, and its extras are added while there is room.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from .columns import POINT
from .packing import FIXED_HEIGHTS, LETTER, LINE, LOADS, Block, Column, Packing, block_of, pack

# Its `name`, the texts that it `adds` and `replaces`, its `figures`, and whether it is worth a `squeeze`.
Extra = Mapping[str, Any]

BLOCK_BREAK = "<!--block-->"
SMALL_SIZES = {"smaller": 7.5, "least": 7}  # in points, by their steps in columns.css
LEAST_SIZE = SMALL_SIZES["least"]
ESSENTIALS_KEPT = (4, 3, 2, 0)  # by a huge dungeon, in turn
MOST_ROOMS = 46  # past this, too little is left to be worth printing
FRAME_ROOMS = 16  # all that is not a room takes as much space as this many do

COMFORTABLE, FULL = LOADS["snug"], LOADS["tight"]
WORTH_TRYING = FULL * 1.08  # as the guess may have been too gloomy
WORTH_A_STEP = 0.08  # the load that a shorter version must save


@dataclass
class Version(Packing):
    """A packing of the parts that are `shown`."""

    shown: list[str]


@dataclass
class Plan:
    """The `versions` to print, fullest first, and the steps of the pieces that hold them."""

    versions: list[Version] = field(default_factory=list)  # none, if the dungeon is too big
    steps: list[str] = field(default_factory=list)
    start: int = 0
    rooms_that_fit: int = 0  # given only if it is too big

    @property
    def first_step(self) -> str:
        """Return the spacing at which the pieces start."""
        return list(LOADS)[self.start]


def plan_digest(
    write: Callable[[list[str]], str],
    columns: Sequence[Column],
    *,
    always: Sequence[str],
    essentials: Sequence[str],
    extras: Sequence[Extra],
    good: float,
    most: float,
    rooms: int,
    has_sections: bool,
    own_fonts: bool,
) -> Plan:
    """Return the plan for what `write(shown)` writes, with a `BLOCK_BREAK` before each block.

    Type is from `good` to `most` points, and smaller only when nothing more can give way.
    """
    digest = _Digest(write, columns, list(always), list(essentials))
    plain = digest.essential_version(good)
    if is_huge := plain.load > WORTH_TRYING:
        plain = digest.cut_version(FULL * 0.98)
    if plain.load > WORTH_TRYING or (is_huge and rooms > MOST_ROOMS):
        fitting = int((rooms + FRAME_ROOMS) * FULL / plain.load - FRAME_ROOMS)
        return Plan(rooms_that_fit=min(fitting, MOST_ROOMS))
    if has_sections and plain.size == good:  # the author's own words outlast the other extras
        with_sections = digest.version([*plain.shown, "sections"], good)
        plain = with_sections if with_sections.load <= LOADS["close"] else plain
    best = plain
    if plain.load < FULL and plain.size == good:
        best = digest.enlarged(digest.with_extras(plain, extras), most)

    plan = Plan([best], list(LOADS)[1:])
    plan.start = sum(load < best.load for load in list(LOADS.values())[:-1])
    if best != plain:
        _fall_back_on(plan, digest.between(best, plain))
    plan.steps += ["tightest", *(step for step, size in SMALL_SIZES.items() if size < plain.size)]
    if own_fonts:  # which may be of any width
        _fall_back_on(plan, digest.version(digest.always, LEAST_SIZE))
    elif plain.load * (LEAST_SIZE / plain.size) ** 2 > COMFORTABLE:
        _fall_back_on(plan, digest.cut_version(min(plain.load - WORTH_A_STEP, FULL)))
    return plan


def _fall_back_on(plan: Plan, version: Version) -> None:
    plan.steps.append(f"version-{len(plan.versions)}")
    plan.versions.append(version)


@dataclass
class _Digest:
    write: Callable[[list[str]], str]
    columns: Sequence[Column]
    always: list[str]
    essentials: list[str]
    blocks: dict[tuple[str, ...], list[Block]] = field(default_factory=dict)

    def version(self, shown: list[str], size: float) -> Version:
        """Return these parts, packed in type of this size."""
        if (key := tuple(shown)) not in self.blocks:
            self.blocks[key] = list(map(block_of, str(self.write(shown)).split(BLOCK_BREAK)[1:]))
        return Version(**vars(pack(self.blocks[key], self.columns, size)), shown=shown)

    def essential_version(self, good: float) -> Version:
        """Return all the essentials, in smaller type than `good` if they need it."""
        version = self.version(self.always + self.essentials, good)
        for size in SMALL_SIZES.values():
            if size < good and version.load > (WORTH_TRYING if version.size == good else FULL):
                version = self.version(version.shown, size)
        return version

    def cut_version(self, load: float) -> Version:
        """Return as many essentials as come within `load`, in the smallest type."""
        for count in ESSENTIALS_KEPT:
            version = self.version(self.always + self.essentials[:count], LEAST_SIZE)
            if version.load <= load:
                break
        return version

    def with_extras(self, plain: Version, extras: Sequence[Extra]) -> Version:
        """Return `plain` with each of the extras that there is room for."""
        em = plain.size * POINT
        area = sum((each["width"] / em - 1) * each["height"] / em for each in self.columns)
        figure_letters = FIXED_HEIGHTS["figure"] / LINE * self.columns[0]["width"] / em / LETTER
        load, chosen = plain.load, []
        for extra in extras:
            letters = _letters(extra.get("adds", ())) - _letters(extra.get("replaces", ()))
            letters += extra.get("figures", 0) * figure_letters
            if extra.get("name") in plain.shown or not (letters or any(extra.get("adds", ()))):
                continue
            heavier = load + letters * LETTER * LINE / area
            if heavier <= (FULL if extra.get("squeeze") else COMFORTABLE):
                load = heavier
                chosen.append(extra["name"])
        for count in range(len(chosen), 0, -1):
            version = self.version(plain.shown + chosen[:count], plain.size)
            if version.load <= FULL * 1.03:
                return version
        return plain

    def enlarged(self, version: Version, most: float) -> Version:
        """Return it in the largest type, by quarter points, that leaves the columns uncrowded."""
        size = min(most, math.floor(version.size * (0.84 / version.load) ** 0.5 * 4) / 4)
        return self.version(version.shown, size) if size > version.size else version

    def between(self, best: Version, plain: Version) -> Version:
        """Return what to print if `best` overflows: a version with the sections, or else `plain`."""
        version, lighter = best, best.load - WORTH_A_STEP
        for count in range(len(best.shown) - 1, len(plain.shown), -1):
            if "sections" in best.shown and version.load > min(lighter, COMFORTABLE):
                version = self.version(best.shown[:count], plain.size)
        return version if version.load <= lighter else plain


def _letters(texts: Sequence[object]) -> float:
    """Return the length of some texts, with a dozen letters for each one's label."""
    return sum(len(str(text)) + 12 for text in texts if text)
