"""Makes the rooms one place: houses the NPCs, hides the leverage and joins rooms by links."""

from collections import Counter
from functools import partial

from ..adventure.model import Adventure, Leverage, Npc, Wanted
from ..base.chance import Chance
from ..packs.entries import Premise
from ..packs.roller import TextExpander
from ..rules.knacks import LeverageKind
from . import links, story
from .balance import prospects
from .link_plans import LinkPlan, LinkPlanner
from .placing import Placement
from .room_graph import RoomGraph

ATTEMPTS = 12  # at a placement
MOST_ATTEMPTS = 60  # while none has room for every link
FAIR_CHANCE = 0.75
GOOD_WORTH = 0.3
BAD_WORTH = -0.35  # larger, since a party that loses leverage is spared the rooms that held it
# How often each kind is planned as worth using. With these, neither always nor never is a good habit.
# Most places for a drop can only be good ones, so a bad one is nearly always looked for.
GOOD_ODDS = {"sluice": 0.62, "lure": 0.6, "drop": 0.05, "shortcut": 0.5}
HELD_KINDS: tuple[LeverageKind, ...] = ("secret", "favour")


def roll_situation(
    adventure: Adventure,
    expander: TextExpander,
    premise: Premise,
    graph: RoomGraph,
    link_count: int,
    chance: Chance,
) -> None:
    """Place the adventure's NPCs, and give it leverage and links."""
    roller, rooms = expander.roller, adventure.dungeon.rooms
    at_odds = len(adventure.npcs) > 1
    placement, plans = _planned(adventure, expander, graph, link_count, at_odds, chance)
    made = adventure.dungeon.links = []
    for number, plan in enumerate(sorted(plans, key=lambda plan: plan.room), 1):
        made.append(links.roll_link(roller, adventure, plan, f"link-{number}", chance.at(number)))
    holders = []
    for npc, place in zip(adventure.npcs, placement.npcs, strict=True):
        npc.room = rooms[place.home].id
        holders += [npc] * place.has_leverage
        if place.for_link is None:
            name = npc.wanted.name if npc.wanted else ""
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
    """Try placements. Keep the one with the most links, then the fairest and most weighty."""
    kinds, npcs = links.link_kinds(expander.roller), len(adventure.npcs)
    allows = partial(links.allows, expander.roller.library)
    kinds, stream = chance.at("kinds").shuffled(kinds), chance.at("worths")
    # Whether a link is better used or left must be worked out at the table, and must matter.
    worths = {kind: GOOD_WORTH if stream.happens(GOOD_ODDS[kind]) else BAD_WORTH for kind in kinds}

    def attempt(number: int) -> tuple[Placement, list[LinkPlan]]:
        placement = Placement(graph, npcs, count, at_odds, chance.at("places", number))
        return placement, LinkPlanner(graph, placement, allows).plan(
            worths, count, chance.at(number)
        )

    def fault(tried: tuple[Placement, list[LinkPlan]]) -> tuple[int, float]:
        placement, plans = tried
        taken = [change for plan in plans if plan.worth > 0 for change in plan.changes]
        unfair = abs(prospects(graph, placement, taken) - FAIR_CHANCE)
        light = sum(abs(plan.worth - worths[plan.kind]) for plan in plans)
        return -len(plans), unfair + light

    tried = [attempt(number) for number in range(ATTEMPTS)]
    while len(tried) < MOST_ATTEMPTS and all(len(plans) < count for _, plans in tried):
        tried.append(attempt(len(tried)))
    placement, plans = min(tried, key=fault)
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
