"""What the rooms on cards are made of: the material round them, and their back walls."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from ..adventure.theme_art.model import Walls
from ..base.chance import Chance
from .drawing import Colour, Drawing, Mark, Path, Point
from .inking import InkStyle, ink
from .pen import Pen, arc
from .plates import Drawings
from .props import Prop, draw_prop
from .rock import Outline, carve, cells_behind, hollow_out
from .settings.fixtures import PLATES, put, tube
from .settings.stage import height_at

Cell = tuple[int, int]
ROCK = Walls()


@dataclass(frozen=True)
class BackWall:
    roof: Sequence[Point]  # from left to right
    in_front: Drawing

    def top(self, x: float) -> float:
        """The height of the roof."""
        return height_at(self.roof, x)

    def bare_places(self, places: Iterable[int], top: float, bottom: float) -> list[int]:
        """Those of these x values that have nothing in front of them, between two heights."""
        points = (at for mark in self.in_front.marks for path in mark.paths for at in path.points)
        taken = {round(x) for x, y in points if top < y < bottom}
        return [x for x in places if taken.isdisjoint(range(x - 6, x + 7))]


def build(
    drawing: Drawing, hollows: Sequence[Outline], walls: Walls, sill: float, drawings: Drawings
) -> None:
    """Draw the walls round these hollows, whose doorways' floors are at the height `sill`."""
    if walls.around in drawings:
        _repeated(drawing, hollows, drawings[walls.around])
    else:
        SURROUNDS.get(walls.around, carve)(drawing, hollows)
    if walls.open_sky:
        xs = [x for hollow in hollows for x, _ in hollow]
        sky = _box(min(xs) - 20, -1, max(xs) - min(xs) + 40, sill + 0.9)
        drawing.marks.append(Mark([sky], "paper", None, 0))


def draw_back(pen: Pen, wall: BackWall, name: str, own: str) -> None:
    """Dress a back wall with one of `BACKS`, or hang the user's `own` plate wherever it is bare."""
    if not own:
        BACKS.get(name, _cave_back)(pen, wall)
        return
    for x in wall.bare_places((-60, -30, 0, 30, 60), -25, -12):
        with pen.at(x, -12):
            draw_prop(pen, Prop(name, own, "hanging"), 12, 12)


def _repeated(drawing: Drawing, hollows: Sequence[Outline], plate: str) -> None:
    size, tile, pen = 11, Pen(Chance("wall"), 0, 0), Pen(Chance("wall"), 0, 0)
    with tile.at(-size / 2, -size / 2, size / 100):
        ink(tile, plate, InkStyle(tile.chance))
    for column, row in cells_behind(hollows, size):
        with pen.at(column * size, row * size):
            pen.stamp(tile.drawing)
    drawing.marks += pen.drawing.marks
    hollow_out(drawing, hollows)


def _box(x: float, y: float, across: float, down: float) -> Path:
    return Path([(x, y), (x + across, y), (x + across, y + down), (x, y + down)], True)


def _scatter(cell: Cell, count: int) -> int:
    """A number below `count` that looks random, but is the same wherever the cell is drawn."""
    column, row = cell
    return (column * column * 7 + row * row * 11 + column * row * 5 + column * 3) % 13 % count


def _add(drawing: Drawing, paths: Iterable[Path], fill: Colour | None, width: float = 0.5) -> None:
    if paths := list(paths):
        drawing.marks.append(Mark(paths, fill, "ink", width))


def _tiles(drawing: Drawing, hollows: Sequence[Outline]) -> None:
    size = 5.5
    tiles = {
        (column, row): _box((column - 0.5) * size, (row - 0.5) * size, size, size)
        for column, row in cells_behind(hollows, size)
    }
    _add(drawing, (tile for cell, tile in tiles.items() if sum(cell) % 2), "water")
    plain = [(column * size, row * size) for column, row in tiles if (column + row) % 2 == 0]
    _add(drawing, (tile for cell, tile in tiles.items() if sum(cell) % 2 == 0), None)
    _add(drawing, (Path([(x - 0.1, y), (x + 0.1, y)]) for x, y in plain), None, 1.5)
    hollow_out(drawing, hollows)


def _ashlar(drawing: Drawing, hollows: Sequence[Outline]) -> None:
    size = 5.5
    pairs = {((column + row) // 2, row): None for column, row in cells_behind(hollows, size)}
    blocks = {
        (pair, row): ((2 * pair - row - 0.5) * size + 0.5, (row - 0.5) * size + 0.5)
        for pair, row in pairs
    }
    for dark in (False, True):
        corners = [at for cell, at in blocks.items() if (_scatter(cell, 3) == 0) == dark]
        _add(
            drawing,
            (_box(x, y, 2 * size - 1, size - 1) for x, y in corners),
            "ink" if dark else None,
        )
    shading = [
        [(x + at, y + size - 1), (x + at + 1.6, y + 1.6)]
        for x, y in blocks.values()
        for at in (6, 8)
    ]
    _add(drawing, map(Path, shading), None, 0.4)
    hollow_out(drawing, hollows)


def _rubble(drawing: Drawing, hollows: Sequence[Outline]) -> None:
    size, stones, wet = 5.0, list[Path](), list[Path]()
    for column, row in cells_behind(hollows, size):
        x, y, kind = (column + row % 2 / 2 - 0.25) * size, row * size, _scatter((column, row), 7)
        stone = arc(x, y, 2.5, 2.3 - kind % 3 * 0.25, kind * 9, kind * 9 + 300, 6)
        (wet if kind == 3 else stones).append(Path(stone, True))
    _add(drawing, stones, None, 0.6)
    _add(drawing, wet, "water", 0.6)
    hollow_out(drawing, hollows)


def _staves(drawing: Drawing, hollows: Sequence[Outline]) -> None:
    size, joints, hoops, rivets = 7.0, list[Path](), list[Path](), list[Path]()
    for column, row in cells_behind(hollows, size):
        x, y = (column - 0.5) * size, (row - 0.5) * size
        joints += [Path([(x + at, y), (x + at, y + size)]) for at in (0, size / 2, size)]
        grain = x + 1.2 + _scatter((column, row), 2) * 4
        joints.append(Path([(grain, y + 1), (grain, y + 3.4)]))
        if row % 2:
            hoops.append(Path([(x, y + 5), (x + size, y + 5)]))
            rivets.append(Path([(x + 3.4, y + 5), (x + 3.6, y + 5)]))
    _add(drawing, joints, None, 0.55)
    _add(drawing, hoops, None, 2.2)
    drawing.marks.append(Mark(rivets, None, "paper", 1))
    hollow_out(drawing, hollows)


def _flesh(drawing: Drawing, hollows: Sequence[Outline]) -> None:
    def folds(size: float, radius: float) -> list[Path]:
        centres = (((i + j % 2 / 2) * size, j * size) for i, j in cells_behind(hollows, size))
        return [Path(arc(x, y - 1, radius, radius * 0.7, 20, 160, 4)) for x, y in centres]

    edges = [Path(list(hollow), True) for hollow in hollows]
    _add(drawing, folds(8, 3.6), None)
    drawing.marks += [Mark(edges, None, "ink", 11.4), Mark(edges, None, "red", 10)]
    drawing.marks.append(Mark(folds(4.4, 1.3), None, "paper", 0.5))
    hollow_out(drawing, hollows, 1)


def _chalk(drawing: Drawing, hollows: Sequence[Outline]) -> None:
    size, strata, flints = 7.0, list[Path](), list[Path]()
    for column, row in cells_behind(hollows, size):
        x, y, kind = (column - 0.5) * size, (row - 0.5) * size, _scatter((column, row), 5)
        strata.append(Path([(x, y + 6), (x + 6, y + 5.4 + kind * 0.3), (x + 6.4, y + 2 + kind)]))
        strata.append(Path([(x + kind, y + 2.6), (x + kind + 2.4, y + 2.6)]))
        if kind == 0:
            flints.append(Path([(x + 4, y + 3.4), (x + 4.8, y + 3.2)]))
    _add(drawing, strata, None)
    _add(drawing, flints, None, 1.5)
    hollow_out(drawing, hollows)


def _places(pen: Pen, wall: BackWall) -> Iterable[Point]:
    """A few points on the roof, clear of the banks."""
    xs = (x + pen.chance.uniform(-3, 3) for x in (-28, -8, 14, 33))
    return [(x, wall.top(x)) for x in xs if pen.chance.happens(0.7)]


def _cave_back(pen: Pen, wall: BackWall) -> None:
    for x, top in _places(pen, wall):
        for at, length in ((x, pen.chance.uniform(4.5, 8.5)), (x + 3.4, 3.5)):
            root = [(end, wall.top(end)) for end in (at - 2, at + 2)]
            pen.shape([*root, (at, top + length)], "ink", 0.4, shake=0)


def _brick_back(pen: Pen, wall: BackWall) -> None:
    """Patches of brickwork, as in a room built within rock."""
    for x, top in _places(pen, wall):
        put(pen, PLATES["brickwork"], x, top + pen.chance.uniform(6, 12), flip=x < 0)


def _leaking_back(pen: Pen, wall: BackWall) -> None:
    _brick_back(pen, wall)
    for x in (-66, -37, 24, 66):
        put(pen, PLATES["leak"], x + pen.chance.uniform(-2, 2), wall.top(x) + 1)


def _tiled_back(pen: Pen, wall: BackWall) -> None:
    for x in wall.bare_places((-62, -30, -14, 14, 30, 62), -25, -14):
        put(pen, PLATES["tiling"], x, -19 + (abs(x) > 50) * 2, flip=x < 0)


def _gothic_back(pen: Pen, wall: BackWall) -> None:
    for x in wall.bare_places((-32, -16, 0, 16, 32), -30, -13):
        put(pen, PLATES["lancet"], x, -28)
    for x in wall.bare_places((-60, 62), -22, -5):
        put(pen, PLATES["lancet"], x, -19, 0.8)


def _piped_back(pen: Pen, wall: BackWall) -> None:
    turn = pen.chance.uniform(12, 30)
    with pen.at(0, 0, nib=0.6):
        tube(pen, [(-72, -21), (-36, -21), (-36, -29), (turn, -29), (turn, wall.top(turn))], 3)
    for x, y in ((-46, -21), (-24, -29), (turn - 8, -29)):
        pen.box(x, y - 2.2, 1.6, 4.4, width=0.5)


def _ribbed_back(pen: Pen, wall: BackWall) -> None:
    for x in range(-60, 61, 20):
        top, bow = wall.top(x), 5 if x > 0 else -5
        tip = (x + bow * 1.1, top * 0.22)
        for side in (-1.9, 1.9):
            pen.line([(x + side, top), (x + bow + side * 0.8, top * 0.62), tip], 0.5, smooth=True)


def _fairground_back(pen: Pen, wall: BackWall) -> None:
    """Two striped poles, and bunting where the roof would be."""
    put(pen, PLATES["sky"], pen.chance.uniform(-70, -62), -36)
    pen.line([(x, wall.top(x)) for x in range(-72, 73, 4)], 0.6, shake=0)
    for count, x in enumerate(range(-68, 66, 7)):
        start, end = ((at, wall.top(at)) for at in (x, x + 4.4))
        tip = (x + 2.2, (start[1] + end[1]) / 2 + 4.4)
        pen.shape([start, end, tip], "red" if count % 2 else "paper", 0.45, shake=0)
    for pole in (-72.5, 72.5):
        tube(pen, [(pole, -1), (pole, -28)], 1.2)
        stripes = [[(pole - 0.4, y), (pole + 0.4, y - 1)] for y in range(-3, -27, -4)]
        pen.strokes(stripes, 1.2, "red")
    tufts = [(x + lean, lean * 1.2) for x in (-84, -64, -49, 66, 82) for lean in (-1, 0, 1)]
    pen.strokes([[(root, 0), (root + lean, -2.6)] for root, lean in tufts], 0.6)


SURROUNDS: dict[str, Callable[[Drawing, Sequence[Outline]], None]] = {
    "rock": carve,
    "flesh": _flesh,
    "tiles": _tiles,
    "ashlar": _ashlar,
    "staves": _staves,
    "chalk": _chalk,
    "rubble": _rubble,
}
BACKS = {
    "stalactites": _cave_back,
    "bricks": _brick_back,
    "ribs": _ribbed_back,
    "tiles": _tiled_back,
    "lancets": _gothic_back,
    "pipes": _piped_back,
    "fairground": _fairground_back,
    "leaks": _leaking_back,
}
