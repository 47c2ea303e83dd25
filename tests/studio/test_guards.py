"""What the studio refuses, tried with Flask's test client on a shelf made for the test."""

import shutil

import pytest

from generator.studio.guards import MOST_REQUEST_BYTES
from tests.studio.test_changes import portrait_of


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.invalid"},
        {"Host": "localhost.example.invalid"},
        {"Host": "localhost:81"},
        {"Origin": "http://example.invalid"},
        {"Origin": "http://localhost:81"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "iframe"},
    ],
)
def test_strangers_can_neither_read_nor_write(client, tmp_path, headers):
    before = files_in(tmp_path)
    assert client.get("/api/adventures/kit", headers=headers).status_code == 403
    for address in "adventures", "packs", "adventures/kit/picture", "adventures/kit/remove":
        assert client.post(f"/api/{address}", json={}, headers=headers).status_code == 403
    assert files_in(tmp_path) == before


def test_a_link_from_elsewhere_opens_the_shelf(client):
    headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    response = client.get("/", headers=headers)
    assert response.status_code == 200
    assert "unsafe" not in response.headers["Content-Security-Policy"]


def test_no_get_changes_anything(client, tmp_path):
    before = files_in(tmp_path)
    given = {"name": "kit", "key": "a", "product": "cards", "number": 1, "size": "small"}
    given |= {"face": "bold", "filename": "base.css", "gallery": "bodies", "picture": "a"}
    query = {"action": "reroll", "target": "all", "version": client.view()["version"]}
    for rule in client.application.url_map.iter_rules():
        address = rule.build({key: given[key] for key in rule.arguments})[1]
        with client.get(address, query_string=query) as response:
            assert response.status_code in (200, 404, 405), address
    assert files_in(tmp_path) == before


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        ({"data": {"theme": "whale"}}, 415),
        ({"data": "{", "content_type": "application/json"}, 400),
        ({"data": "[" * 100_000, "content_type": "application/json"}, 400),
        ({"json": ["whale"]}, 400),
        ({"json": {"players": 4}}, 400),
        ({"json": {"players": "13"}}, 422),
        ({"json": {"theme": "../core"}}, 422),
        ({"json": {"pack": "tables"}}, 422),
        ({"json": {"pack": "output"}}, 422),
        ({"json": {"rules": "./output"}}, 422),
        ({"json": {"seed": "x" * MOST_REQUEST_BYTES}}, 413),
    ],
)
def test_a_bad_roll_is_explained(client, tmp_path, sent, status):
    before = files_in(tmp_path)
    response = client.post("/api/adventures", **sent)
    assert (response.status_code, bool(response.json["error"])) == (status, True)
    assert files_in(tmp_path) == before


@pytest.mark.parametrize(
    "name", ["..", "%2e%2e", "..%2Fother", "..%5Cother", "folder", "file", "%00"]
)
def test_only_the_shelf_can_be_reached(client, tmp_path, path, name):
    other, output = tmp_path / "other", tmp_path / "output"
    shutil.copytree(path.parent, other)
    shutil.copy(path, tmp_path)
    (output / "folder").symlink_to(other)
    (output / "file").mkdir()
    (output / "file" / path.name).symlink_to(other / path.name)
    before = files_in(tmp_path)
    change = {"version": client.view()["version"], "action": "reroll", "target": "title"}
    assert client.get(f"/api/adventures/{name}").status_code == 404
    assert client.post(f"/api/adventures/{name}", json=change).status_code == 404
    assert client.get("/").text.count('href="/adventures/') == 1
    assert files_in(tmp_path) == before


@pytest.mark.parametrize(
    "target", ["image", "room-1.image", "print.templates", "recipe.pack", "recipe", "rules"]
)
def test_no_key_that_names_a_file_can_be_set(client, path, sample, target):
    assert client.change("set", target, "../elsewhere").status_code == 422
    assert path.read_text("utf-8") == sample


def test_a_picture_outside_the_folder_is_not_read(client, tmp_path, path, sample):
    (tmp_path / "far.svg").write_text("<svg/>")
    (path.parent / "near.svg").symlink_to(tmp_path / "far.svg")
    path.write_text(
        sample.replace("- id: room-1\n", "- id: room-1\n    image: near.svg\n"), "utf-8"
    )
    assert "lies outside" in client.view()["faults"][0]


def test_a_users_picture_is_served_inert(client, path, sample):
    (path.parent / "own.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>alert(1)</script></svg>'
    )
    path.write_text(sample.replace("- id: pc-1\n", "- id: pc-1\n    image: own.svg\n"), "utf-8")
    response = client.get(portrait_of(client.view(), "pc-1"))
    assert (response.mimetype, b"alert" in response.data) == ("image/png", False)
    assert response.headers["Content-Security-Policy"].startswith("sandbox")
