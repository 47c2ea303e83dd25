"""What each change that the browser can ask for does to an adventure's text."""

import re
from dataclasses import dataclass, field
from typing import Literal

from ..adventure import edits
from ..adventure.edits import Draft
from ..adventure.props import picture_names
from ..base.english import listed
from ..base.errors import InputError, Source
from ..roll.campaign.recording import Record, record, settle_marks
from ..roll.reroll import reroll
from .controls import from_text
from .fields import Fields
from .own_files import add_picture
from .shelf import SavedFile
from .wording import Mentions, words

OWN_TOO = "typed too"  # the value of a reroll that may replace the Keeper's own words
MOST_NAMED = 4  # of the fields whose words a reroll replaced

Action = Literal[
    "reroll", "lock", "unlock", "set", "write", "upload", "add", "remove", "move", "accept",
    "replace", "update", "undo", "redo", "restore", "recover", "forget",
]  # fmt: skip


@dataclass
class Change:
    """What the browser asks for. `set` takes the file's own text; `write`, the text as shown."""

    version: str = ""  # of the file, as the browser last saw it
    action: Action = "set"
    target: str = ""
    value: str = ""
    label: str = ""  # what the Undo button will call it
    tab: str = ""
    data: str = ""  # an uploaded picture, in base 64


@dataclass
class Outcome:
    """What a change came to."""

    text: str
    notes: list[str] = field(default_factory=list)
    typed: str = ""  # the text that a field was set to
    added: str = ""  # the target of what was added
    kept: str = ""  # the Keeper's own words, which a reroll passed over
    replaced: str = ""  # and those that it took away


def edited(saved: SavedFile, fields: Fields, change: Change) -> Outcome:
    """Make a change to the file's text. Only what has a control can be changed."""
    source, target, value = saved.source, change.target, change.value
    known = fields.by_target.get(target)
    match change.action:
        case "reroll":
            return _rerolled(saved, fields, target, force=value == OWN_TOO)
        case "move":
            return Outcome(edits.move_room(source, target, edits.read_value(int, value, target)))
        case "lock":
            return Outcome(edits.lock(source, target))
        case "unlock":
            return Outcome(edits.unlock(source, target))
        case "accept":
            return Outcome(edits.accept_warning(source, value))
        case "replace":  # its target is the newcomer's name
            if not value:
                raise InputError("Give the replacement’s d66 roll.")
            return Outcome(record(source, saved.folder, Record(replacements=[(target, value)])))
        case "add" if target in words("added_to_the_page") or (known and known.adds):
            key = target.rpartition(".")[2]
            is_own_room = key == "rooms" and saved.adventure.is_own
            new = words("new").get("own_rooms" if is_own_room else key, {})
            text, added = edits.add_item(source, target, new)
            return Outcome(text, added=added)
        case "remove" if _is_removable(fields, target):
            return Outcome(edits.remove_item(source, target))
        case "upload" if known and known.kind == "upload":
            image = add_picture(saved.folder, value, change.data)
            return Outcome(edits.set_field(source, target, image))
        case "set" | "write" if known and known.kind != "heading":
            return _set(saved, fields, change)
    raise _no_control(target)


def _no_control(target: str) -> InputError:
    return InputError(f"'{target[:60]}' can only be changed in the file itself.")


def _is_removable(fields: Fields, target: str) -> bool:
    removable = [item.spot.target for item in fields.items if item.removes]
    return target in removable + [each.target for each in fields.by_target.values() if each.removes]


def _rerolled(saved: SavedFile, fields: Fields, target: str, force: bool) -> Outcome:
    rolled = reroll(saved.source, saved.folder, [target], force=force)
    names = fields.names | words("kept_with")
    whole = (each for each in rolled.kept if each.rpartition(".")[0] not in rolled.kept)
    kept = listed(list(dict.fromkeys(names[each] for each in whole if each in names)))
    # The page itself shows what each part has become, and `kept` says what has not changed.
    asides = [note.strip() for note in rolled.notes if not re.match(r"\S+: ", note)]
    replaced = _named_briefly(fields, rolled.replaced)
    return Outcome(rolled.text, [] if kept else asides, kept=kept, replaced=replaced)


def _named_briefly(fields: Fields, targets: list[str]) -> str:
    """Name these fields, but for those that still hold what Add put there."""
    stock = {text for new in words("new").values() for text in new.values()}
    untyped = {each.target for each in fields.by_target.values() if each.value in stock}
    names = [fields.names.get(each, "a hidden part") for each in targets if each not in untyped]
    more = len(names) - MOST_NAMED
    return listed([*names[:MOST_NAMED], f"{more} more"] if more > 0 else names)


def _set(saved: SavedFile, fields: Fields, change: Change) -> Outcome:
    known, value = fields.by_target[change.target], change.value
    names_a_file = known.kind == "upload" or known.target in ("rules", "print.templates")
    if value and names_a_file and value not in dict(known.choices):
        raise _no_control(change.target)
    if value and known.kind == "picture" and value not in picture_names(known.gallery):
        raise InputError("There is no such picture. Choose one of those shown.")
    if change.action == "write" and known.kind in ("line", "prose", "list"):
        mentions = Mentions(saved.adventure)
        if source := mentions.source_of(known.value):
            known = fields.by_target.get(source[0], known)
        value = mentions.written(value, known.value)
    text = edits.set_field(saved.source, known.target, from_text(known.kind, value))
    shown = dict(known.choices).get(value, value)
    return Outcome(_with_marks_settled(saved, known.target, text), typed=shown)


def _with_marks_settled(saved: SavedFile, target: str, text: str) -> str:
    """Return `text`, in which a field was just set, with whatever follows if that is a mark."""
    if all(target.rpartition(".")[2] not in each["keys"] for each in words("recording")):
        return text
    draft = Draft(Source(saved.source.name, text), saved.folder)
    settle_marks(saved.adventure, draft.adventure)
    return draft.text()
