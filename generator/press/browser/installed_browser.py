"""Finds Edge, Chrome or Chromium, and has it print HTML. It stands in where Pango is missing.

`run` loads this before anything is installed, so it uses the standard library only.
"""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from ...base.errors import InputError
from ..weasy import libraries

SETTING = "DELVEPRESS_BROWSER"
MOST_SECONDS = 300

_ON_PATH = (
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
    "microsoft-edge-stable",
    "chromium",
    "chromium-browser",
    "chrome",
    "msedge",
)
_ON_WINDOWS = (
    "Microsoft/Edge/Application/msedge.exe",
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
)
_ON_MAC = ("Google Chrome", "Microsoft Edge", "Chromium")
_OPTIONS = (
    "--headless",
    "--disable-gpu",
    "--no-first-run",
    "--no-default-browser-check",
    "--disable-extensions",
    "--use-mock-keychain",  # or macOS asks for a password
    "--password-store=basic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",  # a proxy would resolve names for it
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-pdf-header-footer",
    "--generate-pdf-document-outline",
    "--virtual-time-budget=60000",  # lets fit.js finish; idle time is skipped
)


def find() -> str:
    """The browser's program, or empty."""
    if named := os.environ.get(SETTING, "").strip('" '):
        if named.lower() == "none":
            return ""
        if program := shutil.which(os.path.expanduser(named)):
            return program
        advice = "Give the path of Edge, Chrome or Chromium, or unset it."
        raise InputError(f"{SETTING} names '{named}', which is not a program. {advice}")
    return next(filter(None, map(shutil.which, (*_usual_places(), *_ON_PATH))), "")


def is_wanted() -> bool:
    """Whether there is a browser, or the user has named one, even wrongly."""
    try:
        return bool(find())
    except InputError:
        return True


def stand_in() -> str:
    """The browser that makes PDFs in WeasyPrint's place. Empty with Pango, or with no browser."""
    return find() if libraries.fault() else ""


def _usual_places() -> list[str]:
    if libraries.system() == "win32":
        roots = map(os.environ.get, ("PROGRAMFILES(X86)", "PROGRAMFILES", "LOCALAPPDATA"))
        return [str(Path(root, name)) for root in roots if root for name in _ON_WINDOWS]
    if libraries.system() == "darwin":
        folders = ("/Applications", os.path.expanduser("~/Applications"))
        return [f"{each}/{name}.app/Contents/MacOS/{name}" for each in folders for name in _ON_MAC]
    return []


def print_html(program: str, html: str) -> bytes:
    """The PDF. The browser has no network, and a profile that lasts only as long as this."""
    with tempfile.TemporaryDirectory(prefix="delvepress-", ignore_cleanup_errors=True) as folder:
        page, pdf = Path(folder, "page.html"), Path(folder, "page.pdf")
        page.write_text(html, encoding="utf-8")
        command = [program, *_OPTIONS, f"--user-data-dir={Path(folder, 'profile')}"]
        if libraries.is_root():  # it will not start its sandbox for root
            command.append("--no-sandbox")
        command += [f"--print-to-pdf={pdf}", page.as_uri()]
        try:
            ended = subprocess.run(
                command, stdin=subprocess.DEVNULL, capture_output=True, timeout=MOST_SECONDS
            )
        except subprocess.TimeoutExpired:
            raise _failure(program, f"it took over {MOST_SECONDS} seconds") from None
        except OSError as error:
            raise _failure(program, str(error.strerror)) from None
        if ended.returncode or not pdf.is_file():
            last = ended.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise _failure(program, last[:200] or f"it ended with status {ended.returncode}")
        return pdf.read_bytes()


def _failure(program: str, why: str) -> InputError:
    return InputError(
        f"{program} made no PDF: {why.rstrip('.')}. Name another browser in {SETTING},"
        f" add --format html, or use Pango. {libraries.how_to_install()}"
    )
