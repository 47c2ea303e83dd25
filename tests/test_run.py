"""The `run` script, in a copy whose venv module, pip and apt-get are stand-ins that keep a log."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.absent import program, without

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-ins are shell scripts")

ROOT = Path(__file__).parents[1]
COPIED = (
    "run",
    "pyproject.toml",
    "generator/press/weasy/libraries.py",
    "generator/press/browser/installed_browser.py",
    "generator/base/errors.py",
    "generator/base/files.py",
    "content/browsers.toml",
)
PACKAGES = (
    "generator",
    "generator/press",
    "generator/press/weasy",
    "generator/press/browser",
    "generator/base",
)
PYTHON = """
case "$*" in
  *"pip install"*) echo "pip $*" >>"$LOG"; echo chatter; eval "$ON_PIP" ;;
  *) shift 2; printf '%s|' "$PWD" "$@"; exit "${STATUS:-0}" ;;
esac"""
VENV = """
import os, shutil
def create(folder, **keys):
    with open(os.environ["LOG"], "a") as log:
        log.write("venv\\n")
    (folder / "bin").mkdir()
    shutil.copy(os.environ["STAND_IN"], folder / "bin/python")
"""


class Clone:
    def __init__(self, folder):
        self.folder, self.root = folder, folder / "a clone"
        for name in (*COPIED, *(f"{package}/__init__.py" for package in PACKAGES)):
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, self.root / name)
        (folder / "venv.py").write_text(VENV)
        program(folder / "python", PYTHON)
        program(folder / "bin/apt-get", f'echo "apt $*" >>"$LOG"; echo ok; : >"{folder}/installed"')
        program(folder / "bin/sudo", 'echo sudo >>"$LOG"; "$@"')

    def run(self, *words, lacking="nothing", root=False, answer=None, before="", **env):
        """`answer` is typed at a terminal; without one there is no terminal."""
        env |= {"PATH": f"{self.folder}/bin", "LOG": f"{self.folder}/log"}
        env = without(lacking, self.folder, root) | env | {"STAND_IN": f"{self.folder}/python"}
        with (self.folder / "sitecustomize.py").open("a") as start:
            start.write(before)
        (self.folder / "log").write_text("")
        keys, terminal = os.openpty()
        os.write(keys, f"{answer}\n".encode())
        result = subprocess.run(
            [sys.executable, self.root / "run", *words],
            stdin=subprocess.DEVNULL if answer is None else terminal,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE if answer is None else terminal,
            cwd=self.folder,
            env=env,
            text=True,
        )
        os.close(keys)
        os.close(terminal)
        self.log = (self.folder / "log").read_text()
        self.steps = [line.split()[0] for line in self.log.splitlines()]
        return result


@pytest.fixture
def clone(tmp_path):
    return Clone(tmp_path.resolve())


def test_first_use_sets_up_and_passes_on_words_folder_and_status(clone):
    result = clone.run("roll", "--title", "Two words", STATUS="2")
    assert clone.steps == ["venv", "pip"]
    assert result.stdout == f"{clone.folder}|generator|roll|--title|Two words|"
    assert result.returncode == 2
    assert clone.run("roll").stderr == "" and clone.steps == []


def test_a_changed_project_or_a_moved_folder_installs_again(clone):
    clone.run("roll")
    (clone.root / "pyproject.toml").write_text("changed")
    clone.run("roll")
    assert clone.steps == ["pip"]
    clone.root = clone.root.rename(clone.folder / "moved")
    clone.run("roll")
    assert clone.steps == ["pip"]


def test_an_interrupted_set_up_starts_afresh(clone):
    assert clone.run("roll", ON_PIP="kill $PPID").returncode != 0
    assert clone.run("roll").returncode == 0
    assert clone.steps == ["venv", "pip"]


def test_a_failed_install_is_told_and_spares_what_worked(clone):
    clone.run("roll")
    result = clone.run("test", ON_PIP="exit 1")
    assert (result.returncode, result.stdout) == (1, "") and "Set-up failed" in result.stderr
    assert clone.run("roll").returncode == 0 and clone.steps == []


def test_test_installs_its_extra_and_chromium_and_runs_pytest_in_the_clone(clone):
    clone.run("roll")
    result = clone.run("test", "-k", "dice", root=True)
    assert "[test]" in clone.log and "apt install -y chromium" in clone.log
    assert result.stdout == f"{clone.root}|pytest|-n|auto|-k|dice|"
    assert "sudo apt-get install -y chromium" in clone.run("test").stderr
    program(clone.folder / "bin/chromium", "")
    for command in ("roll", "test"):
        assert clone.run(command, root=True).stderr == "" and clone.steps == []


@pytest.mark.parametrize(
    ("root", "answer", "steps"),
    [
        (True, None, ["apt", "apt"]),
        (False, "y", ["sudo", "apt", "sudo", "apt"]),
        (False, "", []),
        (False, "no", []),
        (False, None, []),
    ],
)
def test_pango_is_installed_only_as_root_or_with_consent(clone, root, answer, steps):
    result = clone.run("kit", lacking="pango", root=root, answer=answer)
    assert clone.steps == ["venv", "pip", *steps]
    assert ("libpango-1.0-0" in clone.log) == bool(steps)
    assert result.stdout == f"{clone.folder}|generator|kit|"


def test_pango_is_not_pressed_on_someone_with_a_browser(clone):
    program(clone.folder / "bin/chromium", "")
    result = clone.run("kit", lacking="pango", root=True, DELVEPRESS_BROWSER="")
    assert result.returncode == 0 and "apt" not in clone.steps and "Pango" not in result.stderr


def test_commands_that_make_no_pdf_install_no_pango(clone):
    for words in ("", "roll", "doctor", "kit --help", "kit --format html", "render --format=HTML"):
        assert clone.run(*words.split(), lacking="pango", root=True).returncode == 0
        assert "apt" not in clone.steps


def test_the_subsetter_is_mentioned_once(clone):
    assert "libharfbuzz-subset0" in clone.run("kit", lacking="subset").stderr
    assert clone.run("kit", lacking="subset").stderr == ""


@pytest.mark.parametrize(
    ("before", "message"),
    [
        ("import sys; sys.version_info = (3, 9, 6)", "needs Python 3.11 or newer"),
        ("import sys; sys.modules['ensurepip'] = None", "-venv"),
    ],
)
def test_an_unfit_python_is_told_what_to_get(clone, before, message):
    result = clone.run("roll", before=before)
    assert result.returncode == 1 and message in result.stderr
    assert "Traceback" not in result.stderr and clone.steps == []
