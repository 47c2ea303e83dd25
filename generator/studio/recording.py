"""The page that records a game: the marks that the model has, gathered from every item."""

from collections.abc import Iterator
from typing import Any

from ..adventure.model import Adventure
from ..base.errors import InputError
from ..roll.campaign.recording import Record, record, summary
from .fields import Fields
from .shelf import SavedFile
from .wording import words

# Setting one of these changes what was earned.
SUMMED = {"story.outcome": "outcome", "party.sold": "sold"}


def recording_view(fields: Fields) -> dict[str, Any]:
    """Rows of marks, each by its field's target, and what they come to."""
    adventure, marks = fields.adventure, words("recording")
    rows = []
    for kind, name, target, thing in _marked(adventure):
        is_dead = getattr(thing, "dead", False)
        keys = [key for key in marks[kind]["keys"] if is_dead or key not in words("if_dead")]
        keys = [key for key in keys if key != "used" or thing.spare]
        targets = [each for key in keys if (each := f"{target}.{key}") in fields.by_target]
        rows.append({"under": marks[kind]["heading"], "name": name, "targets": targets})
    is_last = bool(adventure.campaign and adventure.campaign.ending)
    return {"rows": rows, "summary": summary(adventure), "is_last": is_last}


def _marked(adventure: Adventure) -> Iterator[tuple[str, str, str, Any]]:
    """The kind, name and target of each thing that can be marked, and the thing itself."""
    characters, rooms = adventure.party.characters, adventure.dungeon.rooms
    yield "story", "The job", "story", adventure.story
    yield from (("pc", pc.name, pc.id, pc) for pc in characters)
    yield from (("npc", npc.name, npc.id, npc) for npc in adventure.npcs)
    for room in rooms:
        for number, monster in enumerate(room.monsters, 1):
            if monster.id or monster.hp is not None:
                yield "monster", monster.name, f"{room.id}.monsters.{number}", monster
    for room in rooms:
        for number, treasure in enumerate(room.treasures, 1):
            yield "found", treasure.name, f"{room.id}.treasures.{number}", treasure
    for pc in characters:
        for number, treasure in enumerate(pc.treasures, 1):
            yield "brought", treasure.name, f"{pc.id}.treasures.{number}", treasure
    yield "party", "The party", "party", adventure.party


def with_sums(saved: SavedFile, target: str, value: Any) -> str | None:
    """The text with this mark and the Crowns that follow from it; None if it is being cleared."""
    if value is None:
        return None
    return record(saved.source, saved.folder, Record(**{SUMMED[target]: value}))


def with_replacement(saved: SavedFile, name: str, d66: str) -> str:
    """The text with a character who was rolled at the table."""
    if not d66:
        raise InputError("Give the replacement’s d66 roll.")
    return record(saved.source, saved.folder, Record(replacements=[(name, d66)]))
