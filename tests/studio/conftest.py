import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from generator.adventure import file
from generator.adventure.recipe import Recipe
from generator.roll.adventure import roll_adventure
from generator.studio.app import create_app
from generator.studio.operations import Studio
from generator.studio.shelf import Shelf

ROOT = Path(__file__).parents[2]


def print_only_the_rules(route):
    """Where the Print page asks for the whole kit, which is slow."""
    route.continue_(post_data={"only": route.request.post_data_json["only"] or "rules"})


@pytest.fixture(scope="session")
def sample():
    """The text of a small adventure."""
    recipe = Recipe(seed="studio", theme="whale", players=2, characters=2, npcs=2, cards_each=5)
    return file.as_yaml(roll_adventure(recipe))


@pytest.fixture
def path(tmp_path, sample):
    path = tmp_path / "output" / "kit" / file.NAME
    path.parent.mkdir(parents=True)
    path.write_text(sample, encoding="utf-8")
    return path


@pytest.fixture
def client(tmp_path, path):
    """Flask's test client, on a shelf that holds the sample as `kit`."""
    with client_of(tmp_path) as made:
        yield made


@contextmanager
def client_of(folder):
    studio = Studio(Shelf(folder / "output"))
    app = create_app(studio, 80)
    app.testing = True
    client = app.test_client()

    def change(action, target="", value="", **more):
        version = more.pop("version", None) or studio.shelf.read("kit").version
        body = {"version": version, "action": action, "target": target, "value": value, **more}
        return client.post("/api/adventures/kit", json=body)

    client.change, client.view = change, lambda: client.get("/api/adventures/kit").json
    yield client
    studio.close()


@pytest.fixture(scope="session")
def start():
    """Runs `delvepress studio` in a folder, on a free port."""

    @contextmanager
    def started(folder, *words, env=None, stop=signal.SIGINT):
        code = f"import sys; sys.path.insert(0, {str(ROOT)!r}); import generator.cli as c; c.main()"
        command = [sys.executable, "-c", code, "studio", "--port", "0", "--no-browser", *words]
        process = subprocess.Popen(command, cwd=folder, env=env, stderr=subprocess.PIPE, text=True)
        try:
            line = process.stderr.readline()
            found = re.search(r"http://127\.0\.0\.1:\d+/\S*", line)
            assert found, line + process.stderr.read()
            yield SimpleNamespace(url=found[0], output=folder / "output")
        finally:
            process.terminate() if sys.platform == "win32" else process.send_signal(stop)
            try:
                said = process.communicate(timeout=60)[1]  # ends when its workers have too
            finally:
                process.kill()
        assert "Traceback" not in said and "Warning" not in said, said

    return started


@pytest.fixture(scope="module")
def studio(start, tmp_path_factory):
    with start(tmp_path_factory.mktemp("home")) as running:
        yield running


@pytest.fixture
def opened(studio, page, sample, request):
    """The sample's file, open on the page."""
    path = studio.output / request.node.name / file.NAME
    path.parent.mkdir(parents=True)
    path.write_text(sample, "utf-8")
    page.goto(f"{studio.url}adventures/{path.parent.name}")
    page.locator('[data-id="room-1"]').wait_for()
    return path


@pytest.fixture
def page(browser):
    """A page on which any script error, or anything that the policy blocks, fails the test."""
    context = browser.new_context(viewport={"width": 1280, "height": 900})
    context.set_default_timeout(30_000)
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
    page.on("dialog", lambda dialog: dialog.accept())
    context.route("**/print", print_only_the_rules)
    # Finding what does not fit is slow, so a test that needs it unroutes this.
    context.route("**/misfits", lambda route: route.fulfill(json={"warnings": []}))
    yield page
    context.close()
    assert faults == []
