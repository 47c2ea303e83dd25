"""The props that a room can name, as content/pictures.yaml lists them."""

from functools import cache

from ..base.located import bundled
from ..base.records import choice_of

MOST_PROPS = 2  # drawn in one room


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


def prop_named(text: str) -> str | None:
    """The prop that a noun means, in the singular or plural. Of `rusty anchor`, the anchor."""
    whole = choice_of(text)
    for word in (whole, whole.rpartition("-")[2]):
        for form in (word, word.removesuffix("s"), word.removesuffix("es")):
            if form in prop_words():
                return prop_words()[form]
    return None
