"""What `export` writes, read back."""

import io
import json
import re
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

import numpy
import pikepdf
import pytest
from PIL import Image

from generator.adventure.model import Exit
from generator.press.exports import deck, export
from tests.press.card_sheets import numbered
from tests.reading import pages_of
from tests.support import call, rolled, sweep

ADVENTURE = """\
title: The Cellar
seed: cellar
print: {zine_parts: [job, centre-map, rooms, npcs]}
story:
  rumours: [Nobody goes <down> there., {text: "<npc-1.name> & son lie.", truth: false}]
npcs:
  - {id: npc-1, name: Odo, reactions: {hostile: Bites., helpful: Bails.}}
dungeon:
  rooms:
    - {title: The Puddle, hand: 1, hazard: drowning, difficulty: easy, monsters: [A blob]}
    - {title: The Stairs, hand: 2, hazard: falling, difficulty: difficult, image: stairs.png}
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    home = tmp_path_factory.mktemp("cellar")
    (home / "adventure.yaml").write_text(ADVENTURE)
    Image.new("RGB", (40, 20), "green").save(home / "stairs.png")
    assert call("export", home).exit_code == 0
    return home / "export"


def inked(image):
    return numpy.asarray(image.convert("L")) < 128


@pytest.mark.parametrize(("name", "trim"), [("cards", (180, 252)), ("zine", (419.53, 595.28))])
def test_a_print_service_gets_single_pages_with_bleed(folder, name, trim):
    with pikepdf.open(folder / "print-service" / f"{name}.pdf") as pdf:
        for page in pdf.pages:
            width, height = trim
            assert list(map(float, page.TrimBox)) == pytest.approx(
                [9, 9, width + 9, height + 9], abs=0.01
            )
            for box in (page.BleedBox, page.MediaBox):
                assert list(map(float, box)) == pytest.approx(
                    [0, 0, width + 18, height + 18], abs=0.01
                )


def test_each_card_is_followed_by_its_back_and_has_no_marks(folder):
    pages = pages_of((folder / "print-service/cards.pdf").read_bytes())
    said = ["Puddle", "Room 1", "Stairs", "Room 2", "Odo", "Odo"]
    assert all(words in page.text for words, page in zip(said, pages, strict=True))
    assert ["holder" in page.text for page in pages] == [False, True] * 3
    assert [page.ink_outside(6) > 0 for page in pages] == [True] + [False] * 5  # only the tunnels


def test_the_zines_map_runs_across_its_spine(folder):
    pages = pages_of((folder / "print-service/zine.pdf").read_bytes())
    assert len(pages) % 4 == 0 and "staple" not in pages[-1].text
    left, right = (page.ink(254) for page in pages[len(pages) // 2 - 1 :][:2])
    shared = left[:, -64:].any(axis=1), right[:, :64].any(axis=1)  # both bleeds, in 0.1 mm
    assert left[:, -3].any() and right[:, 2].any()
    assert (shared[0] != shared[1]).sum() < shared[0].sum() / 20


def test_card_images_are_300_dpi_with_art_in_the_bleed(folder):
    fronts, backs = (
        sorted((folder / "card-images" / side).iterdir()) for side in ("fronts", "backs")
    )
    assert [path.name for path in fronts] == [path.name for path in backs]
    assert [path.stem for path in fronts][::2] == ["01-challenge-the-puddle", "03-npc-odo"]
    for image in map(Image.open, fronts + backs):
        assert image.size == (825, 1125) and round(image.info["dpi"][0]) == 300
    ink = inked(Image.open(fronts[0]))
    assert ink[:, 1].any() and ink[:, -2].any()


def test_a_big_deck_takes_more_tabletop_sheets(monkeypatch):
    most = sweep(3, 69)
    monkeypatch.setattr(deck, "SHEET", most)
    adventure = numbered(1)
    adventure.print.blanks = most // 3
    files = export(adventure, Path(), kinds=["tabletop"]).files["tabletop"]
    assert re.findall(r"Number (\d+)", files["how.txt"].decode()) == [str(most), "1"]
    for number, count in ((1, most), (2, 1)):
        for side in ("fronts", "backs"):
            sheet = Image.open(io.BytesIO(files[f"{side}-{number}.png"]))
            width, height = sheet.width // 10, sheet.height // 7
            assert max(sheet.size) <= 4096 and width / height == pytest.approx(2.5 / 3.5, abs=0.003)
            used = inked(sheet).reshape(7, height, 10, width).any(axis=(1, 3))
            assert list(numpy.flatnonzero(used)) == [*range(count), most]


def test_the_players_map_is_not_the_keepers(folder):
    for ending in ("svg", "png"):
        keyed, bare = (folder / "map" / f"{name}.{ending}" for name in ("map", "players-map"))
        assert keyed.read_bytes() != bare.read_bytes()
    assert inked(Image.open(keyed)).mean() > 0.02
    assert ElementTree.parse(folder / "map/map.svg").getroot()[0][0].get("fill") == "#ffffff"


def test_the_markdown_has_its_pictures_and_no_others(folder):
    text = (folder / "markdown/adventure.md").read_text(encoding="utf-8")
    shown = {unquote(name) for name in re.findall(r"!\[.*?\]\(pictures/(.*?)\)", text)}
    assert shown == {path.name for path in (folder / "markdown/pictures").iterdir()}
    assert shown == {"map.svg", "room-1.svg", "room-2.png", "npc-1.svg", "a-blob.svg"}


def test_foundry_gets_the_adventures_own_tables(folder):
    rumours, reactions = (
        json.loads((folder / "foundry" / f"{name}.json").read_bytes())
        for name in ("rumours", "reactions-odo")
    )
    assert rumours["formula"] == "1d2"
    assert [result["description"] for result in rumours["results"]] == [
        "Nobody goes &lt;down&gt; there.",  # its truth is not written
        "Odo &amp; son lie. (False)",
    ]
    assert [result["range"] for result in reactions["results"]] == [[1, 1], [2, 3], [4, 5], [6, 6]]


def test_a_table_is_exported_by_file_or_by_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("soups.txt").write_text("leek\npea\nstone\n")
    assert call("export", "soups.txt").exit_code == 0
    assert json.loads(Path("export/foundry/soups.json").read_bytes())["formula"] == "1d3"
    assert call("export", "monsters", "foundry", "-o", "ours").exit_code == 0
    assert json.loads(Path("ours/foundry/monsters.json").read_bytes())["results"]
    refused = call("export", "soups.txt", "map")
    assert refused.exit_code == 1 and "needs an adventure" in refused.stderr


def test_only_what_is_asked_for_is_written_and_leftovers_are_named(folder, tmp_path):
    (tmp_path / "foundry").mkdir()
    (tmp_path / "foundry/old.json").write_text("{}")
    result = call("export", folder.parent, "--only", "foundry", "-o", tmp_path)
    assert [path.name for path in tmp_path.glob("[!.]*")] == ["foundry"]
    assert "old.json" in result.stderr and (tmp_path / "foundry/old.json").exists()
    wrong = call("export", folder.parent, "tabeltop")
    assert wrong.exit_code == 2 and "Did you mean 'tabletop'" in wrong.stderr


def test_an_empty_adventure_says_what_it_lacks(tmp_path):
    (tmp_path / "adventure.yaml").write_text("title: Nothing\ndungeon: {rooms: []}\n")
    result = call("export", tmp_path, "map", "tabletop", "foundry")
    assert result.exit_code == 1 and "no rooms" in result.stderr
    assert not (tmp_path / "export").exists()


def test_markdown_names_the_lettered_doors_of_its_map(tmp_path):
    adventure = rolled("doors", players=2, cards_each=6, complexity="plain", npcs=0)
    rooms = adventure.dungeon.rooms
    for room in rooms:  # too many ways to draw as passages
        room.exits = [Exit(other.id) for other in rooms if other is not room]
    text = export(adventure, tmp_path, kinds=["markdown"]).files["markdown"]["adventure.md"]
    assert text.decode().count("**Door Z to ") == 2
