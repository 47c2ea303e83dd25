"""The file tells rolled words from the user's, and rerolls and warnings go by that."""

from pathlib import Path

import pytest

from generator.adventure import file
from generator.adventure.authorship import holders, nouns_in, own_values
from generator.adventure.edits import Draft, add_item, remove_item, set_field
from generator.adventure.mentions import resolved
from generator.base.errors import InputError
from generator.roll.reroll import reroll
from generator.roll.reroll.session import parts_to_keep
from tests.adventure.samples import read, source
from tests.support import rolled

RELEASED = Path(__file__).parents[1] / "released"


@pytest.fixture(scope="module")
def text():
    return file.as_yaml(rolled("own words"))


def all_again(text, folder=Path()):
    result = reroll(source(text), folder, ["all"], "x")
    return file.parse(source(result.text), folder), result.kept


def edited(text, edit):
    draft = Draft(source(text))
    edit(draft.adventure)
    return draft.text()


def warnings(text):
    return " ".join(problem.message for problem in resolved(read(text))[1])


@pytest.mark.parametrize("folder", ["format-1", "format-2"])
def test_a_released_file_is_all_rolled(folder):
    assert not any(map(own_values, holders(file.load(RELEASED / folder)).values()))


def test_edits_to_a_file_of_format_2_are_still_the_users():
    old = (RELEASED / "format-2" / file.NAME).read_text("utf-8")
    first = read(old)
    old = old.replace(f"name: {first.npcs[0].name}\n", "name: Mr Hand\n")
    old = old.replace(first.dungeon.rooms[1].miss, "Eels.")
    assert {("npcs", 0, "name"), ("dungeon", "rooms", 1)} <= set(parts_to_keep(read(old)))


def test_rerolled_words_are_rolled_words(text):
    for target in "all", "story", "room-2", "npc-1.name", "pc-1.gear", "link-1", "story.rumours":
        text = reroll(source(text), Path(), [target], "x").text
        assert (parts_to_keep(read(text)), warnings(text)) == ([], ""), target


def test_a_title_from_the_recipe_is_the_users():
    after, kept = all_again(file.as_yaml(rolled(title="Mine", length="speed")))
    assert (after.title, kept) == ("Mine", ["title"])


def test_a_locked_story_keeps_its_title(text):
    assert all_again(f"{text}locked: [story]\n")[0].title == read(text).title


@pytest.mark.parametrize("target", ["link-1.text", "link-1.changes.1.text"])
def test_typed_words_keep_their_whole_link(text, target):
    typed = set_field(source(text), target, "A walrus.")
    after, kept = all_again(typed)
    assert (after.dungeon.links[0].name, kept) == (read(text).dungeon.links[0].name, ["link-1"])


@pytest.mark.parametrize("group", ["all", "dungeon"])
def test_an_npc_who_stays_keeps_the_link_that_they_want(text, group):
    npc = next(each for each in read(text).npcs if each.wanted and each.wanted.link)
    for staying in (
        f"{text}locked: [{npc.id}]\n",
        set_field(source(text), f"{npc.id}.want", "Pull."),
    ):
        assert npc.wanted.link in reroll(source(staying), Path(), [group], "x").kept


@pytest.mark.parametrize("key", ["room", "npc"])
def test_a_locked_room_or_npc_keeps_its_leverage(text, key):
    pieces = read(text).story.leverage
    piece = next(each for each in pieces if bool(each.npc) == (key == "npc"))
    after, kept = all_again(f"{text}locked: [{getattr(piece, key)}]\n")
    assert piece in after.story.leverage and "story.hook" in kept


def test_a_recorded_game_and_those_who_return_from_it_are_kept(text, tmp_path):
    played = set_field(
        source(set_field(source(text), "story.outcome", "won")), "npc-1.wronged", True
    )
    before, after = read(played), all_again(played)[0]
    assert (after.party.characters[:6], after.npcs[0]) == (
        before.party.characters[:6],
        before.npcs[0],
    )
    (tmp_path / file.NAME).write_text(played, "utf-8")
    second = rolled(after=str(tmp_path))
    after = all_again(file.as_yaml(second))[0]
    enemy = read(text).npcs[0].name
    assert (
        [npc for npc in after.npcs if npc.name == enemy]
        == [npc for npc in second.npcs if npc.name == enemy]
        != []
    )


@pytest.mark.parametrize(
    ("target", "warning"),
    [
        ("pc-1.background", "new background, but still the old story, gear"),
        ("npc-1.want", "new want, but still the old thing wanted"),
        ("boss.name", "new name, but still the old lore"),
    ],
)
def test_words_that_rested_on_a_changed_one_are_named(text, target, warning):
    assert warning in warnings(set_field(source(text), target, "Zed"))


def test_a_renamed_prizes_old_noun_is_named_where_it_lingers():
    def lingering(adventure):
        prize = next(thing for thing in adventure.things() if thing.id == "prize")
        return set(nouns_in(prize.name)) & set(nouns_in(adventure.story.success))

    adventure = next(filter(lingering, (rolled(n, length="speed") for n in range(40))))
    said = warnings(set_field(source(file.as_yaml(adventure)), "prize.name", "Zed"))
    assert f"'{min(lingering(adventure))}', from the old name" in said and "endings" in said


def test_a_noun_may_be_short():
    assert nouns_in("The captain’s old leg, and its keys") == ["captain", "leg", "key"]


def test_a_rewritten_way_prints_no_old_short_form(text):
    printed = resolved(read(set_field(source(text), "room-1.ways.1.text", "A ladder.")))[0]
    assert [bool(way.short) for way in printed.dungeon.rooms[0].ways] == [False, True]


def test_a_rumour_follows_its_leverage_or_is_warned_of():
    def lead(adventure):
        lying = {p.room: n for n, p in enumerate(adventure.story.leverage) if not p.npc}
        told = (r for r in adventure.story.rumours if f"<{r.room}.title>" in r.text and not r.entry)
        return next((lying[r.room] for r in told if r.truth and r.room in lying), None)

    adventure = next(each for each in map(rolled, range(40)) if lead(each) is not None)
    text, index, to = file.as_yaml(adventure), lead(adventure), adventure.dungeon.rooms[-1].id
    by_hand = edited(text, lambda a: setattr(a.story.leverage[index], "room", to))
    assert "leverage that has left its room" in warnings(by_hand)
    moved = set_field(source(text), f"story.leverage.{index + 1}.room", to)
    assert "has left its room" not in warnings(moved)
    assert any(f"<{to}.title>" in each.text for each in read(moved).story.rumours)


def test_a_boss_can_be_swapped_by_removing_and_adding(text):
    finale = read(text).dungeon.rooms[-1].id
    swapped, _ = add_item(
        source(remove_item(source(text), "boss")), f"{finale}.monsters", {"name": "Zed"}
    )
    assert read(swapped).dungeon.rooms[-1].monsters[-1].id == "boss"
    assert "any more" not in warnings(swapped)


def test_an_exit_deleted_on_one_side_is_warned_of(text):
    assert "which has none back" in warnings(
        edited(text, lambda a: a.dungeon.rooms[1].exits.pop(0))
    )


def test_the_only_way_to_a_room_cannot_be_removed():
    rooms = "dungeon:\n  rooms: [{title: A, exits: [room-2]}, {title: B, exits: [room-1]}]"
    with pytest.raises(InputError, match="Add another exit first"):
        remove_item(source(rooms), "room-1.exits.1")
