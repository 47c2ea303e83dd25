"""What the rooms on cards are made of: the material round them, and their back walls."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from typing import Any

import numpy as np
import shapely

from ..adventure.theme_art.model import Walls
from ..base.chance import Chance
from .drawing import Drawing, Mark, Path, Point
from .inking import InkStyle, hatching, ink
from .pen import Pen
from .plates import Drawings, plates
from .props import Prop, draw_prop
from .sketch import Sketch

Outline = Sequence[Point]
ROCK = Walls()
CLUSTERS = 11  # the rock's hatching repeats after this many
STROKES = 4.2  # to a cluster's width


def build(
    drawing: Drawing, hollows: Sequence[Outline], walls: Walls, sill: float, drawings: Drawings
) -> None:
    """Draw the walls round these hollows, whose doorways' floors are at the height `sill`.

    Hollows that overlap become one, and all ink lies outside them.
    """
    material, edge = plates("walls")["around"].get(walls.around), 3.4
    edges = [Path(list(hollow), True) for hollow in hollows]
    if own := drawings.get(walls.around):
        _lay(drawing, hollows, plates("walls")["own"], own)
    elif not material:
        drawing.marks.append(hatched_rock(hollows, 7))
    else:
        _lay(drawing, hollows, material)
        if lining := material.get("lining"):
            drawing.marks += [Mark(edges, None, "ink", 11.4), Mark(edges, None, "red", 10)]
            _lay(drawing, hollows, lining)
            edge = 2
    drawing.marks.append(Mark(edges, None, "ink", edge))
    drawing.marks += [Mark([path], "paper", None, 0) for path in edges]
    if walls.open_sky:
        xs = [x for hollow in hollows for x, _ in hollow]
        left, right, ground = min(xs) - 20, max(xs) + 20, sill - 0.1
        sky = Path([(left, -1), (right, -1), (right, ground), (left, ground)], True)
        drawing.marks.append(Mark([sky], "paper", None, 0))


def _lay(drawing: Drawing, hollows: Sequence[Outline], material: Any, own: str = "") -> None:
    """Lay a material's tiles behind the hollows. All copies of a mark are one, which prints faster."""
    size, rows = float(material["size"]), material["rows"]
    places: defaultdict[str, dict[Point, None]] = defaultdict(dict)
    for column, row in _cells_behind(hollows, size):
        letters = rows[row % len(rows)]
        column -= letters[column % len(letters)] == "="
        places[letters[column % len(letters)]][column * size, row * size] = None
    for letter, middles in places.items():
        for mark in _tile(material["tiles"][letter], own):
            paths = [path.moved(*middle) for middle in middles for path in mark.paths]
            drawing.marks.append(Mark(paths, mark.fill, mark.stroke, mark.width))


@lru_cache(maxsize=32)
def _tile(plate: str, own: str) -> list[Mark]:
    pen = Pen(Chance("wall"))
    ink(pen, plate, InkStyle(pen.chance, parts={"own": own}))
    return pen.drawing.marks


def hatched_rock(hollows: Sequence[Outline], size: float) -> Mark:
    """Return clusters of hatching, each this wide, that lie behind the hollows' edges."""
    clusters, paths = _clusters(), []
    for column, row in _cells_behind(hollows, size):
        left, top = column * size, row * size
        for (x, y), (to_x, to_y) in clusters[column % CLUSTERS, row % CLUSTERS]:
            ends = [(left + x * size, top + y * size), (left + to_x * size, top + to_y * size)]
            paths.append(Path(ends))
    return Mark(paths, None, "ink", round(size * 0.066, 2))


@cache
def _clusters() -> dict[tuple[int, int], list[list[Point]]]:
    """Voronoi cells that wrap round, each ruled at an angle unlike its neighbours'."""
    chance, clusters = Chance("hatching"), {}
    shifts = [chance.uniform(-0.33, 0.33) for _ in range(2 * CLUSTERS**2)]
    cells = np.mgrid[-1 : CLUSTERS + 1, -1 : CLUSTERS + 1].reshape(2, -1).T
    seeds = cells + np.reshape(shifts, (CLUSTERS, CLUSTERS, 2))[*(cells % CLUSTERS).T]
    patches = shapely.get_parts(shapely.voronoi_polygons(shapely.multipoints(seeds)))
    patches = shapely.buffer(patches, -0.035, join_style="mitre")
    for seed, patch in shapely.STRtree(patches).query(shapely.points(seeds), "within").T:
        column, row = cells[seed].tolist()
        if 0 <= column < CLUSTERS and 0 <= row < CLUSTERS:
            outline = shapely.get_coordinates(patches[patch]) - cells[seed]
            angle = column * 1.15 + row * 2.05 + chance.uniform(-0.35, 0.35)
            lines = hatching(outline.tolist(), 1 / STROKES, (math.cos(angle), math.sin(angle)))
            clusters[column, row] = [line for line in lines if math.dist(*line) > 0.25]
    return clusters


def _cells_behind(hollows: Sequence[Outline], size: float) -> Iterable[tuple[int, int]]:
    """The squares of a grid that lie just outside the hollows, by column and row."""
    found: dict[tuple[int, int], None] = {}
    for hollow in hollows:
        edges = list(pairwise([*hollow, hollow[0]]))
        outward = math.copysign(1, sum(a[0] * b[1] - a[1] * b[0] for a, b in edges))
        for (x, y), (to_x, to_y) in edges:
            across, down = (to_x - x) / size, (to_y - y) / size
            length = math.hypot(across, down) or 1
            out_x, out_y = outward * down / length, -outward * across / length
            parts = 1 + int(length * 1.6)
            for i in range(parts):
                at_x, at_y = x / size + across * i / parts, y / size + down * i / parts
                found[round(at_x + out_x * 0.2), round(at_y + out_y * 0.2)] = None
                found[round(at_x + out_x * 0.85), round(at_y + out_y * 0.85)] = None
    return found


@dataclass(kw_only=True)
class BackWall(Sketch):
    in_front: Drawing

    def dress(self, name: str, own: str) -> None:
        """Draw one of our back walls, or hang the user's `own` plate wherever the wall is bare."""
        if not own:
            self.draw(plates("walls")["back"][name])
        for x in (-60, -30, 0, 30, 60) if own else ():
            if self._is_bare(x, -18):
                with self.pen.at(x, -12):
                    draw_prop(self.pen, Prop(name, own, "hanging"), 12, 12)

    def draw_hang(self, part: str, at: Point, scale: float = 1) -> None:
        if self._is_bare(*at):
            self.draw_put(part, at, scale)

    def _is_bare(self, x: float, y: float) -> bool:
        return not any(abs(across - x) < 6.5 and abs(down - y) < 7 for across, down in self._taken)

    @cached_property
    def _taken(self) -> list[Point]:
        return [point for point in self.in_front.points() if point[1] < -6]
