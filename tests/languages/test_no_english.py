"""Under a made-up locale and made-up tables, no page has a word of English."""

import html
import io
import json
import re
import shutil

import pikepdf
import pytest

from generator.adventure import file
from generator.adventure.language import locale_of
from generator.adventure.model import Room
from generator.art import lettering
from generator.art.chart import danger_chart
from generator.art.rooms import picture
from generator.art.settings import SETTINGS
from generator.base.locales import ENGLISH
from generator.press.job import Job
from generator.press.markdown import as_markdown, as_text
from generator.rules.names import built_in_names
from generator.rules.rooms import RoomCards
from tests.languages.made_up import TAG, made_up, write_pack
from tests.reading import text_of
from tests.support import call

PAPER = ("--paper", "letter")
OWN = f"""
delvepress: 2
language: {TAG}
story: {{rumours: [Ò <room-9.title>.], patron: Ù}}
npcs: [{{role: Ìñ, room: room-1}}, {{name: Èľ, pronouns: he/him, want: <npc-2.pronouns>}}]
sections: [{{title: Ŗà, table: [À, Ç, Ć, Ď]}}, Ñò.]
dungeon:
  rooms:
    - {{title: Šà, hazard: none, exits: [{{to: room-2, by: chute}}]}}
    - {{title: Ďè, hazard: falling, difficulty: awesome, monsters: [{{penalty: 2}}], treasures: [Ò]}}
"""


def english_in(text):
    """Each run of letters from a to z, in its setting. English quotation marks count too."""
    text = re.sub(
        r"(?<![^\s*])[A-E](?![^\s,])", "", text
    )  # a link's letter is a mark, as a number is
    return sorted(
        {" ".join(each.split()) for each in re.findall(r".{0,12}[A-Za-z“”]+.{0,12}", text)}
    )


def words_of(page):
    """All that an HTML page shows or reads out: its text, alt text and CSS content."""
    styles = "".join(re.findall(r"<style>(.*?)</style>", page, re.DOTALL))
    contents = re.findall(r"[^-]content:\s*([^;}]*)", styles)
    strings = [each for content in contents for each in re.findall(r'"([^"]*)"', content)]
    page = re.sub(r"<(style|script)>.*?</\1>", "", page, flags=re.DOTALL)
    spoken = re.findall(r' (?:alt|title|aria-label)="([^"]*)"', page)
    shown = [re.sub(r"<[^>]*>", " ", page), *spoken]
    return html.unescape("\n".join([*shown, *(re.sub(r"\\\w+", "", each) for each in strings)]))


def succeeds(*words):
    result = call(*words)
    assert result.exit_code == 0, result.stderr
    return result


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    write_pack(folder := tmp_path_factory.mktemp("pack"))
    return folder


@pytest.fixture(scope="module")
def games(pack, tmp_path_factory):
    """A first game, played; the next, which pays the debt; and the last."""
    first, second, last = (tmp_path_factory.mktemp("game") for _ in range(3))
    roll = ("roll", "--length", "speed", "--npcs", 2, "--seed")
    succeeds(*roll, 1, "--pack", pack, "--language", TAG, "--author", "Žòè", "-o", first)
    marks = ("--dead", "pc-1", "--befriended", "npc-1", "--wronged", "npc-2")
    succeeds("record", first, "--outcome", "lost", *marks)
    succeeds(*roll, 2, "--after", first, "-o", second)
    succeeds("record", second, "--outcome", "won", "--earned", 30)
    succeeds(*roll, 3, "--after", second, "-o", last)
    return first, second, last


def test_the_made_up_locale_is_complete(pack):
    assert "(locale): no problems" in call("check", pack / "locale" / TAG).stderr


@pytest.mark.parametrize("rules", built_in_names())
def test_every_product_under_each_rule_set(games, pack, rules, tmp_path):
    game = games[1]
    adventure = file.load(game)
    adventure.rules = rules
    job = Job(adventure, game)
    names = [
        name
        for name, product in job.templates.products.items()
        if product.adventure and name != "book"
        if not (product.pages_of or product.parts or job.lacks(product))
    ]
    how = ("--rules", rules, "--format", "html", *PAPER, "-o", tmp_path)
    succeeds("render", game, "--only", ",".join(names), "--blanks", 1, "--backs", "long-edge", *how)
    succeeds("tables", "--pack", pack, "--language", TAG, *how)
    pages = {path.stem: path.read_text(encoding="utf-8") for path in tmp_path.glob("*.html")}
    assert pages.keys() == {*names, "tables"}
    assert all(f'<html lang="{TAG}">' in page for page in pages.values())
    texts = {name: words_of(page) for name, page in pages.items()}
    texts["text"], texts["markdown"] = as_text(adventure), as_markdown(adventure).split("---\n")[2]
    found = [f"{name}: {each}" for name, text in texts.items() for each in english_in(text)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(("game", "more"), [(0, "--large-print"), (2, "--no-large-print")])
def test_a_first_and_a_last_game(games, game, more, tmp_path):
    succeeds("render", games[game], "--format", "html", more, *PAPER, "-o", tmp_path)
    pages = [path.read_text(encoding="utf-8") for path in tmp_path.glob("*.html")]
    assert len(pages) > 3 and english_in("\n".join(map(words_of, pages))) == []


def test_an_adventure_of_ones_own_with_much_left_unsaid(pack, tmp_path):
    shutil.copytree(pack / "locale", tmp_path / "locale")
    (tmp_path / file.NAME).write_text(OWN, encoding="utf-8")
    succeeds("render", tmp_path, "--format", "html", *PAPER)
    succeeds("export", tmp_path, "tabletop", "markdown", *PAPER)
    texts = [words_of(path.read_text(encoding="utf-8")) for path in tmp_path.glob("*.html")]
    markdown = (tmp_path / "export/markdown/adventure.md").read_text(encoding="utf-8")
    how = (tmp_path / "export/tabletop/how.txt").read_text(encoding="utf-8")
    assert f"\nlanguage: {TAG}\n" in markdown
    without_files = re.sub(r"[\w%/-]+\.(png|jpg|svg)", "", markdown.split("---\n")[2] + how)
    assert len(texts) > 3 and english_in("\n".join([*texts, without_files])) == []


def test_pdfs_say_their_language(games, pack, tmp_path, monkeypatch):
    monkeypatch.chdir(pack)
    succeeds("render", games[0], "--only", "cards,one-page", *PAPER, "-o", tmp_path)
    succeeds("book", *games, *PAPER, "-o", tmp_path)
    succeeds("calibrate", "--language", TAG, *PAPER, "-o", tmp_path)
    for name in ("cards", "one-page", "book", "book-booklet", "calibrate"):
        data = (tmp_path / f"{name}.pdf").read_bytes()
        with pikepdf.open(io.BytesIO(data)) as pdf:
            assert pdf.Root.Lang == TAG
            text = f"{pdf.docinfo.Title} {pdf.docinfo.get('/Subject', '')} {text_of(data)}"
        assert english_in(text.replace("long-edge", "")) == []  # an option to type


def test_foundry_tables(games, tmp_path):
    succeeds("export", games[0], "foundry", "-o", tmp_path)
    tables = [json.loads(path.read_bytes()) for path in tmp_path.glob("foundry/*.json")]
    parts = [part for table in tables for part in (table, *table["results"])]
    texts = [html.unescape(part[key]) for part in parts for key in ("name", "description")]
    assert len(tables) > 3 and english_in("\n".join(texts)) == []


def test_every_sign_in_the_drawings(games, monkeypatch):
    def lettered(locale):
        found = set()
        monkeypatch.setattr(lettering, "_strokes", lambda sign: found.add(sign) or [])
        for setting in SETTINGS:
            for hazard in ("drowning", "falling"):
                cards = RoomCards(traits=["2H"])
                room = Room(title="", setting=setting, hazard=hazard, cards=cards)
                picture(room, "signs", locale=locale)
        danger_chart([0.5], [1], 4, locale)
        return {sign for sign in found if sign.isalpha()}

    in_english = lettered(ENGLISH)
    assert in_english == set("".join(ENGLISH.words["signs"].values())) - {"!"}
    assert lettered(locale_of(file.load(games[0]))) == set(map(made_up, in_english))


def test_the_map_has_the_locales_signs(pack, tmp_path, monkeypatch):
    shutil.copytree(pack / "locale", tmp_path / "locale")
    room = "{title: Ì, hazard: drowning, difficulty: easy, setting: ice}"
    (tmp_path / file.NAME).write_text(f"language: {TAG}\ndungeon: {{rooms: [{room}]}}", "utf-8")
    found = []
    monkeypatch.setattr(lettering, "_strokes", lambda sign: found.append(sign) or [])
    Job(file.load(tmp_path), tmp_path).pictures().map()
    assert "".join(filter(str.isalpha, found)) == made_up("THIN")
