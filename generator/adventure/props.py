"""The names of our pictures, and the props that a room can name."""

from collections.abc import Collection
from functools import cache

from ..base.located import bundled
from ..base.records import choice_of
from .site import theme_names

RUIN = "ruin"  # the landmark of a theme that has none
MOST_PROPS = 2  # drawn in one room


def picture_names(group: str) -> list[str]:
    """Return the names of our `settings`, `bodies`, `shapes` or `landmarks`."""
    return [*theme_names(), RUIN] if group == "landmarks" else list(bundled("pictures")[group])


@cache
def prop_habits() -> dict[str, str]:
    """Each prop that can be drawn, and how it sits in a room."""
    groups = bundled("pictures")["props"]
    return {name: habit for habit, names in groups.items() for name in names.split()}


@cache
def prop_words() -> dict[str, str]:
    """Every word for a prop, with the prop that it means."""
    synonyms = bundled("pictures")["prop-synonyms"]
    others = {word: name for name, words in synonyms.items() for word in words.split()}
    return others | {name: name for name in prop_habits()}


def prop_named(text: str, drawn: Collection[str] = ()) -> str | None:
    """The prop that a noun means, in the singular or plural. Of `rusty anchor`, the anchor.

    The user's own drawings, whose names are `drawn`, come before ours.
    """
    whole = choice_of(text)
    for word in (whole, whole.rpartition("-")[2]):
        for form in (word, word.removesuffix("s"), word.removesuffix("es")):
            if form in drawn:
                return form
            if form in prop_words():
                return prop_words()[form]
    return None
