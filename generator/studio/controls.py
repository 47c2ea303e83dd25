"""Which control a key of the model gets: its kind, its label and its choices."""

from collections.abc import Mapping
from dataclasses import dataclass, field, is_dataclass
from functools import cache
from typing import Any, Literal, TypeVar, get_args, get_origin

from ..adventure.edits import read_value
from ..adventure.site import site_names
from ..adventure.theme_art.folders import our_looks
from ..base.english import capital
from ..base.located import bundled
from ..base.phrases import phrases
from ..base.records import keys_of, unwrapped
from ..packs.library import our_themes
from ..rules.names import built_in_names
from ..rulesets.loading import built_in
from .wording import words

T = TypeVar("T")
Choices = list[tuple[str, str]]  # each value, and its label


@dataclass
class Field:
    """One control, or a heading over several. content/studio.yaml lists the kinds."""

    kind: str
    label: str
    hint: str = ""
    choices: Choices = field(default_factory=list)
    unset: str = ""  # what its empty choice is called; nothing if it must have a value
    fold: str = ""  # the heading that it is folded under
    gallery: str = ""  # of the pictures to choose from
    # The rest depends on where it stands in an adventure.
    target: str = ""
    uid: str = ""  # unlike its target, this stays when things before it are moved or removed
    value: str = ""  # as in the file, with its mentions
    rolls: bool = False
    lock: str = ""  # open, own, or held by a lock on something larger; empty if it takes none
    within: str = ""  # the entry of a list that it belongs to, as in `Monster 2`
    adds: str = ""  # for a heading: what can be added under it
    removes: bool = False

    @property
    def name(self) -> str:
        """Return its label, with enough to tell it from any other in the same item."""
        return f"{self.within}: {self.label}" if self.within else self.label


def label_of(name: str) -> str:
    """Return the label of a choice such as `long-edge`."""
    return str(words("choices").get(name) or capital(name.replace("-", " ")))


@cache
def controls_of(record: Any) -> dict[str, Field]:
    """Return a control for each key of a kind of record, but for the hidden."""
    keys = dict.fromkeys([*words("first").get(record.__name__, ()), *keys_of(record)])
    hidden = set(words("hidden"))
    shown = (key for key in keys if hidden.isdisjoint((key, f"{record.__name__}.{key}")))
    return {key: control_of(record, key) for key in shown}


def control_of(record: type, key: str) -> Field:
    """Return the control for one key."""
    own_name, declared = f"{record.__name__}.{key}", keys_of(record)[key]

    def said(part: str) -> Any:
        return words(part).get(own_name) or words(part).get(key, "")

    def listed_under(part: str) -> str:
        lists = words(part).items()
        return next((name for each in (own_name, key) for name, keys in lists if each in keys), "")

    choices = list((said("offered") or _choices(own_name, declared.hint)).items())
    may_be_empty = not declared.required and not getattr(record, key, None) and key != "rules"
    return Field(
        kind=listed_under("kinds") or _kind(declared.hint, bool(choices)),
        label=said("labels") or capital(key.replace("_", " ")),
        hint=said("hints"),
        choices=choices,
        unset=(said("unset") or "Not set") if may_be_empty else "",
        fold=listed_under("folded"),
        gallery=said("galleries"),
    )


def _choices(own_name: str, declared: Any) -> dict[str, str]:
    """Return those that are the same in every adventure, with their labels."""
    match own_name.split("."):
        case [_, "tags" | "avoid"]:
            return {tag: capital(name) for tag, name in phrases()["tags"].items()}
        case [_, "rules"]:
            return {name: built_in(name).words.name for name in built_in_names()}
        case ["Printing", "look"]:  # a theme's look goes by that theme's name
            themes = {key: theme.name for key, theme in our_themes().items()}
            return {look: themes.get(look) or label_of(look) for look in our_looks()}
        case ["Printing", "card_size"]:
            return {name: label_of(name) for name in bundled("paper")["cards"]}
        case ["Site", "name"]:
            return {name: label_of(name) for name in site_names()}
    hint = unwrapped(declared)[0]
    item = unwrapped(get_args(hint)[0])[0] if get_origin(hint) is list else hint
    return {name: label_of(name) for name in get_args(item) if get_origin(item) is Literal}


def _kind(declared: Any, has_choices: bool) -> str:
    hint = unwrapped(declared)[0]
    if get_origin(hint) is list:
        of_each = {"record": "records", "choice": "several"}
        return of_each.get(_kind(get_args(hint)[0], has_choices), "list")
    if is_dataclass(hint):
        return "record"
    return "choice" if has_choices else {bool: "flag", int: "number"}.get(hint, "prose")


def as_text(value: Any) -> str:
    """Return a field's value as its control holds it: a list has a line for each item."""
    if isinstance(value, list):
        return "\n".join(" ".join(each) if isinstance(each, list) else str(each) for each in value)
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def from_text(kind: str, text: str) -> Any:
    """Reverse `as_text`, as far as `edits.read_value` needs."""
    if kind == "cards":
        return text.replace(",", " ").split()
    if kind == "card-rows":
        return [from_text("cards", line.replace("+", " ")) for line in text.splitlines()]
    return text.splitlines() if kind in ("list", "several") and text else text


def read_form(record: type[T], sent: Mapping[str, str]) -> T:
    """Fill a record from a form's texts, checked as a file's are. A refusal names its field."""
    values = {}
    for key, declared in keys_of(record).items():
        if text := sent.get(key, "").strip():
            control = control_of(record, key)
            values[key] = read_value(declared.hint, from_text(control.kind, text), control.label)
    return record(**values)
