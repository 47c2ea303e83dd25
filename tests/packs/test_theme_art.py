"""A theme is a folder: its look, site, cover and drawings need no Python."""

import re
import shutil
from pathlib import Path
from typing import get_args

import pytest

from generator.adventure.file import as_yaml, load, parse
from generator.adventure.model import Monster, Room, Treasure
from generator.adventure.site import THEMES, site_names, theme_names
from generator.adventure.theme_art import model
from generator.adventure.theme_art.checking import check_art
from generator.adventure.theme_art.folders import our_art
from generator.art.covers import cover
from generator.art.looks import look_of
from generator.art.monsters import monster_picture
from generator.art.rooms import picture
from generator.art.sketch import FIGURE
from generator.art.treasures import treasure_picture
from generator.base.errors import InputError, Note, Source
from generator.base.files import CONTENT
from generator.packs.pack import load_pack
from tests.art.dungeons import drawn_map
from tests.support import call

STARTER = CONTENT / "starters" / "pack"
SQUARE = "outline: 0,0 90,0 90,70 0,70\n"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200">{}</svg>'


def pack(folder, files):
    folder /= "barge"
    (folder / "art").mkdir(parents=True)
    for name, text in ({"pack.yaml": "theme: barge\n"} | files).items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def rolled_without_its_pack(folder):
    saved = folder.parent / "kit" / "adventure.yaml"
    result = call("roll", "--seed", 1, "--length", "speed", "--pack", folder, "-o", saved)
    assert result.exit_code == 0, result.output
    shutil.rmtree(folder)
    return load(saved)


@pytest.mark.parametrize("name", site_names())
def test_our_art_passes_the_checks_that_a_users_must(name):
    art = our_art(name)
    check_art(art)
    assert art.site and art.landmark and bool(art.look) == bool(art.cover) == (name != "cave")


def test_every_pose_that_can_be_named_exists():
    assert set(get_args(model.Pose)) == set(FIGURE["poses"])


def test_no_python_names_a_theme():
    quoted = re.compile(f"""["']({"|".join(theme_names())})["']""")
    sources = (CONTENT.parent / "generator").rglob("*.py")
    assert [file.name for file in sources if quoted.search(file.read_text("utf-8"))] == []


def test_a_renamed_copy_of_our_folder_is_a_whole_theme(tmp_path):
    copy = rolled_without_its_pack(Path(shutil.copytree(THEMES / "tower", tmp_path / "Wet Spire")))
    assert copy.theme == "wet-spire"
    drawn = look_of(copy), cover(copy), drawn_map(copy)
    copy.theme, copy.art = "tower", None
    assert drawn == (look_of(copy), cover(copy), drawn_map(copy))


def test_the_starter_prints_in_its_own_look_without_its_pack(tmp_path):
    adventure = rolled_without_its_pack(Path(shutil.copytree(STARTER, tmp_path / "starter")))
    assert parse(Source("again", as_yaml(adventure)), Path()).art == adventure.art
    assert drawn_map(adventure).width == 950
    result = call("render", tmp_path / "kit", "--only", "zine", "--format", "html")
    assert result.exit_code == 0, result.output
    assert "#0b6e75" in next((tmp_path / "kit").glob("zine*.html")).read_text("utf-8")


def test_a_drawing_can_be_a_prop_a_body_or_a_shape():
    one, other = {"thing": "red box 20,20 80,99"}, {"thing": "ink oval 50,50 40"}
    room = Room(title="Pit", hazard="falling", props=["things"])
    lair = Room(title="Pit", hazard="falling", monsters=[Monster(body="Thing")])
    for draw, subject in (
        (picture, room),
        (picture, lair),
        (monster_picture, Monster(body="thing")),
        (treasure_picture, Treasure(shape="thing")),
    ):
        assert draw(subject, "seed", drawings=one) != draw(subject, "seed", drawings=other)


def test_an_svg_becomes_strokes_in_our_colours_with_its_holes(tmp_path):
    shapes = (
        '<g transform="scale(2)"><path fill="#c00" d="M0 0H50V25H0zM10 10H20V20H10z"/></g>'
        '<line x2="100" y2="50" stroke="black"/><text>Barge</text>'
    )
    files = {"art/drawings.yaml": "flag: flag.svg", "art/flag.svg": SVG.format(shapes)}
    with pytest.warns(Note, match="only its shapes are drawn"):
        drawings = load_pack(pack(tmp_path, files)).art.drawings
    assert re.findall(r"[a-z]+(?= poly)", drawings["flag"]) == ["red", "paper", "line"]
    assert "0.0,50.0 100.0,50.0 100.0,100.0" in drawings["flag"]
    assert treasure_picture(Treasure(shape="flag"), "seed", drawings).extent()


def test_tables_may_still_have_these_file_names(tmp_path):
    files = {
        "look.yaml": "accent: [posh, rough]\n",
        "site.yaml": "- a ditch\n",
        "cover.yaml": "die: d2\n1: a bush\n2: a wall\n",
        "art/drawings.yaml": "a horse: 3\na house: 1\n",
    }
    loaded = load_pack(pack(tmp_path, files))
    assert loaded.art is None and len(loaded.tables) == 4


@pytest.mark.parametrize(
    ("name", "text", "line", "message"),
    [
        ("art/drawings.yaml", "a: |\n  line 0,0 9,9\n\n  papr oval 5,5 2\n", 4, "mean 'paper'"),
        ("art/drawings.yaml", "a: line 0,0 9,9\nb: paper box 0,0\n", 2, "paper box 10,20 90,80"),
        ("art/drawings.yaml", "a: paper oval 5,5\n", 1, "too much or too little"),
        ("art/drawings.yaml", "a: line 0,0 9,9 ink oval 5,5 2\n", 1, "starts a new step"),
        ("art/drawings.yaml", "a: teeth 5 1,1 1,1\n", 1, "twice running"),
        ("art/drawings.yaml", "a: line 0,0 9,99999\n", 1, "too large"),
        ("art/drawings.yaml", "a: line 0,0 9,9; put a 5,5 1\n", 1, "cannot `put` another"),
        ("art/drawings.yaml", "a: maybe line 0,0 9,9\n", 1, "always drawn"),
        ("art/drawings.yaml", "a: line 0,0 9,9\nb: gone.svg\n", 2, "gone.svg"),
        ("art/drawings.yaml", "a: ../../a.svg\n", 1, "outside the pack's folder"),
        ("look.yaml", "font: deco\naccent: reddish\n", 2, "not a colour"),
        ("look.yaml", "accent: #123456\n", 1, "in quotes"),
        ("look.yaml", "font: deco\nwalls: {around: tile}\n", 2, "mean 'tiles'"),
        ("look.yaml", "ornaments: [waves, spikes, buntin]\n", 1, "mean 'bunting'"),
        ("site.yaml", SQUARE + "materials: {wall: brick}\n", 2, "mean 'bricks'"),
        ("site.yaml", SQUARE + "behind: |\n  put gull 5,5\n  put gul 9,9\n", 4, "mean 'gull'"),
        ("site.yaml", SQUARE + "behind: put gull 5,5 oval\n", 2, "too much or too little"),
        ("site.yaml", SQUARE + "behind: strew 2 gull oval 5,5 9,9\n", 2, "expected points"),
        ("site.yaml", SQUARE + "sheet: 900,700\n", 1, "fill 25%"),
        ("site.yaml", SQUARE + "door: 0,5 5,5\n", 2, "needs a `sheet`"),
        ("cover.yaml", "title: above\nstrokes: |\n  put bos 5,5 .4\n", 3, "mean 'boss'"),
        ("cover.yaml", "title: above\nsize: 9000,1\n", 2, "too large"),
        ("art/landmark.yaml", "strokes: line 0,0 9,9\nfinds: [skul]\n", 2, "mean 'skull'"),
    ],
)
def test_bad_art_is_refused_at_its_line(tmp_path, name, text, line, message):
    with pytest.raises(InputError, match=re.escape(message)) as caught:
        load_pack(pack(tmp_path, {name: text}))
    place = caught.value.problems[0].place
    assert (Path(place.source.name).name, place.line) == (Path(name).name, line)


def test_a_bad_stroke_is_one_error_and_its_neighbours_are_still_known(tmp_path):
    drawings = "eel: line 0,0 9,9\noar: paper box 1,2\n"
    files = {"art/drawings.yaml": drawings, "monsters.yaml": "- {name: Al, body: oar}\n"}
    assert "1 error." in call("check", pack(tmp_path, files)).output


def test_art_typed_into_an_adventure_is_checked_too():
    text = "dungeon: {}\nart:\n  drawings:\n    mangle: paper box 0,0\n"
    with pytest.raises(InputError, match="too much or too little") as caught:
        parse(Source("adventure.yaml", text), Path())
    assert caught.value.problems[0].place.line == 4
