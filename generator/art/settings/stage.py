"""The middle of a chamber, where a setting is drawn. The origin is level with the banks."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import pairwise

from ...adventure.theme_art.model import Pose
from ...base.locales import ENGLISH, Locale
from ..drawing import Colour, Mark, Point
from ..figure import adventurer
from ..inking import halo
from ..lettering import sign_text
from ..pen import Pen
from ..props import Prop, draw_prop, fitted
from ..rock import beyond, roughened
from .fixtures import beam, put

NO_PROP = Prop("", "", "")


@dataclass
class Stage:
    pen: Pen
    half: float
    depth: float
    need: int
    wet: bool  # the room drowns you; otherwise it drops you
    shamed: bool
    roof: Sequence[Point]
    pit: Sequence[Point]
    main_prop: Prop = NO_PROP  # for a setting that is built out of one
    has_props: bool = False  # if so, the setting's own trimmings make way
    dyed: bool = False  # the liquid is not water
    locale: Locale = ENGLISH
    # What the setting has drawn, for whoever adds props to it:
    surface: Sequence[Point] = ()
    flooded: bool = False
    figures: list[Point] = field(default_factory=list)
    behind: list[Mark] = field(default_factory=list)

    def says(self, name: str) -> str:
        """What one of the locale's signs reads."""
        return sign_text(self.locale, name)

    @contextmanager
    def background(self) -> Iterator[None]:
        """Props may be drawn over whatever is drawn within."""
        before, self.pen.drawing.marks = self.pen.drawing.marks, []
        yield
        self.behind += self.pen.drawing.marks
        self.pen.drawing.marks = before + self.pen.drawing.marks

    def trimming(
        self, plate: str, x: float, y: float, size: float = 1, flip: bool = False, turn: float = 0
    ) -> None:
        """A detail that is left out when the scene names props of its own."""
        if not self.has_props:
            put(self.pen, plate, x, y, size, flip, turn)

    def prop_size(self, width: float, height: float) -> tuple[float, float]:
        """Of the main prop, as large as fits."""
        return fitted(self.main_prop, width, height)

    def prop(
        self, x: float, y: float, width: float, height: float, turn: float = 0, flip: bool = False
    ) -> tuple[float, float]:
        """Stand the main prop here, as large as fits. Returns its size."""
        with self.pen.at(x, y, flip=flip, turn=turn), halo(self.pen, 0.8):
            draw_prop(self.pen, self.main_prop, width, height)
        return self.prop_size(width, height)

    def stuff(self, usual: Colour) -> Colour:
        """The colour of something thick or dry, which takes the scene's liquid if it has one."""
        return "water" if self.dyed else usual

    def ceiling(self, x: float) -> float:
        return height_at(self.roof, x)

    def bed(self, x: float) -> float:
        return height_at(self.pit, x)

    def span(self, y: float) -> tuple[float, float]:
        """Where the pit's walls are at this depth."""
        y = max(y, 0.5)
        ends = [x for x, at in beyond(self.pit, (0, 1), y) if abs(at - y) < 1e-6]
        return min(ends), max(ends)

    def vary(self, reach: float) -> float:
        return self.pen.chance.uniform(-reach, reach)

    def victim(
        self, x: float, y: float, pose: Pose, turn: float = 0, flip: bool = False, size: float = 1
    ) -> None:
        with self.pen.at(x, y, size, flip, turn):
            adventurer(self.pen, pose, self.shamed)
            self.figures += [self.pen.on_sheet((0, down)) for down in (-9, 2)]

    def faller(self, x: float, y: float) -> None:
        """Head first, under a few lines of speed."""
        side = self.pen.chance.pick((-1, 1))
        self.pen.strokes(
            [[(x + i * 3.4, y - 18 + abs(i) * 2), (x + i * 3, y - 12 + abs(i))] for i in (-1, 0, 1)]
        )
        self.victim(x, y, "tumble", side * (140 + self.vary(22)), side < 0)

    def swimmer(self, x: float, level: float) -> None:
        """Chin above the surface in an easy room, and further under in each harder one."""
        y = min(level + (4, 9, 16)[self.need - 1], self.depth - 11)
        self.victim(x, y, "flail", self.vary(8 * self.need), self.pen.chance.happens(0.4))
        self.bubbles(x + 13, max(y - 2, level + 10), 3)

    def bubbles(self, x: float, y: float, count: int) -> None:
        for i in range(count):
            at, radius = (x + self.vary(1.8), y - i * 3.4), 0.9 + i * 0.3
            self.pen.dot(*at, radius + 0.25)
            self.pen.dot(*at, radius - 0.25, "paper")

    def fill(self, surface: Sequence[Point], colour: Colour = "water") -> None:
        """Fill the pit up to a surface that runs from wall to wall."""
        under = [(x, y) for x, y in self.pit if y > surface[0 if x < 0 else -1][1]]
        with self.background():
            self.pen.shape([*surface, *reversed(under)], colour, colour=None, shake=0)
            self.pen.line(surface, 0.9, shake=0)
        self.surface = [self.pen.on_sheet(point) for point in surface]

    def water(self, level: float = 4, swell: float = 1.4, length: float = 9) -> None:
        left, right = self.span(level)
        self.fill(waves(left, right, level, swell, length))
        self.ripples(level + 3, self.depth - 2)

    def ripples(self, top: float, bottom: float) -> None:
        """Broken level lines, which say 'water' when there is no colour."""
        if self.dyed:
            return
        lines, uniform = [], self.pen.chance.uniform
        for row in range(int((bottom - top) / 3) + 1):
            y = top + row * 3
            x, right = self.span(y)
            x += uniform(1.5, 8)
            while (end := x + uniform(3, 9)) < right - 1.5:
                lines.append([(x, y), (end, y)])
                x = end + uniform(4, 11 + row * 2)
        self.pen.strokes(lines, 0.4)

    def gloom(self) -> None:
        """Darkness gathers in a drop, the more the deeper it is."""
        lines, y, gap = [], self.depth - 1.2, 1.1
        while y > self.depth * 0.42 and gap < 4.6:
            left, right = self.span(y)
            bite = max(0, gap - 1.9) * (right - left) * 0.16
            middle = (left + right) / 2 + self.vary(5)
            lines += [[(left, y), (middle - bite, y)], [(middle + bite, y), (right, y)]]
            y, gap = y - gap, gap * (1.3 - 0.055 * self.need)
        self.pen.strokes(lines, 0.45)

    def heap(self, x: float, top: float, foot: float) -> list[Point]:
        """Fill the pit with something dry that peaks at x. Returns its surface."""
        left, right = self.span(min(foot, 9))[0], self.span(foot)[1]
        slopes = [(left, min(foot, 9)), ((left + x) / 2, top * 0.4 + min(foot, 9) * 0.6)]
        slopes += [(x - 3, top + 1), (x, top), (x + 3, top + 1)]
        slopes += [((x + right) / 2, top * 0.3 + foot * 0.7), (right, foot)]
        surface = roughened(slopes, self.pen.chance, 0.6, 4)
        self.fill(surface, self.stuff("paper"))
        return surface

    def within(self, surface: Sequence[Point], gap: float, margin: float = 1) -> Iterator[Point]:
        """Points spread through a heap, from the top down."""
        peak = min(y for _, y in surface)
        for row in range(int((self.depth - margin - peak) / (gap * 0.8)) + 1):
            y = peak + row * gap * 0.8
            left, right = self.span(min(max(y + margin, 1), self.depth - 1))
            x = left + margin + gap * (0.25 + row % 2 / 2)
            while x < right - margin - gap * 0.25:
                if height_at(surface, x) < y < self.bed(x) - margin:
                    yield x + self.vary(gap * 0.25), y + self.vary(gap * 0.2)
                x += gap

    def flood(self, level: float) -> None:
        """Liquid that stands above the banks, with only the doors to keep it in."""
        self.fill(waves(-self.half, self.half, level, 1.2, 9))
        self.ripples(level + 4, self.depth - 2)
        self.flooded = True
        for side in (-1, 1):
            x = side * (self.half - 2)
            self.pen.box(x - 1.6, self.ceiling(x), 3.2, -self.ceiling(x), "ink")
            self.pen.box(x - 1.6, -18, 3.2, 18)
            self.pen.dot(x, -9, 0.8)

    def floor(self) -> tuple[float, float]:
        """A tiled floor that stops short of the far bank. Returns its two ends."""
        pen, half, end = self.pen, self.half, self.half * 0.45
        self.gloom()
        for x in (-half * 0.6, half * 0.25):
            beam(pen, (x, self.bed(x)), (x, 4), 2.6)
        pen.box(-half, 0, half + end, 5)
        size = (half + end) / 14
        for tile in range(14):
            pen.box(-half + tile * size, tile % 2 * 2.5, size, 2.5, "ink", 0.2)
        return -half, end

    def hazard(self, level: float = 6) -> None:
        """Water or darkness, for a setting that serves both hazards."""
        if self.wet:
            self.water(level)
        else:
            self.gloom()


@dataclass(frozen=True)
class Setting:
    draw: Callable[[Stage], None]
    roofs: tuple[str, ...]
    pit: str


def waves(left: float, right: float, level: float, swell: float, length: float) -> list[Point]:
    """Scallops with their crests up."""
    steps = 4 * max(1, round((right - left) / length))
    return [
        (left + (right - left) * i / steps, level + swell * abs(math.sin(i * math.pi / 4)))
        for i in range(steps + 1)
    ]


def height_at(profile: Sequence[Point], x: float) -> float:
    """Under an overhang, this is the lowest of the heights."""
    heights = (
        from_y + (to_y - from_y) * (x - from_x) / (to_x - from_x)
        for (from_x, from_y), (to_x, to_y) in pairwise(profile)
        if from_x <= x < to_x
    )
    return max(heights, default=profile[0 if x < profile[0][0] else -1][1])
