"""Takes back one change to an adventure, and keeps those that were made after it."""

from copy import copy
from dataclasses import is_dataclass
from typing import Any

from ..base.errors import InputError, Source
from ..base.records import keys_of
from .edits import Draft


def revert(source: Source, made: Source, before: Source) -> str:
    """The text of `source`, less whatever turned `before` into `made`."""
    if source.text == made.text:
        return before.text
    draft = Draft(source)
    draft.adventure = _reverted(draft.adventure, Draft(made).before, Draft(before).before)
    return draft.text()


def _reverted(now: Any, made: Any, before: Any) -> Any:
    if made == before or now == before:
        return now
    if now == made:
        return before
    if all(map(is_dataclass, (now, made, before))):
        result = copy(now)
        for key in keys_of(type(now)):
            versions = [getattr(each, key) for each in (now, made, before)]
            revert_part = _reverted_set if key in ("locked", "accepted") else _reverted
            setattr(result, key, revert_part(*versions))
        return result
    if isinstance(now, list) and made is not None and before is not None:
        return _reverted_list(now, made, before)
    raise _changed_since()


def _reverted_set(now: list[str], made: list[str], before: list[str]) -> list[str]:
    kept = [each for each in now if each in before or each not in made]
    return kept + [each for each in before if each not in made and each not in now]


def _reverted_list(now: list[Any], made: list[Any], before: list[Any]) -> list[Any]:
    ids = [[getattr(each, "id", "") for each in items] for items in (now, made, before)]
    if ids[0] == ids[1] == ids[2]:
        return [_reverted(*versions) for versions in zip(now, made, before, strict=True)]
    # Since then, items have only been added, removed or moved.
    if ids[1] == ids[2] and all(ids[1]):
        pairs = {each.id: (each, was) for each, was in zip(made, before, strict=True)}
        return [_reverted(each, *pairs[each.id]) if each.id in pairs else each for each in now]
    raise _changed_since()


def _changed_since() -> InputError:
    return InputError("the same part has been changed elsewhere since then, so it is left alone.")
