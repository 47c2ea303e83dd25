"""The system libraries that printing to PDF needs: which are missing, and how to install them.

`run` loads this before anything is installed, so it uses the standard library only.
"""

import ctypes.util
import logging
import os
import shutil
import sys
import warnings
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from ...base.errors import InputError

OLDEST_PANGO = (1, 44)


class Library(NamedTuple):
    title: str
    stem: str
    abi: int = 0


PANGO = Library("Pango", "pango-1.0")
SUBSETTER = Library("HarfBuzz subsetter", "harfbuzz-subset")
NEEDED = (
    PANGO,
    Library("PangoFT2", "pangoft2-1.0"),
    Library("GObject", "gobject-2.0"),
    Library("HarfBuzz", "harfbuzz"),
    Library("Fontconfig", "fontconfig", 1),
)


class Installer(NamedTuple):
    """A system's package manager."""

    program: str
    install: str
    pango: str  # the packages that bring every library above
    refresh: str = ""

    def steps(self, packages: str) -> list[list[str]]:
        sudo = [] if self.program == "brew" or is_root() else ["sudo"]
        steps = (self.refresh, f"{self.install} {packages}")
        return [[*sudo, self.program, *step.split()] for step in steps if step]

    def command(self, packages: str) -> str:
        return " && ".join(" ".join(step) for step in self.steps(packages))


HOMEBREW = Installer("brew", "install", "pango")
_LINUX = (
    Installer(
        "apt-get", "install -y", "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0", "update"
    ),
    Installer("dnf", "install -y", "pango harfbuzz"),
    Installer("pacman", "-S --needed --noconfirm", "pango harfbuzz"),
    Installer("apk", "add", "pango harfbuzz-subset"),
)
_ON_WINDOWS = r"""Install MSYS2, then Pango:
    winget install MSYS2.MSYS2
    C:\msys64\usr\bin\bash -lc "pacman -S --noconfirm mingw-w64-ucrt-x86_64-pango"
If MSYS2 is in another folder, set WEASYPRINT_DLL_DIRECTORIES to its ucrt64\bin."""
_DLL_FOLDERS = r"C:\msys64\ucrt64\bin;C:\msys64\mingw64\bin;C:\Program Files\GTK3-Runtime Win64\bin"
_MAC_FOLDERS = ("/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib", "/usr/lib")


def system() -> str:
    return sys.platform


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def installer() -> Installer | None:
    """The package manager that is here, if we know it."""
    known = {"win32": (), "darwin": (HOMEBREW,)}.get(system(), _LINUX)
    return next((each for each in known if shutil.which(each.program)), None)


def how_to_install() -> str:
    if system() == "win32":
        return _ON_WINDOWS
    if found := installer():
        return f"Install it with:\n    {found.command(found.pango)}"
    if system() == "darwin":
        return f"Install Homebrew (https://brew.sh), then:\n    {HOMEBREW.command(HOMEBREW.pango)}"
    return "Install Pango and HarfBuzz with your system's package manager."


@cache
def _widen_search() -> None:
    """Adds the folders that the system does not search, for us and then for WeasyPrint."""
    if add_folder := getattr(os, "add_dll_directory", None):
        for folder in os.environ.get("WEASYPRINT_DLL_DIRECTORIES", _DLL_FOLDERS).split(";"):
            with suppress(OSError):
                add_folder(folder)
    if system() == "darwin":  # ctypes.util.find_library reads this at each call
        name, brew = "DYLD_FALLBACK_LIBRARY_PATH", os.environ.get("HOMEBREW_PREFIX")
        folders = (os.environ.get(name), brew and f"{brew}/lib", *_MAC_FOLDERS)
        os.environ[name] = ":".join(filter(None, folders))


def _load_by_file(library: Library) -> ctypes.CDLL | None:
    _, stem, abi = library
    files = {"win32": f"lib{stem}-{abi}.dll", "darwin": f"lib{stem}.{abi}.dylib"}
    with suppress(OSError):
        return ctypes.CDLL(files.get(system(), f"lib{stem}.so.{abi}"))
    return None


def load(library: Library) -> ctypes.CDLL | None:
    """By the names that WeasyPrint tries, but the likeliest first: searching starts programs."""
    _widen_search()
    if loaded := _load_by_file(library):
        return loaded
    _, stem, abi = library
    for name in (stem, f"{stem}-{abi}", f"lib{stem}-{abi}"):
        with suppress(OSError):
            if path := ctypes.util.find_library(name):
                return ctypes.CDLL(path)
    return None


def pango_version() -> tuple[int, ...]:
    """Empty without Pango."""
    if not (pango := load(PANGO)):
        return ()
    number = pango.pango_version()
    return number // 10_000, number // 100 % 100, number % 100


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


def fault() -> str:
    """Why PDF cannot be made here; empty if it can."""
    if lacking := next((library for library in NEEDED if not load(library)), None):
        part = "" if lacking is PANGO else f" and its {lacking.title} library"
        return f"Making a PDF needs Pango{part}, which was not found."
    if (version := pango_version()) < OLDEST_PANGO:
        return f"Making a PDF needs Pango {dotted(OLDEST_PANGO)} or newer, not {dotted(version)}."
    return ""


def subsetter_note() -> str:
    """Empty if the subsetter is here."""
    return "" if load(SUBSETTER) else "The HarfBuzz subsetter was not found, so PDFs take longer."


def _not_about_subsetter(record: logging.LogRecord) -> bool:
    return "HarfBuzz-Subset" not in str(record.msg)


def require_pango() -> None:
    """Raises InputError, with the command that installs it, if PDF cannot be made here."""
    if why := fault():
        way_round = "Or add --format html, which needs no Pango, and print from a browser."
        raise InputError(f"{why} {how_to_install()}\n{way_round}")
    # Without the subsetter WeasyPrint does as well with fontTools, but complains for every font.
    warnings.filterwarnings("ignore", "HarfBuzz-Subset")
    logging.getLogger("weasyprint").addFilter(_not_about_subsetter)
