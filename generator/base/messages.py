"""Makes warnings and refusals from the messages in content/messages/. A short one stays in the code."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from .english import listed
from .errors import InputError, Place, Problem
from .files import CONTENT
from .located import load


@cache
def messages() -> dict[str, Any]:
    """Return every message, by its name."""
    files = (load(path).plain() for path in (CONTENT / "messages").glob("*.yaml"))
    return {name: said for file in files for name, said in file.items()}


def problem(name: str, place: Place | None = None, about: str = "", /, **facts: object) -> Problem:
    """Return the problem of that name. `about` is the id of the room or person concerned."""
    said = messages()[name]
    accept = said.get("accept", "").format(**facts)
    return Problem(said["say"].format(**facts), place, about, accept)


def refusal(name: str, place: Place | None = None, /, **facts: object) -> InputError:
    """Return the error of that name."""
    return InputError([problem(name, place, "", **facts)])


def keys_listed(keys: Iterable[str]) -> str:
    """Return an adventure's keys as a message lists them."""
    return listed(list(dict.fromkeys(messages()["called"].get(key, key) for key in keys)))
