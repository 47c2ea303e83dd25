"""Writes a new NPC or monster into the place of another, for rerolls and for those who return."""

from collections.abc import Mapping
from dataclasses import replace

from ..adventure.consequences import rename_in
from ..adventure.mention_syntax import MENTION
from ..adventure.model import Adventure, Monster, Npc, Room
from ..base.chance import Chance
from ..base.english import typeset
from ..packs.entries import NpcEntry, Premise
from ..packs.roller import TableRoller
from . import story
from .choosing import scene_entry
from .links import take_side, write_changes
from .people import write_npc
from .room_text import write_monster
from .sources import monster_source


def acquaintance(game: Adventure, person_id: str, text: str, chance: Chance) -> str:
    """Return the id of the NPC whom a person's text mentions, or of someone whom it could."""
    others = [npc.id for npc in game.npcs if npc.id != person_id]
    mentioned = (found[1].lower() for found in MENTION.finditer(text))
    stranger = chance.pick(others or ["patron" if game.story.patron.name else ""])
    return next((each for each in mentioned if each in others), stranger)


def npc_in_place_of(
    game: Adventure,
    roller: TableRoller,
    old: Npc,
    role: NpcEntry,
    pronouns: str,
    known: Mapping[str, str],
    chance: Chance,
) -> Npc:
    """Write an NPC with the old one's acquaintance, and a want that is met in the same place."""
    other = acquaintance(game, old.id, old.tie, chance.at("other"))
    new = write_npc(roller, role, pronouns, other, known, chance)
    new.tie = other and new.tie
    new.wanted = old.wanted and new.wanted and replace(old.wanted, name=new.wanted.name)
    for link in game.dungeon.links:
        if old.wanted and old.wanted.link == link.id:
            take_side(roller, new, link, old.wanted.used is not False, chance)
    return new


def lair_of(game: Adventure, monster: Monster) -> Room:
    """Return the room that a monster is in."""
    return next(room for room in game.dungeon.rooms if any(m is monster for m in room.monsters))


def put_monster(
    game: Adventure, roller: TableRoller, old: Monster, new: Monster, chance: Chance
) -> None:
    """Put a monster on another's card, with its marks, and into the lines that tell of it."""
    room = lair_of(game, old)
    index = room.monsters.index(old)
    new.id, new.penalty, new.dead, new.escaped = old.id, old.penalty, old.dead, old.escaped
    source = scene_entry(roller.library, room)
    scene = source.finale if isinstance(source, Premise) else source
    write_monster(roller.expander(chance, story.mentions(room.id)), scene, new, index)
    if not old.text:  # the room's own text tells of it, and perhaps of its business
        new.text, instead = "", f", {new.business}" * bool(new.business)
        for business in (old.business, *monster_source(roller.library, old).business):
            if business and f", {typeset(business)}" in room.text:
                room.text = room.text.replace(f", {typeset(business)}", instead, 1)
                break
    room.monsters[index] = new
    rename_in(room, old.name, new.name, roller.locale)
    for link in game.dungeon.links:
        if any(each.monster == "leaves" and each.room == room.id for each in link.changes):
            write_changes(roller, game, chance, [link])
