"""Reckons a planned dungeon's chances, so that the roller can keep it fair and its links weighty."""

from collections.abc import Sequence
from math import prod

from ..adventure.model import Change, FinalePart
from ..rules.rooms import MOST_PENALTY
from ..rules.tries import job_chance, winning_chance
from .placing import Placement
from .room_graph import RoomGraph

TYPICAL_TARGET = 7  # with advantage, before any penalty
TAKING_SIDES = 0.75  # the share of games in which the party sides with someone who can deal
SCENES: tuple[FinalePart, ...] = ("approach", "face", "getaway")


def prospects(graph: RoomGraph, placement: Placement, changes: Sequence[Change]) -> float:
    """Return the rough chance that the job is done, once these changes are made."""
    finale = graph.rooms[graph.finale]
    by_place = {(change.room, change.scene): change for change in changes}
    lairs = [
        graph.rooms[graph.index[c.room]] for c in changes if c.monster == "leaves" and not c.scene
    ]
    lured = lairs[0].monsters[-1].penalty if lairs else 0

    def winning(number: int, hangs: bool = False) -> float:
        room = graph.rooms[number]
        change = by_place.get((room.id, None)) or Change("")
        penalty = room.penalty + {"arrives": MOST_PENALTY, "leaves": -lured}.get(
            change.monster or "", 0
        )
        return winning_chance(room.need + (change.need or 0), TYPICAL_TARGET + penalty, hangs)

    def scenes(pieces: int) -> list[float]:
        chances = []
        for scene in SCENES if finale.approach and finale.getaway else (None,):
            change = by_place.get((finale.id, scene)) or Change("")
            need = (finale.need if scene in ("face", None) else 1) + (change.need or 0)
            moved = {"arrives": lured, "leaves": -MOST_PENALTY}.get(change.monster or "", 0)
            penalty = min(max(MOST_PENALTY - pieces + moved, 0), MOST_PENALTY)
            chances.append(winning_chance(need, TYPICAL_TARGET + penalty))
        return [1.0, *chances[1:]] if any(change.opens for change in changes) else chances

    held = {room: winning(room, graph.is_won_by_a_way(room, False)) for room in placement.lying}
    for npc in placement.npcs:
        if npc.has_leverage and npc.wanted is not None:
            held[npc.home] = winning(npc.home) * winning(
                npc.wanted, graph.is_won_by_a_way(npc.wanted, True)
            )
    for change in (each for each in changes if each.leverage):
        room = graph.index[change.room]
        held[room] = winning(room) if change.leverage == "uncovered" else 0
    rivals = [
        winning(npc.home) * TAKING_SIDES for npc in placement.npcs if npc.for_link is not None
    ]
    chance: float = job_chance(
        [*held.values(), 1 - prod(1 - each for each in rivals)], MOST_PENALTY, scenes
    )
    return chance
