"""Reads and writes adventure and recipe files."""

import json
import os
from collections.abc import Callable
from copy import copy
from dataclasses import is_dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, TypeVar

import yaml

from ..base import located
from ..base.errors import InputError, Place, Source, did_you_mean
from ..base.files import CONTENT, read_source
from ..base.messages import problem, refusal
from ..base.records import Located, keys_of, read
from ..rules.names import is_built_in
from .migration import migrate
from .model import FORMAT, Adventure, Room
from .recipe import Recipe
from .references import references
from .targets import ID_PREFIXES, part_at
from .theme_art.checking import check_art

NAME = "adventure.yaml"
NOT_OURS = (
    "this is not a Delvepress adventure. To print another tool's dungeon, `import` it as Markdown."
)
PRESETS = CONTENT / "recipes"

_WithPaths = TypeVar("_WithPaths", Adventure, Recipe)
_Dumper: Any = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_RESOLVER: Any = yaml.resolver.Resolver()
_ALWAYS_WRITTEN = frozenset(located.bundled("adventure-keys")["always-written"])
_ON_ONE_LINE = frozenset(located.bundled("adventure-keys")["on-one-line"])
_ITEMS_ON_ONE_LINE = frozenset(located.bundled("adventure-keys")["items-on-one-line"])
_HEADER = """\
# A Delvepress adventure. Change anything, then print it again with `delvepress render`.
# <npc-2.name> and the like are filled in when printing.
"""


def locate(path: Path) -> Path:
    """A kit's folder stands for the adventure in it."""
    return path / NAME if path.is_dir() else path


def load(path: Path) -> Adventure:
    path = locate(path)
    if path.suffix.lower() in (".md", ".markdown"):
        raise refusal("markdown", Place(Source(str(path))))
    return parse(read_source(path), path.parent)


def parse(source: Source, folder: Path) -> Adventure:
    """Return the adventure, in the newest format. Its relative paths start from `folder`."""
    adventure = unmigrated(located.parse(source), folder)
    migrate(adventure)
    return adventure


def unmigrated(root: located.Node, folder: Path) -> Adventure:
    """Return the adventure in the format that its file has."""
    if root.kind != "map":
        raise refusal("not-an-adventure", root.place)
    version = root.get("delvepress")
    if not version and root.style == "flow" and _is_another_tools(root):
        raise InputError(NOT_OURS, Place(root.source))
    number = version.value if version and version.kind == "text" else ""
    if version and number.isdecimal() and float(number) > FORMAT:
        raise refusal("newer-format", version.place, version=number[:9])
    _refuse_misplaced_lists(root)
    has_npcs = (npcs := root.get("npcs")) and npcs.kind == "list"
    if not (has_npcs or any(map(root.get, ("dungeon", "party", "delvepress", "story")))):
        raise refusal("perhaps-a-recipe", root.place)
    adventure = _with_paths(read(Adventure, root), partial(_from, folder))
    adventure.home = folder
    if adventure.art:
        check_art(adventure.art)
    _settle_ids(adventure)
    _refuse_swallowed_backslashes(adventure)
    for room in adventure.dungeon.rooms:
        room.is_dead_end = "exits" in room.places and not room.exits
    return adventure


def _is_another_tools(root: located.Node) -> bool:
    """Tell whether many of a JSON file's keys mean nothing to us."""
    known = {*keys_of(Adventure), *keys_of(Recipe)}
    strange = [key for key, _ in root.value if key.value not in known and key.value[:2] != "x-"]
    return len(strange) > 1 and 3 * len(strange) > len(root.value)


def _refuse_swallowed_backslashes(adventure: Adventure) -> None:
    """Refuse a path such as "art\\tower.png", whose `\\t` YAML has read as a tab."""
    paths = [(thing.image, thing.place("image")) for thing in adventure.pictured() if thing.image]
    paths += [(adventure.print.templates or "", adventure.print.place("templates"))]
    paths += [(adventure.rules, adventure.place("rules"))]
    for path, place in paths:
        if place and not path.isprintable() and "\\" in place.source.line(place.line):
            raise InputError(located.BACKSLASH, place)


def _refuse_misplaced_lists(root: located.Node) -> None:
    problems = []
    for part, key in ("dungeon", "rooms"), ("party", "characters"):
        for node in root.get(part), root.get(key):
            if node and node.kind == "list":
                problems.append(problem("misplaced-list", node.place, key=key, part=part))
    if problems:
        raise InputError(problems)


def load_recipe(name: str | Path) -> Recipe:
    """A recipe file, or one of the presets by name."""
    path, presets = Path(name), {preset.stem: preset for preset in sorted(PRESETS.glob("*.yaml"))}
    if not path.is_file() and path.name == str(name) and not path.suffix:
        if path.name.lower() not in presets:
            advice = did_you_mean(path.name, presets)
            raise InputError(f"no recipe file or preset named '{name}'. {advice}")
        path = presets[path.name.lower()]
    root = located.load(path)
    if root.get("dungeon"):
        raise refusal("not-a-recipe", root.place)
    return _with_paths(read(Recipe, root), partial(_from, path.parent))


def _with_paths(record: _WithPaths, move: Callable[[str], str]) -> _WithPaths:
    """Return a copy with each of its paths changed by `move`."""
    result = copy(record)
    result.rules = record.rules and _rules_moved(record.rules, move)
    result.print = copy(record.print)
    result.print.templates = record.print.templates and move(record.print.templates)
    if isinstance(result, Adventure):
        result.recipe = _with_paths(result.recipe, move)
    else:
        result.pack = result.pack and [move(path) for path in result.pack]
        result.after = result.after and move(result.after)
    return result


def _rules_moved(name_or_path: str, move: Callable[[str], str]) -> str:
    if is_built_in(name_or_path):
        return name_or_path.lower()
    path = move(name_or_path)
    return f"./{path}" if is_built_in(path) else path


def _from(folder: Path, path: str) -> str:
    """A file's paths start from its folder; in memory they start from the working folder."""
    return os.path.normpath(folder / os.path.expanduser(path.replace("\\", "/")))


def _seen_from(folder: Path, path: str) -> str:
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # another drive
        return os.path.abspath(path)


def _settle_ids(adventure: Adventure) -> None:
    """Refuse an id used twice, and give one to whatever has none."""
    taken = {"patron", "party", "story"}
    problems = []
    for thing in adventure.things():
        thing.id = thing.id.lower()
        if thing.id in taken:
            problems.append(problem("id-in-use", thing.place("id"), id=thing.id))
        taken.update(filter(None, [thing.id]))
    if problems:
        raise InputError(problems)
    for route, prefix in ID_PREFIXES.items():
        # Past the highest in use, so that a new room never inherits a deleted room's mentions.
        numbers = (name.removeprefix(f"{prefix}-") for name in taken)
        number = max((int(n) for n in numbers if n.isdecimal() and len(n) < 9), default=0)
        for thing in part_at(adventure, route):
            if not thing.id:
                number += 1
                thing.id = f"{prefix}-{number}"
    for record, key, _ in references(adventure):
        if key != "carrier":  # which may be a name
            setattr(record, key, getattr(record, key).lower())


def plain(value: Any) -> Any:
    """A record as the dicts and lists that its file holds."""
    if isinstance(value, list):
        return [item if isinstance(item, str) else plain(item) for item in value]
    if isinstance(value, dict):
        return {name: plain(item) for name, item in value.items()}
    if not is_dataclass(value):
        return value
    data, of_room = {}, []
    if isinstance(value, Room):
        of_room = ["treasures", "exits"] if value.is_dead_end else ["treasures"]
    for key in keys_of(type(value)):
        item = getattr(value, key)
        if item in (None, "", {}):
            continue
        item = item if isinstance(item, str | int) else plain(item)
        is_default = item == getattr(type(value), key, item)
        if item or not is_default or key in _ALWAYS_WRITTEN or key in of_room:
            data[key] = item
    return data | (value.extras if isinstance(value, Located) else {})


def seen_from(folder: Path, adventure: Adventure) -> Adventure:
    """Return a copy whose paths start from `folder`, as they do in a file that is saved there."""
    return _with_paths(adventure, partial(_seen_from, folder))


def as_yaml(adventure: Adventure, folder: Path = Path()) -> str:
    """The file's text, for saving in `folder`."""
    return _HEADER + yaml_text(plain(seen_from(folder, adventure)))


def as_json(adventure: Adventure, folder: Path = Path(), indent: int | None = 2) -> str:
    return json.dumps(plain(seen_from(folder, adventure)), ensure_ascii=False, indent=indent) + "\n"


def yaml_text(data: Any, flow: bool = False, blocks: bool = False) -> str:
    """Return plain data in the file's style.

    Lines are never folded. With `blocks`, a text of several lines is written after `|`.
    """
    events: list[Any] = [yaml.StreamStartEvent(), yaml.DocumentStartEvent(explicit=False)]
    _add_events(events, data, "", flow)
    if blocks:
        events = [_as_block(event) for event in events]
    events += [yaml.DocumentEndEvent(explicit=False), yaml.StreamEndEvent()]
    text: str = yaml.emit(events, Dumper=_Dumper, allow_unicode=True, width=2**30)
    return text.removesuffix("...\n")


def _as_block(event: Any) -> Any:
    if isinstance(event, yaml.ScalarEvent) and "\n" in event.value:
        return yaml.ScalarEvent(None, None, (True, True), event.value + "\n", style="|")
    return event


def _add_events(events: list[Any], data: Any, key: str, flow: bool) -> None:
    flow = flow or key in _ON_ONE_LINE
    if isinstance(data, dict):
        events.append(yaml.MappingStartEvent(None, None, True, flow_style=flow))
        for name, item in data.items():
            events.append(_scalar(name))
            _add_events(events, item, name, flow)
        events.append(yaml.MappingEndEvent())
    elif isinstance(data, list):
        events.append(yaml.SequenceStartEvent(None, None, True, flow_style=flow))
        for item in data:
            _add_events(events, item, "", flow or key in _ITEMS_ON_ONE_LINE)
        events.append(yaml.SequenceEndEvent())
    else:
        events.append(_scalar(data))


@lru_cache(maxsize=4096, typed=True)
def _scalar(value: str | int) -> yaml.ScalarEvent:
    """Text that another YAML reader would take for something else, such as `no`, is quoted."""
    if not isinstance(value, str):
        return yaml.ScalarEvent(None, None, (True, False), str(value).lower())
    reads_as_text = _RESOLVER.resolve(yaml.ScalarNode, value, (True, False)).endswith(":str")
    return yaml.ScalarEvent(None, None, (reads_as_text, True), value, style='"' * ("\n" in value))


def differs(path: Path, text: str) -> bool:
    """Whether a file is there, and holds something else."""
    return path.is_file() and path.read_bytes() != text.encode()


def refuse_to_replace(path: Path, text: str) -> None:
    """Guards what a Keeper may have edited."""
    if differs(path, text):
        raise refusal("another-adventure", Place(Source(str(path))))
