"""What follows from an edit: the other parts of an adventure that change with it."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from ..base import english
from ..base.locales import Locale
from ..base.located import bundled
from .language import locale_of
from .model import Adventure, Character, Exit, Leverage, Monster, Npc, Room, Section, Treasure
from .passages import close_door, door_to, join
from .references import follow_holders
from .stale import false_leads, left_from_old_scene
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
        _follow_leverage(before, after)
    elif (isinstance(new, Section) or "wanted" in route) and key in _EITHER and getattr(new, key):
        setattr(new, _EITHER[key], "")


def _follow_thing(
    adventure: Adventure, room: Room | None, old: Any, new: Monster | Treasure, key: str
) -> None:
    if key != "name" or not new.name:
        return
    picture, pictures = ("body", "bodies") if isinstance(new, Monster) else ("shape", "shapes")
    if current := getattr(new, picture):
        setattr(new, picture, _picture_for(new.name, current, bundled("pictures")[pictures]))
    if room and (isinstance(new, Monster) or new.id == "prize"):
        rename_in(room, old.name, new.name, locale := locale_of(adventure))
        for rumour in (each for each in adventure.story.rumours if each.room == room.id):
            rumour.text = _renamed(rumour.text, old.name, new.name, locale)


def _picture_for(name: str, current: str, pictures: Mapping[str, Sequence[str]]) -> str:
    """Return the picture that the last word of a name calls for, unless a word suits the current."""
    by_word = {word: picture for picture, words in pictures.items() for word in (*words, picture)}
    words = re.findall(r"\w+", name.lower()) or [""]
    called = [by_word.get(word) or by_word.get(word.removesuffix("s")) for word in words]
    return current if by_word.get(current.lower(), current) in called else called[-1] or current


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


def _follow_exit(adventure: Adventure, room: Room, old: Exit, new: Exit, key: str) -> None:
    """The way back, and the clue, go with an exit."""
    rooms = {each.id: each for each in adventure.dungeon.rooms}
    if key not in ("to", "by") or new.to not in rooms:
        return
    if key == "to" and old.clue in ("", f"<{old.to}.clue>"):
        new.clue = door_to(rooms[new.to]).clue
    is_cut = all(door.to != old.to for door in room.exits)  # another exit may lead there too
    if old.to in rooms and (is_cut or new.by == "chute"):
        close_door(rooms[old.to], room.id)
    if rooms[new.to].exits:  # a room that lists none opens on its neighbours
        join(room, rooms[new.to], new.by)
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


def _follow_leverage(before: Adventure, after: Adventure) -> None:
    """Make a rumour that led to a piece of leverage lead to its new room."""
    follow_holders(after)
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
