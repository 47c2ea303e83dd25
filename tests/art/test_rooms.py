"""A card's picture is made from its room's facts, and everything in it fits."""

from dataclasses import replace
from itertools import product

import pytest
import shapely

from generator.adventure.model import Monster, Room, Treasure
from generator.art import chamber as chambers
from generator.art.chamber import chamber
from generator.art.memory import Memory
from generator.art.rooms import picture
from generator.art.settings import SETTINGS
from generator.art.subjects import setting_of
from generator.base.located import bundled
from generator.rules.cards import DIFFICULTIES
from generator.rules.rooms import RoomCards
from tests.support import sweep

NAMED = bundled("pictures")["settings"]
SCENES = [
    (name, hazard)
    for name, facts in NAMED.items()
    for hazard in ("drowning", "falling")
    if facts.get("hazard", hazard) == hazard
]


def room(setting="pool", hazard="drowning", difficulty="easy", penalties=(), **keys):
    monsters = [Monster(name=f"blob {i}", penalty=penalty) for i, penalty in enumerate(penalties)]
    keys |= {"setting": setting, "hazard": hazard, "difficulty": difficulty, "monsters": monsters}
    return Room(id="room-1", title="A room", **keys)


def inked(drawing):
    """Every point that a line passes through, leaving out the curves' handles."""
    paths = (path for mark in drawing.marks for path in mark.paths)
    return shapely.points([at for path in paths for at in path.points[:: 3 if path.curved else 1]])


def square(perch):
    return shapely.box(perch.x - perch.size / 2, -perch.size, perch.x + perch.size / 2, 0)


@pytest.fixture
def unseen_monsters(monkeypatch):
    monkeypatch.setattr(chambers, "draw_monster", lambda *_, **__: None)
    monkeypatch.setattr(chambers, "_remembered", Memory(0))


def test_every_named_setting_has_its_own_picture():
    assert SETTINGS.keys() == NAMED.keys()
    assert len({picture(room(*scene), "seed").svg() for scene in SCENES}) == len(SCENES)


@pytest.mark.parametrize(("setting", "hazard"), SCENES)
def test_nothing_is_drawn_in_the_rock_or_over_a_monster(setting, hazard, unseen_monsters):
    cases = product(range(sweep(1, 25)), DIFFICULTIES, [(), (1, 1), (3, 2), (9, 9, 9)])
    for seed, difficulty, penalties in cases:
        cards = RoomCards(damage=["2S"] * (seed % 3), traits=["2H"] * ((seed + 1) % 2))
        keys = {"cards": cards, "alcohol": True, "treasures": [Treasure()]}
        drawn = chamber(room(setting, hazard, difficulty, penalties, **keys), str(seed))
        hollows = [shapely.Polygon(hollow) for hollow in drawn.hollows]
        assert all(hollow.is_valid for hollow in hollows)
        assert not any(hollows[0].intersects(niche) for niche in hollows[1:])
        points = inked(drawn.contents)
        stray = points[~shapely.contains(shapely.union_all(hollows).buffer(2.5), points)]
        assert not len(stray), (difficulty, penalties, stray[0].wkt)
        assert len(drawn.perches) == min(len(penalties), 2)
        for perch in drawn.perches:
            assert hollows[0].buffer(0.5).contains(square(perch))
            stray = points[shapely.contains(square(perch).buffer(-1.5), points)]
            assert not len(stray), (difficulty, penalties, stray[0].wkt)


@pytest.mark.parametrize(("setting", "hazard"), SCENES)
def test_harder_rooms_are_deeper_and_seeds_vary(setting, hazard):
    rooms = [room(setting, hazard, difficulty) for difficulty in DIFFICULTIES]
    depths = [max(y for _, y in chamber(each, "a").hollows[0]) for each in rooms]
    assert depths[0] + 4 < depths[1] < depths[2] - 4
    assert chamber(rooms[0], "a").contents != chamber(rooms[0], "b").contents


@pytest.mark.parametrize("kind", [name for name, facts in NAMED.items() if "of" in facts])
def test_a_kind_is_chosen_by_name_or_by_its_words(kind):
    facts = NAMED[kind]
    plain = room(facts["of"], facts["hazard"])
    assert NAMED[facts["of"]]["hazard"] == facts["hazard"]
    assert setting_of(plain) == facts["of"]
    for word in facts["words"]:
        assert setting_of(replace(plain, title=f"The {word.title()}")) == kind
        assert setting_of(replace(plain, text=f"Mind the {word}.")) == kind
    for other in (other for other in NAMED.values() if other.get("of") == facts["of"]):
        assert setting_of(replace(plain, setting=kind, title=other["words"][0])) == kind


def test_the_map_needs_no_text_to_agree_with_the_card():
    for setting in ("", "swing", "no such setting"):
        worded = room(setting, "falling", text="Swing on the chandelier.")
        assert setting_of(worded) == "chandelier"
        wordless = replace(worded, setting=setting_of(worded), text="")
        assert chamber(wordless, "a") == chamber(worded, "a")


def test_worse_monsters_are_bigger_and_keep_apart():
    sizes = [chamber(room(penalties=[penalty]), "a").perches[0].size for penalty in (1, 2, 3)]
    assert sizes == sorted(set(sizes))
    first, second = chamber(room(penalties=[3, 3]), "a").perches
    assert square(first).disjoint(square(second))


def test_each_fact_shows_in_mono():
    plain = room()
    rooms = [plain, replace(plain, alcohol=True), replace(plain, treasures=[Treasure()])]
    rooms += [replace(plain, cards=RoomCards(damage=["2S"] * count)) for count in (1, 2)]
    rooms += [replace(plain, cards=RoomCards(traits=["2H"] * count)) for count in (1, 2)]
    rooms += [room(penalties=penalties) for penalties in ([1], [2], [1, 1])]
    assert len({picture(each, "a").svg("mono") for each in rooms}) == len(rooms)


def test_words_and_the_cache_change_nothing():
    before = picture(room(), "a").svg()
    assert picture(replace(room(), title="Renamed", text="New words."), "a").svg() == before
    chambers._remembered.kept.clear()
    assert picture(room(), "a").svg() == before


@pytest.mark.parametrize("setting", ["pool", "flood", "stairs", "no such setting"])
def test_tunnels_meet_both_edges_at_one_height(setting):
    drawing = picture(room(setting, penalties=[3, 2]), setting)
    assert (drawing.width, drawing.height) == (180, 88)
    hollows = [mark for mark in drawing.marks if mark.fill == "paper" and not mark.stroke][:3]
    cave = shapely.union_all([shapely.Polygon(mark.paths[0].points) for mark in hollows])
    assert cave.geom_type == "Polygon"
    for x in (0, 180):
        mouth = cave.intersection(shapely.LineString([(x, 0), (x, 88)]))
        assert mouth.bounds == pytest.approx((x, 26, x, 42))
