"""A drawing in its colours: as SVG for HTML, and as the same paths in PDF's own operators."""

import hashlib
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from ..art.drawing import GRAIN, Drawing, Mark, grains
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
            steps += _path_operators(mark)
            steps.append(_PAINT[bool(mark.fill), bool(mark.stroke)])
        return zlib.compress("\n".join(steps).encode(), 2)


_PAINT = {(True, True): "B*", (True, False): "f*", (False, True): "S", (False, False): "n"}


def _path_operators(mark: Mark) -> Iterator[str]:
    for path in mark.paths:
        rest = len(path.points) - 1
        steps = " %d %d %d %d %d %d c" * (rest // 3) if path.curved else " %d %d l" * rest
        yield f"%d %d m{steps}{' h' * path.closed}" % grains(path)
