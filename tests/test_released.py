"""Files saved with a released format open whole. Add a folder for each new format; never edit one."""

import shutil
from pathlib import Path

import pytest
import yaml

from generator.adventure import authorship, file
from generator.press.paper.settings import Settings, load_settings
from tests.support import call

RELEASES = sorted((Path(__file__).parent / "released").iterdir())


def holds(now, then):
    """Whether all that was saved is still there. Later releases may add to it, and redo checksums."""
    if isinstance(then, dict):
        kept = then.keys() - {"checksums"}
        return then.keys() <= now.keys() and all(holds(now[key], then[key]) for key in kept)
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == (then.removesuffix("\n") if isinstance(then, str) else then)  # as after YAML's |


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
class TestRelease:
    def test_the_adventure_opens_whole(self, release):
        saved = yaml.safe_load((release / file.NAME).read_text(encoding="utf-8"))
        now = yaml.safe_load(file.as_yaml(file.load(release), release))
        assert holds(now | {"delvepress": saved["delvepress"]}, saved)
        assert not holds(now | {"npcs": now["npcs"][::-1]}, saved)

    def test_upgrading_counts_nothing_rolled_as_the_users(self, release, tmp_path):
        shutil.copy(release / file.NAME, tmp_path)
        assert call("upgrade", tmp_path).exit_code == 0
        upgraded = file.load(tmp_path)
        assert not any(map(authorship.own_values, authorship.holders(upgraded).values()))
        room = upgraded.dungeon.rooms[0]
        room.title = "Mine"
        assert [value.words for value in authorship.own_values(room)] == ["Mine"]

    def test_it_prints_without_its_pack(self, release, tmp_path):
        shutil.copy(release / file.NAME, tmp_path)
        assert call("render", tmp_path, "--format", "html", "--strict").exit_code == 0

    def test_the_recipe_and_its_pack_roll(self, release):
        assert call("check", release / "recipe.yaml", release / "pack").exit_code == 0
        assert (
            f"theme: {file.load(release).theme}\n" in call("roll", release / "recipe.yaml").stdout
        )

    def test_the_settings_load(self, release, monkeypatch):
        monkeypatch.setenv("DELVEPRESS_SETTINGS", str(release))
        assert load_settings() == Settings(back_right=1.5, back_down=-0.5)


SECOND = Path(__file__).parent / "released" / "format-2"


def test_a_campaign_of_format_2_opens_whole_and_goes_on(tmp_path):
    saved = yaml.safe_load((SECOND / "next" / file.NAME).read_text(encoding="utf-8"))
    now = yaml.safe_load(file.as_yaml(file.load(SECOND / "next"), SECOND / "next"))
    assert holds(now | {"delvepress": 2}, saved)
    assert call("roll", "--after", SECOND, "--fork", "-o", tmp_path / file.NAME).exit_code == 0
    assert [grave.name for grave in file.load(tmp_path).campaign.graves] == ["Thatch"]


def test_a_rule_set_and_templates_of_format_2_print(tmp_path):
    own = ["--rules", SECOND / "rules.yaml", "--templates", SECOND / "templates"]
    result = call("render", SECOND, *own, "--only", "wanted,rules", "--strict", "-o", tmp_path)
    assert result.exit_code == 0, result.output
    assert {"wanted.pdf", "rules.pdf"} <= {path.name for path in tmp_path.iterdir()}


THIRD = Path(__file__).parent / "released" / "format-3"


@pytest.mark.parametrize("name", ["next", "own"])
def test_a_later_game_and_an_imported_dungeon_of_format_3_open_whole_and_print(name, tmp_path):
    saved = yaml.safe_load((THIRD / name / file.NAME).read_text(encoding="utf-8"))
    now = yaml.safe_load(file.as_yaml(file.load(THIRD / name), THIRD / name))
    assert holds(now | {"delvepress": 3}, saved)
    result = call("render", THIRD / name, "--only", "keeper", "--strict", "-o", tmp_path)
    assert result.exit_code == 0, result.output


def test_a_rule_set_of_format_3_prints(tmp_path):
    own = ["--rules", THIRD / "rules.yaml", "--only", "rules,keeper"]
    assert call("render", THIRD, *own, "--strict", "-o", tmp_path).exit_code == 0
