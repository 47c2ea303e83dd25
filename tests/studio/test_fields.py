"""Every part of the model has a control, and mentions are shown without their ids."""

import re
from dataclasses import dataclass

from generator.adventure import file
from generator.adventure.model import Room
from generator.studio.controls import controls_of
from generator.studio.wording import for_browser


def fields(view):
    return {each["target"]: each for item in view["items"] for each in item["fields"]}


def test_a_further_key_of_a_room_gets_a_control():
    @dataclass(kw_only=True)
    class SmellyRoom(Room):
        worst_smell: str = ""
        candles: int = 0

    controls = controls_of(SmellyRoom)
    found = [(controls[key].label, controls[key].kind) for key in ("worst_smell", "candles")]
    assert found == [("Worst smell", "prose"), ("Candles", "number")]


def test_no_two_fields_of_an_item_share_a_name(client):
    for item in client.view()["items"]:
        names = [each["name"] for each in item["fields"] if each["kind"] != "heading"]
        assert [name for name in names if names.count(name) > 1] == []


def test_whatever_can_be_added_can_be_removed(client, path):
    client.change("remove", "pc-1.gear_knacks.1")
    headings = {
        t.rpartition(".")[2]: t
        for t, each in reversed(fields(client.view()).items())
        if each.get("adds")
    }
    for target in ["rooms", "npcs", "party.characters", "sections", "handouts", *headings.values()]:
        before = file.load(path)
        added = client.change("add", target).json
        assert file.load(path) != before, added
        assert "items" in client.change("remove", added["added"]).json
        assert file.load(path) == before
    assert client.change("remove", "story.patron").status_code == 422


def test_mentions_are_shown_in_brackets_and_written_back(client, path):
    before = file.load(path)
    shown = fields(client.view())["story.hook"]["shown"]
    assert f"[{before.story.patron.name}]" in shown
    assert "<" not in shown
    client.change("write", "story.hook", f"{shown} Ask [{before.npcs[1].name}] [sic].")
    assert file.load(path).story.hook == f"{before.story.hook} Ask <npc-2.name> [sic]."


def test_a_text_that_is_anothers_is_edited_at_its_source(client, path):
    door = file.load(path).dungeon.rooms[0].exits[0]
    after = fields(client.change("write", "room-1.exits.1.clue", "A smell of eels").json)
    assert (
        after["room-1.exits.1.clue"]["shown"]
        == after[f"{door.to}.clue"]["value"]
        == "A smell of eels"
    )


def test_own_rule_sets_and_templates_are_offered(client, path, tmp_path):
    for name, text in (
        ("house/rules.yaml", "name: Ours\nbased_on: edges"),
        ("looks/shared/mine.css", ""),
    ):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
    assert (
        fields(client.change("set", "rules", "../../house").json)["rules"]["value"] == "../../house"
    )
    client.change("set", "print.templates", "../../looks")
    saved = file.load(path)
    assert (saved.rules, saved.print.templates) == (
        str(tmp_path / "house"),
        str(tmp_path / "looks"),
    )


def test_words_changed_inside_a_mention_print_without_its_brackets(client, path):
    client.change("set", "story.hook", "Ask <npc-1.name> [quietly].")
    client.change("write", "story.hook", "Ask [old Nan] [quietly].")
    assert file.load(path).story.hook == "Ask old Nan [quietly]."


def test_a_markdown_link_to_a_room_stays_a_link(client, path):
    link = f"See [{file.load(path).dungeon.rooms[1].title}](#there)."
    client.change("write", "room-1.notes", link)
    assert file.load(path).dungeon.rooms[0].notes == link


def test_the_newer_keys_all_have_labelled_controls(client):
    view = client.view()
    found = {re.sub(r"[-.]\d+", "", each) for each in fields(view)}
    assert found >= {
        *("link.name", "link.changes.need", "room.ways.find", "npc.wanted.name", "room.insults"),
        *("room.notes", "room.key", "room.exits.secret", "room.exits.locked", "boss.stats"),
        *("room.exits.direction", "prize.value", "handouts.lines", "level"),
    }
    assert {"cairn", "bx", "5e"} <= dict(fields(view)["rules"]["choices"]).keys()


def test_with_only_own_pictures_the_cards_have_none_of_ours(client):
    def pictures(view):
        return [each for item in view["items"] for each in item["cards"] if 'alt="Tiny"' in each]

    assert pictures(client.change("set", "room-1.title", "Tiny").json)
    assert not pictures(client.change("set", "print.pictures", "own").json)


def test_a_refusal_gives_no_advice_for_a_terminal():
    said = "these rules have no cards. Choose others with --rules. Or try `delvepress new rules`."
    assert for_browser(said) == "these rules have no cards. Choose another rule set under The book."
