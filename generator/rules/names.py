"""Tells the name of one of our rule sets from the path of a user's."""

from functools import cache

from ..base.files import CONTENT

DEFAULT_RULES = "edges"
RULES_FOLDER = CONTENT / "rules"
RULES_FILE = "rules.yaml"


@cache
def built_in_names() -> list[str]:
    """The rule sets that come with Delvepress."""
    return sorted(path.parent.name for path in RULES_FOLDER.glob(f"*/{RULES_FILE}"))


def is_built_in(name_or_path: str) -> bool:
    """A built-in name wins over a folder of that name, which `./name` reaches."""
    return name_or_path.lower() in built_in_names()
