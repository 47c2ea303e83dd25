"""Makes the rooms one place: houses the NPCs, hides the leverage and joins rooms by links."""

from collections import Counter
from functools import partial

from ..adventure.model import Adventure, Leverage, Npc, Wanted
from ..base.chance import Chance
from ..packs.entries import Premise
from ..packs.roller import TextExpander
from ..rules.knacks import LeverageKind
from . import links, story
from .link_plans import LinkPlan, LinkPlanner
from .people import wanted_by
from .placing import Placement
from .room_graph import RoomGraph

ATTEMPTS = 12  # at a placement that leaves room for every link
HELD_KINDS: tuple[LeverageKind, ...] = ("secret", "favour")


def roll_situation(
    adventure: Adventure,
    expander: TextExpander,
    premise: Premise,
    graph: RoomGraph,
    link_count: int,
    returning: int,
    chance: Chance,
) -> None:
    """Place the adventure's NPCs, and give it leverage and links.

    The first `returning` NPCs are back from an earlier game with wants of their own, and take no side.
    """
    roller, rooms = expander.roller, adventure.dungeon.rooms
    at_odds = len(adventure.npcs) - returning > 1
    placement, plans = _planned(adventure, expander, graph, link_count, at_odds, chance)
    made = adventure.dungeon.links = []
    for number, plan in enumerate(sorted(plans, key=lambda plan: plan.room), 1):
        made.append(links.roll_link(roller, adventure, plan, f"link-{number}", chance.at(number)))
    places = placement.npcs
    if returning:
        places = sorted(places, key=lambda place: place.for_link is not None)
    holders = []
    for npc, place in zip(adventure.npcs, places, strict=True):
        npc.room = rooms[place.home].id
        holders += [npc] * place.has_leverage
        if place.for_link is None:
            name = npc.wanted.name if npc.wanted else wanted_by(expander, npc)
            npc.wanted = Wanted(name, room=rooms[place.wanted or 0].id)
        else:
            disputed = next(link for link in made if link.room == rooms[plans[0].room].id)
            links.take_side(roller, npc, disputed, place.for_link, chance.at(npc.id))
    uncovered = [c.room for link in made for c in link.changes if c.leverage == "uncovered"]
    lying = [rooms[room].id for room in placement.lying] + uncovered
    adventure.story.leverage = _leverage(expander, premise, holders, lying)
    links.write_changes(roller, adventure, chance.at("changes"))


def _planned(
    adventure: Adventure,
    expander: TextExpander,
    graph: RoomGraph,
    count: int,
    at_odds: bool,
    chance: Chance,
) -> tuple[Placement, list[LinkPlan]]:
    """Try placements, and keep the one with the most links and the most kinds of them."""
    kinds, npcs = links.link_kinds(expander.roller), len(adventure.npcs)
    allows = partial(links.allows, expander.roller.library)
    kinds, tried = chance.at("kinds").shuffled(kinds), []
    for attempt in range(ATTEMPTS):
        placement = Placement(graph, npcs, at_odds, chance.at("places", attempt))
        plans = LinkPlanner(graph, placement, allows).plan(kinds, count, chance.at(attempt))
        tried.append((placement, plans))
        if len({plan.kind for plan in plans}) >= min(count, len(kinds)) and len(plans) == count:
            break
    placement, plans = max(tried, key=lambda t: (len(t[1]), len({plan.kind for plan in t[1]})))
    if at_odds and not plans:  # there is nothing to be at odds over
        return _planned(adventure, expander, graph, count, False, chance)
    return placement, plans


def _leverage(
    expander: TextExpander, premise: Premise, holders: list[Npc], rooms: list[str]
) -> list[Leverage]:
    """Give each holder a secret or a favour, and leave something in each of the rooms."""
    held = [HELD_KINDS[turn % len(HELD_KINDS)] for turn in range(len(holders))]
    # The premise's rumours may tell of its first secret and favour, so those are never left out.
    lying: list[LeverageKind] = ["object", *HELD_KINDS[len(holders) :]]
    lying += ["object"] * len(rooms)
    turns: Counter[LeverageKind] = Counter()
    pieces = []
    for kind, npc in zip(held, holders, strict=True):
        pieces.append(story.held_leverage(expander, premise, kind, npc, turns[kind]))
        turns[kind] += 1
    for kind, room_id in zip(lying, rooms, strict=False):
        pieces.append(story.lying_leverage(expander, premise, kind, room_id, turns[kind]))
        turns[kind] += 1
    return pieces
