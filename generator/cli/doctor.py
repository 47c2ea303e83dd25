"""`doctor`: what this machine has, and what to do about anything that it lacks."""

import platform
from collections.abc import Callable
from importlib import metadata
from importlib.util import find_spec

from .. import __version__
from ..adventure.recipe import Printing, local_paper
from ..base.errors import InputError, Problem
from ..press.artwork import font_files
from ..press.browser.installed_browser import stand_in
from ..press.paper.settings import load_settings, settings_file
from ..press.paper.sizes import paper_named
from ..press.weasy import libraries
from .terminal import out, say

PACKAGES = ("WeasyPrint", "Jinja2", "Pillow", "pikepdf", "pypdfium2", "NumPy", "Flask")
_REINSTALL = "Install Delvepress again; in a clone, delete .venv and use ./run."


def _packages() -> str:
    try:
        return ", ".join(f"{name} {metadata.version(name)}" for name in PACKAGES)
    except metadata.PackageNotFoundError as error:
        raise InputError(f"The package {error.name} is missing. {_REINSTALL}") from None


def _pango() -> str:
    if stand_in():
        return "not usable here; only print services and pictures of cards need it"
    libraries.require_pango()
    return libraries.dotted(libraries.pango_version())


def _fonts() -> str:
    for face, (package, family, style) in font_files.FACES.items():
        if not (find_spec(package) and font_files.font_file(face).is_file()):
            raise InputError(f"The font {family} {style} is missing. {_REINSTALL}")
    return ", ".join(dict.fromkeys(family for _, family, _ in font_files.FACES.values()))


def _settings() -> str:
    settings, path = load_settings(), settings_file()
    if not path.is_file():
        return f"none yet; `delvepress calibrate` writes {path}"
    return f"{path} (backs move {settings.back_right:g} mm right, {settings.back_down:g} mm down)"


def _trial() -> str:
    from ..press.standalone import calibration_sheet

    if not (browser := stand_in()):
        libraries.require_pango()
    try:  # in our fonts: the system may have none
        calibration_sheet(Printing(paper="a4"), "long-edge")
    except Exception as error:  # whatever is broken, finding it is this command's job
        if browser:
            raise
        raise InputError(f"WeasyPrint cannot make a PDF: {error}. {_REINSTALL}") from None
    return f"a trial page was made by {browser or 'WeasyPrint'}"


def doctor_command() -> None:
    """Check that this machine can print, and say how to mend it if not."""
    checks: dict[str, Callable[[], str]] = {
        "Delvepress": lambda: __version__,
        "Python": lambda: f"{platform.python_version()} on {platform.platform()}",
        "Packages": _packages,
        "Pango": _pango,
        "Subsetter": lambda: "not found" if libraries.subsetter_note() else "HarfBuzz",
        "Fonts": _fonts,
        "Paper": lambda: f"{paper_named(local_paper()).name}, by your locale; --paper changes it",
        "Settings": _settings,
        "PDF": _trial,
    }
    problems: list[Problem] = []
    for name, check in checks.items():
        try:
            finding = check()
        except InputError as error:
            problems += error.problems
            finding = "FAILED: see below"
        out(f"{name:<12}{finding}")
    say()
    if problems:
        raise InputError(problems)
    if not stand_in() and (note := libraries.subsetter_note()):
        say(f"{note} {libraries.how_to_install()}")
    say("Ready to print.")
