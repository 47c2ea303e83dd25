"""What a rule set may ask about, in `when:`, and print, in {braces}."""

from dataclasses import dataclass, fields, replace
from typing import Any, Literal, TypeVar

from ..adventure.creature import Creature, Effect, Hide, Mettle, Movement, Pace, Size, Worth
from ..adventure.model import Adventure, Character, FinaleScene, Monster, Npc, Room
from ..base.locales import Locale
from ..rules.cards import DIFFICULTIES, Difficulty, RoomHazard, is_red, tier, worth
from ..rules.knacks import JobKind, LeverageKind
from ..rules.people import USUAL_PLAYERS, Reaction, nerve

Scene = Literal["room", "approach", "face", "getaway"]
Facts = TypeVar("Facts")


@dataclass(frozen=True)
class AdventureFacts:
    """Known everywhere."""

    gentle: bool
    players: int
    level: int
    job: JobKind
    subject: str
    reward: int
    debt: int
    creditor: str
    terms: str
    hoard: int
    last_room: int
    npcs: int
    leverage: int
    three_scenes: bool
    any_damage: bool
    any_traits: bool
    any_drink: bool
    any_ways: bool
    prize: bool = True
    any_dealt: bool = True
    goal: str = ""
    links: int = 0
    any_finds: bool = False


@dataclass(frozen=True)
class RoomFacts:
    number: int
    hazard: RoomHazard
    difficulty: Difficulty
    need: int
    penalty: int
    damage: int
    traits: int
    drink: bool
    figurative: bool
    monsters: int
    treasures: int
    ways: int
    extra_crazy: bool
    finale: bool
    scene: Scene = "room"
    play_tier: int = 1
    fatal_room: int = 0  # a drowning of three successes that can follow this alcohol room


@dataclass(frozen=True)
class WayFacts:
    knack: str
    knack_name: str
    # Under `pays`, the thing that hangs on it.
    prize_kind: Literal["none", "find", "wanted", "leverage", "link", "exit"] = "none"
    name: str = ""
    text: str = ""
    npc: str = ""
    room: int = 0


@dataclass
class LinkFacts:
    link: str  # its name
    link_kind: str
    link_room: str
    link_letter: str
    used: bool = True  # under `want`: whether the NPC would have it used. `npc` is their rival
    # The rest are of one change, as things stand after it.
    to_room: str = ""
    finale: bool = False
    scene: Scene = "room"
    need: int = 0
    easier: bool = False
    harder: bool = False
    monster: str = ""
    boss: bool = False
    leaves: bool = False
    arrives: bool = False
    moved: int = 0  # that monster's penalty
    penalty: int = 0
    uncovers: bool = False
    loses: bool = False
    thing: str = ""  # the leverage that lies there
    npc: str = ""  # whoever holds leverage there
    opens: bool = False


@dataclass(frozen=True)
class MonsterFacts:
    name: str
    penalty: int
    body: str
    hp: int  # 0 unless the file gives it, as for one that has met the party before
    boss: bool
    finale: bool
    number: int
    size: Literal[Size, ""]  # here and below, empty if the file does not say
    hide: Literal[Hide, ""]
    pace: Literal[Pace, ""]
    moves: Literal[Movement, ""]
    mettle: Literal[Mettle, ""]
    attack: str
    wants: str
    trick: str
    effect: Literal[Effect, ""]


@dataclass(frozen=True)
class TreasureFacts:
    name: str
    quality: Literal[Worth, ""]
    is_prize: bool


@dataclass(frozen=True)
class MoneyFacts:
    crowns: int


@dataclass(frozen=True)
class NpcFacts:
    name: str
    hp: int  # here and for a character, 0 unless the file gives it
    morale: int
    nerve: str
    reaction: Reaction
    rolled: bool = True  # rather than written by the user


@dataclass(frozen=True)
class CharacterFacts:
    hp: int
    armour: int
    background_edge: str
    gear_edge: str
    plan_edge: str


@dataclass(frozen=True)
class LeverageFacts:
    kind: LeverageKind
    name: str
    text: str
    npc: str
    room: int
    link: str = ""  # the link that uncovers it, if one must


@dataclass(frozen=True)
class WantedFacts:
    name: str
    npc: str
    npc_room: int
    room: int
    carrier: str


@dataclass(frozen=True)
class CardFacts:
    """A worksheet's hand and, under `card`, one card of it."""

    hand: int
    tier: int = 1
    difficulty: Difficulty = "easy"
    worth: int = 0
    red: bool = False


@dataclass(frozen=True)
class ProductFacts:
    product: str


@dataclass(frozen=True)
class BoxFacts:
    short: bool  # the page has room only for the least that a table can play by


def _read(kind: type[Facts], *parts: object, **given: Any) -> Facts:
    """Return the facts that are `given`, and any other from the first part that has its name.

    A list gives its length, and a key that is not written gives 0 or nothing.
    """
    for fact in fields(kind):  # type: ignore[arg-type]
        holder = next((part for part in parts if hasattr(part, fact.name)), None)
        if holder and fact.name not in given:
            value = getattr(holder, fact.name) or (0 if fact.type is int else "")
            given[fact.name] = len(value) if isinstance(value, list) else value
    return kind(**given)


def adventure_facts(adventure: Adventure, locale: Locale) -> AdventureFacts:
    """The facts of a whole adventure."""
    story, party, rooms = adventure.story, adventure.party, adventure.dungeon.rooms
    return _read(
        AdventureFacts,
        adventure,
        story,
        party,
        adventure.dungeon,
        gentle=adventure.danger == "gentle",
        level=adventure.level or 1,
        players=adventure.players or USUAL_PLAYERS,
        job=story.job or "fetch",
        subject=locale.mid_sentence(story.subject),
        creditor=locale.mid_sentence(party.creditor),
        last_room=len(rooms),
        three_scenes=bool(rooms) and has_three_scenes(rooms[-1]),
        any_damage=any(room.cards.damage for room in rooms),
        any_traits=any(room.cards.traits for room in rooms),
        any_drink=any(room.alcohol for room in rooms),
        any_dealt=any(room.scene or room.cards.base for room in rooms) or not rooms,
        any_ways=any(room.ways for room in rooms),
        any_finds=any(way.find for room in rooms for way in room.ways),
        prize=any(thing.id == "prize" for thing in adventure.things()),
    )


def has_three_scenes(room: Room) -> bool:
    """Whether a scene is written both before and after the room's own."""
    return bool(room.approach and room.getaway) and not room.is_safe


def room_facts(room: Room, number: int, finale: bool, fatal_room: int) -> RoomFacts:
    """The facts of one room."""
    return _read(
        RoomFacts,
        room,
        number=number,
        hazard=room.our_hazard,
        damage=min(len(room.cards.damage), 2),
        traits=min(len(room.cards.traits), 2),
        drink=room.alcohol,
        figurative=bool(room.figurative),
        extra_crazy=room.cards.extra_crazy,
        finale=finale,
        scene="room",
        fatal_room=fatal_room,
    )


def side_scene_facts(scene: FinaleScene, which: Scene, finale: RoomFacts) -> RoomFacts:
    """The scene before or after the finale's own: easy, with its monsters but no other card."""
    return replace(
        finale,
        scene=which,
        hazard=scene.hazard or finale.hazard,
        difficulty="easy",
        need=1,
        damage=0,
        traits=0,
        drink=False,
        treasures=0,
        ways=len(scene.ways),
    )


def card_facts(hand: int, card: str) -> CardFacts:
    """The facts of one dealt card."""
    return CardFacts(hand, tier(card), DIFFICULTIES[tier(card) - 1], worth(card), is_red(card))


def monster_facts(monster: Monster, finale: bool) -> MonsterFacts:
    """The facts of one monster."""
    creature, boss = monster.creature or Creature(), monster.id == "boss"
    number = creature.number or 1
    return _read(MonsterFacts, monster, creature, boss=boss, finale=finale, number=number)


def npc_facts(npc: Npc) -> NpcFacts:
    """The facts of one NPC. One with no rolled reaction is wary."""
    morale = npc.morale or 0
    reaction = npc.reaction or "wary"
    return NpcFacts(npc.name, npc.hp or 0, morale, nerve(morale), reaction, bool(npc.entry))


def character_facts(character: Character) -> CharacterFacts:
    """The facts of one character."""
    hp, edges = character.hp or 0, character.edges
    return CharacterFacts(hp, character.armour, edges.background, edges.gear, edges.plan)
