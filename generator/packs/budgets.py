"""Whether an entry's ways, job and leverage are whole, and short enough for the page."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from ..adventure.model import FinaleScene
from ..base.errors import Problem
from ..base.records import Located
from ..rules.cards import DIFFICULTIES
from .entries import Background, Entry, LinkEntry, NpcEntry, Premise, Scene, SceneBase

WAYS = 2
KNACKS_EACH = 2
MOST_WORDS = 45  # in a scene's text, which is heard once

# The most words for each key.
_WAY = {"text": 12, "short": 4, "find": 6}
_AFTER = {"drained": 14, "flooded": 14, "dropped": 14}
_SCENE = {"second_monster": 7, "insults": 9, **_AFTER}
_SIDE_SCENE = {"text": MOST_WORDS, "short": 12, **_AFTER}
_FINALE_TEXT = dict.fromkeys(DIFFICULTIES, MOST_WORDS)
_LINK = {
    "name": 4,
    "action": 5,
    "text": 22,
    "wanted": 16,
    "unwanted": 16,
    "load": 5,
    "gain": 16,
    "price": 14,
}
_NPC = {"wanted": 7}
_PREMISE = {"subject": 8, "costly": 35, "goal": 14}
_LEVERAGE = {"secret": 18, "favour": 18}
_OBJECT = {"name": 5, "text": 18}

CountWords = Callable[[str], int]


def play_doubts(entry: Entry, words: CountWords) -> Iterator[Problem]:
    """Only about keys that are given: a pack may do without any of them."""
    match entry:
        case SceneBase():
            own = {"text": MOST_WORDS} if isinstance(entry, Scene) else {}
            yield from _too_long(entry, _SCENE | own, words)
            yield from _way_doubts(entry, words)
            if entry.second_monster and "monster>" not in entry.second_monster.lower():
                message = "this never names the monster. Put <a monster> in it."
                yield Problem(message, entry.place("second_monster"))
        case LinkEntry():
            yield from _too_long(entry, _LINK, words)
            if entry.kind and not entry.name:
                yield Problem("other rooms speak of a link by name. Add a `name`.", entry.place())
        case NpcEntry():
            yield from _too_long(entry, _NPC, words)
        case Background() if entry.knacks and len(set(entry.knacks)) != KNACKS_EACH:
            yield Problem("a background has two different knacks. Give two.", entry.place("knacks"))
        case Premise():
            yield from _premise_doubts(entry, words)


def _too_long(record: Located, budgets: Mapping[Any, int], words: CountWords) -> Iterator[Problem]:
    for key, most in budgets.items():
        value = getattr(record, key)
        count = max(map(words, value if isinstance(value, list) else [value]), default=0)
        if count > most:
            message = f"this runs to {count} words, and the page leaves {most}. Cut {count - most}."
            yield Problem(message, record.place(key))


def _way_doubts(scene: SceneBase | FinaleScene, words: CountWords) -> Iterator[Problem]:
    if scene.ways and len(scene.ways) != WAYS:
        message = f"a scene has two ways, and this has {len(scene.ways)}. Give two."
        yield Problem(message, scene.place("ways"))
    knacks = set()
    for way in scene.ways:
        yield from _too_long(way, _WAY, words)
        if not way.knack:
            yield Problem("this way has no knack. Add one, such as `knack: climb`.", way.place())
        elif way.knack in knacks:
            message = f"both ways are for '{way.knack}'. Change one, to suit more characters."
            yield Problem(message, way.place("knack"))
        knacks.add(way.knack)


def _premise_doubts(premise: Premise, words: CountWords) -> Iterator[Problem]:
    yield from _too_long(premise, _PREMISE, words)
    yield from _too_long(premise.leverage, _LEVERAGE, words)
    yield from _too_long(premise.finale.text, _FINALE_TEXT, words)
    for piece in filter(None, (premise.leverage.object, *premise.leverage.more)):
        yield from _too_long(piece, _OBJECT, words)
    for scene in filter(None, (premise.approach, premise.getaway)):
        yield from _too_long(scene, _SIDE_SCENE, words)
        yield from _way_doubts(scene, words)
    if premise.job != "fetch" and not premise.subject:
        message = f"the job '{premise.job}' is about someone or something. Add a `subject`."
        yield Problem(message, premise.place("job"))
    if premise.job == "escape" and not premise.entrance:
        message = "an escape starts at the far end, not at the theme's door. Add an `entrance`."
        yield Problem(message, premise.place("job"))
    if bool(premise.approach) != bool(premise.getaway):
        given, lacking = ("approach", "getaway") if premise.approach else ("getaway", "approach")
        yield Problem(f"a finale has three scenes or one. Add `{lacking}`.", premise.place(given))
    if premise.secrets and premise.leverage.secret:
        message = "`leverage` has a secret, so these are never used. Delete them."
        yield Problem(message, premise.place("secrets"))
