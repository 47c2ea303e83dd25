import json

import pytest

from generator.adventure.file import as_yaml
from generator.odds.forecasts import table_forecasts
from generator.rulesets.loading import built_in
from tests.roll.referee import PASS_TABLE
from tests.support import call, rolled


def forecast(adventure, danger=None):
    return table_forecasts(adventure, built_in("edges").numbers, danger)["ordinary"]


@pytest.fixture
def kit(tmp_path):
    adventure = rolled("odds", danger="gentle")
    (tmp_path / "adventure.yaml").write_text(as_yaml(adventure), encoding="utf-8")
    return adventure


def test_json_leads_with_the_adventures_own_danger(kit, tmp_path):
    data = json.loads(call("odds", tmp_path, "--format", "json").stdout)
    assert [(room["id"], round(100 * room["pass"], 1)) for room in data["rooms"][:-1]] == [
        (room.id, PASS_TABLE[room.need][room.penalty]) for room in kit.dungeon.rooms[:-1]
    ]
    assert data["deaths"] == vars(forecast(kit, "gentle").deaths)
    other = json.loads(call("odds", tmp_path, "--format", "json", "--danger", "standard").stdout)
    assert other["deaths"] == data["dangers"]["standard"]["deaths"] != data["deaths"]


def test_the_table_shows_every_room(kit, tmp_path):
    rows = [line.split() for line in call("odds", tmp_path).stdout.splitlines()]
    for odds in forecast(kit).rooms:
        row = next(row for row in rows if row[:1] == [str(odds.number)])
        assert [row[-3], row[-1]] == [f"{odds.entered:.0%}", f"{odds.deaths:.2f}"]


def test_the_first_edition_has_no_odds(kit, tmp_path):
    assert "no honest odds" in call("odds", tmp_path, "--rules", "classic").stderr


@pytest.mark.parametrize("form", ["text", "json"])
@pytest.mark.parametrize(
    "rooms", ["[]", '[{title: "Wet\\n\\e[31mfloor", hazard: falling, difficulty: easy}]']
)
def test_a_bare_file(tmp_path, rooms, form):
    (tmp_path / "bare.yaml").write_text(f"dungeon:\n  rooms: {rooms}\n")
    result = call("odds", tmp_path / "bare.yaml", "--format", form)
    assert result.exit_code == 0
    assert "\x1b" not in result.output
    assert ("100%" in result.stdout.partition("careless")[0] or "0.927" in result.stdout) == (
        rooms != "[]"
    )


def test_a_missing_file_is_named(tmp_path):
    result = call("odds", tmp_path / "lost.yaml")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "lost.yaml" in result.stderr
