"""Reads back from a PDF what a printer would measure: inks, pictures, fonts and margins."""

import math
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pikepdf
import pypdfium2

from .service_rules import INCH

_SPACE_OF = {"k": "cmyk", "rg": "rgb", "g": "grey", "scn": "other", "sc": "other", "sh": "other"}
_IMAGE_SPACES = {"/DeviceCMYK": "cmyk", "/DeviceRGB": "rgb", "/DeviceGray": "grey"}
_FONT_FILES = ("/FontFile", "/FontFile2", "/FontFile3")


@dataclass
class Measures:
    spaces: set[str] = field(default_factory=set)
    most_ink: float = 0  # per cent
    rich_black_type: bool = False  # whether any dark type uses a plate besides black
    translucent: bool = False
    missing_fonts: set[str] = field(default_factory=set)
    pictures: list[tuple[float, int]] = field(default_factory=list)  # pixels an inch, and page


def measured(document: pikepdf.Pdf) -> Measures:
    """Return what is really drawn on its pages."""
    found = Measures()
    for number, page in enumerate(document.pages, 1):
        _Reader(found, number).read(page.obj, pikepdf.Matrix(), [])
    return found


class _Reader:
    """Follows one page's content, into its forms."""

    def __init__(self, found: Measures, page: int) -> None:
        self.found, self.page = found, page

    def read(self, content: Any, matrix: pikepdf.Matrix, fill: list[float]) -> None:
        resources, saved = content.get("/Resources", {}), []
        steps: Any = pikepdf.parse_content_stream(
            content, "q Q cm Do gs Tf TJ Tj k K rg RG g G scn SCN sc SC sh"
        )
        for operands, name in steps:
            operator = str(name)
            if operator == "q":
                saved.append((matrix, fill))
            elif operator == "Q" and saved:
                matrix, fill = saved.pop()
            elif operator == "cm":
                matrix = pikepdf.Matrix(*map(float, operands)) @ matrix
            elif operator == "Do":
                self._placed(resources["/XObject"][operands[0]], matrix, fill)
            elif operator == "gs":
                self._state(resources["/ExtGState"][operands[0]])
            elif operator == "Tf":
                self._font(resources["/Font"][operands[0]])
            elif operator in ("TJ", "Tj"):
                self.found.rich_black_type |= len(fill) == 4 and fill[3] > 0.8 and any(fill[:3])
            elif space := _SPACE_OF.get(operator.lower()):
                self.found.spaces.add(space)
                inks = [float(part) for part in operands] if space == "cmyk" else []
                self.found.most_ink = max(self.found.most_ink, 100 * sum(inks))
                fill = inks if operator.islower() else fill

    def _placed(self, thing: Any, matrix: pikepdf.Matrix, fill: list[float]) -> None:
        if thing.Subtype == "/Form":
            own = pikepdf.Matrix(*map(float, thing.get("/Matrix", (1, 0, 0, 1, 0, 0))))
            self.read(thing, own @ matrix, fill)
            return
        inches = math.hypot(matrix.a, matrix.b) / INCH
        self.found.pictures.append((int(thing.Width) / max(inches, 1e-6), self.page))
        self.found.translucent |= "/SMask" in thing
        space = _IMAGE_SPACES.get(str(thing.get("/ColorSpace")), "other")
        self.found.spaces.add(space)
        if space == "cmyk":
            pixels = np.asarray(pikepdf.PdfImage(thing).as_pil_image())
            most = int(pixels.sum(axis=-1, dtype=np.uint16).max())
            self.found.most_ink = max(self.found.most_ink, most / 2.55)

    def _state(self, state: Any) -> None:
        faded = any(float(state.get(key, 1)) < 1 for key in ("/ca", "/CA"))
        self.found.translucent |= faded or state.get("/SMask", "/None") != "/None"

    def _font(self, font: Any) -> None:
        descriptor = font.get("/DescendantFonts", [font])[0].get("/FontDescriptor", {})
        if not any(key in descriptor for key in _FONT_FILES):
            self.found.missing_fonts.add(str(font.get("/BaseFont")))


def text_margins(pdf: bytes, spine_only: bool = False) -> list[float]:
    """Return for each page the inches from its trimmed edge, or its spine, to the nearest letter."""
    margins = []
    with pypdfium2.PdfDocument(pdf) as document:
        for index, page in enumerate(document):
            left, bottom, right, top = page.get_trimbox()
            text = page.get_textpage()
            boxes = (text.get_rect(index) for index in range(text.count_rects()))
            gaps = (
                (x0 - left, right - x1)[index % 2]
                if spine_only
                else min(x0 - left, y0 - bottom, right - x1, top - y1)
                for x0, y0, x1, y1 in boxes
                if x1 > left and x0 < right  # the other half of a spread lies beyond the page
            )
            margins.append(min(gaps, default=math.inf) / INCH)
    return margins
