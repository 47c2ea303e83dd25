"""An adventure and its rules with the words taken out: all that the odds depend on."""

from dataclasses import dataclass

from ..rules.knacks import KNACKS, JobKind, LinkKind
from ..rules.tries import Danger

# A set of knacks is a bit for each. Whatever has none printed fits any, if the Keeper agrees.
EVERY_KNACK = (1 << len(KNACKS)) - 1
JUDGED = 1 << len(KNACKS)
UNMARKED = EVERY_KNACK | JUDGED


@dataclass(frozen=True)
class RuleNumbers:
    """Those of the rule set's `numbers` that are the same in every adventure."""

    target: int
    advantage_target: int
    most_penalty: int
    finale_penalty: int
    hostile_penalty: int
    failure_damage: int
    gear_roll: int
    scar_roll: int
    death_roll: int
    treasures_per_crown: int
    spare_cost: int
    escort_need: int
    escape_penalty: int


@dataclass(frozen=True)
class Scene:
    """A room, or one scene of the finale. A safe one needs no successes."""

    room: int
    need: int
    penalty: int
    damage_dice: int
    insults: int
    falling: bool
    drink: bool
    ways: int
    paying_way: int = 0  # the knack of the one that things hang on
    finds: int = 0  # that hang on it
    stakes: int = 0  # PASSING if leverage depends on passing here, or BY_THE_WAY
    treasures: int = 0
    rumours: int = 0  # true ones about it


PASSING, BY_THE_WAY = 1, 2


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

    numbers: RuleNumbers
    rests: int
    race_length: int
    maimed_bonus: int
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
