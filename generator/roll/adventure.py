"""Rolls a whole adventure."""

from collections.abc import Sequence
from dataclasses import replace

from ..adventure.model import Adventure, Character, Dungeon, Exit, Monster, Npc, Party, Room
from ..adventure.recipe import Printing, Recipe, local_paper
from ..base.chance import Chance
from ..packs.desk import Desk
from ..packs.entries import Creditor, Premise
from ..packs.library import Pack
from . import story
from .campaign import Legacy, legacy_of, seated
from .dealer import build_rooms, deal
from .exits import roll_exits
from .order import Order, settle
from .people import Christener, roll_character, roll_npc
from .rooms import blank_room, furnish
from .sources import entries_for

DEALS = 40  # tried, for one with a card for each monster that returns


def roll_adventure(recipe: Recipe, packs: Sequence[Pack] | None = None) -> Adventure:
    """The same recipe, seed and content always give the same adventure."""
    order = settle(recipe, packs)
    desk, chance, said = order.desk(), Chance(order.seed), order.recipe
    legacy = legacy_of(order.earlier, chance.at("legacy"))
    names = _remember(desk, order, legacy)
    premise = story.choose_premise(desk, chance.at("premise"))
    dungeon = _dungeon(desk, order, premise, legacy, chance.at("dungeon"))
    quill = desk.quill(chance.at("story"), story.mentions(dungeon.rooms[-1].id), premise)
    tale = story.roll_story(quill, premise, names.name(chance.at("patron")), chance.at("story"))
    npcs = _npcs(desk, order.npcs, names, dungeon.rooms, legacy.npcs, chance.at("npc"))
    story.share_secret(quill, premise, npcs[len(legacy.npcs) :], chance.at("secret"))
    tale.rumours = story.roll_rumours(quill, premise, dungeon.rooms, chance.at("rumours"))
    title = quill.sentence(chance.at("title").pick(premise.titles), premise.place("titles"))
    party, tags = _party(desk, order, names, npcs, legacy, chance.at("party"))
    tale.tags = sorted(quill.tags.union(order.library.theme.tags, tags))
    return Adventure(
        seed=order.seed,
        title=said.title or title,
        author=said.author or "",
        licence=said.licence or "",
        theme=order.library.theme.theme,
        players=order.players,
        danger=said.danger or "standard",
        recipe=replace(said, seed=None, title=None, author=None, licence=None, print=Printing()),
        print=replace(said.print, paper=said.print.paper or local_paper()),
        story=tale,
        party=party,
        npcs=npcs,
        dungeon=dungeon,
        campaign=legacy.campaign,
        # So that rerolling everything never costs a player the character that they have played.
        locked=[pc.id for pc in legacy.characters if not pc.spare],
    )


def _remember(desk: Desk, order: Order, legacy: Legacy) -> Christener:
    """Keep what earlier games have used from being drawn again."""
    played, earlier = legacy.played, order.earlier
    if not earlier or not legacy.campaign:
        return Christener(desk)
    met = [monster for room in earlier.dungeon.rooms for monster in room.monsters]
    for table, texts in (
        ("backgrounds", [pc.background for pc in legacy.characters]),
        ("treasures", [each.name for pc in legacy.characters for each in pc.treasures]),
        ("npcs", [npc.role for npc in earlier.npcs if npc.escaped or npc.dead]),
        ("monsters", [each.name for each in legacy.monsters + [m for m in met if m.dead]]),
    ):
        desk.drawn[table].update(entries_for(desk.entries(table), texts))
    desk.drawn["premises"].update(each for each in desk.entries("premises") if each.key in played)
    taken = [pc.name for pc in legacy.characters] + [npc.name for npc in earlier.npcs]
    return Christener(desk, [*taken, *map(story.name_on, legacy.campaign.graveyard)])


def _lairs(rooms: list[Room], foes: list[Monster]) -> dict[tuple[int, int], Monster]:
    """A (room, monster card) for as many foes as can have one, of their own tier if possible."""
    cards = {
        (number, index): penalty
        for number, room in enumerate(rooms)
        for index, penalty in enumerate(room.cards.penalties)
        if (number, index) != (len(rooms) - 1, 0)  # the boss's
    }
    lairs: dict[tuple[int, int], Monster] = {}
    waiting = list(foes)
    for leeway in (0, 1, 9):
        for card, penalty in reversed(cards.items()):
            near = (foe for foe in waiting if abs(foe.penalty - penalty) <= leeway)
            if card not in lairs and (foe := next(near, None)):
                lairs[card] = foe
                waiting.remove(foe)
    return lairs


def _deal(order: Order, foes: list[Monster], chance: Chance) -> tuple[list[list[str]], list[Room]]:
    deals = []
    for attempt in range(DEALS):
        stream = chance.at("again", attempt) if attempt else chance
        hands = order.hands or deal(order.players, order.cards_each, stream.at("deal"))
        dealt = build_rooms(hands, order.complexity, stream.at("build"))
        rooms = [blank_room(f"room-{n}", each.hand, each.cards) for n, each in enumerate(dealt, 1)]
        lairs = _lairs(rooms, foes)
        suited = sum(rooms[n].cards.penalties[i] == foe.penalty for (n, i), foe in lairs.items())
        if suited == len(foes):
            return hands, rooms
        deals.append(((len(lairs), suited), hands, rooms))
    return max(deals, key=lambda each: each[0])[1:]


def _dungeon(desk: Desk, order: Order, premise: Premise, legacy: Legacy, chance: Chance) -> Dungeon:
    hands, rooms = _deal(order, legacy.monsters, chance)
    lairs, played, last = _lairs(rooms, legacy.monsters), legacy.played, len(rooms) - 1
    stale = [scene for scene in desk.entries("scenes") if scene.key in played]
    for number in (last, *range(last)):
        room, returning = rooms[number], {i: foe for (n, i), foe in lairs.items() if n == number}
        desk.drawn["scenes"].update(stale)  # anew, as a draw that runs out forgets them
        if number == last:
            furnish(desk, room, [], chance.at("finale"), premise, returning)
        else:
            furnish(desk, room, [*rooms[:number], rooms[-1]], chance.at(room.id), None, returning)
    if legacy.campaign:
        placed = set(map(id, lairs.values()))
        legacy.campaign.at_large = [foe for foe in legacy.monsters if id(foe) not in placed]
    for room, exits in zip(rooms, roll_exits(len(rooms), chance.at("exits")), strict=True):
        room.exits = [Exit(rooms[to].id, by, f"<{rooms[to].id}.clue>") for to, by in exits]
    theme, quill = order.library.theme, desk.quill(chance.at("theme"))
    return Dungeon(
        name=quill.sentence(theme.name),
        landmark=theme.landmark,
        entrance=quill.sentence(theme.entrance),
        way_out=quill.sentence(theme.way_out or "<any-way-out>"),
        hands=hands,
        rooms=rooms,
    )


def _npcs(
    desk: Desk,
    count: int,
    names: Christener,
    rooms: list[Room],
    returning: list[Npc],
    chance: Chance,
) -> list[Npc]:
    count = max(count, len(returning))
    ids = [f"npc-{number}" for number in range(1, count + 1)]
    # Their wants form a ring, so that each touches the next.
    ring = chance.at("ties").shuffled(ids)
    others = dict(zip(ring, ring[1:] + ring[:1], strict=True)) if count > 1 else {}
    homes = rooms[:-1] or rooms
    order = chance.at("rooms").shuffled(range(len(homes)))
    places = sorted(order[index % len(homes)] for index in range(count))
    mentions = story.mentions(rooms[-1].id)
    npcs = []
    for index, (npc_id, place) in enumerate(zip(ids, places, strict=True)):
        if index < len(returning):
            npc = returning[index]
        else:
            name, other = names.name(chance.at(npc_id, "name")), others.get(npc_id, "patron")
            npc = roll_npc(desk, npc_id, name, other, mentions, chance.at(npc_id))
        npc.room = homes[place].id
        npcs.append(npc)
    return npcs


def _party(
    desk: Desk, order: Order, names: Christener, npcs: list[Npc], legacy: Legacy, chance: Chance
) -> tuple[Party, list[str]]:
    """With the creditor's tags."""
    party = replace(legacy.party, characters=[]) if legacy.party else Party()
    if not party.creditor:
        creditor: Creditor = desk.draw("creditors", chance.at("creditor"))
        quill = desk.quill(chance.at("terms"))
        party.creditor, party.terms = quill.key(creditor, "name"), quill.key(creditor, "terms")
        tags = creditor.tags
    else:
        owed = entries_for(desk.entries("creditors"), [party.creditor])
        tags = owed[0].tags if owed else []
    contacts = chance.at("contacts").shuffled(npc.id for npc in npcs) or ["patron"]
    for index, seat in enumerate(seated(legacy.characters, order.players, order.characters)):
        pc_id, contact = f"pc-{index + 1}", contacts[index % len(contacts)]
        if isinstance(seat, Character):
            character, seat.id = seat, pc_id
        else:
            name = names.name(chance.at(pc_id, "name"))
            character = roll_character(desk, pc_id, name, contact, chance.at(pc_id))
            character.player, character.spare = seat
        party.characters.append(character)
    return party, tags
