"""What the rooms on cards are made of: the material round them, and their back walls."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from ..adventure.theme_art.model import Walls
from ..base.chance import Chance
from .drawing import Drawing, Mark, Path, Point
from .inking import InkStyle, ink
from .pen import Pen
from .plates import Drawings, plates
from .props import Prop, draw_prop
from .rock import Outline, carve, cells_behind, hollow_out
from .sketch import Sketch

ROCK = Walls()
OWN_TILE = 11  # the width at which a user's drawing is repeated


def build(
    drawing: Drawing, hollows: Sequence[Outline], walls: Walls, sill: float, drawings: Drawings
) -> None:
    """Draw the walls round these hollows, whose doorways' floors are at the height `sill`."""
    material = plates("walls")["around"].get(walls.around)
    if own := drawings.get(walls.around):
        _lay(drawing, hollows, {"size": OWN_TILE, "rows": "a", "tiles": {"a": own}}, boxed=True)
        hollow_out(drawing, hollows)
    elif not material:
        carve(drawing, hollows)
    else:
        _lay(drawing, hollows, material)
        if lining := material.get("lining"):
            edges = [Path(list(hollow), True) for hollow in hollows]
            drawing.marks += [Mark(edges, None, "ink", 11.4), Mark(edges, None, "red", 10)]
            _lay(drawing, hollows, lining)
        hollow_out(drawing, hollows, 1 if lining else 1.7)
    if walls.open_sky:
        xs = [x for hollow in hollows for x, _ in hollow]
        left, right, ground = min(xs) - 20, max(xs) + 20, sill - 0.1
        sky = Path([(left, -1), (right, -1), (right, ground), (left, ground)], True)
        drawing.marks.append(Mark([sky], "paper", None, 0))


def _lay(drawing: Drawing, hollows: Sequence[Outline], material: Any, boxed: bool = False) -> None:
    """Lay a material's tiles behind the hollows. All copies of a mark are one, which prints faster."""
    size, rows = float(material["size"]), material["rows"]
    places: defaultdict[str, dict[Point, None]] = defaultdict(dict)
    for column, row in cells_behind(hollows, size):
        letters = rows[row % len(rows)]
        column -= letters[column % len(letters)] == "="
        places[letters[column % len(letters)]][column * size, row * size] = None
    for letter, middles in places.items():
        for mark in _tile(material["tiles"][letter], boxed):
            paths = [path.moved(*middle) for middle in middles for path in mark.paths]
            drawing.marks.append(Mark(paths, mark.fill, mark.stroke, mark.width))


@lru_cache(maxsize=32)
def _tile(plate: str, boxed: bool) -> list[Mark]:
    """Return a tile's marks. A `boxed` plate is in the usual box, and not about its own middle."""
    pen = Pen(Chance("wall"), 0, 0)
    with pen.at(-OWN_TILE / 2, -OWN_TILE / 2, OWN_TILE / 100) if boxed else pen.at(0, 0):
        ink(pen, plate, InkStyle(pen.chance))
    return pen.drawing.marks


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
        paths = (path for mark in self.in_front.marks for path in mark.paths)
        return [point for path in paths for point in path.points if point[1] < -6]
