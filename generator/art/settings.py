"""Sketches a setting on the stage in the middle of a chamber. Its origin is level with the banks."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise

from ..adventure.model import Liquid, Room
from ..adventure.theme_art.strokes import read_points
from .drawing import COLOURS, Colour, Mark, Path, Point
from .inking import hatching
from .pen import between, roughened
from .plates import plates
from .props import Prop, draw_prop, fitted
from .sketch import NUMBER, Sketch, adventurer, height_at

SETTINGS = plates("settings")
HALF, DEPTH = 45, 32  # of the stage that settings are written for

_BY_NEED = re.compile(r"([-\d.~]+)/([-\d.~]+)/([-\d.~]+)")
_POINT = re.compile(r"([-\d.~>/]+),([-\d.~>/]*)")


@dataclass(kw_only=True)
class Stage(Sketch):
    room: Room
    half: float
    depth: float
    main_prop: Prop  # for a setting that is built out of one
    loose_props: list[Prop]
    # What the setting has drawn, for whoever adds props to it:
    surface: Sequence[Point] = ()
    flooded: bool = False
    figures: list[Point] = field(default_factory=list)
    behind: list[Mark] = field(default_factory=list)

    def stretched(self, script: str) -> str:
        """Return a setting with its points moved to suit this stage. Only the pit gets deeper."""

        def moved(point: re.Match[str]) -> str:
            x = re.sub(NUMBER, lambda n: f"{float(n[0]) * self.half / HALF:.2f}", point[1])
            y = re.sub(NUMBER, lambda n: f"{deepened(float(n[0])):.2f}", point[2])
            return f"{x},{y}"

        def deepened(y: float) -> float:
            return y * self.depth / DEPTH if y > 0 else y

        return _POINT.sub(moved, script)

    def step(self, text: str) -> None:
        match text.split(" ", 2):
            case ["if" | "unless" as word, fact, rest]:
                if bool(self._facts[fact]) == (word == "if"):
                    self.step(rest)
            case ["behind", *rest]:
                with self._background():
                    self.step(" ".join(rest))
            case _:
                super().step(_BY_NEED.sub(lambda found: found[self.room.need], text))

    @cached_property
    def _facts(self) -> dict[str, object]:
        """Return what `if` and `unless` can ask."""
        return {
            "wet": self.room.hazard == "drowning",
            "dyed": self.room.liquid,
            "props": self.loose_props,
            "alcohol": self.room.alcohol,
            "treasure": self.room.treasures,
            "easy": self.room.need == 1,
            "awesome": self.room.need == 3,
        }

    @contextmanager
    def _background(self) -> Iterator[None]:
        """Let props be drawn over whatever is drawn within."""
        with self.pen.layer() as marks:
            yield
        self.behind += marks

    def span(self, y: float) -> tuple[float, float]:
        """Return where the pit's walls are at this depth."""
        y = max(y, 0.5)
        walls = [(a, b) for a, b in pairwise(self.bed) if (a[1] < y) != (b[1] < y)]
        ends = [between(a, b, (y - a[1]) / (b[1] - a[1]))[0] for a, b in walls]
        return min(ends), max(ends)

    def draw_victim(self, pose: str, at: Point, scale: float = 1, turn: float = 0) -> None:
        with self.pen.at(*at, scale, turn):
            adventurer(self.pen, pose, bool(self.room.cards.traits))
            self.figures += self.pen.on_sheet([(0, -9), (0, 2)])

    def draw_prop(self, at: Point, size: Point, turn: float = 0, side: int = 1) -> None:
        """Stand the main prop here, as large as fits the size."""
        with self.pen.at(*at, side, turn), self.pen.halo(0.8):
            draw_prop(self.pen, self.main_prop, *size)

    def draw_hung(self, at: Point, size: Point) -> None:
        """Hang the main prop from this point."""
        self.draw_prop((at[0], at[1] + fitted(self.main_prop, *size)[1]), size)

    def draw_atop(self, part: str, at: Point, size: Point) -> None:
        """Put a part where the main prop's top would be, if it stood here."""
        self.draw_put(part, (at[0], at[1] - fitted(self.main_prop, *size)[1]))

    def draw_pile(self, at: Point) -> None:
        """Stack the main prop on itself until the roof is near."""
        x, y = at
        for level in range(7):
            width, height = fitted(self.main_prop, 29 - level * 2, 19)
            if y - height < -31:
                break
            self.draw_prop((x, y), (width, height), level * 2 + self.vary(4), (-1) ** level)
            x, y = x + level + self.vary(2), y - height * 0.95

    def draw_stairs(self, top: float, clutter: str = "") -> None:
        """Draw stone steps down from the left, with a part on every third."""
        pen, left, count = self.pen, 7 - self.half, 6 + self.room.need
        run, rise = (2 * self.half - 34) / count, (self.depth - top) / count
        lips = [(left + 9 + run * (step + 1), top + rise * step) for step in range(count)]
        edge = [corner for x, y in lips for corner in ((x, y), (x, y + rise))]
        pen.shape([(left, top), *edge, (left, self.depth)], shake=0)
        for step, (x, y) in enumerate(lips):
            pen.strokes([[(x - run, y + 0.4), (x + 0.6, y + 0.4)]], 1.9)
            joints = range(int(left) + 5 + step % 2 * 5, int(x) - 3, 10)
            pen.strokes([[(left, y), (x, y)], *([(at, y), (at, y + rise)] for at in joints)], 0.4)
        for lip in lips[::3] if clutter else ():
            self.draw_put(clutter, lip)

    def draw_spikes(self, part: str, gap: float) -> None:
        """Stand a row of a part along the pit's floor."""
        left, right = self.span(self.depth * 0.9)
        count = int((right - left - 4) / gap)
        for index in range(count):
            x = left + 2 + (right - left - 4) * (index + 0.5) / count
            self.draw_put(part, (x, height_at(self.bed, x) + 0.4), 1 + self.vary(0.15))

    def draw_gloom(self) -> None:
        """Gather darkness in a drop, the more the deeper it is."""
        lines, y, gap = [], self.depth - 1.2, 1.1
        while y > self.depth * 0.42 and gap < 4.6:
            left, right = self.span(y)
            bite = max(0, gap - 1.9) * (right - left) * 0.16
            middle = (left + right) / 2 + self.vary(5)
            lines += [[(left, y), (middle - bite, y)], [(middle + bite, y), (right, y)]]
            y, gap = y - gap, gap * (1.3 - 0.055 * self.room.need)
        self.pen.strokes(lines, 0.45)

    def draw_liquid(self, level: float, swell: float = 1.4, length: float = 9) -> None:
        """Fill the pit with liquid. Above the banks, it is a flood from wall to wall."""
        self.flooded = level < 0
        ends = (-self.half, self.half) if self.flooded else self.span(level)
        self._fill(waves(*ends, level, swell, length), "water")
        if not self.room.liquid:
            self._ripples(level + 3, self.depth - 2)

    def draw_mire(self, usual: Colour) -> None:
        """Fill the pit with something thick."""
        colour = "water" if self.room.liquid else usual
        self._fill([(x, 6 - y) for x, y in waves(*self.span(3), 3, 1.6, 15)], colour)

    def draw_heap(self, peak: Point, foot: float) -> None:
        """Fill the pit with something dry, which slopes down to the depth `foot` on the right."""
        (x, top), near = peak, min(foot, 9)
        left, right = self.span(near)[0], self.span(foot)[1]
        slopes = [(left, near), ((left + x) / 2, top * 0.4 + near * 0.6)]
        slopes += [(x - 3, top + 1), peak, (x + 3, top + 1)]
        slopes += [((x + right) / 2, top * 0.3 + foot * 0.7), (right, foot)]
        surface = roughened(slopes, self.pen.chance, 0.6, 4)
        self._fill(surface, "water" if self.room.liquid else "paper")

    def draw_throughout(self, part: str, gap: float, margin: float = 1) -> None:
        """Spread a part through whatever fills the pit."""
        for at in self._within(gap, margin):
            self.draw_put(part, at)

    def draw_grains(self, gap: float) -> None:
        """Speckle whatever fills the pit. As parts, so many would be slow."""
        with self._background():
            self.pen.strokes([[(x, y), (x + 0.12, y)] for x, y in self._within(gap, 1)], 0.84)

    def _fill(self, surface: Sequence[Point], colour: Colour) -> None:
        """Fill the pit up to a surface that runs from wall to wall."""
        under = [(x, y) for x, y in self.bed if y > surface[0 if x < 0 else -1][1]]
        with self._background():
            self.pen.shape([*surface, *reversed(under)], colour, colour=None, shake=0)
            self.pen.strokes([surface], 0.9)
        self.surface = surface

    def _ripples(self, top: float, bottom: float) -> None:
        """Draw broken level lines, which say 'water' when there is no colour."""
        lines, uniform = [], self.pen.chance.uniform
        for row in range(int((bottom - top) / 3) + 1):
            y = top + row * 3
            x, right = self.span(y)
            x += uniform(1.5, 8)
            while (end := x + uniform(3, 9)) < right - 1.5:
                lines.append([(x, y), (end, y)])
                x = end + uniform(4, 11 + row * 2)
        self.pen.strokes(lines, 0.4)

    def _within(self, gap: float, margin: float) -> Iterator[Point]:
        """Yield points spread under the surface, from the top down."""
        peak = min(y for _, y in self.surface)
        for row in range(int((self.depth - margin - peak) / (gap * 0.8)) + 1):
            y = peak + row * gap * 0.8
            left, right = self.span(min(max(y + margin, 1), self.depth - 1))
            x = left + margin + gap * (0.25 + row % 2 / 2)
            while x < right - margin - gap * 0.25:
                if height_at(self.surface, x) < y < height_at(self.bed, x) - margin:
                    yield x + self.vary(gap * 0.25), y + self.vary(gap * 0.2)
                x += gap


def waves(left: float, right: float, level: float, swell: float, length: float) -> list[Point]:
    """Return scallops with their crests up."""
    steps = 4 * max(1, round((right - left) / length))
    return [
        (left + (right - left) * i / steps, level + swell * abs(math.sin(i * math.pi / 4)))
        for i in range(steps + 1)
    ]


def dyed(marks: list[Mark], liquid: Liquid) -> list[Mark]:
    """Return the same marks, with this liquid wherever they have water."""
    colour, result = f"liquid-{liquid}", []
    for mark in marks:
        fill, stroke = (colour if was == "water" else was for was in (mark.fill, mark.stroke))
        result.append(replace(mark, fill=fill, stroke=stroke))
        if mark.fill == "water" and (texture := list(_texture(mark.paths[0], liquid))):
            result.append(Mark(texture, None, "paper" if liquid == "black" else "ink", 0.42))
    return result


def _texture(area: Path, liquid: Liquid) -> Iterator[Path]:
    texture = COLOURS["liquids"][liquid]
    gap, lines = float(texture["gap"]), texture["lines"]
    outline: list[Point] = area.points[:: 3 if area.curved else 1]
    for row, (start, end) in enumerate(hatching(outline, gap)):
        length = math.dist(start, end)
        along = 2.4 + row % 2 * gap / 2
        while along < length - 2.2:
            x, y = between(start, end, along / length)
            for line in lines.split("|"):
                yield Path([(x + across, y + down) for across, down in read_points(line)])
            along += gap
