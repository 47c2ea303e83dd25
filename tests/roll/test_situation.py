"""The dungeon hangs together: as rolled, after rerolls, and with packs that predate the idea."""

import json
import re
from copy import deepcopy
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from generator.adventure import file
from generator.adventure.mentions import resolved
from generator.base.english import mid_sentence, typeset
from generator.base.errors import InputError
from generator.packs.library import CORE, library, our_themes
from generator.roll.reroll import reroll
from generator.roll.reroll.session import NothingElse
from tests.adventure.samples import read, source
from tests.content.proofs import twice
from tests.roll import situation
from tests.support import rolled, sweep

RELEASED = Path(__file__).parents[1] / "released" / "format-1"


def plain(adventure):
    return json.loads(file.as_json(adventure))


def again(adventure, *targets, seed="x"):
    return read(reroll(source(file.as_yaml(adventure)), Path(), targets, str(seed)).text)


@cache
def kits():
    return [rolled(f"situation-{seed}") for seed in range(sweep(60, 1000))]


def entry_of(adventure, table, key):
    return next(e for e in library(adventure.theme).tables[table].entries if e.key == key)


def misplaced_monsters(adventure):
    found = []
    for room in adventure.dungeon.rooms:
        if room.scene == adventure.story.premise:
            scene = entry_of(adventure, "premises", room.scene).finale
        else:
            scene = entry_of(adventure, "scenes", room.scene)
        implied = "dry" if scene.figurative else {"drowning": "water"}.get(scene.hazard, "heights")
        for monster in (monster for monster in room.monsters if monster.id != "boss"):
            habitats = entry_of(adventure, "monsters", monster.entry).habitats
            if habitats and (scene.habitat or implied) not in habitats:
                found.append((room.title, monster.name))
    return found


def from_core(adventure):
    return [room for room in adventure.dungeon.rooms if room.scene.startswith(f"{CORE}/")]


@pytest.mark.parametrize("npcs", [0, 1, 2, 3, 6, 30])
def test_any_number_of_npcs_in_any_size_of_dungeon(npcs):
    sizes = [{"hand": ["2S 3S"]}, {"hand": ["2S 3S 9H"], "complexity": "plain"}]
    sizes += [{"length": "speed"}, {}, {"length": "epic", "complexity": "plain"}]
    for keys, seed in product(sizes, range(sweep(2, 60))):
        assert situation.faults(plain(rolled(seed, npcs=npcs, **keys))) == [], (keys, seed)


def test_monsters_suit_their_rooms():
    assert [each for kit in kits() for each in misplaced_monsters(kit)] == []
    spoilt = deepcopy(next(k for k in kits() if k.dungeon.rooms[-2].monsters))
    room = spoilt.dungeon.rooms[-2]
    monsters = library(spoilt.theme).tables["monsters"].entries
    caught = []
    for entry in (entry for entry in monsters if entry.habitats):
        room.monsters[0].entry = entry.key
        caught += misplaced_monsters(spoilt)
    assert caught


def test_at_most_a_quarter_is_from_the_core_and_no_picture_comes_twice():
    for kit in kits():
        rooms = kit.dungeon.rooms
        assert 4 * len(from_core(kit)) <= len(rooms), kit.seed
        assert twice(room.setting for room in rooms) == [], kit.seed
    assert any(map(from_core, kits()))


def test_a_second_monster_has_its_own_place():
    pairs = [(kit, room) for kit in kits() for room in kit.dungeon.rooms[:-1] if room.monsters[1:]]
    assert pairs
    for kit, room in pairs:
        own = entry_of(kit, "scenes", room.scene).second_monster
        words = typeset(max(re.split("<.*?>", own), key=len)).strip()
        assert words and words.lower() in room.monsters[1].text.lower()


@pytest.mark.parametrize("theme", our_themes())
def test_a_renamed_boss_and_prize_are_renamed_everywhere(theme):
    for seed in range(sweep(4, 40)):
        adventure = rolled(seed, theme=theme, length="speed")
        finale = adventure.dungeon.rooms[-1]
        boss, prize = finale.monsters[0], finale.treasures[0]
        old = [form for each in (boss, prize) for form in (each.name, mid_sentence(each.name))]
        boss.name, prize.name, boss.lore, prize.helps = "A sleepy kitten", "The Spoon", "", ""
        printed, problems = resolved(adventure)
        words = json.dumps(
            file.plain([printed.story, printed.dungeon.rooms[-1]]), ensure_ascii=False
        )
        assert any("still the old trick" in each.message for each in problems)
        assert "a sleepy kitten" in printed.dungeon.rooms[-1].monsters[0].text.lower()
        assert [name for name in old if name in words] == []


def test_an_escape_has_its_own_entrance_and_a_new_story_takes_it_away():
    escape = next(kit for kit in kits() if kit.story.job == "escape")
    usual = next(k for k in kits() if k.theme == escape.theme and k.story.job != "escape")
    assert escape.dungeon.entrance != usual.dungeon.entrance
    others = (again(escape, "story", seed=seed) for seed in range(20))
    after = next(each for each in others if each.story.job != "escape")
    assert (after.dungeon.entrance, after.dungeon.way_out) == (
        usual.dungeon.entrance,
        usual.dungeon.way_out,
    )


@pytest.mark.parametrize("seed", range(sweep(2, 40)))
def test_every_kind_of_reroll_keeps_it_together(seed):
    adventure = rolled(f"rerolled-{seed}", npcs=(6, 1, 0)[seed % 3])
    rooms = adventure.dungeon.rooms
    lairs = [room.id for room in rooms[:-1] if room.monsters][:2]
    free = [npc.id for npc in adventure.npcs if not npc.wanted.link]
    holders = [piece.npc for piece in adventure.story.leverage if piece.npc in free]
    batches = [["all"], ["story", "story.rumours", "party"], ["pc-1.gear", "pc-2.background"]]
    batches += [[f"{room}{key}" for room in lairs] for key in ("", ".hazard", ".monsters")]
    batches += [[f"{npc}{key}" for npc in holders] for key in ("", ".want", ".secret")]
    batches += [[f"{npc.id}.room"] for npc in adventure.npcs]
    for targets in filter(None, batches):
        try:
            adventure = again(adventure, *targets, seed=seed)
        except NothingElse as error:  # an NPC stays where a link needs them
            assert "no other room" in str(error)
        assert situation.faults(plain(adventure)) == [], targets
        assert misplaced_monsters(adventure) == resolved(adventure)[1] == [], targets
        assert 4 * len(from_core(adventure)) <= len(rooms), targets


def test_a_new_story_brings_its_leverage_to_the_same_places():
    before = kits()[0]
    old, new = (resolved(each)[0].story for each in (before, again(before, "story")))
    assert [(p.kind, p.room, p.npc) for p in old.leverage] == [
        (p.kind, p.room, p.npc) for p in new.leverage
    ]
    assert {p.text for p in old.leverage}.isdisjoint(p.text for p in new.leverage)
    assert old.costly != new.costly


def test_a_new_want_is_met_by_a_new_thing_in_the_same_place():
    old, new = kits()[0].npcs[-1].wanted, again(kits()[0], "npc-4.want").npcs[-1].wanted
    assert (old.room, old.carrier, old.name != new.name) == (new.room, new.carrier, True)


def test_an_older_pack_rolls_a_whole_situation(tmp_path):
    (tmp_path / "old.yaml").write_text(
        """
premises:
  replace: true
  entries:
  - {titles: T, patron: cook, prize: a pie, boss: the Rat, hook: Go., success: Yum., failure: No.,
     secrets: [Knows that the Rat hates jam.], finale: {title: F, hazard: falling, text: A pit.}}
npcs:
  replace: true
  entries:
  - {role: maid, reactions: {hostile: a, wary: b, friendly: c, helpful: d}}
"""
    )
    adventure = rolled(pack=[str(tmp_path)])
    assert {fault.split(":")[0] for fault in situation.faults(plain(adventure))} == {
        "scenes",
        "ways",
    }
    assert "Knows that <boss.name> hates jam." in [npc.secret for npc in adventure.npcs]


def test_the_game_after_one_of_format_1_keeps_its_rules(tmp_path):
    assert (rolled().rules, rolled(rules="neutral", language="en").language) == ("edges", "en")
    assert rolled(after=str(RELEASED)).rule_set == "classic"
    assert rolled(after=str(RELEASED), rules="edges").rule_set == "edges"


def test_a_reroll_of_format_1_writes_the_newest_format():
    text = (RELEASED / file.NAME).read_text(encoding="utf-8")
    for target in ("all", "story", read(text).dungeon.rooms[-1].id):
        rerolled = reroll(source(text), RELEASED, [target], "x").text
        printed, problems = resolved(read(rerolled))
        assert (printed.rules, printed.story.leverage, problems) == ("classic", [], [])
        assert "delvepress: 3\n" in rerolled
        finale = printed.dungeon.rooms[-1]
        assert "<" not in finale.text and finale.monsters[0].name[1:] in finale.monsters[0].text


def empty_the_rooms(kit):
    for room in kit["dungeon"]["rooms"]:
        room.update(treasures=[], difficulty="easy", ways=[])
    kit["npcs"], kit["story"]["leverage"], kit["dungeon"]["links"] = [], [], []


def rival(kit):
    return next(npc for npc in kit["npcs"] if "link" in npc["wanted"])


SPOILERS = {
    "ways": lambda kit: kit["dungeon"]["rooms"][0]["ways"].pop(),
    "scenes": lambda kit: kit["dungeon"]["rooms"][-1].pop("getaway"),
    "knacks": lambda kit: kit["party"]["characters"][0]["gear_knacks"].pop(),
    "job": lambda kit: kit["story"].update(job="heist"),
    "leverage": lambda kit: kit["story"]["leverage"][1].update(room="room-11"),
    "want": lambda kit: kit["npcs"][0].update(
        wanted={"name": "a hat", "room": kit["dungeon"]["rooms"][-1]["id"]}
    ),
    "pace": empty_the_rooms,
    "hard": lambda kit: kit["dungeon"]["rooms"][0].update(difficulty="awesome"),
    "people": lambda kit: kit["npcs"][0].update(room=kit["npcs"][1]["room"]),
    "odds": lambda kit: rival(kit).update(room="room-10"),
    "link": lambda kit: kit["dungeon"]["links"][0]["changes"][0].update(text=""),
    "endings": lambda kit: kit["story"].pop("costly"),
    "hoard": lambda kit: kit["dungeon"].update(hoard=7),
    "rumours": lambda kit: kit["story"]["rumours"].append(kit["story"]["rumours"][0]),
}


@pytest.mark.parametrize("rule", SPOILERS)
def test_the_referee_catches_a_spoilt_situation(rule):
    kit = plain(kits()[0])
    assert situation.faults(kit) == []
    SPOILERS[rule](kit)
    assert rule in {fault.split(":")[0] for fault in situation.faults(kit)}


def test_the_size_that_was_asked_for_is_kept_for_the_next_roll():
    assert again(rolled(cards_each=4), "all").recipe.cards_each == 4
    short, long = (rolled(minutes=minutes) for minutes in (50, 130))
    assert (short.recipe.minutes, len(short.npcs), len(short.dungeon.links)) == (50, 2, 1)
    assert (len(short.dungeon.rooms), len(long.dungeon.rooms), len(long.npcs)) == (5, 17, 6)


@pytest.mark.parametrize("job", sorted(situation.JOBS))
def test_a_job_can_be_asked_for(job):
    assert {rolled(seed, job=job, length="speed").story.job for seed in range(4)} == {job}


@pytest.mark.parametrize("name", ["village-bell", "Ring Us Home"])
def test_a_premise_can_be_asked_for_and_brings_its_theme(name):
    assert rolled(premise=name).story.premise == "whale/village-bell"
    with pytest.raises(InputError, match=r"no premise .* in the theme 'fair'"):
        rolled(premise=name, theme="fair")


def test_kits_differ_in_shape():
    def shape(kit):
        return str([[door.to for door in room.exits] for room in kit.dungeon.rooms])

    assert len(set(map(shape, kits()))) > len(kits()) // 4
    assert len({tuple(piece.kind for piece in kit.story.leverage) for kit in kits()}) > 1
    links = [[link.kind for link in kit.dungeon.links] for kit in kits()]
    assert {kind for kinds in links for kind in kinds} == {"sluice", "lure", "drop", "shortcut"}
    assert sum(len(kinds) == 3 for kinds in links) > 0.9 * len(links)


def test_a_standard_finale_is_never_over_in_one_throw():
    assert all(rolled(seed=f"climax-{n}").dungeon.rooms[-1].need > 1 for n in range(20))
