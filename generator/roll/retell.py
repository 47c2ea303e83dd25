"""Rerolls the story, or one of its parts: title, patron, reward, rumours, creditor."""

from ..adventure.model import Patron, Room, Rumour, copied
from ..base.chance import Chance
from ..base.english import capital, typeset
from ..packs.entries import Creditor, Premise
from ..packs.library import CORE
from . import story
from .people import roll_pronouns
from .recast import knows_the_finale, rename
from .restage import HEARSAY, SCENE
from .rooms import creature_of, monster_from, roll_treasure, stage
from .sitting import NothingElse, RerollSession, among

STORY_FIELDS = ("hook", "reward", "rumours")
PATRON_FIELDS = ("name", "pronouns", "role", "look")


def _premises(session: RerollSession) -> list[Premise]:
    """The theme's, as in a roll."""
    allowed: list[Premise] = session.roller.entries("premises")
    if not allowed:
        raise NothingElse("the table 'premises' has nothing to draw. Add an entry with --pack.")
    return [premise for premise in allowed if premise.pack != CORE] or allowed


def reroll_title(session: RerollSession, chance: Chance) -> None:
    own = session.premise()

    def roll(chance: Chance) -> str:
        premise = own or chance.pick(_premises(session))
        expander = session.roller.expander(chance, session.mentions(), premise)
        return expander.sentence(chance.pick(premise.titles), premise.place("titles"))

    session.adventure.title = session.fresh(roll, chance, among([session.adventure.title]))


def reroll_creditor(session: RerollSession, chance: Chance) -> None:
    party, tale = session.adventure.party, session.adventure.story
    if session.locked("party", "creditor"):
        raise NothingElse("it comes with party.creditor, which is locked.")

    def roll(chance: Chance) -> tuple[str, str, set[str]]:
        creditor: Creditor = session.roller.draw("creditors", chance)
        expander = session.roller.expander(chance, entry=creditor)
        return expander.key(creditor, "name"), expander.key(creditor, "terms"), expander.tags

    party.creditor, party.terms, tags = session.fresh(
        roll, chance, lambda n: n[0] == party.creditor
    )
    tale.tags += sorted(tags.difference(tale.tags))


def reroll_patron(session: RerollSession, field: str, chance: Chance) -> None:
    patron = session.adventure.story.patron

    def roll(chance: Chance) -> Patron:
        premise = chance.pick(_premises(session))
        expander = session.roller.expander(chance, session.mentions(), premise)
        return Patron(
            role=expander.key(premise.patron, "role"), look=expander.key(premise.patron, "look")
        )

    if field in ("", "name") and not session.locked("patron", "name"):
        rename(session, patron, chance.at("name"))
    if field == "pronouns":
        patron.pronouns = session.other(roll_pronouns, chance, patron.pronouns.lower())
    elif not field:
        patron.pronouns = roll_pronouns(chance.at("pronouns"))
    if field in ("role", "look") or not (field or patron.role):
        key = field or "role"
        new = session.fresh(roll, chance, lambda new: getattr(new, key) == getattr(patron, key))
        session.take("patron", patron, new, dict.fromkeys([key, "look"]))
    elif not field:
        session.notes.append(
            "The role stays, as the hook rests on it. Reroll patron.role or story."
        )


def reroll_story(session: RerollSession, field: str, chance: Chance) -> None:
    tale = session.adventure.story
    if field == "reward":
        tale.reward = session.other(Chance.d6, chance, tale.reward)
    elif field == "rumours":
        _reroll_rumours(session, chance)
    else:
        _new_premise(session, chance)


def _reroll_rumours(session: RerollSession, chance: Chance) -> None:
    tale, premise, finale = session.adventure.story, session.premise(), session.finale()
    if not premise or not finale:
        raise NothingElse("these come from a rolled story. Reroll `story` to get one.")
    rooms = [room for room in session.adventure.dungeon.rooms if room is not finale] + [finale]
    scenes = {scene.key: scene for scene in session.table("scenes")}
    offered = copied(rooms)
    for room in offered:
        for key in ("rumour", "lie") if room.scene in scenes else ():
            # One with placeholders might draw other words than the room's text did.
            text = getattr(scenes[room.scene], key)
            if not (getattr(room, key) or "<" in text or session.locked(room.id, key)):
                setattr(room, key, capital(typeset(text)))

    def roll(chance: Chance) -> list[Rumour]:
        expander = session.roller.expander(chance, session.mentions(), premise)
        return story.roll_rumours(expander, premise, copied(offered), chance)

    was = sorted(rumour.text for rumour in tale.rumours)
    tale.rumours = session.fresh(roll, chance, lambda new: sorted(r.text for r in new) == was)
    for room, full in zip(rooms, offered, strict=True):
        for key in ("rumour", "lie"):
            if any(rumour.text == f"<{room.id}.{key}>" for rumour in tale.rumours):
                setattr(room, key, getattr(full, key))


def _new_premise(session: RerollSession, chance: Chance) -> None:
    """A premise is one piece: hook, patron, title, finale, boss, prize, secret and rumours."""
    adventure, roller, finale = session.adventure, session.roller, session.finale()
    tale = adventure.story
    ids = [m.id for m in finale.monsters] + [t.id for t in finale.treasures] if finale else []
    if not finale or "boss" not in ids or "prize" not in ids:
        raise NothingElse("this takes a room with a monster `id: boss` and a treasure `id: prize`.")
    needed = {f"{finale.id}.text": (finale.id, "text"), "story.hook": ("story", "hook")}
    needed |= {"story.premise": ("story", "premise")}
    for name, part in (needed | {"boss": ("boss", "name"), "prize": ("prize", "name")}).items():
        if session.locked(*part):
            raise NothingElse(f"it comes with {name}, which is locked.")
    knowing = [npc for npc in adventure.npcs if knows_the_finale(session, npc)]
    premise = session.fresh(
        lambda chance: story.choose_premise(roller, chance), chance, lambda p: p.key == tale.premise
    )
    expander = roller.expander(
        chance.at("story"), session.mentions() | {"patron": "<patron.name>"}, premise
    )
    new = story.roll_story(expander, premise, tale.patron.name, chance)
    session.take("patron", tale.patron, new.patron, ("pronouns", "role", "look"))
    rename(session, tale.patron, chance.at("patron"))
    _new_finale(session, finale, premise, chance.at("finale"))
    for npc in knowing if premise.secrets else ():
        npc.secret = expander.sentence(chance.pick(premise.secrets), premise.place("secrets"))
    offers = {True: chance.shuffled(premise.rumours), False: chance.shuffled(premise.lies)}
    for rumour in tale.rumours:
        if rumour.room == finale.id and not rumour.text.startswith(f"<{finale.id}."):
            rumour.truth = rumour.truth if offers[rumour.truth] else not rumour.truth
            rumour.text = (
                expander.sentence(offers[rumour.truth].pop()) if offers[rumour.truth] else ""
            )
    if not session.locked("story", "rumours"):
        tale.rumours = [rumour for rumour in tale.rumours if rumour.text]
    new.tags = sorted(expander.tags)
    session.take("story", tale, new, ("premise", "reward", "hook", "success", "failure"))
    adventure.title = expander.sentence(chance.pick(premise.titles), premise.place("titles"))


def _new_finale(session: RerollSession, room: Room, premise: Premise, chance: Chance) -> None:
    roller = session.roller
    for index, monster in enumerate(room.monsters):
        if monster.id == "boss":
            room.monsters[index] = monster_from(roller, premise.boss, monster.penalty, chance)
            room.monsters[index].id = "boss"
    for index, treasure in enumerate(room.treasures):
        if treasure.id == "prize":
            room.treasures[index] = roll_treasure(roller, chance, premise.prize)
            room.treasures[index].id = "prize"
    new = copied(room)
    new.scene = premise.key
    business = [
        premise.boss.business if m.id == "boss" else creature_of(roller, m).business
        for m in new.monsters
    ]
    stage(roller, new, premise.finale, business, chance.at("words"))
    told = [key for key in HEARSAY if key == "clue" or getattr(room, key)]
    session.take(room.id, room, new, [*SCENE, *told], anew=True)
