"""Finds an adventure's locale, and keeps a copy of it beside a rolled one."""

import os
from collections.abc import Iterable
from pathlib import Path

from ..base.errors import Place, Problem, Source
from ..base.files import read_bytes, write_files
from ..base.locales import FOLDER, Locale, files_in, locale_in
from ..base.messages import problem, refusal
from ..base.phrases import phrases
from .model import Adventure
from .recipe import Recipe

COPY = "locale-copy"  # ours to replace, unlike a `locale` folder


def locale_of(adventure: Adventure) -> Locale:
    """The locale that it is rolled and printed with."""
    return locale_in(adventure.language, locale_folders(adventure))


def locale_folders(adventure: Adventure) -> list[Path]:
    """Where its locale is looked for, in order."""
    return _folders(adventure.language, adventure.home, adventure.recipe)


def locale_for(recipe: Recipe) -> Locale:
    """The locale that a recipe rolls with."""
    language = recipe.language or ""
    return locale_in(language, _folders(language, home_of(recipe), recipe))


def blank_in(language: str | None, packs: Iterable[str] = ()) -> Adventure:
    """An adventure with nothing but a language, for a command that prints none."""
    return Adventure(language=language or "", recipe=Recipe(pack=list(packs)))


def blank_like(other: Adventure | None, title: str = "", rules: str = "") -> Adventure:
    """An adventure with nothing in it, which has the same locale as `other`."""
    other = other or Adventure()
    recipe = Recipe(pack=other.recipe.pack, after=other.recipe.after)
    blank = Adventure(title=title, rules=rules, language=other.language, recipe=recipe)
    blank.home = other.home
    return blank


def home_of(recipe: Recipe) -> Path:
    """The folder of the recipe's file, or else the working folder."""
    place = recipe.place("language")
    return Path(place.source.name).parent if place else Path()


def _folders(language: str, home: Path, recipe: Recipe) -> list[Path]:
    packs = [_folder_of(pack) for pack in reversed(recipe.pack or ())]
    earlier = [_folder_of(recipe.after)] if recipe.after else []
    # With no language asked for, a `locale` folder that lies about may be another program's.
    folders = [home, *packs, *earlier, Path()] if language else packs
    shelves = [folder / FOLDER for folder in folders] + [each / COPY for each in (home, *earlier)]
    parts = (language or "en").split("-")
    tags = ["-".join(parts[:length]) for length in range(len(parts), 0, -1)]  # de-AT, and then de
    return [shelf / tag for tag in tags for shelf in shelves]


def _folder_of(path: str) -> Path:
    """A pack or a game may be named by a file in it."""
    return Path(path).parent if os.path.isfile(path) else Path(path)


def copy_of(locale: Locale) -> dict[str, bytes]:
    """Its files, by their paths from an adventure's folder. Any that we never read stay behind."""
    if not (folder := locale.folder):
        return {}
    return {
        f"{COPY}/{folder.name}/{file.relative_to(folder).as_posix()}": read_bytes(file)
        for file in files_in(folder)
        if file.parent != folder or file.stem in phrases()
    }


def keep_copy(locale: Locale, folder: Path) -> None:
    """Copy the locale beside an adventure in `folder`, so that it prints wherever it is taken."""
    if not locale.folder:
        return
    homes = [folder / shelf / locale.folder.name for shelf in (FOLDER, COPY)]
    if locale.folder.resolve() in [home.resolve() for home in homes]:
        return
    if not homes[1].resolve().is_relative_to(folder.resolve()):
        raise refusal("linked-locale-copy", Place(Source(str(homes[1]))))
    files = {folder / name: data for name, data in copy_of(locale).items()}
    write_files(files)
    for stale in set(files_in(homes[1])) - set(files):
        stale.unlink()


def without_locale(adventure: Adventure, locale: Locale) -> list[Problem]:
    """A warning if its language has no folder, so that our phrases stay English."""
    if locale.folder or locale.is_english:
        return []
    return [problem("no-locale", adventure.place("language"), "story", language=locale.language)]
