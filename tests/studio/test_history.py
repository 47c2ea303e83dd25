"""Nothing typed is lost: not to a reroll, another program's save or a restart."""

from generator.adventure import file
from generator.studio import history
from tests.studio.conftest import client_of


def test_a_later_studio_can_undo_and_offers_lost_text(client, path, sample, tmp_path):
    client.change("set", "room-1.miss", "Eels.", tab="1-old")
    client.change("set", "npc-1.name", "Dot", tab="1-old")
    with client_of(tmp_path) as later:
        assert later.change("undo", tab="9999999999999-new").json["lost"] == []
        assert "Dot" not in path.read_text("utf-8")
        path.write_text(sample, "utf-8")
        [lost] = later.view()["lost"]
    assert lost["text"] == "Eels."
    assert client.change("forget").json["lost"] == []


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
    pairs = zip(before.dungeon.rooms, after.dungeon.rooms, strict=True)
    same = [new.title for old, new in pairs if old == new]
    assert same == [before.dungeon.rooms[0].title, "By Hand", "A new room"]
    assert (after.title, after.party.characters[0].name) == ("Typed", "Typed")
    assert (after.npcs[1].name, after.locked) == ("Mr Hand", [])
    assert after.npcs[1].role != before.npcs[1].role


def test_nothing_is_kept_where_nothing_was_typed(client):
    for _ in range(3):
        assert client.change("reroll", "all").json["kept"] == ""


def test_a_stale_editors_save_and_the_studios_changes_can_both_be_kept(client, path, sample):
    for target, value in ("npc-1.hp", "9"), ("npc-1.reaction", "helpful"), ("pc-1.name", "Al"):
        client.change("set", target, value)
    room = client.change("add", "rooms").json["added"]
    mine = file.load(path)
    path.write_text(f"{sample}subtitle: From the editor\n", "utf-8")
    client.change("set", "title", "Meanwhile")
    assert len(client.view()["lost"]) >= 3
    assert client.change("recover").json["lost"] == []
    both = file.load(path)
    assert (both.npcs, both.party, both.dungeon) == (mine.npcs, mine.party, mine.dungeon)
    assert (both.subtitle, both.title, room in both.numbers()) == (
        "From the editor",
        "Meanwhile",
        True,
    )


def test_an_editor_that_had_the_latest_file_overwrites_nothing(client, path):
    client.change("set", "npc-1.name", "Al")
    path.write_text(f"{path.read_text('utf-8')}subtitle: From the editor\n", "utf-8")
    assert client.view()["lost"] == []


def test_an_entry_keeps_its_uid_when_a_twin_before_it_is_removed(client):
    def uids(view):
        return [item["uid"] for item in view["items"] if item["kind"] == "section"]

    *_, view = (client.change("add", "sections").json for _ in range(3))
    assert uids(client.change("remove", "sections.1").json) == uids(view)[1:]
    assert uids(client.change("set", "sections.1.title", "Mine").json) == uids(view)[1:]
    assert uids(client.change("add", "sections").json)[-1] not in uids(view)


def test_a_room_with_no_id_keeps_its_uid_when_an_editor_deletes_the_one_before(client, path):
    rooms = ["  - {title: Porch, text: Dry.}\n", "  - {title: Pit, text: Deep and wet.}\n"]
    seen = []
    for text in "".join(rooms), rooms[1].replace("wet", "damp"):
        path.write_text(f"dungeon:\n  rooms:\n{text}", "utf-8")
        seen.append([item["uid"] for item in client.view()["items"] if item["kind"] == "room"])
    assert seen[1] == seen[0][1:]
