"""A rule set's file, as records. content/rules/keys.yaml lists the keys that hold its words."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field, make_dataclass, replace
from typing import TYPE_CHECKING, Annotated, Any, Literal

from ..base.dice import Dice
from ..base.locales import ENGLISH, Locale
from ..base.located import Node, bundled
from ..base.records import Between, Located, Shorthand, keys_of
from ..rules.knacks import Knack

# The keys that hold printed text outright, and not as cases.
_TEXTS = ("name", "label", "text", "mark", "room", "challenge", "npc", "character")


@dataclass
class Case(Located):
    text: Annotated[str, Shorthand] = ""
    when: str = ""


Phrase = list[Case]  # the first case that holds is the one printed


@dataclass
class Run(Located):
    label: Phrase = field(default_factory=list)
    text: Phrase = field(default_factory=list)


@dataclass
class Rule(Located):
    """One line of a list. Every line whose `when` holds is printed."""

    text: Annotated[Phrase, Shorthand] = field(default_factory=list)
    when: str = ""
    label: Phrase = field(default_factory=list)
    mark: str = ""
    kind: Literal["aloud", "rule", "warning"] | None = None
    boxes: Phrase = field(default_factory=list)
    more: list[Run] = field(default_factory=list)


@dataclass
class Features(Located):
    """The parts of an adventure that a game has a use for."""

    party: bool = False  # our characters, their sheets and spares
    debt: bool = False  # and its ledger
    ways: bool = False
    knacks: bool = False
    finale_scenes: bool = False
    leverage: bool = False
    wanted: bool = False
    rolled_reaction: bool = False
    playing_cards: bool = False  # shown on each room, and held to the rules of the deal
    hands: bool = False  # play without a Keeper
    worksheets: bool = False


@dataclass
class KnackWords(Located):
    knack: Knack
    label: str
    text: str = ""


@dataclass
class SectionWords(Located):
    id: str = ""
    when: str = ""
    heading: Phrase = field(default_factory=list)
    side: Annotated[int, Between(1, 2)] = 1
    in_zine: bool = True
    ornament: Literal["waves", "spikes", "rock"] = "waves"
    backgrounds: bool = False
    lines: list[Rule] = field(default_factory=list)


@dataclass
class Words(Located):
    """The keys that open a rule set. `RuleSet` adds those of keys.yaml."""

    name: str
    based_on: str = ""
    odds: Literal["none", "classic", "edges"] = "none"  # only `edges` is simulated
    has: Features = field(default_factory=Features)
    numbers: Node | None = None
    terms: Node | None = None
    rolls: Node | None = None  # dice that are rolled once for each character and NPC

    if TYPE_CHECKING:

        def __getattr__(self, key: str) -> Any: ...
        def __setattr__(self, key: str, value: Any) -> None: ...


_KINDS: dict[str, Any] = {
    "phrase": Phrase,
    "lines": list[Rule],
    "section": SectionWords,
    "sections": list[SectionWords],
    "knacks": list[KnackWords],
    "prompts": list[str],
}


def _record(name: str, keys: dict[str, Any], base: type = Located) -> type:
    """Return a record with these keys, each of which is empty unless it is given."""
    fields = []
    for key, kind in keys.items():
        hint = _record(f"{key.title()}Words", kind) if isinstance(kind, dict) else _KINDS[kind]
        fields.append((key, hint, field(default_factory=hint)))
    return make_dataclass(name, fields, bases=(base,))


RuleSet = _record("RuleSet", bundled("rules/keys"), Words)


@dataclass(frozen=True, eq=False)
class LoadedRuleSet:
    """A checked rule set, with the names that it defines."""

    words: Words
    numbers: dict[str, int]
    terms: dict[str, Phrase]
    rolls: dict[str, Dice]
    locale: Locale = ENGLISH


def reworded(
    rule_set: LoadedRuleSet,
    phrase: Callable[[Phrase], Phrase],
    text: Callable[[str], str] = str,
    is_kept: Callable[[object], bool] = lambda item: True,
) -> LoadedRuleSet:
    """Return a copy with each `phrase` and `text` replaced, and only the items that are kept."""

    def copied(value: Any, key: str = "") -> Any:
        match value:
            case str() if key in _TEXTS:
                return text(value)
            case [Case(), *_]:
                return phrase(list(value))
            case list():
                return [copied(each, key) for each in value if is_kept(each)]
            case Located():
                value = copy(value)
                for name in keys_of(type(value)):
                    setattr(value, name, copied(getattr(value, name), name))
        return value

    words = copied(rule_set.words)
    return replace(rule_set, words=words, terms={n: copied(t) for n, t in rule_set.terms.items()})
