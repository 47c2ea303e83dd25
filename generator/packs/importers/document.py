"""Markdown and plain text: finds the tables and lists among headings and prose."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import groupby

from markdown_it import MarkdownIt

from ...base.errors import Problem, Source
from ...base.located import Node
from ..entries import KINDS, TextEntry
from ..tables import Table, fill
from .grid import cell, read_grid
from .headings import die_in, name_of, title_of
from .pasted import Listing, Numbered, read_lists

_HEADING = re.compile(r" {0,3}#{1,6} +(.*)")
_UNDERLINE = re.compile(r" {0,3}(={3,}|-{3,}) *")
_RULER = re.compile(r"[ |:+]*-[ |:+-]*")
_FRONT_MATTER = re.compile(r"---\n(?:[\w-]+:.*\n(?:[ -] .*\n)*)+---\n")
_CELL = re.compile(r"(?:\\.|[^|\\]|\\$)+|(?<=\|)(?=\|)")


@dataclass
class _Section:
    heading: str = ""
    lines: list[Numbered] = field(default_factory=list)


@cache
def _markdown() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False}).disable("autolink")


def _unmarked(text: str) -> str:
    """A line of Markdown as it reads."""
    text = re.sub(r"(?i)<br ?/?>", " ", text)
    if len(text) > 5000 or not re.search(r"[*_`\[\\&]", text):
        return text
    tokens = _markdown().parseInline(text.strip())[0].children or []
    indent = " " * (len(text) - len(text.lstrip()))
    return indent + "".join(token.content for token in tokens)


def read_document(source: Source, name: str, alone: bool, problems: list[Problem]) -> list[Table]:
    marked = source.name.lower().endswith((".md", ".markdown"))
    tidy: Callable[[str], str] = _unmarked if marked else str
    sections = list(_sections(source, tidy))
    found = [each for section in sections for each in _blocks(section, source, tidy, False)]
    if not found or not marked:  # only now is a bare line an entry; in Markdown it is prose
        found = [each for section in sections for each in _blocks(section, source, tidy, True)]
    tables: list[Table] = []
    taken: Counter[str] = Counter()
    for table, body in found:
        table.name = name_of(table.title) if table.title and len(found) > 1 else name
        taken[table.name] += 1
        table.name += f"-{taken[table.name]}" * (taken[table.name] > 1)
        if isinstance(body, Listing):
            table.place = (body.rows[0][0] or body.rows[0][1]).place
            kind = TextEntry if alone else KINDS.get(table.name, TextEntry)
            tables.append(fill(table, body.rows, kind, problems))
        else:
            ruled = [row for row in body if not _RULER.fullmatch("|".join(c.value for c in row))]
            headed = len(body) > 1 and bool(_RULER.fullmatch("|".join(c.value for c in body[1])))
            tables += filter(None, [read_grid(ruled, table, alone, problems, headed)])
    return tables


def _sections(source: Source, tidy: Callable[[str], str]) -> Iterator[_Section]:
    front = _FRONT_MATTER.match(source.text)
    skipped = front[0].count("\n") if front else 0
    section = _Section()
    for number, text in enumerate(source.text.split("\n")[skipped:], skipped + 1):
        last = [line for _, line in section.lines[-2:]]
        if found := _HEADING.fullmatch(text):
            yield section
            section = _Section(tidy(found[1]))
        elif not _UNDERLINE.fullmatch(text):
            section.lines.append((number, "" if text.startswith("```") else text))
        elif last and last[-1].strip() and not "".join(last[:-1]).strip():
            heading = section.lines.pop()[1]
            yield section
            section = _Section(tidy(heading))
    yield section


def _blocks(
    section: _Section, source: Source, tidy: Callable[[str], str], bare: bool
) -> Iterator[tuple[Table, Listing | list[list[Node]]]]:
    """Each list and each grid of a section, with what the lines above it say."""
    blank = Table("", title=title_of(section.heading), die=die_in(section.heading))
    grids: list[list[Numbered]] = []
    rest: list[Numbered] = []
    for piped, group in groupby(section.lines, lambda line: "|" in line[1]):
        lines = list(group)
        if (
            piped
            and lines[1:]
            and (_RULER.fullmatch(lines[1][1]) or lines[0][1].lstrip()[0] == "|")
        ):
            grids.append(lines)
        else:
            rest += lines
    for lines in grids:
        yield replace(blank, entries=[]), [_cells(line, source, tidy) for line in lines]
    for listing in read_lists([(n, tidy(text)) for n, text in rest], source, bare and not grids):
        dice = filter(None, map(die_in, reversed(listing.above)))
        titles = (title_of(line) for line in listing.above if len(line.split()) <= 8)
        own = next(filter(None, titles), "")
        title = own if listing.follows or not blank.title else blank.title
        die = next(dice, None if listing.follows else blank.die)
        yield Table("", title=title, die=die), listing


def _cells(line: Numbered, source: Source, tidy: Callable[[str], str]) -> list[Node]:
    number, text = line
    start = len(text) - len(text.lstrip())
    return [
        cell(
            tidy(found[0].replace("\\|", "|")),
            source,
            number,
            found.start() + len(found[0]) - len(found[0].lstrip()) + 1,
        )
        for found in _CELL.finditer(text.rstrip(), start)
    ]
