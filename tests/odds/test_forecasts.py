"""The odds."""

import json
from dataclasses import replace
from statistics import mean, pstdev

import pytest

from generator.adventure.file import as_yaml
from generator.adventure.model import Adventure, Character, Room
from generator.base.chance import Chance
from generator.odds.choices import TABLES
from generator.odds.forecasts import table_forecasts
from generator.rulesets.loading import built_in
from tests.odds import survey
from tests.odds.plain_game import Game
from tests.support import call, rolled, sweep

NUMBERS = built_in("edges").numbers


def odds_of(adventure, table="ordinary", games=4000, numbers=NUMBERS):
    return table_forecasts(adventure, numbers, games=games, tables={table: TABLES[table]})[table]


@pytest.mark.parametrize(
    ("table", "job", "keys"),
    [
        ("careless", "fetch", {}),
        ("ordinary", "fetch", {}),
        ("careful", "escort", {}),
        ("ordinary", "deliver", {"players": 1}),
        ("careless", "race", {"players": 2, "length": "speed"}),
        ("ordinary", "escape", {"players": 7, "danger": "gentle"}),
        ("careful", "race", {"players": 12, "length": "epic"}),
    ],
)
def test_it_agrees_with_one_die_at_a_time(table, job, keys):
    adventure, chance, count = rolled(f"{table}-{job}", **keys), Chance("slow"), sweep(300, 3000)
    adventure.story.job = job
    for room in adventure.dungeon.rooms[1:3] * (table == "careless"):
        room.ways = []
    care, plans = {"careless": (0, 0.3), "ordinary": (0.75, 0.6), "careful": (1, 0.8)}[table]
    games = [Game(adventure, care, plans, chance).play() for _ in range(count)]
    odds = odds_of(adventure, table)
    for name in "job_done", "deaths", "throws", "leverage", "debt":
        values, figure = [int(getattr(game, name)) for game in games], getattr(odds, name)
        error = pstdev(values) * (1 / count + 1 / 1000) ** 0.5
        assert getattr(figure, "mean", figure) == pytest.approx(mean(values), abs=4 * error), name


def test_choices_decide_the_game():
    kits = [rolled(seed) for seed in range(24)]
    rows = survey.survey(kits, games=200)
    usual = rows["ordinary"]
    assert survey.job_done(rows["careful"]) - survey.job_done(rows["careless"]) >= 50
    assert 55 < survey.job_done(usual) < 85
    assert 1.5 < survey.deaths(usual) < 4
    assert survey.deaths(survey.ordinary(kits, "gentle")) < survey.deaths(usual) / 2
    assert all(odds.throws <= 65 and max(odds.tries) < 2 * min(odds.tries) for odds in usual)
    for name in survey.AT_RANDOM | survey.HABITS:
        fewer_wins = survey.job_done(usual) - survey.job_done(rows[name])
        assert fewer_wins >= 3 or survey.deaths(rows[name]) - survey.deaths(usual) >= 0.3, name


def test_the_rule_sets_numbers_are_those_played():
    adventure = rolled("numbers")
    assert odds_of(adventure, numbers={"death_roll": 99}, games=200).deaths.mean == 0
    hopeless = {"target": 13, "advantage_target": 13}
    assert odds_of(adventure, numbers=hopeless, games=200).job_done == 0


def test_safe_rooms_take_no_dice():
    adventure = Adventure(delvepress=2)
    adventure.dungeon.rooms = [Room(id=name, title=name, hazard="none") for name in "ab"]
    odds = odds_of(adventure, games=50)
    assert (odds.throws, odds.job_done, odds.deaths.mean) == (0, 1, 0)


@pytest.mark.parametrize("rooms", [0, 1, 3])
@pytest.mark.parametrize("party", [[], [Character(hp=0)], [Character(dead=True)]])
def test_a_bare_adventure_has_odds(rooms, party):
    adventure = Adventure(delvepress=2)
    adventure.party.characters = party
    adventure.dungeon.rooms = [
        Room(id=f"r{n}", title="Pit", hazard="falling") for n in range(rooms)
    ]
    for odds in table_forecasts(adventure, NUMBERS, games=100).values():
        assert len(odds.rooms) == rooms
        assert (odds.throws > 0) == (rooms > 0)


def test_the_command_gives_three_tables_whatever_the_words(tmp_path):
    adventure = rolled("command")
    (tmp_path / "adventure.yaml").write_text(as_yaml(replace(adventure, seed="x")), "utf-8")
    data = json.loads(call("odds", tmp_path, "--format", "json").stdout)
    assert list(data["tables"]) == ["careless", "ordinary", "careful"]
    assert data["job_done"] == data["tables"]["ordinary"]["job_done"]
    assert data["job_done"] == table_forecasts(adventure, NUMBERS)["ordinary"].job_done
    lines = call("odds", tmp_path).stdout.splitlines()
    assert ["careless", "ordinary", "careful"] in [line.split() for line in lines]
    assert max(map(len, lines)) < 80
