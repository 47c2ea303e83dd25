"""Rolls a whole adventure."""

from collections.abc import Sequence
from dataclasses import replace

from ..adventure.model import Adventure, Dungeon, Exit, Npc, Party, Room
from ..adventure.recipe import Printing, Recipe, local_paper
from ..base.chance import Chance
from ..packs.desk import Desk
from ..packs.entries import Creditor, Premise
from ..packs.library import Pack
from ..rules.people import SPARES_EACH
from . import story
from .dealer import build_rooms, deal
from .exits import roll_exits
from .order import Order, settle
from .people import Christener, roll_character, roll_npc
from .rooms import blank_room, furnish


def roll_adventure(recipe: Recipe, packs: Sequence[Pack] | None = None) -> Adventure:
    """The same recipe, seed and content always give the same adventure."""
    order = settle(recipe, packs)
    desk, chance, said = order.desk(), Chance(order.seed), order.recipe
    names = Christener(desk)
    premise = story.choose_premise(desk, chance.at("premise"))
    dungeon = _dungeon(desk, order, premise, chance.at("dungeon"))
    quill = desk.quill(chance.at("story"), story.mentions(dungeon.rooms[-1].id), premise)
    tale = story.roll_story(quill, premise, names.name(chance.at("patron")), chance.at("story"))
    npcs = _npcs(desk, order.npcs, names, dungeon.rooms, chance.at("npc"))
    story.share_secret(quill, premise, npcs, chance.at("secret"))
    tale.rumours = story.roll_rumours(quill, premise, dungeon.rooms, chance.at("rumours"))
    title = quill.sentence(chance.at("title").pick(premise.titles), premise.place("titles"))
    party, creditor = _party(desk, order, names, npcs, chance.at("party"))
    tale.tags = sorted(quill.tags.union(order.library.theme.tags, creditor.tags) - desk.avoid)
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
    )


def _dungeon(desk: Desk, order: Order, premise: Premise, chance: Chance) -> Dungeon:
    hands = order.hands or deal(order.players, order.cards_each, chance.at("deal"))
    dealt = build_rooms(hands, order.complexity, chance.at("build"))
    rooms = [blank_room(f"room-{n}", each.hand, each.cards) for n, each in enumerate(dealt, 1)]
    furnish(desk, rooms[-1], [], chance.at("finale"), premise)
    for index, room in enumerate(rooms[:-1]):
        furnish(desk, room, [*rooms[:index], rooms[-1]], chance.at(room.id))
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
    desk: Desk, count: int, names: Christener, rooms: list[Room], chance: Chance
) -> list[Npc]:
    ids = [f"npc-{number}" for number in range(1, count + 1)]
    # Their wants form a ring, so that each touches the next.
    ring = chance.at("ties").shuffled(ids)
    others = dict(zip(ring, ring[1:] + ring[:1], strict=True)) if count > 1 else {}
    homes = rooms[:-1] or rooms
    order = chance.at("rooms").shuffled(range(len(homes)))
    places = sorted(order[index % len(homes)] for index in range(count))
    mentions = story.mentions(rooms[-1].id)
    npcs = []
    for npc_id, place in zip(ids, places, strict=True):
        name, other = names.name(chance.at(npc_id, "name")), others.get(npc_id, "patron")
        npc = roll_npc(desk, npc_id, name, other, mentions, chance.at(npc_id))
        npc.room = homes[place].id
        npcs.append(npc)
    return npcs


def _party(
    desk: Desk, order: Order, names: Christener, npcs: list[Npc], chance: Chance
) -> tuple[Party, Creditor]:
    creditor: Creditor = desk.draw("creditors", chance.at("creditor"))
    quill = desk.quill(chance.at("terms"))
    party = Party(creditor=quill.key(creditor, "name"), terms=quill.key(creditor, "terms"))
    contacts = chance.at("contacts").shuffled(npc.id for npc in npcs) or ["patron"]
    seats = [(index % order.players + 1, False) for index in range(order.characters)]
    seats += [(seat, True) for seat in range(1, order.players + 1) for _ in range(SPARES_EACH)]
    for index, (player, spare) in enumerate(seats):
        pc_id, contact = f"pc-{index + 1}", contacts[index % len(contacts)]
        name = names.name(chance.at(pc_id, "name"))
        character = roll_character(desk, pc_id, name, contact, chance.at(pc_id))
        character.player, character.spare = player, spare
        party.characters.append(character)
    return party, creditor
