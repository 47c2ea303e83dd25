"""Whether entries suit the game and the page: pictures that exist, rooms that are legal and fit."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from difflib import get_close_matches
from typing import Any

from ..adventure.model import FinaleScene
from ..adventure.props import picture_names, prop_named, prop_words
from ..base.errors import Place, Problem, did_you_mean
from ..base.located import bundled
from ..base.phrases import phrases
from ..base.records import choice_of
from ..rules.cards import DIFFICULTIES, successes
from ..rules.rooms import may_serve_drink
from .budgets import play_doubts
from .entries import (
    KINDS,
    Background,
    Entry,
    Finale,
    MonsterEntry,
    Scene,
    label,
    with_parts,
)
from .entry_pictures import picture_faults
from .placeholders import Placeholder, parts
from .tables import Table

NAME_WORDS = 5  # that a scene leaves for a monster's name

_PICTURES = {"setting": "settings", "body": "bodies", "shape": "shapes", "landmark": "landmarks"}
_DEEPEST = 4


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
            message = f"no picture for the prop '{name[:60]}', so it is left out. {advice}"
            yield Problem(message, scene.place("props"))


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
        message = "an alcohol room is always easy, so this can never be drawn. Make it easy."
        yield Problem(message, entry.place("difficulty"))
    if isinstance(entry, Background) and entry.d66 and not 1 <= entry.d66 % 10 <= 6:
        yield Problem(f"d66 cannot roll {entry.d66}. Use digits from 1 to 6.", entry.place("d66"))


def shortages(tables: Mapping[str, Table], mine: Sequence[Table]) -> Iterator[Problem]:
    """Rooms that the cards may call for, and that a replaced table cannot furnish."""
    for table in (table for table in mine if table.replace):
        entries: list[Any] = [entry for entry in tables[table.name].entries if entry.weight]
        for level in DIFFICULTIES if entries else ():
            lack = ""
            if table.name == "monsters" and all(entry.tier != level for entry in entries):
                lack = f"`tier: {level}`"
            if table.name == "scenes":
                level_scenes = [entry for entry in entries if entry.difficulty == level]
                if not any(map(_takes_damage, level_scenes)):
                    lack = f"`difficulty: {level}`" + " that can take damage cards" * bool(
                        level_scenes
                    )
            if lack:
                message = f"this replaces '{table.name}', and has no entry with {lack}, which a deal may need."
                yield Problem(f"{message} Add one, or remove `replace`.", table.place)


def _takes_damage(scene: Scene | Finale) -> bool:
    return not scene.alcohol and bool(scene.damage or not scene.figurative)


def doubts(table: Table, tables: Mapping[str, Table], drawn: Collection[str]) -> Iterator[Problem]:
    """What will roll, but probably not as its writer meant."""
    ids: dict[str, Place | None] = {}
    ruler = _Ruler(tables)
    for entry in table.entries:
        if table.name in KINDS and entry.id in ids and "id" in entry.places:
            yield Problem(
                f"the id '{entry.id}' is also at {ids[entry.id]}. Change one.", entry.place("id")
            )
        ids.setdefault(entry.id, entry.place("id"))
        for part in with_parts(entry):
            if not part.weight and not part.span:
                message = "with weight 0 this can never be drawn. Raise it, or delete the entry."
                yield Problem(message, part.place("weight"))
            for tag in (tag for tag in part.tags if tag not in phrases()["tags"]):
                if near := get_close_matches(tag, phrases()["tags"], 1, 0.8):
                    message = (
                        f"--avoid {near[0]} would miss the tag '{tag}'. Did you mean '{near[0]}'?"
                    )
                    yield Problem(message, part.place("tags"))
            if isinstance(part, MonsterEntry) and ruler.words(part.name) > NAME_WORDS:
                message = (
                    f"a room leaves {NAME_WORDS} words for a monster's name. Shorten this one."
                )
                yield Problem(message, part.place("name"))
            yield from play_doubts(part, ruler.words)
            yield from undrawn_props(part, drawn)
            if isinstance(part, Scene | Finale):
                yield from _scene_doubts(part)


def _scene_doubts(scene: Scene | Finale) -> Iterator[Problem]:
    shown = bundled("pictures")["settings"].get(choice_of(scene.setting), {}).get("hazard")
    if shown not in (None, scene.hazard):
        message = f"the picture '{scene.setting}' shows {shown}, but this is {scene.hazard}."
        yield Problem(f"{message} Choose another.", scene.place("setting"))
    if scene.alcohol and scene.damage:
        message = "an alcohol room has no damage cards, so this is never used. Delete it."
        yield Problem(message, scene.place("damage"))
    if scene.monster and "monster>" not in scene.monster.lower():
        yield Problem(
            "this never names the monster. Put <a monster> in it.", scene.place("monster")
        )


class _Ruler:
    """Counts the most words that a text can come to."""

    def __init__(self, tables: Mapping[str, Table]) -> None:
        self.tables = tables
        self.longest: dict[str, int] = {}

    def words(self, text: str, depth: int = 0) -> int:
        try:
            pieces = parts(text)
        except ValueError:  # reported with its entry
            return 0
        extra = sum(self._extra(part, depth) for part in pieces if isinstance(part, Placeholder))
        return extra + len("".join(p if isinstance(p, str) else "x" for p in pieces).split())

    def _extra(self, part: Placeholder, depth: int) -> int:
        if part.name not in self.tables or depth > _DEEPEST:
            return 0
        if part.name not in self.longest:
            self.longest[part.name] = 1  # what a loop counts for
            drawn = (
                self.words(label(entry), depth + 1) for entry in self.tables[part.name].entries
            )
            self.longest[part.name] = max(drawn, default=1)
        return self.longest[part.name] - 1 + part.article + bool(part.dice)
