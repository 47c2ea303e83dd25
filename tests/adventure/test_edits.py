import json
import re
import unicodedata
from dataclasses import replace

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.adventure import file
from generator.adventure.edits import Draft, lock, move_room, set_field, unlock
from generator.adventure.model import Monster, Npc
from generator.adventure.targets import locks, part_at, put, route_to
from generator.base.errors import InputError, printable
from tests.adventure.samples import MINIMAL, UNTIDY, changes, read, source
from tests.support import sweep

AS_JSON = file.as_json(read(UNTIDY))
AS_FLOW = yaml.safe_dump(json.loads(AS_JSON), default_flow_style=True, width=50)
SHARED = """\
npcs:
  - &odo
    name: &name Odo
    role: Cook
  - <<: *odo
    name: Pike
  - *odo
party: {creditor: *name}
"""


def is_locked(adventure, target):
    route = route_to(adventure, target)
    return any(route[: len(lock)] == lock for lock in locks(adventure).values())


def comments(text):
    return sorted(re.findall(r"(?<!She is )# .*", text))


@pytest.mark.parametrize(
    ("target", "value", "gone", "come"),
    [
        (
            "title",
            "Rain",
            ["Title: 'Café Déluge'   # working title"],
            ["Title: Rain   # working title"],
        ),
        ("npc-1.hp", 6, ['        HP: "5"'], ["        HP: 6"]),
        ("NPC-1.Role", "no", [], ["        role: 'no'"]),
        ("pc-1.armour", "2", ["    armor: 1"], ["    armor: 2"]),
        ("pc-1.gear", ["Rope", "Pie, cold"], ["    gear: Rope"], ["    gear: [Rope, 'Pie, cold']"]),
        ("room-3.rumour", "", ["      rumor: It is wet."], []),
        ("patron", "Bo", [], ["story:", "  patron:", "    name: Bo"]),
        (
            "npc-2.want",
            "Tea, hot",
            ["    -   {name: Pike, role: Warden}"],
            ["    -   {name: Pike, role: Warden, want: 'Tea, hot'}"],
        ),
        (
            "npc-3.secret",
            "None",
            ["        secret: |-  # do not read out", "            She is # the cat"],
            ["        secret: None # do not read out"],
        ),
    ],
)
def test_only_the_fields_own_lines_change(target, value, gone, come):
    assert changes(UNTIDY, set_field(source(UNTIDY), target, value)) == (gone, come)


FIELDS = ["title", "npc-1.name", "npc-1.want", "npc-1.secret", "npc-2.look", "npc-3.secret"]
FIELDS += ["npc-3.reactions.wary", "room-2.text", "room-3.rumour", "room-3.lie", "story.hook"]
FIELDS += ["room-3.treasures.1.helps", "room-3.treasures.1.name", "room-1.monsters.1.lore"]
AWKWARD = st.text(
    st.sampled_from(" \n\t#:-'\"\\{}[],&*!|>%aé😀\u2028\xa0") | st.characters(), max_size=20
)


@settings(max_examples=sweep(200, 4_000))
@given(st.sampled_from([UNTIDY, AS_JSON, AS_FLOW]), st.sampled_from(FIELDS), AWKWARD)
def test_any_text_can_be_set_in_any_style(text, target, value):
    edited = set_field(source(text), target, value)
    adventure = read(edited)
    wanted = printable(re.sub("\r\n?", "\n", value)).strip()
    assert part_at(adventure, route_to(adventure, target)) == unicodedata.normalize("NFC", wanted)
    assert set(comments(text)) <= set(comments(edited)) or "# " in value
    if text is AS_JSON:
        json.loads(edited)


@pytest.mark.parametrize(
    ("target", "value", "message"),
    [
        ("npc-1.hp", "lots", "not a whole number"),
        ("room-1.hazard", "fallng", "Did you mean 'falling'"),
        ("room-1.title", " ", "cannot be empty"),
        ("npc-1.nmae", "x", "Did you mean 'name'"),
        ("npc-9.name", "x", "nothing has the id 'npc-9'"),
        ("npc-1.id", "x", "in the file itself"),
    ],
)
def test_a_bad_edit_is_refused(target, value, message):
    with pytest.raises(InputError, match=message):
        set_field(source(UNTIDY), target, value)


def test_a_monster_renamed_is_renamed_in_its_room():
    room = read(set_field(source(UNTIDY), "room-1.monsters.1.name", "An eel")).dungeon.rooms[0]
    assert room.text == "An eel guards it. Mind an eel."


def test_a_merged_key_is_overridden_and_an_alias_is_written_out():
    merged = set_field(source(SHARED), "npc-2.role", "Warden")
    assert changes(SHARED, merged) == ([], ["    role: Warden"])
    assert [npc.role for npc in read(set_field(source(SHARED), "npc-2.role", "")).npcs] == [
        "Cook",
        "",
        "Cook",
    ]
    copy = read(set_field(source(SHARED), "npc-3.name", "Nan"))
    assert [npc.name for npc in copy.npcs] == ["Odo", "Pike", "Nan"]


@pytest.mark.parametrize("target", ["npc-1.name", "npc-1.role", "npc-1.want"])
def test_nothing_else_is_changed_through_an_anchor(target):
    with pytest.raises(InputError, match="shared by an anchor"):
        set_field(source(SHARED), target, "New")


def replace_item(source, target, item):
    draft = Draft(source)
    put(draft.adventure, route_to(draft.adventure, target), item)
    return draft.text()


@pytest.mark.parametrize("text", [UNTIDY, AS_JSON, AS_FLOW], ids=["untidy", "json", "flow"])
def test_items_are_replaced_and_comments_stay(text):
    npc = Npc(id="npc-1", name="Bo", look="Damp")
    room = replace(read(text).dungeon.rooms[2], treasures=[], monsters=[Monster(name="Eel")])
    edited = replace_item(source(replace_item(source(text), "npc-1", npc)), "room-3", room)
    assert (read(edited).npcs[0], read(edited).dungeon.rooms[2]) == (npc, room)
    assert comments(edited) == comments(text)


@pytest.mark.parametrize("text", [UNTIDY, AS_JSON, AS_FLOW], ids=["untidy", "json", "flow"])
def test_a_room_moves_with_its_id(text):
    moved = move_room(source(text), "room-3", 1)
    rooms = [(room.id, room.title) for room in read(moved).dungeon.rooms]
    assert rooms == [("room-3", "The Sea"), ("room-1", "The Puddle"), ("room-2", "The Stairs")]
    back = move_room(source(moved), "room-3", 3)
    assert back == text or text is UNTIDY  # where ids had to be written in


def test_comments_stay_when_one_item_goes_and_the_others_move():
    draft = Draft(source(UNTIDY))
    _, stairs, sea = draft.adventure.dungeon.rooms
    draft.adventure.dungeon.rooms = [sea, stairs]
    assert sorted(comments(draft.text())) == sorted(comments(UNTIDY))


def test_a_room_takes_its_comments_along():
    moved = move_room(source(UNTIDY), "room-1", 3)
    assert "# the warm-up\n    - title: The Puddle" in moved
    assert "# the end\n    - title: The Sea" in moved
    assert "bring a towel\n        # really" in moved
    with pytest.raises(InputError, match="from 1 to 3"):
        move_room(source(UNTIDY), "room-1", 4)


@pytest.mark.parametrize(
    "ending", ["", "locked: [title] # mine\n", "Locked:\n- title # mine\n", "locked:\n"]
)
def test_locks_come_and_go(ending):
    text = lock(source(lock(source(MINIMAL + ending), "room-1")), "room-2.text")
    assert lock(source(text), "ROOM-1") == text
    held = [is_locked(read(text), each) for each in ("room-1.title", "room-2.text", "room-2")]
    assert held == [True, True, False]
    for target in ("title", "room-2.text", "room-1"):
        text = unlock(source(text), target)
        assert not is_locked(read(text), target)
    assert read(text).locked == []
    assert comments(text) == comments(ending)


def test_a_misspelt_lock_is_named_and_a_deleted_items_is_not():
    assert not is_locked(read(MINIMAL + "locked: [room-7]"), "room-1")
    with pytest.raises(InputError, match=r"(?s):12:10: .*Did you mean 'text'"):
        is_locked(read(MINIMAL + "locked: [room-1.txt]"), "room-1")
