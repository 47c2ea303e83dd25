"""Uploads, downloads, and what is done to a kit's folder."""

import base64
import io
import os
import time
import zipfile
from contextlib import closing

import pytest
from PIL import Image

from generator import api
from generator.adventure import file
from generator.press.exports import KINDS
from generator.studio import printing
from generator.studio.shelf import SavedFile, Shelf
from tests.adventure.samples import changes
from tests.studio.test_guards import files_in
from tests.support import PRODUCTS


def encoded(data):
    return base64.b64encode(data).decode()


def png(size=(400, 400)):
    Image.effect_noise(size, 90).convert("RGB").save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


def upload(client, name, data, target="room-1.image"):
    sent = {"version": client.view()["version"], "target": target, "data": data}
    sent |= {"action": "upload", "value": name}
    return client.post("/api/adventures/kit/picture", json=sent)


def printed(client, only=""):
    run = client.post("/api/adventures/kit/print", json={"only": only}).json
    while run["running"]:
        time.sleep(0.05)
        run = client.get(f"/api/prints/{run['id']}").json
    return run


def test_a_duplicate_has_the_pictures_comments_and_x_keys(client, path, sample):
    path.write_text(f"{sample}x-group: Tuesdays  # bring crisps\n", "utf-8")
    assert upload(client, "../../far.png", encoded(data := png())).status_code == 200
    image = file.load(path).dungeon.rooms[0].image
    assert image.startswith("pictures/far-")
    client.post("/api/adventures/kit/duplicate", json={})
    assert (path.parents[1] / "kit-copy" / image).read_bytes() == data
    copy = (path.parents[1] / "kit-copy" / file.NAME).read_text("utf-8")
    assert changes(path.read_text("utf-8"), copy) == (
        [f"identity: {file.load(path).identity}"],
        [f"identity: {file.load(path.parents[1] / 'kit-copy').identity}"],
    )


@pytest.mark.parametrize(
    ("name", "data", "target", "fault"),
    [
        ("a.png", encoded(b"not a picture"), "image", "not a whole PNG"),
        ("a.png", "?", "image", "did not arrive"),
        ("a.html", encoded(b"<p>"), "image", "Choose a PNG"),
        ("a.png", encoded(png((2, 2))), "print.templates", "only be changed in the file"),
    ],
    ids=["broken", "garbled", "other kind", "other field"],
)
def test_a_bad_picture_is_explained_and_not_kept(client, tmp_path, name, data, target, fault):
    before = files_in(tmp_path)
    assert fault in upload(client, name, data, target).json["error"]
    assert files_in(tmp_path) == before


def test_a_picture_past_the_limit_is_refused(client, monkeypatch):
    monkeypatch.setattr("generator.press.artwork.images.MOST_PIXELS", 100)
    assert "Over the limit" in upload(client, "a.png", encoded(png((20, 20)))).json["error"]


@pytest.mark.parametrize("name", ["../up.yaml", "a/../../up.yaml", "a\\b.yaml", "", "bad.yaml"])
def test_a_bad_pack_is_explained_and_not_kept(client, tmp_path, name):
    before = files_in(tmp_path)
    text = b"names: [" if name == "bad.yaml" else b"names: [Odo]"
    assert name in client.post("/api/packs", json={name: encoded(text)}).json["error"]
    assert files_in(tmp_path) == before


def test_a_packs_pictures_are_saved_with_what_is_rolled_from_it(client, tmp_path):
    tables = b"treasures:\n- {name: A jug, helps: Pours., image: jug.png, weight: 999}\n"
    sent = {"Mine/things.yaml": encoded(tables), "Mine/jug.png": encoded(data := png((9, 9)))}
    assert client.post("/api/packs", json=sent).json == {"pack": "mine"}
    client.post("/api/adventures", json={"pack": "mine", "title": "Jugs", "seed": "a"})
    assert [each.read_bytes() for each in tmp_path.glob("output/jugs/pack-pictures/*")] == [data]


def test_a_corrected_pack_replaces_the_first_and_can_be_removed(client, tmp_path):
    for name in "A jgu", "A jug":
        sent = {"treasures.csv": encoded(f"name,helps\n{name},Pours.\n".encode())}
        assert client.post("/api/packs", json=sent).json == {"pack": "treasures.csv"}
    assert ["A jug" in each.read_text() for each in tmp_path.glob("packs/*.csv")] == [True]
    assert client.post("/api/adventures", json={"pack": "treasures.csv"}).status_code == 200
    client.post("/api/packs/treasures.csv/remove", json={})
    kept = sorted(each.relative_to(tmp_path).as_posix() for each in tmp_path.rglob("*.csv"))
    assert kept == ["packs/.removed/treasures-2.csv", "packs/.removed/treasures.csv"]


def test_a_roll_reports_a_table_that_it_did_not_use(client):
    client.post("/api/packs", json={"mine.yaml": encoded(b"names: [Odo]\nsmells: [Fish]\n")})
    [note] = client.post("/api/adventures", json={"pack": "mine.yaml"}).json["report"]
    assert "smells" in note


def test_large_print_is_as_from_the_command_and_says_what_it_cannot_enlarge(client, path, tmp_path):
    client.change("set", "print.large_print", "true")
    run = printed(client, "rules one-page")
    assert ["cannot be enlarged" in each and "One-page" in each for each in run["notes"]] == [True]
    [theirs] = api.render(path, tmp_path / "command", only=["rules"])
    assert client.get(f"/prints/{run['id']}/rules").data == theirs.read_bytes()


def test_the_zip_holds_the_kit_and_more_is_on_offer(client, path, monkeypatch):
    monkeypatch.setattr(printing.libraries, "fault", lambda: "No Pango.")  # HTML is quick to make
    run = printed(client)
    with zipfile.ZipFile(io.BytesIO(client.get(f"/prints/{run['id']}/kit.zip").data)) as kit:
        held = {name.partition("/")[2]: kit.read(name) for name in kit.namelist()}
    pages = {f"{each}.html" for each in PRODUCTS if each not in ("tonight", "zine-booklet")}
    assert set(held) == {file.NAME, "how-to-print.txt", *pages}
    assert held[file.NAME] == path.read_bytes()
    others = {each["id"] for each in run["others"]}
    assert others >= {"pamphlet", "screen", "tables", *(f"export-{kind}" for kind in KINDS)}
    run = printed(client, "export-foundry text")
    with zipfile.ZipFile(
        io.BytesIO(client.get(f"/prints/{run['id']}/export-foundry").data)
    ) as tables:
        assert [name for name in tables.namelist() if "rumours" in name]
    assert client.get(f"/prints/{run['id']}/text").json["title"] == file.load(path).title


def test_two_processes_share_a_kit_and_print_what_one_does(tmp_path, path, monkeypatch):
    monkeypatch.setattr(printing.libraries, "fault", lambda: "No Pango.")
    runs = []
    for count in "1", "2":
        monkeypatch.setenv("DELVEPRESS_WORKERS", count)
        with closing(printing.Printer()) as printer:
            saved = Shelf(tmp_path / "output").read("kit")
            runs.append(run := printer.start(saved, {}, ()))
            printer.start(saved, {}, ["text"])  # asked for meanwhile
            while run.progress()["running"]:
                time.sleep(0.05)
            assert [bool(worker._workers) for worker in printer.workers] == [True] * int(count)
    one, two = ({key: run.made(key) for key in run.offered} for run in runs)
    assert one == two and all(two[key].files for key in ("keeper", "zine", "text"))


@pytest.mark.parametrize(
    "name", ["Mine.ttf", "shared/logo.png", "shared/art/logo.png", "shared/foot"]
)
def test_a_change_anywhere_in_the_template_folder_is_printed_anew(tmp_path, path, name):
    (changed := tmp_path / "look" / name).parent.mkdir(parents=True)
    changed.touch()
    saved = SavedFile(path, b"delvepress: 2\nprint: {templates: ../../look}\n")
    before = saved.stamp()
    os.utime(changed, (1, 1))
    assert saved.stamp() != before
