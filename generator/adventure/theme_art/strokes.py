"""Reads the stroke notation, which docs/drawing.md describes. A plate is one drawing's strokes."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import get_args

from ...base.errors import InputError, did_you_mean
from ...base.files import CONTENT
from ...base.located import bundled, load
from ...base.messages import refusal
from ...base.records import read
from .model import Pose

Node = tuple[float, float, bool]  # a point, and whether it is a corner

FILLS = ("paper", "ink", "red", "water", "coat", "blank", "wash", "hatch", "bricks")
LINES = ("line", "fine", "bold", "chalk", "etch", "blood")
VERBS = (*FILLS, *LINES, "dots", "spots", "eyes", "teeth", "put")
FORMS = ("poly", "box", "oval", "tube", "puff", "shag", "rays")
TINTS = tuple(f"liquid-{name}" for name in bundled("art/colours")["liquids"])
OPTIONS = ("maybe", "both", "sym")
# What a cover can `put` of its own adventure.
CAST: tuple[str, ...] = ("boss", "prize", "prop", "room", "landmark", "cutaway")
CAST += tuple(coat + pose for coat in ("", "pale-") for pose in get_args(Pose))
LARGEST = 2000  # of any number

_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)"
_POINT = re.compile(rf"({_NUMBER}),({_NUMBER})(!?)")
_BARE = re.compile(rf"=?{_NUMBER}")


@dataclass
class _Needs:
    """What must follow a verb or a form."""

    least_points: int
    example: str
    most_points: int = LARGEST
    number: bool = False  # whether a number must be given
    smallest: float = 0  # that a number may be


_NEEDS = read(dict[str, _Needs], load(CONTENT / "stroke-needs.yaml"))


@dataclass
class Piece:
    """The points and numbers between two `|`. With no numbers, it has the last piece's."""

    nodes: list[Node] = field(default_factory=list)
    numbers: list[float] = field(default_factory=list)


@dataclass
class Step:
    verb: str = ""
    words: list[str] = field(default_factory=list)  # its form and options
    tint: str = ""
    width: float | None = None
    part: str = ""  # what `put` names
    pieces: list[Piece] = field(default_factory=lambda: [Piece()])


def step_texts(plate: str) -> list[str]:
    """Return each step of a plate, without its comments."""
    lines = (line.partition("#")[0] for line in plate.splitlines())
    return [text.strip() for line in lines for text in line.split(";") if text.strip()]


def read_step(text: str) -> Step:
    """Return a step's parts, or raise InputError with the fix."""
    step = Step()
    for word in re.sub(r"\s*,\s*", ",", text.lower()).replace("|", " | ").split():
        _add_word(step, word)
    if not step.verb:
        raise InputError("no verb in this step. Start it with one, such as `line` or `paper`.")
    for before, piece in zip([Piece(), *step.pieces], step.pieces, strict=False):
        radii = piece.nodes[1][:2] if "oval" in step.words and piece.nodes[1:] else ()
        piece.numbers = list(map(abs, radii)) or piece.numbers or before.numbers
    return step


def checked_step(text: str) -> Step:
    """Return a step's parts, or raise InputError if it could not be drawn."""
    step = read_step(text)
    for piece in step.pieces:
        _check_piece(step, piece)
    return step


@lru_cache(maxsize=1024)
def read_points(text: str) -> tuple[tuple[float, float], ...]:
    """Return points written as "x,y x,y", or raise InputError."""
    found = [_POINT.fullmatch(word) for word in text.split()]
    if not all(found):
        raise InputError("expected points here, such as `10,20 30,40`, with no space in a point.")
    return tuple((_number(point[1]), _number(point[2])) for point in found if point)


def _add_word(step: Step, word: str) -> None:
    if point := _POINT.fullmatch(word):
        step.pieces[-1].nodes.append((_number(point[1]), _number(point[2]), bool(point[3])))
    elif _BARE.fullmatch(word) and word[0] == "=":
        step.width = abs(_number(word[1:]))
    elif _BARE.fullmatch(word):
        step.pieces[-1].numbers.append(_number(word))
    elif word == "|":
        step.pieces.append(Piece())
    elif step.verb == "put" and not step.part:
        step.part = word
    elif word in VERBS and not step.verb:
        step.verb = word
    elif word in FORMS or word in OPTIONS:
        step.words.append(word)
    elif word in TINTS:
        step.tint = word
    elif word in VERBS:
        raise InputError(f"'{word}' starts a new step. Put `;` or a new line before it.")
    elif not word[0].isalpha():
        raise InputError(f"'{word[:40]}' is not a point or a number. Write a point as `10,20`.")
    else:
        advice = did_you_mean(word, (*VERBS, *FORMS, *OPTIONS, *TINTS))
        raise InputError(f"'{word[:40]}' is not a word of the strokes. {advice}")


def _number(text: str) -> float:
    if abs(number := float(text)) > LARGEST:
        raise InputError(f"{text[:40]} is too large. Keep every number within {LARGEST}.")
    return number


def _check_piece(step: Step, piece: Piece) -> None:
    names = [word for word in (step.verb, *step.words) if word in _NEEDS] or ["poly"]
    if step.verb in ("hatch", "bricks") and "oval" not in names:
        names.append("poly")
    points = [node[:2] for node in piece.nodes]
    for name in names:
        needs = _NEEDS[name]
        if (
            not needs.least_points <= len(points) <= needs.most_points
            or (needs.number and not piece.numbers)
            or (name == "put" and (not step.part or len(piece.numbers) > 2))
        ):
            raise refusal("misshapen-step", example=needs.example)
        # Only a part's scale and the depth of teeth may be negative.
        sizes = [abs(n) if name in ("put", "teeth") else n for n in piece.numbers[:1]]
        if any(size < needs.smallest for size in sizes):
            raise InputError(f"the number after `{name}` must be at least {needs.smallest:g}.")
    along = points[1:] if "tube" in names else points if "teeth" in names else []
    if any(point in along[index + 1 : index + 3] for index, point in enumerate(along)):
        raise InputError("this step gives one point twice running. Move or delete one.")
