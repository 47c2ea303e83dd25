"""Tracery's grammars: symbols and their rules, which draw on each other with `#symbol#`."""

import re

from ...base.errors import Problem
from ...base.located import Node
from ..tables import Table
from .grid import Grid
from .headings import name_of, text_at
from .inline import from_tracery

_UNREAD = re.compile(r"\[[\w-]+:[^\]]*\]|#[\w.-]+#")


def _rules(node: Node) -> list[Node]:
    return node.value if node.kind == "list" else [node]


def is_tracery(root: Node) -> bool:
    if root.kind != "map":
        return False
    symbols = {key.value for key, _ in root.value}
    rules = [rule for _, node in root.value for rule in _rules(node)]
    return all(rule.kind == "text" for rule in rules) and any(
        name in symbols for rule in rules for name in re.findall(r"#([\w-]+)[#.]", rule.value)
    )


def read_tracery(root: Node) -> list[Grid]:
    """A grid for each symbol, with `origin` first."""
    symbols = {key.value for key, _ in root.value}
    grids = []
    for key, node in sorted(root.value, key=lambda pair: pair[0].value != "origin"):
        about = Table(name_of(key.value), place=key.place)
        rules = [text_at(from_tracery(rule.value, symbols), rule) for rule in _rules(node)]
        for rule in rules:
            if left := _UNREAD.search(rule.value):
                message = f"{left[0]} is an action, or names no symbol. Write its words out."
                about.faults.append(Problem(message, rule.place))
            elif not rule.value.strip():
                message = "an empty rule cannot be rolled. Give it words, or delete it."
                about.faults.append(Problem(message, rule.place))
        grids.append(Grid([[text_at("text", key)], *([rule] for rule in rules)], about, True))
    return grids
