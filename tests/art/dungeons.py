"""Dungeons of any size, made quickly, for testing maps."""

from generator.adventure.model import Adventure, Dungeon, Exit, Monster, Room, Treasure
from generator.adventure.site import Site
from generator.art.maps import draw_map
from generator.art.maps.arrangement import arrange
from generator.art.settings import SETTINGS
from generator.base.chance import Chance
from generator.base.locales import ENGLISH
from generator.roll.exits import roll_shape
from generator.rules.cards import DIFFICULTIES


def dungeon(site, count, seed):
    chance = Chance(seed, "rooms")
    rooms = [
        Room(
            id=f"room-{number}",
            title="A room",
            hazard=chance.weighted(("drowning", "falling", "none"), (5, 5, 1)),
            difficulty=chance.weighted(DIFFICULTIES, (4, 3, 1)),
            setting=chance.pick(list(SETTINGS)),
            monsters=[
                Monster(penalty=chance.between(1, 3)) for _ in range(chance.pick((0, 0, 1, 2)))
            ],
            treasures=[Treasure()] * chance.between(0, 1),
            exits=[Exit(f"room-{to}", by) for to, by in exits],
        )
        for number, exits in enumerate(roll_shape(count, count // 8, chance).exits)
    ]
    site = site if isinstance(site, Site) else Site(site)
    return Adventure(seed=str(seed), dungeon=Dungeon(site=site, rooms=rooms))


def drawn_map(adventure, audience="keeper", plan=None):
    return draw_map(adventure, plan or arrange(adventure), audience, ENGLISH)
