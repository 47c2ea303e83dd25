"""The keys of a theme's look.yaml, site.yaml, cover.yaml and art/. docs/themes.md describes them."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Literal

from ...base.records import Between, Located, Via
from ...rules.knacks import JobKind
from ..site import Side

Font = Literal["marker", "deco", "slab", "roman", "script", "fatface", "text"]
Paint = Literal["ink", "paper", "water", "red"]
TitlePlace = Literal["above", "below", "beside", "over"]
Pose = Literal["flail", "tumble", "hang", "dangle", "leap", "stand", "shout", "slump", "wobble"]

STRIPS = ("waves", "spikes", "rock")  # a look's ornaments stand in for these
HATCHED_ROCK = "hatched-rock"  # a site's wall that follows its rooms' edges, as no pattern can


def _checked_colour(text: str) -> str:
    if not re.fullmatch(r"#?([0-9a-fA-F]{3}){1,2}", text):
        raise ValueError(f"'{text[:40]}' is not a colour. Write it in quotes, as \"#b0322a\".")
    digits = text.lstrip("#").lower()
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


HexColour = Annotated[str, Via(_checked_colour)]


@dataclass(unsafe_hash=True)
class Walls(Located):
    """What a room's picture is built of. Each of `around` and `back` may name a drawing."""

    around: str = "rock"
    back: str = "stalactites"
    roof: str = ""  # the shape of every roof, where a setting allows
    open_sky: bool = False


@dataclass
class Look(Located):
    accent: HexColour = "#b0322a"
    liquid: HexColour = "#a3d2df"
    font: Font = "marker"
    serif: bool = False  # for the running text
    walls: Walls = field(default_factory=Walls)
    ornaments: Annotated[list[str], Between(3, 3)] = field(default_factory=lambda: list(STRIPS))
    friezes: dict[str, str] = field(default_factory=dict)
    outlined: bool = False  # large areas of colour are left bare

    @property
    def family(self) -> str:
        """Return the display face's name in CSS."""
        return "Delve" if self.font == "text" else f"Delve{self.font.title()}"


@dataclass(unsafe_hash=True)
class Pattern(Located):
    """A small drawing that is repeated across an area of a map."""

    strokes: str = ""
    ground: Paint | None = None
    size: str = "99,99"
    stagger: Annotated[float, Between(0, 1)] = 0  # how far alternate rows shift
    jitter: Annotated[float, Between(0, 50)] = 0
    keep: Annotated[float, Between(0, 1)] = 1  # the share of the copies that are drawn
    whole: bool = False  # a copy that the edge would cut is left out


@dataclass
class Materials(Located):
    """How a site's inside is built. The names are patterns'."""

    hull: str = "earth"  # round the outline, where the site has no scenery
    wall: str = ""  # between the rooms
    spine: str = ""  # the thick wall along the fold
    floor: str = ""
    cellar: str = ""  # the floor of the lowest rooms, if it differs
    trim: str = ""  # along each ceiling
    back: str = ""  # on the wall behind each room
    full_back: bool = False  # the back wall shows behind the picture too
    roof: str = "0,0 1,0"  # a ceiling's profile, as shares of its span and its rise
    thickness: Annotated[float, Between(4, 24)] = 9
    rounding: Annotated[float, Between(1, 24)] = 2
    roughness: Annotated[float, Between(0, 4)] = 0


@dataclass
class SiteArt(Located):
    """The place that a map is a cross-section of. Without a `sheet`, one is fitted round it."""

    outline: str
    sheet: str = ""
    sway: str = "0,0"  # how far a seed may bend it
    entrance: Side = "left"  # where `door` is not given
    door: str = ""
    far_end: str = ""
    escape: str = ""
    party: str = ""
    materials: Materials | None = None
    behind: str = ""
    front: str = ""
    parts: dict[str, str] = field(default_factory=dict)
    patterns: dict[str, Pattern] = field(default_factory=dict)

    def __hash__(self) -> int:
        return hash(self.outline)


@dataclass
class Cover(Located):
    jobs: list[JobKind] = field(default_factory=list)  # those that it suits, if not all
    size: str = "100,116"
    title: TitlePlace = "above"
    ground: str = ""
    strokes: str = ""
    parts: dict[str, str] = field(default_factory=dict)


@dataclass
class Landmark(Located):
    """The place from outside, and the names of what stands, flies and lies buried round it."""

    strokes: str
    parts: dict[str, str] = field(default_factory=dict)
    props: list[str] = field(default_factory=list)
    fliers: list[str] = field(default_factory=list)
    wrecks: list[str] = field(default_factory=list)
    finds: list[str] = field(default_factory=list)
    land: dict[str, str] = field(default_factory=dict)


@dataclass
class ThemeArt(Located):
    """All that a theme's folder says of how it looks. An adventure stores a user's."""

    look: Look | None = None
    site: SiteArt | None = None
    cover: Cover | None = None
    landmark: Landmark | None = None
    drawings: dict[str, str] = field(default_factory=dict)

    def __hash__(self) -> int:
        return hash(self.site)

    def over(self, under: "ThemeArt") -> "ThemeArt":
        """Return this art, with that of `under` wherever it has none."""
        return ThemeArt(
            self.look or under.look,
            self.site or under.site,
            self.cover or under.cover,
            self.landmark or under.landmark,
            under.drawings | self.drawings,
        )
