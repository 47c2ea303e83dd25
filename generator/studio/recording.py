"""The page that records a game: the marks that the model has, gathered from every item."""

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
from .wording import Json, words


def recording_view(fields: Fields) -> Json:
    """Return rows of marks, each by its field's target, and what they come to."""
    game, printed = fields.adventure, mention_printer(fields.adventure)
    has, rows = _features(game), []
    for marks in (each for each in words("recording") if has[each.get("needs", "")]):
        for thing, route, target, _ in fields.records:
            if [step for step in route if isinstance(step, str)] != marks["at"]:
                continue
            name = printed(getattr(thing, "name", "")) or marks["name"]
            if "numbered" in marks:  # as on the record sheet
                name = f"{int(route[2]) + 1}.{int(route[4]) + 1} {name}"
            targets = [f"{target}.{key}" for key in marks["keys"] if _applies(key, thing)]
            removes = target if isinstance(thing, Character) and is_replacement(thing) else ""
            row = {"under": marks["heading"], "name": capital(name), "removes": removes}
            rows.append(row | {"targets": targets})
    return {
        "heading": f"Record game {game.game}" + f": {printed(game.title)}" * bool(game.title),
        "rows": rows,
        "summary": summary(game),
        "has_party": has["party"],
        "is_last": bool(game.campaign and game.campaign.ending),
        "stay": bool(game.recipe.stay),
    }


def _features(game: Adventure) -> dict[str, bool]:
    has_party = rule_set_of(game)[0].words.has.party
    return {
        "": True,
        "party": has_party,
        "characters": has_party and bool(game.party.characters),
        "debt": is_in_debt(game) and not (game.campaign and game.campaign.ending),
    }


def _applies(key: str, thing: Any) -> bool:
    if key in ("died_in", "epitaph"):
        return bool(thing.dead)
    if key == "new_scars":
        return bool(thing.new_scars) or not (thing.dead or (thing.spare and not thing.used))
    if key == "used":
        return bool(thing.spare) and not is_replacement(thing)
    return key != "earned" or thing.earned is not None  # a total that the command was given


def with_marks_settled(saved: SavedFile, target: str, text: str) -> str:
    """Return `text`, in which a field was just set, with whatever follows if that is a mark."""
    if all(target.rpartition(".")[2] not in each["keys"] for each in words("recording")):
        return text
    draft = Draft(Source(saved.source.name, text), saved.folder)
    settle_marks(saved.adventure, draft.adventure)
    return draft.text()


def with_replacement(saved: SavedFile, name: str, d66: str) -> str:
    """Return the text with a character who was rolled at the table."""
    if not d66:
        raise InputError("Give the replacement’s d66 roll.")
    return record(saved.source, saved.folder, Record(replacements=[(name, d66)]))
