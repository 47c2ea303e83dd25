"""Makes the rooms one place: houses the NPCs, hides the leverage and joins rooms by links.

Some of these hang on ways, so that the way that suits the party and the way that pays can differ.
"""

from itertools import cycle

from ..adventure.links import uncovered_by
from ..adventure.model import Adventure, Exit, Leverage, Link, Npc, Room, Wanted
from ..base.chance import Chance
from ..base.english import capital
from ..packs.entries import Premise
from ..packs.roller import TableRoller, TextExpander
from ..rules.knacks import LINK_KINDS, LeverageKind
from .link_plans import LinkPlan, LinkPlanner
from .links import roll_link, take_side, write_changes
from .placing import Placement, prospects
from .room_graph import RoomGraph
from .story import write_leverage

ATTEMPTS = 12  # at a placement
MOST_ATTEMPTS = 60  # while none has room for every link
FAIR_CHANCE = 0.75
GOOD_WORTH = 0.3
BAD_WORTH = -0.35  # larger, since a party that loses leverage is spared the rooms that held it
# How often each kind is planned as worth using. With these, neither always nor never is a good habit.
# Most places for a drop can only be good ones, so a bad one is nearly always looked for.
GOOD_ODDS = {"sluice": 0.62, "lure": 0.6, "drop": 0.05, "shortcut": 0.5}
HELD_KINDS: tuple[LeverageKind, ...] = ("secret", "favour")
LINK_ODDS = 0.25  # that one which nobody is at odds over hangs on a way

Thing = Exit | Leverage | Wanted | Link


def roll_situation(
    adventure: Adventure, expander: TextExpander, premise: Premise, link_count: int, root: Chance
) -> None:
    """Place the adventure's NPCs, and give it leverage and links."""
    roller, rooms = expander.roller, adventure.dungeon.rooms
    graph, chance = RoomGraph(rooms, len(rooms) - 1), root.at("situation")
    npcs = len(adventure.npcs)
    placement, plans = _planned(roller, graph, npcs, npcs > 1, link_count, chance)
    made = adventure.dungeon.links = []
    for number, plan in enumerate(sorted(plans, key=lambda plan: plan.room), 1):
        site = rooms[plan.room].id
        link = Link(id=f"link-{number}", kind=plan.kind, room=site, changes=plan.changes)
        made.append(roll_link(roller, link, chance.at(number)))
    holders = []
    for npc, place in zip(adventure.npcs, placement.npcs, strict=True):
        npc.room = rooms[place.home].id
        holders += [npc] * place.has_leverage
        if place.for_link is None:
            name = npc.wanted.name if npc.wanted else ""
            npc.wanted = Wanted(name, room=rooms[place.wanted or 0].id)
        else:
            disputed = next(link for link in made if link.room == rooms[plans[0].room].id)
            take_side(roller, npc, disputed, place.for_link, chance.at(npc.id))
    uncovered = [c.room for link in made for c in link.changes if c.leverage == "uncovered"]
    lying = [rooms[room].id for room in placement.lying] + uncovered
    adventure.story.leverage = _blank_leverage(holders, lying)
    write_leverage(adventure, expander, premise)
    write_changes(roller, adventure, chance.at("changes"))
    _hang_things(adventure, expander, graph, root.at("hanging"))


def _planned(
    roller: TableRoller, graph: RoomGraph, npcs: int, at_odds: bool, count: int, chance: Chance
) -> tuple[Placement, list[LinkPlan]]:
    """Try placements. Keep the one with the most links, then the fairest and most weighty."""
    written = {entry.kind for entry in roller.entries("links")}
    kinds = chance.at("kinds").shuffled(kind for kind in LINK_KINDS if kind in written)
    stream = chance.at("worths")
    # Whether a link is better used or left must be worked out at the table, and must matter.
    worths = {kind: GOOD_WORTH if stream.happens(GOOD_ODDS[kind]) else BAD_WORTH for kind in kinds}

    def attempt(number: int) -> tuple[Placement, list[LinkPlan]]:
        placement = Placement(graph, npcs, count, at_odds, chance.at("places", number))
        planner = LinkPlanner(placement, roller.library)
        return placement, planner.plan(worths, count, chance.at(number))

    def fault(tried: tuple[Placement, list[LinkPlan]]) -> tuple[int, float]:
        placement, plans = tried
        taken = [change for plan in plans if plan.worth > 0 for change in plan.changes]
        unfair = abs(prospects(placement, taken) - FAIR_CHANCE)
        light = sum(abs(plan.worth - worths[plan.kind]) for plan in plans)
        return -len(plans), unfair + light

    tried = [attempt(number) for number in range(ATTEMPTS)]
    while len(tried) < MOST_ATTEMPTS and all(len(plans) < count for _, plans in tried):
        tried.append(attempt(len(tried)))
    placement, plans = min(tried, key=fault)
    if at_odds and not plans:  # there is nothing to be at odds over
        return _planned(roller, graph, npcs, False, count, chance)
    return placement, plans


def _blank_leverage(holders: list[Npc], rooms: list[str]) -> list[Leverage]:
    """Give each holder a secret or a favour, and leave something in each of the rooms."""
    held = [Leverage(kind, npc=npc.id) for kind, npc in zip(cycle(HELD_KINDS), holders)]
    # The premise's rumours may tell of its first secret and favour, so those are never left out.
    lying: list[LeverageKind] = ["object", *HELD_KINDS[len(holders) :]]
    lying += ["object"] * len(rooms)
    return held + [Leverage(kind, room) for kind, room in zip(lying, rooms, strict=False)]


def _hang_things(
    adventure: Adventure, expander: TextExpander, graph: RoomGraph, chance: Chance
) -> None:
    """Hang one thing in half of the rooms or more: what is there already, or else the scene's find."""
    rooms, hung, idle = adventure.dungeon.rooms, set(), set()
    ways = {n: _paying_way(room, chance) for n, room in enumerate(rooms[:-1]) if room.ways}
    for number, room in enumerate(rooms[:-1]):
        things = _things_in(adventure, room)
        hangs = (each for each in things if _hangs(adventure, each, graph, number, chance))
        if number in ways and (thing := next(hangs, None)):
            thing.way = ways[number]
            hung.add(number)
        elif not things and all(npc.room != room.id for npc in adventure.npcs):
            idle.add(number)
    with_finds = _needing_finds(graph, hung, idle, chance) & ways.keys()
    for number, room in enumerate(rooms):
        for count, way in enumerate(room.ways, 1):
            keeps = number in with_finds and count == ways[number]
            way.find = (way.find or capital(expander.table("any-wanted"))) if keeps else ""
        for door in room.exits:
            door.secret = bool(door.way) or None


def _paying_way(room: Room, chance: Chance) -> int:
    """Pick the way that the scene gives a find, which is the odder, or else either."""
    numbers = range(1, len(room.ways) + 1)
    return next((n for n in numbers if room.ways[n - 1].find), chance.pick(numbers))


def _things_in(adventure: Adventure, room: Room) -> list[Thing]:
    things: list[Leverage | Wanted | Link] = [p for p in adventure.story.leverage if not p.npc]
    things += [npc.wanted for npc in adventure.npcs if npc.wanted]
    things += adventure.dungeon.links
    hidden = [door for door in room.exits if door.secret]
    return [*hidden, *(thing for thing in things if thing.room == room.id)]


def _hangs(adventure: Adventure, thing: Thing, graph: RoomGraph, room: int, chance: Chance) -> bool:
    if isinstance(thing, Exit):
        return True
    if isinstance(thing, Link):
        disputed = any(npc.wanted and npc.wanted.link == thing.id for npc in adventure.npcs)
        return not disputed and chance.happens(LINK_ODDS)
    is_risked = graph.is_won_by_a_way(room, isinstance(thing, Wanted))
    return is_risked and not uncovered_by(adventure, thing.room)


def _needing_finds(graph: RoomGraph, hung: set[int], idle: set[int], chance: Chance) -> set[int]:
    """Choose the rooms that keep a find. `idle` ones hold nothing and nobody."""
    bare = {room for room in idle if not graph.rooms[room].treasures}
    chosen = {room for room in bare if graph.is_hard(room) or len(graph.onward[room]) == 1}
    chosen |= {detour[-1] for detour in graph.detours if bare.issuperset(detour)}
    # One throw passes an easy room, so it needs something to be greedy for.
    chosen |= {room for room in graph.before_finale if graph.rooms[room].need == 1} - hung
    chosen |= {0} - hung  # the first room holds a choice
    others = chance.shuffled(sorted(set(graph.before_finale) - hung - chosen))
    others.sort(key=lambda room: room not in idle)
    lacking = len(graph.before_finale) // 2 - len(hung | chosen)
    return chosen | set(others[: max(0, lacking)])
