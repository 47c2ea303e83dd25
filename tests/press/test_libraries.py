import os
import subprocess
import sys
from pathlib import Path

import pytest

from generator.base.errors import InputError
from generator.press.weasy import libraries
from tests.absent import without

ROOT = Path(__file__).parents[2]


def delvepress(env, *words):
    command = [sys.executable, "-m", "generator", *map(str, words)]
    return subprocess.run(command, env=env, cwd=ROOT, capture_output=True, encoding="utf-8")


def refusal():
    with pytest.raises(InputError) as caught:
        libraries.require_pango()
    return str(caught.value)


@pytest.mark.parametrize(
    ("system", "program", "root", "command"),
    [
        ("linux", "apt-get", False, "&& sudo apt-get install -y libpango-1.0-0 libpangoft2-1.0-0"),
        ("linux", "apt-get", True, "  apt-get update && apt-get install -y libpango-1.0-0"),
        ("linux", "dnf", False, "sudo dnf install -y pango harfbuzz"),
        ("linux", "pacman", False, "sudo pacman -S --needed --noconfirm pango harfbuzz"),
        ("linux", "apk", True, "  apk add pango harfbuzz-subset"),
        ("linux", None, False, "your system's package manager"),
        ("darwin", "brew", False, "  brew install pango"),
        ("darwin", None, False, "(https://brew.sh), then:\n    brew install pango"),
        ("win32", "pacman", False, "mingw-w64-ucrt-x86_64-pango"),
    ],
)
def test_each_system_is_told_its_own_command(monkeypatch, system, program, root, command):
    monkeypatch.setattr(libraries, "system", lambda: system)
    monkeypatch.setattr(libraries, "is_root", lambda: root)
    monkeypatch.setattr(libraries, "load", lambda library: None)
    monkeypatch.setattr(libraries.shutil, "which", lambda name: name == program)
    assert command in refusal() and "--format html" in refusal()


@pytest.mark.parametrize("lacking", libraries.NEEDED, ids=lambda library: library.stem)
def test_any_one_missing_library_is_named(monkeypatch, lacking):
    load = libraries.load
    monkeypatch.setattr(libraries, "load", lambda each: None if each is lacking else load(each))
    assert lacking.title in refusal()


def test_an_old_pango_is_refused(monkeypatch):
    monkeypatch.setattr(libraries, "pango_version", lambda: (1, 42, 3))
    assert "1.44 or newer, not 1.42.3" in refusal()


def test_homebrews_folders_are_searched_after_the_users_own(monkeypatch):
    monkeypatch.setattr(libraries, "system", lambda: "darwin")
    monkeypatch.setenv("DYLD_FALLBACK_LIBRARY_PATH", "/own")
    monkeypatch.setenv("HOMEBREW_PREFIX", "/brew")
    libraries._widen_search.__wrapped__()
    assert os.environ["DYLD_FALLBACK_LIBRARY_PATH"].startswith("/own:/brew/lib:/opt/homebrew/lib")


def test_windows_searches_the_folders_that_weasyprint_does(monkeypatch):
    added = []
    monkeypatch.setattr(os, "add_dll_directory", added.append, raising=False)
    monkeypatch.delenv("WEASYPRINT_DLL_DIRECTORIES", raising=False)
    libraries._widen_search.__wrapped__()
    assert added[0] == r"C:\msys64\ucrt64\bin"
    monkeypatch.setenv("WEASYPRINT_DLL_DIRECTORIES", r"D:\a;D:\b")
    libraries._widen_search.__wrapped__()
    assert added[-2:] == [r"D:\a", r"D:\b"]


def test_without_pango_a_kit_is_refused_plainly_and_html_still_prints(tmp_path):
    env, kit = without("pango", tmp_path), tmp_path / "kit"
    refused = delvepress(env, "kit", "--seed", "a", "-o", kit)
    assert (refused.returncode, refused.stdout) == (1, "")
    assert refused.stderr.count("needs Pango") == 1
    assert "Traceback" not in refused.stderr and "WeasyPrint" not in refused.stderr
    assert not kit.exists()
    html = delvepress(env, "kit", "--seed", "a", "-o", kit, "--format", "html", "--only", "rules")
    assert html.returncode == 0, html.stderr
    assert (kit / "rules.html").is_file()


def test_without_the_subsetter_a_pdf_prints_with_no_warning(tmp_path):
    env = without("subset", tmp_path) | {"PYTHONWARNINGS": "default"}
    result = delvepress(env, "kit", "--seed", "a", "-o", tmp_path, "--only", "rules", "--strict")
    assert result.returncode == 0 and "HarfBuzz" not in result.stderr, result.stderr
    assert (tmp_path / "rules.pdf").read_bytes().startswith(b"%PDF")
