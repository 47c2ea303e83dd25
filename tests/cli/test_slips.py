"""Slips that a Keeper makes at the command line, or in an adventure written from nothing."""

import errno
import json
import os
from pathlib import Path

import pytest

from generator.adventure import file
from generator.adventure.mentions import resolved
from generator.base.files import slug
from generator.cli import delvepress, rolling
from tests.support import call

ROOM = "{title: Pit, hazard: falling, difficulty: easy}"
TINY = ("--seed", "a", "--players", 1, "--cards-each", 2)


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def written(text, name="a.yaml"):
    Path(name).write_text(text, encoding="utf-8")
    return Path(name)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
@pytest.mark.parametrize("name", ["pipe", "link"])
def test_a_pipe_or_device_is_never_replaced(name):
    os.mkfifo("pipe")
    os.symlink("pipe", "link")
    result = call("roll", *TINY, "-o", name, "--force")
    assert result.exit_code == 1 and "device or a pipe" in result.stderr
    assert Path("pipe").is_fifo() and Path("link").is_symlink()


@pytest.mark.parametrize(
    "words", ["render", "check", "odds", "roll", "roll -o", "roll --pack", "roll --after"]
)
def test_a_path_that_the_system_refuses_is_the_users_to_mend(words):
    result = call(*words.split(), "x" * 300)
    assert result.exit_code == 1 and "xxx" in result.stderr


def test_a_full_disk_under_standard_output_is_named(monkeypatch):
    def full(text):
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(rolling, "out", full)
    result = call("roll", *TINY)
    assert result.exit_code == 1 and "disk is full" in result.stderr


def test_where_roll_writes():
    assert "dungeon:" in call("roll", *TINY, "-o", "-").stdout
    assert not os.listdir()
    call("roll", *TINY, "-o", "game/")
    call("party", *TINY, "-o", "party.yml")
    assert file.load(Path("game/adventure.yaml")).party.characters
    assert file.load(Path("party.yml")).party.characters


@pytest.mark.parametrize(
    ("words", "status", "says"),
    [
        ("roll -o a.pdf", 2, "delvepress kit"),
        ("kit -o a.pdf", 2, "name a folder"),
        ("roll --card-size huge -o a.yaml", 1, "no card size"),
        ("roll --hand KS QH", 1, "--hand, put all the words in quotes"),
        ("roll --theme brewery --avoid alcohol --strict -o a.yaml", 1, "--strict"),
    ],
)
def test_a_slip_is_named_and_writes_nothing(words, status, says):
    result = call(*words.split())
    assert (result.exit_code, os.listdir()) == (status, [])
    assert says in result.stderr


def test_an_empty_pack_option_is_not_the_working_folder():
    written("not: [a table")
    assert call("roll", *TINY, "--pack", "").exit_code == 0


def test_a_title_survives_an_ascii_locale():
    title = "Café".encode().decode("ascii", "surrogateescape")
    result = call("roll", *TINY, "--title", title, "--format", "json")
    assert json.loads(result.stdout)["title"] == "Café"


def test_a_title_and_a_seed_fit_in_one_folder_name():
    assert len(f"{slug('洞' * 99)}-{slug('洞' * 99)}".encode()) < 255


@pytest.mark.parametrize("name", ["two.yaml", "two.json"])
def test_several_adventures_in_one_file_are_named_as_such(name):
    call("roll", *TINY, "--count", 2, "-o", name)
    assert "Save each by itself" in call("odds", name).stderr


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (f"rooms: [{ROOM}]", "under `rooms:`, indented under `dungeon:`"),
        (f"title: X\ndungeon: [{ROOM}]", "under `rooms:`, indented under `dungeon:`"),
        ("title: X\nparty: [Odo]", "under `characters:`, indented under `party:`"),
        ("party:\n  characters:\n  - nmae: Odo", "Did you mean 'name'?"),
    ],
)
@pytest.mark.parametrize("command", ["check", "odds"])
def test_a_misshapen_adventure_is_told_its_shape(command, text, says):
    result = call(command, written(text))
    assert result.exit_code == 1 and says in result.stderr


@pytest.mark.parametrize("text", ["title: X\ndungeon:", "title: X\nnpcs: [Odo]"])
def test_check_knows_an_adventure_with_no_rooms(text):
    result = call("check", written(text))
    assert result.exit_code == 0 and "(adventure)" in result.stderr


def test_people_may_be_bare_names_and_still_be_rerolled():
    path = written("npcs:\n- Odo\n- Ada # mine\nparty: {characters: [Bob, Cat]}\n")
    assert call("reroll", path, "npc-1,pc-2.name", "npc-2.look").exit_code == 0
    adventure = file.load(path)
    (first, ada), (bob, second) = adventure.npcs, adventure.party.characters
    assert (ada.name, bob.name) == ("Ada", "Bob") and ada.look and first.role
    assert first.name != "Odo" and second.name != "Cat" and "# mine" in path.read_text("utf-8")


@pytest.mark.parametrize("name", ["The Pit", "1.2"])
def test_any_id_can_be_mentioned_and_rerolled(name):
    room = f"{{id: {name}, {ROOM[1:]}"
    path = written(f"story: {{hook: See <{name}.title>}}\ndungeon: {{rooms: [{room}]}}")
    assert resolved(file.load(path))[0].story.hook == "See Pit"
    assert call("reroll", path, f"{name}.text").exit_code == 0


@pytest.mark.parametrize("npc", ["room: 1", "room: Pit", "look: <room1.title>"])
def test_a_near_miss_is_told_the_id(npc):
    path = written(f"npcs: [{{{npc}}}]\ndungeon: {{rooms: [{ROOM}]}}")
    (problem,) = resolved(file.load(path))[1]
    assert "you mean 'room-1'?" in problem.message


def test_a_file_of_a_pack_draws_on_its_neighbours():
    Path("pack").mkdir()
    written("theme: laundry", "pack/pack.yaml")
    written("garment: [vest]", "pack/words.yaml")
    written("load: [A wet <garment>]", "pack/loads.yaml")
    assert call("table", "pack/loads.yaml").stdout == "A wet vest\n"


def test_check_does_not_take_templates_for_tables():
    call("new", "templates", "look")
    assert "holds templates" in call("check", "look").stderr


@pytest.mark.parametrize("name", delvepress.list_commands(None))
def test_every_option_has_help(name):
    assert "\\b" not in call(name, "--help").stdout
    options = [each for each in delvepress.get_command(None, name).params if each.opts[0][0] == "-"]
    assert [each.name for each in options if not each.help] == []
