"""Every text of an entry, and which placeholders besides tables it may use."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..adventure.model import Way
from ..base.english import PRONOUN_FORMS
from ..base.errors import Place
from ..base.records import Located
from . import entries as kinds
from .entries import KINDS, SCENE_PROSE
from .pack import About

NOTHING: frozenset[str] = frozenset()
MONSTER = frozenset(["monster"])
PRONOUNS = frozenset(PRONOUN_FORMS)
FINALE = frozenset(["boss", "prize"])
STORY = FINALE | {"patron", "finale", "creditor", "debt", "reward"}
NPC = STORY | PRONOUNS | {"other"}
CHARACTER = PRONOUNS | {"npc"}
LOAD = frozenset(["load"])
CLUES = frozenset(["link", "where", "effect", "room", "way"])
GIVEN = MONSTER | NPC | CHARACTER

# The plain tables that rolling draws from by name, and what each may use.
PLAIN_TABLES = {
    "names": NOTHING,
    "seed-adjectives": NOTHING,
    "seed-nouns": NOTHING,
    "any-damage": NOTHING,
    "any-trait": NOTHING,
    "any-drained": NOTHING,
    "any-flooded": NOTHING,
    "any-dropped": LOAD,
    "any-load": NOTHING,
    "any-smashed": LOAD,
    "any-way-out": NOTHING,
    "any-wanted": STORY,
    "any-secret": STORY,
    "any-favour": STORY,
    "any-object": STORY,
    "any-witness": STORY,
    "any-costly": STORY,
    "leverage-rumour": STORY | {"place"},
    "any-monster": MONSTER,
    "second-monster": MONSTER,
}
# Those of a campaign's later games. Each may also use the earlier game's <place> and <creditor>.
_CAMPAIGN_TABLES = {
    "won costly lost played": {"patron", "boss", "prize"},
    "own-won own-costly own-lost own-game": {"title"},
    "drowned fell died-in": {"name", "room", *PRONOUNS},
    "died": {"name", *PRONOUNS},
    "also-dead others-dead scarred befriended wronged got-away at-large": {"who"},
    "debt-fell debt-rose debt-stood debt-paid": {"before", "debt"},
    "no-deaths new-debt growth threat plea keep weapon supplies specialist bribe": set(),
    "early-paid early-ruin": set(),
    "after-won after-costly after-lost": {"client", "patron", "boss", "prize"},
    "after-played": {"client"},
    "after-wronged after-befriended": {"client", "name", *PRONOUNS},
    "after-let-down": {"client", "name", "link", *PRONOUNS},
    "after-escaped": {"client", "foe"},
    "sluice-used lure-used drop-used shortcut-used": {"client", "link"},
    "sluice-left lure-left drop-left shortcut-left": {"client", "link"},
    "epitaph epitaph-drowned epitaph-fell": PRONOUNS,
    "grudge-theft": {"name", "treasure"},
    "grudge-death": {"name"},
    "grudge-won grudge-costly grudge-lost grudge-met": {"room"},
    "contact": {"npc"},
    "epilogue epilogue-by-trade": {"name", *PRONOUNS},
    "mourning": {"name", "dead", *PRONOUNS},
}
PLAIN_TABLES |= {
    f"campaign-{name}": frozenset({"place", "creditor", *given})
    for names, given in _CAMPAIGN_TABLES.items()
    for name in names.split()
}
PLAIN_TABLES["campaign-business"] = MONSTER
ROLLED = (*KINDS, *PLAIN_TABLES)


class Wording(NamedTuple):
    key: str
    text: str
    place: Place | None
    given: frozenset[str]
    always: bool  # written whenever its entry is, so that later texts can use what it names


def _of(
    record: Located, keys: str, given: frozenset[str], always: bool = True
) -> Iterator[Wording]:
    for key in keys.split():
        value = getattr(record, key)
        for text in filter(None, value if isinstance(value, list) else [value]):
            yield Wording(key, text, record.place(key), given, always and isinstance(value, str))


def _scene(scene: kinds.SceneBase, given: frozenset[str]) -> Iterator[Wording]:
    yield from _of(scene, "damage trait insults", given)
    yield from _aftermath(scene, given)
    yield from _of(scene, "monster second_monster", given | MONSTER, always=False)
    yield from _of(scene, " ".join(SCENE_PROSE), given)
    yield from _ways(scene.ways, given)


def _aftermath(
    scene: kinds.SceneBase | kinds.SideScene, given: frozenset[str]
) -> Iterator[Wording]:
    yield from _of(scene, "drained flooded dropped", given | LOAD, always=False)


def _ways(ways: list[Way], given: frozenset[str]) -> Iterator[Wording]:
    for way in ways:
        yield from _of(way, "text short find", given)


def _background(entry: kinds.Background) -> Iterator[Wording]:
    yield from _of(entry, "name", CHARACTER)
    for variant in entry.variants:
        for gear in variant.gear:
            yield from _of(gear, "text", CHARACTER)
        yield from _of(variant, "blurb contact", CHARACTER)
        yield from _of(variant.edges, "background gear plan", CHARACTER)
    yield from _of(entry, "quirk summary", CHARACTER)


def _premise(entry: kinds.Premise) -> Iterator[Wording]:
    yield from wordings(entry.boss)
    yield from wordings(entry.prize)
    yield from _of(entry.finale.text, "easy difficult awesome", FINALE)
    yield from _scene(entry.finale, FINALE)
    for scene in filter(None, (entry.approach, entry.getaway)):
        yield from _of(scene, "text title short miss", FINALE)
        yield from _ways(scene.ways, FINALE)
        yield from _aftermath(scene, FINALE)
    yield from _of(entry.patron, "role look", STORY)
    yield from _of(
        entry, "hook later_hook goal subject success costly failure titles entrance way_out", STORY
    )
    for piece in filter(None, (entry.leverage.object, *entry.leverage.more)):
        yield from _of(piece, "name text", STORY)
    yield from _of(entry.leverage, "secret favour", STORY)
    yield from _of(entry, "secrets rumours lies", STORY)


def wordings(entry: Any) -> Iterator[Wording]:
    """In the order that they are written."""
    match entry:
        case kinds.TextEntry():
            yield from _of(entry, "text", NOTHING)
        case kinds.Scene():
            yield from _of(entry, "text", NOTHING)
            yield from _scene(entry, NOTHING)
        case kinds.MonsterEntry():
            yield from _of(entry, "business", MONSTER)
            yield from _of(entry, "name lore wants trick stats", NOTHING)
        case kinds.TreasureEntry():
            yield from _of(entry, "name helps value", NOTHING)
        case kinds.Creditor():
            yield from _of(entry, "name terms threats pleas lore", NOTHING)
        case kinds.Reunion():
            yield from _of(entry, "want wanted tie secret", NPC | {"place"})
            for response in vars(entry.reactions).values():
                yield from _of(response, "says does", NPC | {"place"})
        case kinds.NpcEntry():
            yield from _of(entry, "role look want wanted tie secret", NPC)
            for response in vars(entry.reactions).values():
                yield from _of(response, "says does", PRONOUNS)
        case kinds.LinkEntry():
            yield from _of(entry, "name action text load", NOTHING)
            yield from _of(entry, "wanted unwanted", PRONOUNS)
            yield from _of(entry, "gain price", MONSTER | LOAD | CHARACTER, always=False)
        case kinds.HandoutEntry():
            yield from _of(entry, "found title text foot", STORY)
            yield from _of(entry, "lines", STORY | CLUES)
        case kinds.Background():
            yield from _background(entry)
        case kinds.Premise():
            yield from _premise(entry)
        case About():
            yield from _of(entry, "name entrance way_out", NOTHING)
