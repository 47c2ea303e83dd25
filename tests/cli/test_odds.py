import json

import pytest

from generator.adventure.file import as_yaml
from generator.odds import forecast
from tests.roll.referee import PASS_TABLE
from tests.support import call, rolled


@pytest.fixture
def kit(tmp_path):
    adventure = rolled("odds", danger="gentle", rules="classic")
    (tmp_path / "adventure.yaml").write_text(as_yaml(adventure), encoding="utf-8")
    return adventure


def test_json_leads_with_the_adventures_own_danger(kit, tmp_path):
    data = json.loads(call("odds", tmp_path, "--format", "json").stdout)
    assert [(room["id"], round(100 * room["pass"], 1)) for room in data["rooms"]] == [
        (room.id, PASS_TABLE[room.need][room.penalty]) for room in kit.dungeon.rooms
    ]
    assert data["deaths"] == vars(forecast(kit, "gentle").deaths)
    other = json.loads(call("odds", tmp_path, "--format", "json", "--danger", "standard").stdout)
    assert other["deaths"] == data["dangers"]["standard"]["deaths"] != data["deaths"]


def test_the_table_shows_every_room_under_both_dangers(kit, tmp_path):
    lines = call("odds", tmp_path).stdout.splitlines()
    rows = [line.split() for line in lines]
    for own, other in zip(forecast(kit).rooms, forecast(kit, "standard").rooms, strict=True):
        row = next(row for row in rows if row[:1] == [str(own.number)])
        assert row[-3:] == [f"{own.chance:.1%}", f"{own.deaths:.2f}", f"{other.deaths:.2f}"]
    assert ["gentle", "standard"] in rows
    assert max(map(len, lines)) < 80


@pytest.mark.parametrize("form", ["text", "json"])
@pytest.mark.parametrize(
    "rooms", ["[]", '[{title: "Wet\\n\\e[31mfloor", hazard: falling, difficulty: easy}]']
)
def test_a_bare_file(tmp_path, rooms, form):
    (tmp_path / "bare.yaml").write_text(f"dungeon:\n  rooms: {rooms}\n")
    result = call("odds", tmp_path / "bare.yaml", "--format", form)
    assert result.exit_code == 0
    assert "\x1b" not in result.output
    assert ("92.8%" in result.stdout or "0.927" in result.stdout) == (rooms != "[]")


def test_a_missing_file_is_named(tmp_path):
    result = call("odds", tmp_path / "lost.yaml")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "lost.yaml" in result.stderr
