"""Finds Edge, Chrome or Chromium, and has it print HTML. It stands in where Pango is missing.

`run` loads this before anything is installed, so it uses the standard library only.
"""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

from ...base.errors import InputError, note
from ...base.files import CONTENT
from ..weasy import libraries

SETTING = "DELVEPRESS_BROWSER"
MOST_SECONDS = 300
RELAUNCH_SECONDS = 15  # for a browser that has left its work to another copy of itself

_failed: set[str] = set()  # browsers that are tried last from now on


@cache
def _listed(key: str) -> list[str]:
    import tomllib  # which only those without Pango should wait for

    return list(tomllib.loads((CONTENT / "browsers.toml").read_text(encoding="utf-8"))[key])


def browsers() -> list[str]:
    """Return each browser's program, in the order of trying, or only the one that the user named."""
    if named := os.environ.get(SETTING, "").strip('" '):
        if named.lower() == "none":
            return []
        if program := shutil.which(os.path.expanduser(named)):
            return [program]
        advice = "Give the path of Edge, Chrome or Chromium, or unset it."
        raise InputError(f"{SETTING} names '{named}', which is not a program. {advice}")
    by_file: dict[str, str] = {}
    for program in filter(None, map(shutil.which, (*_usual_places(), *_listed("on_path")))):
        by_file.setdefault(os.path.realpath(program), program)
    return sorted(by_file.values(), key=lambda program: program in _failed)


def is_wanted() -> bool:
    """Whether there is a browser, or the user has named one, even wrongly."""
    try:
        return bool(browsers())
    except InputError:
        return True


def stand_in() -> str:
    """The browser that makes PDFs in WeasyPrint's place. Empty with Pango, or with no browser."""
    return next(iter(browsers()), "") if libraries.fault() else ""


def _usual_places() -> list[str]:
    if libraries.system() == "win32":
        roots = map(os.environ.get, ("PROGRAMFILES(X86)", "PROGRAMFILES", "LOCALAPPDATA"))
        return [str(Path(root, name)) for root in roots if root for name in _listed("on_windows")]
    if libraries.system() == "darwin":
        folders = ("/Applications", os.path.expanduser("~/Applications"))
        apps = [f"{name}.app/Contents/MacOS/{name}" for name in _listed("on_mac")]
        return [f"{folder}/{app}" for folder in folders for app in apps]
    return []


class _NoPdf(Exception):
    """Why one browser made nothing."""


def print_html(html: str) -> bytes:
    """Return the PDF that the first working browser makes."""
    failures: list[str] = []
    for program in browsers():
        if failures:
            note(f"{failures[-1]} Trying {program}.")
        try:
            return _print_with(program, html)
        except (_NoPdf, OSError) as error:
            why = str(getattr(error, "strerror", error)).rstrip(".")
            failures.append(f"{program} made no PDF: {why}.")
            _failed.add(program)
    advice = f"Name another browser in {SETTING}, add --format html, or use Pango."
    raise InputError(" ".join([*failures, advice, libraries.how_to_install()]))


def _print_with(program: str, html: str) -> bytes:
    """Run it with no network, and with a profile that lasts only as long as this."""
    with tempfile.TemporaryDirectory(prefix="delvepress-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / "page.html").write_text(html, encoding="utf-8")
        command = [program, *_listed("options"), f"--user-data-dir={folder / 'profile'}"]
        if libraries.is_root():  # it will not start its sandbox for root
            command.append("--no-sandbox")
        command += [f"--print-to-pdf={folder / 'page.pdf'}", (folder / "page.html").as_uri()]
        with (folder / "log").open("wb") as log:  # its children would hold a pipe open
            browser = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        try:
            return _finished_pdf(browser, folder)
        finally:
            _stop(browser)


def _finished_pdf(browser: "subprocess.Popen[bytes]", folder: Path) -> bytes:
    """Wait for a whole file, and not for the browser to end.

    Chrome on a Mac may never end. Edge on Windows may end at once, and leave a copy at work.
    """
    began = last_seen = time.monotonic()
    while (now := time.monotonic()) < began + MOST_SECONDS:
        status = browser.poll()
        with suppress(OSError):  # it is not there yet, or Windows has it locked
            if (pdf := (folder / "page.pdf").read_bytes()).rstrip().endswith(b"%%EOF"):
                return pdf
        if status is None or (folder / "profile" / "lockfile").exists():
            last_seen = now
        if status or now > last_seen + RELAUNCH_SECONDS:
            said = (folder / "log").read_text(encoding="utf-8", errors="replace").strip()
            raise _NoPdf(said.rpartition("\n")[2][:200] or f"it ended with status {status}")
        time.sleep(0.05)
    raise _NoPdf(f"it took over {MOST_SECONDS} seconds")


def _stop(browser: "subprocess.Popen[bytes]") -> None:
    """Give it a moment to tidy up, and then end it."""
    for end in (browser.terminate, browser.kill):
        try:
            browser.wait(1)
        except subprocess.TimeoutExpired:
            end()
    browser.wait()
