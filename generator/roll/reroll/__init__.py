"""Rerolls parts of an adventure file: text in, text out, and every other line as it was."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...adventure.authorship import mark_rerolled
from ...adventure.edits import Draft
from ...adventure.model import Adventure, Character, Link, Npc, Party, Patron, Room, Story
from ...adventure.targets import Route, name_of, part_at, put, route_to
from ...base.chance import Chance
from ...base.english import listed
from ...base.errors import InputError, Source
from ...base.messages import problem, refusal
from ...base.records import copied, keys_of
from ...packs.entry_pictures import copy_pictures
from ...packs.library import Pack
from ..resolved_recipe import make_seed, packs_for, roller_for
from . import dungeon, people, story
from .session import PREMISE, NothingElse, RerollSession, parts_to_keep, replaced_words

GROUPS = ("all", "party", "npcs", "dungeon", "rooms")

# For each kind of part but a room, its fields and what rerolls them. The title is a bare `str`.
_KINDS: dict[type, tuple[Sequence[str], Callable[[RerollSession, Any, str, Chance], None]]] = {
    Npc: (people.NPC_FIELDS, people.reroll_person),
    Character: (people.PC_FIELDS, people.reroll_person),
    Link: (dungeon.LINK_FIELDS, dungeon.reroll_link),
    Story: (("hook", "reward", "rumours"), story.reroll_story),
    Patron: (("name", "pronouns", "role", "look"), story.reroll_patron),
    Party: (("creditor", "terms"), story.reroll_creditor),
    str: ((), story.reroll_title),
}
# Fields that are only ever rolled as a part of another.
_PART_OF = {key: "text" for key in dungeon.SCENE if key not in dungeon.ROLLED_ALONE}
_PART_OF |= {key: "hook" for key in (*story.OF_PREMISE, "leverage") if key != "reward"}
_PART_OF |= {"d66": "background", "knacks": "background", "wanted": "want"}
_PART_OF |= {"armour": "gear", "gear_knacks": "gear"}
_UNSAID = ("tags", "scene", "premise", "d66", "entry", "gear_knacks", "checksums")


@dataclass
class Rerolled:
    text: str
    notes: list[str]  # what changed, and what came along, a line each
    kept: list[str]  # the parts of a group that were passed over, although they have no lock
    replaced: list[str]  # where the user's own words stood, and no longer do


def rerollable(adventure: Adventure, item: str) -> list[str]:
    """The fields of `room-3`, `npc-2`, `pc-1`, `patron`, `story` or `party` that can be rerolled."""
    part = part_at(adventure, route_to(adventure, item))
    has_taken_side = isinstance(part, Npc) and part.wanted and part.wanted.link
    return [field for field in _fields(part) if not (field in ("want", "tie") and has_taken_side)]


def _fields(part: Any) -> Sequence[str]:
    if isinstance(part, Room):
        return dungeon.room_fields(part)
    return _KINDS[type(part)][0] if type(part) in _KINDS else ()


def reroll(
    source: Source,
    folder: Path,
    targets: Sequence[str],
    seed: str | None = None,
    packs: Sequence[Pack] | None = None,
    force: bool = False,
) -> Rerolled:
    """The file's text with these targets rolled again.

    `folder` is the file's, and gains any picture that comes with a new entry. `packs` are from
    `packs_for`, for a caller that has read them. A group keeps the user's own words, unless `force`.
    """
    draft = Draft(source, folder)
    adventure = draft.adventure
    packs = packs_for(adventure) if packs is None else packs
    session = RerollSession(adventure, roller_for(adventure, packs, bool(adventure.campaign)))
    chance = Chance(seed or make_seed(), "reroll")
    own = [] if force else parts_to_keep(adventure)
    notes: list[str] = []
    kept: list[Route] = []
    for target in dict.fromkeys(target.strip().lower() for target in targets):
        if target in GROUPS:
            locked = session.locks
            kept += (held := _held_in(session, target, own))
            session.locks = locked | set(held)
            notes += _reroll_group(session, target, chance)
            session.locks = locked
            if not (notes or kept):
                raise InputError(f"'{target}' has nothing unlocked to reroll.")
        else:
            session.mark_drawn()
            notes += _reroll_one(session, target, chance.at(target))
    mark_rerolled(draft.before, adventure)
    text = draft.text() if adventure != draft.before else source.text
    copy_pictures(text, folder, packs)
    replaced = [name_of(draft.before, route) for route in replaced_words(draft.before, adventure)]
    return Rerolled(text, notes, [name_of(adventure, route) for route in kept], replaced)


def _held_in(session: RerollSession, group: str, own: list[Route]) -> list[Route]:
    """Return the parts of a group to keep: the user's own, and the story that a lock rests on."""
    start = () if group == "all" else session.routes[group][:1]
    held = [route for route in own if route[: len(start)] == start and not session.holds(route)]
    if group in ("all", "dungeon"):
        held += sorted(_links_wanted(session, own).difference(held))
    if group != "all":
        return held
    if session.locked("story") and not session.locked("title"):
        held.append(("title",))  # the studio shows it on the story's card
    for piece in session.adventure.story.leverage:
        place = session.routes.get(piece.npc or piece.room, ())
        is_kept_secret = piece.npc and piece.kind == "secret" and place in held
        if (session.holds(place) or is_kept_secret) and not session.holds(PREMISE):
            held.append(PREMISE)
    return list(dict.fromkeys(held))


def _links_wanted(session: RerollSession, own: list[Route]) -> set[Route]:
    """Return the unlocked links over which an NPC who stays has taken a side."""
    npcs, known = session.adventure.npcs, session.routes
    staying = (npc for npc in npcs if session.locked(npc.id, "want") or known[npc.id] in own)
    wanted = {npc.wanted.link for npc in staying if npc.wanted}
    return {known[link] for link in wanted if link in known and not session.locked(link)}


def _group_targets(session: RerollSession, group: str) -> list[str]:
    adventure, finale = session.adventure, session.finale()
    room_ids = [room.id for room in adventure.dungeon.rooms]
    party = [pc.id for pc in adventure.party.characters]
    npcs = [npc.id for npc in adventure.npcs]
    items = {"party": party, "npcs": npcs, "all": party + npcs + room_ids}.get(group, room_ids)
    targets = [item for item in items if not session.locked(item)]
    if finale and finale.id in targets and finale.scene and finale.scene == adventure.story.premise:
        targets.remove(finale.id)  # its scene is the story's
        targets += [f"{finale.id}.monsters", f"{finale.id}.treasures"]
    if group in ("all", "dungeon"):
        rolled = (link.id for link in adventure.dungeon.links if link.entry)
        targets += [link for link in rolled if not session.locked(link)]
    if group == "all":
        targets += ["party.creditor"] * bool(adventure.party.creditor and not adventure.campaign)
        targets += ["story"] * bool(adventure.story.premise)
    return targets


def _reroll_group(session: RerollSession, group: str, chance: Chance) -> list[str]:
    targets = _group_targets(session, group)
    items = {thing.id for thing in session.adventure.things()}
    with_locks = {lock[:length] for lock in session.locks for length in (2, 3)}
    session.leaving = {t for t in targets if t in items and session.routes[t] not in with_locks}
    session.bulk = True
    session.mark_drawn()
    notes = []
    for target in targets:
        try:
            notes += _reroll_one(session, target, chance.at(target))[:1]
        except NothingElse as error:
            notes += [] if "." in target else [str(error)]
            for instead in ("title", "patron") if target == "story" else ():
                with suppress(NothingElse):
                    notes += _reroll_one(session, instead, chance.at(instead))[:1]
        session.leaving.discard(target)
    session.bulk = False
    return notes


def _aim(session: RerollSession, target: str) -> tuple[str, Route]:
    """The item that a target lies in, and the way on from there."""
    adventure, known = session.adventure, session.routes
    route = route_to(adventure, target, known)
    for item, start in reversed(known.items()):
        fields = _fields(part_at(adventure, start)) if route[: len(start)] == start else ()
        if not fields and not route == start == ("title",):
            continue
        rest = route[len(start) :]
        field = str(rest[0]) if rest else ""
        if start[0] == "dungeon" and field in ("monsters", "treasures"):
            if rest[2:] in ((), ("name",)):
                return item, rest[:2]
        elif not rest or (len(rest) == 1 and _PART_OF.get(field, field) in fields):
            return item, rest
        raise refusal("not-rerolled-alone", target=target, item=item, fields=", ".join(fields))
    raise refusal("not-rerolled", target=target)


def _reroll_one(session: RerollSession, target: str, chance: Chance) -> list[str]:
    adventure = session.adventure
    item, rest = _aim(session, target)
    field = _PART_OF.get(str(rest[0]), str(rest[0])) if rest else ""
    if session.locked(item, *rest) or (field and session.locked(item, field)):
        message = f"{target} is locked. Take it out of `locked:` to reroll it."
        raise NothingElse(message, None if session.bulk else adventure.place("locked"))
    part = part_at(adventure, session.routes[item])
    before = copied(part)
    kept = {lock: copied(part_at(adventure, lock)) for lock in session.locks}
    session.notes = []
    try:
        if isinstance(part, Room):
            dungeon.reroll_room(session, part, field, chance, int(rest[1]) if rest[1:] else None)
        else:
            _, roll_again = _KINDS[type(part)]
            roll_again(session, part, field, chance)
    except NothingElse as error:
        if session.bulk and item != "story":
            put(adventure, session.routes[item], before)
        raise NothingElse(f"{target} stays as it is: {error}") from None
    for lock, value in kept.items():
        with suppress(IndexError):  # the list that held it has grown shorter
            put(adventure, lock, value)
    after = part_at(adventure, session.routes[item])
    if after == before:
        raise NothingElse(f"{target} stays as it is: all that could change is locked.")
    asides = _along(item, field, before, after) + session.notes
    return [_told(target, field, before, after), *(f"  {aside}" for aside in asides)]


def _told(target: str, field: str, before: Any, after: Any) -> str:
    old, new = (_brief(getattr(part, field) if field else part) for part in (before, after))
    return f"{target}: {old or 'nothing'} -> {new}" if old != new else f"{target}: rerolled"


def _brief(value: Any) -> str:
    if isinstance(value, list):
        text = "; ".join(map(_brief, value))
    elif value is None or isinstance(value, str | int):
        text = "" if value is None else str(value)
    else:
        keys = ("name", "background", "role", "title", "premise")
        text = ", ".join(getattr(value, key) for key in keys if getattr(value, key, ""))
    text = " ".join(text.strip("; ").split())
    return text if len(text) <= 60 else f"{text[:57]}..."


def _along(item: str, field: str, before: Any, after: Any) -> list[str]:
    if item == "story" and field in ("", "hook"):
        return [problem("with-the-story").message]
    keys = [key for key in keys_of(type(after)) if key not in (field, *_UNSAID)] if field else []
    changed = [key for key in keys if getattr(before, key) != getattr(after, key)]
    return [f"With it: {listed(changed)}."] if changed else []
