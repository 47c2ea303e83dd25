"""Finds the links that would be a real choice in a dungeon.

A link's gain and price each touch leverage or a finale scene. A room that it changes can be reached
only through the link's own, so that nobody can take the gain and walk round the price.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from ..adventure.model import Change, FinalePart
from ..base.chance import Chance
from ..packs.library import Library
from ..rules.knacks import LinkKind
from ..rules.rooms import MOST_PENALTY
from .links import allows
from .placing import SCENES, Placement, prospects

SIDE_SCENES: tuple[FinalePart, ...] = ("approach", "getaway")


@dataclass
class LinkPlan:
    """A link that has its place and its changes, and as yet no words."""

    kind: LinkKind
    room: int
    changes: list[Change] = field(default_factory=list)
    worth: float = 0  # what using it adds to the job's chance

    @property
    def places(self) -> tuple[tuple[str, FinalePart | None], ...]:
        return tuple((change.room, change.scene) for change in self.changes)

    @property
    def touched(self) -> set[tuple[str, FinalePart | None]]:
        """The rooms and scenes that it changes. What a shortcut leaves behind is not changed."""
        changes = self.changes[:1] if self.kind == "shortcut" else self.changes
        return {(change.room, "approach" if change.opens else change.scene) for change in changes}


class LinkPlanner:
    """Plans links round the people and leverage of one placement."""

    def __init__(self, placement: Placement, library: Library) -> None:
        self._graph = graph = placement.graph
        self._rooms, self._allows = graph.rooms, partial(allows, library)
        self._prospects = partial(prospects, placement)
        self._disputed, self._empty = placement.disputed, placement.empty_rooms()
        errands = [npc.home for npc in placement.npcs if npc.has_leverage and npc.for_link is None]
        self._with_leverage = sorted({*placement.lying, *errands})
        self._finale = graph.rooms[graph.finale]
        self._has_scenes = bool(self._finale.approach and self._finale.getaway)

    def plan(self, worths: dict[LinkKind, float], count: int, chance: Chance) -> list[LinkPlan]:
        """Plan up to so many links, each as near as possible to the worth given for its kind.

        They are of different kinds while there are any, and the disputed one comes first.
        """
        plans: list[LinkPlan] = []
        mild = [room for room in self._graph.before_finale if not self._graph.is_hard(room)]
        for _ in range(count):
            sites = [room for room in mild if all(room != plan.room for plan in plans)]
            if not plans and self._disputed is not None:
                sites = [self._disputed]
            touched = {place for plan in plans for place in plan.touched}
            used = [plan.kind for plan in plans]
            taken = [change for plan in plans if plan.worth > 0 for change in plan.changes]
            options = (
                [p for site in sites for p in self._options(kind, site) if not p.touched & touched]
                for kind in sorted(worths, key=used.count)
            )
            if not (fitting := next(filter(None, options), None)):
                break
            # The same changes can be made from several rooms. Keep one of each.
            fitting = list({plan.places: plan for plan in chance.shuffled(fitting)}.values())
            without = self._prospects(taken)
            for plan in fitting:
                plan.worth = self._prospects(taken + plan.changes) - without
            plans.append(min(fitting, key=lambda plan: abs(plan.worth - worths[plan.kind])))
        self._add_to_shortcuts(plans)
        return plans

    def _add_to_shortcuts(self, plans: list[LinkPlan]) -> None:
        """Make each shortcut's price name the leverage that a sluice can uncover beyond it."""
        uncovered = [c.room for plan in plans for c in plan.changes if c.leverage == "uncovered"]
        for plan in (plan for plan in plans if plan.kind == "shortcut"):
            ahead = self._graph.behind[plan.room]
            missed = (room for room in uncovered if self._graph.index[room] in ahead)
            plan.changes += [Change(room, leverage="lost") for room in missed]

    def _options(self, kind: LinkKind, site: int) -> Iterator[LinkPlan]:
        ahead = self._graph.behind[site]
        held = [room for room in self._with_leverage if room in ahead]
        find = {
            "sluice": self._sluices,
            "lure": self._lures,
            "drop": self._drops,
            "shortcut": self._shortcuts,
        }
        return (LinkPlan(kind, site, changes) for changes in find[kind](ahead, held))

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
            for scene in SIDE_SCENES if self._has_scenes else ():
                if self._allows(finale, scene, "flooded"):
                    yield [gain, Change(finale.id, scene, need=1)]

    def _lures(self, ahead: set[int], held: list[int]) -> Iterator[list[Change]]:
        """Yield a monster's going from leverage to the finale, or the boss's going the other way."""
        finale = self._finale
        for room in (self._rooms[each] for each in held) if self._has_scenes else ():
            if not room.monsters and finale.has_boss:
                leaves = Change(finale.id, "approach", monster="leaves")
                yield [leaves, Change(room.id, monster="arrives")]
            if room.monsters:
                leaves = Change(room.id, monster="leaves")
                for scene in SCENES:
                    yield [leaves, Change(finale.id, scene, monster="arrives")]

    def _drops(self, ahead: set[int], held: list[int]) -> Iterator[list[Change]]:
        """Yield a success where it matters, and the leverage that is lost on the way down."""
        for upper in held:
            lost = Change(self._rooms[upper].id, leverage="lost")
            for lower in (self._rooms[n] for n in (*held, self._graph.finale) if n > upper):
                is_face = lower is self._finale and self._has_scenes
                scene: FinalePart | None = "face" if is_face else None
                if lower.need > 1 and self._allows(lower, scene, "dropped"):
                    yield [Change(lower.id, scene, need=-1), lost]

    def _shortcuts(self, ahead: set[int], held: list[int]) -> Iterator[list[Change]]:
        """Yield a way past the finale's first scene, which leaves a little leverage behind."""
        if self._has_scenes and 1 <= len(held) <= 3:
            left = [Change(self._rooms[room].id, leverage="lost") for room in held]
            yield [Change(self._finale.id, "face", opens=True), *left]
