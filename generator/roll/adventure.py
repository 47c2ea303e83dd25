"""Rolls a whole adventure."""

from collections.abc import Sequence
from dataclasses import replace

from ..adventure.model import FORMAT, Adventure, Character, Dungeon, Exit, Monster, Npc, Party, Room
from ..adventure.recipe import Printing, Recipe, local_paper
from ..base.chance import Chance
from ..packs.entries import Creditor, Premise
from ..packs.library import Pack
from ..packs.roller import TableRoller
from . import story
from .campaign import Legacy, legacy_of, seated
from .dealer import build_rooms, deal
from .exits import roll_exits
from .people import NamePicker, roll_character, roll_npc
from .resolved_recipe import ResolvedRecipe, settle
from .rooms import blank_room, furnish
from .sources import entries_for

DEALS = 40  # tried, for one with a card for each monster that returns


def roll_adventure(recipe: Recipe, packs: Sequence[Pack] | None = None) -> Adventure:
    """The same recipe, seed and content always give the same adventure."""
    order = settle(recipe, packs)
    roller, chance, said = order.roller(), Chance(order.seed), order.recipe
    legacy = legacy_of(order.earlier, chance.at("legacy"))
    names = _remember(roller, order, legacy)
    premise = story.choose_premise(roller, chance.at("premise"))
    dungeon = _dungeon(roller, order, premise, legacy, chance.at("dungeon"))
    expander = roller.expander(chance.at("story"), story.mentions(dungeon.rooms[-1].id), premise)
    tale = story.roll_story(expander, premise, names.name(chance.at("patron")), chance.at("story"))
    npcs = _npcs(roller, order.npcs, names, dungeon.rooms, legacy.npcs, chance.at("npc"))
    story.share_secret(expander, premise, npcs[len(legacy.npcs) :], chance.at("secret"))
    tale.rumours = story.roll_rumours(expander, premise, dungeon.rooms, chance.at("rumours"))
    title = expander.sentence(chance.at("title").pick(premise.titles), premise.place("titles"))
    party, tags = _party(roller, order, names, npcs, legacy, chance.at("party"))
    tale.tags = sorted(expander.tags.union(order.library.theme.tags, tags))
    return Adventure(
        delvepress=FORMAT,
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


def _remember(roller: TableRoller, order: ResolvedRecipe, legacy: Legacy) -> NamePicker:
    """Keep what earlier games have used from being drawn again."""
    played, earlier = legacy.played, order.earlier
    if not earlier or not legacy.campaign:
        return NamePicker(roller)
    met = [monster for room in earlier.dungeon.rooms for monster in room.monsters]
    for table, texts in (
        ("backgrounds", [pc.background for pc in legacy.characters]),
        ("treasures", [each.name for pc in legacy.characters for each in pc.treasures]),
        ("npcs", [npc.role for npc in earlier.npcs if npc.escaped or npc.dead]),
        ("monsters", [each.name for each in legacy.monsters + [m for m in met if m.dead]]),
    ):
        roller.drawn[table].update(entries_for(roller.entries(table), texts))
    roller.drawn["premises"].update(
        each for each in roller.entries("premises") if each.key in played
    )
    taken = [pc.name for pc in legacy.characters] + [npc.name for npc in earlier.npcs]
    return NamePicker(roller, [*taken, *map(story.name_on, legacy.campaign.graveyard)])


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


def _deal(
    order: ResolvedRecipe, foes: list[Monster], chance: Chance
) -> tuple[list[list[str]], list[Room]]:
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


def _dungeon(
    roller: TableRoller, order: ResolvedRecipe, premise: Premise, legacy: Legacy, chance: Chance
) -> Dungeon:
    hands, rooms = _deal(order, legacy.monsters, chance)
    lairs, played, last = _lairs(rooms, legacy.monsters), legacy.played, len(rooms) - 1
    stale = [scene for scene in roller.entries("scenes") if scene.key in played]
    for number in (last, *range(last)):
        room, returning = rooms[number], {i: foe for (n, i), foe in lairs.items() if n == number}
        roller.drawn["scenes"].update(stale)  # anew, as a draw that runs out forgets them
        if number == last:
            furnish(roller, room, [], chance.at("finale"), premise, returning)
        else:
            furnish(roller, room, [*rooms[:number], rooms[-1]], chance.at(room.id), None, returning)
    if legacy.campaign:
        placed = set(map(id, lairs.values()))
        legacy.campaign.at_large = [foe for foe in legacy.monsters if id(foe) not in placed]
    for room, exits in zip(rooms, roll_exits(len(rooms), chance.at("exits")), strict=True):
        room.exits = [Exit(rooms[to].id, by, f"<{rooms[to].id}.clue>") for to, by in exits]
    theme, expander = order.library.theme, roller.expander(chance.at("theme"))
    return Dungeon(
        name=expander.sentence(theme.name),
        landmark=theme.landmark,
        entrance=expander.sentence(theme.entrance),
        way_out=expander.sentence(theme.way_out or "<any-way-out>"),
        hands=hands,
        rooms=rooms,
    )


def _npcs(
    roller: TableRoller,
    count: int,
    names: NamePicker,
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
            npc = roll_npc(roller, npc_id, name, other, mentions, chance.at(npc_id))
        npc.room = homes[place].id
        npcs.append(npc)
    return npcs


def _party(
    roller: TableRoller,
    order: ResolvedRecipe,
    names: NamePicker,
    npcs: list[Npc],
    legacy: Legacy,
    chance: Chance,
) -> tuple[Party, list[str]]:
    """With the creditor's tags."""
    party = replace(legacy.party, characters=[]) if legacy.party else Party()
    if not party.creditor:
        creditor: Creditor = roller.draw("creditors", chance.at("creditor"))
        expander = roller.expander(chance.at("terms"))
        party.creditor, party.terms = (
            expander.key(creditor, "name"),
            expander.key(creditor, "terms"),
        )
        tags = creditor.tags
    else:
        owed = entries_for(roller.entries("creditors"), [party.creditor])
        tags = owed[0].tags if owed else []
    contacts = chance.at("contacts").shuffled(npc.id for npc in npcs) or ["patron"]
    for index, seat in enumerate(seated(legacy.characters, order.players, order.characters)):
        pc_id, contact = f"pc-{index + 1}", contacts[index % len(contacts)]
        if isinstance(seat, Character):
            character, seat.id = seat, pc_id
        else:
            name = names.name(chance.at(pc_id, "name"))
            character = roll_character(roller, pc_id, name, contact, chance.at(pc_id))
            character.player, character.spare = seat
        party.characters.append(character)
    return party, tags
