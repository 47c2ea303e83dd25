"""An adventure and its rules with the words taken out: all that the odds depend on."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from ..adventure.links import lured_monster
from ..adventure.model import Adventure, Change, Character, FinaleScene, Link, Npc, Room
from ..adventure.passages import joined_in_order
from ..base.locales import ENGLISH
from ..rules import people
from ..rules.knacks import KNACKS, JobKind, Knack, LinkKind
from ..rules.tries import BOLD_WAYS, Danger
from ..rulesets import facts
from ..rulesets.loading import built_in
from ..rulesets.phrases import Speaker
from .dice_array import Indices, Numbers

# A set of knacks is a bit for each. Whatever has none printed fits any, if the Keeper agrees.
EVERY_KNACK = (1 << len(KNACKS)) - 1
JUDGED = 1 << len(KNACKS)
UNMARKED = EVERY_KNACK | JUDGED
PASSING, BY_THE_WAY = 1, 2
COUNTED_TERMS = ("rests", "race_length", "maimed")  # these depend on the adventure
PRIZE = "prize"  # the id of the treasure that the patron pays for
ANY_PENALTY = 99  # without the boss, a scene has none

Value = TypeVar("Value")


@dataclass(frozen=True)
class SceneOf(Generic[Value]):
    """A room, or one scene of the finale. A safe one needs no successes."""

    room: Value
    need: Value
    penalty: Value
    damage_dice: Value
    insults: Value
    falling: Value
    drink: Value
    ways: Value  # those that have not served yet
    paying_way: Value  # the knack of the one that things hang on
    finds: Value  # that hang on it
    stakes: Value  # PASSING if leverage depends on passing here, or BY_THE_WAY
    treasures: Value
    rumours: Value  # true ones about it

    def at(self: "Scenes", indices: Indices) -> "Scenes":
        """A copy of those at these indices."""
        return SceneOf(*(values[indices] for values in vars(self).values()))


Scene = SceneOf[int]
Scenes = SceneOf[Numbers]  # the one that each game is in. Play may change the arrays


@dataclass(frozen=True)
class Spot:
    """Where a thing is. It is won by passing that room, unless it hangs on a way there."""

    room: int
    hangs: bool = False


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
    """An NPC, who wants a thing in a room, a thing that is carried, or a link used or left."""

    room: int
    leverage: int
    wanted: Spot | None
    carried: bool
    lever: int | None
    wants_it_used: bool


@dataclass(frozen=True)
class Effect:
    """One of a link's changes."""

    scene: int
    need: int
    penalty: int
    leverage: bool | None  # whether the room's can be had afterwards
    opens: bool


@dataclass(frozen=True)
class Lever:
    """A link."""

    kind: LinkKind | None
    spot: Spot
    effects: tuple[Effect, ...]


@dataclass(frozen=True)
class Mechanics:
    """Rooms are known by index, and the last is the finale. Its other scenes come after that."""

    numbers: Mapping[str, int] = field(hash=False)  # the rule set's, and its COUNTED_TERMS
    danger: Danger
    job: JobKind
    rooms: tuple[Scene, ...]
    side_scenes: tuple[Scene, ...]
    exits: tuple[tuple[int, int, bool], ...]  # from, to, and whether it hangs on a way
    lying: tuple[Spot, ...]  # leverage that no NPC holds
    levers: tuple[Lever, ...]
    npcs: tuple[Resident, ...]
    players: tuple[Player, ...]
    treasures: int  # carried in
    debt: int
    reward: int

    @property
    def scenes(self) -> tuple[Scene, ...]:
        return self.rooms + self.side_scenes

    @property
    def finale(self) -> tuple[int, ...]:
        """The indices of its scenes, in the order of play."""
        last = len(self.rooms) - 1
        return (last + 1, last, last + 2) if self.side_scenes else (last,) * bool(self.rooms)


def mechanics_of(adventure: Adventure, numbers: Mapping[str, int], danger: Danger) -> Mechanics:
    """Take the words out of an adventure. A number that is not given is Three Edges' own."""
    edges, rooms, story = built_in("edges"), adventure.dungeon.rooms, adventure.story
    given = {**edges.numbers, **numbers}
    known = facts.adventure_facts(adventure, ENGLISH).but(gentle=danger == "gentle")
    speaker = Speaker(given, edges.terms).knowing(known)
    index = {room.id: number for number, room in enumerate(rooms)}
    links = [link for link in adventure.dungeon.links if link.room in index]
    lying = [piece for piece in story.leverage if not piece.npc and piece.room in index]
    scenes = [_room(adventure, number, danger) for number in range(len(rooms))]
    if scenes:
        finale = speaker.knowing(facts.room_facts(rooms[-1], len(rooms), True, 0))
        scenes[-1] = replace(scenes[-1], penalty=finale.count(edges.terms["added"]))
        if facts.has_three_scenes(rooms[-1]):
            scenes[-1] = _with_bold_way(scenes[-1], rooms[-1], "face")
    carried = [each for pc in adventure.party.characters for each in pc.treasures]
    return Mechanics(
        numbers=given | {term: speaker.count(edges.terms[term]) for term in COUNTED_TERMS},
        danger=danger,
        job=story.job or "fetch",
        rooms=tuple(scenes),
        side_scenes=_side_scenes(rooms[-1], scenes[-1]) if rooms else (),
        exits=_exits(rooms, index),
        lying=tuple(Spot(index[piece.room], bool(piece.way)) for piece in lying),
        levers=tuple(_lever(link, adventure, index) for link in links),
        npcs=tuple(_resident(npc, adventure, links, index) for npc in adventure.npcs),
        players=_players(adventure),
        treasures=sum(each.id != PRIZE for each in carried),
        debt=adventure.party.debt or 0,
        reward=story.reward,
    )


def _bits(knacks: Iterable[Knack | None]) -> int:
    return sum({1 << KNACKS.index(knack) for knack in knacks if knack}) or UNMARKED


def _scene(index: int, known: facts.Facts, written: Room | FinaleScene) -> Scene:
    return SceneOf(
        room=index,
        need=known.need,
        penalty=known.penalty,
        damage_dice=known.damage,
        insults=known.traits,
        falling=known.hazard == "falling",
        drink=known.drink,
        ways=_bits(way.knack for way in written.ways),
        paying_way=0,
        finds=0,
        stakes=0,
        treasures=0,
        rumours=0,
    )


def _room(adventure: Adventure, index: int, danger: Danger) -> Scene:
    """Read a room. If things hang on several of its ways, all are taken to hang on the first."""
    room, story = adventure.dungeon.rooms[index], adventure.story
    finale = adventure.dungeon.rooms[-1].id
    scene = _scene(index, facts.room_facts(room, index + 1, False, 0), room)
    holders = {piece.npc for piece in story.leverage}
    wants = [(npc.id in holders, npc.wanted) for npc in adventure.npcs if npc.wanted]
    vital = [piece.way for piece in story.leverage if piece.room == room.id]
    vital += [wanted.way for matters, wanted in wants if matters and wanted.room == room.id]
    vital += [link.way for link in adventure.dungeon.links if link.room == room.id and link.way]
    finds = [number for number, way in enumerate(room.ways, 1) if way.find]
    others = [wanted.way for _, wanted in wants if wanted.room == room.id]
    hung = [n for n in (*vital, *finds, *others, *(door.way for door in room.exits)) if n]
    paying = room.ways[hung[0] - 1 : hung[0]] if hung else []
    return replace(
        scene,
        damage_dice=0 if danger == "gentle" else scene.damage_dice,
        paying_way=_bits(way.knack for way in paying) if paying else 0,
        finds=len(finds),
        stakes=BY_THE_WAY if any(vital) else PASSING if vital else 0,
        treasures=sum(each.id != PRIZE for each in room.treasures),
        rumours=sum(
            bool(each.truth) and (each.room or finale) == room.id for each in story.rumours
        ),
    )


def _side_scenes(room: Room, own: Scene) -> tuple[Scene, ...]:
    if not (room.approach and room.getaway and facts.has_three_scenes(room)):
        return ()
    known = facts.room_facts(room, own.room + 1, True, 0).but(penalty=own.penalty)
    first = _scene(
        own.room, facts.side_scene_facts(room.approach, "approach", known), room.approach
    )
    last = _scene(own.room, facts.side_scene_facts(room.getaway, "getaway", known), room.getaway)
    return _with_bold_way(first, room.approach, "approach"), last


def _with_bold_way(scene: Scene, written: Room | FinaleScene, part: str) -> Scene:
    """Return a scene of the finale with the find that one of its ways wins."""
    if len(written.ways) < BOLD_WAYS[part]:
        return scene
    bold = _bits([written.ways[BOLD_WAYS[part] - 1].knack])
    return replace(scene, paying_way=scene.paying_way or bold, finds=scene.finds + 1)


def _exits(rooms: list[Room], index: dict[str, int]) -> tuple[tuple[int, int, bool], ...]:
    exits = {
        (here, index[door.to], bool(door.way))
        for here, room in enumerate(rooms)
        for door in room.exits
        if door.to in index
    }
    for here in joined_in_order(rooms):
        exits |= {(here, here + 1, False), (here + 1, here, False)}
    return tuple(sorted(exits))


def _lever(link: Link, adventure: Adventure, index: dict[str, int]) -> Lever:
    rooms, monster = adventure.dungeon.rooms, lured_monster(adventure, link)

    def effect(change: Change) -> Effect:
        scene, moved = index[change.room], monster.penalty if monster else 0
        if scene == len(rooms) - 1 and facts.has_three_scenes(rooms[-1]):
            scene += {"approach": 1, "getaway": 2}.get(change.scene or "", 0)
        if change.monster == "leaves":
            moved = -ANY_PENALTY if monster and monster.id == "boss" else -moved
        return Effect(
            scene=scene,
            need=change.need or 0,
            penalty=moved if change.monster else 0,
            leverage=change.leverage == "uncovered" if change.leverage else None,
            opens=bool(change.opens),
        )

    effects = tuple(effect(change) for change in link.changes if change.room in index)
    return Lever(link.kind, Spot(index[link.room], bool(link.way)), effects)


def _resident(npc: Npc, adventure: Adventure, links: list[Link], index: dict[str, int]) -> Resident:
    wanted, levers = npc.wanted, {link.id: number for number, link in enumerate(links) if link.id}
    return Resident(
        room=index.get(npc.room, 0),  # a wanderer is met at the start
        leverage=sum(piece.npc == npc.id for piece in adventure.story.leverage if piece.npc),
        wanted=Spot(index[wanted.room], bool(wanted.way))
        if wanted and wanted.room in index
        else None,
        carried=bool(wanted and wanted.carrier),
        lever=levers.get(wanted.link) if wanted else None,
        wants_it_used=not wanted or wanted.used is not False,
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


def _players(adventure: Adventure) -> tuple[Player, ...]:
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
                groups[spare].append(_member(pc, adventure.npcs))
    return tuple(Player(tuple(owned[seat][0]), tuple(owned[seat][1])) for seat in sorted(owned))
