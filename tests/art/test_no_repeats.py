"""No kit shows one picture twice. Pictures are compared by what they are of, not by their shake."""

import pytest

from generator.art.monsters import plate_of_body
from generator.art.portraits import costume
from generator.art.subjects import body_of, props_of, scene_as_room, setting_of
from generator.art.treasures import plate_of
from generator.base.chance import Chance
from generator.packs.library import our_themes
from tests.support import rolled, sweep


def likeness(person):
    """What a person wears whatever the chance."""
    tries = [set(costume(person, Chance(seed)).items()) for seed in range(6)]
    return frozenset(set.intersection(*tries))


@pytest.mark.parametrize("theme", our_themes())
def test_no_kit_shows_a_picture_twice(theme):
    for seed in range(sweep(5, 100)):
        adventure = rolled(seed, theme=theme)
        rooms, last = adventure.dungeon.rooms, adventure.dungeon.rooms[-1]
        scenes = rooms + [
            scene_as_room(last, side) for side in (last.approach, last.getaway) if side
        ]
        pictures = [(setting_of(room), props_of(room), room.liquid) for room in scenes]
        pictures += [
            plate_of_body(body_of(each), each.name) for room in rooms for each in room.monsters
        ]
        pictures += [plate_of(each) for room in rooms for each in room.treasures]
        pictures += map(likeness, [*adventure.npcs, *adventure.party.characters])
        assert len(set(pictures)) == len(pictures), seed
