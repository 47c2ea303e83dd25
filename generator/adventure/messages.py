"""Makes the warnings and refusals about an adventure file, from content/adventure-messages.yaml."""

from collections.abc import Iterable

from ..base.english import listed
from ..base.errors import InputError, Place, Problem
from ..base.located import bundled


def warning(message: str, place: Place | None, about: str = "", **facts: object) -> Problem:
    """Return the warning of that name. `about` is the id of the room or person concerned."""
    said = bundled("adventure-messages")[message]
    accept = said.get("accept", "").format(**facts)
    return Problem(said["say"].format(**facts), place, about, accept)


def refusal(message: str, place: Place | None, **facts: object) -> InputError:
    """Return the error of that name."""
    return InputError([warning(message, place, "", **facts)])


def keys_listed(keys: Iterable[str]) -> str:
    """Return keys as a message lists them."""
    called = bundled("adventure-messages")["called"]
    return listed(list(dict.fromkeys(called.get(key, key) for key in keys)))
