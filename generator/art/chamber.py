"""One room in section: a setting between two banks. The cards and the map both draw it.

The origin is the middle of the room, level with its doorways' sills.
"""

from dataclasses import dataclass, replace

from ..adventure.model import Monster, Room
from ..adventure.theme_art.model import Walls
from ..adventure.theme_art.strokes import read_points
from ..base.chance import Chance
from ..base.locales import ENGLISH, Locale
from .drawing import Drawing, Point
from .memory import Memory
from .monsters import draw_monster
from .pen import Pen, arc, roughened
from .plates import NO_DRAWINGS, Drawings, plates
from .props import FreeSpace, Prop, place_prop, prop_for
from .settings import SETTINGS, Stage, dyed
from .subjects import body_of, props_of, setting_of
from .walls import ROCK, BackWall, Outline

PROFILES = plates("profiles")
NO_PROP = Prop("", "", "")
WALL = 73  # either side of the origin
HEADROOM = 37
NEAR_EDGE = -42  # of the pit; the rock under the near bank is kept for hecklers or a room number
NEAR_BANK = WALL - 2 + NEAR_EDGE
DEPTHS = (24, 32, 40)
SAFE_DEPTH = 3  # a room with no hazard has a step down in place of a pit
MONSTER_SIZES = (21, 27, 33)
BANK, NICHE = (-57, 0), (58, 27)  # where the loot goes, and where if monsters hold both banks

_remembered = Memory(192)  # so that a change to one room draws no other again


@dataclass(frozen=True)
class Perch:
    """A monster, and the square that it stands in, by the middle of its base."""

    monster: Monster
    x: float
    size: float


@dataclass(frozen=True)
class Chamber:
    hollows: list[list[Point]]  # to carve from the rock; the room itself is the first
    contents: Drawing  # to stamp over them
    perches: tuple[Perch, ...]
    pits: list[list[Point]]  # the hollows that lie below the sill


def chamber(
    room: Room,
    seed: str,
    ceiling: tuple[Point, ...] = (),
    walls: Walls = ROCK,
    locale: Locale = ENGLISH,
    drawings: Drawings = NO_DRAWINGS,
) -> Chamber:
    """The room's picture. The map gives its own `ceiling`, and dresses the walls itself."""
    name, setting = room.id or room.title, setting_of(room)
    bare = replace(room, id=name, setting=setting, title="", text="", exits=[])
    return _remembered(_drawn, bare, seed, ceiling, walls, locale, drawings)


def envelope(room: Room) -> tuple[Point, ...]:
    """An outline round all that the room's picture needs, with a little to spare under the pit."""
    perches, depth = _perches(room), _depth(room.need) + 2
    far_edge, looted = _far_edge(perches), bool(room.treasures) or room.alcohol
    left = -WALL + 2 if len(perches) == 2 or looted or room.is_safe else NEAR_EDGE - 14
    right = WALL - 2
    top = [(left, -HEADROOM + 9), (left + 9, -HEADROOM), (right - 5, -HEADROOM)]
    far_side: list[Point] = [(right, -HEADROOM + 5), (right, 2), (far_edge + 1, 2)]
    if len(perches) == 2 and looted:
        far_side[1:] = [(right, NICHE[1]), (far_edge + 1, NICHE[1])]
        depth = max(depth, NICHE[1] + 1)
    return (
        *top,
        *far_side,
        (far_edge + 1, depth),
        (NEAR_EDGE - 1, depth),
        (NEAR_EDGE - 1, 2),
        (left, 2),
    )


def _depth(need: int) -> float:
    return DEPTHS[need - 1] if need else SAFE_DEPTH


def _far_edge(perches: tuple[Perch, ...]) -> float:
    far_size, near_size = [*(perch.size for perch in perches), 0, 0][:2]
    return WALL - 2 - max(far_size, NEAR_BANK if near_size else 13)


def _perches(room: Room) -> tuple[Perch, ...]:
    """The worst monster guards the far bank, and the next worst the near one."""
    perches = []
    worst = sorted(room.monsters, key=lambda monster: -monster.penalty)
    for monster, side, most in zip(worst, (1, -1), (HEADROOM, NEAR_BANK), strict=False):
        size = min(most, MONSTER_SIZES[min(max(monster.penalty, 1), len(MONSTER_SIZES)) - 1])
        perches.append(Perch(monster, side * (WALL - 2 - size / 2), size))
    return tuple(perches)


def _drawn(
    room: Room, seed: str, ceiling: Outline, walls: Walls, locale: Locale, drawings: Drawings
) -> Chamber:
    chance, setting = Chance(seed, "chamber", room.id), SETTINGS[room.setting]
    perches = _perches(room)
    far_size, near_size = [*(perch.size for perch in perches), 0, 0][:2]
    far_edge, depth = _far_edge(perches), _depth(room.need)
    middle, half = (far_edge + NEAR_EDGE) / 2, (far_edge - NEAR_EDGE) / 2
    roofs = setting["roofs"].split()
    needs_flat_roof = roofs == ["hall"]
    style = walls.roof if walls.roof and not needs_flat_roof else chance.pick(roofs)
    near = _shoulder(-1, NEAR_EDGE, near_size, chance)
    far = _shoulder(1, far_edge, far_size, chance)
    roof = [  # it rises to meet a tall monster's headroom
        (x, min(y, (near if x < 0 else far)[-1][1]))
        for x, y in _profile(style, half, -HEADROOM, chance)
    ]
    pit = _profile(setting["pit"] if room.need else "box", half, depth, chance)
    above, below = ([(x + middle, y) for x, y in profile] for profile in (roof, pit))
    hollows = [[*near, *above, *reversed(far), *reversed(below)]]
    if near_size and (room.treasures or room.alcohol):
        x, y = NICHE
        hollows.append([*arc(x, y - 10, 11.5, 9, 180, 360), (x + 11.5, y), (x - 11.5, y)])

    main_name, loose_names = props_of(room, drawings)
    if ceiling:  # rooms are small on the map, so each shows one prop
        loose_names = loose_names[: not main_name]
    pen = Pen(chance.at("setting"))
    stage = Stage(
        pen,
        locale,
        [(x - middle, y) for x, y in ceiling] or roof,
        pit,
        plates("parts") | setting.get("parts", {}),
        room=room,
        half=half,
        depth=depth,
        main_prop=prop_for(main_name, drawings) if main_name else NO_PROP,
        loose_props=[prop_for(name, drawings) for name in loose_names],
    )
    with pen.at(middle, 0):
        stage.draw(stage.stretched(setting["sketch"]) if room.need else "put resting-place 0,0")
        if room.need and (damage := len(room.cards.damage)):
            stage.draw("spikes spike 8" if damage == 1 else "spikes bloody-spike 4.8")
    pen.chance = chance.at("banks")
    stage.draw_put("loot", NICHE if near_size else BANK)
    if walls.around == "rock" and not (near_size or ceiling):
        stage.draw_put("bare-bank", BANK)
    _place_props(stage, perches, hollows[0], envelope(room) if ceiling else hollows[0])
    for perch in perches:
        with pen.at(perch.x, 0, -1 if perch.x < 0 else 1):
            pen.stamp(_remembered(_perched, perch, drawings))
    if not ceiling:
        back = Pen(chance.at("back wall"))
        wall = BackWall(back, roof=[*near[1:], *above, *reversed(far[1:])], in_front=pen.drawing)
        is_built = walls.back == ROCK.back and style not in PROFILES["rough"]
        wall.dress("bricks" if is_built else walls.back, drawings.get(walls.back, ""))
        pen.drawing.marks[:0] = back.drawing.marks
    return Chamber(hollows, pen.drawing, perches, [below, *hollows[1:]])


def _place_props(
    stage: Stage, perches: tuple[Perch, ...], hollow: Outline, bounds: Outline
) -> None:
    """Dye the setting's liquid, and then set the loose props about, which keep their colours."""
    drawing, behind = stage.pen.drawing, set(map(id, stage.behind))
    solid = [mark for mark in drawing.marks if id(mark) not in behind]
    if stage.room.liquid:
        drawing.marks = dyed(drawing.marks, stage.room.liquid)
    if not stage.loose_props:
        return
    kept_clear = [(x - 8.5, y - 7, x + 8.5, y + 7) for x, y in stage.figures]
    kept_clear += [(p.x - p.size / 2 - 1, -HEADROOM, p.x + p.size / 2 + 1, 1) for p in perches]
    if stage.flooded:  # what the scene names is in the flood, not outside its doors
        kept_clear += [(-WALL, -HEADROOM, NEAR_EDGE, 0), (_far_edge(perches), -HEADROOM, WALL, 0)]
    surface = [(x + NEAR_EDGE + stage.half, y) for x, y in stage.surface]
    space = FreeSpace(hollow, bounds, solid, kept_clear, surface)
    for count, prop in enumerate(stage.loose_props, bool(stage.main_prop.name)):
        place_prop(stage.pen, space, prop, first=not count)


def _perched(perch: Perch, drawings: Drawings) -> Drawing:
    pen = Pen(Chance("perched", body_of(perch.monster), perch.monster.name))
    draw_monster(pen, perch.monster, perch.size, drawings)
    return pen.drawing


def _profile(name: str, half: float, reach: float, chance: Chance) -> list[Point]:
    shares = read_points(PROFILES["roofs"].get(name) or PROFILES["pits"][name])
    points = [(x * half, y * reach) for x, y in shares]
    return roughened(points, chance, 1.1 if name in PROFILES["rough"] else 0.25)


def _shoulder(side: int, edge: float, monster: float, chance: Chance) -> list[Point]:
    """The wall and roof over a bank, from the floor up and inward."""
    top = -max(monster + 3, chance.uniform(24, 28))
    corner = read_points(PROFILES["shoulders"]["tall" if monster else "low"])
    inner = edge + side * 0.5, max(-HEADROOM, top - chance.uniform(0, 3))
    points = [(side * WALL, 0), *((side * x, top + y) for x, y in corner), inner]
    return roughened(points, chance, 0.7)
