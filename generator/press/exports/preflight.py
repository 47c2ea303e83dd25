"""What each service asks of a file, and the preflight that reads a PDF back to check it."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, Literal, NamedTuple

import numpy as np
import pikepdf

from ...base import located
from ...base.files import CONTENT
from ...base.records import read
from ..markdown import text_template
from ..paper.pdf_files import opened
from ..paper.raster import text_margins
from ..paper.sizes import INCH, Size

BLEED, DPI = 25.4 / 8, 300  # mm, and dots an inch, where no service is named

_SPACE_OF = {"k": "cmyk", "rg": "rgb", "g": "grey", "scn": "other", "sc": "other", "sh": "other"}
_IMAGE_SPACES = {"/DeviceCMYK": "cmyk", "/DeviceRGB": "rgb", "/DeviceGray": "grey"}
_FONT_FILES = ("/FontFile", "/FontFile2", "/FontFile3")


@dataclass
class TrimSize:
    name: str
    width: float
    height: float


@dataclass
class ServiceRules:
    """One service in content/services.yaml. Lengths are in inches. A rule that is not given is not checked."""

    standard: str = ""
    condition: str = ""
    colours: list[Literal["cmyk", "rgb", "grey"]] = field(default_factory=list)
    most_ink: int = 0
    bleed: float = 0
    margin: float = 0
    gutters: dict[str, float] = field(default_factory=dict)  # by the fewest pages
    ppi: int = 0
    backs_first: bool = False
    sizes: list[TrimSize] = field(default_factory=list)
    most_stapled: int = 0
    pages_per_inch: int = 1
    spine_extra: float = 0
    cover: list[int] = field(default_factory=list)
    previews: dict[str, list[int]] = field(default_factory=dict)
    most_previews: int = 0
    most_megabytes: int = 0

    def nearest_size(self, width: float, height: float) -> TrimSize:
        """Return whichever of its sizes is most like this one."""
        return min(self.sizes, key=lambda size: abs(size.width - width) + abs(size.height - height))

    def gutter(self, pages: int) -> float:
        """Return the margin beside the spine in a book of so many pages."""
        return max([self.margin, *(wide for n, wide in self.gutters.items() if pages >= int(n))])


@cache
def rules_of(service: str) -> ServiceRules:
    """The rules of drivethru, lulu or itch."""
    return read(dict[str, ServiceRules], located.load(CONTENT / "services.yaml"))[service]


class Check(NamedTuple):
    file: str
    passed: bool
    finding: str

    def __str__(self) -> str:
        return f"{'ok' if self.passed else 'SHORT':<7}{self.file}: {self.finding}"


def preflight(name: str, pdf: bytes, rules: ServiceRules) -> list[Check]:
    """Return a line for each rule of the service's that can be measured."""
    checks: list[Check] = []

    def check(passed: bool, caller: Callable[[], str]) -> str:
        checks.append(Check(name, passed, caller().strip()))
        return ""

    with opened(pdf) as document:
        found = _Measures(pdf, document)
    text_template("preflight").render(check=check, found=found, rules=rules)
    return checks


class _Measures:
    """What a printer would measure in a PDF. Lengths are in inches."""

    def __init__(self, pdf: bytes, document: pikepdf.Pdf) -> None:
        sides = (zip(page.trimbox, page.mediabox, strict=True) for page in document.pages)
        self.bleed = min(abs(float(a) - float(b)) for page in sides for a, b in page) / INCH
        trim = pikepdf.Rectangle(document.pages[0].trimbox)
        self.trim = Size(trim.width / INCH, trim.height / INCH)
        self._pdf, self.margins = pdf, text_margins(pdf)
        self.version = document.pdf_version
        self.standard = str(document.docinfo.get("/GTS_PDFXVersion"))
        self.has_intent = "/OutputIntents" in document.Root
        self.spaces: set[str] = set()
        self.most_ink = 0.0  # per cent
        self.rich_black_type = False  # whether any dark type uses a plate besides black
        self.translucent = False
        self.missing_fonts: set[str] = set()
        self.pictures: list[tuple[float, int]] = []  # pixels an inch, and page
        self.pages = 0  # that have been reached
        for page in document.pages:
            self.pages += 1
            self._read(page.obj, pikepdf.Matrix(), [])

    @cached_property
    def gutter(self) -> float:
        """How near the spine the text comes."""
        return min(text_margins(self._pdf, spine_only=True))

    def _read(self, content: Any, matrix: pikepdf.Matrix, fill: list[float]) -> None:
        """Follow a page's content, into its forms."""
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
                self.rich_black_type |= len(fill) == 4 and fill[3] > 0.8 and any(fill[:3])
            elif space := _SPACE_OF.get(operator.lower()):
                self.spaces.add(space)
                inks = [float(part) for part in operands] if space == "cmyk" else []
                self.most_ink = max(self.most_ink, 100 * sum(inks))
                fill = inks if operator.islower() else fill

    def _placed(self, thing: Any, matrix: pikepdf.Matrix, fill: list[float]) -> None:
        if thing.Subtype == "/Form":
            own = pikepdf.Matrix(*map(float, thing.get("/Matrix", (1, 0, 0, 1, 0, 0))))
            self._read(thing, own @ matrix, fill)
            return
        inches = math.hypot(matrix.a, matrix.b) / INCH
        self.pictures.append((int(thing.Width) / max(inches, 1e-6), self.pages))
        self.translucent |= "/SMask" in thing
        space = _IMAGE_SPACES.get(str(thing.get("/ColorSpace")), "other")
        self.spaces.add(space)
        if space == "cmyk":
            pixels = np.asarray(pikepdf.PdfImage(thing).as_pil_image())
            most = int(pixels.sum(axis=-1, dtype=np.uint16).max())
            self.most_ink = max(self.most_ink, most / 2.55)

    def _state(self, state: Any) -> None:
        faded = any(float(state.get(key, 1)) < 1 for key in ("/ca", "/CA"))
        self.translucent |= faded or state.get("/SMask", "/None") != "/None"

    def _font(self, font: Any) -> None:
        descriptor = font.get("/DescendantFonts", [font])[0].get("/FontDescriptor", {})
        if not any(key in descriptor for key in _FONT_FILES):
            self.missing_fonts.add(str(font.get("/BaseFont")))
