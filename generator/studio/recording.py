"""The page that records a game: the marks that the model has, gathered from every item."""

from collections.abc import Iterator
from typing import Any

from ..adventure.edits import Draft
from ..adventure.mentions import mention_printer
from ..adventure.model import Adventure, Character
from ..base.english import capital
from ..base.errors import InputError, Source
from ..roll.campaign.recording import Record, is_replacement, record, settle_marks, summary
from ..rulesets.accounts import is_in_debt
from ..rulesets.loading import rule_set_of
from .fields import Fields
from .shelf import SavedFile
from .wording import words


def recording_view(fields: Fields) -> dict[str, Any]:
    """Return rows of marks, each by its field's target, and what they come to."""
    game, marks, printed = fields.adventure, words("recording"), mention_printer(fields.adventure)
    rows = []
    for kind, name, target, thing in _marked(game):
        keys = [key for key in marks[kind]["keys"] if _applies(key, thing)]
        row = {
            "under": marks[kind]["heading"],
            "name": capital(printed(name)),
            "targets": [each for key in keys if (each := f"{target}.{key}") in fields.by_target],
            "removes": target if isinstance(thing, Character) and is_replacement(thing) else "",
        }
        rows += [row] if row["targets"] else []
    return {
        "heading": f"Record game {game.game}" + f": {game.title}" * bool(game.title),
        "rows": rows,
        "summary": summary(game),
        "has_party": rule_set_of(game)[0].words.has.party,
        "is_last": bool(game.campaign and game.campaign.ending),
        "stay": bool(game.recipe.stay),
    }


def _applies(key: str, thing: Any) -> bool:
    if key in ("died_in", "epitaph"):
        return bool(thing.dead)
    if key == "used":
        return bool(thing.spare) and not is_replacement(thing)
    return key != "earned" or bool(thing.earned)  # a total that the command was given


def _marked(game: Adventure) -> Iterator[tuple[str, str, str, Any]]:
    """Yield the kind, name and target of each thing that can be marked, and the thing itself."""
    has_party, rooms = rule_set_of(game)[0].words.has.party, game.dungeon.rooms
    characters = game.party.characters if has_party else []
    yield "story", "The job", "story", game.story
    yield from (("pc", pc.name, pc.id, pc) for pc in characters)
    yield from (("npc", npc.name, npc.id, npc) for npc in game.npcs)
    for room in rooms:
        for number, monster in enumerate(room.monsters, 1):
            yield "monster", monster.name, f"{room.id}.monsters.{number}", monster
    yield from (("link", link.name or "A link", link.id, link) for link in game.dungeon.links)
    for place, room in enumerate(rooms if characters else (), 1):
        for number, treasure in enumerate(room.treasures, 1):
            name = f"{place}.{number} {treasure.name}"
            yield "found", name, f"{room.id}.treasures.{number}", treasure
    for pc in characters:
        for number, treasure in enumerate(pc.treasures, 1):
            yield "brought", treasure.name, f"{pc.id}.treasures.{number}", treasure
    if is_in_debt(game) and not (game.campaign and game.campaign.ending):
        yield "party", "The party", "party", game.party


def with_marks_settled(saved: SavedFile, target: str, text: str) -> str:
    """Return `text`, in which a field was just set, with whatever follows if that is a mark."""
    if all(target.rpartition(".")[2] not in each["keys"] for each in words("recording").values()):
        return text
    draft = Draft(Source(saved.source.name, text), saved.folder)
    settle_marks(saved.adventure, draft.adventure)
    return draft.text()


def with_replacement(saved: SavedFile, name: str, d66: str) -> str:
    """Return the text with a character who was rolled at the table."""
    if not d66:
        raise InputError("Give the replacement’s d66 roll.")
    return record(saved.source, saved.folder, Record(replacements=[(name, d66)]))
