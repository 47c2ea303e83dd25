"""A user's entries are drawn before ours, and the user hears where a pack falls short."""

from collections import Counter

import pytest

from generator.base.errors import Note
from tests.support import call, rolled

NAMES = ["Ash", "Birch", "Cedar", "Damson", "Elm", "Fir", "Gorse", "Hazel"]
SCENE = "  - {{title: {0}, hazard: falling, difficulty: {1}, text: A hole.}}\n"


@pytest.mark.parametrize("seed", range(5))
def test_a_users_names_and_scenes_come_first(seed, tmp_path):
    (tmp_path / "names.txt").write_text("\n".join(NAMES))
    scenes = SCENE.format("Mine A", "easy") + SCENE.format("Mine B", "easy")
    (tmp_path / "scenes.yaml").write_text(f"scenes:\n{scenes}")
    adventure = rolled(seed, pack=[str(tmp_path)], complexity="plain")
    people = [adventure.story.patron, *adventure.npcs, *adventure.party.characters]
    assert sorted(each.name for each in people if each.name in NAMES) == NAMES
    titles = [room.title for room in adventure.dungeon.rooms]
    assert sorted(title for title in titles if title.startswith("Mine ")) == ["Mine A", "Mine B"]


def test_a_table_that_nothing_draws_from_is_named(tmp_path):
    (tmp_path / "weather.txt").write_text("Rain\nFog")
    said = call("roll", "--seed", 1, "--pack", tmp_path)
    assert said.exit_code == 0 and "no adventure draws from 'weather'" in said.stderr


def test_too_few_scenes_are_counted(tmp_path):
    scenes = "".join(SCENE.format(level, level) for level in ("easy", "difficult", "awesome"))
    (tmp_path / "scenes.yaml").write_text(f"scenes:\n  replace: true\n  entries:\n{scenes}")
    with pytest.warns(Note) as notes:
        rooms = rolled(pack=[str(tmp_path)], complexity="plain").dungeon.rooms[:-1]
    easy = Counter(room.title.lower() for room in rooms)["easy"]
    assert easy > 2 and f"{easy - 1} more easy" in str(notes[0].message)
