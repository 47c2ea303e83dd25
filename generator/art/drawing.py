"""A finished drawing: a short list of inked paths, written out as SVG."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from ..base.located import bundled

Point = tuple[float, float]
Colour = str  # a key of a palette

COLOURS = bundled("art/colours")
_IN_COLOUR = COLOURS["colour"] | {
    f"liquid-{name}": liquid["colour"] for name, liquid in COLOURS["liquids"].items()
}
PALETTES: dict[str, dict[Colour, str]] = {
    "colour": _IN_COLOUR,
    "mono": {name: "#000000" if name in COLOURS["black"] else "#ffffff" for name in _IN_COLOUR},
}
GRAIN = 10  # coordinates are written as whole tenths of a unit


@dataclass(slots=True)
class Path:
    """A polyline or, if curved, a start point and then three points for each Bézier piece."""

    points: list[Point]
    closed: bool = False
    curved: bool = False

    def moved(self, across: float, down: float) -> "Path":
        """Return a copy that lies this much further right and down."""
        return Path([(x + across, y + down) for x, y in self.points], self.closed, self.curved)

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

    def points(self) -> list[Point]:
        return [point for mark in self.marks for path in mark.paths for point in path.points]

    def extent(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom of all the points."""
        xs, ys = zip(*self.points(), strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def bend(self, move: Callable[[float, float], Point]) -> None:
        """Move every point."""
        paths = {id(path): path for mark in self.marks for path in mark.paths}  # halos share them
        for path in paths.values():
            path.points = [move(x, y) for x, y in path.points]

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


def _svg_steps(mark: Mark) -> Iterator[str]:
    for path in mark.paths:
        rest = " ".join(["%d %d"] * (len(path.points) - 1))
        grains = tuple([round(value * GRAIN) for point in path.points for value in point])
        yield f"M%d %d{'C' if path.curved else 'L'}{rest}{'Z' * path.closed}" % grains
