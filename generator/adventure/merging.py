"""Makes a change to an adventure that has been changed in other ways since. Undo is one such."""

from copy import copy
from dataclasses import is_dataclass, replace
from difflib import SequenceMatcher
from typing import Any

from ..base.errors import InputError, Source
from ..base.records import keys_of
from .authorship import split_checksums
from .edits import Draft
from .model import Adventure

ALIKE = 0.5  # the share of their words by which two records are taken for one that was edited


def merge(source: Source, old: Source, new: Source, overrule: bool = False) -> str:
    """Return the text of `source`, changed as `old` was changed into `new`.

    A value that both have changed is refused or, with `overrule`, is taken from `new`.
    """
    if source.text == old.text:
        return new.text
    draft = Draft(source)
    draft.adventure = _merged(draft.adventure, Draft(old).before, Draft(new).before, overrule)
    return source.text if draft.adventure == draft.before else draft.text()


def matches(old: list[Any], new: list[Any]) -> list[int | None]:
    """Return, for each record of `new`, the index of the one of `old` that it is a version of."""
    found: dict[int, int] = {}
    free = [index for index, record in enumerate(old) if record is not None]

    def take(place: int, index: int | None) -> None:
        if index is not None:
            found[place] = index
            free.remove(index)

    for place, record in enumerate(new if len(old) == len(new) else ()):
        take(place, place if place in free and _is_same(old[place], record) else None)
    for place, record in enumerate(new):
        if place not in found:
            take(place, next((n for n in free if _is_same(old[n], record)), None))
    for place, record in enumerate(new):
        if place not in found:
            likeness = {
                n: _likeness(old[n], record) + ALIKE * (n == place and len(old) == len(new))
                for n in free
                if not (written_id(old[n]) and written_id(record))
            }
            best = max(likeness, key=likeness.__getitem__, default=None)
            take(place, best if best is not None and likeness[best] >= ALIKE else None)
    return [found.get(place) for place in range(len(new))]


def written_id(record: Any) -> str:
    """Return its id if its file gives one. Any other goes by position, and so says nothing."""
    return record.id if hasattr(record, "id") and record.node and record.node.get("id") else ""


def _is_same(one: Any, other: Any) -> bool:
    if written_id(one) and written_id(other):
        return bool(one.id == other.id)
    return all(getattr(one, key) == getattr(other, key) for key in _keys_but_id(one))


def _keys_but_id(record: Any) -> list[str]:
    return [key for key in keys_of(type(record)) if key != "id"]


def _likeness(one: Any, other: Any) -> float:
    def words(record: Any) -> list[str]:
        values = (getattr(record, key) for key in _keys_but_id(record))
        return [word for value in values if isinstance(value, str) for word in value.split()]

    return SequenceMatcher(None, words(one), words(other), autojunk=False).ratio()


def _merged(now: Any, old: Any, new: Any, overrule: bool) -> Any:
    if new in (old, now):
        return now
    if all(map(is_dataclass, (now, old, new))):
        result = copy(now)
        for key in keys_of(type(now)):
            versions: Any = [getattr(each, key) for each in (now, old, new)]
            if isinstance(now, Adventure) and key in ("locked", "accepted"):
                setattr(result, key, _merged_set(*versions))
            elif key == "checksums":
                result.checksums = "".join(sorted(_merged_set(*map(split_checksums, versions))))
            elif key != "id":
                setattr(result, key, _merged(versions[0], versions[1], versions[2], overrule))
        return result
    is_list = all(isinstance(each, list) for each in (now, old, new))
    if is_list and is_dataclass([*old, *new][0]):
        return _merged_records(now, old, new, overrule)
    if now == old or overrule:
        return new
    raise _changed_since()


def _merged_set(now: list[str], old: list[str], new: list[str]) -> list[str]:
    kept = [each for each in now if each in new or each not in old]
    return kept + [each for each in new if each not in old and each not in now]


def _merged_records(now: list[Any], old: list[Any], new: list[Any], overrule: bool) -> list[Any]:
    """Merge lists in which records may have been changed, added, removed or moved."""
    in_now, in_new = matches(old, now), matches(old, new)
    result: list[tuple[int | None, Any]] = []  # each with its index in `old`
    for index, record in zip(in_now, now, strict=True):
        if index is None:
            result.append((index, record))
        elif index in in_new:
            result.append((index, _merged(record, old[index], new[in_new.index(index)], overrule)))
        elif record != old[index]:  # one has removed what the other has changed
            if not overrule:
                raise _changed_since()
            result.append((None, record))
    order = [index for index in in_new if index is not None and index in in_now]
    if order != sorted(order):
        moved = iter([next(each for each in result if each[0] == index) for index in order])
        result = [each if each[0] is None else next(moved) for each in result]
    place = 0
    for index, record in zip(in_new, new, strict=True):
        if index is not None and index in in_now:
            place = [each[0] for each in result].index(index) + 1
        elif index is None or (overrule and record != old[index]):
            if any(each[0] is None and each[1] == record for each in result):
                continue
            result.insert(place, (-1, _with_free_id(record, [each for _, each in result])))
            place += 1
    return [record for _, record in result]


def _with_free_id(record: Any, others: list[Any]) -> Any:
    """Return it under another id if both sides have added something with this one."""
    while getattr(record, "id", "") and any(each.id == record.id for each in others):
        record = replace(record, id=f"{record.id}b")
    return record


def _changed_since() -> InputError:
    return InputError("the same part has been changed elsewhere since then, so it is left alone.")
