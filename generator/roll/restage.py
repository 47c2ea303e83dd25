"""Rerolls a room. It keeps its id, cards, hand, difficulty and exits."""

import re

from ..adventure.edits import naming, rename_in
from ..adventure.model import Monster, Room, Treasure, copied
from ..base.chance import Chance
from ..packs.entries import Creature
from .rooms import choose_creature, choose_scene, creature_of, monster_from, roll_treasure, stage
from .sitting import NothingElse, RerollSession, among
from .sources import wording, written_from

SCENE = ("scene", "title", "hazard", "alcohol", "figurative", "setting", "text", "short", "miss")
HEARSAY = ("clue", "rumour", "lie")

_THE_STORYS = "the story is written around it. Reroll `story` for another."


def room_fields(room: Room) -> list[str]:
    groups = [key for key in ("monsters", "treasures") if any(map(_is_loose, getattr(room, key)))]
    return ["title", "text", "hazard", *groups]


def _is_loose(thing: Monster | Treasure) -> bool:
    return thing.id not in ("boss", "prize")


def reroll_room(
    session: RerollSession, room: Room, field: str, chance: Chance, index: int | None = None
) -> None:
    """`index` picks one of the monsters or treasures."""
    if field in ("monsters", "treasures"):
        things = getattr(room, field)
        chosen = [n for n in _free(session, room, field) if index in (None, n)]
        if not chosen:
            fixed = not all(_is_loose(t) for n, t in enumerate(things) if index in (None, n))
            raise NothingElse(_THE_STORYS if fixed else "there are none, or they are locked.")
        for n in chosen:
            (_swap_monster if field == "monsters" else _swap_treasure)(
                session, room, n, chance.at(n)
            )
        return
    words_stay = session.locked(room.id, "text") or session.locked(room.id, "scene")
    if not field:
        for n in _free(session, room, "treasures"):
            _swap_treasure(session, room, n, chance.at("treasure", n))
        if words_stay:
            session.notes.append("Its text is locked, so its scene and monsters stay.")
            return
        for n in _free(session, room, "monsters"):
            if room.monsters[n].hp is None:  # one with HP is back from an earlier game
                _swap_monster(session, room, n, chance.at("monster", n))
    elif words_stay:
        raise NothingElse(f"it comes with {room.id}.text, which is locked.")
    _new_scene(session, room, field, chance.at("scene"))


def _free(session: RerollSession, room: Room, key: str) -> list[int]:
    return [
        n
        for n, thing in enumerate(getattr(room, key))
        if _is_loose(thing) and not session.locked(room.id, key, n, "name")
    ]


def _swap_treasure(session: RerollSession, room: Room, index: int, chance: Chance) -> None:
    old, is_held = room.treasures[index], among(session.treasures())
    new = session.fresh(
        lambda chance: roll_treasure(session.roller, chance),
        chance,
        lambda new: new.name == old.name,
        lambda new: is_held(new.name),
    )
    new.id, room.treasures[index] = old.id, new


def _swap_monster(session: RerollSession, room: Room, index: int, chance: Chance) -> None:
    roller, old = session.roller, room.monsters[index]
    is_held = among(monster.name for each in session.rooms() for monster in each.monsters)
    if session.locked(room.id, "text") and naming(old.name).search(room.text):
        raise NothingElse(f"it is named in {room.id}.text, which is locked.")

    def roll(chance: Chance) -> tuple[Creature, Monster]:
        creature = choose_creature(roller, old.penalty, chance)
        return creature, monster_from(roller, creature, old.penalty, chance)

    creature, new = session.fresh(
        roll, chance, lambda new: new[1].name == old.name, lambda new: is_held(new[1].name)
    )
    new.id, room.monsters[index] = old.id, new
    # What the old one was doing goes with it. The new one's is no longer, so the card still fits.
    named = naming(old.name).search(room.text)
    for doing in creature_of(roller, old).business if named else ():
        pattern = re.compile(f", {wording(doing).pattern}", re.IGNORECASE)
        if named and (found := pattern.search(room.text, named.end())):
            phrases = sorted(
                map(roller.expander(chance, entry=creature).phrase, creature.business), key=len
            )
            fitting = [each for each in phrases if len(each) <= len(found[0])] or phrases[:1]
            instead = f", {chance.pick(fitting)}" if fitting else ""
            room.text = room.text[: found.start()] + instead + room.text[found.end() :]
            break
    rename_in(room, old.name, new.name)


def _new_scene(session: RerollSession, room: Room, field: str, chance: Chance) -> None:
    rooms = session.rooms()
    others = [other for other in rooms if other is not room]
    is_held = among(text for each in rooms for text in (each.scene, each.title) if text)
    business = [creature_of(session.roller, monster).business for monster in room.monsters]
    told = [key for key in HEARSAY if getattr(room, key) or f"<{room.id}.{key}>" in session.written]
    fixed = [key for key in ("hazard", "alcohol") if session.locked(room.id, key)]

    def roll(chance: Chance) -> Room:
        scene = choose_scene(session.roller, room, others, chance.at("scene"))
        new = copied(room)
        new.scene = scene.key
        stage(session.roller, new, scene, business, chance.at("words"))
        return new

    def same(new: Room) -> bool:
        return (
            any(getattr(new, key) == getattr(room, key) for key in ("scene", field or "title"))
            or any(getattr(new, key) != getattr(room, key) for key in fixed)
            or not all(getattr(new, key) for key in told)
        )

    new = session.fresh(roll, chance, same, lambda new: is_held(new.scene) or is_held(new.title))
    if room.scene and room.scene == session.adventure.story.premise:
        told += _repoint_rumours(session, room, new)
    session.take(room.id, room, new, dict.fromkeys([*SCENE, "clue", *told]), anew=True)


def _repoint_rumours(session: RerollSession, room: Room, new: Room) -> list[str]:
    """The premise's rumours tell of its own finale, so they give way to the new scene's."""
    premise, rumours, told = session.premise(), session.adventure.story.rumours, []
    templates = [*premise.rumours, *premise.lies] if premise else []
    for index, rumour in enumerate(rumours):
        key = "rumour" if rumour.truth else "lie"
        mention = f"<{room.id}.{key}>"
        if not any(written_from(template, rumour.text) for template in templates):
            continue
        is_free = all(each.text != mention for each in rumours)
        if is_free and getattr(new, key) and not session.locked("story", "rumours", index, "text"):
            rumour.text = mention
            told.append(key)
    session.notes.append(
        "This is the finale: its boss and prize stay, and the story may still speak of the old "
        "scene. Reroll `story` to change them all together."
    )
    return told
