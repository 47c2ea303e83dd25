"""What a product hands to its templates: pages of panels, frames of blocks, and pictures."""

from dataclasses import dataclass, field
from typing import Any

from .lines import Line
from .paper import Box, Size


@dataclass
class Block:
    """Lines that belong together, with room (in mm) kept for a picture or a border."""

    lines: list[Line]
    style: str = "plain"  # a CSS class
    picture: str = ""
    alt: str = ""
    beside: Size | None = None  # the picture stands left of the lines
    under: list[Line] = field(default_factory=list)  # one row, below that picture
    foot: float = 0  # or lies under them, this tall
    pad: float = 0
    gap: float = 0  # below
    keep: bool = False  # on the same page as the next block
    needs: float = 0  # it starts a new frame if less than this is left
    anchor: str = ""

    @property
    def is_bare(self) -> bool:
        """Just a line, which needs no box of its own."""
        return len(self.lines) == 1 and self.style == "plain" and not (self.picture or self.anchor)

    @property
    def least(self) -> float:
        """The height of what stands beside the lines."""
        return self.beside.height + 6 * bool(self.under) if self.beside else 0

    @property
    def indent(self) -> float:
        return self.beside.width * 1.04 + 1.2 if self.beside else 0


@dataclass
class Frame:
    """A box of blocks at one type size. `used` is the height that they are expected to take."""

    key: str
    box: Box
    size: float
    blocks: list[Block]
    used: float
    style: str = ""
    spread: float = 0  # added between blocks that need not keep together

    @property
    def spare(self) -> float:
        return self.box.height - self.used

    def justified(self, most: float) -> "Frame":
        """Shares spare height between the blocks, up to `most` each."""
        gaps = sum(not block.keep for block in self.blocks[:-1])
        self.spread = max(0, min(most, (self.spare - 0.3) / gaps)) if gaps else 0
        return self


@dataclass
class Picture:
    url: str
    box: Box
    alt: str = ""


@dataclass
class Panel:
    """A page, or a card or half-sheet on one. Its children are placed from its own corner."""

    kind: str
    box: Box
    frames: list[Frame] = field(default_factory=list)
    pictures: list[Picture] = field(default_factory=list)
    panels: list["Panel"] = field(default_factory=list)
    links: list[tuple[str, Box]] = field(default_factory=list)
    turn: int = 0  # degrees clockwise, about its centre
    facts: dict[str, Any] = field(default_factory=dict)

    def all_frames(self) -> list[Frame]:
        return self.frames + [frame for panel in self.panels for frame in panel.all_frames()]


@dataclass
class Forme:
    """A product, ready for its templates."""

    template: str  # a folder in templates/
    title: str
    size: Size
    pages: list[Panel]
    large: bool = False
    tagged: bool = False
    flip: str = ""  # long-edge or short-edge, for the print dialogue
