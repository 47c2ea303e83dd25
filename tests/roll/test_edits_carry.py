"""An edit carries through a rolled adventure, or a warning names what it left behind."""

import pytest

from generator.adventure import file
from generator.adventure.edits import set_field
from generator.adventure.mentions import resolved
from tests.adventure.samples import read, source
from tests.support import rolled


def printed_with(edit):
    adventure = rolled("edits")
    edit(adventure)
    printed, problems = resolved(read(file.as_yaml(adventure)))
    return printed, [str(problem) for problem in problems]


def delete_room(adventure, room_id):
    adventure.dungeon.rooms = [room for room in adventure.dungeon.rooms if room.id != room_id]


def busy_monster(adventure):
    return next(m for room in adventure.dungeon.rooms[:-1] for m in room.monsters if m.business)


def placed_want(adventure):
    return next(npc.wanted for npc in adventure.npcs if npc.wanted.room)


def piece(adventure, kind):
    return next(each for each in adventure.story.leverage if each.kind == kind)


def delete_favour_holder(adventure):
    holder = piece(adventure, "favour").npc = "npc-1"
    adventure.npcs = [npc for npc in adventure.npcs if npc.id != holder]


@pytest.mark.parametrize(
    ("warning", "edit"),
    [
        ("is left out of the leverage", lambda a: delete_room(a, piece(a, "object").room)),
        ("so the favour is left out", delete_favour_holder),
        ("is nowhere", lambda a: delete_room(a, placed_want(a).room)),
        ("no character 'Nan'", lambda a: setattr(placed_want(a), "carrier", "Nan")),
        ("has no gear called", lambda a: a.party.characters[0].gear.pop()),
        ("has no name", lambda a: setattr(busy_monster(a), "name", "")),
        ("has no name", lambda a: setattr(a.npcs[0], "name", "")),
        ("wants has no name", lambda a: setattr(placed_want(a), "name", "")),
        (
            "new name, but still the old lore",
            lambda a: setattr(busy_monster(a), "name", "A kitten"),
        ),
        ("rumour has no words", lambda a: [setattr(r, "lie", "") for r in a.dungeon.rooms]),
        ("leverage has no words", lambda a: [setattr(npc, "secret", "") for npc in a.npcs]),
    ],
)
def test_what_is_left_behind_is_named_with_its_line(warning, edit):
    printed, warnings = printed_with(edit)
    assert [each for each in warnings if warning in each and each.startswith("adventure.yaml:")]
    rooms = {"", *printed.numbers()}
    assert all(piece.text and piece.room in rooms for piece in printed.story.leverage)
    assert all(npc.wanted.room in rooms for npc in printed.npcs if npc.wanted)
    assert all(rumour.text for rumour in printed.story.rumours)


def test_leverage_follows_its_npc_and_their_secret():
    def edit(adventure):
        [npc] = [npc for npc in adventure.npcs if npc.id == adventure.story.leverage[0].npc]
        npc.room, npc.secret = "room-1", "Knows a song."

    printed, warnings = printed_with(edit)
    secret = printed.story.leverage[0]
    assert (secret.room, secret.text, warnings) == ("room-1", "Knows a song.", [])


def test_rumours_follow_a_new_title():
    titles = [room.title for room in rolled("edits").dungeon.rooms]
    printed, _ = printed_with(lambda a: [setattr(r, "title", "Xanadu") for r in a.dungeon.rooms])
    rumours = " ".join(rumour.text for rumour in printed.story.rumours)
    assert "Xanadu" in rumours
    assert [title for title in titles if title in rumours] == []


def test_reworded_gear_keeps_its_knack_and_deleted_gear_takes_it_along():
    adventure = rolled("edits")
    old, text = adventure.party.characters[0], source(file.as_yaml(adventure))
    for gear in (["A fish", *old.gear[1:]], old.gear[1:], old.gear[::-1]):
        after = read(set_field(text, "pc-1.gear", gear))
        new = after.party.characters[0]
        was = [old.gear[0] if piece == "A fish" else piece for piece in gear]
        assert list(map(new.knack_of, gear)) == list(map(old.knack_of, was))
        assert resolved(after)[1] == []
