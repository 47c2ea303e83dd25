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
from .sitting import NothingElse, Sitting, among

STORY_FIELDS = ("hook", "reward", "rumours")
PATRON_FIELDS = ("name", "pronouns", "role", "look")


def _premises(sitting: Sitting) -> list[Premise]:
    """The theme's, as in a roll."""
    allowed: list[Premise] = sitting.desk.entries("premises")
    if not allowed:
        raise NothingElse("the table 'premises' has nothing to draw. Add an entry with --pack.")
    return [premise for premise in allowed if premise.pack != CORE] or allowed


def reroll_title(sitting: Sitting, chance: Chance) -> None:
    own = sitting.premise()

    def roll(chance: Chance) -> str:
        premise = own or chance.pick(_premises(sitting))
        quill = sitting.desk.quill(chance, sitting.mentions(), premise)
        return quill.sentence(chance.pick(premise.titles), premise.place("titles"))

    sitting.adventure.title = sitting.fresh(roll, chance, among([sitting.adventure.title]))


def reroll_creditor(sitting: Sitting, chance: Chance) -> None:
    party, tale = sitting.adventure.party, sitting.adventure.story
    if sitting.locked("party", "creditor"):
        raise NothingElse("it comes with party.creditor, which is locked.")

    def roll(chance: Chance) -> tuple[str, str, set[str]]:
        creditor: Creditor = sitting.desk.draw("creditors", chance)
        quill = sitting.desk.quill(chance, entry=creditor)
        return quill.key(creditor, "name"), quill.key(creditor, "terms"), quill.tags

    party.creditor, party.terms, tags = sitting.fresh(
        roll, chance, lambda n: n[0] == party.creditor
    )
    tale.tags += sorted(tags.difference(tale.tags))


def reroll_patron(sitting: Sitting, field: str, chance: Chance) -> None:
    patron = sitting.adventure.story.patron

    def roll(chance: Chance) -> Patron:
        premise = chance.pick(_premises(sitting))
        quill = sitting.desk.quill(chance, sitting.mentions(), premise)
        return Patron(
            role=quill.key(premise.patron, "role"), look=quill.key(premise.patron, "look")
        )

    if field in ("", "name") and not sitting.locked("patron", "name"):
        rename(sitting, patron, chance.at("name"))
    if field == "pronouns":
        patron.pronouns = sitting.other(roll_pronouns, chance, patron.pronouns.lower())
    elif not field:
        patron.pronouns = roll_pronouns(chance.at("pronouns"))
    if field in ("role", "look") or not (field or patron.role):
        key = field or "role"
        new = sitting.fresh(roll, chance, lambda new: getattr(new, key) == getattr(patron, key))
        sitting.take("patron", patron, new, dict.fromkeys([key, "look"]))
    elif not field:
        sitting.notes.append(
            "The role stays, as the hook rests on it. Reroll patron.role or story."
        )


def reroll_story(sitting: Sitting, field: str, chance: Chance) -> None:
    tale = sitting.adventure.story
    if field == "reward":
        tale.reward = sitting.other(Chance.d6, chance, tale.reward)
    elif field == "rumours":
        _reroll_rumours(sitting, chance)
    else:
        _new_premise(sitting, chance)


def _reroll_rumours(sitting: Sitting, chance: Chance) -> None:
    tale, premise, finale = sitting.adventure.story, sitting.premise(), sitting.finale()
    if not premise or not finale:
        raise NothingElse("these come from a rolled story. Reroll `story` to get one.")
    rooms = [room for room in sitting.adventure.dungeon.rooms if room is not finale] + [finale]
    scenes = {scene.key: scene for scene in sitting.table("scenes")}
    offered = copied(rooms)
    for room in offered:
        for key in ("rumour", "lie") if room.scene in scenes else ():
            # One with placeholders might draw other words than the room's text did.
            text = getattr(scenes[room.scene], key)
            if not (getattr(room, key) or "<" in text or sitting.locked(room.id, key)):
                setattr(room, key, capital(typeset(text)))

    def roll(chance: Chance) -> list[Rumour]:
        quill = sitting.desk.quill(chance, sitting.mentions(), premise)
        return story.roll_rumours(quill, premise, copied(offered), chance)

    was = sorted(rumour.text for rumour in tale.rumours)
    tale.rumours = sitting.fresh(roll, chance, lambda new: sorted(r.text for r in new) == was)
    for room, full in zip(rooms, offered, strict=True):
        for key in ("rumour", "lie"):
            if any(rumour.text == f"<{room.id}.{key}>" for rumour in tale.rumours):
                setattr(room, key, getattr(full, key))


def _new_premise(sitting: Sitting, chance: Chance) -> None:
    """A premise is one piece: hook, patron, title, finale, boss, prize, secret and rumours."""
    adventure, desk, finale = sitting.adventure, sitting.desk, sitting.finale()
    tale = adventure.story
    ids = [m.id for m in finale.monsters] + [t.id for t in finale.treasures] if finale else []
    if not finale or "boss" not in ids or "prize" not in ids:
        raise NothingElse("this takes a room with a monster `id: boss` and a treasure `id: prize`.")
    needed = {f"{finale.id}.text": (finale.id, "text"), "story.hook": ("story", "hook")}
    needed |= {"story.premise": ("story", "premise")}
    for name, part in (needed | {"boss": ("boss", "name"), "prize": ("prize", "name")}).items():
        if sitting.locked(*part):
            raise NothingElse(f"it comes with {name}, which is locked.")
    knowing = [npc for npc in adventure.npcs if knows_the_finale(sitting, npc)]
    premise = sitting.fresh(
        lambda chance: story.choose_premise(desk, chance), chance, lambda p: p.key == tale.premise
    )
    quill = desk.quill(
        chance.at("story"), sitting.mentions() | {"patron": "<patron.name>"}, premise
    )
    new = story.roll_story(quill, premise, tale.patron.name, chance)
    sitting.take("patron", tale.patron, new.patron, ("pronouns", "role", "look"))
    rename(sitting, tale.patron, chance.at("patron"))
    _new_finale(sitting, finale, premise, chance.at("finale"))
    for npc in knowing if premise.secrets else ():
        npc.secret = quill.sentence(chance.pick(premise.secrets), premise.place("secrets"))
    offers = {True: chance.shuffled(premise.rumours), False: chance.shuffled(premise.lies)}
    for rumour in tale.rumours:
        if rumour.room == finale.id and not rumour.text.startswith(f"<{finale.id}."):
            rumour.truth = rumour.truth if offers[rumour.truth] else not rumour.truth
            rumour.text = quill.sentence(offers[rumour.truth].pop()) if offers[rumour.truth] else ""
    if not sitting.locked("story", "rumours"):
        tale.rumours = [rumour for rumour in tale.rumours if rumour.text]
    new.tags = sorted(quill.tags)
    sitting.take("story", tale, new, ("premise", "reward", "hook", "success", "failure"))
    adventure.title = quill.sentence(chance.pick(premise.titles), premise.place("titles"))


def _new_finale(sitting: Sitting, room: Room, premise: Premise, chance: Chance) -> None:
    desk = sitting.desk
    for index, monster in enumerate(room.monsters):
        if monster.id == "boss":
            room.monsters[index] = monster_from(desk, premise.boss, monster.penalty, chance)
            room.monsters[index].id = "boss"
    for index, treasure in enumerate(room.treasures):
        if treasure.id == "prize":
            room.treasures[index] = roll_treasure(desk, chance, premise.prize)
            room.treasures[index].id = "prize"
    new = copied(room)
    new.scene = premise.key
    business = [
        premise.boss.business if m.id == "boss" else creature_of(desk, m).business
        for m in new.monsters
    ]
    stage(desk, new, premise.finale, business, chance.at("words"))
    told = [key for key in HEARSAY if key == "clue" or getattr(room, key)]
    sitting.take(room.id, room, new, [*SCENE, *told], anew=True)
