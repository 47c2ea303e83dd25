"""Markdown and plain text: finds the tables and lists among headings and prose."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from html import unescape
from itertools import groupby

from ...base.errors import InputError, Source
from ...base.located import Node
from ...base.markdown import text_tree
from ..entries import KINDS, TextEntry
from ..tables import Row, Table, fill
from .cells import Grid, cell, die_in, name_of, odd_dice, text_at, title_of, without_html
from .other_tools import from_obsidian
from .pasted import Listing, Numbered, read_lists

_HEADING = re.compile(r" {0,3}#{1,6} +(.*)")
_UNDERLINE = re.compile(r" {0,3}(={3,}|-{3,}) *")
_BAR_FIRST = re.compile(r"\s*\|")
_RULER = re.compile(r"[ |:+]*-[ |:+-]*")
_FRONT_MATTER = re.compile(r"---\n(?:[\w-]+:.*\n(?:[ -] .*\n)*)+---\n")
_QUOTED = re.compile(r"^(?: {0,3}>)+(?= |$)")
_MARKDOWN = re.compile(r"(?m)^(?:\|? ?:?-+:? ?\|[-|: ]*|\\page|\}\})$")  # in a file of any name
_LAYOUT = re.compile(r"```.*|\{\{[^}]*|\}\}|\\page|\\column|:+")  # fences, and Homebrewery's lines
_COMMENT = re.compile(r"(?s)<!--.*?(?:(-->)|\Z)|(?<!\S)%%.*?(%%)")  # HTML's and Obsidian's
_BLOCK_MARK = re.compile(r"^(?=[-*>#]+ )")  # escaped, so that a bullet stays in its line
_ENTITY = re.compile(r"&#?\w+;")
_BLOCK_ID = re.compile(r"\s*\^([\w-]+)\s*")
_DESCRIPTION = re.compile(r"(?i)description: *(.*)")
_WHAT_TO_ROLL = re.compile(r"(?i)\broll(?: \S+){1,6}|^(?:\w+ ){0,4}\(?\d*d\d[^|.]{0,12}$")
_CELL = re.compile(r"(?:\[\[[^\[\]]*\]\]|`dice[^`]*`|\\.|[^|\\]|\\$)+|(?<=\|)(?=\|)")


def _unmarked(text: str) -> str:
    """A line of Markdown as it reads."""
    text = from_obsidian(" " * (len(text) - len(text.lstrip())) + without_html(text).lstrip())
    if len(text) > 5000 or not re.search(r"[*_`\[\\&]", text):
        return text
    blocks = text_tree(_BLOCK_MARK.sub(r"\\", text.strip())).to_tokens()
    tokens = [token for block in blocks for token in block.children or []]
    words = "".join(token.markup if token.tag == "s" else token.content for token in tokens)
    indent = " " * (len(text) - len(text.lstrip()))
    return indent + _ENTITY.sub(lambda found: unescape(found[0]), words)


def read_document(source: Source, name: str, alone: bool) -> list[Table | Grid]:
    """Each list as a table, and each pipe table as a grid. Several take their headings' names."""
    marked = source.name.lower().endswith((".md", ".markdown")) or _MARKDOWN.search(source.text)
    tidy: Callable[[str], str] = _unmarked if marked else str
    sections = _sections(source, tidy)
    found = [each for section in sections for each in _blocks(*section, tidy, False)]
    if not found or not marked:  # only now is a bare line an entry; in Markdown it is prose
        found = [each for section in sections for each in _blocks(*section, tidy, True)]
    read: list[Table | Grid] = []
    for table, body in found:
        own = [*table.aliases, *([name_of(table.title)] if table.title else [])]
        # A heading's name comes before a block's id, unless several tables share the heading.
        shared = sum(other.title == table.title for other, _ in found[:500]) > 1
        table.name = own[0 if shared else -1] if own and len(found) > 1 else name
        table.aliases = tuple(own)
        if not isinstance(body, Grid) and not table.faults:
            fill(table, body, TextEntry if alone else KINDS.get(table.name, TextEntry))
        read.append(body if isinstance(body, Grid) else table)
    return read


def _blanked(comment: re.Match[str]) -> str:
    """Return its line ends, so that later lines keep their numbers. An unclosed one is text."""
    return "\n" * comment[0].count("\n") if comment.lastindex else comment[0]


def _is_ruler(row: list[Node]) -> bool:
    return bool(_RULER.fullmatch("|".join(each.value for each in row)))


def _sections(source: Source, tidy: Callable[[str], str]) -> list[tuple[Node, list[Numbered]]]:
    """Return each heading, with the lines under it."""
    document = _COMMENT.sub(_blanked, source.text) if tidy is _unmarked else source.text
    front = _FRONT_MATTER.match(document)
    skipped = front[0].count("\n") if front else 0
    sections: list[tuple[Node, list[Numbered]]] = [(cell("", source, 0, 1), [])]
    for number, text in enumerate(document.split("\n")[skipped:], skipped + 1):
        lines = sections[-1][1]
        last = [line for _, line in lines[-2:]]
        if tidy is _unmarked:  # a quotation or callout may hold a table
            text = _QUOTED.sub(lambda found: " " * len(found[0]), text)
        if found := _HEADING.fullmatch(text):
            sections.append((cell(tidy(found[1]), source, number, 1), []))
        elif not _UNDERLINE.fullmatch(text):
            lines.append((number, "" if _LAYOUT.fullmatch(text.rstrip()) else text))
        elif last and last[-1].strip() and not "".join(last[:-1]).strip():
            sections.append((cell(tidy(lines.pop()[1]), source, number - 1, 1), []))
    return sections


def _blocks(
    heading: Node, section: list[Numbered], tidy: Callable[[str], str], bare: bool
) -> Iterator[tuple[Table, list[Row] | Grid]]:
    """Each list and each grid of a section, with what the lines above it say."""
    source = heading.source
    ids = {n: name_of(found[1]) for n, text in section if (found := _BLOCK_ID.fullmatch(text))}
    grids: list[list[Numbered]] = []
    rest: list[Numbered] = []
    unmarked = (line for line in section if line[0] not in ids)
    for piped, group in groupby(unmarked, lambda line: "|" in _CELL.sub("", line[1])):
        lines = list(group)
        if piped and lines[1:] and (_RULER.fullmatch(lines[1][1]) or _BAR_FIRST.match(lines[0][1])):
            grids.append(lines)
        else:
            rest += lines

    def headed(last_line: int) -> Table:
        """What the heading says of a block, with the id that follows it."""
        table = Table("", title=title_of(heading.value), die=die_in(heading.value))
        table.aliases = tuple(ids[n] for n in (last_line + 1, last_line + 2) if n in ids)
        table.faults = odd_dice(heading)
        return table

    for lines in grids:
        rows = [_cells(line, source, tidy) for line in lines]
        above = [line for line in section if line[0] < lines[0][0] and line[1].strip()]
        table = headed(lines[-1][0])
        if above and not any(die_in(each.value) for row in rows[:3] for each in row[:1]):
            line = cell(tidy(above[-1][1]), source, above[-1][0], 1)
            if found := _WHAT_TO_ROLL.search(line.value):  # the grid itself names no die
                table.die = table.die or die_in(found[0])
                table.faults += odd_dice(text_at(found[0], line))
        yield table, Grid([row for row in rows if not _is_ruler(row)], table, _is_ruler(rows[1]))
    try:
        listings = read_lists([(n, tidy(text)) for n, text in rest], source, bare and not grids)
    except InputError as error:
        yield replace(headed(0), faults=list(error.problems)), []
        return
    for listing in listings:
        yield _introduced(headed(listing.rows[-1][1].line), listing), listing.rows


def _introduced(table: Table, listing: Listing) -> Table:
    """With the title, die and description that the lines just above a list give."""
    table.place, table.doubts = (listing.rows[0][0] or listing.rows[0][1]).place, listing.doubts
    described = [found for line in listing.above if (found := _DESCRIPTION.fullmatch(line))]
    table.description = described[0][1] if described else ""
    above = [line for line in listing.above if not _DESCRIPTION.fullmatch(line)]
    own = next(filter(None, (title_of(line) for line in above if len(line.split()) <= 8)), "")
    if listing.follows:
        table.title, table.die = own, None
    table.title = table.title or own
    for line in above:
        die = die_in(line)
        # Over bullets, "3 HP, ladle (d6)" is prose; "d6 Loot" and "Roll a d6" are not.
        meant = re.match(r"(?i)\W*(\d*d\d|roll\b)", line) or listing.rows[0][0]
        if die and (meant or die.faces == len(listing.rows)):
            table.die = die
            table.faults += odd_dice(text_at(line, listing.rows[0][1]))
    return table


def _cells(line: Numbered, source: Source, tidy: Callable[[str], str]) -> list[Node]:
    number, text = line
    cells = []
    for found in _CELL.finditer(text.rstrip(), len(text) - len(text.lstrip())):
        column = found.end() - len(found[0].lstrip()) + 1
        cells.append(cell(tidy(found[0].replace("\\|", "|")), source, number, column))
    return cells
