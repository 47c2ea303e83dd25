import json
from copy import deepcopy
from itertools import product
from statistics import mean, pvariance, quantiles

import pytest

from generator.adventure.file import as_json
from generator.adventure.model import Adventure, Character, Monster, Room, Treasure
from generator.base.chance import Chance
from generator.odds import Spread, forecast
from generator.odds.classic.forecasts import _played
from generator.odds.dice_array import DiceArray
from generator.rules.cards import DIFFICULTIES
from generator.rules.rooms import RoomCards
from tests.odds import slow
from tests.support import rolled, sweep

MANY = 20_000
DANGERS = "standard", "gentle"
HOPELESS = 6  # the penalty that no roll can meet


def room(need=1, penalty=0, hazard="falling", damage=0, traits=0, treasures=0, alcohol=False):
    return Room(
        title="A room",
        hazard=hazard,
        difficulty=DIFFICULTIES[need - 1],
        alcohol=alcohol,
        cards=RoomCards(damage=["2S", "3S"][:damage], traits=["2H", "3H"][:traits]),
        monsters=[Monster(penalty=penalty)],
        treasures=[Treasure()] * treasures,
    )


def made(rooms, *characters, players=1):
    adventure = Adventure(players=players)
    adventure.party.characters = list(characters)
    adventure.dungeon.rooms = rooms
    for number, each in enumerate(rooms, 1):
        each.id = f"room-{number}"
    return adventure


def last(rooms, danger="standard", **sheet):
    """The odds of the last room, for one character."""
    return forecast(made(rooms, Character(**sheet)), danger, MANY).rooms[-1]


def about(chance):
    return pytest.approx(chance, abs=4 * (chance * (1 - chance) / MANY) ** 0.5 + 1e-9)


def hit(target):
    return sum(a + b >= target for a, b in product(range(1, 7), repeat=2)) / 36


def test_the_dice_are_fair_and_never_change():
    assert DiceArray().d6(12).tolist() == [6, 5, 4, 5, 6, 3, 1, 1, 2, 2, 2, 1]
    totals = DiceArray().d6(MANY, 2).tolist()
    for total in range(2, 13):
        assert totals.count(total) / MANY == about((6 - abs(total - 7)) / 36)


@pytest.mark.parametrize(("need", "penalty"), list(product((1, 2, 3), range(5))))
def test_a_first_room_is_passed_as_often_as_the_exact_chance(need, penalty):
    odds = last([room(need, penalty)])
    assert odds.passed == about(odds.chance)


def test_a_treasure_rerolls_one_die_once_in_every_room():
    throws = list(product(range(1, 7), repeat=3))
    saved = sum(a + b < 7 <= max(a, b) + c for a, b, c in throws) / len(throws)
    expected = hit(7) ** 3 + 3 * saved * hit(7) ** 2
    assert last([room(3), room(3)], hp=99, treasures=[Treasure()]).passed == about(expected)


@pytest.mark.parametrize(
    ("danger", "cards", "numbers"),
    [
        ("standard", 1, (7, 8, 9)),
        ("standard", 2, (9, 9, 9)),
        ("gentle", 1, (7, 7, 8)),
        ("gentle", 2, (7, 8, 8)),
    ],
)
def test_trait_cards_cross_off_numbers(danger, cards, numbers):
    odds = last([room(1, HOPELESS, traits=cards), room(3)], danger, hp=99)
    assert odds.passed == about(hit(numbers[0]) * hit(numbers[1]) * hit(numbers[2]))


@pytest.mark.parametrize("danger", DANGERS)
def test_only_the_maimed_die_of_critical_damage_and_half_do(danger):
    assert last([room(1, HOPELESS)], danger, hp=1).deaths == 0
    twice = [room(1, HOPELESS), room(1, HOPELESS)]
    assert last(twice, danger, hp=1).deaths == about(1 / 2)
    assert last(twice, danger, hp=1, treasures=[Treasure()]).deaths == about(1 / 4)


def test_armour_counts_and_gentle_heals():
    # Each room deals d6 less 2, which takes 3 HP on a 5 or 6.
    twice = [room(1, HOPELESS), room(1, HOPELESS)]
    assert last(twice, "gentle", hp=3, armour=2).deaths == about(1 / 3 * 1 / 3 * 1 / 2)


def test_drink():
    drunk = 1 - (1 - hit(7)) ** 3
    assert last([room(alcohol=True), room(3, hazard="drowning")], hp=1).deaths == about(drunk)
    assert last([room(alcohol=True), room(1, HOPELESS)]).passed == about(drunk)
    assert last([room(alcohol=True), room(), room(1, HOPELESS)], hp=99).passed == 0
    assert last([room(1, HOPELESS, alcohol=True) for _ in range(5)], hp=1).deaths == 0


def assert_plays_like_the_slow_table(adventure, danger):
    count = sweep(250, 3000)
    kit, chance = json.loads(as_json(adventure)), Chance("slow", danger)
    tallies = [slow.play(kit, danger == "gentle", chance) for _ in range(count)]
    odds = forecast(adventure, danger, 2 * count)
    figures = {key: getattr(odds, key).mean for key in ("deaths", "spares", "treasure", "debt")}
    figures |= {"job_done": odds.job_done, "out_of_spares": odds.out_of_spares}
    for key, figure in (figures | {each.id: each.deaths for each in odds.rooms}).items():
        seen = [tally[key] for tally in tallies]
        error = (1.5 * pvariance(seen) / count) ** 0.5 + 1 / count
        assert figure == pytest.approx(mean(seen), abs=4.5 * error), key
    low, *_, high = quantiles((tally["deaths"] for tally in tallies), n=10)
    assert (odds.deaths.p10, odds.deaths.p90) == pytest.approx((low, high), abs=1.5)


@pytest.mark.parametrize("danger", DANGERS)
@pytest.mark.parametrize(
    "keys", [{}, {"complexity": "crazy", "length": "epic", "players": 7}, {"players": 1}]
)
def test_rolled_kits_play_like_the_slow_table(keys, danger):
    assert_plays_like_the_slow_table(rolled("slow", **keys), danger)


@pytest.mark.parametrize("danger", DANGERS)
def test_a_dungeon_of_every_rule_plays_like_the_slow_table(danger):
    rooms = [
        *(room(treasures=3), room(1, 2, alcohol=True, traits=2), room(3, hazard="drowning")),
        *(room(1, damage=2), room(alcohol=True), room(1, 2, damage=2), room(2, 1, traits=1)),
        *(room(1, 1, traits=2, treasures=2), room(alcohol=True), room(1, hazard="drowning")),
        *(room(2, 2, damage=1), room(1, damage=2), room(2, 1, treasures=4)),
    ]
    rooms[-1].treasures[0] = Treasure(id="prize")
    sheets = (
        Character(player=n % 3 + 1, hp=4 + n % 4, armour=n % 3, spare=n > 3) for n in range(7)
    )
    adventure = made(rooms, *sheets, players=3)
    adventure.story.reward = 3
    assert_plays_like_the_slow_table(adventure, danger)


def test_words_change_nothing_and_cost_nothing():
    adventure = rolled("cached")
    before, played = forecast(adventure), _played.cache_info().misses
    adventure.seed = adventure.dungeon.rooms[0].text = adventure.party.characters[0].name = "New"
    assert forecast(adventure) == before
    adventure.dungeon.rooms[0].id = "renamed"
    assert forecast(adventure).rooms[0].id == "renamed"
    assert _played.cache_info().misses == played
    _played.cache_clear()
    assert forecast(adventure).deaths == before.deaths


def test_mechanics_change_the_forecast():
    adventure = rolled("edited")
    armoured, gentle = deepcopy(adventure), deepcopy(adventure)
    for pc in armoured.party.characters:
        pc.armour = 2
    gentle.danger = "gentle"
    assert forecast(gentle) == forecast(adventure, "gentle")
    for safer in armoured, gentle:
        assert forecast(safer).deaths.mean < forecast(adventure).deaths.mean - 1


def test_no_rooms():
    odds = forecast(Adventure())
    assert (odds.rooms, odds.deadliest, odds.job_done) == ((), None, 0)
    assert (odds.deaths, odds.debt) == (Spread(0, 0, 0), Spread(10, 10, 10))


def test_no_characters_means_the_usual_six():
    odds = forecast(made([room(1, HOPELESS, damage=2), room(1, HOPELESS)], players=4))
    assert odds.deaths.mean == pytest.approx(3, abs=0.15)
    assert odds.deadliest.id == "room-2"


def test_the_dead_are_replaced_at_a_price_and_leave_their_treasure():
    corpse = Character(dead=True, treasures=[Treasure()] * 9)
    odds = forecast(made([], corpse, Character(spare=True)))
    assert (odds.deaths.mean, odds.spares.mean, odds.out_of_spares) == (0, 1, 0)
    assert odds.debt.mean == 10 + 1 - 2
    assert forecast(made([], corpse, Character(spare=True, dead=True))).out_of_spares == 1
    assert forecast(made([], corpse, Character())).spares.mean == 0


def test_the_patron_pays_for_the_prize_wherever_it_is():
    adventure = made([room(treasures=4), room(1, HOPELESS)], Character(hp=99))
    adventure.story.reward = 6
    assert forecast(adventure).job_done == 0
    adventure.dungeon.rooms[0].treasures[0] = Treasure(id="prize")
    odds = forecast(adventure)
    assert odds.job_done == odds.rooms[0].won > 0.9
    assert odds.debt.mean == pytest.approx(10 - 6 * odds.job_done)  # three are too few to sell
    holder = made([], Character(treasures=[Treasure(id="prize")]))
    holder.story.reward = 12
    assert (forecast(holder).debt.mean, forecast(holder).debt_cleared) == (0, 1)
