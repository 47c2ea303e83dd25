"""Finds entries that cannot be used, and those that will roll but probably not as their writer meant."""

from collections.abc import Callable, Collection, Iterator, Mapping
from difflib import get_close_matches
from typing import Any

from ..adventure.model import FinaleScene, Way
from ..adventure.props import picture_names, prop_named, prop_words
from ..adventure.targets import records
from ..base.errors import InputError, Problem, did_you_mean
from ..base.located import bundled
from ..base.messages import problem
from ..base.phrases import phrases
from ..base.records import choice_of
from ..rules.cards import DIFFICULTIES, successes
from ..rules.rooms import may_serve_drink
from . import entries as kinds
from .entries import KINDS, Entry, label, with_parts
from .entry_pictures import picture_of
from .placeholders import parts, placeholders
from .tables import Table

_PICTURES = {"setting": "settings", "body": "bodies", "shape": "shapes", "landmark": "landmarks"}
WAYS = 2
KNACKS_EACH = 2
_DEEPEST = 4  # of the tables that are followed to count words

Doubts = Iterator[tuple[str, str]]  # each a key, and what to say of it


def unknown_pictures(thing: Any, drawn: Collection[str] = ()) -> Iterator[Problem]:
    """For an entry, a theme, or a room, monster or treasure of an adventure."""
    for scene in _side_scenes(thing):
        yield from unknown_pictures(scene, drawn)
    for key, group in _PICTURES.items():
        own = [] if key == "setting" else list(drawn)  # a setting is a procedure, not a drawing
        known, name = picture_names(group) + own, choice_of(getattr(thing, key, ""))
        synonyms = bundled("pictures")[group].values() if key in ("body", "shape") else ()
        if name and name not in known and not any(name in words for words in synonyms):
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
        try:
            picture_of(part)
        except InputError as error:
            yield from error.problems
        except (OSError, ValueError):
            yield Problem("this cannot be a file's name. Correct it.", part.place("image"))
    match entry:
        case kinds.Scene(alcohol=True) if not may_serve_drink(successes(entry.difficulty), 0):
            yield problem("hard-alcohol-room", entry.place("difficulty"))
        case kinds.Background(d66=int(roll)) if not 1 <= roll % 10 <= 6:
            yield Problem(f"d66 cannot roll {roll}. Use digits from 1 to 6.", entry.place("d66"))


def shortages(table: Table) -> Iterator[Problem]:
    """Rooms that the cards may call for, and that a table in place of ours cannot furnish."""
    entries: list[Any] = [entry for entry in table.entries if entry.weight]
    for level in DIFFICULTIES if entries else ():
        scenes = [each for each in entries if table.name == "scenes" and each.difficulty == level]
        if table.name == "monsters" and all(entry.tier != level for entry in entries):
            yield problem("lacking-entry", table.place, name=table.name, lack=f"`tier: {level}`")
        elif table.name == "scenes" and not any(map(_takes_damage, scenes)):
            lack = f"`difficulty: {level}`" + " that can take damage cards" * bool(scenes)
            yield problem("lacking-entry", table.place, name=table.name, lack=lack)


def _takes_damage(scene: kinds.Scene) -> bool:
    return not scene.alcohol and bool(scene.damage or not scene.figurative)


def doubts(table: Table, tables: Mapping[str, Table], drawn: Collection[str]) -> Iterator[Problem]:
    """Yield the doubts about a table. They are only about keys that are given."""
    first_with, ruler = dict[str, Entry](), _ruler(tables)
    for entry in table.entries:
        first = first_with.setdefault(entry.id, entry)
        if table.name in KINDS and first is not entry and "id" in entry.places:
            yield problem("same-id", entry.place("id"), id=entry.id, first=first.place("id"))
        for _, record in records(entry):
            for key, message in (*_too_long(record, ruler), *_doubts_of(record)):
                yield Problem(message, record.place(key))
            yield from undrawn_props(record, drawn)


def _too_long(record: object, ruler: Callable[[str], int]) -> Doubts:
    for kind in type(record).__mro__:
        for key, most in bundled("entry-texts")["budgets"].get(kind.__name__, {}).items():
            value = getattr(record, key)
            count = max(map(ruler, value if isinstance(value, list) else [value]), default=0)
            if (over := count - int(most)) > 0:
                yield key, f"this runs to {count} words, and the page leaves {most}. Cut {over}."


def _doubts_of(record: Any) -> Doubts:
    if isinstance(record, Entry):
        if not record.weight and not record.span:
            yield "weight", "with weight 0 this can never be drawn. Raise it, or delete the entry."
        for tag in (tag for tag in record.tags if tag not in phrases()["tags"]):
            for near in get_close_matches(tag, phrases()["tags"], 1, 0.8):
                yield "tags", f"--avoid {near} would miss the tag '{tag}'. Did you mean '{near}'?"
    if ways := getattr(record, "ways", None):
        if len(ways) != WAYS:
            yield "ways", f"a scene has two ways, and this has {len(ways)}. Give two."
        elif (knack := ways[0].knack) and knack == ways[1].knack:
            yield "ways", f"both ways are for '{knack}'. Change one, to suit more characters."
    match record:
        case Way(knack=None):
            yield "", "this way has no knack. Add one, such as `knack: climb`."
        case kinds.SceneBase():
            yield from _scene_doubts(record)
        case kinds.LinkEntry(name="") if record.kind:
            yield "", "other rooms speak of a link by name. Add a `name`."
        case kinds.Background() if len(set(record.knacks)) not in (0, KNACKS_EACH):
            yield "knacks", "a background has two different knacks. Give two."
        case kinds.Premise():
            yield from _premise_doubts(record)


def _scene_doubts(scene: kinds.SceneBase) -> Doubts:
    shown = bundled("pictures")["settings"].get(choice_of(scene.setting), {}).get("hazard")
    if shown not in (None, scene.hazard):
        message = f"the picture '{scene.setting}' shows {shown}, but this is {scene.hazard}."
        yield "setting", f"{message} Choose another."
    if scene.alcohol and scene.damage:
        yield "damage", "an alcohol room has no damage cards, so this is never used. Delete it."
    for key in ("monster", "second_monster"):
        if (text := getattr(scene, key)) and "monster>" not in text.lower():
            yield key, "this never names the monster. Put <a monster> in it."


def _premise_doubts(premise: kinds.Premise) -> Doubts:
    if premise.job != "fetch" and not premise.subject:
        yield "job", f"the job '{premise.job}' is about someone or something. Add a `subject`."
    if premise.job == "escape" and not premise.entrance:
        yield "job", "an escape starts at the far end, not at the theme's door. Add an `entrance`."
    if bool(premise.approach) != bool(premise.getaway):
        given, lacking = ("approach", "getaway") if premise.approach else ("getaway", "approach")
        yield given, f"a finale has three scenes or one. Add `{lacking}`."
    if premise.secrets and premise.leverage.secret:
        yield "secrets", "`leverage` has a secret, so these are never used. Delete them."


def _ruler(tables: Mapping[str, Table]) -> Callable[[str], int]:
    """Return a function that counts the most words that a text can come to."""
    longest: dict[str, int] = {}

    def words(text: str, depth: int = 0) -> int:
        count = len("".join(part if isinstance(part, str) else "x" for part in parts(text)).split())
        for part in (p for p in placeholders(text) if p.name in tables and depth <= _DEEPEST):
            if part.name not in longest:
                longest[part.name] = 1  # what a loop counts for
                texts = map(label, tables[part.name].entries)
                longest[part.name] = max((words(each, depth + 1) for each in texts), default=1)
            count += longest[part.name] - 1 + part.article + bool(part.dice)
        return count

    return words
