"""A drawing in its colours: as SVG for HTML, and as the same paths in PDF's own operators."""

import hashlib
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np

from ...art.drawing import GRAIN, Drawing, Path
from .images import data_url

Palette = Mapping[str, str]  # a drawing's colour names, as #rrggbb


@dataclass
class Stamp:
    """Stored once in a PDF, however often it is used. SVG would take ten times as long to lay out."""

    drawing: Drawing
    palette: Palette

    @cached_property
    def url(self) -> str:
        """The address that HTML on its way to PDF knows it by, made from its content."""
        size = f"{self.drawing.width} {self.drawing.height}".encode()
        digest = hashlib.sha1(size + self.operators, usedforsecurity=False).hexdigest()
        return f"stamp:{digest[:16]}"

    @cached_property
    def svg_url(self) -> str:
        """The address for a browser, which holds the drawing itself."""
        return data_url("image/svg+xml", self.drawing.svg(self.palette).encode())

    @cached_property
    def operators(self) -> bytes:
        """A PDF content stream, deflated."""
        colours = {
            name: " ".join(f"{part / 255:.3g}" for part in bytes.fromhex(value[1:]))
            for name, value in self.palette.items()
        }
        steps = ["1 J 1 j"]
        for mark in self.drawing.marks:
            if mark.fill:
                steps.append(f"{colours[mark.fill]} rg")
            if mark.stroke:
                steps.append(f"{colours[mark.stroke]} RG {mark.width * GRAIN:.2f} w")
            steps += map(_path_pattern, mark.paths)
            steps.append(_PAINT[bool(mark.fill), bool(mark.stroke)])
        return zlib.compress(("\n".join(steps) % _all_grains(self.drawing)).encode(), 2)


_PAINT = {(True, True): "B*", (True, False): "f*", (False, True): "S", (False, False): "n"}


def _path_pattern(path: Path) -> str:
    """Its operators, with %d for each coordinate."""
    rest = len(path.points) - 1
    steps = " %d %d %d %d %d %d c" * (rest // 3) if path.curved else " %d %d l" * rest
    return f"%d %d m{steps}{' h' * path.closed}"


def _all_grains(drawing: Drawing) -> tuple[int, ...]:
    """Each point's x and y in whole grains. A map has so many that NumPy rounds them."""
    points = chain.from_iterable(path.points for mark in drawing.marks for path in mark.paths)
    values = np.fromiter(chain.from_iterable(points), float)
    return tuple(np.rint(values * GRAIN).astype(int).tolist())
