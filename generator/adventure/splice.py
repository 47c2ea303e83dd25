"""Turns a change to the records into the smallest changes to their file's text."""

import json
import re
from collections.abc import Iterator
from dataclasses import is_dataclass
from itertools import zip_longest
from typing import Any

from ..base.located import Node, key_of
from ..base.records import Shorthand, keys_of
from .file import plain, yaml_text

_ANCHOR = re.compile(r"&[\w-]+")
_COMMENT = re.compile(r"(?<!\S)#.*")
_DASH = re.compile(r"^ *-(?=\s|\Z)", re.MULTILINE)
_KEY = re.compile(r"(?:&[\w-]+\s+(?:#.*\s+)*)?")  # what may stand before a mapping's first key
_UNSAFE_IN_JSON = re.compile("[\x7f-\x9f\u2028\u2029\ufeff]")


def scalars(node: Node) -> Iterator[Node]:
    """The keys and texts written inside a node, leaving out what it borrows by alias."""
    if node.style == "alias":
        return
    if node.kind == "text":
        yield node
        return
    for part in node.value if node.kind == "list" else (n for pair in node.value for n in pair):
        if part.start >= node.start:
            yield from scalars(part)


class Splice:
    """Collects cuts at the original's offsets; `result` makes them all."""

    def __init__(self, root: Node) -> None:
        self.root, self.text = root, root.source.text
        self.json = root.style == "flow" and root.value[0][0].style == '"'
        self.cuts: list[tuple[int, int, str]] = []

    def result(self) -> str:
        pieces, done = [], 0
        for start, end, new in sorted(self.cuts, key=lambda cut: cut[:2]):
            pieces += [self.text[done:start], new]
            done = max(done, end)
        return "".join(pieces) + self.text[done:]

    def change(self, node: Node, old: Any, new: Any, flow: bool = False) -> None:
        """Make `node`, which reads as `old`, read as `new`. `flow`: it stands inside brackets."""
        if old == new:
            return
        if node.style == "alias" and node.kind == "map" and is_dataclass(new):
            self._override(node, old, new)
        elif node.style == "alias" or node.is_null or new is None:
            self.write(node, new, flow)
        elif is_dataclass(new):
            self._record(node, old, new, flow)
        elif isinstance(new, list) and node.kind == "list":
            self._list(node, old, new, flow)
        elif isinstance(new, list) and len(old) == len(new) == 1:  # one thing is a list of one
            self.change(node, old[0], new[0], flow)
        else:
            self.write(node, new, flow)

    def write(self, node: Node, value: Any, flow: bool) -> None:
        self.overwrite(node, self._inline(plain(value), flow))

    def overwrite(self, node: Node, written: str) -> None:
        if anchor := _ANCHOR.match(self.text, node.start):
            written = f"{anchor[0]} {written}"
        if node.start == node.end:  # nothing followed the colon
            written = f" {written}"
        self._cut(node.start, self._end(node), written, [node])

    def _override(self, alias: Node, old: Any, new: Any) -> None:
        """Make `*odo` into `{<<: *odo, name: Nan}`, which leaves Odo alone."""
        pairs = [f"<<: {self.text[alias.start : alias.end]}"]
        for name, key in keys_of(type(new)).items():
            if getattr(old, name) != (now := getattr(new, name)):
                spelt = next((s for s in key.spellings if alias.get(s)), name)
                pairs.append(f"{spelt}: {self._inline(plain(now), True)}")
        self.overwrite(alias, f"{{{', '.join(pairs)}}}")

    def _record(self, node: Node, old: Any, new: Any, flow: bool) -> None:
        keys = keys_of(type(new))
        bare = next((key.name for key in keys.values() if Shorthand in key.marks), "")
        pairs = {key_of(k.value): (k, v) for k, v in node.value} if node.kind == "map" else {}
        if node.kind != "map" or (bare and not node.style and not pairs.keys() & keys):
            # An id that it only had by position stays unwritten, or its neighbours' would shift.
            said = {bare: getattr(new, bare)} | _said(old, new, False) if bare else plain(new)
            self.write(node, said[bare] if said.keys() == {bare} else said, flow)
            return
        flow = node.style == "flow"
        own = {name: pair for name, pair in pairs.items() if pair[0].start >= node.start}
        merges = "<<" in self.text[node.start : node.end]
        added: list[tuple[Node | None, str, Any]] = []
        before: Node | None = None
        for name in keys:
            was, now = getattr(old, name), getattr(new, name)
            key, value = next((own[s] for s in keys[name].spellings if s in own), (None, None))
            if key is None or value is None:
                if was != now:
                    # Overriding a merged key takes the spelling that the key has there.
                    spelt = next((s for s in keys[name].spellings if s in pairs), name)
                    added.append((before, spelt, _said(was, now, spelt in pairs)))
                continue
            alone = not (flow or merges or self.text[self._line(key.start) : key.start].strip())
            if was != now and (now in ("", None) or (name, now) == ("tags", [])) and alone:
                self._cut_lines(self._line(key.start), [key, value])
                continue
            self.change(value, was, now, flow)
            before = value
        for before, name, data in added:
            self._add(node, before, name, data, bool(own) or merges)

    def _add(self, node: Node, before: Node | None, name: str, data: Any, filled: bool) -> None:
        if node.style != "flow":
            first = _KEY.match(self.text, node.start)
            column = self._column(first.end() if first else node.start)
            bare_key = f"\n{' ' * column}{name}:"
            pair = bare_key if data is None else self._block({name: data}, column)
            self._insert(self._below(before or node, column), pair)
            return
        pair = f"{self._inline(name, True)}: {self._inline(data, True)}"
        if before:
            last_key = next(key for key, value in node.value if value is before)
            self._insert(before.end, self._comma(last_key) + pair)
        else:
            self._insert(self.text.index("{", node.start) + 1, pair + ", " * filled)
            if not filled and len(self.cuts) > 1 and self.cuts[-2][0] == self.cuts[-1][0]:
                self.cuts[-1] = (*self.cuts[-1][:2], f", {pair}")

    def _list(self, node: Node, old: list[Any], new: list[Any], flow: bool) -> None:
        """Fill the places of the old items in order. One that moves takes its comments along."""
        items = [item for item in node.value if not item.is_null]
        if not items or (node.style == "flow" and not new):
            self.write(node, new, flow)
            return
        flow, origins = node.style == "flow", _origins(old, new)
        gone = _left_out(old, new, origins)
        kept = [index for index in range(len(old)) if index not in gone]
        if all(origin in (None, place) for place, origin in enumerate(origins)):
            origins[: len(kept)] = kept  # nothing has moved, so each is changed where it stands
        for value, origin, place in zip_longest(new, origins, kept):
            if origin is None:
                text = self._new_item(node, items[-1], value)
            elif origin != place:
                text = self._moved_item(node, items[origin], old[origin], value)
            else:
                self.change(items[origin], old[origin], value, flow)
                continue
            if place is None:
                between = self._comma(items[-1]) if flow else "\n"
                self._insert(self._span(node, items[-1])[1], between + text)
            else:
                self.cuts.append((*self._span(node, items[place]), text))
        for index in gone:
            item = items[index]
            if not flow:
                self._cut_lines(self._dash(node, item), [item])
            elif index < kept[0]:
                self._cut(item.start, items[index + 1].start, "", [item])
            else:
                self._cut(items[index - 1].end, item.end, "", [item])

    def _new_item(self, node: Node, neighbour: Node, value: Any) -> str:
        if node.style == "flow":
            return self._inline(plain(value), True)
        dash = self.text.index("-", self._dash(node, neighbour))
        return self._block([plain(value)], self._column(dash))[1:]

    def _moved_item(self, node: Node, item: Node, old: Any, new: Any) -> str:
        inner = Splice(self.root)
        inner.change(item, old, new, node.style == "flow")
        (start, end), result = self._span(node, item), inner.result()
        return result[start : len(result) - (len(self.text) - end)]

    def _inline(self, data: Any, flow: bool) -> str:
        if data is None:
            return "null"
        if self.json:
            written = json.dumps(data, ensure_ascii=False)
            return _UNSAFE_IN_JSON.sub(lambda odd: f"\\u{ord(odd[0]):04x}", written)
        if flow or isinstance(data, list | dict):
            return yaml_text([data], flow=True).strip()[1:-1]
        return yaml_text([data]).removeprefix("- ").rstrip("\n")

    def _block(self, data: Any, column: int) -> str:
        return "".join(f"\n{' ' * column}{line}" for line in yaml_text(data)[:-1].split("\n"))

    def _comma(self, neighbour: Node) -> str:
        """A comma, and a new line if the neighbour has one to itself."""
        indent = self.text[self._line(neighbour.start) : neighbour.start]
        return ", " if indent.strip() else f",\n{indent}"

    def _insert(self, at: int, new: str) -> None:
        self.cuts.append((at, at, new))

    def _cut(self, start: int, end: int, new: str, nodes: list[Node]) -> None:
        if comments := self._comments(start, end, nodes):
            indent = "\n" + " " * self._column(start)
            more = self.text[end : self._line_end(end)].strip()
            new += " " + indent.join(comments) + (indent if more else "")
        self.cuts.append((start, end, new))

    def _cut_lines(self, start: int, nodes: list[Node]) -> None:
        end = self._line_end(self._end(nodes[-1]))
        line = self.text[start:end]
        indent = line[: len(line) - len(line.lstrip(" "))]
        kept = "".join(f"\n{indent}{comment}" for comment in self._comments(start, end, nodes))
        self.cuts.append((max(0, start - 1), end, kept))

    def _comments(self, start: int, end: int, nodes: list[Node]) -> list[str]:
        """Those in a stretch that is about to go. They are the Keeper's, so they stay."""
        if "#" not in self.text[start:end]:
            return []
        between = []
        for scalar in sorted((s for node in nodes for s in scalars(node)), key=lambda s: s.start):
            header = scalar.style in ("|", ">")
            between.append(
                self.text[start : self._line_end(scalar.start) if header else scalar.start]
            )
            start = self._end(scalar)
        return _COMMENT.findall("\n".join([*between, self.text[start:end]]))

    def _dash(self, node: Node, item: Node) -> int:
        """The start of the line on which an item of a block list has its dash."""
        at = self._line(item.start)
        while at > node.start and not _DASH.match(self.text, at):
            at = self._line(at - 1)
        return at

    def _span(self, node: Node, item: Node) -> tuple[int, int]:
        """An item's lines, with the comments just above it and those indented below it."""
        if node.style == "flow":
            return item.start, item.end
        start = self._dash(node, item)
        depth = self.text.index("-", start) - start
        above = re.compile(rf" {{0,{depth}}}#")
        while start and above.match(self.text, self._line(start - 1)):
            start = self._line(start - 1)
        return start, self._below(item, depth)

    def _below(self, node: Node, depth: int) -> int:
        """The end of a node's last line, or of the comments under it that are indented further."""
        end, below = self._line_end(self._end(node)), re.compile(rf"\n {{{depth + 1},}}#.*")
        while comment := below.match(self.text, end):
            end = comment.end()
        return end

    def _end(self, node: Node) -> int:
        """A block scalar's own end lies past its last line break."""
        end = node.end
        while end > node.start and self.text[end - 1] in " \n":
            end -= 1
        return end

    def _line(self, at: int) -> int:
        return self.text.rfind("\n", 0, at) + 1

    def _line_end(self, at: int) -> int:
        found = self.text.find("\n", at)
        return len(self.text) if found < 0 else found

    def _column(self, at: int) -> int:
        return at - self._line(at)


def _said(old: Any, new: Any, in_full: bool) -> Any:
    """What a new key must hold. `old` is its default, which need not be repeated."""
    if in_full or old is None or not is_dataclass(new):
        return plain(new)
    changed = (key for key in keys_of(type(new)) if getattr(old, key) != getattr(new, key))
    return {key: _said(getattr(old, key), getattr(new, key), False) for key in changed}


def _origins(old: list[Any], new: list[Any]) -> list[int | None]:
    """Return, for each of `new`, the index of the record of `old` that was read from the same lines."""
    indexes = {id(item.node): n for n, item in enumerate(old) if getattr(item, "node", None)}
    return [indexes.pop(id(getattr(item, "node", None)), None) for item in new]


def _left_out(old: list[Any], new: list[Any], origins: list[int | None]) -> list[int]:
    """Which items to drop from a list that shrinks: first those that `new` no longer has."""
    last_first = [n for n in reversed(range(len(old))) if n not in origins]
    return sorted(sorted(last_first, key=lambda n: old[n] in new)[: max(0, len(old) - len(new))])
