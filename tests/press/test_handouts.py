"""The handouts tell the truth about their adventure, whatever is done to it."""

from pathlib import Path

import pytest

from generator.adventure import file
from generator.adventure.mentions import resolved
from generator.base.errors import InputError, Source
from generator.base.located import bundled
from generator.press.view import build_view
from generator.roll.reroll import reroll
from tests.press.test_kit import letters, words_in
from tests.press.test_one_page import RELEASED, THEMES, missing, pages_from
from tests.support import print_kit, rolled, sweep


def paper_of(adventure):
    printed, problems = resolved(adventure)
    (paper,) = (each for each in printed.handouts if each.kind == "paper")
    return letters(" ".join(paper.lines)), printed, problems


def told_of(adventure):
    """The links and rooms whose secrets the paper gives away, rightly."""
    text, printed, _ = paper_of(adventure)
    titles = {room.id: letters(room.title) for room in printed.dungeon.rooms}
    links = [
        link.id
        for link in printed.dungeon.links
        if letters(link.name) in text and titles[link.room] in text
        if any(titles[change.room] in text for change in link.changes if change.is_gain)
    ]
    rooms = [
        room.id
        for room in printed.dungeon.rooms
        if titles[room.id] in text and any(letters(way.text) in text for way in room.ways)
    ]
    return links, rooms


@pytest.mark.parametrize("pack", ["core", *(f"themes/{theme}" for theme in THEMES)])
def test_each_pack_has_every_kind_and_three_papers_with_both_clues(pack):
    entries = bundled(f"{pack}/handouts")["handouts"]
    papers = [" ".join(each["lines"]) for each in entries if each["kind"] == "paper"]
    assert {each["kind"] for each in entries} == {"poster", "demand", "map", "paper"}
    assert len(papers) >= 3
    for clue in ("<link>", "<where>", "<effect>", "<room>", "<way>"):
        assert all(clue in paper for paper in papers)


@pytest.mark.parametrize("theme", THEMES)
def test_a_paper_of_the_theme_gives_away_one_link_and_one_way(theme):
    adventure = rolled(theme=theme)
    assert [len(found) for found in told_of(adventure)] == [1, 1]
    assert all(each.entry.startswith(f"{theme}/") for each in adventure.handouts)


def test_the_paper_follows_rerolls():
    adventure = rolled()
    links, rooms = told_of(adventure)
    source = Source("adventure.yaml", file.as_yaml(adventure))
    text = reroll(source, Path(), [*links, *rooms], seed="again").text
    after = file.parse(Source("adventure.yaml", text), Path())
    assert paper_of(after)[0] != paper_of(adventure)[0]
    assert told_of(after) == (links, rooms)


def test_a_line_about_what_is_gone_is_not_printed():
    adventure = file.parse(Source("adventure.yaml", file.as_yaml(rolled())), Path())
    adventure.dungeon.links, adventure.npcs = [], []
    text, printed, _ = paper_of(adventure)
    assert "<" not in text and len(told_of(adventure)[1]) == 1
    assert len(printed.handouts[-1].lines) == len(adventure.handouts[-1].lines) - 1


@pytest.mark.parametrize(
    ("rules", "paper"),
    sweep([("edges", "letter"), ("5e", "a4")], [("edges", "a4"), ("bx", "letter")]),
)
def test_two_sides_hold_them_all_and_only_a_debt_brings_a_demand(rules, paper):
    adventure = rolled(rules=rules)
    pages, warnings = pages_from(adventure, "handouts", paper=paper)
    printed = resolved(adventure)[0]
    found = printed.handouts[-1]
    assert (len(pages), warnings) == (2, [])
    assert missing([printed.dungeon.name, found.title, found.foot], pages[:1]) == []
    assert missing([printed.story.goal, printed.story.patron.name], pages[1:]) == []
    assert (letters(printed.party.creditor) in words_in(pages)) == (rules == "edges")


def test_the_keeper_is_told_where_the_paper_lies():
    printed = resolved(rolled())[0]
    rooms = build_view(printed)["adventure"]["rooms"]
    told = [
        [line["text"] for line in room["finds"] if line["label"] == "Handout"] for room in rooms
    ]
    assert told[0][0].startswith(printed.handouts[-1].found) and not any(told[1:])


def test_an_old_adventure_gets_what_its_facts_allow():
    folder = RELEASED
    adventure = file.load(folder / "adventure.yaml")
    pages, _ = pages_from(adventure, "handouts", folder)
    printed = resolved(adventure)[0]
    assert missing([printed.story.hook, printed.party.creditor, "The village map"], pages) == []
    with pytest.raises(InputError, match="no patron"):
        print_kit(
            file.parse(Source("a.yaml", "party: {}\ndungeon: {rooms: []}"), Path()),
            Path(),
            None,
            ["handouts"],
        )
