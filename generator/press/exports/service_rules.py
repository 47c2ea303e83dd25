"""What a service asks of a file, as content/services.yaml gives it."""

from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from ...base import located
from ...base.files import CONTENT
from ...base.records import read

INCH = 72  # points
BLEED, DPI = 25.4 / 8, 300  # mm, and dots an inch, where no service is named

ColourSpace = Literal["cmyk", "rgb", "grey"]


@dataclass
class TrimSize:
    name: str
    width: float
    height: float


@dataclass
class Gutter:
    pages: int
    margin: float


@dataclass
class ServiceRules:
    """Lengths are in inches. A rule that is not given is not checked."""

    standard: str = ""
    condition: str = ""
    colours: list[ColourSpace] = field(default_factory=list)
    most_ink: int = 0
    bleed: float = 0
    margin: float = 0
    gutters: list[Gutter] = field(default_factory=list)
    ppi: int = 0
    backs_first: bool = False
    sizes: list[TrimSize] = field(default_factory=list)
    most_stapled: int = 0
    pages_per_inch: int = 1
    spine_extra: float = 0
    cover: list[int] = field(default_factory=list)
    most_previews: int = 0
    most_megabytes: int = 0

    def gutter(self, pages: int) -> float:
        """Return the margin beside the spine in a book of so many pages."""
        return max([self.margin, *(each.margin for each in self.gutters if pages >= each.pages)])


@cache
def rules_of(service: str) -> ServiceRules:
    """The rules of drivethru, lulu or itch."""
    services = {key.value: node for key, node in located.load(CONTENT / "services.yaml").value}
    return read(ServiceRules, services[service])
