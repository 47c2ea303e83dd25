"""Pictures, ours and the user's. Pages name them by a `plate:` address made from their content."""

import hashlib
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from ..art.drawing import GRAIN, PALETTES, Drawing, Mark, grains
from ..base.errors import InputError, Place
from .images import data_url, image_url

_KEPT = 200  # drawings: about two kits


@dataclass
class Plate:
    """A drawing in one ink, as SVG for HTML and as the same paths in PDF's own terms."""

    drawing: Drawing
    ink: str

    @cached_property
    def url(self) -> str:
        size = f"{self.drawing.width} {self.drawing.height}".encode()
        return (
            f"plate:{hashlib.sha1(size + self.operators, usedforsecurity=False).hexdigest()[:16]}"
        )

    @cached_property
    def svg_url(self) -> str:
        return data_url("image/svg+xml", self.drawing.svg(self.ink).encode())

    @cached_property
    def operators(self) -> bytes:
        """Deflated. Sending SVG through the renderer's parser would take ten times as long."""
        colours = {
            name: " ".join(f"{part / 255:.3g}" for part in bytes.fromhex(value[1:]))
            for name, value in PALETTES[self.ink].items()
        }
        steps = ["1 J 1 j"]
        for mark in self.drawing.marks:
            steps += [f"{colours[mark.fill]} rg"] if mark.fill else []
            steps += (
                [f"{colours[mark.stroke]} RG {mark.width * GRAIN:.2f} w"] if mark.stroke else []
            )
            steps += _pdf_steps(mark)
            steps.append(
                ("B*" if mark.stroke else "f*") if mark.fill else "S" if mark.stroke else "n"
            )
        return zlib.compress("\n".join(steps).encode(), 2)


def _pdf_steps(mark: Mark) -> Iterator[str]:
    for path in mark.paths:
        rest = len(path.points) - 1
        steps = " %d %d %d %d %d %d c" * (rest // 3) if path.curved else " %d %d l" * rest
        yield f"%d %d m{steps}{' h' * path.closed}" % grains(path)


_drawn: dict[tuple[object, ...], Any] = {}


def remembered(draw: Callable[..., Any], *subjects: object) -> Any:
    """`draw(*subjects)`, kept between products and between reprints."""
    key = (draw, *map(repr, subjects))
    result = _drawn.pop(key, None) or draw(*subjects)
    _drawn[key] = result
    if len(_drawn) > _KEPT:
        del _drawn[next(iter(_drawn))]
    return result


def forget() -> None:
    """For when the next job shares no pictures with the last."""
    _drawn.clear()


def _plate(ink: str, draw: Callable[..., Drawing], *subjects: object) -> Plate:
    return Plate(draw(*subjects), ink)


class Plates:
    """The pictures of one job. With `blank`, none is drawn: enough to proofread by."""

    def __init__(self, ink: str, folder: Path, blank: bool = False) -> None:
        self.ink, self.folder, self.blank = ink, folder, blank
        self.by_url: dict[str, Plate] = {}
        self._images: dict[str, str] = {}

    def art(self, draw: Callable[..., Drawing], *subjects: object) -> str:
        return (
            "plate:blank" if self.blank else self.add(remembered(_plate, self.ink, draw, *subjects))
        )

    def add(self, plate: Plate) -> str:
        self.by_url[plate.url] = plate
        return plate.url

    def image(self, name: str, place: Place | None) -> str:
        """A user's picture, which must lie in the adventure's folder."""
        if name not in self._images:
            try:
                self._images[name] = image_url(self.folder, name, self.ink)
            except InputError as error:
                raise InputError(
                    f"the picture '{name}': {error.problems[0].message}", place
                ) from None
        return self._images[name]
