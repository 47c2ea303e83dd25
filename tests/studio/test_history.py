"""Nothing typed is lost: not to a reroll, another program's save or a restart."""

from generator.adventure import file
from generator.studio import history
from generator.studio.changes import Change
from generator.studio.operations import Studio
from generator.studio.shelf import Shelf


def test_a_later_studio_can_undo_and_offers_lost_text(client, path, sample, tmp_path):
    client.change("set", "room-1.miss", "Eels.", tab="1-old")
    client.change("set", "npc-1.name", "Dot", tab="1-old")
    later, tab = Studio(Shelf(tmp_path / "output")), "9999999999999-new"
    later.change("kit", Change(client.view()["version"], "undo", tab=tab))
    assert "Dot" not in path.read_text("utf-8")
    assert later.view("kit", tab)["lost"] == []
    path.write_text(sample, "utf-8")
    [lost] = later.view("kit", tab)["lost"]
    assert (lost["name"], lost["shown"]) == ("on a miss of room 1", "Eels.")
    assert client.change("forget", lost["target"]).json["lost"] == []


def test_an_undo_that_would_overwrite_another_tab_is_passed_over(client, path):
    client.change("set", "title", "First", tab="1-a")
    client.change("set", "room-1.miss", "Mine.", tab="1-a")
    client.change("set", "room-1.miss", "Theirs.", tab="1-b")
    assert "changed elsewhere" in client.change("undo", tab="1-a").json["error"]
    client.change("undo", tab="1-a")
    adventure = file.load(path)
    assert (adventure.title == "First", adventure.dungeon.rooms[0].miss) == (False, "Theirs.")


def test_old_versions_go_but_their_text_stays(client, path, monkeypatch):
    monkeypatch.setattr(history, "MOST_VERSIONS", 2)
    for title in "ABCD":
        client.change("set", "title", title)
    changes = client.get("/api/adventures/kit/history").json["changes"]
    assert [each["text"] for each in changes] == list("DCBA")
    assert len(list(path.parent.glob(".history/*/*.yaml"))) == 3
    assert client.change("restore", value="../../adventure").status_code == 422


def test_a_reroll_of_everything_keeps_the_keepers_own(client, path, sample):
    rolled = file.load(path)
    by_hand = sample.replace(f"title: {rolled.dungeon.rooms[1].title}\n", "title: By Hand\n")
    path.write_text(by_hand.replace(f"name: {rolled.npcs[1].name}\n", "name: Mr Hand\n"), "utf-8")
    for target in "title", "pc-1.name", "room-1.miss":
        client.change("set", target, "Typed")
    client.change("add", "rooms")
    before = file.load(path)
    assert "room 2" in client.change("reroll", "all").json["kept"]
    after = file.load(path)
    same = [old == new for old, new in zip(before.dungeon.rooms, after.dungeon.rooms, strict=True)]
    assert same == [True, True, False, True, False]
    assert (after.title, after.party.characters[0].name) == ("Typed", "Typed")
    assert (after.npcs[1].name, after.locked) == ("Mr Hand", [])
    assert after.npcs[1].role != before.npcs[1].role


def test_nothing_is_kept_where_nothing_was_typed(client):
    for _ in range(3):
        assert client.change("reroll", "all").json["kept"] == ""
