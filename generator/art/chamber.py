"""One room in section: a setting between two banks. The cards and the map both draw it.

The origin is the middle of the room, level with its doorways' sills.
"""

from dataclasses import dataclass

from ..adventure.model import Monster, Room
from ..base.chance import Chance
from . import tokens
from .bodies import draw_monster
from .drawing import Point
from .pen import Pen, arc, trace
from .rock import roughened
from .settings import SETTINGS
from .settings.stage import BUILT, PITS, ROOFS, Stage
from .subjects import body_of, setting_of

WALL = 73  # either side of the origin
HEADROOM = 37
DOORWAY = 16
NEAR_EDGE = -42  # of the pit; the rock under the near bank is kept for hecklers or a room number
DEPTHS = (24, 32, 40)
MONSTER_SIZES = (21, 27, 33)
NICHE = (58, 27)  # where the loot goes when monsters hold both banks


@dataclass(frozen=True)
class Perch:
    """The square that a monster stands in, by the middle of its base."""

    monster: Monster
    x: float
    size: float


class Chamber:
    def __init__(self, room: Room, seed: str) -> None:
        self.room = room
        self._chance = Chance(seed, "chamber", room.id or room.title)
        self._setting = SETTINGS[setting_of(room)]
        self.perches = _perches(room)
        sizes = [perch.size for perch in self.perches] + [0, 0]
        far_edge = WALL - 2 - max(sizes[0], 29 if sizes[1] else 13)
        self._middle, self._half = (far_edge + NEAR_EDGE) / 2, (far_edge - NEAR_EDGE) / 2
        self._depth = DEPTHS[room.need - 1]

        chance = self._chance.at("shape")
        style = chance.pick(self._setting.roofs)
        self._built = style in BUILT
        near = _shoulder(-1, NEAR_EDGE, sizes[1], chance)
        far = _shoulder(1, far_edge, sizes[0], chance)
        self._roof = [  # it rises to meet a tall monster's headroom
            (x, min(y, (near if x < 0 else far)[-1][1]))
            for x, y in _profile(style, self._half, -HEADROOM, chance)
        ]
        self._pit = _profile(self._setting.pit, self._half, self._depth, chance)
        roof = [(x + self._middle, y) for x, y in self._roof]
        pit = [(x + self._middle, y) for x, y in self._pit]
        self.hollows = [[*near, *roof, *reversed(far), *reversed(pit)]]
        if len(self.perches) == 2 and (room.treasures or room.alcohol):
            x, y = NICHE
            self.hollows.append([*arc(x, y - 10, 11.5, 9, 180, 360), (x + 11.5, y), (x - 11.5, y)])

    def draw(self, pen: Pen) -> None:
        """Furnish the hollows, once they are carved."""
        room = self.room
        pen.chance = self._chance.at("setting")
        stage = Stage(
            pen,
            self._half,
            self._depth,
            room.need,
            room.hazard == "drowning",
            bool(room.cards.traits),
            self._roof,
            self._pit,
        )
        with pen.at(self._middle, 0):
            stage.backdrop(self._built)
            self._setting.draw(stage)
            _spikes(stage, len(room.cards.damage))
        pen.chance = self._chance.at("banks")
        self._loot(pen)
        for number, perch in enumerate(self.perches):
            pen.chance = self._chance.at("monster", number)
            with pen.at(perch.x, 0, flip=perch.x < 0):
                draw_monster(pen, body_of(perch.monster), perch.size, perch.monster.name)

    def _loot(self, pen: Pen) -> None:
        things = [tokens.bottle] * self.room.alcohol + [tokens.chest] * bool(self.room.treasures)
        x, y = NICHE if len(self.perches) == 2 else (-57, 0)
        if not things and len(self.perches) < 2:
            things = [pen.chance.pick((*tokens.SCENERY, tokens.bystander, tokens.bystander))]
        for thing, shift in zip(things, (-7.6, 3.6) if len(things) == 2 else (0,), strict=False):
            with pen.at(x + shift, y):
                thing(pen)


class EmptyChamber:
    """A room as the players know it: a shape that owes nothing to what is inside."""

    def __init__(self, room: Room, seed: str) -> None:
        self._chance = Chance(seed, "empty chamber", room.id or room.title)
        chance, half = self._chance.at("shape"), -NEAR_EDGE
        self._roof = _profile(chance.pick(tuple(ROOFS)), half, -HEADROOM, chance)
        self._floor = _profile(chance.pick(("bowl", "cavern", "box")), half, DEPTHS[1], chance)
        near, far = (_shoulder(side, side * half, 0, chance) for side in (-1, 1))
        self.hollows = [[*near, *self._roof, *reversed(far), *reversed(self._floor)]]

    def draw(self, pen: Pen) -> None:
        pen.chance = self._chance.at("banks")
        with pen.at(pen.chance.pick((-57, 57)), 0):
            pen.chance.pick(tokens.SCENERY)(pen)


def _perches(room: Room) -> list[Perch]:
    """The worst monster guards the far bank, and the next worst the near one."""
    perches = []
    worst = sorted(room.monsters, key=lambda monster: -monster.penalty)
    for monster, side, most in zip(worst, (1, -1), (HEADROOM, WALL - 2 + NEAR_EDGE), strict=False):
        size = min(most, MONSTER_SIZES[min(max(monster.penalty, 1), 3) - 1])
        perches.append(Perch(monster, side * (WALL - 2 - size / 2), size))
    return perches


def _profile(name: str, half: float, reach: float, chance: Chance) -> list[Point]:
    points = [(x * half, y * reach) for x, y in trace(ROOFS.get(name) or PITS[name])]
    return roughened(points, chance, 0.25 if name in BUILT else 1.1)


def _shoulder(side: int, edge: float, monster: float, chance: Chance) -> list[Point]:
    """The wall and roof over a bank, from the floor up and inward."""
    top = -max(monster + 3, chance.uniform(23, 27))
    corner = 2.5 if monster else 6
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
