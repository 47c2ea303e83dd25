"""Draws a sketch: strokes with repeats, variation and named steps. See content/art/settings.yaml."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Any

from ..adventure.theme_art.strokes import read_points, step_texts
from ..base.chance import Chance
from ..base.locales import ENGLISH, Locale
from .drawing import Colour, Point
from .inking import InkStyle, ink
from .lettering import ADVANCE, letter, sign_text
from .pen import Pen, arc
from .plates import plates

WEIGHT = 0.6  # plates are usually shrunk to fit; sketches are written at the size they are drawn
FIGURE = plates("figure")
FEET = 11  # how far an adventurer's are below the belt, when standing
NUMBER = r"-?\d*\.?\d+"

_RUNNING = re.compile(rf"({NUMBER})>({NUMBER})")
_VARIED = re.compile(rf"({NUMBER})~({NUMBER})")
_ON_PROFILE = re.compile(rf"({NUMBER}),(roof|bed)")


@dataclass
class Sketch:
    """A step that starts with `beam` is drawn by `draw_beam`. Any other is ordinary strokes."""

    pen: Pen
    locale: Locale = ENGLISH
    roof: Sequence[Point] = ()
    bed: Sequence[Point] = ()
    parts: Mapping[str, str] = field(default_factory=lambda: plates("parts"))

    def draw(self, script: str) -> None:
        """Draw each step of a script in turn."""
        for text in chosen_steps(script, self.pen.chance):
            self.step(text)

    def step(self, text: str) -> None:
        """Draw one step, with any words before it that repeat it or leave it out."""
        word, _, rest = text.partition(" ")
        if word == "paired":
            self.step(rest)
            with self.pen.at(0, 0, -1):
                self.step(rest)
        elif word == "maybe":
            if self.pen.chance.happens(0.5):
                self.step(rest)
        elif word.endswith("x") and word[:-1].isdecimal():
            count = int(word[:-1])
            for index in range(count):
                self.step(_part_way(rest, index / (count - 1)))
        elif procedure := getattr(self, f"draw_{word}", None):
            for arguments in _arguments(self._settled(rest)):
                procedure(*arguments)
        else:
            ink(self.pen, self._settled(text), InkStyle(self.pen.chance, weight=WEIGHT))

    def vary(self, reach: float) -> float:
        """Return a number that is at most `reach` from nought."""
        return self.pen.chance.uniform(-reach, reach)

    def _settled(self, text: str) -> str:
        """Return a step with plain numbers in place of each `10~2`, `roof` and `bed`."""
        if "~" not in text and "roof" not in text and "bed" not in text:  # most are plain already
            return text
        text = _VARIED.sub(lambda at: f"{float(at[1]) + self.vary(float(at[2])):.2f}", text)
        return _ON_PROFILE.sub(
            lambda at: f"{at[1]},{height_at(getattr(self, at[2]), float(at[1])):.2f}", text
        )

    def draw_put(self, part: str, at: Point, scale: float = 1, turn: float = 0) -> None:
        """Draw a part, which is a sketch about its own origin. A negative scale mirrors it."""
        with self.pen.at(*at, scale, turn):
            self.draw(self.parts[part])

    def draw_victim(self, pose: str, at: Point, scale: float = 1, turn: float = 0) -> None:
        with self.pen.at(*at, scale, turn):
            adventurer(self.pen, pose)

    def draw_letters(self, text: str, at: Point, height: float, colour: Colour = "red") -> None:
        letter(self.pen, text, at, height, colour, 0.21)

    def draw_says(self, sign: str, at: Point, width: float) -> None:
        """Letter one of the locale's signs, small enough to keep within about this width."""
        text = sign_text(self.locale, sign)
        self.draw_letters(text, at, min(5, width / len(text)))

    def draw_sign(self, sign: str, at: Point, post: float, turn: float) -> None:
        """Draw one of the locale's signs on a board, on a post that stands at this point."""
        half = max(min(len(sign_text(self.locale, sign)), 5) * ADVANCE / 4 + 1.8, 5)
        with self.pen.at(*at, turn=turn):
            self.pen.strokes([[(0, 0), (0, -post)]], 1.6, shake=0.25)
            self.pen.box((-half, -post - 9), (2 * half, 9))
            self.draw_says(sign, (0, -post - 4.5), 25)

    def draw_swish(self, at: Point, radius: float, start: float, end: float) -> None:
        """Draw two arcs that say something is moving."""
        for reach, inset in (radius, 0), (radius + 2, (end - start) * 0.2):
            curve = arc(*at, reach, reach, start + inset, end - inset, 4)
            self.pen.strokes([curve], 0.55, smooth=True)

    def draw_beam(self, start: Point, end: Point, thick: float = 3) -> None:
        length = math.dist(start, end)
        turn = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
        with self.pen.at(*start, turn=turn):
            self.pen.box((0, -thick / 2), (length, thick), width=0.9)
            grain = [(x, self.vary(0.2) * thick) for x in range(3, int(length) - 6, 9)]
            self.pen.strokes([[(x, y), (x + 5, y)] for x, y in grain], 0.4)

    def draw_wall(self, corner: Point, far_corner: Point) -> None:
        """Draw brickwork between its top left and bottom right corners."""
        (left, top), (right, bottom) = corner, far_corner
        self.pen.box(corner, (right - left, bottom - top))
        rows = max(1, round((bottom - top) / 3.4))
        courses = pairwise(top + (bottom - top) * row / rows for row in range(rows + 1))
        for row, (y, below) in enumerate(courses):
            joints = [left + at for at in range(3 + 3 * (row % 2), int(right - left) - 1, 6)]
            self.pen.strokes([[(left, y), (right, y)], *([(x, y), (x, below)] for x in joints)])

    def draw_column(self, head: Point, foot: Point, half: float) -> None:
        pen, length = self.pen, math.dist(head, foot)
        with pen.at(*head, turn=math.degrees(math.asin((head[0] - foot[0]) / length))):
            pen.box((-half, 0), (2 * half, length), width=0.9)
            pen.strokes([[(half * at, 0), (half * at, length)] for at in (-0.3, 0.25, 0.65)], 0.45)
            pen.box((-half - 1.6, 0), (2 * half + 3.2, 2.6), width=0.9)
            pen.box((-half - 1.4, length - 3), (2 * half + 2.8, 2.2), "ink", 0.6)


def adventurer(pen: Pen, pose: str, shamed: bool = False) -> None:
    """Draw an adventurer, 25 tall, about the belt.

    A victim wears red and is screaming. A `pale-` pose is a bystander's, who is merely concerned.
    """
    victim, pose = not pose.startswith("pale-"), pose.removeprefix("pale-")
    joints, style = read_points(FIGURE["poses"][pose]), InkStyle(pen.chance)
    roots = read_points(FIGURE["roots"])
    limbs = [[root, *joints[2 * i : 2 * i + 2]] for i, root in enumerate(roots)]
    pen.strokes(limbs, 3, "paper")  # a halo, to stand clear of whatever is behind
    pen.strokes(limbs, 1.45)
    pen.strokes([[(x, y), (x + 1.9, y + 0.2)] for x, y in (joints[5], joints[7])], 2.2)
    for x, y in (joints[1], joints[3]):
        pen.dot(x, y, 1.5)
        pen.dot(x, y, 0.85, "paper")
    ink(pen, FIGURE["tunics"]["victim" if victim else "bystander"], style)
    mouth = FIGURE["scream" if victim and pose != "slump" else "frown"]
    hat = FIGURE["dunce"] if shamed and victim else pen.chance.pick(list(FIGURE["hats"].values()))
    with pen.at(0.2, -9.4):
        for plate in (FIGURE["head"], mouth, hat):
            ink(pen, plate, style)


def chosen_steps(script: str, chance: Chance) -> Iterator[str]:
    """Yield a script's steps, with only one from each run of `either` steps."""
    for is_choice, run in groupby(step_texts(script), lambda step: step.startswith("either ")):
        if is_choice:
            yield chance.pick(list(run)).removeprefix("either ")
        else:
            yield from run


def height_at(profile: Sequence[Point], x: float) -> float:
    """Return the y of a line that runs from left to right. Under an overhang, it is the lowest."""
    heights = (
        from_y + (to_y - from_y) * (x - from_x) / (to_x - from_x)
        for (from_x, from_y), (to_x, to_y) in pairwise(profile)
        if from_x <= x < to_x
    )
    return max(heights, default=profile[0 if x < profile[0][0] else -1][1])


def _part_way(text: str, share: float) -> str:
    """Return a step with each `10>30` as the number that is this share of the way along."""
    return _RUNNING.sub(lambda at: f"{float(at[1]) * (1 - share) + float(at[2]) * share:.2f}", text)


@lru_cache(maxsize=512)
def _arguments(text: str) -> list[list[Any]]:
    """Return the values between each `|`. A name holds for them all, and numbers until the next."""
    pieces = [[_value(word) for word in piece.split()] for piece in text.split("|")]
    for before, piece in pairwise(pieces):
        piece[:0] = [name for name in before[:1] if isinstance(name, str)]
        piece += before[len(piece) :]
    return pieces


def _value(word: str) -> Point | float | str:
    x, comma, y = word.partition(",")
    if comma:
        return float(x), float(y)
    return float(word) if re.fullmatch(NUMBER, word) else word
