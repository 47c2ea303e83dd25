"""Lists the files that an adventure's pages are made from, for those who wait for a change."""

from pathlib import Path

from ..adventure.language import locale_folders
from ..adventure.model import Adventure
from ..rules.names import is_built_in
from ..rulesets.loading import rule_set_file


def files_named_by(adventure: Adventure, folder: Path, templates: str | None) -> list[Path]:
    """Return its pictures, its rule set's file, and the folders of its locale and templates."""
    paths = [folder / thing.image for thing in adventure.pictured() if thing.image]
    paths += locale_folders(adventure)
    if adventure.rules and not is_built_in(adventure.rules):
        paths.append(rule_set_file(Path(adventure.rules)))
    return paths + ([Path(templates)] if templates else [])
