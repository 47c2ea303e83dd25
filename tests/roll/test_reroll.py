from functools import cache
from pathlib import Path

import pytest

from generator.adventure import file
from generator.adventure.links import lured_monster
from generator.adventure.mentions import resolved
from generator.adventure.targets import part_at, route_to
from generator.base.english import mid_sentence
from generator.base.errors import InputError
from generator.roll.reroll import reroll, rerollable
from generator.rulesets.rulings import broken_rules
from tests.adventure.samples import MINIMAL, UNTIDY, changes, read, source
from tests.support import rolled, sweep


@cache
def game(seed=0, **keys):
    return file.as_yaml(rolled(seed, players=2, cards_each=7, characters=2, npcs=3, **keys))


def again(text, *targets, seed="x"):
    return reroll(source(text), Path(), targets, str(seed), force=True).text


def value(adventure, target):
    return part_at(adventure, route_to(adventure, target))


def lair(text):
    return next(room for room in read(text).dungeon.rooms[:-1] if room.monsters)


@cache
def with_monster():
    return next(
        g for g in map(game, range(99)) if any(r.monsters for r in read(g).dungeon.rooms[:-1])
    )


def assert_sound(adventure):
    printed, problems = resolved(adventure)
    rooms, characters = adventure.dungeon.rooms, adventure.party.characters
    assert problems + broken_rules(adventure) == []
    assert all(rumour.text for rumour in printed.story.rumours)
    assert (rooms[-1].monsters[0].id, rooms[-1].treasures[0].id) == ("boss", "prize")
    for room in printed.dungeon.rooms:
        assert all(mid_sentence(m.name).lower() in m.text.lower() for m in room.monsters)
    for held in (
        [each.name for each in (*characters, *adventure.npcs, adventure.story.patron)],
        [pc.background for pc in characters],
        [text for npc in adventure.npcs for text in (npc.role, npc.want, npc.secret, npc.look)],
        [text for room in rooms for text in (room.scene, room.title)],
        [each.name for room in rooms for each in (*room.monsters, *room.treasures)],
    ):
        assert len(set(held)) == len(held)


def frame(adventure):
    return [(r.id, r.hand, r.cards, r.difficulty, r.exits) for r in adventure.dungeon.rooms]


@pytest.mark.parametrize("seed", range(sweep(1, 60)))
def test_every_item_and_field_gives_something_new_and_sound(seed):
    text = game(seed)
    before = read(text)
    rooms = before.dungeon.rooms
    busiest = max(rooms[:-1], key=lambda room: len(room.monsters))
    targets = ["title"]
    for item in ("npc-2", "pc-1", busiest.id, rooms[-1].id, "patron", "story", "party"):
        targets += [item, *(f"{item}.{field}" for field in rerollable(before, item))]
    for target in targets:
        try:
            after = read(text := again(text, target, seed=seed))
        except InputError as error:  # a link may leave them nowhere else to be
            is_tied = before.npcs[1].wanted.link or "npc-2" in [
                x.npc for x in before.story.leverage
            ]
            assert (target, bool(is_tied), "no other room" in str(error)) == (
                "npc-2.room",
                True,
                True,
            )
            continue
        assert value(after, target) != value(before, target), target
        assert frame(after) == frame(before)
        assert_sound(before := after)


@pytest.mark.parametrize(
    "target", ["npc-2.name", "npc-2.hp", "npc-2.reaction", "pc-1.name", "title"]
)
def test_a_lone_field_changes_one_line_and_its_checksum(target):
    for seed in range(sweep(3, 40)):
        assert list(map(len, changes(game(), again(game(), target, seed=seed)))) == [2, 2]


def test_a_seed_repeats_a_reroll():
    assert again(game(), "room-1") == again(game(), "room-1") != again(game(), "room-1", seed="y")


def test_what_comes_along_is_said():
    notes = reroll(source(game()), Path(), ["npc-1.role"], "x").notes
    assert notes[0].startswith(f"npc-1.role: {read(game()).npcs[0].role} -> ")
    assert "reactions" in notes[1]


def test_a_monster_changes_in_the_text_and_the_scene_stays():
    old = lair(with_monster())
    new = lair(again(with_monster(), f"{old.id}.monsters"))
    assert old.monsters[0].name.lower() not in new.monsters[0].text.lower()
    assert new.monsters[0].name.lower() in new.monsters[0].text.lower()
    assert (new.title, new.text[:30], new.treasures) == (old.title, old.text[:30], old.treasures)


@pytest.mark.parametrize("text", [MINIMAL, UNTIDY], ids=["minimal", "untidy"])
@pytest.mark.parametrize("target", ["room-1", "room-2", "title", "patron", "party.creditor", "all"])
def test_a_keepers_own_adventure_can_be_rerolled(text, target):
    after = again(text, target)
    assert read(after) != read(text)
    assert frame(read(after)) == frame(read(text))
    assert resolved(read(after))[1] == []
    for own in (
        "# the warm-up",
        "# after the cat",
        "# from game one",
        "image: puddle.png",
        "x-note: bring",
    ):
        assert (own in after) == (own in text)


def test_avoided_content_stays_out():
    tags = ["alcohol", "borrowed", "religion", "insects", "romance", "undead"]
    text = file.as_yaml(rolled(theme="tower", avoid=tags))
    for seed in range(sweep(2, 40)):
        after = read(again(text, "all", seed=seed))
        assert not {tag for thing in after.things() for tag in thing.tags} & set(tags)


@pytest.mark.parametrize("seed", range(sweep(2, 100)))
def test_everything_unlocked_changes_and_nothing_locked(seed):
    held = [
        "npc-1",
        "npc-2.name",
        "npc-3.secret",
        "pc-1.gear",
        "room-1.title",
        "title",
        "patron.name",
    ]
    text = game(seed) + f"locked: [{', '.join(held)}]\n"
    before, after = read(text), read(reroll(source(text), Path(), ["all"], str(seed)).text)
    assert [value(after, each) for each in held] == [value(before, each) for each in held]
    for target in ("npc-2.role", "npc-3.name", "pc-1.background", "room-1.text"):
        assert value(after, target) != value(before, target)
    holds_story = any(piece.npc == "npc-1" for piece in before.story.leverage)
    assert (after.story.hook == before.story.hook) == holds_story
    assert_sound(after)


def test_a_lure_tells_of_the_monster_that_is_there_now():
    text, link = next(
        (text, link)
        for text in map(game, range(99))
        for link in read(text).dungeon.links
        if (monster := lured_monster(read(text), link)) and not monster.id
    )
    old = lured_monster(read(text), link)
    [room] = [each.room for each in link.changes if each.monster == "leaves"]
    after = read(again(text, f"{room}.monsters"))
    told = " ".join(each.text for each in value(after, link.id).changes).lower()
    assert (lured_monster(after, link).name.lower() in told, old.name.lower() in told) == (
        True,
        False,
    )


def test_a_locked_text_holds_its_scene_and_monsters():
    old = lair(with_monster())
    text = f"{with_monster()}locked: [{old.id}.text]"
    new = lair(again(text, old.id))
    assert (new.text, new.title, new.monsters) == (old.text, old.title, old.monsters)
    assert new.treasures != old.treasures
    with pytest.raises(InputError, match="which is locked"):
        again(text, f"{old.id}.monsters")


def test_a_locked_finale_holds_the_story():
    before = read(game())
    finale = before.dungeon.rooms[-1]
    after = read(again(f"{game()}locked: [{finale.id}]", "all"))
    assert (after.dungeon.rooms[-1], after.story.hook) == (finale, before.story.hook)


@pytest.mark.parametrize(
    ("target", "message"),
    [
        ("npc-1", "npc-1 is locked"),
        ("npc-1.want", "npc-1.want is locked"),
        ("pc-1.name", "pc-1.name is locked"),
        ("npc2", "Did you mean 'npc-2'"),
        ("npc-2.secrte", "Did you mean 'secret'"),
        ("room-1.cards", "cannot be rerolled by itself"),
        ("players", "cannot be rerolled"),
        ("boss", "Reroll `story`"),
    ],
)
def test_a_refusal_says_why(target, message):
    with pytest.raises(InputError, match=message):
        again(game() + "locked: [npc-1, pc-1.name]", target)


def test_a_table_used_up_gives_no_duplicate():
    text = file.as_yaml(rolled(players=12, length="speed"))  # all 36 backgrounds
    with pytest.raises(InputError, match="not already in this adventure"):
        again(text, "pc-1.background")
    assert len({pc.background for pc in read(again(text, "party")).party.characters}) >= 35
