"""Finds what printing an adventure would refuse or warn of."""

import re
from collections.abc import Iterator
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from ..adventure.model import Adventure
from ..adventure.stale import unavoided
from ..base.errors import InputError, Place, Problem, collecting, did_you_mean
from ..base.markdown import MOST_IN_PARAGRAPH, descendants, text_tree
from ..base.messages import problem, refusal
from ..base.records import Located, keys_of
from ..base.workers import Task, WorkerPool
from ..rulesets.rulings import broken_rules
from .job import Job
from .render import fitting_warnings
from .sharing import JobOrder, prepare
from .templating.fonts import lacking_letters
from .templating.product import DoesNotFit
from .view.sections import table_rows
from .weasy import libraries

MOST_EXITS = 2000  # ten for each of the most rooms; each is a line and a link in two products
MOST_LETTERS = 600_000  # about 100,000 words
MOST_LINES = 12_000  # paragraphs, items and cells
MOST_IN_WORD = 2_000  # more than any address; breaking a word takes the square of its length
MOST_COLUMNS = 100

# What `leave_off` can name, besides a section.
LEFT_OFF = ("read-aloud", "notes", "pictures", "map", "job", "rumours", "npcs", "party", "endings")

_LATIN_RUN = re.compile("[!-\u024f]+")  # other scripts may break between any two letters
_DRAWN_IN_CODE = re.compile("(?s)```.*?```")  # it has a font of its own, with lines and corners
_RIGHT_TO_LEFT = re.compile("[\u05d0-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


def warnings_before_layout(job: Job) -> list[Problem]:
    """Return the warnings that need no layout, or refuse a job that cannot be printed."""
    adventure, _, _ = job.given
    if (exits := sum(len(room.exits) for room in adventure.dungeon.rooms)) > MOST_EXITS:
        raise refusal("too-many-exits", adventure.dungeon.place("rooms"), n=exits, most=MOST_EXITS)
    found = broken_rules(adventure) + unavoided(adventure) + check_contents(job)
    return job.problems + found


def proofread(
    adventure: Adventure,
    folder: Path,
    keep: bool = False,
    pool: WorkerPool | None = None,
    fitting: bool = True,
) -> list[Problem]:
    """Return a kit's warnings. Without Pango or `fitting`, none is about what fits."""
    job, pool = Job(adventure, folder), pool or WorkerPool()
    problems = warnings_before_layout(job)
    if not fitting or libraries.fault():
        return problems
    # A flow product runs on for as long as it needs.
    products = [product for product in job.kit_products() if product.layout == "fit"]
    prepare(job, "pdf", pool)
    order = JobOrder(job)
    tasks = (Task(_misfits, (order, each.name, keep)) for each in products)
    problems += [problem for found in pool.shared(tasks) for problem in found]
    return list(dict.fromkeys(problems))


def _misfits(order: JobOrder, name: str, keep: bool) -> list[Problem]:
    job = order.job()
    try:
        return fitting_warnings(job, job.product(name), keep)
    except DoesNotFit as error:
        return [Problem(f"{name} would be left out: {error}", job.adventure.place("dungeon"))]


def check_contents(job: Job) -> list[Problem]:
    """Refuse overlong texts and all bad pictures at once, or return the warnings about them."""
    _refuse_long_texts(job.adventure)
    named = [(each.image, each.place("image")) for each in job.adventure.pictured()]
    faults: list[Problem] = []
    warnings = text_warnings(job.adventure)
    # A text can do without its picture, as on a web page.
    for found, pictures in (faults, named), (warnings, _pictures_in_texts(job.adventure)):
        for name, place in pictures:
            with collecting(found):
                undrawn = job.pictures().own(name, place=place).undrawn if name else ()
                warnings += [Problem(f"in '{name}', {each}", place) for each in undrawn]
    if faults:
        raise InputError(faults)
    return warnings


class Text(NamedTuple):
    """One text of an adventure, and where it stands."""

    words: str
    about: str  # the id of what holds it
    key: str
    place: Place | None

    @property
    def name(self) -> str:
        return f"{self.about}.{self.key}" if self.about else f"the {self.key}"

    def problem(self, message: str, at: str = "\n", **facts: object) -> Problem:
        """Return the problem of that name, at the first place in this text that says `at`."""
        place = self.place and self.place.finding(at)
        return problem(message, place, self.about, name=self.name, **facts)


def _refuse_long_texts(adventure: Adventure) -> None:
    """Raise an error for texts that would take minutes or gigabytes to lay out."""
    texts, lines = list(_texts(adventure)), 0
    if (letters := sum(len(text.words) for text in texts)) > MOST_LETTERS:
        raise refusal("long-adventure", adventure.place(), letters=letters, most=MOST_LETTERS)
    for text in texts:
        lengths = [len(text.words)]
        if "\n" in text.words:
            blocks = [each for each in text_tree(text.words).walk() if not each.is_root]
            columns = max((len(each.children) for each in blocks if each.type == "tr"), default=0)
            if columns > MOST_COLUMNS:
                raise InputError([text.problem("wide-table", has=columns, most=MOST_COLUMNS)])
            lengths = [len(each.content) for each in blocks if each.type in ("inline", "fence")]
        lines += len(lengths) - 1 + (text.key == "table")
        if (longest := max(lengths, default=0)) > MOST_IN_PARAGRAPH:
            raise InputError([text.problem("long-paragraph", has=longest, most=MOST_IN_PARAGRAPH)])
        if (longest := max(map(len, _LATIN_RUN.findall(text.words)), default=0)) > MOST_IN_WORD:
            raise InputError([text.problem("long-word", has=longest, most=MOST_IN_WORD)])
    if lines > MOST_LINES:
        raise refusal("too-many-lines", adventure.place(), lines=lines, most=MOST_LINES)


def text_warnings(adventure: Adventure) -> list[Problem]:
    """Warn of letters that no embedded font has, of right-to-left text, and of unfilled dice."""
    problems = []
    for text in _texts(adventure):
        if found := _RIGHT_TO_LEFT.search(text.words):
            problems.append(text.problem("right-to-left", found[0]))
        if lacking := lacking_letters(_DRAWN_IN_CODE.sub("", text.words)):
            named = ", ".join(f"'{letter}' (U+{ord(letter):04X})" for letter in lacking[:8])
            problems.append(text.problem("lacking-letters", lacking[0], letters=named))
    for section in adventure.sections:
        if not all(mark for mark, _ in table_rows(section)):
            facts = {"title": section.title, "rows": len(section.table)}
            problems.append(problem("unfilled-die", section.place("table"), **facts))
    known = [*LEFT_OFF, *(section.title.lower() for section in adventure.sections)]
    for name in adventure.print.leave_off or ():
        if name.lower() not in known:
            message = f"there is no '{name}' to leave off. {did_you_mean(name, known)}"
            problems.append(Problem(message, adventure.print.place("leave_off")))
    return problems


def _pictures_in_texts(adventure: Adventure) -> Iterator[tuple[str, Place | None]]:
    """Yield the name and place of each picture that a text shows."""
    for text in _texts(adventure):
        for picture in descendants(text_tree(text.words), "image") if "![" in text.words else ():
            name = unquote(str(picture.attrs["src"]))
            yield name, text.place and text.place.finding(name)


def _texts(
    value: Any, about: str = "", key: str = "", place: Place | None = None
) -> Iterator[Text]:
    if isinstance(value, str) and value:
        yield Text(value, about, key, place)
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item, about, key, place)
    elif is_dataclass(value):
        about = about or getattr(value, "id", "")
        for name in keys_of(type(value)):
            if name not in ("recipe", "print", "image", "art"):
                at = value.place(name) if isinstance(value, Located) else place
                yield from _texts(getattr(value, name), about, name, at)
