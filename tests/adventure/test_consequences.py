"""An edit brings the rest of a rolled adventure along, or a warning names what it left."""

import re
from pathlib import Path

import pytest

from generator.adventure import file
from generator.adventure.authorship import holders, own_values
from generator.adventure.edits import (
    accept_warning,
    add_item,
    lock,
    move_room,
    remove_item,
    set_field,
)
from generator.adventure.mentions import resolved
from generator.adventure.merging import merge
from generator.base.errors import InputError
from generator.rulesets.rulings import broken_rules
from tests.adventure.samples import UNTIDY, read, source
from tests.support import rolled

RELEASED = Path(__file__).parents[1] / "released" / "format-2"
NEW_ROOM = {"title": "Pantry", "hazard": "falling", "difficulty": "easy"}
NEW_SCENE = "A kitten sits in a teacup. Nothing else happens."


@pytest.fixture(scope="module")
def text():
    return source(file.as_yaml(rolled("carrying")))


def warnings(text):
    return [problem.message for problem in resolved(read(text))[1]]


def by_hand(edit):
    adventure = rolled("carrying")
    edit(adventure)
    return file.as_yaml(adventure)


def passages(adventure):
    numbers = adventure.numbers()
    return [[(numbers[d.to], d.by) for d in room.exits] for room in adventure.dungeon.rooms]


def test_a_room_rewritten_in_the_file_prints_no_old_short_text_and_names_the_rest():
    edited = by_hand(lambda a: setattr(a.dungeon.rooms[0], "text", NEW_SCENE))
    printed, [problem] = resolved(read(edited))
    assert printed.dungeon.rooms[0].short == ""
    assert re.search("still in its short text, ways, .*miss, clue", problem.message)
    printed, problems = resolved(read(accept_warning(source(edited), problem.acceptance)))
    assert (bool(printed.dungeon.rooms[0].short), problems) == (True, [])


def test_a_small_change_to_a_rooms_text_leaves_nothing_stale(text):
    reworded = "Oh dear, " + read(text.text).dungeon.rooms[0].text
    assert warnings(set_field(text, "room-1.text", reworded)) == []


def test_a_rewritten_room_loses_its_old_picture_and_is_warned_of_until_it_is_whole(text):
    edited = set_field(text, "room-1.text", NEW_SCENE)
    room = read(edited).dungeon.rooms[0]
    assert (room.short, room.setting, room.props) == ("", "", [])
    for key in "ways.1.text", "ways.2.text", "miss", "clue", "rumour", "lie", "injury", "insults":
        assert key not in ("miss", "clue") or "is rewritten" in warnings(edited)[0]
        edited = set_field(source(edited), f"room-1.{key}", "Purring.")
    assert warnings(edited) == []


def test_a_renamed_monster_is_drawn_anew_or_warned_of(text):
    renamed = read(set_field(text, "boss.name", "A sleepy kitten"))
    assert renamed.dungeon.rooms[-1].monsters[0].body == "cat"
    edited = by_hand(lambda a: setattr(a.dungeon.rooms[-1].monsters[0], "name", "A sleepy kitten"))
    assert re.search("kitten has a new name, but still the old lore.* picture", warnings(edited)[0])
    with pytest.raises(InputError, match="cannot be empty"):
        set_field(text, "boss.name", " ")


def test_names_that_are_spelt_out_follow_too():
    plain = """\
story: {rumours: [{text: Avoid the Puddle and its cork., room: room-1}]}
dungeon:
  rooms:
  - {title: The Puddle, hazard: none, text: A cork floats., treasures: [{id: prize, name: A cork}]}
"""
    edited = set_field(source(plain), "room-1.title", "Loch Odo")
    edited = read(set_field(source(edited), "prize.name", "An egg"))
    assert edited.dungeon.rooms[0].text == "An egg floats."
    assert edited.story.rumours[0].text.startswith("Avoid Loch Odo and")


def test_a_safe_room_can_be_given_a_hazard():
    safe = source("dungeon:\n  rooms:\n  - title: Porch\n    hazard: none\n")
    assert read(set_field(safe, "room-1.hazard", "falling")).dungeon.rooms[0].difficulty == "easy"


def test_a_moved_room_takes_its_place_on_the_route(text):
    before, after = read(text.text), read(moved := move_room(text, "room-5", 1))
    assert after.dungeon.rooms[0].id == "room-5"
    assert passages(after) == passages(before)
    assert all(d.clue == f"<{d.to}.clue>" for room in after.dungeon.rooms for d in room.exits)
    assert warnings(moved) == []


@pytest.mark.parametrize(("index", "warning"), [(-1, "has the boss"), (-2, "no earlier room")])
def test_a_room_moved_in_the_file_is_warned_of(index, warning):
    edited = by_hand(lambda a: a.dungeon.rooms.insert(1, a.dungeon.rooms.pop(index)))
    assert [each for each in warnings(edited) if warning in each]


def test_a_new_room_is_joined_up_ahead_of_the_finale(text):
    added, room_id = add_item(text, "rooms", NEW_ROOM)
    *_, before, new, finale = read(added).dungeon.rooms
    assert (new.id, finale.has_boss, warnings(added)) == (room_id, True, [])
    assert [door.to for door in new.exits] == [before.id, finale.id]
    assert before.exits[-1].to == finale.exits[-1].to == room_id


def test_whatever_is_removed_leaves_nothing_hanging(text):
    adventure = read(text.text)
    for thing in [*adventure.dungeon.rooms[:-1], *adventure.npcs, *adventure.party.characters[:4]]:
        removed = remove_item(source(lock(text, thing.id)), thing.id)
        # A handout's line about it stays in the file, but is not printed.
        kept = removed.partition("delvepress:")[2].partition("\nhandouts:")[0]
        assert not re.search(rf"\b{thing.id}\b", kept)
        assert warnings(removed) == []


def test_own_words_outlast_the_room_or_npc_that_they_tell_of(text):
    story = read(text.text).story
    held = next(n for n, piece in enumerate(story.leverage, 1) if piece.npc)
    lure = read(text.text).dungeon.links[0].changes[0].room
    typed = {"story.rumours.1.room": lure, "story.rumours.1.text": "Mine: a rumour."}
    typed |= {
        f"story.leverage.{held}.text": "Mine: a hold.",
        "link-1.changes.1.text": "Mine: a change.",
    }
    for target, value in typed.items():
        text = source(set_field(text, target, value))
    for gone in lure, story.leverage[held - 1].npc:
        text = source(remove_item(text, gone))
    assert len(re.findall("Mine: ", repr(read(text.text)))) == 3


def test_a_removal_makes_no_rolled_words_the_users_and_moves_no_lock(text):
    adventure = read(text.text)
    last = adventure.story.rumours[-1]
    locked = source(lock(text, f"story.rumours.{len(adventure.story.rumours)}"))
    for room in (each for each in adventure.dungeon.rooms[:-1] if each.id != last.room):
        after = read(remove_item(locked, room.id))
        assert not any(map(own_values, holders(after).values()))
        assert after.locked == [f"story.rumours.{after.story.rumours.index(last) + 1}"]


def test_a_removed_monster_leaves_its_rooms_text():
    text = source((RELEASED / file.NAME).read_text("utf-8"))  # whose rooms' texts tell of them
    room = next(room for room in read(text.text).dungeon.rooms if len(room.monsters) == 1)
    after = read(remove_item(text, f"{room.id}.monsters.1"))
    name = room.monsters[0].name.partition(" ")[2]
    assert name in room.text
    assert name not in after.dungeon.rooms[after.numbers()[room.id] - 1].text


def test_locks_and_unwritten_ids_stay_with_their_items(text):
    removed = remove_item(source(lock(text, "story.rumours.3.text")), "story.rumours.1")
    assert read(removed).locked == ["story.rumours.2.text"]
    removed = remove_item(source(UNTIDY), "npc-1")
    assert [(npc.id, npc.name) for npc in read(removed).npcs] == [
        ("npc-2", "Pike"),
        ("npc-3", "Nan"),
    ]
    assert "# after the cat" in removed


def test_the_way_back_follows_an_exit(text):
    def between(text):
        rooms = read(text).dungeon.rooms
        pairs = (rooms[0], "room-9"), (rooms[8], "room-1")
        return [door.by for room, to in pairs for door in room.exits if door.to == to]

    added, door = add_item(text, "room-1.exits", {"to": "room-9", "by": "stairs"})
    assert between(added) == ["stairs", "stairs"]
    assert between(set_field(source(added), f"{door}.by", "ladder")) == ["ladder", "ladder"]
    assert between(set_field(source(added), f"{door}.by", "chute")) == ["chute"]
    assert between(set_field(source(added), f"{door}.to", "room-8")) == []
    assert remove_item(source(added), door) == text.text


def test_cards_set_the_difficulty_and_a_broken_rule_can_be_accepted(text):
    assert read(set_field(text, "room-1.cards.base", "A♥")).dungeon.rooms[0].difficulty == "awesome"
    edited = set_field(text, "pc-1.armour", 9)
    [problem] = broken_rules(read(edited))
    accepted = accept_warning(source(edited), problem.acceptance)
    assert broken_rules(read(accepted)) == []
    assert len(broken_rules(read(set_field(source(accepted), "pc-2.armour", 9)))) == 1


def test_one_change_is_taken_back_and_later_ones_stay(text):
    mine = source(set_field(text, "room-1.miss", "Mine."))
    theirs = source(set_field(mine, "room-1.clue", "Theirs"))
    assert merge(theirs, mine, text) == set_field(text, "room-1.clue", "Theirs")
    with pytest.raises(InputError, match="changed elsewhere"):
        merge(source(set_field(mine, "room-1.miss", "Theirs.")), mine, text)


def test_changes_to_one_exit_are_merged(text):
    mine = source(set_field(text, "room-1.exits.1.locked", True))
    theirs = source(set_field(text, "room-1.exits.1.direction", "north"))
    door = read(merge(theirs, text, mine)).dungeon.rooms[0].exits[0]
    assert (door.locked, door.direction) == (True, "north")
