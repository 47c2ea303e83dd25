import shutil
from pathlib import Path

import pikepdf
import pytest
from click.testing import CliRunner
from PIL import Image

from generator.adventure import file
from generator.adventure.mentions import resolved
from generator.cli import delvepress
from generator.rulesets.accounts import account_of
from tests.reading import pages_of
from tests.support import call

RELEASED = Path(__file__).parents[1] / "released"


def roll(folder, *words):
    result = call("roll", "--seed", folder.name, "-o", folder / file.NAME, *words)
    assert result.exit_code == 0, result.output
    return file.load(folder)


def record(folder, *words):
    result = call("record", folder, *words)
    assert result.exit_code == 0, result.output
    return file.load(folder)


def html(folder, product):
    assert call("render", folder, "--only", product, "--format", "html").exit_code == 0
    return (folder / f"{product}.html").read_text(encoding="utf-8")


@pytest.fixture
def one(tmp_path):
    roll(tmp_path / "one", "--length", "speed")
    return tmp_path / "one"


def test_record_does_the_sums_and_changes_nothing_else(one):
    path, first = one / file.NAME, file.load(one)
    path.write_text(path.read_text(encoding="utf-8") + "# my note\n", encoding="utf-8")
    before = path.read_text(encoding="utf-8").splitlines()
    name = first.party.characters[0].name.upper()
    words = ["--outcome", "Costly", "--dead", f"{name}=2,pc-2", "--used", "pc-7", "--sold", 5]
    words += ["--replacement", "Zed=34", "--spent", 1]
    game = record(one, *words)
    after = path.read_text(encoding="utf-8")
    assert [line for line in before if line not in after.splitlines()] == []
    assert game.party.characters[0].died_in == "room-2"
    assert len(record(one, *words).party.characters) == len(game.party.characters)
    second = roll(one.parent / "two", "--after", one)
    pay = {1: 0, 2: 1, 3: 2, 4: 2, 5: 3, 6: 3}[first.story.reward]
    assert second.party.debt == 10 + 2 + (1 + 1) - pay - (5 + 5) // 2
    [zed] = [pc for pc in second.party.characters if pc.name == "Zed"]
    assert (zed.background, zed.spare) == ("Poacher", False)


def test_a_recorded_game_prints_and_exports_as_it_did(one, tmp_path):
    def printed(name):
        only = ["--only", "keeper,party,cards", "--format", "html"]
        assert call("render", one, *only, "-o", tmp_path / name).exit_code == 0
        assert call("export", one, "markdown", "-o", tmp_path / name).exit_code == 0
        return {path.name: path.read_bytes() for path in (tmp_path / name).rglob("[a-z]*.*")}

    before = printed("before")
    words = "--outcome lost --dead pc-1=1,npc-1,boss --used pc-7,A --scar pc-2=Dent --wronged npc-2"
    record(one, *words.split(), "--carried", "prize=pc-3", "--sold", 3, "--found", 2, "--spent", 1)
    after = printed("after")
    assert {"party.html", "keeper.html", "adventure.md"} <= before.keys()
    assert [name for name in before if before[name] != after.get(name)] == []


def test_the_sums_follow_a_correction(one):
    reward = file.load(one).story.reward
    assert account_of(record(one, "--outcome", "won", "--found", 2)).earned == reward + 2
    assert account_of(record(one, "--earned", reward + 3)).earned == reward + 3
    assert account_of(record(one, "--outcome", "lost")).earned == 3
    assert account_of(record(one, "--found", -1)).earned == 2


def test_one_roll_twice_is_two_replacements_and_clear_leaves_nothing(one):
    before = file.load(one)
    words = "--outcome won --dead pc-1=1 --epitaph pc-1=Oops --scar pc-2=Dent --used A --earned 3"
    game = record(one, *words.split(), "--replacement", "34,34", "--carried", "prize=pc-2")
    assert len(game.party.characters) == len(before.party.characters) + 2
    assert record(one, "--forget", "pc-1").party.characters[0] == before.party.characters[0]
    assert record(one, "--clear") == before


def test_a_second_next_game_has_to_be_asked_for(one, tmp_path):
    roll(two := tmp_path / "two", "--after", one)
    for command in ["roll"], ["kit", "--format", "html", "--only", "rules"]:
        again = call(*command, "--after", one, "-o", f"{tmp_path}/other/")
        assert (again.exit_code, "already followed by game 2" in again.output) == (1, True)
    assert not (tmp_path / "other").exists()
    roll(two, "--after", one, "--force", "--stay")
    roll(tmp_path / "other", "--after", one, "--fork")
    assert "the campaign forks" in call("update", two).output


def test_stale_and_missing_games_are_named_and_updated_in_order(one, tmp_path):
    record(one, "--outcome", "lost", "--dead", "pc-1")
    roll(two := tmp_path / "two", "--after", one)
    record(two, "--outcome", "lost")
    roll(three := tmp_path / "three", "--after", two)
    assert "is stale" in call("record", one, "--forget", "pc-1").output
    printing = ["--only", "rules", "--format", "html", "--strict"]
    assert "is stale: the record of game 1" in call("render", three, *printing).output
    assert call("update", three).output.count("up to date;") == 2
    assert call("render", three, *printing).exit_code == 0
    assert file.load(three).campaign.graves == []
    shutil.rmtree(two)
    assert "game 2 (“" in (said := call("update", three).output) and "is missing" in said


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--dead", "pc-99"], "no character, NPC or monster is called 'pc-99'"),
        (["--dead", "pc-1=99"], "no room is called '99'"),
        (["--used", "pc-1"], "no spare"),
        (["--carried", "prize"], "TREASURE=WHO"),
        (["--replacement", "17"], "from 11 to 66"),
        (["--befriended", "npc-1", "--wronged", "npc-1"], "Choose one"),
    ],
)
def test_a_slip_is_named_and_nothing_is_saved(one, words, message):
    before = (one / file.NAME).read_bytes()
    result = call("record", one, "--outcome", "won", *words)
    assert (result.exit_code, message in result.output) == (1, True)
    assert (one / file.NAME).read_bytes() == before


def test_asking_records_what_the_options_would(one, tmp_path):
    shutil.copytree(one, other := tmp_path / "other")
    answers = [
        "won",
        "pc-7",
        "",
        "nobody",
        "pc-1=1",
        "pc-2=A dent",
        "npc-1",
        "",
        "boss",
        "a",
        "",
        "prize=pc-2",
        "2",
        "",
        "1",
    ]
    result = CliRunner().invoke(delvepress, ["record", str(one)], input="\n".join(answers) + "\n")
    assert "is called 'nobody'" in result.output
    words = "--outcome won --used pc-7,link-1 --dead pc-1=1 --befriended npc-1 --escaped boss"
    told = record(
        other,
        *words.split(),
        "--scar",
        "pc-2=A dent",
        "--carried",
        "prize=pc-2",
        "--sold",
        2,
        "--spent",
        1,
    )
    assert file.load(one) == told


@pytest.mark.parametrize("rules", ["edges", "underground", "classic"])
def test_every_rule_set_with_a_debt_has_the_sheet_and_the_village(rules, tmp_path):
    one, two = tmp_path / "one", tmp_path / "two"
    roll(one, "--rules", rules, "--length", "speed")
    record(one, "--outcome", "lost", "--dead", "pc-1")
    second = roll(two, "--after", one)
    page = html(two, "keeper")
    assert second.rules == rules
    assert page.count(second.campaign.letter[-20:]) == page.count("delvepress record") == 1
    assert page.count('class="offer"') == 5
    assert '<b class="after"></b>' not in page


def test_a_carried_treasure_keeps_its_card_and_picture(one):
    Image.new("RGB", (60, 60), "red").save(one / "mine.png")
    path = one / file.NAME
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace("- id: prize\n", "- id: prize\n      image: mine.png\n"), "utf-8")
    record(one, "--carried", "prize=pc-1")
    second = roll(two := one.parent / "two", "--after", one)
    [treasure] = second.party.characters[0].treasures
    assert (two / treasure.image).read_bytes() == (one / "mine.png").read_bytes()
    assert f'<h2 class="trinket">{treasure.name}</h2>' in html(two, "cards")


def test_the_creditor_threatens_in_turn_then_forecloses_and_life_goes_on(one):
    games = [one]
    for number, spent in enumerate((3, 3, 4, 0)):
        record(games[-1], "--outcome", "lost", "--spent", spent)
        games.append(one.parent / f"game-{number}")
        roll(games[-1], "--after", games[-2])
    first, second, third, last, again = (resolved(file.load(each))[0] for each in games)
    assert second.campaign.letter != third.campaign.letter
    assert (last.campaign.ending, last.party.debt) == ("ruin", 20)
    assert last.dungeon.rooms[-1].monsters[0].name == first.party.creditor
    assert all(pc.name in pc.epilogue for pc in last.party.characters)
    assert "ends the campaign" in call("reroll", games[3], "story").output
    assert (again.party.debt, again.campaign.ending, again.campaign.due) == (10, None, 12)
    assert again.party.creditor != first.party.creditor


def test_a_file_of_format_1_is_recorded_and_followed_under_classic(tmp_path):
    shutil.copytree(RELEASED / "format-1", one := tmp_path / "one")
    assert record(one, "--outcome", "won", "--earned", 30, "--escaped", "boss").rules == "classic"
    last = roll(two := tmp_path / "two", "--after", one)
    assert (last.rules, last.campaign.ending) == ("classic", "paid")
    page = html(two, "keeper")
    assert ("Paid in full" in page, " 0 Cr" in page, ">0 Cr" in page) == (True, False, False)


def test_the_book_binds_games_given_in_any_order(one, tmp_path):
    record(one, "--outcome", "won", "--earned", 20, "--dead", "pc-1", "--epitaph", "pc-1=Oops, no.")
    roll(two := tmp_path / "two", "--after", one)
    last = resolved(record(two, "--outcome", "won", "--dead", "pc-1=1"))[0]
    assert call("book", two, one, "-o", tmp_path / "out").exit_code == 0
    pages = [" ".join(each.text.split()) for each in pages_of(tmp_path / "out" / "book.pdf")]
    with pikepdf.open(tmp_path / "out" / "book-booklet.pdf") as booklet:
        assert (len(pages) % 4, len(booklet.pages)) == (0, len(pages) // 2)
    starts = next(n for n, page in enumerate(pages, 1) if "The last game" in page)
    assert f"{starts} · {last.title}" in pages[starts - 1]
    assert str(starts) in pages[1].split()
    dead, alive = last.party.characters[:2]
    whole = " ".join(pages)
    assert ("Oops, no." in whole, "2 funerals" in whole) == (True, True)
    assert (alive.epilogue[:40] in whole, dead.epilogue[:40] in whole) == (True, False)


def test_the_book_refuses_two_first_games(one, tmp_path):
    roll(tmp_path / "other")
    assert "both game 1" in call("book", one, tmp_path / "other", "-o", tmp_path).output


def test_a_campaign_of_format_2_can_be_corrected_and_goes_on(tmp_path):
    shutil.copytree(RELEASED / "format-2", one := tmp_path / "one")
    two, before = one / "next", file.load(one / "next")
    assert "is up to date" in call("update", two).output
    assert "is stale" in call("record", one, "--forget", "Thatch", "--outcome", "lost").output
    assert "Now in it: Thatch" in call("update", two).output
    game = file.load(two)
    assert (game.party.debt, game.campaign.graves) == (11, [])
    assert [room.text for room in game.dungeon.rooms] == [r.text for r in before.dungeon.rooms]
    assert "Thatch" not in game.story.previously
    assert roll(one / "third", "--after", two).campaign.game == 3
