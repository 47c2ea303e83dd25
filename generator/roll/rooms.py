"""Furnishes rooms with the scene, monsters and treasure that their cards call for."""

from collections.abc import Sequence
from dataclasses import replace

from ..adventure.model import Monster, Room, Treasure
from ..base.chance import Chance
from ..packs.entries import Finale, MonsterEntry, Premise, Scene, TreasureEntry
from ..packs.entry_pictures import picture_of
from ..packs.roller import TableRoller
from ..rules.rooms import RoomCards
from .choosing import choose_monster, choose_scene, choose_treasure, habitat_of
from .room_text import write_finale, write_scene


def blank_room(room_id: str, hand: int, cards: RoomCards) -> Room:
    """A room that has its cards and as yet no words."""
    return Room(
        id=room_id, hand=hand, title="", hazard="drowning", difficulty=cards.difficulty, cards=cards
    )


def monster_from(roller: TableRoller, entry: MonsterEntry, penalty: int, chance: Chance) -> Monster:
    """The monster that an entry describes."""
    roller.pictures.add(entry.body)
    expander = roller.expander(chance, entry=entry)
    return Monster(
        entry=entry.key,
        name=expander.key(entry, "name"),
        penalty=penalty,
        body=entry.body,
        lore=expander.key(entry, "lore"),
        creature=entry.creature
        and replace(entry.creature, attack=expander.phrase(entry.creature.attack)),
        wants=expander.phrase(entry.wants, entry.place("wants")),
        trick=expander.key(entry, "trick"),
        effect=entry.effect,
        stats=expander.phrase(entry.stats, entry.place("stats")),
        image=picture_of(entry),
        tags=sorted(expander.tags),
    ).with_extras_of(entry)


def roll_treasure(
    roller: TableRoller, chance: Chance, given: TreasureEntry | None = None
) -> Treasure:
    """A treasure from the table, or the one `given`."""
    entry = given or choose_treasure(roller, chance)
    roller.pictures.add(entry.shape)
    expander = roller.expander(chance, entry=entry)
    return Treasure(
        entry=entry.key,
        name=expander.key(entry, "name"),
        helps=expander.key(entry, "helps"),
        worth=entry.worth,
        value=expander.phrase(entry.value, entry.place("value")),
        shape=entry.shape,
        image=picture_of(entry),
        tags=sorted(expander.tags),
    ).with_extras_of(entry)


def boss_of(roller: TableRoller, premise: Premise, penalty: int, chance: Chance) -> Monster:
    """The premise's own monster."""
    boss = monster_from(roller, premise.boss, penalty, chance)
    return replace(boss, id="boss", entry=premise.key).with_extras_of(boss)


def prize_of(roller: TableRoller, premise: Premise, chance: Chance) -> Treasure:
    """The premise's own treasure."""
    return replace(roll_treasure(roller, chance, premise.prize), id="prize", entry=premise.key)


def furnish_room(
    roller: TableRoller, room: Room, others: Sequence[Room], size: int, chance: Chance
) -> None:
    """Fill in a blank room, one of `size`; `others` are those already filled."""
    scene = choose_scene(roller, room, others, size, chance.at("scene"))
    _stock(roller, room, scene, chance)
    write_scene(roller, room, scene, chance.at("words"))


def furnish_finale(roller: TableRoller, room: Room, premise: Premise, chance: Chance) -> None:
    """Make a blank room the premise's finale, with its boss and prize."""
    room.monsters = [boss_of(roller, premise, room.cards.penalties[0], chance.at("boss"))]
    room.treasures = [prize_of(roller, premise, chance.at("prize"))]
    _stock(roller, room, premise.finale, chance)
    write_finale(roller, room, premise, chance.at("words"))


def _stock(roller: TableRoller, room: Room, scene: Scene | Finale, chance: Chance) -> None:
    """Roll a monster or treasure for each of the room's cards that still has none."""
    for index in range(len(room.monsters), len(room.cards.penalties)):
        penalty = room.cards.penalties[index]
        entry = choose_monster(roller, penalty, habitat_of(scene), chance.at("monster", index))
        room.monsters.append(monster_from(roller, entry, penalty, chance.at("lore", index)))
    for index in range(len(room.treasures), room.cards.treasures):
        room.treasures.append(roll_treasure(roller, chance.at("treasure", index)))
