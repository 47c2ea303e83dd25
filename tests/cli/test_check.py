import pytest

from generator.base.files import CONTENT
from generator.packs.library import our_themes
from tests.support import call

ROOMS = """\
dungeon:
  rooms:
  - title: A Pit
    hazard: falling
    difficulty: awesome
    alcohol: true
    setting: chsam
    short: As in <room-9.title>.
    text: Mind it.
"""


def check(folder, name, text, *options):
    (folder / name).write_text(text, encoding="utf-8")
    return call("check", folder / name, *options)


@pytest.mark.parametrize("folder", ["core", *(f"themes/{theme}" for theme in our_themes())])
def test_our_content_is_clean(folder):
    result = call("check", "--strict", CONTENT / folder)
    assert (result.exit_code, result.stderr) == (0, f"{CONTENT / folder} (pack): no problems.\n")


@pytest.mark.parametrize(
    ("name", "text", "kind"),
    [
        ("a.yaml", "npcs: 2\nlength: speed\navoid: [rats]", "recipe"),
        ("a.yaml", "# nothing yet", "recipe"),
        ("a.yaml", "npcs: [Odo, Pim]", "table"),
        ("a.yaml", "title: Sky\nentries: [rain]", "table"),
        ("a.yaml", "dungeon:\n  1-3: wet\n  4-6: deep", "table"),
        (
            "a.yaml",
            "dungeon:\n  rooms: [{title: A, hazard: falling, difficulty: easy}]",
            "adventure",
        ),
        ("a.csv", "d2,Sky\n1,Rain\n2,Fog", "table"),
        ("pack.yaml", "theme: mine", "pack"),
    ],
)
def test_it_works_out_what_a_file_is(tmp_path, name, text, kind):
    result = check(tmp_path, name, text)
    assert (result.exit_code, result.stdout) == (0, "")
    assert f"({kind}): no problems" in result.stderr


def test_a_rolled_adventure_and_the_presets_pass(tmp_path):
    call("roll", "speed", "--seed", "a", "-o", tmp_path / "adventure.yaml")
    result = call("check", "--strict", tmp_path, "speed", "convention", "epic")
    assert (result.exit_code, result.stderr.count("no problems")) == (0, 4)


def test_an_adventures_faults_are_warnings_unless_strict(tmp_path):
    result = check(tmp_path, "a.yaml", ROOMS)
    assert result.exit_code == 0
    for expected in ("a.yaml:6:14: room 1", "Did you mean 'chasm'?", "the id 'room-9'"):
        assert expected in result.stderr
    assert check(tmp_path, "a.yaml", ROOMS, "--strict").exit_code == 1


def test_text_that_will_not_fit(tmp_path):
    room = "dungeon:\n  rooms:\n  - {title: A, hazard: falling, difficulty: easy, text: %s}"
    result = check(tmp_path, "a.yaml", room % ("word " * 600), "--strict")
    assert result.exit_code == 1 and "a.yaml:3:" in result.stderr


def test_a_typo_does_not_hide_an_adventures_other_faults(tmp_path):
    result = check(tmp_path, "a.yaml", ROOMS + "    tresures: [a]\n")
    assert result.exit_code == 1
    assert "Did you mean 'treasures'?" in result.stderr and "an alcohol room" in result.stderr


def test_all_of_a_recipes_faults_at_once(tmp_path):
    text = "playres: 3\ntheme: wale\navoid: [spidres]\ncards_each: 30\nprint: {card_size: pokr}"
    result = check(tmp_path, "a.yaml", text)
    assert result.exit_code == 1
    for expected in ("'players'?", "'whale'?", "'spiders'?", "the deck has 52", "'poker'?"):
        assert expected in result.stderr


def test_all_of_a_packs_faults_at_once_and_a_file_sees_its_neighbours(tmp_path):
    (tmp_path / "pack.yaml").write_text("theme: mine\nlandmark: towr")
    (tmp_path / "sky.csv").write_text("d6,Sky\n1-2,Rain\n4-6,Fog")
    (tmp_path / "broken.yaml").write_text("a:\n\t- b")
    assert check(tmp_path, "t.yaml", "treasures: [a jar of <sky>]").exit_code == 0
    result = call("check", tmp_path, tmp_path / "missing.yaml")
    assert result.exit_code == 1
    for expected in (
        "pack.yaml:2:11:",
        "sky.csv:3:1: gap",
        "broken.yaml:2:1: a tab",
        "no such file",
    ):
        assert expected in result.stderr
