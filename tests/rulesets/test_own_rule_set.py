"""A user's rule set: its language, its slips, and where it is looked for."""

import re
import shutil
from dataclasses import is_dataclass
from pathlib import Path
from typing import get_args

import pytest

from generator.adventure import file
from generator.adventure.creature import Creature
from generator.adventure.model import FinalePart, Leverage, Monster, Npc, Room, Story, Treasure
from generator.base.errors import InputError
from generator.base.located import Node
from generator.base.records import keys_of, unwrapped
from generator.rules.cards import RoomHazard
from generator.rulesets.facts import EVERY_FACT, FACTS_UNDER
from generator.rulesets.format import RuleSet
from generator.rulesets.loading import read_rule_set
from generator.rulesets.rulebook import Rulebook
from tests.adventure.samples import read
from tests.reading import text_of
from tests.support import call

MANUAL = (Path(__file__).parents[2] / "docs" / "rule-sets.md").read_text(encoding="utf-8")
CELLAR = """\
delvepress: 2
title: The Cellar
dungeon:
  rooms:
    - {title: The Porch, hazard: none}
    - title: The Puddle
      hazard: drowning
      difficulty: difficult
      cards: {damage: [6S]}
      monsters: ["A {penalty} blob"]
"""


def written(folder, text):
    (path := folder / "rules.yaml").write_text(text, encoding="utf-8")
    return path


def puddle(folder, text):
    adventure = read(CELLAR)
    book = Rulebook(read_rule_set(written(folder, f"name: Mine\n{text}")), adventure)
    return book.room(adventure.dungeon.rooms[1])


def test_the_manuals_example_prints(tmp_path):
    written(tmp_path, re.search(r"```yaml\n(.*?)```", MANUAL, re.S)[1])
    (tmp_path / "adventure.yaml").write_text(CELLAR + "rules: rules.yaml\n")
    words = "--only", "keeper,cards,rules", "--backs", "long-edge", "--strict"
    result = call("render", tmp_path, *words)
    assert result.exit_code == 0, result.stderr
    for product in ("keeper", "cards"):
        text = " ".join(text_of((tmp_path / f"{product}.pdf").read_bytes()).split())
        assert "d20 under Strength −3" in text and "2d6 damage." in text and "2 Hit Dice" in text
        assert "d20 under Dexterity" not in text  # the porch is safe
    assert "at or under the ability" in text_of((tmp_path / "rules.pdf").read_bytes())


def test_the_manual_names_every_key_and_fact():
    records = [unwrapped(key.hint)[0] for key in keys_of(RuleSet).values()]
    records = [RuleSet, *(each for each in records if is_dataclass(each) and each is not Node)]
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", MANUAL))))
    assert {key for record in records for key in keys_of(record)} - named == set()
    assert EVERY_FACT.keys() - named == set()


def test_a_facts_choices_are_those_that_an_adventure_can_have():
    hints = {
        key.name: unwrapped(key.hint)[0]
        for record in (Room, Story, Leverage, Npc, Monster, Creature, Treasure)
        for key in keys_of(record).values()
    }
    hints |= {"hazard": RoomHazard, "quality": hints["worth"], "scene": FinalePart}
    for kinds in FACTS_UNDER.values():
        for name, choices in kinds.items():
            if isinstance(choices, list) and name != "prize_kind":
                assert set(choices) - {"", "room"} == set(get_args(hints[name])), name


@pytest.mark.parametrize(
    ("phrase", "said"),
    [
        ('"{10 + 2 * need - penalty}"', "13"),
        ('"{Hazard}, {difficulty}"', "Drowning, difficult"),
        ("[{when: drink, text: a}, {when: damage >= 1 and not gentle, text: b}, c]", "b"),
        ("[{when: drink and gentle or need = 2, text: a}, b]", "a"),
        ("[{when: need > penalty and Hazard != Drowning, text: a}]", ""),
    ],
)
def test_phrases(tmp_path, phrase, said):
    assert puddle(tmp_path, f"room:\n  roll: {phrase}").roll == said


def test_a_term_may_use_terms_and_hides_a_fact_of_its_name(tmp_path):
    text = 'numbers: {level: 9}\nterms: {size: "{twice + 1}", twice: "{2 * level}"}\nroom: {roll: "{size}"}'
    assert puddle(tmp_path, text).roll == "19"


def test_an_adventures_braces_stay_text(tmp_path):
    [monster] = puddle(tmp_path, 'monster: {text: "{name}!"}').monsters
    assert monster.text == "A {penalty} blob!"


def test_based_on_keeps_what_is_left_out(tmp_path):
    room = puddle(tmp_path, 'based_on: edges\nnumbers: {target: 20}\nroom: {need: ""}')
    assert room.short_roll.startswith("21+/") and room.need == "" and room.stakes


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ('room: {roll: "{penalti}"}', "Did you mean 'penalty'"),
        ('room: {roll: "{hazard + 1}"}', "'hazard' is not a number"),
        ('room: {roll: "{need.real}"}', "neither a name nor a short sum"),
        ("room: {roll: {when: hazard = drownd, text: a}}", "Did you mean 'drowning'"),
        ("room: {roll: {when: need is 2, text: a}}", "is not a test"),
        ("room: {roll: {when: need = easy, text: a}}", "'easy' is not known"),
        ("room: {roll: {when: drink = yes, text: a}}", "`not drink`"),
        ("room: {pips: many}", "whole number"),
        ("room: {rol: a}", "Did you mean 'roll'"),
        ('npc: {stats: "{penalty}"}', "'penalty' is not known here"),
        ('terms: {a: "{a}"}', "leads back to itself"),
        ("terms: {a: b}\nnumbers: {a: 3}", "already has a meaning"),
        ("numbers: {step: two}", "not a whole number"),
        ("numbers: [1, 2]", "expected names and values"),
        ("based_on: nuetral", "Did you mean 'neutral'"),
    ],
)
def test_a_slip_is_located(tmp_path, text, advice):
    with pytest.raises(InputError) as raised:
        read_rule_set(written(tmp_path, f"name: Mine\n{text}"))
    [problem] = raised.value.problems
    assert advice in problem.message and problem.place.line == 2


def test_check_lists_every_slip(tmp_path):
    written(
        tmp_path,
        'name: Mine\nroom: {rol: a, need: "{ned}"}\nterms: {t: "{hp}"}\nway: {label: "{t}"}',
    )
    result = call("check", tmp_path)
    assert result.exit_code == 1 and "(rule set): 3 errors" in result.stderr


def test_a_path_starts_from_its_file_and_a_lost_rule_set_is_noted(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert call("new", "rules", "shelf/neutral").exit_code == 0
    assert call("check", "shelf/neutral", "--strict").exit_code == 0
    Path("shelf/recipe.yaml").write_text("seed: a\nlength: speed\nrules: ./neutral\n")
    for place, saved in ("kit", "../shelf/neutral"), ("shelf", "./neutral"):
        assert call("roll", "shelf/recipe.yaml", "-o", f"{place}/").exit_code == 0
        assert f"\nrules: {saved}\n" in Path(place, file.NAME).read_text(encoding="utf-8")
    words = "render", "kit", "--only", "keeper", "--format", "html"
    assert call(*words, "--strict").exit_code == 0
    assert "d20 under" in Path("kit/keeper.html").read_text(encoding="utf-8")

    shutil.rmtree("shelf/neutral")
    result = call(*words)
    assert result.exit_code == 0 and "is not there, so this uses 'edges'" in result.stderr
    assert "d20 under" not in Path("kit/keeper.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("command", ["roll", "kit", "tables"])
def test_a_mistyped_name_is_refused(command, tmp_path):
    result = call(command, "--rules", "undergound", "-o", tmp_path)
    assert result.exit_code and "Did you mean 'underground'" in result.stderr
    assert not any(tmp_path.iterdir())


def test_a_long_roll_wraps_and_loses_no_one_page(tmp_path):
    roll = "Save against paralysis at plus four, or lose ten minutes and one item of your choice"
    written(tmp_path, f"name: Mine\nbased_on: bx\nroom: {{short_roll: '{roll}'}}")
    (tmp_path / "adventure.yaml").write_text(CELLAR + "rules: rules.yaml\n")
    assert call("render", tmp_path, "--only", "one-page").exit_code == 0
    assert "your choice" in " ".join(text_of((tmp_path / "one-page.pdf").read_bytes()).split())
