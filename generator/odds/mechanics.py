"""An adventure and its rules with the words taken out: all that the odds depend on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from ..rules.knacks import KNACKS, JobKind, LinkKind
from ..rules.tries import Danger
from .dice_array import Indices, Numbers

# A set of knacks is a bit for each. Whatever has none printed fits any, if the Keeper agrees.
EVERY_KNACK = (1 << len(KNACKS)) - 1
JUDGED = 1 << len(KNACKS)
UNMARKED = EVERY_KNACK | JUDGED
PASSING, BY_THE_WAY = 1, 2
COUNTED_TERMS = ("rests", "race_length", "maimed")  # these depend on the adventure

Value = TypeVar("Value")


@dataclass(frozen=True)
class SceneOf(Generic[Value]):
    """A room, or one scene of the finale. A safe one needs no successes."""

    room: Value
    need: Value
    penalty: Value
    damage_dice: Value
    insults: Value
    falling: Value
    drink: Value
    ways: Value  # those that have not served yet
    paying_way: Value  # the knack of the one that things hang on
    finds: Value  # that hang on it
    stakes: Value  # PASSING if leverage depends on passing here, or BY_THE_WAY
    treasures: Value
    rumours: Value  # true ones about it

    def at(self: "Scenes", indices: Indices) -> "Scenes":
        """A copy of those at these indices."""
        return SceneOf(*(values[indices] for values in vars(self).values()))


Scene = SceneOf[int]
Scenes = SceneOf[Numbers]  # the one that each game is in. Play may change the arrays


@dataclass(frozen=True)
class Spot:
    """Where a thing is. It is won by passing that room, unless it hangs on a way there."""

    room: int
    hangs: bool = False


@dataclass(frozen=True)
class Member:
    """A character. The defaults are those of one rolled at the table."""

    hp: int | None = None  # rolled afresh each game, if not known
    armour: int = 0
    knacks: int = UNMARKED
    gear: tuple[int, ...] = (UNMARKED,) * 3
    contacts: frozenset[int] = frozenset()  # NPCs, by index


@dataclass(frozen=True)
class Player:
    """The characters that one player starts with, and those in reserve."""

    members: tuple[Member, ...]
    spares: tuple[Member, ...]


@dataclass(frozen=True)
class Resident:
    """An NPC, who wants a thing in a room, a thing that is carried, or a link used or left."""

    room: int
    leverage: int
    wanted: Spot | None
    carried: bool
    lever: int | None
    wants_it_used: bool


@dataclass(frozen=True)
class Effect:
    """One of a link's changes."""

    scene: int
    need: int
    penalty: int
    leverage: bool | None  # whether the room's can be had afterwards
    opens: bool


@dataclass(frozen=True)
class Lever:
    """A link."""

    kind: LinkKind | None
    spot: Spot
    effects: tuple[Effect, ...]


@dataclass(frozen=True)
class Mechanics:
    """Rooms are known by index, and the last is the finale. Its other scenes come after that."""

    numbers: Mapping[str, int] = field(hash=False)  # the rule set's, and its COUNTED_TERMS
    danger: Danger
    job: JobKind
    rooms: tuple[Scene, ...]
    side_scenes: tuple[Scene, ...]
    exits: tuple[tuple[int, int, bool], ...]  # from, to, and whether it hangs on a way
    lying: tuple[Spot, ...]  # leverage that no NPC holds
    levers: tuple[Lever, ...]
    npcs: tuple[Resident, ...]
    players: tuple[Player, ...]
    treasures: int  # carried in
    debt: int
    reward: int

    @property
    def scenes(self) -> tuple[Scene, ...]:
        return self.rooms + self.side_scenes

    @property
    def finale(self) -> tuple[int, ...]:
        """The indices of its scenes, in the order of play."""
        last = len(self.rooms) - 1
        return (last + 1, last, last + 2) if self.side_scenes else (last,) * bool(self.rooms)

    @property
    def covered(self) -> set[int]:
        """The rooms whose leverage can be had only after a link is used."""
        effects = (effect for lever in self.levers for effect in lever.effects)
        return {self.scenes[effect.scene].room for effect in effects if effect.leverage}
