"""Lays out the dealt rooms, and furnishes them with scenes, monsters and treasure."""

from dataclasses import replace

from ..adventure.consequences import rename_in
from ..adventure.model import Adventure, Dungeon, Exit, Monster, Room, Treasure
from ..adventure.site import Site
from ..base.chance import Chance
from ..base.english import typeset
from ..packs.entries import Finale, MonsterEntry, Premise, Scene, TreasureEntry
from ..packs.entry_pictures import picture_of
from ..packs.roller import TableRoller
from . import story
from .choosing import choose_monster, choose_scene, choose_treasure, habitat_of
from .dealer import build_rooms
from .exits import roll_shape
from .links import write_changes
from .resolved_recipe import ResolvedRecipe
from .room_text import write_finale, write_monster, write_scene
from .sources import monster_source, scene_of


def roll_dungeon(settled: ResolvedRecipe, premise: Premise, chance: Chance) -> Dungeon:
    """Roll all but its entrance and way out, which the story may decide."""
    roller, complexity = settled.roller, settled.recipe.complexity or "mixed"
    dealt = build_rooms(settled.hands, complexity, chance.at("build"))
    rooms = _laid_out(dealt, chance.at("shape"))
    played = set(roller.drawn["scenes"])  # in earlier games
    _furnish_finale(roller, rooms[-1], premise, chance.at("finale"))
    # Hardest first: they have the fewest scenes to choose from.
    for number in reversed(range(len(rooms) - 1)):
        room, others = rooms[number], rooms[number + 1 :]
        roller.drawn["scenes"].update(played)  # anew, as a draw that runs out forgets them
        scene = choose_scene(roller, room, others, len(rooms), chance.at(room.id, "scene"))
        _stock(roller, room, scene, chance.at(room.id))
        write_scene(roller, room, scene, chance.at(room.id, "words"))
    theme = roller.library.theme
    return Dungeon(
        name=roller.expander(chance.at("theme")).sentence(theme.name),
        landmark=theme.landmark,
        site=theme.site and Site(theme.site.name, theme.site.outline, theme.site.entrance),
        hoard=chance.at("hoard").d6(),
        hands=settled.hands,
        rooms=rooms,
    )


def _laid_out(dealt: list[Room], chance: Chance) -> list[Room]:
    """Join the rooms, with the hard ones where they can be gone round and two mild ones first."""
    *others, finale = dealt
    hard = [each for each in chance.shuffled(others) if each.cards.is_hard]
    mild = [each for each in chance.shuffled(others) if not each.cards.is_hard]
    opening = sorted(mild, key=lambda each: max(2, each.cards.harshness))[:2]
    mild = opening + [each for each in mild if each not in opening]
    shape = roll_shape(len(dealt), len(hard), chance)
    placed = dict(zip(shape.aside, hard, strict=False))
    rest = iter([*mild, *hard[len(placed) :], finale])
    rooms = [placed.get(index) or next(rest) for index in range(len(dealt))]
    for number, room in enumerate(rooms, 1):
        room.id = f"room-{number}"
    for room, exits in zip(rooms, shape.exits, strict=True):
        room.exits = [
            Exit(rooms[to].id, by, f"<{rooms[to].id}.clue>", secret=by == "chute" or None)
            for to, by in exits
        ]
    return rooms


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


def _furnish_finale(roller: TableRoller, room: Room, premise: Premise, chance: Chance) -> None:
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
    scene = scene_of(roller.library, room)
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
