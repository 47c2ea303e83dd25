"""What titles and column headings say about a table."""

import re
from contextlib import suppress

from ...base.dice import Dice
from ...base.files import slug
from ...base.located import Node, key_of

RESULTS = (
    "roll",
    "range",
    "die",
    "dice",
    "rolls",
    "#",
    "no",
    "no.",
    "number",
    "die_roll",
    "dice_roll",
)
WEIGHTS = ("weight", "weights", "chance", "odds", "frequency", "probability", "percent", "%")
TEXTS = ("text", "result", "results", "entry", "entries", "name", "description", "value", "outcome")
MARKS = ("id", "tags", "needs", "sets")

_DIE = re.compile(r"(?<![^\W_])\d{0,3}d(?:\d{1,5}|%)(?:[-+]\d{1,3})?(?![^\W_])", re.IGNORECASE)
_LONGEST_HEADING = 10  # words; a die in a longer line is part of the prose


def die_in(heading: str) -> Dice | None:
    """The die in `d6`, `Roll 2d6` or `Weather (d66)`."""
    if len(heading.split()) <= _LONGEST_HEADING and (found := _DIE.search(heading)):
        with suppress(ValueError):
            return Dice.named(re.sub("(?i)d00$", "d100", found[0]))
    return None


def title_of(heading: str) -> str:
    """A heading without its die."""
    title = re.sub(r"(?i)[(\[] ?(roll)? ?[)\]]", "", _DIE.sub("", heading[:200], 1))
    title = " ".join(title.split()).strip(" :-–—#,")
    return "" if key_of(title) in RESULTS + TEXTS else title


def name_of(heading: str) -> str:
    return slug(title_of(heading) or heading, "table")


def is_results_heading(text: str) -> bool:
    return key_of(text) in RESULTS or bool(die_in(text) and not title_of(text))


def text_at(text: str, at: Node) -> Node:
    """Text of our making that stands where `at` does."""
    return Node(text, "text", at.source, at.line, at.column, at.start, at.end, '"' if text else "")


def record_at(fields: dict[str, Node], at: Node) -> Node:
    pairs = [(text_at(key, value), value) for key, value in fields.items()]
    return Node(pairs, "map", at.source, at.line, at.column, at.start, at.end, "record")


def joined(columns: list[tuple[str, str]]) -> str:
    """Several columns as one text: `Odo; Trade: baker`, or `Odo, baker` without headings."""
    filled = [(heading, text) for heading, text in columns if text]
    return "".join(
        text if not index else f"; {heading}: {text}" if heading else f", {text}"
        for index, (heading, text) in enumerate(filled)
    )
