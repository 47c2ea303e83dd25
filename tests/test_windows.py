"""What goes wrong only on Windows. `.ci/wine` runs these for real; elsewhere Windows is imitated."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from generator.base import files
from generator.base.errors import InputError
from generator.cli.terminal import quoted

ROOT = Path(__file__).parents[1]


@pytest.fixture
def being_read(monkeypatch, tmp_path):
    """A file that another program has open, so that nothing can be renamed over it."""
    path, replace = tmp_path / "adventure.yaml", os.replace
    path.write_bytes(b"old")
    files.write_files({tmp_path / "other": b""})  # imports what it needs, as this system's
    monkeypatch.setattr(files, "READER_WAIT", 0.05)

    def refusing(source, target):
        if target == path:
            raise PermissionError(13, "Access is denied")
        replace(source, target)

    if sys.platform != "win32":
        monkeypatch.setattr(files, "sys", type("Windows", (), {"platform": "win32"}))
        monkeypatch.setattr(os, "replace", refusing)
    with path.open("rb"):
        yield path


def test_a_reader_does_not_block_a_save(being_read):
    files.write_files({being_read: b"new"})
    assert being_read.read_bytes() == b"new"
    assert sorted(os.listdir(being_read.parent)) == ["adventure.yaml", "other"]


def test_a_file_being_read_is_put_back_if_another_cannot_be_written(being_read, monkeypatch):
    move = files._move_over

    def failing(source, target):
        if target.name == "other":
            raise OSError(28, "No space left on device")
        move(source, target)

    monkeypatch.setattr(files, "_move_over", failing)
    with pytest.raises(InputError, match="disk is full"):
        files.write_files({being_read: b"new", being_read.with_name("other"): b"new"})
    assert being_read.read_bytes() == b"old"


@pytest.mark.parametrize(
    ("path", "typed"),
    [(r"output\one", r"output\one"), (r"My games\one", r'"My games\one"'), ("a&b", '"a&b"')],
)
def test_a_suggested_command_is_quoted_for_cmd(monkeypatch, path, typed):
    monkeypatch.setattr(sys, "platform", "win32")
    assert quoted(path) == typed


def test_piped_errors_are_utf_8():
    command = [sys.executable, "-m", "generator", "roll", "--theme", "café’s"]
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    said = subprocess.run(command, cwd=ROOT, env=env, capture_output=True).stderr
    assert "café’s" in said.decode("utf-8")


@pytest.mark.skipif(os.name != "nt", reason="elsewhere, run becomes Delvepress")
def test_run_waits_for_delvepress_after_ctrl_c(tmp_path):
    code = """
import runpy, signal, subprocess, sys, threading
run, call = runpy.run_path("run"), subprocess.call
tidying = [sys.executable, "-c", "import time; time.sleep(3); raise SystemExit(7)"]
subprocess.call = lambda command: call(tidying)
run["main"].__globals__["install"] = lambda testing: None
threading.Timer(1, signal.raise_signal, [signal.SIGINT]).start()
sys.exit(run["main"](["roll"]))
"""
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 7
