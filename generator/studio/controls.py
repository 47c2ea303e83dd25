"""Which control a key of the model gets: its kind, its label and its choices."""

from dataclasses import dataclass, is_dataclass
from functools import cache
from typing import Any, Literal, get_args, get_origin

from ..adventure.site import site_names
from ..adventure.theme_art.folders import our_looks
from ..base.english import capital
from ..base.located import bundled
from ..base.phrases import phrases
from ..base.records import Via, keys_of, unwrapped
from ..packs.library import our_themes
from ..rules.names import built_in_names
from ..rulesets.loading import built_in
from .wording import words

Choices = list[tuple[str, str]]  # each value, and its label

# Keys that name one of our pictures, and the list in content/pictures.yaml that holds them.
GALLERIES = {"setting": "settings", "body": "bodies", "shape": "shapes", "landmark": "landmarks"}
# Keys whose choices depend on the adventure, or on the user's own files.
_LOOKED_UP = (
    *("room", "died_in", "to", "npc", "carrier", "before", "after", "link", "way"),
    *("rules", "templates"),
)


@dataclass(frozen=True)
class Control:
    """`kind` is line, prose, suggested, list, number, flag, choice, several, picture, upload, card,
    cards, card-rows, record or records."""

    key: str
    kind: str
    label: str
    hint: str
    unset: str  # what its empty choice is called; nothing if it must have a value
    choices: tuple[tuple[str, str], ...]


def label_of(name: str) -> str:
    """For a choice such as `long-edge`."""
    return str(words("choices").get(name) or capital(name.replace("-", " ")))


def look_choices() -> Choices:
    """Those that come with Delvepress. A theme's goes by that theme's name."""
    names = {key: theme.name for key, theme in our_themes().items()}
    return [(look, names.get(look) or label_of(look)) for look in our_looks()]


def rule_sets() -> Choices:
    """Those that come with Delvepress."""
    return [(name, built_in(name).words.name) for name in built_in_names()]


def content_tags() -> Choices:
    """Those that our packs use."""
    return [(tag, capital(name)) for tag, name in phrases()["tags"].items()]


def controls_of(record: object) -> dict[str, Control]:
    """One for each of a record's keys, but for the hidden."""
    kind: Any = type(record)
    return _controls_of_kind(kind)


@cache
def _controls_of_kind(record: Any) -> dict[str, Control]:
    hidden = words("hidden")
    return {
        key: _control(record, key)
        for key in keys_of(record)
        if key not in hidden and f"{record.__name__}.{key}" not in hidden
    }


def _control(record: type, key: str) -> Control:
    own_name = f"{record.__name__}.{key}"

    def said(part: str) -> str:
        return str(words(part).get(own_name) or words(part).get(key, ""))

    declared = keys_of(record)[key]
    hint = unwrapped(declared.hint)[0]
    choices = [
        (name, words("choices").get(f"{own_name}.{name}", label))
        for name, label in _choices(own_name, key, hint)
    ]
    kind = _kind(key, declared.hint, bool(choices) or own_name == "GearKnack.gear")
    if own_name == "Room.hazard":  # one of ours, or any words
        kind = "suggested"
    if kind == "prose" and not {own_name, key}.isdisjoint(words("brief")):
        kind = "line"
    may_be_empty = not declared.required and not getattr(record, key, None) and key != "rules"
    unset = (said("unset") or "Not set") if may_be_empty else ""
    label = said("labels") or capital(key.replace("_", " "))
    return Control(key, kind, label, said("hints"), unset, tuple(choices))


def _choices(own_name: str, key: str, hint: Any) -> Choices:
    if own_name in words("offered"):
        return list(words("offered")[own_name].items())
    if key == "tags":
        return content_tags()
    if own_name == "Printing.look":
        return look_choices()
    item = unwrapped(get_args(hint)[0])[0] if get_origin(hint) is list else hint
    names = get_args(item) if get_origin(item) is Literal else ()
    if own_name == "Site.name":
        names = tuple(site_names())
    if key == "card_size":
        names = tuple(bundled("paper")["cards"])
    return [(name, label_of(name)) for name in names]


def _kind(key: str, declared: Any, has_choices: bool) -> str:
    hint, marks = unwrapped(declared)
    if get_origin(hint) is list:
        of_each = {"record": "records", "choice": "several", "card": "cards", "cards": "card-rows"}
        return of_each.get(_kind(key, get_args(hint)[0], has_choices), "list")
    if is_dataclass(hint):
        return "record"
    if has_choices or key in _LOOKED_UP:
        return "choice"
    if key in GALLERIES or key == "image":
        return "upload" if key == "image" else "picture"
    if any(isinstance(mark, Via) for mark in marks):
        return "card"
    return {bool: "flag", int: "number"}.get(hint, "prose")


def as_text(value: Any) -> str:
    """A field's value as its control holds it: a list has a line for each item."""
    if isinstance(value, list):
        return "\n".join(" ".join(each) if isinstance(each, list) else str(each) for each in value)
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def from_text(kind: str, text: str) -> Any:
    """The reverse of `as_text`, as far as `edits.set_field` needs."""
    if kind == "cards":
        return text.replace(",", " ").split()
    if kind == "card-rows":
        return [from_text("cards", line.replace("+", " ")) for line in text.splitlines()]
    return text.splitlines() if kind == "list" or (kind == "several" and text) else text
