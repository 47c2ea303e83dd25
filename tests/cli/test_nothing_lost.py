"""By default no command loses a file, invents a fact, or prints a file from outside."""

import random
import re

import pytest

import delvepress
from generator.adventure import file
from generator.adventure.mentions import resolved
from generator.adventure.stale import unavoided
from generator.base.errors import InputError
from generator.press.markdown import as_text
from generator.press.view import build_view
from tests.adventure.samples import MINIMAL, UNTIDY, read
from tests.support import call, rolled, sweep

SPARSE = """\
title: The Cellar
x-notes: bring crisps   # for Tuesday
story: {hook: Fetch the jam., rumours: [The jam is off.]}
party:
  characters: [Odo]
npcs: [Quail]
dungeon:
  rooms:
    - {title: The Puddle, hazard: drowning, difficulty: easy, monsters: [A blob]}
"""
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><path d="M0 0h4v3z"/></svg>'
RULES_AS_HTML = ("--only", "rules", "--format", "html")


def saved(folder, text, **others):
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in {file.NAME: text, **others}.items():
        (folder / name).write_text(content, "utf-8")
    return folder


def shown(folder):
    return sorted(path.name for path in folder.glob("[!.]*"))


def test_a_file_of_the_users_is_kept_once_however_often_we_print(tmp_path):
    saved(tmp_path, MINIMAL, **{"rules.html": "my house rules"})
    assert "rules-kept.html" in call("render", tmp_path, *RULES_AS_HTML).stderr
    for paper in "letter", "a4":
        assert "kept" not in call("render", tmp_path, *RULES_AS_HTML, "--paper", paper).stderr
    assert shown(tmp_path) == [file.NAME, "rules-kept.html", "rules.html"]
    assert (tmp_path / "rules-kept.html").read_text("utf-8") == "my house rules"


def test_notes_added_to_an_export_are_kept(tmp_path):
    call("export", saved(tmp_path, "npcs: [Odo]"), "markdown")
    page = tmp_path / "export" / "markdown" / "adventure.md"
    ours = page.read_text("utf-8")
    for note in "Odo lies.", "Odo sings.":
        page.write_text(ours + note, "utf-8")
        call("export", tmp_path, "markdown")
    kept = [path.read_text("utf-8") for path in sorted(page.parent.glob("*-kept*"))]
    assert (kept, page.read_text("utf-8")) == ([f"{ours}Odo sings.", f"{ours}Odo lies."], ours)


def test_a_recorded_game_prints_as_it_did(tmp_path):
    call("roll", "--seed", "a", "--length", "speed", "-o", f"{tmp_path}/")
    before = as_text(file.load(tmp_path))
    game = file.load(tmp_path)
    game.party.characters[0].dead = game.npcs[0].dead = game.party.characters[-1].used = True
    game.story.outcome = "won"
    assert as_text(game) == before


def test_recording_a_game_puts_no_page_out_of_date(tmp_path):
    call("kit", "--seed", "a", "--length", "speed", "-o", tmp_path, *RULES_AS_HTML)
    assert call("record", tmp_path, "--outcome", "won").exit_code == 0
    printed = call("render", tmp_path, "--only", "party", "--format", "html")
    assert printed.exit_code == 0 and "out of date" not in printed.stderr


def test_a_template_that_links_outside_is_named(gift, tmp_path):
    (shared := tmp_path / "look" / "shared").mkdir(parents=True)
    (shared / "theme.css").symlink_to(tmp_path / "private.txt")
    result = call("render", gift("print: {templates: ../look}"), *RULES_AS_HTML)
    assert "the template 'shared/theme.css': it lies outside" in result.stderr


def test_a_save_keeps_comments_own_keys_and_pictures(tmp_path):
    adventure = delvepress.load(saved(tmp_path / "a", UNTIDY, **{"puddle.png": "png"}))
    assert delvepress.save(adventure, tmp_path / "b").read_text("utf-8") == UNTIDY
    assert (tmp_path / "b" / "puddle.png").read_text("utf-8") == "png"
    adventure.dungeon.rooms.reverse()
    adventure.dungeon.rooms[-1].title = "The Pool"
    del adventure.npcs[1]
    text = delvepress.save(adventure, tmp_path / "c").read_text("utf-8")
    assert sorted(re.findall("# .*", text)) == sorted(re.findall("# .*", UNTIDY))
    pool = read(text).dungeon.rooms[-1]
    assert (pool.title, pool.extras) == ("The Pool", {"x-note": "bring a towel"})


def test_the_next_game_states_nothing_that_the_last_left_unwritten(tmp_path):
    after = rolled(after=str(saved(tmp_path, SPARSE)), length="speed")
    assert (after.party.characters[0].name, after.party.characters[0].hp) == ("Odo", None)
    assert all(account.opening == 0 for account in after.campaign.ledger)


def thinned(data, chance):
    """The same data, less some of the keys that may be left out."""
    if isinstance(data, list):
        return [thinned(each, chance) for each in data]
    if not isinstance(data, dict):
        return data
    needed = ("id", "title", "difficulty", "text", "to", "room", "gear", "knack", "dungeon")
    return {k: thinned(v, chance) for k, v in data.items() if k in needed or chance.random() < 0.7}


@pytest.mark.parametrize("seed", range(sweep(6, 100)))
def test_loading_and_saving_changes_no_printed_word(seed, tmp_path):
    whole = file.plain(rolled(seed, length="speed"))
    text = file.yaml_text(thinned(whole, random.Random(seed))) if seed else SPARSE
    adventure = delvepress.load(saved(tmp_path, text))
    copies = [delvepress.load(delvepress.save(adventure, tmp_path / "copy"))]
    copies += [read(file.as_yaml(adventure)), read(file.as_json(adventure))]
    assert [as_text(each) for each in copies] == [as_text(adventure)] * 3


def exits_of(text):
    rooms = build_view(resolved(read(text))[0])["adventure"]["rooms"]
    return [[way["number"] for way in room["exits"]] for room in rooms]


def test_a_room_that_lists_no_exits_gains_none():
    rooms = "dungeon:\n  rooms: [{A}, {A, exits: []}, {A, exits: [room-1]}]"
    rooms = rooms.replace("A", "title: A, hazard: none")
    assert exits_of(rooms) == exits_of(file.as_yaml(read(rooms))) == [[2], [], [1]]


def test_rooms_that_an_older_release_saved_with_no_exits_stay_joined():
    room = "{title: A, hazard: none, alcohol: false, cards: {}, exits: []}"
    assert exits_of(f"delvepress: 2\ndungeon:\n  rooms: [{room}, {room}]") == [[2], [1]]


@pytest.mark.parametrize(
    "rules", ["edges", "classic", "underground", "neutral", "bx", "5e", "cairn"]
)
def test_only_dealt_rooms_are_credited_as_dealt(rules):
    def credit(adventure):
        said = build_view(resolved(adventure)[0])["credit"]
        return " ".join([said["short"], *said["games"]])

    assert "dealt" not in credit(read(f"rules: {rules}\n{MINIMAL}"))
    assert "dealt" in credit(rolled(rules=rules, length="speed"))


def test_with_their_own_map_there_is_no_map_of_ours(tmp_path):
    saved(tmp_path, f"{MINIMAL}  image: map.svg\n", **{"map.svg": SVG})
    assert call("export", tmp_path, "map").exit_code == 0
    assert shown(tmp_path / "export" / "map") == ["map.png"]


@pytest.fixture
def gift(tmp_path):
    """A downloaded folder that is also a product, beside a private file."""
    (tmp_path / "private.txt").write_text("hunter2\nswordfish\n", "utf-8")
    product = {"page.html": '{% include "private.txt" %}', "product.yaml": "title: Gift\nkit: 5"}
    return lambda keys: saved(tmp_path / "gift", f"{MINIMAL}{keys}", **product)


@pytest.mark.parametrize("keys", ["print: {templates: ..}", "recipe: {print: {templates: ..}}"])
def test_templates_that_surround_the_adventure_must_be_asked_for(gift, keys, tmp_path):
    folder, elsewhere = gift(keys), tmp_path.with_name(f"{tmp_path.name}-next")
    for words in ("render", folder), ("export", folder), ("roll", "--after", folder):
        result = call(*words, "-o", elsewhere)
        assert result.exit_code == 1 and "--templates" in result.stderr
    with pytest.raises(InputError, match="--templates"):
        delvepress.save(delvepress.load(folder), elsewhere)
    call("render", folder, "--templates", tmp_path, "--only", "gift", "--format", "html")
    assert "hunter2" in (folder / "gift.html").read_text("utf-8")


def test_templates_beside_the_adventure_go_on_working(gift, tmp_path):
    saved(tmp_path / "my-look" / "shared", "", **{"theme.css": "p { color: #123456 }"})
    folder = gift("print: {templates: ../my-look}")
    assert call("render", folder, *RULES_AS_HTML).exit_code == 0
    assert "#123456" in (folder / "rules.html").read_text("utf-8")


@pytest.mark.parametrize("pack", ["..", "../private.txt"])
def test_an_outside_file_is_a_pack_only_if_it_is_plainly_one_or_is_asked_for(gift, pack):
    folder = gift(f"recipe: {{pack: [{pack}]}}")
    result = call("reroll", folder, "room-1")
    assert result.exit_code == 1 and "name it with --pack" in result.stderr
    (folder.parent / "names.txt").write_text("Ann\nBo\n", "utf-8")
    assert call("reroll", gift("recipe: {pack: [../names.txt]}"), "room-1").exit_code == 0


@pytest.mark.parametrize("path", ["art\\map.png", "art\\tower.png", "C:\\Users\\map.png"])
def test_a_backslash_in_double_quotes_is_named(path):
    with pytest.raises(InputError, match=r"(?s):2:.*backslash"):
        read(f'npcs: [Odo]\nimage: "{path}"')


def test_a_link_in_the_way_brings_no_outside_file_into_the_kit(tmp_path):
    diary = tmp_path / "diary.txt"
    diary.write_text("private", "utf-8")
    gift = saved(tmp_path / "gift", MINIMAL)
    (gift / "rules.html").symlink_to(diary)
    assert call("render", gift, *RULES_AS_HTML).exit_code == 0
    assert shown(gift) == [file.NAME, "rules.html"]
    assert diary.read_text("utf-8") == "private"


def in_german(folder):
    (folder / "locale/de").mkdir(parents=True)
    files = {"locale/de/labels.yaml": "notes: Inhalt", "locale/de/app.yaml": "private: words"}
    return delvepress.load(saved(folder, f"language: de\n{SPARSE}", **files))


def test_a_locales_copy_has_only_the_files_that_we_read(tmp_path):
    delvepress.save(in_german(tmp_path / "gift"), tmp_path / "copy")
    assert shown(tmp_path / "copy/locale-copy/de") == ["labels.yaml"]


def test_a_locales_copy_deletes_nothing_through_a_link(tmp_path):
    mine = saved(tmp_path / "mine", MINIMAL)
    (tmp_path / "copy/locale-copy").mkdir(parents=True)
    (tmp_path / "copy/locale-copy/de").symlink_to(mine)
    with pytest.raises(InputError, match="Delete the link"):
        delvepress.save(in_german(tmp_path / "gift"), tmp_path / "copy")
    assert shown(mine) == [file.NAME]


def test_what_an_earlier_game_carries_in_is_not_blamed_on_the_theme_alone():
    game = rolled(theme="tower")
    game.recipe.avoid, game.story.tags = ["religion"], ["religion"]
    assert "from the theme 'tower' or from an earlier game" in unavoided(game)[0].message


@pytest.mark.parametrize("title", ["Le Café\n", "Le Café ", "Le\xa0Café", "Le Cafe\u0301"])
def test_saving_a_text_that_reading_tidies_keeps_the_comments(title, tmp_path):
    adventure = delvepress.load(saved(tmp_path, SPARSE))
    adventure.title = title
    path = delvepress.save(adventure, tmp_path, force=True)
    assert "# for Tuesday" in path.read_text("utf-8")
    assert delvepress.load(path).title == "Le Café"
