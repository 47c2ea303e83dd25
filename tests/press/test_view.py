"""The plain data that templates see."""

from dataclasses import dataclass, fields
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup, escape

from generator.adventure import file
from generator.adventure.mentions import resolved
from generator.adventure.model import Adventure, Room
from generator.base.errors import Source
from generator.press.view import build_view
from generator.press.view.booklet import MOST_BLANKS, best_spacing, fill_booklet, plan_booklet
from tests.support import print_kit, rolled

ROOM = "dungeon: {rooms: [{title: Pit, hazard: falling, difficulty: easy, x-smell: Eggs}]}\n"


def view_of(adventure, **how):
    if isinstance(adventure, str):
        adventure = file.parse(Source("adventure.yaml", adventure), Path())
    return build_view(resolved(adventure)[0], **how)


def test_a_new_field_of_a_room_needs_no_code():
    @dataclass(kw_only=True)
    class SmellyRoom(Room):
        smell: str = "*Eggs*"

    adventure = Adventure(delvepress=2)
    adventure.dungeon.rooms = [SmellyRoom(id="a", title="Pit", hazard="falling")]
    (room,) = build_view(adventure)["adventure"]["rooms"]
    assert escape(room["smell"]) == "<em>Eggs</em>"


def test_every_key_that_the_view_adds_is_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs/view.md").read_text(encoding="utf-8")
    view = view_of(rolled("heron"))
    adventure = view["adventure"]
    items = [adventure, adventure["story"], adventure["party"], adventure["rooms"][0]]
    items += [adventure[key][0] for key in ("cast", "characters", "monsters", "treasures")]
    added = {key for item in items for key in item.keys() - {f.name for f in fields(item._record)}}
    added |= view["rules"].keys() | view["credit"].keys() | view.keys()
    unlisted = [
        key for key in added - {"x"} if f"`{key}`" not in manual and f"`{key}(" not in manual
    ]
    assert unlisted == []


def test_own_keys_reach_templates():
    (room,) = view_of(ROOM)["adventure"]["rooms"]
    assert room["x-smell"] == room["x"]["smell"] == "Eggs"


def test_rooms_say_what_lies_beyond_and_who_and_what_is_here():
    adventure = view_of(rolled("heron"))["adventure"]
    rooms = adventure["rooms"]
    for room in rooms:
        assert [rooms[way["number"] - 1]["title"] for way in room["exits"]] == [
            way["title"] for way in room["exits"]
        ]
    assert sum(len(room["npcs"]) for room in rooms) == len(adventure["cast"])
    said = [line["text"] for room in rooms for line in room["finds"]]
    said += [way["pays"] for room in rooms for way in room["ways"]]
    said += [line["text"] for npc in adventure["cast"] for line in npc["notes"]]
    things = [piece["text"] for piece in adventure["story"]["leverage"]]
    things += [npc["wanted"]["name"] for npc in adventure["cast"]]
    assert [thing for thing in things if thing.lower() not in " ".join(said).lower()] == []
    assert [len(room["scenes"]) for room in rooms] == [0] * (len(rooms) - 1) + [3]


def test_an_exit_tells_how_hard_the_room_beyond_is_and_what_it_holds():
    text = """
dungeon:
  rooms:
    - {id: hall, title: Hall, hazard: none}
    - {id: pit, title: Pit, hazard: falling, difficulty: difficult, treasures: [A cup, A hat]}
npcs: [{name: Mop, room: pit}]
story: {rumours: [{text: It is deep., truth: true, room: pit}]}
"""
    assert view_of(text)["adventure"]["routes"] == [{"ends": [1, 2], "kind": "passage"}]
    kit = print_kit(file.parse(Source("a.yaml", text), Path()), Path(), None, ["keeper"], "html")
    said = Markup(kit.printed[0].files["keeper.html"].decode()).striptags()
    assert "Difficult falling, need 2 of 3, 9+/7+. Holds Mop and 2 treasures." in said
    assert "True rumour It is deep." in said


def test_the_content_warning_includes_the_finales_scenes():
    room = (
        "{title: Pit, hazard: falling, difficulty: easy, getaway: {text: Wet., hazard: drowning}}"
    )
    story = view_of(f"dungeon: {{rooms: [{room}]}}")["adventure"]["story"]
    assert story["content_notes"][0]["text"].startswith("Drowning, falling")


@pytest.mark.parametrize(
    ("party", "line"),
    [
        ("", ""),
        ("party: {terms: In biscuits.}", "In biscuits."),
        ("party: {creditor: The Bank}", "Owed to the Bank."),
        ("party: {debt: 10, terms: In biscuits.}", "10 Cr. In biscuits."),
        ("party: {debt: 3, creditor: Vi, terms: Soon.}", "3 Cr, owed to Vi. Soon."),
    ],
)
def test_the_debt_is_what_was_written(party, line):
    assert view_of(ROOM + party)["adventure"]["party"]["debt_line"].replace("\u00a0", " ") == line


@pytest.mark.parametrize(
    ("rules", "count", "die"),
    [("classic", 2, ""), ("classic", 6, " (d6)"), ("classic", 7, ""), ("edges", 6, "")],
)
def test_rumours_name_a_die_only_if_it_fits_and_they_are_not_dealt(rules, count, die):
    view = view_of(f"{ROOM}rules: {rules}\nstory: {{rumours: {['Damp.'] * count}}}")
    assert view["adventure"]["story"]["rumours_heading"] == f"Rumours{die}"


chapters = st.lists(
    st.fixed_dictionaries({"pages": st.integers(1, 14)}),
    min_size=1,
    max_size=6,
)


@given(chapters, st.integers(0, 5), st.booleans())
def test_a_booklet_is_a_multiple_of_four_with_its_map_at_the_centre(chapters, fillers, breakable):
    for chapter in chapters:
        chapter["breaks"] = range(1, chapter["pages"] if breakable else 0)
    plan = plan_booklet(chapters, fillers, centre=True)
    padding = plan["front_fillers"] + plan["back_fillers"]
    total = 2 + sum(each["pages"] for each in chapters) + padding + (2 if plan["centre"] else 1)
    assert total % 4 == 0 and padding <= max(fillers, MOST_BLANKS)
    assert len(plan["front"] + plan["back"]) == len(chapters) + bool(plan["split"])
    assert plan["centre"] or not breakable
    if plan["centre"]:
        whole = plan["front"][: -1 if plan["split"] else None]
        front = sum(each["pages"] for each in whole) + plan["split"] + plan["front_fillers"]
        assert 1 + front + 1 == total // 2


@pytest.mark.parametrize(
    ("others", "groups", "centre"),
    [(4, [[0, 1], [2, 3], [4]], False), (6, [[0, 1], [2, 3], [4]], True)],
)
def test_rooms_share_pages_to_save_a_sheet(others, groups, centre):
    others = {"pages": others, "breaks": range(1, others)}
    filling = fill_booklet([{"pages": 1, "height": 80}] * 4 + [others], 180, "if-spare")
    assert (filling["groups"], filling["centre"]) == (groups, centre)


def test_spare_pages_go_to_rooms_and_then_to_larger_type():
    rules = {"pages": 2, "roomier_pages": lambda: 3}
    filling = fill_booklet([{"pages": 1, "height": 80}] * 2 + [rules, {"pages": 1}], 180, "never")
    assert (filling["groups"], filling["roomier"]) == ([[0], [1], [2], [3]], [2])


@pytest.mark.parametrize(
    ("length", "guess", "best", "tried"),
    [
        (0.9, 0.9, "usual", ["usual"]),
        (1.1, 1.1, "close", ["close"]),
        (1.25, 1.25, "closest", ["closest"]),
        (1.25, 0.9, "closest", ["usual", "closest"]),
        (0.9, 1.25, "usual", ["closest", "usual"]),
        (1.8, 1.8, "usual", ["usual"]),  # its second page is full enough
        (1.5, 1.5, "usual", ["usual"]),  # no spacing saves a page
    ],
)
def test_a_chapter_is_laid_out_only_at_spacings_that_may_win(length, guess, best, tried):
    scales, asked = {"usual": 1, "close": 0.87, "closest": 0.76}, []

    def measure(spacing):
        asked.append(spacing)
        whole, last = divmod(length * scales[spacing], 1)
        return [{"height": each, "spare": 1 - each} for each in [1] * int(whole) + [last]]

    assert (best_spacing(str, measure, scales, guess), asked) == (best, tried)
