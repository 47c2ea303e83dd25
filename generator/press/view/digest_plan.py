"""Chooses how much of an adventure a one-sheet product tells, in what type, beside what map.

The digest (templates/shared/digest.html) writes whichever of its parts are named. For its
essentials the map shrinks, and then the type; only then are some given up. Spare room goes to the
author's words, then to a larger map, then to the extras, and last to larger type.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from .packing import LOADS, Block, Column, Packing, block_of, pack

BLOCK_BREAK = "<!--block-->"
SMALL_SIZES = {"smaller": 7.5, "least": 7}  # in points, by their steps in columns.css
LEAST_SIZE = SMALL_SIZES["least"]
MOST_ROOMS = 46  # past this, too little is left to be worth printing
FRAME_ROOMS = 16  # all that is not a room takes as much space as this many do

COMFORTABLE, CLOSE, FULL = LOADS["snug"], LOADS["close"], LOADS["tight"]
WORTH_A_STEP = 0.08  # the load that a shorter version must save


@dataclass
class Version(Packing):
    """A packing of the parts that are `shown`, in the layout of that index."""

    shown: list[str]
    layout: int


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

    def fall_back_on(self, version: Version) -> None:
        """Add a step that prints a shorter version."""
        self.steps.append(f"version-{len(self.versions)}")
        self.versions.append(version)


def plan_digest(
    write: Callable[[list[str]], str],
    layouts: Sequence[Sequence[Column]],
    *,
    always: Sequence[str],
    essentials: Sequence[str],
    before_map: Sequence[str],
    extras: Sequence[str],
    good: float,
    most: float,
    rooms: int,
    own_fonts: bool,
) -> Plan:
    """Return the plan for what `write(shown)` writes, with a `BLOCK_BREAK` before each block.

    Each of the `layouts` is some columns, and leaves less for the map than the one before.
    Type is from `good` to `most` points, unless the essentials need it smaller.
    """
    digest = _Digest(write, dict(enumerate(layouts)))
    plain = digest.essential_version(list(always), list(essentials), good, FULL)
    if plain.load > FULL or rooms > MOST_ROOMS:
        fitting = int((rooms + FRAME_ROOMS) * min(FULL / plain.load, 1) - FRAME_ROOMS)
        return Plan(rooms_that_fit=min(fitting, MOST_ROOMS))
    is_whole = set(essentials) <= set(plain.shown)
    best = digest.with_parts(plain, before_map if is_whole else (), FULL)
    digest.layouts = {best.layout: layouts[best.layout]}
    best = digest.enlarged(digest.with_parts(best, extras if is_whole else (), CLOSE), most)

    plan = Plan([best], [*list(LOADS)[1:], "tightest"])
    plan.start = sum(load < best.load for load in list(LOADS.values())[:-1])
    lighter = best
    for count in range(len(best.shown), len(plain.shown) - 1, -1):
        if lighter.load > best.load - WORTH_A_STEP and (
            count < len(best.shown) or best.size > good
        ):
            lighter = digest.version(best.shown[:count], plain.size)
    if lighter != best:
        plan.fall_back_on(lighter)
    plan.steps += [step for step, size in SMALL_SIZES.items() if size < plain.size]
    if own_fonts:  # which may be of any width
        plan.fall_back_on(digest.version(list(always), LEAST_SIZE))
    elif lighter.load * (LEAST_SIZE / plain.size) ** 2 > COMFORTABLE:
        limit = lighter.load - WORTH_A_STEP
        plan.fall_back_on(digest.essential_version(list(always), list(essentials), 0, limit))
    return plan


@dataclass
class _Digest:
    write: Callable[[list[str]], str]
    layouts: dict[int, Sequence[Column]]
    blocks: dict[tuple[str, ...], list[Block]] = field(default_factory=dict)

    def version(self, shown: list[str], size: float) -> Version:
        """Return these parts beside the largest map that leaves room, or else as light as can be."""
        if (key := tuple(shown)) not in self.blocks:
            self.blocks[key] = list(map(block_of, str(self.write(shown)).split(BLOCK_BREAK)[1:]))
        tried: list[Version] = []
        for index, columns in reversed(self.layouts.items()):
            packing = pack(self.blocks[key], columns, size)
            tried.append(Version(**vars(packing), shown=shown, layout=index))
            if packing.load > FULL + 2 * WORTH_A_STEP:  # a larger map would only be worse
                break
        return min(tried, key=lambda each: (max(each.load, CLOSE), each.layout))

    def essential_version(
        self, always: list[str], essentials: list[str], good: float, limit: float
    ) -> Version:
        """Return the essentials in the largest type that holds them, or else those that fit."""
        for size in (size for size in (good, *SMALL_SIZES.values()) if LEAST_SIZE < size <= good):
            if (version := self.version(always + essentials, size)).load <= limit:
                return version
        whole = self.version(always + essentials, LEAST_SIZE)
        if whole.load <= limit:
            return whole
        return self.with_parts(self.version(always, LEAST_SIZE), essentials, limit)

    def with_parts(self, version: Version, parts: Sequence[str], limit: float) -> Version:
        """Return the version with each of these parts that there is room for."""
        for part in parts:
            if version.load <= limit:
                fuller = self.version([*version.shown, part], version.size)
                version = fuller if fuller.load <= limit else version
        return version

    def enlarged(self, version: Version, most: float) -> Version:
        """Return it in the largest type, by quarter points, that leaves the columns uncrowded."""
        size = min(most, math.floor(version.size * (0.86 / version.load) ** 0.5 * 4) / 4)
        return self.version(version.shown, size) if size > version.size else version
