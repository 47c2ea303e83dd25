"""tables.pdf: tables to roll on by hand. Their rows come worked out, as plain data."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from ..adventure.model import Adventure, Monster, Room
from ..adventure.recipe import Printing
from ..base.errors import Problem
from . import blocks as b
from . import fonts
from .fit import Fitter, elided
from .furniture import EDGE, GUTTER, SMALL, fullest, masthead, page_of
from .job import Job
from .layout import Block, Forme, Frame, Picture
from .lines import Line, words
from .paper import Box
from .pull import pull_html, pull_pdf
from .render import Form

Data = Mapping[str, Any]

BODY, LARGEST = 9.0, 12.0  # pt
RUNNING_HEAD = 4.5  # mm
CELLS, CELL_WIDTH = 3, 4.4  # short entries to a line, and the most em that each may take
LONGEST_ROW = 900  # letters; past this a row is set as plain text, which can break across columns

_STRIPS = ("waves", "rock", "spikes")


def print_tables(
    book: Data, printing: Printing, form: Form, name: str = "tables"
) -> tuple[dict[str, bytes], list[Problem]]:
    """The files by name, and any warnings. `book` is as packs.booklet makes it."""
    job = Job(Adventure(title=book["title"], seed="tables"), Path(), printing)
    tables = [table for chapter in book["chapters"] for table in chapter["tables"]]
    styles = job.stencils.styles
    styles["table"] = replace(styles["room"], right=3.2, gap=0)
    for width in map(_results_width, tables):
        styles[f"row-{width}"] = replace(styles["entry"], left=0.52 * width + 1.2, gap=0)
    pull = (pull_html if form == "html" else pull_pdf)(job, partial(_compose, book, tables))
    return pull.files(name, form), pull.problems + _missing_letters(tables)


def _missing_letters(tables: Sequence[Data]) -> list[Problem]:
    problems = []
    for table in tables:
        written = table["title"] + "".join(_flat(row["texts"]) for row in table["rows"])
        for problem in fonts.missing_letters(Adventure(title=written)):
            problems.append(
                Problem(problem.message.replace("the title", f"the table '{table['title']}'"))
            )
    return problems


def _compose(book: Data, tables: Sequence[Data], job: Job, fitter: Fitter) -> Forme:
    sheet = Box(0, 0, *job.paper.size).inset(EDGE, EDGE - 1)
    foot = sheet.foot(fitter.height(Block(_footer(book, job, 999, 999)), sheet.width, SMALL) + 0.5)
    area = sheet.cut(foot=foot.height + 2.5)
    head, below = masthead(fitter, job.title, book["subtitle"], area)
    frieze = _frieze(job, book["frieze"], below)
    below = below.cut(top=frieze[0].box.height + 2 if frieze else 0)
    count = 1 if len(tables) == 1 and len(tables[0]["rows"]) <= 20 else 2
    first, later = (box.cut(top=RUNNING_HEAD).columns(count, GUTTER) for box in (below, area))

    def column(index: int) -> Box:
        return (later if index >= count else first)[index % count]

    blocks = list(_blocks(book, job))
    frames = list(fitter.flow("tables", blocks, column, BODY))
    sheets = -(-len(frames) // count)
    if sheets <= 12:  # as large as those pages allow, or a little smaller to save a near-empty one
        nearly = sheets > 1 and len(frames) % count == 1
        for pages, most, least in [(sheets - 1, BODY, BODY - 0.5)] * nearly + [
            (sheets, LARGEST if sheets == 1 else BODY + 1, BODY)
        ]:
            boxes = [column(index) for index in range(pages * count)]
            if fitted := fullest(fitter, "tables", blocks, boxes, most, least):
                frames = fitted
                break
    panels = [page_of(job.paper.size) for _ in range(0, len(frames), count)]
    panels[0].frames, panels[0].pictures = head, frieze
    for index, frame in enumerate(frames):
        panels[index // count].frames += [*_continued(fitter, frame, tables), frame]
    for number, panel in enumerate(panels, 1):
        lines = _footer(book, job, number, len(panels))
        panel.frames.append(fitter.caption(f"footer-{number}", lines, foot, SMALL, SMALL))
        panel.frames[-1].style = "footer"
    return Forme("tables", job.title, job.paper.size, panels)


def _footer(book: Data, job: Job, page: int, pages: int) -> list[Line]:
    label = book["footer"].format(
        title=elided(job.title, 44), page=page, pages=pages, paper=job.paper.name
    )
    return [Line("small", label), Line("small", words()["credits"]["short"])]


def _frieze(job: Job, rooms: Sequence[Data], area: Box) -> list[Picture]:
    """Room pictures side by side, so that their tunnels join."""
    pictures = []
    for facts, box in zip(rooms, area.columns(len(rooms), 0) if rooms else (), strict=True):
        room = Room(
            title=facts["setting"],
            setting=facts["setting"],
            hazard=facts["hazard"],
            difficulty=facts["difficulty"],
        )
        room.monsters = [Monster(body=facts["body"])] if "body" in facts else []
        pictures.append(Picture(job.room_picture(room), box.top(box.width * b.PICTURE)))
    return pictures


def _continued(fitter: Fitter, frame: Frame, tables: Sequence[Data]) -> list[Frame]:
    """Says which table a column carries on with."""
    found = frame.blocks and re.search(r"\bof-(\d+)", frame.blocks[0].style)
    if not found:
        return []
    table = tables[int(found[1]) - 1]
    line = Line("aloud", f"{elided(table['title'], 50)} ({table['die']}), {words()['continued']}")
    box = frame.box._replace(y=frame.box.y - RUNNING_HEAD, height=RUNNING_HEAD)
    return [fitter.caption(f"{frame.key}-head", [line], box, 8, SMALL)]


def _blocks(book: Data, job: Job) -> Iterator[Block]:
    if book["reading"]:
        yield Block([Line("aloud", book["reading"])], gap=3)
    for index, chapter in enumerate(book["chapters"]):
        if chapter["title"]:
            yield b.heading(job, chapter["title"], _STRIPS[index % len(_STRIPS)], needs=40)
        steps = [
            _line("numbered", str(number), step["texts"], book["see"])
            for number, step in enumerate(chapter["steps"], 1)
        ]
        yield from b.each(steps, 1.1)
        for table in chapter["tables"]:
            yield from _table(table, book["see"])


def _results_width(table: Data) -> int:
    return max(len(row["results"]) for row in table["rows"])


def _table(table: Data, see: str) -> list[Block]:
    title = Line("table", elided(table["title"], 200), mark=str(table["number"]), tail=table["die"])
    head = Block(
        [title, *[Line("aloud", table["note"])] * bool(table["note"])], "head", pad=0.6, keep=True
    )
    rows, style = table["rows"], f"row of-{table['number']}"
    if len(rows) >= 6 * CELLS and all(map(_is_short, rows)):
        cells = [Line("small", "", row["results"], after=_flat(row["texts"])) for row in rows]
        lines = (
            replace(cells[at], runs=tuple(cells[at + 1 : at + CELLS]))
            for at in range(0, len(cells), CELLS)
        )
        body = [Block([line], f"{style} cells", pad=0.55) for line in lines]
    else:
        kind = f"row-{_results_width(table)}"
        body = [
            Block(
                [_line(kind, row["results"], row["texts"], see)],
                style + " again" * (row["texts"][0]["kind"] == "again"),
                pad=0.7,
            )
            for row in rows
        ]
    # A short table stays whole, and a long one leaves no single row at either end.
    whole = len(body) <= 6 and sum(len(_flat(row["texts"])) for row in rows) < 500
    for block in body[:-1] if whole else body[:-1][:1] + body[:-1][-1:]:
        block.keep = True
    body[-1].gap = 4.5
    return [head, *body]


def _is_short(row: Data) -> bool:
    said = [word for text in row["texts"] for word in text["words"]]
    narrow = fonts.width("regular", _flat(row["texts"])[:40]) <= CELL_WIDTH
    return narrow and len(row["results"]) <= 7 and not any(word["table"] for word in said)


def _flat(texts: Sequence[Data], see: str = "{words}") -> str:
    return " ".join(
        f"{text['label']} " * bool(text["label"])
        + "".join(_shown(word, see) for word in text["words"])
        for text in texts
    )


def _shown(word: Data, see: str) -> str:
    return (
        see.format(words=word["text"], table=word["table"]) if word["table"] else str(word["text"])
    )


def _line(kind: str, mark: str, texts: Sequence[Data], see: str) -> Line:
    flat = _flat(texts, see)
    if len(flat) > LONGEST_ROW:
        return Line(kind, flat, mark=mark)
    runs: list[Line] = []
    for text in texts:
        if text["kind"] == "lead":
            lead = _flat([text], see)
            runs.append(Line(kind, "", lead + "." * (len(texts) > 1 and lead[-1:].isalnum())))
        else:
            runs += _runs(kind, text, see)
    return replace(runs[0], mark=mark, runs=tuple(runs[1:]))


def _runs(kind: str, text: Data, see: str) -> list[Line]:
    """Runs are set with spaces between, so a cross-reference takes in any marks that touch it."""
    runs = [Line(kind, "", text["label"])]
    for word in text["words"]:
        last, shown = runs[-1], _shown(word, see)
        if word["table"] and last.after:
            runs[-1] = replace(last, after=last.after + shown)
        elif word["table"]:
            before, _, touching = last.text.rpartition(" ")
            runs[-1] = replace(last, text=before, after=touching + shown)
        elif last.after:
            touching, space, rest = shown.partition(" ")
            runs[-1:] = [
                replace(last, after=last.after + touching),
                *[Line(kind, rest)] * bool(space),
            ]
        else:
            runs[-1] = replace(last, text=last.text + shown)
    return runs
