"""Rerolls a room or a link.

A room keeps its id, cards, hand, difficulty and exits; a link its kind, its room and its changes.
"""

from dataclasses import replace
from functools import partial

from ...adventure.consequences import naming
from ...adventure.model import Link, Monster, Room, Treasure
from ...base.chance import Chance
from ...base.messages import problem
from ...base.records import copied
from ...packs.entries import SCENE_FIELDS, Scene
from ..choosing import choose_monster, choose_scene, room_habitat, suits
from ..dungeon import lair_of, monster_from, put_monster, roll_treasure
from ..links import keeps_links, roll_link, take_side, write_changes
from ..room_text import HEARSAY, STORY_IDS, write_scene
from ..sources import monster_source
from .session import NothingElse, RerollSession

SCENE = ("scene", "text", "injury", *SCENE_FIELDS)  # all that comes with a scene
ROLLED_ALONE = ("title", "text", "hazard")  # those of them that a reroll promises to change

LINK_FIELDS = ("name", "action", "text")


def room_fields(room: Room) -> list[str]:
    """Those that can be rerolled."""
    groups = [key for key in ("monsters", "treasures") if any(map(_is_loose, getattr(room, key)))]
    return [*ROLLED_ALONE, *groups]


def _is_loose(thing: Monster | Treasure) -> bool:
    return thing.id not in STORY_IDS


def reroll_room(
    session: RerollSession, room: Room, field: str, chance: Chance, index: int | None = None
) -> None:
    """One field or, with none, the whole room. `index` picks one of the monsters or treasures."""
    if field in ("monsters", "treasures"):
        _swap(session, room, field, _asked_for(session, room, field, index), chance)
        return
    words_stay = session.locked(room.id, "text") or session.locked(room.id, "scene")
    if not field:
        _swap(session, room, "treasures", _free(session, room, "treasures"), chance.at("treasure"))
        if words_stay:
            session.notes.append("Its text is locked, so its scene and monsters stay.")
            return
        _swap(session, room, "monsters", _swappable(session, room), chance.at("monster"))
    elif words_stay:
        raise NothingElse(f"it comes with {room.id}.text, which is locked.")
    _new_scene(session, room, field, chance.at("scene"))
    replace_unsuited_monsters(session, room, chance.at("unsuited"))


def replace_unsuited_monsters(session: RerollSession, room: Room, chance: Chance) -> None:
    """After a change of scene, swap each rolled monster that could not be found in the new one."""
    library = session.roller.library
    habitat = room_habitat(library, room)
    for n in _swappable(session, room):
        if not suits(monster_source(library, room.monsters[n]), habitat):
            swap_monster(session, room.monsters[n], chance.at(n))


def take_scene(session: RerollSession, room: Room, new: Room, more: list[str]) -> None:
    """Copy a new scene's words, and `more` keys. A rumour or lie comes only if it is in `more`."""
    keys = [key for key in SCENE if key not in HEARSAY]
    session.take(room.id, room, new, [*keys, "image", *more], anew=True)
    for monster, written in zip(room.monsters, new.monsters, strict=True):
        monster.business, monster.text = written.business, written.text
    write_changes(session.roller, session.adventure, Chance(room.scene), only=room)


def _free(session: RerollSession, room: Room, key: str) -> list[int]:
    return [
        n
        for n, thing in enumerate(getattr(room, key))
        if _is_loose(thing) and not session.locked(room.id, key, n, "name")
    ]


def _swappable(session: RerollSession, room: Room) -> list[int]:
    """The monsters that may go with a scene. One with HP is back from an earlier game."""
    return [n for n in _free(session, room, "monsters") if room.monsters[n].hp is None]


def _asked_for(session: RerollSession, room: Room, key: str, index: int | None) -> list[int]:
    """Return which of the room's monsters or treasures to swap, or say why none can be."""
    if chosen := [n for n in _free(session, room, key) if index in (None, n)]:
        return chosen
    if all(_is_loose(each) for n, each in enumerate(getattr(room, key)) if index in (None, n)):
        raise NothingElse("there are none, or they are locked.")
    raise NothingElse("the story is written around it. Reroll `story` for another.")


def _swap(session: RerollSession, room: Room, key: str, which: list[int], chance: Chance) -> None:
    for n in which:
        if key == "monsters":
            swap_monster(session, room.monsters[n], chance.at(n))
        else:
            old, game = room.treasures[n], session.staying()
            held = [*game.lying_treasures(), *game.carried_treasures()]
            roll = partial(roll_treasure, session.roller)
            room.treasures[n] = session.unlike(roll, chance.at(n), "name", old, held)
            room.treasures[n].id = old.id


def swap_monster(session: RerollSession, old: Monster, chance: Chance) -> None:
    """Put a monster of the same tier, which suits the room, in this one's place."""
    roller, room = session.roller, lair_of(session.adventure, old)
    if session.locked(room.id, "text") and (old.text or naming(old.name).search(room.text)):
        raise NothingElse(f"it comes with {room.id}.text, which is locked.")

    def roll(chance: Chance) -> Monster:
        entry = choose_monster(roller, old.penalty, room_habitat(roller.library, room), chance)
        return monster_from(roller, entry, old.penalty, chance)

    new = session.unlike(roll, chance, "name", old, session.staying().all_monsters())
    put_monster(session.adventure, roller, old, new, chance)


def _new_scene(session: RerollSession, room: Room, field: str, chance: Chance) -> None:
    rooms, size = session.staying().dungeon.rooms, len(session.adventure.dungeon.rooms)
    others = [other for other in rooms if other is not room]
    held = {text.casefold() for each in rooms for text in (each.scene, each.title) if text}
    written = str([session.adventure.story, session.adventure.npcs]).lower()
    told = [key for key in HEARSAY if getattr(room, key) or f"<{room.id}.{key}>" in written]
    fixed = [key for key in ("hazard", "alcohol") if session.locked(room.id, key)]

    def is_change(new: Room | Scene) -> bool:
        return (
            (new.scene if isinstance(new, Room) else new.key) != room.scene
            and getattr(new, field or "title") != getattr(room, field or "title")
            and all(getattr(new, key) == getattr(room, key) for key in fixed)
            and all(getattr(new, key) for key in told)
            and (isinstance(new, Room) or keeps_links(session.adventure, room, new))
        )

    # Few scenes of the other hazard suit the same monsters, so only those that must stay count.
    leaving = _swappable(session, room) if field == "hazard" else []
    staying = replace(room, monsters=[m for n, m in enumerate(room.monsters) if n not in leaving])

    def roll(chance: Chance) -> Room:
        scene = choose_scene(session.roller, staying, others, size, chance.at("scene"), is_change)
        new = copied(room)
        write_scene(session.roller, new, scene, chance.at("words"))
        return new

    new = session.fresh(
        roll,
        chance,
        lambda new: not is_change(new),
        lambda new: new.scene in held or new.title.casefold() in held,
    )
    if room.scene and room.scene == session.adventure.story.premise:
        told += _repoint_rumours(session, room, new)
    take_scene(session, room, new, told)


def _repoint_rumours(session: RerollSession, room: Room, new: Room) -> list[str]:
    """The premise's rumours tell of its own finale, so they give way to the new scene's."""
    rumours, told = session.adventure.story.rumours, []
    for index, rumour in enumerate(rumours):
        key = "rumour" if rumour.truth else "lie"
        mention = f"<{room.id}.{key}>"
        is_free = all(each.text != mention for each in rumours)
        is_locked = session.locked("story", "rumours", index, "text")
        if rumour.entry and is_free and getattr(new, key) and not is_locked:
            rumour.text, rumour.entry = mention, ""
            told.append(key)
    session.notes.append(problem("finale-rerolled").message)
    return told


def reroll_link(session: RerollSession, link: Link, _field: str, chance: Chance) -> None:
    """Give it another entry's words, here, in the rooms that it changes, and in what NPCs want."""
    adventure, roller = session.adventure, session.roller
    if not (link.kind and any(entry.kind == link.kind for entry in roller.entries("links"))):
        raise NothingElse("the tables have no link of its `kind`.")
    roll = partial(roll_link, roller, link)
    new = session.unlike(roll, chance, "entry", link, adventure.dungeon.links)
    session.take(link.id, link, new, ("entry", *LINK_FIELDS), anew=True)
    write_changes(roller, adventure, chance, [link])
    for npc in adventure.npcs:
        if npc.wanted and npc.wanted.link == link.id and not session.locked(npc.id, "want"):
            take_side(roller, npc, link, npc.wanted.used is not False, chance.at(npc.id))
