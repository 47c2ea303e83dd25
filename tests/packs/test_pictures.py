"""A pack entry's picture reaches what is rolled from it, and is saved beside the adventure."""

import shutil

import pytest
from PIL import Image

from generator.adventure import file
from tests.support import call

TREASURES = "treasures: {replace: true, entries: [{name: a, image: art/A b.png}, b]}"


@pytest.fixture
def pack(tmp_path):
    (tmp_path / "pack" / "art").mkdir(parents=True)
    Image.new("RGB", (40, 40), "red").save(tmp_path / "pack" / "art" / "A b.png")
    (tmp_path / "pack" / "things.yaml").write_text(TREASURES)
    return tmp_path / "pack"


def pictures(folder):
    return {thing.image for thing in file.load(folder).pictured() if thing.image}


@pytest.mark.parametrize("command", [["roll"], ["kit", "--only", "keeper", "--format", "html"]])
def test_it_prints_without_the_pack(command, pack, tmp_path):
    kit = tmp_path / "kit"
    assert call(*command, "--seed", 1, "--pack", pack, "-o", f"{kit}/", "--strict").exit_code == 0
    [name] = pictures(kit)
    assert (kit / name).read_bytes() == (pack / "art" / "A b.png").read_bytes()
    shutil.rmtree(pack)
    assert call("render", kit, "--only", "keeper", "--format", "html", "--strict").exit_code == 0


def test_a_reroll_brings_the_picture_of_a_new_entry(pack, tmp_path):
    kit = tmp_path / "kit"
    call("roll", "--seed", 1, "-o", f"{kit}/")
    assert call("reroll", kit, "dungeon", "--pack", pack, "--seed", 1).exit_code == 0
    [name] = pictures(kit)
    assert (kit / name).is_file()


def test_a_roll_to_the_terminal_says_that_nothing_is_copied(pack):
    assert "copied only beside a file" in call("roll", "--seed", 1, "--pack", pack).stderr


@pytest.mark.parametrize(
    ("image", "fault"),
    [("art/c.png", "is not there"), ("../c.png", "lies outside"), ("things.yaml", "not a picture")],
)
def test_a_picture_that_cannot_be_used_is_an_error(image, fault, pack):
    (pack / "things.yaml").write_text(TREASURES.replace("art/A b.png", image))
    result = call("check", pack)
    assert result.exit_code != 0 and "things.yaml:1:" in result.output and fault in result.output
