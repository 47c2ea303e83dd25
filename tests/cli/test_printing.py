"""`kit` and `render`, as a Keeper calls them."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from PIL import Image

from tests.support import call

TINY = ["--players", "1", "--cards-each", "2", "--characters", "1", "--npcs", "1"]
QUICK = [*TINY, "--format", "html", "--only", "one-page"]
ROOT = Path(__file__).parents[2]


RECORD = ".delvepress-written.json"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != RECORD}


def test_kit_names_its_folder_safely_and_lists_its_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = call("kit", *QUICK, "--title", "../CON: a \x1b[31m tale?")
    assert (result.exit_code, result.stdout) == (0, "")
    assert set(contents(tmp_path / "output" / "con-a-31m-tale")) == {
        "adventure.yaml",
        "one-page.html",
    }
    assert "one side of one sheet" in result.stderr and "\x1b" not in result.stderr


def test_kit_never_replaces_a_different_adventure_unless_forced(tmp_path):
    assert call("kit", *QUICK, "--seed", "a", "-o", tmp_path).exit_code == 0
    before = contents(tmp_path)
    assert call("kit", *QUICK, "--seed", "a", "-o", tmp_path).exit_code == 0
    refused = call("kit", *QUICK, "--seed", "b", "-o", tmp_path)
    assert refused.exit_code == 1 and "--force" in refused.stderr
    assert contents(tmp_path) == before
    assert call("kit", *QUICK, "--seed", "b", "-o", tmp_path, "--force").exit_code == 0
    assert contents(tmp_path) != before


def test_a_rolled_title_that_recurs_gets_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for npcs in (1, 2):
        assert call("kit", *QUICK, "--seed", "a", "--npcs", npcs).exit_code == 0
    assert len(list((tmp_path / "output").iterdir())) == 2


def test_count_makes_a_folder_each(tmp_path):
    assert call("kit", *QUICK, "--count", 3, "--title", "Same", "-o", tmp_path).exit_code == 0
    assert len({path.read_text() for path in tmp_path.glob("*/adventure.yaml")}) == 3


def test_render_gives_what_kit_gave_and_strict_stops_at_a_broken_rule(tmp_path):
    call("kit", *QUICK, "-o", tmp_path / "a")
    options = ["--format", "html", "--only", "one-page"]
    call("render", tmp_path / "a", *options, "-o", tmp_path / "b")
    assert contents(tmp_path / "b")["one-page.html"] == contents(tmp_path / "a")["one-page.html"]
    path = tmp_path / "a" / "adventure.yaml"
    path.write_text(path.read_text().replace("armour: ", "armour: 9", 1))
    warned = call("render", path, *options)
    assert warned.exit_code == 0 and "armour is at most 2" in warned.stderr
    assert call("render", path, *options, "--strict", "-o", tmp_path / "c").exit_code == 1
    assert not (tmp_path / "c").exists()


@pytest.mark.parametrize(
    ("words", "status", "says"),
    [
        (["--only", "crads"], 2, "Did you mean 'cards'"),
        (["--players", "13"], 2, "13"),
        (["--theme", "wale"], 1, "Did you mean 'whale'"),
        (["--card-size", "9x12in", "--only", "cards"], 1, "would"),
        (["--players", "6", "--cards-each", "9"], 1, "at most 8 each"),
        (["nothing.yaml"], 1, "no such file"),
    ],
)
def test_a_bad_call_writes_nothing(tmp_path, words, status, says):
    result = call("kit", "--format", "html", *words, "-o", tmp_path / "kit")
    assert (result.exit_code, says in result.stderr) == (status, True)
    assert not (tmp_path / "kit").exists()


def test_strict_stops_if_a_product_that_was_named_is_left_out(tmp_path):
    words = "kit", *TINY, "--format", "html", "--only", "rules,tonight", "--seed", 1, "-o", tmp_path
    stopped = call(*words, "--strict")
    assert stopped.exit_code == 1 and "tonight is left out" in stopped.stderr
    assert not contents(tmp_path) and call(*words).exit_code == 0


def start(*words, method=None, workers=2):
    code = "import multiprocessing as m; from generator.cli import main\n"
    code += f"m.set_start_method({method!r}); " * bool(method) + "main()"
    return subprocess.Popen(
        [sys.executable, "-c", code, *map(str, words)],
        cwd=ROOT,
        env=os.environ | {"DELVEPRESS_WORKERS": str(workers)},
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def test_serial_forked_and_spawned_work_give_the_same_bytes(tmp_path):
    only = ["--only", "cards,zine,zine-booklet,one-page"]
    for name, workers, method in ("serial", 1, None), ("usual", 2, None), ("spawn", 2, "spawn"):
        process = start(
            "kit",
            *TINY,
            *only,
            "--seed",
            "a",
            "-o",
            tmp_path / name,
            method=method,
            workers=workers,
        )
        assert process.wait(600) == 0
    assert (
        contents(tmp_path / "serial")
        == contents(tmp_path / "usual")
        == contents(tmp_path / "spawn")
    )


@pytest.mark.parametrize(
    ("saved", "status", "says"),
    [
        (
            "title: Café\ndungeon: {rooms: [{title: Déjà vu, hazard: none}]}\n".encode("cp1252"),
            0,
            "Windows-1252",
        ),
        (b"title: Soup\ndungeon: {rooms: [{titel: Pot}]}\n", 1, "Did you mean 'title'?"),
    ],
)
def test_a_file_read_by_a_worker_gets_the_same_messages(tmp_path, saved, status, says):
    (path := tmp_path / "adventure.yaml").write_bytes(saved)
    words, results = ("render", path, "--format", "html", "--only", "keeper"), []
    for workers in (1, 2):
        process = start(*words, workers=workers)
        results.append((process.communicate()[1], process.returncode))
    assert results[0] == results[1]
    assert (says in results[0][0], results[0][1]) == (True, status)


def workers_of(process):
    parent = psutil.Process(process.pid)
    while process.poll() is None:
        # The short-lived helpers that find libraries have other names.
        found = [child for child in parent.children() if child.is_running()]
        time.sleep(0.3)
        if len(found := [child for child in found if child.is_running()]) >= 2:
            return found
    pytest.fail("it finished before its workers were seen")


@pytest.mark.skipif(sys.platform != "linux", reason="counts forked workers")
@pytest.mark.parametrize("mishap", ["ctrl-c", "crash", "parent killed"])
def test_no_process_or_file_is_left_behind(tmp_path, mishap):
    process = start("kit", "--only", "zine,keeper", "-o", tmp_path / "kit", method="fork")
    workers = workers_of(process)
    if mishap == "ctrl-c":
        os.killpg(process.pid, signal.SIGINT)
    else:
        (workers[0] if mishap == "crash" else process).kill()
    errors = process.stderr.read()  # ends when every process has gone
    assert process.wait() != 0
    assert "Traceback" not in errors
    assert ("stopped unexpectedly" in errors) == (mishap == "crash")
    assert all(each.status() == psutil.STATUS_ZOMBIE for each in psutil.wait_procs(workers, 2)[1])
    assert not (tmp_path / "kit").exists()


STOPPED_IN_A_DESTRUCTOR = """
import signal, sys, time
import generator.cli as cli

class Garbage:
    def __del__(self):
        signal.raise_signal(signal.SIGTERM)
        time.sleep(0)

def work(**_):
    Garbage()
    for _ in range(400):
        time.sleep(0.05)

cli.delvepress = work
cli.main()
"""


def test_a_signal_to_stop_is_not_lost_while_garbage_is_collected():
    ended = subprocess.run([sys.executable, "-c", STOPPED_IN_A_DESTRUCTOR], capture_output=True)
    assert (ended.returncode, ended.stderr) == (128 + signal.SIGTERM, b"")


def test_watch_notices_a_templates_picture_when_it_comes_and_when_it_changes(tmp_path):
    path, look = tmp_path / "adventure.yaml", tmp_path / "look" / "poster"
    call("roll", *TINY, "-o", path)
    look.mkdir(parents=True)
    (look / "product.yaml").write_text("size: 2x2in")
    (look / "page.html").write_text('<img src="logo.png" alt="" style="width: 100%">')
    options = ("--templates", look.parent, "--only", "poster", "--format", "png")
    process = start("render", path, "--watch", *options)

    def wait():
        while "Watching" not in (line := process.stderr.readline()):
            assert line

    try:
        wait()
        for colour in [(255, 0, 0), (0, 0, 255)]:
            Image.new("RGB", (8, 8), colour).save(tmp_path / "draft.png")
            (tmp_path / "draft.png").replace(look.parent / "logo.png")
            wait()
            page = Image.open(tmp_path / "poster-1.png").convert("RGB")
            assert page.getpixel((page.width // 2, page.height // 2)) == colour
    finally:
        process.terminate()
        process.wait()


def test_watch_reprints_on_save_and_survives_a_broken_file(tmp_path):
    path = tmp_path / "adventure.yaml"
    call("roll", *TINY, "--title", "First", "-o", path)
    whole = path.read_text()
    process = start("render", path, "--watch", "--format", "html", "--only", "one-page")

    def saved(text):
        if text:
            (draft := tmp_path / "draft").write_text(text)
            draft.replace(path)
        said = ""
        while "Watching" not in said:
            said += (line := process.stderr.readline())
            assert line, said
        return said

    try:
        saved("")
        assert "never closed" in saved(whole + 'author: "oops')
        assert "First" in (tmp_path / "one-page.html").read_text()
        saved(whole.replace("title: First", "title: Second"))
        assert "Second" in (tmp_path / "one-page.html").read_text()
    finally:
        process.send_signal(signal.SIGINT)
    assert "Traceback" not in process.stderr.read()
    assert process.wait() == 0
