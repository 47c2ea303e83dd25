"""One room in section: a setting between two banks. The cards and the map both draw it.

The origin is the middle of the room, level with its doorways' sills.
"""

from dataclasses import dataclass
from functools import lru_cache

from ..adventure.model import Liquid, Room
from ..adventure.theme_art.model import Walls
from ..base.chance import Chance
from ..base.locales import ENGLISH, Locale
from .drawing import Drawing, Point
from .liquids import dyed
from .monsters import draw_monster, own_body
from .pen import Pen, arc, trace
from .plates import NO_DRAWINGS, Drawings, plates
from .prop_placing import FreeSpace, place_prop
from .props import Prop, prop_for
from .rock import roughened
from .settings import SETTINGS, Stage
from .subjects import body_of, props_of, setting_of
from .walls import ROCK, BackWall

PROFILES = plates("profiles")
NO_PROP = Prop("", "", "")
WALL = 73  # either side of the origin
HEADROOM = 37
NEAR_EDGE = -42  # of the pit; the rock under the near bank is kept for hecklers or a room number
NEAR_BANK = WALL - 2 + NEAR_EDGE
DEPTHS = (24, 32, 40)
SAFE_DEPTH = 3  # a room with no hazard has a step down in place of a pit
MONSTER_SIZES = (21, 27, 33)
NICHE = (58, 27)  # where the loot goes when monsters hold both banks


@dataclass(frozen=True)
class Perch:
    """A monster, and the square that it stands in, by the middle of its base."""

    name: str
    body: str
    x: float
    size: float
    own: str  # the user's plate for it, if there is one


@dataclass(frozen=True)
class Chamber:
    hollows: list[list[Point]]  # to carve from the rock; the room itself is the first
    contents: Drawing  # to stamp over them
    perches: tuple[Perch, ...]
    pits: list[list[Point]]  # the hollows that lie below the sill


@dataclass(frozen=True)
class _Facts:
    """All that a chamber's look depends on, so that it is drawn once for card and maps alike."""

    seed: str
    name: str
    setting: str
    wet: bool
    need: int
    damage: int
    shamed: bool
    alcohol: bool
    treasure: bool
    perches: tuple[Perch, ...]
    liquid: Liquid | None
    main_prop: Prop
    loose_props: tuple[Prop, ...]
    walls: Walls
    back: str  # the user's plate for the back wall, if there is one
    ceiling: tuple[Point, ...]
    envelope: tuple[Point, ...]
    locale: Locale


def chamber(
    room: Room,
    seed: str,
    ceiling: tuple[Point, ...] = (),
    walls: Walls = ROCK,
    locale: Locale = ENGLISH,
    drawings: Drawings = NO_DRAWINGS,
) -> Chamber:
    """The room's picture. The map gives its own `ceiling`, and dresses the walls itself."""
    main_prop, loose_props = props_of(room, drawings)
    if ceiling:  # rooms are small on the map, so each shows one prop
        loose_props = loose_props[: not main_prop]
    facts = _Facts(
        seed,
        room.id or room.title,
        setting_of(room),
        room.hazard == "drowning",
        room.need,
        len(room.cards.damage),
        bool(room.cards.traits),
        room.alcohol,
        bool(room.treasures),
        _perches(room, drawings),
        room.liquid,
        prop_for(main_prop, drawings) if main_prop else NO_PROP,
        tuple(prop_for(name, drawings) for name in loose_props),
        walls,
        drawings.get(walls.back, ""),
        ceiling,
        envelope(room),
        locale,
    )
    return _drawn(facts)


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


def _perches(room: Room, drawings: Drawings = NO_DRAWINGS) -> tuple[Perch, ...]:
    """The worst monster guards the far bank, and the next worst the near one."""
    perches = []
    worst = sorted(room.monsters, key=lambda monster: -monster.penalty)
    for monster, side, most in zip(worst, (1, -1), (HEADROOM, NEAR_BANK), strict=False):
        size = min(most, MONSTER_SIZES[min(max(monster.penalty, 1), len(MONSTER_SIZES)) - 1])
        x = side * (WALL - 2 - size / 2)
        perches.append(Perch(monster.name, body_of(monster), x, size, own_body(monster, drawings)))
    return tuple(perches)


@lru_cache(maxsize=128)
def _drawn(facts: _Facts) -> Chamber:
    chance, setting = Chance(facts.seed, "chamber", facts.name), SETTINGS[facts.setting]
    far_size, near_size = [*(perch.size for perch in facts.perches), 0, 0][:2]
    far_edge = _far_edge(facts.perches)
    middle, half = (far_edge + NEAR_EDGE) / 2, (far_edge - NEAR_EDGE) / 2
    walls, depth = facts.walls, _depth(facts.need)
    roofs = setting["roofs"].split()
    needs_flat_roof = roofs == ["hall"]
    style = walls.roof if walls.roof and not needs_flat_roof else chance.pick(roofs)
    near = _shoulder(-1, NEAR_EDGE, near_size, chance)
    far = _shoulder(1, far_edge, far_size, chance)
    roof = [  # it rises to meet a tall monster's headroom
        (x, min(y, (near if x < 0 else far)[-1][1]))
        for x, y in _profile(style, half, -HEADROOM, chance)
    ]
    pit = _profile(setting["pit"] if facts.need else "box", half, depth, chance)
    above, below = ([(x + middle, y) for x, y in profile] for profile in (roof, pit))
    hollows = [[*near, *above, *reversed(far), *reversed(below)]]
    if near_size and (facts.treasure or facts.alcohol):
        x, y = NICHE
        hollows.append([*arc(x, y - 10, 11.5, 9, 180, 360), (x + 11.5, y), (x - 11.5, y)])

    pen = Pen(chance.at("setting"), 0, 0)
    overhead = [(x - middle, y) for x, y in facts.ceiling] or roof
    stage = _stage(pen, facts, half, overhead, pit)
    with pen.at(middle, 0):
        stage.draw(stage.stretched(setting["sketch"]) if facts.need else "put resting-place 0,0")
        if facts.need and facts.damage:
            stage.draw("spikes spike 8" if facts.damage == 1 else "spikes bloody-spike 4.8")
    pen.chance = chance.at("banks")
    _loot(stage, facts)
    _place_props(stage, facts, hollows[0], middle)
    for perch in facts.perches:
        with pen.at(perch.x, 0, flip=perch.x < 0):
            pen.stamp(_monster(perch.body, perch.size, perch.name, perch.own))
    if not facts.ceiling:
        back = Pen(chance.at("back wall"), 0, 0)
        wall = BackWall(back, roof=[*near[1:], *above, *reversed(far[1:])], in_front=pen.drawing)
        is_built = walls.back == ROCK.back and style not in PROFILES["rough"]
        wall.dress("bricks" if is_built else walls.back, facts.back)
        pen.drawing.marks[:0] = back.drawing.marks
    return Chamber(hollows, pen.drawing, facts.perches, [below, *hollows[1:]])


def _stage(pen: Pen, facts: _Facts, half: float, roof: list[Point], pit: list[Point]) -> Stage:
    return Stage(
        pen,
        facts.locale,
        roof,
        pit,
        plates("parts") | SETTINGS[facts.setting].get("parts", {}),
        half=half,
        depth=_depth(facts.need),
        need=facts.need,
        main_prop=facts.main_prop,
        facts={
            "wet": facts.wet,
            "shamed": facts.shamed,
            "dyed": bool(facts.liquid),
            "props": bool(facts.loose_props),
            "easy": facts.need == 1,
            "awesome": facts.need == 3,
        },
    )


def _place_props(stage: Stage, facts: _Facts, hollow: list[Point], middle: float) -> None:
    """Dye the setting's liquid, and then set the loose props about, which keep their colours."""
    drawing, behind = stage.pen.drawing, set(map(id, stage.behind))
    solid = [mark for mark in drawing.marks if id(mark) not in behind]
    if facts.liquid:
        drawing.marks = dyed(drawing.marks, facts.liquid)
    if not facts.loose_props:
        return
    kept_clear = [(x - 8.5, y - 7, x + 8.5, y + 7) for x, y in stage.figures]
    kept_clear += [
        (p.x - p.size / 2 - 1, -HEADROOM, p.x + p.size / 2 + 1, 1) for p in facts.perches
    ]
    if stage.flooded:  # what the scene names is in the flood, not outside its doors
        kept_clear.append((-WALL, -HEADROOM, NEAR_EDGE, 0))
        kept_clear.append((_far_edge(facts.perches), -HEADROOM, WALL, 0))
    bounds = facts.envelope if facts.ceiling else hollow
    surface = [(x + middle, y) for x, y in stage.surface]
    space = FreeSpace(hollow, bounds, solid, kept_clear, surface)
    for count, prop in enumerate(facts.loose_props, bool(facts.main_prop.name)):
        place_prop(stage.pen, space, prop, first=not count)


@lru_cache(maxsize=64)
def _monster(body: str, size: float, name: str, own: str) -> Drawing:
    pen = Pen(Chance("perched", body, name), 0, 0)
    draw_monster(pen, body, size, name, own=own)
    return pen.drawing


def _profile(name: str, half: float, reach: float, chance: Chance) -> list[Point]:
    shares = trace(PROFILES["roofs"].get(name) or PROFILES["pits"][name])
    points = [(x * half, y * reach) for x, y in shares]
    return roughened(points, chance, 1.1 if name in PROFILES["rough"] else 0.25)


def _shoulder(side: int, edge: float, monster: float, chance: Chance) -> list[Point]:
    """The wall and roof over a bank, from the floor up and inward."""
    top = -max(monster + 3, chance.uniform(24, 28))
    corner = 2.5 if monster else 7
    points = [
        (side * WALL, 0),
        (side * WALL, top + corner),
        (side * (WALL - corner * 0.4), top + corner * 0.35),
        (side * (WALL - corner * 1.2), top),
        (edge + side * 0.5, max(-HEADROOM, top - chance.uniform(0, 3))),
    ]
    return roughened(points, chance, 0.7)


def _loot(stage: Stage, facts: _Facts) -> None:
    things = ["bottle"] * facts.alcohol + ["chest"] * facts.treasure
    x, y = NICHE if len(facts.perches) == 2 else (-57, 0)
    bare = len(facts.perches) < 2 and not (things or facts.loose_props or facts.ceiling)
    if bare and facts.walls.around == "rock":
        things = ["cave-clutter"]
    for thing, shift in zip(things, (-7.6, 3.6) if len(things) == 2 else (0,), strict=False):
        stage.draw_put(thing, (x + shift, y))
