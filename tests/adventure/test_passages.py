from generator.adventure.model import Exit, Room
from generator.adventure.passages import joined_in_order


def rooms(*exits):
    return [
        Room(
            id=name,
            title=name,
            hazard="falling",
            difficulty="easy",
            exits=[Exit(to) for to in doors],
        )
        for name, doors in zip("abcde", exits, strict=False)
    ]


def test_rooms_without_exits_join_in_order():
    assert joined_in_order(rooms("", "", "")) == [0, 1]
    assert joined_in_order(rooms("b", "", "d", "c")) == [1]


def test_a_dungeon_cut_in_two_by_a_deleted_room_is_joined_again():
    assert joined_in_order(rooms("b", "ax", "xd", "c")) == [1]


def test_nothing_is_added_to_a_whole_dungeon_in_any_order():
    assert joined_in_order(rooms("c", "d", "ad", "bc")) == []
