"""A finished drawing: a short list of inked paths, written out as SVG."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

Point = tuple[float, float]
Colour = Literal[
    "ink",
    "paper",
    "water",
    "red",
    "pale-ink",
    "pale-red",
    "liquid-red",
    "liquid-green",
    "liquid-brown",
    "liquid-black",
    "liquid-white",
    "liquid-gold",
    "liquid-pink",
    "liquid-purple",
    "liquid-grey",
]

# Tints about as pale as the water, so that black lines and a red tunic show on them.
_LIQUIDS = {
    "liquid-red": "#de7f6d",
    "liquid-green": "#b2cb8e",
    "liquid-brown": "#bf9a6e",
    "liquid-black": "#3b3733",
    "liquid-white": "#fbf6e6",
    "liquid-gold": "#efd27a",
    "liquid-pink": "#f2bfc4",
    "liquid-purple": "#b9a0cb",
    "liquid-grey": "#c4c3bd",
}
# In mono there is only black and white, so liquid must also show by its lines.
PALETTES: dict[str, dict[str, str]] = {
    "colour": {"ink": "#17140f", "paper": "#ffffff", "water": "#a3d2df", "red": "#b0322a"}
    | {"pale-ink": "#cfcdc8", "pale-red": "#ecccca"}
    | _LIQUIDS,
    "mono": {"ink": "#000000", "paper": "#ffffff", "water": "#ffffff", "red": "#000000"}
    | dict.fromkeys(("pale-ink", "pale-red", *_LIQUIDS), "#ffffff")
    | {"liquid-black": "#000000"},
}
GRAIN = 10  # coordinates are written as whole tenths of a unit


@dataclass(slots=True)
class Path:
    """A polyline or, if curved, a start point and then three points for each Bézier piece."""

    points: list[Point]
    closed: bool = False
    curved: bool = False

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        """A map's paths pass between processes, and this is twice as quick as pickling slots."""
        return Path, (self.points, self.closed, self.curved)


@dataclass(slots=True)
class Mark:
    """Paths inked alike. Where filled paths overlap they leave a hole (even-odd)."""

    paths: list[Path]
    fill: Colour | None
    stroke: Colour | None
    width: float


@dataclass
class Drawing:
    """Marks on a sheet whose origin is at the top left. What lies outside it is cut off."""

    width: float
    height: float
    marks: list[Mark] = field(default_factory=list)

    @property
    def aspect(self) -> float:
        """Width over height."""
        return self.width / self.height

    def svg(self, ink: str | Mapping[str, str] = "colour") -> str:
        """In one of `PALETTES`, or in the colours given."""
        palette = PALETTES[ink] if isinstance(ink, str) else ink
        paths = "".join(
            f'<path fill="{palette[mark.fill] if mark.fill else "none"}"'
            + (
                f' stroke="{palette[mark.stroke]}" stroke-width="{mark.width * GRAIN:.3g}"'
                if mark.stroke
                else ""
            )
            + f' d="{"".join(_svg_steps(mark))}"/>'
            for mark in self.marks
        )
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{self.width:g}" height="{self.height:g}"'
            f' viewBox="0 0 {self.width * GRAIN:g} {self.height * GRAIN:g}">'
            f'<g stroke-linecap="round" stroke-linejoin="round" fill-rule="evenodd">{paths}</g></svg>'
        )


def grains(path: Path) -> tuple[int, ...]:
    """Its x and y values in turn, in whole grains."""
    return tuple([round(value * GRAIN) for point in path.points for value in point])


def _svg_steps(mark: Mark) -> Iterator[str]:
    for path in mark.paths:
        rest = " ".join(["%d %d"] * (len(path.points) - 1))
        yield f"M%d %d{'C' if path.curved else 'L'}{rest}{'Z' * path.closed}" % grains(path)
