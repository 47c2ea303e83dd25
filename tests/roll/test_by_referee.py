"""Rolled adventures, judged by a checker that shares no code with the generator."""

import ast
import json
import os
import subprocess
import sys
from collections import Counter
from copy import deepcopy
from functools import cache
from itertools import product
from pathlib import Path
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.adventure.file import as_json
from generator.base.errors import InputError
from tests.roll import referee, situation
from tests.support import rolled, sweep

COMPLEXITIES = "plain", "mixed", "crazy"


def plain(seed, **keys):
    return json.loads(as_json(rolled(seed, **keys)))


@cache
def standard_kits():
    return [plain(seed) for seed in range(sweep(150, 2000))]


def standard_rooms():
    return [room for kit in standard_kits() for room in kit["dungeon"]["rooms"]]


@pytest.mark.parametrize("half", [referee, situation])
def test_the_referee_imports_nothing_of_ours(half):
    nodes = list(ast.walk(ast.parse(Path(half.__file__).read_text(encoding="utf-8"))))
    names = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    names |= {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert names - {"tests.roll", "tests.roll.situation"} <= sys.stdlib_module_names


@pytest.mark.parametrize("players", range(1, 13))
def test_every_length_and_complexity_is_legal(players):
    for case in product(("speed", "standard", "epic"), COMPLEXITIES, range(sweep(1, 15))):
        kit = plain((players, case), players=players, length=case[0], complexity=case[1])
        assert referee.faults(kit) == [], case


@pytest.mark.parametrize("players", range(1, 13))
def test_every_size_of_hand_is_legal(players):
    for each, turn in product(range(2, 52 // players + 1), range(sweep(1, 9))):
        complexity = COMPLEXITIES[(each + players + turn) % 3]
        kit = plain((players, each, turn), players=players, cards_each=each, complexity=complexity)
        assert referee.faults(kit) == [], (each, turn)


@settings(max_examples=sweep(60, 1500))
@given(
    st.lists(st.sampled_from(sorted(referee.DECK)), min_size=2, max_size=14, unique=True),
    st.sampled_from(COMPLEXITIES),
    st.integers(0, 99),
)
def test_any_hand_from_the_table_is_built_legally(cards, complexity, seed):
    assert referee.faults(plain(seed, hand=[" ".join(cards)], complexity=complexity)) == []


@pytest.mark.parametrize("complexity", COMPLEXITIES)
@pytest.mark.parametrize(
    "hand", ["AS AH AD AC", "AS KS QS JS", "2H 3H 4H 2D", "2S 3S", "AS 2S 3S 2C", "AS AC KS KC 2S"]
)
def test_awkward_hands(hand, complexity):
    for seed in range(sweep(2, 30)):
        assert referee.faults(plain(seed, hand=[hand], complexity=complexity)) == []


@pytest.mark.parametrize("characters", [1, 5, 28, 29, 100])
def test_a_party_of_any_size_is_legal(characters):
    assert referee.faults(plain("crowd", characters=characters)) == []


@pytest.mark.parametrize(("players", "each"), [(4, 14), (12, 5), (2, 27)])
def test_more_than_a_deck_is_an_error(players, each):
    with pytest.raises(InputError, match="52"):
        rolled(players=players, cards_each=each)


def test_standard_kits_are_legal():
    assert [fault for kit in standard_kits() for fault in referee.faults(kit)] == []


def test_mixed_makes_ten_rooms_and_a_finale_of_every_kind():
    rooms = standard_rooms()
    assert len(rooms) == 11 * len(standard_kits())
    jobs = "raises", "damage", "traits", "monsters"
    used = {(job, len(room["cards"][job])) for room in rooms for job in jobs}
    assert used == set(product(jobs, (0, 1, 2)))
    assert {len(referee.cards_of(room)) for room in rooms} == {1, 2, 3, 4}
    assert len({(room["hazard"], room["difficulty"]) for room in rooms}) == 6
    assert 0.02 < mean(room["alcohol"] for room in rooms) < 0.3
    assert 0.02 < mean("figurative" in room for room in rooms) < 0.4


def test_no_awesome_room_has_an_easy_monster():
    awesome = [room for room in standard_rooms() if room["difficulty"] == "awesome"]
    assert {referee.play_tier(room) for room in awesome} == {2, 3}


def assert_falls_like(values, ways):
    """Each result within four standard deviations of its share."""
    seen, total = Counter(values), sum(ways.values())
    assert set(seen) == set(ways)
    for result, weight in ways.items():
        expected = seen.total() * weight / total
        assert abs(seen[result] - expected) < 4 * (expected * (1 - weight / total)) ** 0.5, result


def test_characters_fall_like_their_dice():
    everyone = [one for kit in standard_kits() for one in kit["party"]["characters"]]
    assert_falls_like((one["hp"] for one in everyone), {4: 4, 5: 1, 6: 1})
    assert_falls_like((one["d66"] for one in everyone), dict.fromkeys(referee.BACKGROUNDS, 1))


def test_npcs_fall_like_their_dice():
    npcs = [npc for kit in standard_kits() for npc in kit["npcs"]]
    assert_falls_like((npc["hp"] for npc in npcs), dict.fromkeys(range(1, 7), 1))
    assert_falls_like((npc["morale"] for npc in npcs), {n: 6 - abs(n - 7) for n in range(2, 13)})
    reactions = {"hostile": 1, "wary": 2, "friendly": 2, "helpful": 1}
    assert_falls_like((npc["reaction"] for npc in npcs), reactions)


def test_one_acrobat_in_six_fears_heights():
    # A party of 36 with its spares has every background.
    keys = {"players": 1, "characters": 34, "cards_each": 2, "npcs": 0, "theme": "bathhouse"}
    parties = (rolled(seed, **keys).party for seed in range(sweep(200, 1500)))
    blurbs = [one.blurb for party in parties for one in party.characters if one.d66 == 13]
    assert_falls_like(("terrified of heights" in blurb for blurb in blurbs), {True: 1, False: 5})


def test_output_does_not_depend_on_the_hash_seed(tmp_path):
    def run(hash_seed, *words):
        command = [sys.executable, "-m", "generator", *words, "--format", "json"]
        env = {**os.environ, "PYTHONHASHSEED": hash_seed}
        root = Path(__file__).parents[2]
        return subprocess.run(command, env=env, cwd=root, check=True, capture_output=True).stdout

    first, second = (run(n, "roll", "--seed", "same", "--count", "8") for n in "12")
    assert first == second
    (tmp_path / "one.json").write_bytes(first.splitlines()[0])
    assert run("1", "odds", tmp_path / "one.json") == run("2", "odds", tmp_path / "one.json")


def room_of(base, difficulty, penalties=(), treasures=0, alcohol=False, **jobs):
    return {
        **dict.fromkeys(("id", "title", "text"), "words"),
        "hazard": "falling",
        "difficulty": difficulty,
        "alcohol": alcohol,
        "cards": {"base": base, "raises": [], "damage": [], "traits": [], "monsters": [], **jobs},
        "monsters": [{"name": "Blob", "penalty": penalty} for penalty in penalties],
        "treasures": [{"name": "Spoon"}] * treasures,
    }


def test_the_referee_allows_the_worked_example():
    assert referee.room_faults(room_of("KS", "awesome", raises=[["7S", "4S"]])) == []
    assert referee.room_faults(room_of("QH", "difficult", damage=["6S"])) == []
    assert referee.room_faults(room_of("4C", "easy", [1], 1, traits=["7H"], monsters=["3C"])) == []


@pytest.mark.parametrize(
    ("rule", "room"),
    [
        ("size", room_of("2S", "easy", damage=["3S", "4S"], traits=["3H", "4H"])),
        ("damage", room_of("2S", "easy", damage=["3H"])),
        ("damage", room_of("2S", "easy", treasures=1, damage=["3S", "4S", "5S"])),
        ("trait", room_of("2S", "easy", traits=["3C"])),
        ("trait", room_of("2S", "easy", treasures=1, traits=["3H", "4H", "5H"])),
        ("raise", room_of("2S", "difficult", raises=[["4S", "5S"]])),
        ("raise", room_of("2S", "difficult", raises=[["10S", "KS"]])),
        ("difficulty", room_of("AS", "awesome", raises=[["10S"]])),
        ("difficulty", room_of("JS", "easy")),
        ("monster", room_of("2S", "easy", [3, 2], 5, monsters=["AS", "KS"])),
        ("monster", room_of("2S", "easy", [1, 1, 1], 4, monsters=["3S", "4S", "5S"])),
        ("monster", room_of("2S", "easy", [1], 2, monsters=["KS"])),
        ("treasure", room_of("2S", "easy", [2], 1, monsters=["KS"])),
        ("treasure", room_of("KS", "difficult", [], 1, damage=["2S", "3S"], traits=["2H"])),
        ("drink", room_of("KS", "difficult", alcohol=True)),
        ("drink", room_of("2S", "easy", alcohol=True, damage=["3S"])),
        ("hazard", {**room_of("2S", "easy"), "hazard": "burning"}),
    ],
)
def test_the_referee_catches_a_broken_room(rule, room):
    assert {fault.split(":")[0] for fault in referee.room_faults(room)} == {rule}


def join(first, second):
    first["exits"].append({"to": second["id"], "clue": "A draught"})
    second["exits"].append({"to": first["id"], "clue": "A draught"})


SPOILERS = {
    "deck": lambda kit, rooms, pcs: kit["dungeon"]["hands"][0].append(
        kit["dungeon"]["hands"][1][0]
    ),
    "deal": lambda kit, rooms, pcs: kit["recipe"].update(length="epic"),
    "use": lambda kit, rooms, pcs: rooms[0].update(hand=rooms[0]["hand"] % 4 + 1),
    "plain": lambda kit, rooms, pcs: kit["recipe"].update(complexity="plain"),
    "crazy": lambda kit, rooms, pcs: kit["recipe"].update(complexity="crazy"),
    "finale": lambda kit, rooms, pcs: rooms.append(rooms.pop(0)),
    "exit": lambda kit, rooms, pcs: rooms[2]["exits"][0].update(clue=""),
    "map": lambda kit, rooms, pcs: rooms[0]["exits"].clear(),
    "shortcut": lambda kit, rooms, pcs: join(rooms[1], rooms[-1]),
    "party": lambda kit, rooms, pcs: pcs.pop(0),
    "spares": lambda kit, rooms, pcs: pcs.pop(),
    "background": lambda kit, rooms, pcs: pcs[0].update(pcs[4]),
    "hp": lambda kit, rooms, pcs: pcs[0].update(hp=3),
    "debt": lambda kit, rooms, pcs: kit["party"].update(debt=9),
    "morale": lambda kit, rooms, pcs: kit["npcs"][0].update(morale=1),
    "reaction": lambda kit, rooms, pcs: kit["npcs"][0]["reactions"].update(wary=""),
}


@pytest.mark.parametrize("rule", SPOILERS)
def test_the_referee_catches_a_spoilt_adventure(rule):
    kit = deepcopy(standard_kits()[0])
    SPOILERS[rule](kit, kit["dungeon"]["rooms"], kit["party"]["characters"])
    assert rule in {fault.split(":")[0] for fault in referee.faults(kit)}
