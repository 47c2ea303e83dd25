"""Works out what each column is for, and so how many tables a grid holds."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import mean

from ...base.errors import InputError, did_you_mean
from ...base.located import key_of
from ...base.spans import is_span, span_if_any
from .cells import (
    JOBS,
    KNOWN,
    Cells,
    die_in,
    filled,
    is_results_heading,
    name_of,
    text_at,
    title_of,
)

NO_RESULT = re.compile(r"[-–—−x×.]*|n/?a", re.IGNORECASE)  # in a row that a column never rolls


@dataclass
class Column:
    name: str
    cells: Cells
    job: str = "text"  # or results, high, weight, or one of an entry's marks

    @property
    def title(self) -> str:
        return title_of(self.name) or self.name

    @property
    def texts(self) -> list[str]:
        return [each.value for each in self.cells if not NO_RESULT.fullmatch(each.value)]

    @property
    def spans(self) -> list[range]:
        """Empty unless most of its cells are results of a die."""
        texts = self.texts
        if 2 * sum(map(is_span, texts[:200])) <= len(texts[:200]):
            return []
        return [span for text in texts if (span := span_if_any(text))]


@dataclass
class Block:
    """The columns of one table."""

    columns: list[Column]
    title: str = ""  # its own, where it is one of several
    choices: list[str] = field(default_factory=list)

    def having(self, job: str) -> list[Column]:
        return [column for column in self.columns if column.job == job]


def blocks_of(columns: list[Column], chosen: str, of_records: bool) -> list[Block]:
    """`chosen` is a heading that the user asked for. `of_records` says that a row is one entry."""
    _name_jobs(columns)
    if len(columns) > 1:
        _find_unnamed_results(columns)
        _find_more_results(columns)
    elif columns[0].job != "text":  # a lone column holds the entries, whatever its heading
        columns[0].job = "text"
    whole = Block(columns)
    if crossed := _two_dice(whole):
        return [crossed]
    blocks = _side_by_side(whole)
    if len(blocks) > 1:
        return _unfolded(blocks)
    if not of_records and _are_lists(columns):
        return [Block([column], column.name) for column in columns]
    return [_narrowed(whole, chosen)]


def _name_jobs(columns: list[Column]) -> None:
    """The jobs that the headings give."""
    jobs = [JOBS.get(key_of(column.name), "text") for column in columns]
    ends = [column for column, job in zip(columns, jobs, strict=True) if job in ("low", "high")]
    paired = "low" in jobs and "high" in jobs
    paired &= all(text.lstrip("-").isdecimal() for c in ends for text in c.texts[:1])
    taken = set()
    for column, job in zip(columns, jobs, strict=True):
        if is_results_heading(column.name) or (paired and job == "low"):
            job = "results"
        elif job in ("low", "high") and not paired:
            job = "text"
        elif JOBS.get(key_of(column.name).removesuffix("_(%)")) == "weight":
            job = "weight"
        if job not in taken:
            column.job = job
            taken.add(job)


def _find_unnamed_results(columns: list[Column]) -> None:
    """Find ranges in the first or last column, or numbers that count in the first."""
    for column in (columns[0], columns[-1]):
        if any(each.job in ("results", "weight") for each in columns):
            return
        spans = [text for text in column.texts if is_span(text)]
        last = column is columns[-1]
        if 2 * len(spans) <= len(column.cells) or (last and any(c.name for c in columns)):
            continue
        numbers = sorted(int(text) for text in spans if text.isdecimal() and len(text) < 5)
        steps = [after - before for before, after in pairwise(numbers)]
        counts = not last and 2 * steps.count(1) > len(steps)
        if column.job == "text" and (counts or len(numbers) < len(spans)):
            column.job = "results"


def _find_more_results(columns: list[Column]) -> None:
    """Any column of rising results is one, unless it is plain numbers that may be prices."""
    first = next((column for column in columns if column.job == "results"), None)
    numbers = [column for column in columns if column.spans and column.job in ("text", "results")]
    all_spans = sorted((span for column in numbers for span in column.spans), key=lambda s: s[0])
    for column in (column for column in numbers if column.job == "text"):
        spans = column.spans
        ranged = any(len(span) > 1 for span in spans) and _follow_on(spans)
        twin = first is not None and column is not columns[-1] and column.name in ("", first.name)
        repeats = twin and (column.name or spans == (first and first.spans))
        folded = twin and _follow_on(all_spans)  # one table, in two halves
        if die_in(column.name) or ranged or repeats or folded:
            column.job = "results"


def _follow_on(spans: list[range]) -> bool:
    """Whether they never overlap, and most start where the last one ended."""
    gaps = [after[0] - before[-1] for before, after in pairwise(spans)]
    return all(gap > 0 for gap in gaps) and 2 * gaps.count(1) >= len(gaps)


def _two_dice(block: Block) -> Block | None:
    """One die picks a row and another a column, or one picks a group and another a row of it."""
    results, texts = block.having("results"), block.having("text")
    across = [span_if_any(column.name) for column in texts]
    if len(results) == 1 and len(texts) > 1 and all(across):
        downs = _shares(results[0])
        cells = [
            (entry, down * len(span or ()))
            for column, span in zip(texts, across, strict=True)
            for entry, down in zip(column.cells, downs, strict=True)
        ]
        if all(downs):
            return _weighted([Column("", [entry for entry, _ in cells])], [w for _, w in cells])
    if len(results) == 2 and results == block.columns[:2] and texts:
        inner = results[1].spans
        restarts = any(after[0] == inner[0][0] for after in inner[1:])
        if restarts and len(inner) == len(results[1].cells):
            weights = [a * b for a, b in zip(*map(_shares, results), strict=True)]
            return _weighted(texts, weights) if all(weights) else None
    return None


def _shares(column: Column) -> list[int]:
    """How many ways there are to roll each row. A blank cell repeats the one above."""
    die = die_in(column.name)
    ways = die.ways() if die and 1 < die.count + len(die.others) < 10 and die.sides <= 20 else None
    shares: list[int] = []
    for each in column.cells:
        span = span_if_any(each.value) or range(0)
        share = sum(n for face, n in ways.items() if face in span) if ways else len(span)
        shares.append(shares[-1] if shares and not each.value else share * (share < 1000))
    return shares


def _weighted(texts: list[Column], weights: list[int]) -> Block:
    cells = [text_at(str(weight), at) for weight, at in zip(weights, texts[0].cells, strict=True)]
    return Block([*texts, Column("", cells, "weight")])


def _side_by_side(whole: Block) -> list[Block]:
    """Cuts the columns wherever results and text have both been seen, and begin again."""
    opening = "results" if whole.columns[0].job == "results" else "text"
    blocks = [Block([])]
    for before, column in zip([None, *whole.columns], whole.columns, strict=False):
        complete = blocks[-1].having("results") and blocks[-1].having("text")
        if complete and column.job == opening and before and before.job != opening:
            blocks.append(Block([]))
        blocks[-1].columns.append(column)
    sound = all(len(block.having("results")) == 1 and block.having("text") for block in blocks)
    return blocks if sound else [whole]


def _unfolded(blocks: list[Block]) -> list[Block]:
    """One table if the blocks share no result; otherwise each is a table."""
    starts = [span[0] for block in blocks for span in block.having("results")[0].spans]
    shapes = {tuple(column.job for column in block.columns) for block in blocks}
    if len(shapes) == 1 and len(set(starts)) == len(starts):
        for top, *below in zip(*(block.columns for block in blocks), strict=True):
            top.cells += [each for column in below for each in column.cells]
        return blocks[:1]
    for block in blocks:
        block.title = title_of(block.having("text")[0].name) or title_of(block.columns[0].name)
    return blocks


def _are_lists(columns: list[Column]) -> bool:
    """Whether each column is a list of its own, rather than one side of each entry."""
    if len(columns) < 2 or any(c.job != "text" or not c.name or c.spans for c in columns):
        return False
    if any(key_of(column.name) in KNOWN for column in columns) or not all(c.texts for c in columns):
        return False
    lengths = [len(filled(column.cells)) for column in columns]
    unbroken = all(len(filled(c.cells[:n])) == n for c, n in zip(columns, lengths, strict=True))
    words = [mean(len(text.split()) for text in column.texts) for column in columns]
    alike = max(words) < 2 * min(words)
    return unbroken and alike and (len(set(lengths)) > 1 or min(words) >= 2)


def _narrowed(block: Block, chosen: str) -> Block:
    """With one column of results, and only the chosen column of text if one was chosen."""
    results, texts = block.having("results"), block.having("text")
    rivals = [c for kind in (results, texts) if len(kind) > 1 for c in kind if c.name]
    block.choices = [column.title for column in rivals]
    pick = next((c for c in rivals if chosen and name_of(c.name) == name_of(chosen)), None)
    if pick:
        block.columns = [c for c in block.columns if c is pick or c.job != pick.job]
    if len(block.having("results")) > 1:
        titles = [column.title for column in results]
        advice = f"Choose one with --column: {', '.join(titles)}."
        if not all(titles):
            advice = "Give each a heading, and choose one with --column."
        elif chosen:
            advice = f"None is headed '{chosen}'. {did_you_mean(chosen, titles)}"
        message = f"this table has {len(results)} columns of results. {advice}"
        raise InputError(message, results[1].cells[0].place)
    if pick and pick.job == "results":
        rolled = [not NO_RESULT.fullmatch(each.value) for each in pick.cells]
        for column in block.columns:
            column.cells = [each for each, kept in zip(column.cells, rolled, strict=True) if kept]
    return block
