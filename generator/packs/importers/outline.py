"""Tables in YAML, in whichever shape came naturally."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Annotated

from ...base.dice import Dice
from ...base.errors import InputError, Problem
from ...base.located import Node, key_of
from ...base.messages import problem, refusal
from ...base.records import Also, Via, choice_of, keys_of, reader
from ...base.spans import is_span
from ..entries import KINDS, Entry, TextEntry
from ..tables import Row, Table, fill
from .cells import JOBS, is_results_heading, joined, name_of, record_at, text_at, without_html

ENTRIES = ("entries", "rows", "results", "items")


def _die_named(text: str) -> Dice:
    return Dice.named(f"d{text}" if text.isdecimal() else text)


@dataclass
class LongForm:
    """A table that says more than its entries."""

    name: str = ""
    title: str = ""
    description: str = ""
    die: Annotated[Dice, Via(_die_named), Also("dice"), Also("roll")] | None = None
    replace: bool = False
    entries: (
        Annotated[Node, Also("rows"), Also("results"), Also("items"), Also("weights")] | None
    ) = None

    def describe(self, table: Table) -> None:
        table.title, table.replace = self.title or self.name, self.replace
        table.description, table.die = self.description, self.die


def read_outline(root: Node, name: str, alone: bool) -> list[Table]:
    """The tables of a YAML or JSON file, each with its own faults."""
    if root.is_null:
        return []
    if root.kind == "text":
        raise refusal("not-a-list", root.place)
    if (inner := root.get("tables")) and len(root.value) == 1 and inner.kind != "text":
        root = inner
    if root.kind == "list" and root.value and all(map(_has_entries, root.value)):
        named = [(f"{name}-{number}", item, item) for number, item in enumerate(root.value, 1)]
    elif root.kind == "list" or _is_one_table(root):
        named = [(name, root, root)]
    else:
        named = list(_members(root, "", alone))
    return [_table(*each, alone) for each in named]


def _members(group: Node, prefix: str, alone: bool) -> Iterator[tuple[str, Node, Node]]:
    """Each table's name, key and value. Those in a group are named like `people.hair`."""
    for key, value in group.value:
        name = prefix + choice_of(key.value)
        if key_of(key.value).startswith("x_"):
            continue
        if alone and key_of(key.value) in ("die", "dice", "roll") and value.kind == "text":
            raise InputError("this die has no table. Put its rows under `entries:`.", key.place)
        if prefix and value.kind == "text":  # a group's own name, or the like
            continue
        if _is_group(value) and (name not in KINDS or alone):
            yield from _members(value, f"{name}.", alone)
        else:
            yield name, key, value


def _is_group(node: Node) -> bool:
    if node.kind != "map" or not node.value or _has_entries(node):
        return False
    lists = [value.kind != "text" for _, value in node.value]
    holds_tables = any(_is_group(value) or _has_entries(value) for _, value in node.value)
    is_rolled = node.get("die") or any(is_span(key.value) for key, _ in node.value)
    return (all(lists) or holds_tables) and not is_rolled


def _has_entries(node: Node) -> bool:
    listed = any((found := node.get(key)) and found.kind != "text" for key in ENTRIES)
    return listed or _has_weights(node)


def _has_weights(node: Node) -> bool:
    return bool((found := node.get("weights")) and _is_weights(found))


def _is_one_table(root: Node) -> bool:
    """As against a mapping of names to tables."""
    texts = [key.value for key, value in root.value if value.kind == "text"]
    if root.get("entries") or _has_weights(root):
        return True
    is_named = {"name", "title"}.intersection(texts)
    if _has_entries(root) and (is_named or 0 < len(texts) == len(root.value) - 1):
        return True
    return any(is_span(key.value) for key, _ in root.value) or _is_weights(root)


def _is_weights(node: Node) -> bool:
    """`rain: 3`, `sun: 1`."""
    if node.kind != "map" or all(is_span(key.value) for key, _ in node.value):
        return False
    return all(value.kind == "text" and value.value.isdecimal() for _, value in node.value)


def _table(name: str, at: Node, node: Node, alone: bool) -> Table:
    table = Table(name, place=at.place, aliases=(name.replace(".", "-"),))
    if alone and _is_weights(node):
        table.faults.append(problem("bare-numbers", node.place))
        return table
    if _has_entries(node) or node.get("replace") or node.get("entries"):
        form: LongForm = reader(LongForm)(node, table.faults)
        form.describe(table)
        if at is node and form.name:
            table.name = name_of(form.name)
        if form.entries is None:
            table.faults.append(Problem("'entries' is missing here. Add it.", node.place))
            return table
        node = form.entries
    kind = KINDS.get(table.name, TextEntry)
    rows = _rows(node, table, kind)
    if alone and not any(_is_meant_as(kind, item) for _, item in rows):
        kind = TextEntry
    if kind is TextEntry:
        rows = [(results, _as_line(item)) for results, item in rows]
    return fill(table, rows, kind)


def _is_meant_as(kind: type[Entry], item: Node) -> bool:
    own = keys_of(kind).keys() - {"name", "text", *keys_of(Entry)}
    return item.kind == "map" and any(key_of(key.value) in own for key, _ in item.value)


def _rows(node: Node, table: Table, kind: type[Entry]) -> list[Row]:
    if node.kind == "text":
        return [(None, node)]
    if node.kind == "list":
        items = [item for item in node.value if not item.is_null]
        pairs = [item.value[0] for item in items if item.kind == "map" and len(item.value) == 1]
        if len(pairs) == len(items) and all(is_span(key.value) for key, _ in pairs):
            return pairs
        return [_without_results(item, kind) for item in items]
    if _is_weights(node):
        return [(None, record_at({"text": k, "weight": v}, k)) for k, v in node.value]
    if not any(is_span(key.value) for key, _ in node.value):
        if _is_meant_as(kind, node) or node.get("text"):
            return [(None, node)]  # one entry is a list of one
        if node.get("die") or node.get("title"):
            reader(LongForm)(node, table.faults)
        table.faults.append(problem("not-entries", node.place))
        return []
    said = {key.value: value for key, value in node.value if key_of(key.value) in keys_of(LongForm)}
    if said:  # `die: d6`, with the results beside it
        reader(LongForm)(record_at(said, node), table.faults).describe(table)
    return [(key, value) for key, value in node.value if key.value not in said]


def _without_results(item: Node, kind: type) -> Row:
    """Return the results and the rest of `{roll: 1-3, text: rain}`, or of one with min and max."""
    pairs = item.value if item.kind == "map" and len(item.value) > 1 else []
    ends = [pair for pair in pairs if JOBS.get(key_of(pair[0].value)) in ("low", "high")]
    if len(ends) != 2 or not all(end.kind == "text" and is_span(end.value) for _, end in ends):
        others = [pair for pair in pairs if key_of(pair[0].value) not in keys_of(kind)]
        ends = [pair for pair in others if is_results_heading(pair[0].value)][:1]
    if not ends or ends[0][1].kind == "map":
        return None, item
    numbers = [each for _, end in ends for each in (end.value if end.kind == "list" else [end])]
    rest = {key.value: value for key, value in pairs if all(key is not end for end, _ in ends)}
    results = " to ".join(str(number.value) for number in numbers)
    return text_at(results, ends[0][1]), record_at(rest, item)


def _as_line(item: Node) -> Node:
    """An entry with keys of the user's own choosing, as one text."""
    if item.kind == "text" and (plain := without_html(item.value)) != item.value:
        return text_at(plain, item)
    if item.kind != "map" or item.get("text") or (len(item.value) == 1 and not item.style):
        return item
    fields, first = {}, item
    columns: list[tuple[str, str]] = []
    for key, value in item.value:
        word = key_of(key.value)
        texts = value.value if value.kind == "list" else [value]
        if JOBS.get(word) in keys_of(Entry):
            fields[JOBS[word]] = value
        elif (
            any(text.kind != "text" for text in texts)
            or (get_close_matches(word, ["text", "weight"], 1, 0.75) and word != "height")
            or (value.is_null and item.style == "flow")
        ):
            return item  # a slip, which reading it as it stands will name
        else:
            first = first if columns else value
            columns.append((key.value, ", ".join(text.value for text in texts)))
    fields["text"] = text_at(without_html(joined(columns)), first)
    return record_at(fields, item)
