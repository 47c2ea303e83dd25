"""What follows from an edit: the other parts of an adventure that change with it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..base import english
from ..base.locales import Locale
from ..base.located import bundled
from . import doors
from .authorship import is_rolled, sentences_of
from .language import locale_of
from .left_behind import false_leads, left_from_old_scene
from .links import leverage_in
from .model import (
    Adventure,
    Character,
    Exit,
    Leverage,
    Link,
    Monster,
    Npc,
    Room,
    Section,
    Treasure,
    Way,
)
from .pictured_names import picture_for
from .targets import Route, part_at

_ROOM_PROSE = ("text", "short", "miss", "clue", "rumour", "lie")
# Keys of which a record can have only one.
_EITHER = {"before": "after", "after": "before", "room": "carrier", "carrier": "room"}


def carry_through(before: Adventure, after: Adventure, route: Route) -> None:
    """Bring the rest of `after` into line with the one field in which it differs."""
    route = route[:-1] if isinstance(route[-1], int) else route
    old, new, key = part_at(before, route[:-1]), part_at(after, route[:-1]), str(route[-1])
    if getattr(old, key) == getattr(new, key):
        return
    room = part_at(after, route[:3]) if route[:2] == ("dungeon", "rooms") and route[3:] else None
    if isinstance(new, Monster | Treasure):
        _follow_thing(after, room, old, new, key)
    elif isinstance(new, Exit) and room:
        _follow_exit(after, room, old, new, key)
    elif room:
        _follow_room(after, part_at(before, route[:3]), room)
    elif isinstance(new, Character) and key == "gear":
        _carry_knacks(new, old.gear)
    elif isinstance(new, Npc) and key in ("befriended", "wronged") and getattr(new, key):
        new.befriended, new.wronged = key == "befriended", key == "wronged"
    elif isinstance(new, Npc | Leverage):
        _follow_holders(after)
        _follow_leverage(before, after)
    elif (isinstance(new, Section) or "wanted" in route) and key in _EITHER and getattr(new, key):
        setattr(new, _EITHER[key], "")


def _follow_thing(
    adventure: Adventure, room: Room | None, old: Any, new: Monster | Treasure, key: str
) -> None:
    if key != "name" or not new.name:
        return
    picture, pictures = ("body", "bodies") if isinstance(new, Monster) else ("shape", "shapes")
    current = getattr(new, picture)
    if current and (other := picture_for(new.name, current, bundled("pictures")[pictures])):
        setattr(new, picture, other)
    if room and (isinstance(new, Monster) or new.id == "prize"):
        rename_in(room, old.name, new.name, locale_of(adventure))
        _reword_rumours(adventure, room, old.name, new.name)


def _follow_room(adventure: Adventure, old: Room, room: Room) -> None:
    if old.title != room.title:
        for key in "rumour", "lie":
            setattr(room, key, _retitled(getattr(room, key), old.title, room.title))
        for rumour in adventure.story.rumours:
            if rumour.room == room.id:
                rumour.text = _retitled(rumour.text, old.title, room.title)
    # Without these two, the pages go by the text itself.
    stale = left_from_old_scene(room) if old.text != room.text else []
    if "short" in stale:
        room.short = ""
    if "setting" in stale:
        room.setting, room.liquid, room.props = "", None, []
    if old.cards != room.cards and room.cards.base:
        room.difficulty = room.cards.difficulty
        for monster, penalty in zip(room.monsters, room.cards.penalties, strict=False):
            monster.penalty = penalty


def _retitled(text: str, old: str, new: str) -> str:
    words = re.sub(r"^The\b", "[Tt]he", re.escape(old))
    return re.sub(rf"(?<![\w<-]){words}(?![\w-])", lambda _: new, text) if old else text


def _reword_rumours(adventure: Adventure, room: Room, old: str, new: str) -> None:
    for rumour in adventure.story.rumours:
        if rumour.room == room.id:
            rumour.text = _renamed(rumour.text, old, new, locale_of(adventure))


def _follow_exit(adventure: Adventure, room: Room, old: Exit, new: Exit, key: str) -> None:
    """The way back, and the clue, go with an exit."""
    rooms = {each.id: each for each in adventure.dungeon.rooms}
    if key not in ("to", "by") or new.to not in rooms:
        return
    if key == "to" and old.clue in ("", f"<{old.to}.clue>"):
        new.clue = doors.door_to(rooms[new.to]).clue
    is_cut = all(door.to != old.to for door in room.exits)  # another exit may lead there too
    if old.to in rooms and (is_cut or new.by == "chute"):
        doors.close_door(rooms[old.to], room.id)
    if rooms[new.to].exits:  # a room that lists none opens on its neighbours
        doors.join(room, rooms[new.to], new.by)
    for back in rooms[new.to].exits:
        if back.to == room.id and new.by != "chute":
            back.by = new.by


def _carry_knacks(pc: Character, old_gear: list[str]) -> None:
    """Gear that is reworded where it stands keeps its knack; gear that goes takes it along."""
    in_place = zip(old_gear, pc.gear, strict=False) if len(old_gear) == len(pc.gear) else ()
    reworded = {old: new for old, new in in_place if old not in pc.gear and new not in old_gear}
    for each in pc.gear_knacks:
        each.gear = reworded.get(each.gear, each.gear)
    pc.gear_knacks = [each for each in pc.gear_knacks if each.gear in pc.gear]


def _follow_holders(adventure: Adventure) -> None:
    """Leverage is wherever its NPC is."""
    homes = {npc.id: npc.room for npc in adventure.npcs}
    for piece in adventure.story.leverage:
        piece.room = homes.get(piece.npc, piece.room)


def _follow_leverage(before: Adventure, after: Adventure) -> None:
    """Make a rumour that led to a piece of leverage lead to its new room."""
    pieces = zip(before.story.leverage, after.story.leverage, strict=True)
    moved = {old.room: new.room for old, new in pieces if new.room}
    for rumour in false_leads(after):
        room = moved.get(rumour.room, rumour.room)
        rumour.text, rumour.room = rumour.text.replace(f"<{rumour.room}.", f"<{room}."), room


def naming(name: str) -> re.Pattern[str]:
    """Finds a monster in prose, with whatever article it has there."""
    bare = re.sub(r"(?i)^(an?|the) ", "", name)
    return re.compile(rf"(?i)(?<![\w<-])((?:an?|the) )?{re.escape(bare)}(?![\w-])")


def _renamed(text: str, old: str, new: str, locale: Locale) -> str:
    def name_at(found: re.Match[str]) -> str:
        before, name = found.string[: found.start()], locale.mid_sentence(new)
        if found[1] and not (locale.is_english or old.lower().startswith(found[1].lower())):
            return found[1] + name  # it only looks like an article
        if found[1] and not re.match(r"(?i)(an?|the) ", old) and name == new:
            name = f"{english.article(new)} {english.lowered(new)}"  # listed without articles
        return english.capital(name) if not before or locale.starts_sentence(before) else name

    return naming(old).sub(name_at, text) if old else text


def rename_in(room: Room, old: str, new: str, locale: Locale) -> None:
    """A room's text names its monsters outright, so a new name has to be carried into it."""
    for key in _ROOM_PROSE:
        setattr(room, key, _renamed(getattr(room, key), old, new, locale))
    for monster in room.monsters:
        monster.text = _renamed(monster.text, old, new, locale)


def part_with(adventure: Adventure, route: Route) -> None:
    """Before this part is removed, see to everything that rests on it."""
    part = part_at(adventure, route)
    if isinstance(part, Room):
        _part_with_room(adventure, part)
    elif isinstance(part, Npc):
        _part_with_npc(adventure, part)
    elif isinstance(part, Character):
        _part_with_character(adventure, part)
    elif isinstance(part, Monster) and route[0] == "dungeon":
        _write_out(part_at(adventure, route[:3]), part)
    elif isinstance(part, Leverage):
        _part_with_leverage(adventure, part)
    elif isinstance(part, Way) and len(route) == 5:
        _part_with_way(adventure, part_at(adventure, route[:3]), int(route[-1]) + 1)
    elif isinstance(part, Link):
        _part_with_link(adventure, part)
    elif isinstance(part, Exit):
        for room in adventure.dungeon.rooms:
            if room.id == part.to and route[2] != adventure.numbers()[room.id] - 1:
                doors.close_door(room, part_at(adventure, route[:3]).id)
    _drop_idle_changes(adventure, part)


def _drop_idle_changes(adventure: Adventure, gone: object) -> None:
    """Have no link uncover or lose leverage in a room that will be left with none."""
    for link in adventure.dungeon.links:
        for change in link.changes:
            if all(piece is gone for piece in leverage_in(adventure, change.room)):
                change.leverage = None


def _part_with_leverage(adventure: Adventure, piece: Leverage) -> None:
    """Take out the rumours that led to it."""
    story = adventure.story
    rest = replace(story, leverage=[each for each in story.leverage if each is not piece])
    stale = false_leads(replace(adventure, story=rest))
    story.rumours = [rumour for rumour in story.rumours if rumour not in stale]


def _part_with_way(adventure: Adventure, room: Room, number: int) -> None:
    """Let go of what hung on it. What hangs on a later way stays on that one."""
    wanted = [npc.wanted for npc in adventure.npcs if npc.wanted]
    placed: list[Any] = [*adventure.dungeon.links, *adventure.story.leverage, *wanted]
    for thing in [*room.exits, *(each for each in placed if each.room == room.id)]:
        if thing.way and thing.way >= number:
            thing.way = thing.way - 1 if thing.way > number else None


def _part_with_link(adventure: Adventure, link: Link) -> None:
    for npc in adventure.npcs:
        if npc.wanted and link.id and npc.wanted.link == link.id:
            npc.wanted, npc.want = None, "" if is_rolled(npc, "want", npc.want) else npc.want


def _part_with_room(adventure: Adventure, room: Room) -> None:
    """Whoever and whatever was there moves to the room before it."""
    rooms, story = adventure.dungeon.rooms, adventure.story
    doors.bridge(rooms, room)
    others = [each.id for each in rooms if each is not room]
    neighbour = others[max(0, adventure.numbers()[room.id] - 2)] if others else ""
    story.rumours = [
        each for each in story.rumours if each.room != room.id and f"<{room.id}." not in each.text
    ]
    for npc in adventure.npcs:
        npc.secret = " ".join(
            each for each in sentences_of(npc.secret) if f"<{room.id}." not in each
        )
    wanted = [npc.wanted for npc in adventure.npcs if npc.wanted]
    for link in adventure.dungeon.links:
        link.changes = [change for change in link.changes if change.room != room.id]
    for holder in (
        *adventure.dungeon.links,
        *adventure.npcs,
        *story.leverage,
        *wanted,
        *adventure.sections,
        *adventure.party.characters,
    ):
        for key in "room", "before", "after", "died_in":
            if getattr(holder, key, "") == room.id:
                setattr(holder, key, neighbour)
                if hasattr(holder, "way"):
                    holder.way = None


def _part_with_npc(adventure: Adventure, npc: Npc) -> None:
    """Their leverage goes with them, and those who knew them know someone else."""
    story = adventure.story
    story.leverage = [piece for piece in story.leverage if piece.npc != npc.id]
    story.rumours = [each for each in story.rumours if f"<{npc.id}." not in each.text]
    for change in (change for link in adventure.dungeon.links for change in link.changes):
        change.text = "" if f"<{npc.id}." in change.text else change.text
    for person, key in _acquaintances(adventure):
        others = [each.id for each in adventure.npcs if each is not npc and each is not person]
        others += ["patron"] * bool(story.patron.name)
        if others and person is not npc:
            setattr(person, key, getattr(person, key).replace(f"<{npc.id}.", f"<{others[0]}."))


def _acquaintances(adventure: Adventure) -> Iterator[tuple[Character | Npc, str]]:
    yield from ((pc, "contact") for pc in adventure.party.characters)
    yield from ((npc, "tie") for npc in adventure.npcs)


def _part_with_character(adventure: Adventure, pc: Character) -> None:
    """Another carries what an NPC wants."""
    others = [each.id for each in adventure.party.characters if each is not pc]
    for wanted in (npc.wanted for npc in adventure.npcs if npc.wanted):
        if wanted.carrier and wanted.carrier.lower() in (pc.id, pc.name.lower()):
            wanted.carrier = others[0] if others else ""


def _write_out(room: Room, monster: Monster) -> None:
    """Take out the sentence that brought a rolled monster in, which follows the room's own."""
    if not (monster.entry and monster.name and room.text):
        return
    first, *rest = re.split(r"(?<=[.!?]) ", room.text)
    mention = f"<{monster.id}.name>"
    its = [each for each in rest if mention in each or naming(monster.name).search(each)]
    room.text = " ".join([first, *(each for each in rest if each not in its[-1:])])
