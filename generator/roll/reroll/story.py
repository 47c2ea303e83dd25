"""Rerolls the story, or one of its parts: title, patron, reward, rumours, creditor."""

from functools import partial

from ...adventure.model import Party, Patron, Room, Rumour, Story
from ...base.chance import Chance
from ...base.english import capital
from ...base.messages import problem
from ...base.records import copied
from ...packs.entries import Premise, Scene
from ...packs.entry_pictures import is_pack_picture, picture_of
from ...packs.library import CORE
from ...packs.roller import TextExpander
from .. import story
from ..dungeon import boss_of, prize_of
from ..hints import premise_rumours, roll_rumours
from ..party import roll_creditor
from ..people import roll_pronouns
from ..premises import choose_premise, opening_premises
from ..room_text import HEARSAY, mentioning_title, story_mentions, write_finale
from ..sources import scene_of
from .dungeon import replace_unsuited_monsters, take_scene
from .people import rename
from .session import NothingElse, RerollSession

OF_PREMISE = ("premise", "reward", "job", "subject", "hook", "goal", "success", "costly", "failure")


def _premises(session: RerollSession) -> list[Premise]:
    """The theme's, as in a roll."""
    if not (allowed := opening_premises(session.roller)):
        raise NothingElse("the table 'premises' has nothing to draw. Add an entry with --pack.")
    return [premise for premise in allowed if premise.pack != CORE] or allowed


def reroll_title(session: RerollSession, title: str, _field: str, chance: Chance) -> None:
    """Another of the premise's titles."""
    own = session.premise()

    def roll(chance: Chance) -> str:
        premise = own or chance.pick(_premises(session))
        expander = session.roller.expander(chance, session.mentions(), premise)
        return story.roll_title(expander, premise, chance)

    session.adventure.title = session.other(roll, chance, title)


def reroll_creditor(session: RerollSession, party: Party, _field: str, chance: Chance) -> None:
    """Another creditor, with their terms."""
    tale = session.adventure.story
    if session.locked("party", "creditor"):
        raise NothingElse("it comes with party.creditor, which is locked.")

    def roll(chance: Chance) -> tuple[Party, set[str]]:
        return (new := Party()), roll_creditor(session.roller, new, chance)

    new, tags = session.fresh(roll, chance, lambda new: new[0].creditor == party.creditor)
    party.creditor, party.terms, party.entry = new.creditor, new.terms, new.entry
    tale.tags += sorted(tags.difference(tale.tags))


def reroll_patron(session: RerollSession, patron: Patron, field: str, chance: Chance) -> None:
    """One field or, with none, the name and pronouns."""

    def roll(chance: Chance) -> Patron:
        premise = chance.pick(_premises(session))
        expander = session.roller.expander(chance, session.mentions(), premise)
        return story.write_patron(expander, premise)

    if field in ("", "name"):
        rename(session, patron, chance)
    if field == "pronouns":
        patron.pronouns = session.other(roll_pronouns, chance, patron.pronouns.lower())
    elif not field:
        patron.pronouns = roll_pronouns(chance.at("pronouns"))
    if field in ("role", "look") or not (field or patron.role):
        key = field or "role"
        new = session.unlike(roll, chance, key, patron)
        session.take("patron", patron, new, dict.fromkeys([key, "look"]))
    elif not field:
        session.notes.append(problem("role-stays").message)


def reroll_story(session: RerollSession, tale: Story, field: str, chance: Chance) -> None:
    """The reward, the rumours, or else the whole premise."""
    if field == "reward":
        tale.reward = session.other(Chance.d6, chance, tale.reward)
    elif field == "rumours":
        _reroll_rumours(session, chance)
    elif session.adventure.ending:
        raise NothingElse("it ends the campaign. For another, roll this game again with --after.")
    else:
        roll = partial(choose_premise, session.roller)
        premise = session.fresh(roll, chance, lambda new: new.key == tale.premise)
        take_premise(session, premise, chance)


def _reroll_rumours(session: RerollSession, chance: Chance) -> None:
    tale, premise, finale = session.adventure.story, session.premise(), session.finale()
    if not premise or not finale:
        raise NothingElse("these come from a rolled story. Reroll `story` to get one.")
    rooms = [room for room in session.adventure.dungeon.rooms if room is not finale] + [finale]
    offered = copied(rooms)
    for room in offered:
        scene = scene_of(session.roller.library, room)
        for key in HEARSAY if isinstance(scene, Scene) else ():
            # One with placeholders might draw other words than the room's text did.
            text = getattr(scene, key)
            if not (getattr(room, key) or "<" in text or session.locked(room.id, key)):
                text = capital(session.roller.locale.typeset(text))
                setattr(room, key, mentioning_title(room, text))

    def roll(chance: Chance) -> list[Rumour]:
        expander = session.roller.expander(chance, session.mentions(), premise)
        expander.mentions = story_mentions(finale)
        return roll_rumours(expander, premise, session.adventure, offered, chance)

    was = sorted(rumour.text for rumour in tale.rumours)
    tale.rumours = session.fresh(roll, chance, lambda new: sorted(r.text for r in new) == was)
    for room, full in zip(rooms, offered, strict=True):
        for key in HEARSAY:
            if any(rumour.text == f"<{room.id}.{key}>" for rumour in tale.rumours):
                setattr(room, key, getattr(full, key))


def _unlocked_finale(session: RerollSession) -> Room:
    """The finale, if nothing stands in the way of a new premise."""
    finale = session.finale()
    ids = [m.id for m in finale.monsters] + [t.id for t in finale.treasures] if finale else []
    if not finale or "boss" not in ids or "prize" not in ids:
        raise NothingElse("this takes a room with a monster `id: boss` and a treasure `id: prize`.")
    for name in f"{finale.id}.text", "story.hook", "story.premise", "boss.name", "prize.name":
        if session.locked(*name.rsplit(".", 1)):
            raise NothingElse(f"it comes with {name}, which is locked.")
    return finale


def take_premise(session: RerollSession, premise: Premise, chance: Chance) -> None:
    """Write a premise's job, patron, title, finale, boss, prize, leverage and rumours."""
    adventure, roller, finale = session.adventure, session.roller, _unlocked_finale(session)
    tale, old = adventure.story, session.premise()
    _new_finale(session, finale, premise, chance.at("finale"))
    known = session.mentions() | {"patron": story.PATRON}
    expander = roller.expander(chance.at("story"), known, premise)
    expander.mentions = story_mentions(finale)
    new = story.roll_story(expander, premise, tale.patron.name, chance)
    if adventure.campaign:
        new.hook = story.later_hook(expander, premise, new.hook, adventure.campaign)
    adventure.title = story.roll_title(expander, premise, chance)
    session.take("patron", tale.patron, new.patron, ("pronouns", "role", "look"))
    rename(session, tale.patron, chance.at("patron"))
    _new_doors(session, expander, old, premise)
    story.write_leverage(adventure, expander, premise)
    _new_premise_rumours(session, premise_rumours(expander, premise, chance))
    new.tags = sorted(expander.tags)
    session.take("story", tale, new, OF_PREMISE)
    if not adventure.image or is_pack_picture(adventure.image):
        adventure.image = picture_of(premise)


def _new_doors(
    session: RerollSession, expander: TextExpander, old: Premise | None, premise: Premise
) -> None:
    """The entrance and way out change only if one of the premises has its own."""
    was_escape = session.adventure.story.job == "escape"
    doors = story.write_doors(expander, premise)
    for key, text in zip(("entrance", "way_out"), doors, strict=True):
        if getattr(premise, key) or (getattr(old, key) if old else was_escape):
            setattr(session.adventure.dungeon, key, text)


def _new_premise_rumours(session: RerollSession, offered: list[Rumour]) -> None:
    """Put these in the places of the old premise's, true for true if possible."""
    tale = session.adventure.story
    for rumour in (each for each in tale.rumours if each.entry):
        new = next((each for each in offered if each.truth == rumour.truth), None)
        if new := new or next(iter(offered), None):
            offered.remove(new)
            rumour.truth, rumour.entry, rumour.room = new.truth, new.entry, new.room
        rumour.text = new.text if new else ""
    if not session.locked("story", "rumours"):
        tale.rumours = [rumour for rumour in tale.rumours if rumour.text]


def _new_finale(session: RerollSession, room: Room, premise: Premise, chance: Chance) -> None:
    roller = session.roller
    room.monsters = [
        boss_of(roller, premise, each.penalty, chance) if each.id == "boss" else each
        for each in room.monsters
    ]
    room.treasures = [
        prize_of(roller, premise, chance) if each.id == "prize" else each for each in room.treasures
    ]
    new = copied(room)
    write_finale(roller, new, premise, chance.at("words"))
    told = [key for key in HEARSAY if getattr(room, key)]
    take_scene(session, room, new, [*told, "approach", "getaway"])
    replace_unsuited_monsters(session, room, chance.at("unsuited"))
