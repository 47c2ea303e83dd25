"""Every change reaches the file, can be undone, and never overwrites another's."""

import re
import shutil

import pytest

from generator.adventure import file
from generator.adventure.mentions import resolved
from generator.art.looks import inks_of, look_of
from generator.art.portraits import portrait
from generator.press.artwork import pictures
from generator.studio.shelf import Shelf
from tests.support import sweep


def items(view):
    return {item["id"]: item for item in view["items"]}


def portrait_of(view, item):
    return re.search('src="(.*?)"', items(view)[item]["plain"])[1]


def controls(view, having):
    every = [each for item in view["items"] for each in (item, *item["fields"]) if each.get(having)]
    return every[:: sweep(len(every) // 8, 1)]


def test_a_roll_never_takes_anothers_folder(client, tmp_path):
    order = {"seed": "a", "theme": "tower", "players": "3", "length": "speed"}
    order |= {"danger": "gentle", "paper": "letter"}
    first, second = (client.post("/api/adventures", json=order).json["address"] for _ in "12")
    assert second == f"{first}-2"
    made = file.load(tmp_path / "output" / first.rpartition("/")[2])
    facts = made.theme, made.players, made.recipe.length, made.danger, made.print.paper
    assert facts == ("tower", 3, "speed", "gentle", "letter")


def test_the_roll_form_takes_minutes_a_story_a_job_and_a_level(client, tmp_path):
    page = client.get("/").text
    premise, job = re.search(
        r'value="(whale/.*?)" data-theme="whale" data-job="(\w+)"', page
    ).groups()
    order = {"seed": "a", "length": "epic", "minutes": "45", "rules": "5e", "level": "3"}
    client.post("/api/adventures", json=order | {"premise": premise, "job": job, "title": "Mine"})
    made = file.load(tmp_path / "output" / "mine")
    assert (made.story.premise, made.story.job, made.rules, made.level) == (premise, job, "5e", 3)
    assert len(made.dungeon.rooms) < 8


def test_an_authors_own_room_shows_its_notes_and_can_be_rolled(client, path):
    path.write_text("dungeon:\n  rooms:\n  - {title: Pit, notes: A *key*.}\n  - title: Well\n")
    assert "A key." in items(client.view())["room-1"]["plain"]
    assert client.change("reroll", "room-2").status_code == 200
    assert file.load(path).dungeon.rooms[1].scene


def test_every_die_rolls_or_says_why_not(client, path):
    for control in controls(client.view(), "rolls"):
        before = path.read_bytes()
        response = client.change("reroll", control["target"])
        if response.status_code == 200:
            assert path.read_bytes() != before
            client.change("undo")
        else:
            assert "stays as it is" in response.json["error"]
        assert path.read_bytes() == before


def test_every_lock_shuts_and_opens(client, path):
    for target in [each["target"] for each in controls(client.view(), "lock")]:
        assert client.change("lock", target).status_code == 200
        assert file.load(path).locked == [target]
        client.change("unlock", target)
    assert file.load(path).locked == []


def test_every_field_takes_a_value(client):
    def values(view):
        fields = view["printing"] + [each for item in view["items"] for each in item["fields"]]
        return {each["target"]: each["value"] for each in fields}

    view = client.view()
    typed = {"line": "No: #1", "prose": "yes\n<pc-1.name>", "list": "a\nb", "number": "2"}
    typed |= {"card": "2S", "cards": "3S", "card-rows": "7S 4S\n10D", "upload": "", "picture": ""}
    for field in view["printing"][:: sweep(3, 1)] + controls(view, "label"):
        if field["kind"] != "heading" and field["target"] in values(view):
            value = (
                field["choices"][-1][0] if field["choices"] else typed.get(field["kind"], "true")
            )
            response = client.change("set", field["target"], value)
            view = response.json
            assert "items" in response.json, (field, response.json)
            assert values(response.json)[field["target"]] == value


def test_an_edit_changes_only_its_own_item(client):
    before = items(client.view())
    after = items(client.change("set", "room-1.text", "Mind the eels.").json)
    assert [key for key in before if before[key] != after[key]] == ["room-1"]
    assert "Mind the eels." in after["room-1"]["cards"][0]


@pytest.mark.parametrize(
    ("typed", "die"),
    [
        ("npc-1.look", "npc-1"),
        ("pc-1.name", "pc-1.name"),
        ("link-1.text", "link-1"),
        ("title", "story"),
        ("boss.lore", "story"),
        ("party.terms", "party.creditor"),
    ],
)
def test_a_die_names_the_typed_words_that_it_replaces(client, typed, die):
    view = client.change("set", typed, "A walrus").json
    fields = (each for item in view["items"] for each in item["fields"])
    [label] = (each["label"] for each in fields if each["target"] == typed)
    assert label.lower() in client.change("reroll", die).json["replaced"].lower()
    assert client.change("reroll", die).json["replaced"] == ""


def test_a_die_says_nothing_of_the_words_that_add_put_there(client):
    added = client.change("add", "npcs").json["added"]
    assert client.change("reroll", added).json["replaced"] == ""


def test_a_rule_set_with_no_debt_shows_no_creditor(client):
    assert "party" in items(client.view())
    assert "party" not in items(client.change("set", "rules", "5e").json)


def test_undo_and_redo_restore_the_very_bytes(client, path, sample):
    original = b"\xef\xbb\xbf" + f"# mine\n{sample}".replace("\n", "\r\n").encode()
    path.write_bytes(original)
    states = [original]
    for change in ("move", "room-1", "2"), ("reroll", "all"), ("lock", "npc-1"):
        client.change(*change)
        states.append(path.read_bytes())
    assert len(set(states)) == 4
    for way, wanted in (("undo", states[-2::-1]), ("redo", states[1:])):
        for state in wanted:
            client.change(way)
            assert path.read_bytes() == state
        assert client.change(way).status_code == 422
    assert [each.read_bytes() for each in path.parent.glob("*.bak")] == [original]


@pytest.mark.parametrize("change", [("set", "title", "Mine"), ("reroll", "all"), ("undo",)])
def test_a_change_made_elsewhere_is_never_overwritten(client, path, change):
    seen = client.change("lock", "npc-1").json
    path.write_bytes(theirs := path.read_bytes() + b"# theirs\n")
    assert client.get("/api/adventures/kit/stamp").json["stamp"] != seen["stamp"]
    assert client.change(*change, version=seen["version"]).status_code == 409
    assert path.read_bytes() == theirs
    client.change("undo")
    assert (file.load(path).locked, path.read_bytes().endswith(b"# theirs\n")) == ([], True)


@pytest.mark.parametrize("broken", [b"", b"\0\1\2", b"title: [", b"party: {debt: lots}"])
def test_a_broken_file_gives_its_fault_and_is_left_alone(client, path, broken):
    path.write_bytes(broken)
    assert client.view()["faults"][0].startswith("adventure.yaml")
    assert "has a fault" in client.get("/").text
    assert client.change("reroll", "all").status_code == 422
    assert client.post("/api/adventures/kit/print", json={}).status_code == 422
    assert path.read_bytes() == broken


def test_a_keepers_bare_file_opens(client, path):
    path.write_text("dungeon:\n  rooms:\n  - {title: Pit, hazard: falling, difficulty: easy}\n")
    assert "Pit" in items(client.view())["room-1"]["cards"][0]
    assert client.change("set", "patron.name", "Odo").status_code == 200
    assert file.load(path).story.patron.name == "Odo"


def test_own_templates_are_used_and_watched(client, path, sample):
    (path.parent / "looks" / "cards").mkdir(parents=True)
    path.write_text(sample.replace("print: {", "print: {templates: looks, "), "utf-8")
    for colour in "teal", "plum":
        (path.parent / "looks/cards/style.css").write_text(f".number {{ color: {colour} }}")
        assert colour in client.view()["css"]


def test_a_guest_is_on_the_shelf_but_not_its_neighbours(tmp_path, path):
    guest = shutil.copy(path, tmp_path / "mine.yaml")
    shutil.copy(path, tmp_path / "neighbour.yaml")
    assert list(Shelf(tmp_path / "output", guest).paths().values()) == [path, guest]
    assert Shelf(tmp_path / "output", path).paths() == {"kit": path}


def test_a_picture_is_drawn_only_when_it_is_asked_for(client, path):
    pictures.remembered.kept.clear()
    client.view()
    assert not any(repr(portrait) in key for key in pictures.remembered.kept)
    adventure = resolved(file.load(path))[0]
    address = portrait_of(client.view(), "pc-1")
    assert client.get(address).text == portrait(adventure.party.characters[0], adventure.seed).svg(
        inks_of(look_of(adventure), "colour")
    )


def test_a_reroll_leaves_other_rooms_cards_alone(client):
    before = items(client.view())
    after = items(client.change("reroll", "room-1").json)
    rooms = [name for name, item in before.items() if item["kind"] == "room"]
    assert [name for name in rooms if after[name]["cards"] != before[name]["cards"]] == ["room-1"]
