from collections import Counter
from dataclasses import replace

import pytest

from generator.adventure import file
from generator.adventure.mentions import resolved
from generator.adventure.model import Monster, Treasure
from generator.base.errors import InputError
from generator.packs.library import library
from generator.rulesets.loading import rule_set_of
from generator.rulesets.rulebook import Rulebook
from generator.rulesets.rulings import broken_rules
from tests.adventure.samples import MINIMAL, read
from tests.roll.campaigns import lines_of
from tests.support import rolled, sweep


@pytest.fixture
def after(tmp_path):
    def next_game(adventure, seed="next", **keys):
        (tmp_path / file.NAME).write_text(file.as_yaml(adventure, tmp_path), encoding="utf-8")
        game = read(file.as_yaml(rolled(seed, after=str(tmp_path), **keys)))
        assert resolved(game)[1] + broken_rules(game) == []
        return game

    return next_game


def named(adventure):
    return {each.name: each for each in (*adventure.party.characters, *adventure.npcs)}


def monsters(adventure):
    return [monster for room in adventure.dungeon.rooms for monster in room.monsters]


def test_survivors_grow_and_the_dead_are_buried(after):
    first = rolled()
    dead, tough, plain, *_, unused, used, dead_spare = first.party.characters
    dead.dead, tough.hp, used.used, dead_spare.dead = True, 12, True, True
    first.party.earned = 5
    second = after(first)
    people = named(second)
    assert [people[pc.name].hp for pc in (tough, plain, used, unused)] == [
        12,
        plain.hp + 1,
        used.hp + 1,
        unused.hp,
    ]
    assert (people[used.name].spare, people[unused.name].spare) == (False, True)
    assert (people[plain.name].gear, people[plain.name].player) == (plain.gear, plain.player)
    assert second.campaign.graveyard == [
        f"{pc.name}, {pc.background} (game 1)" for pc in (dead, dead_spare)
    ]
    assert not {dead.name, dead_spare.name} & people.keys()
    party = second.party
    assert (party.debt, party.earned, party.creditor) == (10 - 5 + 2, None, first.party.creditor)
    assert Counter(pc.player for pc in party.characters if pc.spare) == {1: 2, 2: 2, 3: 2, 4: 2}
    assert people[plain.name].id in second.locked
    assert after(second, "third").campaign.graveyard == second.campaign.graveyard


def test_a_debt_is_never_less_than_nothing(after):
    first = rolled(length="speed")
    first.party.earned = 99
    assert after(first).party.debt == 0


def test_treasure_goes_with_its_carrier_and_the_deads_is_shared(after):
    first = rolled()
    one, two, dead = first.party.characters[:3]
    prize, listed, lost = first.dungeon.rooms[-1].treasures[:3]
    prize.carrier, lost.carrier, dead.dead = one.name.upper(), dead.id, True
    two.treasures = [Treasure(name=listed.name)]
    second = after(first)
    carried = [pc.treasures for pc in second.party.characters if pc.treasures]
    assert carried == [[replace(each, id="", carrier="")] for each in (prize, listed, lost)]
    prize.carrier = "pc-99"
    with pytest.raises(InputError, match=r"adventure.yaml:\d+:\d+: no character is called 'pc-99'"):
        after(first)


@pytest.mark.parametrize("seed", range(sweep(3, 100)))
def test_foes_who_got_away_come_back_tougher(seed, after):
    first = rolled(seed)
    foe, killed, boss = first.npcs[3], first.npcs[2], first.dungeon.rooms[-1].monsters[0]
    foe.escaped = killed.escaped = killed.dead = boss.escaped = True
    boss.hp = 12
    second = after(first, f"next {seed}")
    back = named(second)[foe.name]
    assert (back.hp, back.role, back.escaped, len(second.npcs)) == (foe.hp + 1, foe.role, False, 4)
    assert killed.name not in named(second)
    [monster] = [each for each in monsters(second) if each.name == boss.name]
    assert (monster.hp, monster.id, monster.escaped) == (13, "nemesis-1", False)
    assert any(boss.name.lower() in each.text.lower() for each in monsters(second))


def test_old_mentions_keep_their_meaning(after):
    first = rolled()
    first.npcs[3].escaped = True
    old, new = resolved(first)[0], named(resolved(after(first))[0])
    back = old.npcs[3].name
    kept = [pc for pc in old.party.characters if pc.contact.count(f"{back} the ")]
    assert kept
    assert all(new[pc.name].contact == pc.contact for pc in kept)
    assert new[back].look == old.npcs[3].look


def test_a_monster_with_no_card_waits_for_one(after):
    first = rolled()
    first.dungeon.rooms[0].monsters.append(Monster(name="Gerald", escaped=True))
    second = after(first, hand=["2H 3H"])
    [waiting] = second.campaign.at_large
    assert 2 <= waiting.hp <= 7
    third = after(second, "third", players=4)
    assert [m.hp for m in monsters(third) if m.name == "Gerald"] == [waiting.hp]
    assert third.campaign.at_large == []


def test_settings_carry_over_unless_given(after):
    first = rolled(
        players=3, npcs=2, length="speed", danger="gentle", avoid=["rats"], author="Me", title="One"
    )
    second = after(first)
    assert replace(second.recipe, after=None, theme=first.theme) == first.recipe
    assert (second.theme != first.theme, after(first, stay=True).theme) == (True, first.theme)
    assert (second.author, second.title != "One") == ("Me", True)
    for players in (1, 8):
        other = after(first, players=players, danger="standard")
        seats = {pc.player for pc in other.party.characters if not pc.spare}
        assert (seats, other.danger) == (set(range(1, players + 1)), "standard")


def test_a_keepers_own_adventure_can_be_followed(after):
    second = after(read(MINIMAL + "party: {characters: [{name: Odo, hp: 4}]}"))
    assert (named(second)["Odo"].hp, named(second)["Odo"].player, second.campaign.game) == (5, 1, 2)


@pytest.mark.parametrize("outcome", ["won", "costly", "lost", None])
def test_a_keepers_own_dungeon_is_told_by_its_outcome_and_gains_no_debt_or_party(outcome, after):
    first = read("title: Mine\ndungeon: {rooms: [{title: A cell, hazard: Damp}]}")
    first.story.outcome = outcome
    second = after(first)
    assert lines_of(f"own-{outcome or 'game'}").fullmatch(second.story.previously)
    assert (second.party.debt, second.campaign.letter, second.campaign.village) == (None, "", [])


@pytest.mark.parametrize("theme", [None, "whale"])
def test_nothing_repeats_while_fresh_ones_remain(theme, after):
    game, seen, premises = rolled(theme="whale"), set(), []
    for number in range(sweep(5, 14)):
        scenes = [room.scene for room in game.dungeon.rooms]
        assert len(set(scenes)) == len(scenes)
        tables = library(game.theme).tables
        fresh = [each for each in tables["scenes"].entries if each.key not in seen | set(scenes)]
        for room in (room for room in game.dungeon.rooms[:-1] if room.scene in seen):
            # Drink and figurative scenes do not suit every room's cards.
            assert all(s.alcohol or s.figurative for s in fresh if s.difficulty == room.difficulty)
        if game.story.premise in premises:
            assert theme
            assert all(each.key in premises for each in tables["premises"].entries)
        seen.update(scenes)
        premises.append(game.story.premise)
        game = after(game, number, theme=theme)


def test_a_returning_boss_brings_the_tags_of_its_premise(after):
    earlier = rolled("boss")
    earlier.story.tags = ["my-own"]
    earlier.dungeon.rooms[-1].monsters[0].escaped = True
    [boss] = [each for each in monsters(after(earlier)) if each.returns]
    assert "my-own" in boss.tags


@pytest.mark.parametrize("rules", ["underground", "cairn", "bx", "5e"])
def test_a_boss_comes_back_with_more_hp_than_its_rule_set_gave_it(rules, after):
    first = rolled(rules=rules)
    first.story.outcome, boss = "lost", first.dungeon.rooms[-1].monsters[0]
    hp = Rulebook(rule_set_of(first)[0], first).monster_hp(boss)
    assert str(hp) in Rulebook(rule_set_of(first)[0], first).monster(boss).stats
    assert [each.hp for each in monsters(after(first)) if each.returns] == [hp + 1]


def test_at_most_two_come_back_and_the_cause_is_one_of_them(after):
    first = rolled(length="epic")
    for npc in first.npcs:
        npc.wronged = True
    second = resolved(after(first))[0]
    back = [npc for npc in second.npcs if npc.name in named(first)]
    assert (len(back), len(second.npcs)) == (2, 6)
    assert lines_of("after-wronged").match(second.story.hook)
    assert any(npc.name in second.story.hook for npc in back)


@pytest.mark.parametrize("decision", ["used", "left"])
def test_a_link_causes_the_next_job(decision, after):
    first = rolled(npcs=0)
    link, first.story.outcome = first.dungeon.links[0], "won"
    link.decision = decision
    story = resolved(after(first))[0].story
    assert lines_of(f"{link.kind}-{decision}").match(story.hook)
    assert link.name.lower() in story.hook.lower()
    assert story.hook.count(f"{story.patron.name} the ") == 1


@pytest.mark.parametrize(("rules", "cost"), [("edges", 1), ("underground", 0)])
def test_scars_stay(rules, cost, after):
    first = rolled(rules=rules)
    pc = first.party.characters[0]
    pc.hp, pc.new_scars = 12, ["No left arm"]
    third = named(after(after(first), "third"))[pc.name]
    assert (third.scars, third.new_scars, third.hp) == (["No left arm"], [], 12 - cost)


def test_previously_tells_npcs_as_they_were_marked(after):
    first = rolled()
    first.npcs[0].dead = first.npcs[1].escaped = True
    told = after(first).story.previously
    tables = ("others-dead", "got-away", "no-deaths", "wronged")
    assert [bool(lines_of(each).search(told)) for each in tables] == [True, True, False, False]


@pytest.mark.parametrize("rules", ["cairn", "bx", "neutral"])
def test_a_rule_set_with_no_debt_has_none_in_later_games(rules, after):
    first = rolled(rules=rules)
    first.story.outcome, first.party.found = "won", 50
    first.party.characters[0].dead = True
    second = after(first)
    campaign = second.campaign
    assert (campaign.ending, campaign.letter, campaign.village) == (None, "", [])
    assert "Crown" not in second.story.previously and "debt" not in second.story.previously
