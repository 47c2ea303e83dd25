"""What an adventure tells a rule set. content/rules/facts.yaml lists the facts."""

from itertools import pairwise
from types import SimpleNamespace
from typing import Any

from ..adventure.creature import Creature
from ..adventure.model import Adventure, FinalePart, FinaleScene, Monster, Npc, Room
from ..base.locales import Locale
from ..base.located import bundled
from ..rules.people import USUAL_PLAYERS, nerve
from ..rules.tries import TRIES

_TYPES = {"number": int, "text": str, "flag": bool}
# Each fact's type, or else its choices.
FACTS_UNDER: dict[str, dict[str, type | list[str]]] = {
    key: {name: kind if isinstance(kind, list) else _TYPES[kind] for name, kind in kinds.items()}
    for key, kinds in bundled("rules/facts").items()
}
EVERY_FACT = {name: kind for kinds in FACTS_UNDER.values() for name, kind in kinds.items()}


class Facts(SimpleNamespace):
    """The facts that are known under one key of a rule set."""

    def but(self, **changed: Any) -> "Facts":
        """Return a copy in which these facts are changed."""
        assert changed.keys() <= vars(self).keys(), changed
        return Facts(**vars(self) | changed)


def facts_under(key: str, /, *parts: object, **given: Any) -> Facts:
    """Return the facts that are `given`, and any other from the first part that says it.

    A list gives its length.
    """
    found = {}
    for name, kind in FACTS_UNDER[key].items():
        found[name] = kind[0] if isinstance(kind, list) else kind()
        for part in () if name in given else parts:
            if value := getattr(part, name, None):
                found[name] = len(value) if isinstance(value, list) else value
                break
    return Facts(**found).but(**given)


def adventure_facts(adventure: Adventure, locale: Locale) -> Facts:
    """The facts of a whole adventure."""
    story, party, rooms = adventure.story, adventure.party, adventure.dungeon.rooms
    return facts_under(
        "everywhere",
        adventure,
        story,
        party,
        adventure.dungeon,
        gentle=adventure.danger == "gentle",
        level=adventure.level or 1,
        players=adventure.players or USUAL_PLAYERS,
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


def fatal_rooms(adventure: Adventure) -> dict[str, int]:
    """By each alcohol room's id, the number of a room that can follow it and kills the drunk."""
    rooms, numbers = adventure.dungeon.rooms, adventure.numbers()
    fatal = {room.id for room in rooms if room.hazard == "drowning" and room.need == TRIES}
    steps = [(room, after.id) for room, after in pairwise(rooms)]
    steps += [(room, door.to) for room in rooms for door in room.exits]
    return {bar.id: numbers[to] for bar, to in reversed(steps) if bar.alcohol and to in fatal}


def room_facts(room: Room, number: int, finale: bool, fatal_room: int) -> Facts:
    """The facts of one room."""
    return facts_under(
        "room",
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


def side_scene_facts(scene: FinaleScene, which: FinalePart, finale: Facts) -> Facts:
    """The scene before or after the finale's own: easy, with its monsters but no other card."""
    return finale.but(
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


def monster_facts(monster: Monster, finale: bool) -> Facts:
    """The facts of one monster."""
    creature, boss = monster.creature or Creature(), monster.id == "boss"
    number = creature.number or 1
    return facts_under("monster", monster, creature, boss=boss, finale=finale, number=number)


def npc_facts(npc: Npc) -> Facts:
    """The facts of one NPC."""
    return facts_under("npc", npc, nerve=nerve(npc.morale or 0), rolled=bool(npc.entry))
