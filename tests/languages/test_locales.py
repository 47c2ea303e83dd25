"""Choosing a locale, keeping it with an adventure, its grammar, and its slips."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from uuid import uuid4

import pytest

from generator.adventure import file
from generator.adventure.mentions import resolved
from generator.base.locales import locale_in
from generator.cli.watching import saves
from generator.press.job import Job
from generator.studio.printing import downloads, make
from generator.studio.shelf import SavedFile, Shelf
from tests.reading import text_of
from tests.support import call, rolled

ROOM = "dungeon: {rooms: [{title: Brunnen, hazard: falling, difficulty: easy, text: Tief.}]}\n"
PREMISE = """\
names: {replace: true, entries: [Gable]}
premises:
  replace: true
  entries:
    - id: urlaib
      titles: [Brot]
      patron: {role: Bürgermeisterin}
      hook: <patron> bietet <reward> für <prize>. Sie denkt an <gut>, an <2d1 gut> und sagt "Los".
      prize: {name: Der Urlaib}
      boss: {name: Der Teig}
      finale: {title: Ofen, hazard: falling, text: {easy: Warm., difficult: Heiß., awesome: Glut.}}
      success: Ja.
      failure: Nein.
gut: [Brot]
"""
GERMAN = {
    "grammar.yaml": 'quotes: ["„", "“", "‚", "‘"]\nintroduced: "{role} {name}"\nand: "{items} und {last}"',
    "campaign.yaml": 'crowns: {one: "{count} Krone", many: "{count} Kronen"}',
    "labels.yaml": "notes: Inhalt",
    "facts.yaml": "difficulty: {easy: leicht}",
    "pronouns.yaml": "she/her: {shown: sie/ihr, they: sie}",
}


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(folder, files):
    for name, text in files.items():
        (path := Path(folder, name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return Path(folder)


def own_game(locale, text=ROOM, language="de"):
    write("game/locale/de", locale)
    return write("game", {file.NAME: f"delvepress: 2\nlanguage: {language}\n{text}"})


def view_of(game):
    job = Job(file.load(game), game)
    return job.view(job.product("keeper"))["adventure"]


def keeper_page(game, *more):
    result = call("render", game, "--only", "keeper", "--format", "html", *more)
    assert result.exit_code == 0, result.stderr
    return Path(game, "keeper.html").read_text(encoding="utf-8"), result.stderr


def german_hook(language):
    adventure = rolled(pack=[str(write("brot", {"t.yaml": PREMISE}))], language=language, npcs=0)
    adventure.story.reward = 1
    return resolved(adventure)[0].story.hook


def test_english_grammar_is_for_english_only():
    assert german_hook("en-US") == (
        "Gable the bürgermeisterin bietet 1 Crown für Der Urlaib. "
        "Sie denkt a Brot, a 2 Brots und sagt “Los”."
    )
    assert german_hook("de") == (
        "Gable (Bürgermeisterin) bietet 1 Crown für Der Urlaib. "
        "Sie denkt an Brot, an 2 Brot und sagt “Los”."
    )
    write("brot/locale/de", GERMAN)
    assert german_hook("de-AT") == (
        "Bürgermeisterin Gable bietet 1 Krone für Der Urlaib. "
        "Sie denkt an Brot, an 2 Brot und sagt „Los“."
    )


def test_grammar_of_a_locale():
    grammar = (
        'quotes: ["«\u00a0", "\u00a0»", "‹", "›"]\nsmall_words: Le L\'\n'
        'plurals: {few: "*2 *3 *4", many: "*12 *13 *14"}'
    )
    crowns = 'crowns: {one: korona, few: "{count} korony", many: "{count} koron"}'
    locale = locale_in("pl", [write("pl", {"grammar.yaml": grammar, "campaign.yaml": crowns})])
    said = list(map(locale.crowns, (1, 2, 5, 12, 21, 22)))
    assert said == ["korona", "2 korony", "5 koron", "12 koron", "21 koron", "22 korony"]
    names = map(locale.mid_sentence, ("Le Pain", "L’Ogre", "Leon", "The Rat"))
    assert list(names) == ["le Pain", "l’Ogre", "Leon", "The Rat"]
    assert locale.typeset("\"L'eau 'pure'.\"") == "«\u00a0L’eau ‹pure›.\u00a0»"
    assert locale.translation.faults == []


@pytest.mark.parametrize("written", ["she/her", "Sie/ihr"])
def test_a_locale_beside_an_adventure(written):
    npc = f"npcs: [{{name: Ute, pronouns: {written}, want: Was <npc-1.they> will.}}]"
    view = view_of(own_game(GERMAN, ROOM + npc))
    content, safety = view["story"]["content_notes"]
    assert (content["label"], safety["label"]) == ("Inhalt", "Say first")
    assert content["text"] == "Falling, injury und comic death."
    assert (view["npcs"][0]["pronouns"], view["npcs"][0]["want"]) == ("sie/ihr", "Was sie will.")


@pytest.mark.parametrize(
    ("to", "kind", "fault"),
    [
        ('"{Hazard}, {difficulty}"', "Falling, leicht", ""),
        ('[{when: hazard = falling, text: "{Difficulty}er Sturz"}, Nass]', "Leichter Sturz", ""),
        ("{when: hazard = drowning, text: Nass}", "Leicht falling", ""),
        ('"{gefahr}"', "Leicht falling", "{gefahr} is not known here"),
        ("[{when: nass, text: Nass}, Sturz]", "Leicht falling", "'nass' is not known here"),
    ],
)
def test_a_rule_sets_wordings(to, kind, fault):
    pairs = f'- {{en: "{{Difficulty}} {{hazard}}", to: {to}}}\n- {{en: A miss, to: Daneben}}'
    game = own_game(GERMAN | {"rules/edges.yaml": pairs})
    room = view_of(game)["rooms"][0]
    assert (room["kind"], room["stakes"][0]["label"]) == (kind, "Daneben")
    problems = "".join(map(str, Job(file.load(game), game).problems))
    assert fault in problems and bool(fault) == bool(problems)


def test_a_locale_follows_its_adventure_and_then_the_campaign():
    write("pack/locale/de", GERMAN)
    assert (
        call(
            "roll", "--length", "speed", "--pack", "pack", "--language", "DE", "-o", "one/"
        ).exit_code
        == 0
    )
    shutil.rmtree("pack")
    page, said = keeper_page("one")
    assert "Inhalt" in page and "warning" not in said
    write("other", {"gut.yaml": "gut: [Brot]"})
    assert call("roll", "--after", "one", "--pack", "other", "-o", "two/").exit_code == 0
    shutil.rmtree("one")
    assert "Kronen" in file.load(Path("two")).story.previously
    assert "Inhalt" in keeper_page("two")[0]
    assert "Inhalt" not in keeper_page("two", "--language", "en")[0]
    shutil.rmtree("two/locale-copy")
    page, said = keeper_page("two")
    assert "Inhalt" not in page and '<html lang="de">' in page and "there is no locale/de" in said


def test_a_recipe_keeps_its_locale_beside_it_and_a_pack_can_reword_english():
    write("mine", {"recipe.yaml": "language: de", "locale/de/labels.yaml": "notes: Inhalt"})
    write("pack/locale/en", {"labels.yaml": "notes: Heads up"})
    for how, label in (["mine/recipe.yaml"], "Inhalt"), (["--pack", "pack"], "Heads up"):
        result = call(
            "kit", *how, "--length", "speed", "--only", "keeper", "--format", "html", "-o", label
        )
        assert result.exit_code == 0 and label in Path(label, "keeper.html").read_text("utf-8")
    assert "no problems" in call("check", "pack").stderr


def test_a_locale_folder_that_nobody_asked_for_is_left_alone():
    write("locale/en", {"common.yaml": "welcome: Hello"})
    result = call("kit", "--only", "rules", "--format", "html", "-o", "kit", "--strict")
    assert result.exit_code == 0 and not Path("kit/locale-copy").exists()


@pytest.mark.parametrize(
    ("word", "font"),
    [("Größe", "DelveMarker"), ("Treść", "DelveSlab"), ("Жизнь", "DelveScript"), ("Ζωή", "Delve")],
)
def test_headings_are_in_a_font_that_has_their_letters(word, font):
    game = own_game({"labels.yaml": f"notes: {word}"})
    assert f"--display-font: {font}, " in keeper_page(game)[0]


def test_long_words_are_hyphenated_in_the_language():
    text = ROOM.replace("Tief.", "Donaudampfschifffahrtsgesellschaft. " * 4)
    game = own_game({}, text)
    for language, is_broken in ("de", True), ("en", False):
        assert call("render", game, "--only", "cards", "--language", language).exit_code == 0
        printed = text_of((game / "cards.pdf").read_bytes())
        assert (
            bool(re.search(r"(Donau|dampf|schiff|fahrts|ge|sell)[-‐\ufffe]", printed)) == is_broken
        )


def test_workers_print_in_the_language():
    game = own_game(GERMAN)
    how = ["render", game, "--only", "keeper,zine", "--format", "html"]
    more = {"DELVEPRESS_WORKERS": "2", "PYTHONPATH": str(Path(__file__).parents[2])}
    subprocess.run([sys.executable, "-m", "generator", *how], env=os.environ | more, check=True)
    assert all(
        "Inhalt" in (game / f"{name}.html").read_text("utf-8") for name in ("keeper", "zine")
    )


def test_an_edit_to_the_locale_is_seen_by_a_watch_and_the_studio():
    game = own_game(GERMAN | {"products.yaml": "keeper: {name: Spielleitung}"})
    path = (game / file.NAME).resolve()
    saved, watch = SavedFile(path, path.read_bytes()), saves(path, {})
    next(watch)
    stamp = saved.stamp()
    make(saved, ["keeper"], "html", uuid4())
    write("game/locale/de", {"labels.yaml": "notes: Vorsicht"})
    next(watch)
    page = make(saved, ["keeper"], "html", uuid4()).printed[0].files["keeper.html"].decode()
    assert saved.stamp() != stamp and "Vorsicht" in page and "Spielleitung" in page
    assert downloads(Job(saved.adventure, saved.folder))["keeper"].name == "Keeper’s pages"
    copy = Shelf(Path()).duplicate("game")
    assert "Vorsicht" in keeper_page(copy)[0]


@pytest.mark.parametrize(
    ("path", "folder"),
    [("pt_br", "locale/pt-BR"), ("p/de", "p/locale/de"), ("p/locale/de", "p/locale/de")],
)
def test_the_starter_goes_where_it_will_be_found(path, folder):
    assert call("new", "locale", path).exit_code == 0
    result = call("check", folder)
    assert result.exit_code == 0 and "edges.yaml: missing, and so printed" in result.stderr
    assert call("new", "locale", path).exit_code == 1


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("labels.yaml", "gaer: Zeug", "labels.yaml:1:1: no phrase is called 'gaer'. Did you mean"),
        ("label.yaml", "gear: Zeug", "no phrases are read from this file. Did you mean 'labels'?"),
        ("labels.yaml", "gear: [Zeug]", "this prints in English, which has one text."),
        ("odds.yaml", "columns: [Eins]", "which has a list of 3."),
        ("common.yaml", "room: Raum {nummer}", "{nummer} is not known here"),
        ("common.yaml", "room: Raum {number.real}", "Use {number}."),
        ("common.yaml", "room: Raum {number", "a brace has no partner"),
        ("signs.yaml", "gap: ЯМА", "signs.yaml:1:6: this is drawn as '!'"),
        ("rules/edges.yaml", "- {to: Sicher}", "'en'"),
        ("tables/clauses.yaml", "any-trait: [<nichts>]", "no table named 'nichts'"),
    ],
)
def test_a_faulty_phrase_is_an_error_to_check_and_stops_no_printing(name, text, message):
    game = own_game({name: text})
    result = call("check", game / "locale/de" / name)
    assert result.exit_code == 1 and message in result.stderr
    assert "Brunnen" in keeper_page(game)[0]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        (
            "party.yaml",
            "ledger: Schuld",
            "party.yaml: missing, and so printed in English: ledger_c",
        ),
        ("common.yaml", "room: Raum", "the English has {number}."),
        ("rules/edges.yaml", "- {en: Unsafe, to: Unsicher}", "no built-in rule set says this"),
        ("rules/edges.yaml", '- {en: "{hp} HP", to: TP}', "the English has {hp}."),
        ("tables/clauses.yaml", "any-trate: [Oh.]", "has no table 'any-trate'"),
    ],
)
def test_a_gap_is_a_warning(name, text, message):
    result = call("check", write("pack/locale/de", {name: text}).parents[1])
    assert result.exit_code == 0 and message in result.stderr


@pytest.mark.parametrize("tag", ["German", "../de"])
def test_a_language_is_a_tag(tag):
    game = own_game({}, language=tag)
    for result in call("render", game), call("roll", "--language", tag):
        assert result.exit_code and "is not a language tag" in result.stderr
