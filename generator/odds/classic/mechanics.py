"""An adventure with its words taken out: all that the odds depend on."""

from dataclasses import dataclass

from ...adventure.model import Adventure, Character, Room
from ...rules import edges, people
from ...rules.cards import RoomHazard
from ...rules.edges import Danger, Harm

PRIZE = "prize"  # the id of the treasure that the patron pays for


@dataclass(frozen=True)
class Challenge:
    hazard: RoomHazard
    need: int
    penalty: int
    harm: Harm
    trait_cards: int
    alcohol: bool
    treasures: int


@dataclass(frozen=True)
class Hero:
    hp: int | None = None  # rolled afresh each game, if not known
    armour: int = 0
    treasures: int = 0


@dataclass(frozen=True)
class Player:
    heroes: tuple[Hero, ...]
    spares: tuple[Hero, ...]


@dataclass(frozen=True)
class Mechanics:
    danger: Danger
    rooms: tuple[Challenge, ...]
    players: tuple[Player, ...]
    debt: int
    reward: int
    inherited: int  # treasures of those who are dead before the game begins
    has_prize: bool
    goal: int | None  # the room to pass for the reward; none if the prize is already carried


def mechanics_of(adventure: Adventure, danger: Danger) -> Mechanics:
    rooms, everyone = adventure.dungeon.rooms, adventure.party.characters
    carried = any(each.id == PRIZE for pc in everyone for each in pc.treasures)
    lying = [n for n, room in enumerate(rooms) if any(each.id == PRIZE for each in room.treasures)]
    return Mechanics(
        danger=danger,
        rooms=tuple(_challenge(room, danger) for room in rooms),
        players=_players(everyone, adventure.players or 4),
        debt=adventure.party.debt or 0,
        reward=adventure.story.reward,
        inherited=sum(len(pc.treasures) for pc in everyone if pc.dead),
        has_prize=carried or bool(lying),
        goal=None if carried else lying[0] if lying else len(rooms) - 1,
    )


def _challenge(room: Room, danger: Danger) -> Challenge:
    return Challenge(
        hazard=room.our_hazard,
        need=room.need,
        penalty=room.penalty,
        harm=edges.harm(danger, len(room.cards.damage), room.alcohol),
        trait_cards=len(room.cards.traits),
        alcohol=room.alcohol,
        treasures=len(room.treasures),
    )


def _players(everyone: list[Character], players: int) -> tuple[Player, ...]:
    """Each player who has anyone in the file. An empty file gets the usual party, unarmoured."""
    if not everyone:
        seats = range(people.party_size(players))
        return tuple(Player((Hero(),) * len(seats[seat::players]), ()) for seat in range(players))
    owned: dict[int, tuple[list[Hero], list[Hero]]] = {}
    for spare in False, True:
        for place, pc in enumerate(pc for pc in everyone if pc.spare == spare):
            groups = owned.setdefault(pc.player or place % players + 1, ([], []))
            if not pc.dead:
                groups[spare].append(Hero(pc.hp, pc.armour, len(pc.treasures)))
    return tuple(Player(tuple(owned[seat][0]), tuple(owned[seat][1])) for seat in sorted(owned))
