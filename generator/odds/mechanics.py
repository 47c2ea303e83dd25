"""An adventure and its rules with the words taken out: all that the odds depend on."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace

from ..adventure.model import Adventure, Character, FinaleScene, Npc, Room
from ..adventure.passages import joined_in_order
from ..rules import people
from ..rules.knacks import KNACKS, JobKind, Knack
from ..rules.tries import Danger
from ..rulesets.facts import RoomFacts, has_three_scenes, room_facts, side_scene_facts
from ..rulesets.loading import built_in

PRIZE = "prize"  # the id of the treasure that the patron pays for

# A set of knacks is a bit for each. Whatever has none printed fits any, if the Keeper agrees.
EVERY_KNACK = (1 << len(KNACKS)) - 1
JUDGED = 1 << len(KNACKS)
UNMARKED = EVERY_KNACK | JUDGED


@dataclass(frozen=True)
class RuleNumbers:
    """The rule set's `numbers`, which its rules sheet prints too."""

    target: int
    advantage_target: int
    maimed_bonus: int
    gentle_maimed_bonus: int
    death_roll: int
    finale_penalty: int
    hostile_penalty: int
    standard_rests: int
    gentle_rests: int
    treasures_per_crown: int
    spare_cost: int
    escort_need: int
    escape_penalty: int
    race_short: int
    race_standard: int
    race_long: int
    short_dungeon: int
    long_dungeon: int


@dataclass(frozen=True)
class Scene:
    """A room, or one scene of the finale. A safe one needs no successes."""

    room: int
    need: int
    penalty: int
    damage_dice: int
    insults: int
    falling: bool
    drink: bool
    ways: int
    treasures: int
    leverage: int  # pieces that lie here
    rumours: int  # true ones about it


@dataclass(frozen=True)
class Member:
    """A character. The defaults are those of one rolled at the table."""

    hp: int | None = None  # rolled afresh each game, if not known
    armour: int = 0
    knacks: int = UNMARKED
    gear: tuple[int, ...] = (UNMARKED,) * 3
    contacts: frozenset[int] = frozenset()  # NPCs, by index


@dataclass(frozen=True)
class Player:
    """The characters that one player starts with, and those in reserve."""

    members: tuple[Member, ...]
    spares: tuple[Member, ...]


@dataclass(frozen=True)
class Resident:
    """An NPC."""

    room: int
    leverage: int
    wanted_room: int | None
    wanted_carried: bool


@dataclass(frozen=True)
class Mechanics:
    """Rooms are known by index. The last is the finale."""

    numbers: RuleNumbers
    danger: Danger
    job: JobKind
    rooms: tuple[Scene, ...]
    finale: tuple[Scene, ...]
    exits: tuple[tuple[int, ...], ...]
    npcs: tuple[Resident, ...]
    players: tuple[Player, ...]
    rumours_heard: float  # the share that is dealt to the players
    treasures: int  # carried in
    debt: int
    reward: int

    @property
    def rests(self) -> int:
        """How many the party has."""
        gentle = self.danger == "gentle"
        return self.numbers.gentle_rests if gentle else self.numbers.standard_rests

    @property
    def race_length(self) -> int:
        """The steps in which rivals reach the finale."""
        if len(self.rooms) <= self.numbers.short_dungeon:
            return self.numbers.race_short
        is_long = len(self.rooms) >= self.numbers.long_dungeon
        return self.numbers.race_long if is_long else self.numbers.race_standard


def mechanics_of(adventure: Adventure, numbers: Mapping[str, int], danger: Danger) -> Mechanics:
    """A number that the rule set leaves out is the second edition's own."""
    given = {**built_in("edges").numbers, **numbers}
    rules = RuleNumbers(**{each.name: given[each.name] for each in fields(RuleNumbers)})
    if danger == "gentle":
        rules = replace(rules, maimed_bonus=rules.gentle_maimed_bonus)
    rooms, story = adventure.dungeon.rooms, adventure.story
    index = {room.id: number for number, room in enumerate(rooms)}
    npcs = [npc for npc in adventure.npcs if not npc.dead]
    scenes = [_room(adventure, number, danger) for number in range(len(rooms))]
    if scenes:
        penalty = min(len(story.leverage) or scenes[-1].penalty, rules.finale_penalty)
        scenes[-1] = replace(scenes[-1], penalty=penalty)
    carried = [each for pc in adventure.party.characters for each in pc.treasures]
    return Mechanics(
        numbers=rules,
        danger=danger,
        job=story.job or "fetch",
        rooms=tuple(scenes),
        finale=_finale(rooms[-1], scenes[-1]) if rooms else (),
        exits=_exits(rooms, index),
        npcs=tuple(_resident(npc, adventure, index) for npc in npcs),
        players=_players(adventure, npcs),
        rumours_heard=min(
            1, (adventure.players or people.USUAL_PLAYERS) / max(1, len(story.rumours))
        ),
        treasures=sum(each.id != PRIZE for each in carried),
        debt=adventure.party.debt or 0,
        reward=story.reward,
    )


def _bits(knacks: Iterable[Knack | None]) -> int:
    return sum({1 << KNACKS.index(knack) for knack in knacks if knack}) or UNMARKED


def _scene(index: int, facts: RoomFacts, written: Room | FinaleScene) -> Scene:
    return Scene(
        room=index,
        need=facts.need,
        penalty=facts.penalty,
        damage_dice=facts.damage,
        insults=facts.traits,
        falling=facts.hazard == "falling",
        drink=facts.drink,
        ways=_bits(way.knack for way in written.ways),
        treasures=0,
        leverage=0,
        rumours=0,
    )


def _room(adventure: Adventure, index: int, danger: Danger) -> Scene:
    room, story = adventure.dungeon.rooms[index], adventure.story
    scene = _scene(index, room_facts(room, index + 1, False, 0), room)
    return replace(
        scene,
        damage_dice=0 if danger == "gentle" else scene.damage_dice,
        treasures=sum(each.id != PRIZE for each in room.treasures),
        leverage=sum(not piece.npc and piece.room == room.id for piece in story.leverage),
        rumours=sum(
            rumour.truth is not False and rumour.room == room.id for rumour in story.rumours
        ),
    )


def _finale(room: Room, own: Scene) -> tuple[Scene, ...]:
    if not (room.approach and room.getaway and has_three_scenes(room)):
        return (own,)
    facts = room_facts(room, own.room + 1, True, 0)
    return (
        _scene(own.room, side_scene_facts(room.approach, "approach", facts), room.approach),
        own,
        _scene(own.room, side_scene_facts(room.getaway, "getaway", facts), room.getaway),
    )


def _exits(rooms: list[Room], index: dict[str, int]) -> tuple[tuple[int, ...], ...]:
    exits = [{index[door.to] for door in room.exits if door.to in index} for room in rooms]
    for here in joined_in_order(rooms):
        exits[here].add(here + 1)
        exits[here + 1].add(here)
    return tuple(tuple(sorted(each)) for each in exits)


def _resident(npc: Npc, adventure: Adventure, index: dict[str, int]) -> Resident:
    return Resident(
        room=index.get(npc.room, 0),  # a wanderer is met at the start
        leverage=sum(piece.npc == npc.id for piece in adventure.story.leverage if piece.npc),
        wanted_room=index.get(npc.wanted.room) if npc.wanted else None,
        wanted_carried=bool(npc.wanted and npc.wanted.carrier),
    )


def _member(pc: Character, npcs: list[Npc]) -> Member:
    def is_contact(npc: Npc) -> bool:
        """By a mention, or by name once mentions are filled in."""
        return f"<{npc.id}." in pc.contact or bool(npc.name and npc.name in pc.contact)

    return Member(
        hp=pc.hp,
        armour=pc.armour,
        knacks=_bits(pc.knacks),
        gear=tuple(_bits([pc.knack_of(piece)]) for piece in pc.gear),
        contacts=frozenset(number for number, npc in enumerate(npcs) if is_contact(npc)),
    )


def _players(adventure: Adventure, npcs: list[Npc]) -> tuple[Player, ...]:
    """Each player who has anyone in the file. An empty file gets the usual party, unarmoured."""
    everyone, players = adventure.party.characters, adventure.players or people.USUAL_PLAYERS
    if not everyone:
        seats = range(people.party_size(players))
        shares = (len(seats[seat::players]) for seat in range(players))
        return tuple(Player((Member(),) * share, ()) for share in shares)
    owned: dict[int, tuple[list[Member], list[Member]]] = {}
    for spare in False, True:
        for place, pc in enumerate(pc for pc in everyone if pc.spare == spare):
            groups = owned.setdefault(pc.player or place % players + 1, ([], []))
            if not pc.dead:
                groups[spare].append(_member(pc, npcs))
    return tuple(Player(tuple(owned[seat][0]), tuple(owned[seat][1])) for seat in sorted(owned))
