"""Creatures, money and levels, in the games that are not ours."""

import re

import pytest

from generator.adventure import file
from generator.adventure.mentions import without_debt
from generator.base.avoiding import texts_in
from generator.rules.names import built_in_names
from generator.rulesets.loading import built_in, rule_set_of
from generator.rulesets.money import as_printed
from generator.rulesets.rulebook import Rulebook
from tests.adventure.samples import read
from tests.content.shelf import PACKS, THEMES, creatures, everywhere, own, own_tables, prose
from tests.support import call, rolled

OGRE = """\
rules: {rules}
level: {level}
dungeon:
  rooms:
    - title: Pit
      hazard: falling
      difficulty: difficult
      treasures: [{{name: A cup, worth: fine}}, {{name: A pin, worth: fine, value: 3 shells}}]
      monsters:
        - name: An ogre
          penalty: 2
          creature: {{size: large, hide: tough, pace: slow, attack: club}}
          trick: Sits on you.
          effect: holds
        - {{name: A bee, stats: "1 Hit Die, {{sting}}", x-hit-dice: 7}}
"""


def book_of(adventure):
    return Rulebook(rule_set_of(adventure)[0], adventure)


@pytest.mark.parametrize(
    ("rules", "level", "stats", "trick", "price"),
    [
        ("cairn", 1, "7 HP, 1 Armor, 13 STR, 5 DEX, 10 WIL, club (d8)", "STR save", "60gp"),
        (
            "bx",
            1,
            "AC 6 [13], HD 3* (13hp), Att club (1d8), THAC0 17 [+2]",
            "vs paralysis",
            "150gp",
        ),
        (
            "bx",
            5,
            "AC 5 [14], HD 7* (31hp), Att club (2d8), THAC0 13 [+6]",
            "vs paralysis",
            "750gp",
        ),
        ("5e", 1, "+4 to hit, 9 (2d6 + 2). CR 1 (200 XP)", "DC 11 Str save", "25 gp"),
        ("5e", 5, "AC 15, HP 95, Speed 20 ft., Str +4, Dex −1,", "DC 14 Str save", "125 gp"),
        ("underground", 1, "7 HP, armour 1, club d6", "held", "1 Cr"),
        ("neutral", 1, "A real threat; large, thick-skinned", "held", "a week’s wages"),
    ],
)
def test_a_creature_in_each_game(rules, level, stats, trick, price):
    adventure = read(OGRE.format(rules=rules, level=level))
    book, room = book_of(adventure), adventure.dungeon.rooms[0]
    ogre, bee = book.room(room).monsters
    assert stats in ogre.stats and stats.lower() in ogre.text.lower()
    assert ogre.lines[0].text.startswith("Sits on you. ") and trick in ogre.lines[0].text
    assert (bee.stats, bee.text) == ("1 Hit Die, {sting}", "A bee: 1 Hit Die, {sting}")
    assert [book.value(each) for each in room.treasures] == [price, "3 shells"]


@pytest.mark.parametrize("level", [1, 3, 5])
def test_a_fifth_edition_attack_is_an_ability_and_proficiency(level):
    adventure = rolled(rules="5e", level=level)
    for monster in adventure.all_monsters():
        stats = book_of(adventure).monster(monster).stats
        best = max(map(int, re.findall(r"(?:Str|Dex) \+(\d)", stats)))
        proficiency = 3 if re.search(r"CR [567]", stats) else 2
        assert f"+{best + proficiency} to hit" in stats and f" + {best})" in stats


def test_a_rule_set_reads_own_keys_that_come_from_a_pack(tmp_path):
    (pack := tmp_path / "pack").mkdir()
    (pack / "monsters.yaml").write_text("monsters: [{name: a newt, x-hit-dice: 7}]")
    (rules := tmp_path / "mine.yaml").write_text(
        "name: Mine\nbased_on: bx\n"
        'monster: {stats: [{when: x-hit-dice > 2, text: "{2 * x-hit-dice} hp"}, other]}'
    )
    adventure = read(file.as_yaml(rolled(pack=[str(pack)], rules=str(rules), length="epic")))
    book = book_of(adventure)
    stats = {m.name: book.monster(m).stats for r in adventure.dungeon.rooms for m in r.monsters}
    assert stats.pop("A newt") == "14 hp" and set(stats.values()) == {"other"}


def test_every_monster_is_a_creature_with_a_trick_of_its_own():
    monsters = [monster for pack in PACKS for monster in creatures(pack)]
    assert [m.name for m in monsters if not (m.creature and m.wants and m.trick and m.effect)] == []
    assert len({monster.trick for monster in monsters}) == len(monsters)
    assert all(treasure.worth for treasure in everywhere("treasures"))


def test_cairn_rolls_a_characters_numbers_once():
    adventure = rolled(rules="cairn")
    lines = [book_of(adventure).character(pc).stats for pc in adventure.party.characters]
    scores = [int(n) for line in lines for n in re.findall(r"(\d+) (?:STR|DEX|WIL)", line)]
    assert len(scores) == 3 * len(lines) and len(set(scores)) > 5
    assert min(scores) >= 3 and max(scores) <= 18
    adventure.seed = "the next game"
    assert lines == [book_of(adventure).character(pc).stats for pc in adventure.party.characters]


def test_the_level_can_be_changed_when_printing(tmp_path):
    (tmp_path / file.NAME).write_text(OGRE.format(rules="5e", level=1))
    words = "render", tmp_path, "--only", "keeper", "--format", "html"
    assert call(*words, "--level", 5).exit_code == 0
    assert "CR 5 (1,800 XP)" in (tmp_path / "keeper.html").read_text(encoding="utf-8")
    assert call(*words, "--level", 6).exit_code


@pytest.mark.parametrize("rules", [n for n in built_in_names() if not built_in(n).words.has.debt])
def test_no_crown_or_creditor_is_printed_in_a_game_without_them(rules):
    for theme in THEMES:
        stored = rolled(rules, theme=theme, rules=rules)
        adventure = as_printed(stored)[0]
        words = " ".join(
            texts_in([adventure.story, adventure.npcs, adventure.dungeon, adventure.party])
        )
        assert not re.search(r"\d (Crowns?|Cr)\b", words)
        assert stored.party.creditor[4:] not in words and stored.party.terms not in words


def test_a_currency_alone_sets_the_money(tmp_path):
    (rules := tmp_path / "mine.yaml").write_text(
        "name: M\nbased_on: neutral\ncaptions: {currency: gold}"
    )
    adventure = rolled(rules=str(rules))
    assert f"{adventure.story.reward} gold" in as_printed(adventure)[0].story.hook


def test_a_text_stops_at_its_debt_but_keeps_the_job():
    text = "Go. <party.creditor> waits. He is cross. It pays <story.pay>."
    assert without_debt(text) == "Go. It pays <story.pay>."


@pytest.mark.parametrize("pack", PACKS)
def test_our_words_name_money_and_the_debt_only_where_they_can_be_changed(pack):
    mentions = {
        "debt": "party.owed",
        "creditor": "party.creditor",
        "reward": "story.pay",
        "prize": "prize.name",
    }
    faults = []
    for table in set(own_tables(pack)) - {"creditors"}:
        for _, text in prose(own(pack, table)):
            text = re.sub(r"<(\w+)>", lambda m: f"<{mentions.get(m[1].lower(), m[1])}>", text)
            if re.search(
                r"<party\.|\b(a|\d+|one|two|ten) Crowns?\b|\bCrowns\b", without_debt(text)
            ):
                faults.append(text)
    endings = [(each.success, each.costly, each.failure) for each in own(pack, "premises")]
    faults += re.findall(
        r".*\b(?:[Tt]he|[Yy]our|of) debt\b.*", "\n".join(map(without_debt, sum(endings, ())))
    )
    assert faults == []
