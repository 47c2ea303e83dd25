"""Rooms that stand outside our game: only a title is required, and nothing of ours is added."""

from pathlib import Path

import pytest

from generator.adventure import file
from generator.base.errors import InputError, Source
from generator.odds.forecasts import odds_report
from generator.press.job import Job
from generator.press.view import build_view


def with_rooms(*rooms, top=""):
    listed = "".join(f"    - {{{room}}}\n" for room in rooms)
    return file.parse(Source("adventure.yaml", f"{top}\ndungeon:\n  rooms:\n{listed}"), Path())


@pytest.mark.parametrize("hazard", ["", "Poison gas", "falling rocks"])
def test_a_room_without_our_hazard_has_no_roll_label_or_picture(hazard):
    adventure = with_rooms(f"title: Lair, hazard: '{hazard}'", top="print: {pictures: all}")
    (room,) = build_view(adventure)["adventure"]["rooms"]
    assert (room["hazard"], room["kind"], room["roll"], room["stakes"]) == (hazard, "", "", [])
    with pytest.raises(InputError, match="no odds"):
        odds_report(adventure)
    assert adventure.is_own and not Job(adventure, Path()).pictures().of(adventure.dungeon.rooms[0])


def test_our_hazards_are_known_in_capitals_and_through_a_slip():
    assert with_rooms("title: A, hazard: Falling, difficulty: easy").dungeon.rooms[0].need == 1
    with pytest.raises(InputError, match="Did you mean 'drowning'"):
        with_rooms("title: A, hazard: drowing")
    with pytest.raises(InputError, match=r"'difficulty' is missing.*drowning.*easy, difficult"):
        with_rooms("title: A, hazard: drowning")


def test_an_exit_names_its_direction_state_and_key():
    door = "{to: room-2, direction: north, secret: true, locked: true}"
    view = build_view(with_rooms(f"title: A, exits: [{door}]", "title: B, key: C4"))
    assert view["adventure"]["rooms"][0]["exits"][0]["label"] == "North to C4 (secret, locked)"


def test_people_and_rumours_name_a_room_by_its_key():
    top = "npcs: [{name: Quail, room: room-1}]\nstory: {rumours: [{text: Jam., room: room-1}]}"
    view = build_view(with_rooms("title: A, key: Area C4", top=top))["adventure"]
    assert view["npcs"][0]["where"].split() == ["room", "C4"]
    assert view["story"]["rumours"][0]["verdict"].split() == ["Room", "C4."]


def test_own_pictures_leaves_out_every_picture_of_ours():
    adventure = with_rooms("title: A, hazard: none", top="print: {pictures: own}")
    pictures = Job(adventure, Path()).pictures()
    assert not any((pictures.map(), pictures.of(adventure), pictures.of(*adventure.dungeon.rooms)))
