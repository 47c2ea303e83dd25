"""Finds the links that would be a real choice in a dungeon.

A link's gain and price each touch leverage or a finale scene. A room that it changes can be reached
only through the link's own, so that nobody can take the gain and walk round the price.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ..adventure.model import Change, FinalePart, Room
from ..base.chance import Chance
from ..rules.knacks import LinkKind
from ..rules.rooms import MOST_PENALTY
from .placing import Placement
from .room_graph import RoomGraph

# Whether a room, or that scene of the finale, has words for being drained, flooded or dropped into.
Allows = Callable[[Room, FinalePart | None, str], bool]


@dataclass
class LinkPlan:
    """A link that has its place and its changes, and as yet no words."""

    kind: LinkKind
    room: int
    changes: list[Change] = field(default_factory=list)

    @property
    def touched(self) -> set[tuple[str, FinalePart | None]]:
        """The rooms and scenes that it changes. What a shortcut leaves behind is not changed."""
        changes = self.changes[:1] if self.kind == "shortcut" else self.changes
        return {(change.room, "approach" if change.opens else change.scene) for change in changes}


class LinkPlanner:
    """Plans links round the people and leverage of one placement."""

    def __init__(self, graph: RoomGraph, placement: Placement, allows: Allows) -> None:
        self._graph, self._rooms, self._allows = graph, graph.rooms, allows
        self._disputed, self._empty = placement.disputed, placement.empty_rooms()
        errands = [npc.home for npc in placement.npcs if npc.has_leverage and npc.for_link is None]
        self._with_leverage = sorted({*placement.lying, *errands})
        self._finale = graph.rooms[graph.finale]
        self._has_scenes = bool(self._finale.approach and self._finale.getaway)

    def plan(self, kinds: list[LinkKind], count: int, chance: Chance) -> list[LinkPlan]:
        """Plan up to so many, of different kinds while there are any. The disputed one is first."""
        plans: list[LinkPlan] = []
        mild = [room for room in self._graph.before_finale if not self._graph.is_hard(room)]
        while len(plans) < count:
            sites = [room for room in mild if all(room != plan.room for plan in plans)]
            if not plans and self._disputed is not None:
                sites = [self._disputed]
            touched = {place for plan in plans for place in plan.touched}
            used = [plan.kind for plan in plans]
            options = (
                [p for site in sites for p in self._options(kind, site) if not p.touched & touched]
                for kind in sorted(kinds, key=used.count)
            )
            if not (fitting := next(filter(None, options), None)):
                break
            plans.append(chance.pick(fitting))
        return plans

    def _options(self, kind: LinkKind, site: int) -> Iterator[LinkPlan]:
        ahead = self._graph.behind[site]
        held = [room for room in self._with_leverage if room in ahead]
        find = {
            "sluice": self._sluices,
            "lure": self._lures,
            "drop": self._drops,
            "shortcut": self._shortcuts,
        }[kind]
        return (LinkPlan(kind, site, changes) for changes in find(ahead, held))

    def _sluices(self, ahead: set[int], held: list[int]) -> Iterator[list[Change]]:
        """Yield a drained room with new leverage in it, and a lower place that is flooded."""
        rooms, finale = self._rooms, self._finale
        for source in (room for room in self._empty if room in ahead):
            if rooms[source].penalty >= MOST_PENALTY:
                continue
            if not self._allows(rooms[source], None, "drained"):
                continue
            fewer = -1 if rooms[source].need > 1 else None
            gain = Change(rooms[source].id, need=fewer, leverage="uncovered")
            for lower in (room for room in held if room > source):
                if self._allows(rooms[lower], None, "flooded"):
                    yield [gain, Change(rooms[lower].id, leverage="lost")]
            for scene in self._side_scenes():
                if self._allows(finale, scene, "flooded"):
                    yield [gain, Change(finale.id, scene, need=1)]

    def _lures(self, ahead: set[int], held: list[int]) -> Iterator[list[Change]]:
        """Yield the boss's going from the finale's door to a room with leverage in it."""
        boss = next((each for each in self._finale.monsters if each.id == "boss"), None)
        for room in (self._rooms[each] for each in held) if boss and self._has_scenes else ():
            if boss and room.penalty + boss.penalty <= MOST_PENALTY:
                leaves = Change(self._finale.id, "approach", monster="leaves")
                yield [leaves, Change(room.id, monster="arrives")]

    def _drops(self, ahead: set[int], held: list[int]) -> Iterator[list[Change]]:
        """Yield a success in the finale, and the leverage that is lost on the way down."""
        finale, scene = self._finale, self._face()
        if finale.need > 1 and self._allows(finale, scene, "dropped"):
            for room in held:
                lost = Change(self._rooms[room].id, leverage="lost")
                yield [Change(finale.id, scene, need=-1), lost]

    def _shortcuts(self, ahead: set[int], held: list[int]) -> Iterator[list[Change]]:
        """Yield a way past the finale's first scene, which leaves a little leverage behind."""
        if self._has_scenes and 1 <= len(held) <= 2:
            left = [Change(self._rooms[room].id, leverage="lost") for room in held]
            yield [Change(self._finale.id, "face", opens=True), *left]

    def _side_scenes(self) -> list[FinalePart]:
        return ["approach", "getaway"] if self._has_scenes else []

    def _face(self) -> FinalePart | None:
        return "face" if self._has_scenes else None
