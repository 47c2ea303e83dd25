"""The place that a map is a cross-section of."""

from dataclasses import dataclass
from typing import Annotated, Literal

from ..base.records import Located, Shorthand

SiteName = Literal["bathhouse", "brewery", "cathedral", "cave", "fair", "tower", "whale"]
Side = Literal["left", "right", "top", "bottom"]


@dataclass
class Site(Located):
    """One of our sites or, with an `outline`, another shape built from that site's materials."""

    name: Annotated[SiteName, Shorthand] = "cave"
    outline: str = ""  # points, as "x,y x,y". A pack may name an SVG file, which is read into points
    entrance: Side = "left"  # of an outline; the far end is opposite
