"""The cells that every reader makes, and what a title or a heading among them says of a table."""

import re
from contextlib import suppress
from dataclasses import dataclass

from ...base.dice import Dice
from ...base.errors import Problem, Source
from ...base.files import slug
from ...base.located import Node, bundled, key_of
from ...base.messages import problem
from ..tables import Table

Cells = list[Node]

# What each heading says that its column is for, and the headings that no entry would be mistaken for.
JOBS = {word: job for job, words in bundled("table-words")["headings"].items() for word in words}
KNOWN = {"title", "role", *(word for word in JOBS if JOBS[word] not in ("results", "high"))}

_DIE = re.compile(
    r"(?<![^\W_])(?:\d{0,3}[dw](?:\d{1,5}|%)(?: ?\+ ?\d{0,2}d\d{1,3}){0,5}|\d{1,3}df)"
    r"(?: ?[-+−] ?\d{1,3})?(?![^\W_])",
    re.IGNORECASE,
)
# Dice that are kept, dropped, exploded, or joined by anything but +, whose odds we do not work out.
_ODD_DICE = re.compile(
    r"(?<![^\W_])\d*d\d+(?:(?:k[hl]?|d[hl]|r|x)\d*\b|!| ?(?:[-−;*x×&]|plus) ?\d*d\d+| ?[*×/] ?\d"
    r"|,? \(?(?:keep|drop|take|(?:with )?(?:dis)?advantage|lowest|highest|best|worst|explod\w+)\b)",
    re.IGNORECASE,
)
_LONGEST_HEADING = 10  # words; a die in a longer line is part of the prose


@dataclass
class Grid:
    """What a reader of rows and columns gives, whatever the kind of file."""

    rows: list[Cells]
    about: Table  # without entries: the name, title and die that the text round the grid gives
    headed: bool = False  # whether the first row is known to be the header


def die_in(heading: str) -> Dice | None:
    """The die in `d6`, `Roll 2d6` or `Weather (d66)`."""
    if len(heading.split()) <= _LONGEST_HEADING and (found := _DIE.search(heading)):
        with suppress(ValueError):
            return Dice.named(re.sub("d00$", "d100", found[0].lower().replace("w", "d")))
    return None


def odd_dice(heading: Node) -> list[Problem]:
    """A fault if the heading names dice that a table cannot be rolled on."""
    if len(heading.value.split()) > _LONGEST_HEADING or not _ODD_DICE.search(heading.value):
        return []
    return [problem("odd-dice", heading.place, heading=heading.value)]


def title_of(heading: str) -> str:
    """A heading without its die."""
    title = re.sub(r"(?i)[(\[] ?(roll)? ?[)\]]", "", _DIE.sub("", heading[:200], 1))
    title = re.sub(r"(?i)(?<=[.?!:]) roll( an?)?\s*$", "", title)
    title = " ".join(title.removeprefix("dice:").split()).strip(" :-–—#,`")
    return "" if JOBS.get(key_of(title)) in ("results", "text") else title


def name_of(heading: str) -> str:
    return slug(title_of(heading) or heading, "table")


def is_results_heading(text: str) -> bool:
    return JOBS.get(key_of(text)) == "results" or bool(die_in(text) and not title_of(text))


def without_html(text: str) -> str:
    """Return the text with its line breaks as `;` or a space, and without any paired tags."""
    if "<" not in text:
        return text
    for tag in set(re.findall(r"</(\w+)>", text)) - {"td", "th"}:
        text = re.sub(rf"</?{tag}(?: [^<>]*)?>", "<br>" if tag in ("p", "li") else "", text)
    lines = filter(None, map(str.strip, re.split(r"(?i)<br ?/?>", text)))
    return re.sub(r"(?<=\w)\0(?=[A-Z\d])", "; ", "\0".join(lines)).replace("\0", " ")


def cell(text: str, source: Source, line: int, column: int) -> Node:
    """Text that stands at this line and column, with its white space tidied."""
    words = " ".join(without_html(text).split())
    return Node(words, "text", source, line, column, 0, len(words), '"' if words else "")


def text_at(text: str, at: Node) -> Node:
    """Return a text of our making that stands where `at` does."""
    return Node(text, "text", at.source, at.line, at.column, at.start, at.end, '"' if text else "")


def record_at(fields: dict[str, Node], at: Node) -> Node:
    pairs = [(text_at(key, node), node) for key, node in fields.items()]
    return Node(pairs, "map", at.source, at.line, at.column, at.start, at.end, "record")


def joined(columns: list[tuple[str, str]], first_named: bool = False) -> str:
    """Several columns as one text: `Odo; Trade: baker`, or `Odo, baker` without headings."""
    text = ""
    for heading, words in columns:
        if words and not text:
            text = f"{heading}: {words}" if heading and first_named else words
        elif words:
            text += f"; {heading}: {words}" if heading else f", {words}"
    return text


def filled(row: Cells) -> list[str]:
    """The texts of a row's cells that are not empty."""
    return [each.value for each in row if each.value]


def first_filled(row: Cells) -> Node:
    return next(each for each in row if each.value)
