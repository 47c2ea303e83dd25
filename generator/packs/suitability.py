"""Finds entries that cannot be used: pictures that do not exist, and rooms that are not legal."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from difflib import get_close_matches
from typing import Any

from ..adventure.model import FinaleScene
from ..adventure.props import picture_names, prop_named, prop_words
from ..base.errors import Problem, did_you_mean
from ..base.located import bundled
from ..base.messages import problem
from ..base.records import choice_of
from ..rules.cards import DIFFICULTIES, successes
from ..rules.rooms import may_serve_drink
from .entries import Background, Entry, Scene, with_parts
from .entry_pictures import picture_faults
from .tables import Table

_PICTURES = {"setting": "settings", "body": "bodies", "shape": "shapes", "landmark": "landmarks"}


def unknown_pictures(thing: Any, drawn: Collection[str] = ()) -> Iterator[Problem]:
    """For an entry, a theme, or a room, monster or treasure of an adventure."""
    for scene in _side_scenes(thing):
        yield from unknown_pictures(scene, drawn)
    for key, group in _PICTURES.items():
        own = [] if key == "setting" else list(drawn)  # a setting is a procedure, not a drawing
        known, name = picture_names(group) + own, choice_of(getattr(thing, key, ""))
        if not name or name in known:
            continue
        kinds = bundled("pictures")[group].values() if key in ("body", "shape") else ()
        if any(name in words for words in kinds):
            continue
        advice = did_you_mean(name, known)
        yield Problem(f"no picture for the {key} '{name[:60]}'. {advice}", thing.place(key))


def _side_scenes(thing: Any) -> list[FinaleScene]:
    scenes = (getattr(thing, key, None) for key in ("approach", "getaway"))
    return [scene for scene in scenes if scene]


def undrawn_props(scene: Any, drawn: Collection[str] = ()) -> Iterator[Problem]:
    """For a scene of a pack, or a room of an adventure. Its picture passes over these."""
    for side_scene in _side_scenes(scene):
        yield from undrawn_props(side_scene, drawn)
    for name in getattr(scene, "props", ()):
        if prop_named(name, drawn) is None:
            near = get_close_matches(name.lower(), [*drawn, *prop_words()], 1, 0.8)
            advice = f"Did you mean '{near[0]}'?" if near else "Use a plainer noun, or delete it."
            yield problem("undrawn-prop", scene.place("props"), name=name, advice=advice)


def faults(entry: Entry, drawn: Collection[str]) -> Iterator[Problem]:
    """What stops an entry from being rolled."""
    for part in with_parts(entry):
        yield from unknown_pictures(part, drawn)
        yield from picture_faults(part)
    if (
        isinstance(entry, Scene)
        and entry.alcohol
        and not may_serve_drink(successes(entry.difficulty), 0)
    ):
        yield problem("hard-alcohol-room", entry.place("difficulty"))
    if isinstance(entry, Background) and entry.d66 and not 1 <= entry.d66 % 10 <= 6:
        yield Problem(f"d66 cannot roll {entry.d66}. Use digits from 1 to 6.", entry.place("d66"))


def shortages(tables: Mapping[str, Table], mine: Sequence[Table]) -> Iterator[Problem]:
    """Rooms that the cards may call for, and that a replaced table cannot furnish."""
    for table in (table for table in mine if table.replace):
        entries: list[Any] = [entry for entry in tables[table.name].entries if entry.weight]
        for level in DIFFICULTIES if entries else ():
            if lack := _lack(table.name, entries, level):
                yield problem("lacking-entry", table.place, name=table.name, lack=lack)


def _lack(table: str, entries: list[Any], level: str) -> str:
    if table == "monsters" and all(entry.tier != level for entry in entries):
        return f"`tier: {level}`"
    scenes = [entry for entry in entries if table == "scenes" and entry.difficulty == level]
    if table == "scenes" and not any(map(_takes_damage, scenes)):
        return f"`difficulty: {level}`" + " that can take damage cards" * bool(scenes)
    return ""


def _takes_damage(scene: Scene) -> bool:
    return not scene.alcohol and bool(scene.damage or not scene.figurative)
