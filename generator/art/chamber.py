"""One room in section: a setting between two banks. The cards and the map both draw it.

The origin is the middle of the room, level with its doorways' sills.
"""

from dataclasses import dataclass
from functools import lru_cache

from ..adventure.model import Room
from ..base.chance import Chance
from . import tokens
from .bodies import draw_monster
from .drawing import Drawing, Point
from .pen import Pen, arc, trace
from .rock import roughened
from .settings import SETTINGS
from .settings.stage import BUILT, PITS, ROOFS, Stage
from .subjects import body_of, setting_of

WALL = 73  # either side of the origin
HEADROOM = 37
NEAR_EDGE = -42  # of the pit; the rock under the near bank is kept for hecklers or a room number
NEAR_BANK = WALL - 2 + NEAR_EDGE
DEPTHS = (24, 32, 40)
MONSTER_SIZES = (21, 27, 33)
NICHE = (58, 27)  # where the loot goes when monsters hold both banks


@dataclass(frozen=True)
class Perch:
    """A monster, and the square that it stands in, by the middle of its base."""

    name: str
    body: str
    x: float
    size: float


@dataclass(frozen=True)
class Chamber:
    hollows: list[list[Point]]  # to carve from the rock; the room itself is the first
    contents: Drawing  # to stamp over them
    perches: tuple[Perch, ...] = ()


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


def chamber(room: Room, seed: str) -> Chamber:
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
        _perches(room),
    )
    return _drawn(facts)


def empty_chamber(room: Room, seed: str) -> Chamber:
    """A room as the players know it: a shape that owes nothing to what is inside."""
    chance, half = Chance(seed, "empty chamber", room.id or room.title), -NEAR_EDGE
    style = chance.pick(tuple(ROOFS))
    roof = _profile(style, half, -HEADROOM, chance)
    floor = _profile(chance.pick(("bowl", "cavern", "box")), half, DEPTHS[1], chance)
    near, far = (_shoulder(side, side * half, 0, chance) for side in (-1, 1))
    pen = Pen(chance, 0, 0)
    Stage(pen, half, DEPTHS[1], 1, False, False, roof, floor).backdrop(style in BUILT)
    with pen.at(chance.pick((-57, 57)), 0):
        chance.pick(tokens.SCENERY)(pen)
    return Chamber([[*near, *roof, *reversed(far), *reversed(floor)]], pen.drawing)


def _perches(room: Room) -> tuple[Perch, ...]:
    """The worst monster guards the far bank, and the next worst the near one."""
    perches = []
    worst = sorted(room.monsters, key=lambda monster: -monster.penalty)
    for monster, side, most in zip(worst, (1, -1), (HEADROOM, NEAR_BANK), strict=False):
        size = min(most, MONSTER_SIZES[min(max(monster.penalty, 1), len(MONSTER_SIZES)) - 1])
        perches.append(Perch(monster.name, body_of(monster), side * (WALL - 2 - size / 2), size))
    return tuple(perches)


@lru_cache(maxsize=128)
def _drawn(facts: _Facts) -> Chamber:
    chance, setting = Chance(facts.seed, "chamber", facts.name), SETTINGS[facts.setting]
    far_size, near_size = [*(perch.size for perch in facts.perches), 0, 0][:2]
    far_edge = WALL - 2 - max(far_size, NEAR_BANK if near_size else 13)
    middle, half = (far_edge + NEAR_EDGE) / 2, (far_edge - NEAR_EDGE) / 2
    style, depth = chance.pick(setting.roofs), DEPTHS[facts.need - 1]
    near = _shoulder(-1, NEAR_EDGE, near_size, chance)
    far = _shoulder(1, far_edge, far_size, chance)
    roof = [  # it rises to meet a tall monster's headroom
        (x, min(y, (near if x < 0 else far)[-1][1]))
        for x, y in _profile(style, half, -HEADROOM, chance)
    ]
    pit = _profile(setting.pit, half, depth, chance)
    above, below = ([(x + middle, y) for x, y in profile] for profile in (roof, pit))
    hollows = [[*near, *above, *reversed(far), *reversed(below)]]
    if near_size and (facts.treasure or facts.alcohol):
        x, y = NICHE
        hollows.append([*arc(x, y - 10, 11.5, 9, 180, 360), (x + 11.5, y), (x - 11.5, y)])

    pen = Pen(chance.at("setting"), 0, 0)
    stage = Stage(pen, half, depth, facts.need, facts.wet, facts.shamed, roof, pit)
    with pen.at(middle, 0):
        stage.backdrop(style in BUILT)
        setting.draw(stage)
        _spikes(stage, facts.damage)
    pen.chance = chance.at("banks")
    _loot(pen, facts)
    for perch in facts.perches:
        with pen.at(perch.x, 0, flip=perch.x < 0):
            draw_monster(pen, perch.body, perch.size, perch.name)
    return Chamber(hollows, pen.drawing, facts.perches)


def _profile(name: str, half: float, reach: float, chance: Chance) -> list[Point]:
    points = [(x * half, y * reach) for x, y in trace(ROOFS.get(name) or PITS[name])]
    return roughened(points, chance, 0.25 if name in BUILT else 1.1)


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


def _spikes(stage: Stage, cards: int) -> None:
    if not cards:
        return
    left, right = stage.span(stage.depth * 0.9)
    count = int((right - left - 4) / (8 if cards == 1 else 4.8))
    for i in range(count):
        x = left + 2 + (right - left - 4) * (i + 0.5) / count
        height = (7.5 if cards == 1 else 9 + 3 * (i % 2)) + stage.vary(1)
        tokens.spike(stage.pen, x, stage.bed(x) + 0.4, height, cards > 1)


def _loot(pen: Pen, facts: _Facts) -> None:
    things = [tokens.bottle] * facts.alcohol + [tokens.chest] * facts.treasure
    x, y = NICHE if len(facts.perches) == 2 else (-57, 0)
    if not things and len(facts.perches) < 2:
        things = [pen.chance.pick(tokens.SCENERY)]
    for thing, shift in zip(things, (-7.6, 3.6) if len(things) == 2 else (0,), strict=False):
        with pen.at(x + shift, y):
            thing(pen)
