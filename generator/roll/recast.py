"""Rerolls characters and NPCs, whole or a field at a time."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ..adventure.mentions import REFERENCE
from ..adventure.model import Character, Npc, Patron
from ..base.chance import Chance
from ..base.english import capital
from ..packs.entries import Background, Variant
from ..packs.roller import themed
from ..rules import people
from .people import roll_pronouns, write_character, write_npc
from .sitting import NothingElse, RerollSession, among
from .sources import entries_for, written_from

_VARIANT = ("gear", "armour", "blurb", "contact", "edges")
_ROLE = ("role", "look", "want", "tie", "secret", "reactions")
_NPC_DICE: dict[str, Callable[[Chance], Any]] = {
    "hp": Chance.d6,
    "morale": lambda chance: chance.d6(2),
    "reaction": people.roll_reaction,
}

NPC_FIELDS = ("name", "pronouns", *_ROLE, *_NPC_DICE, "room")
PC_FIELDS = ("name", "pronouns", "background", "gear", "blurb", "edges", "contact", "hp")


def rename(session: RerollSession, person: Character | Npc | Patron, chance: Chance) -> None:
    is_taken = among(session.names())

    def roll(chance: Chance) -> str:
        return capital(session.roller.expander(chance).table("names"))

    name = plain = session.fresh(roll, chance, among([person.name]), is_taken)
    count = 1
    while is_taken(name):
        count += 1
        name = f"{plain} {count}"
    person.name = name


def _known_by(session: RerollSession, person_id: str, text: str, chance: Chance) -> str:
    """Whom this text mentions or, failing that, someone whom it could."""
    others = [npc.id for npc in session.adventure.npcs if npc.id != person_id]
    mentioned = (found[1].lower() for found in REFERENCE.finditer(text))
    return next((each for each in mentioned if each in others), chance.pick(others or ["patron"]))


def _lonely(session: RerollSession, known: str) -> bool:
    return known == "patron" and not session.adventure.story.patron.name


def _reword(
    session: RerollSession, person: Any, write: Callable[[str], Any], pronouns: str
) -> None:
    """Carry new pronouns into whatever is still as the tables wrote it."""
    was, now = write(person.pronouns), write(pronouns)
    keys = _ROLE if isinstance(person, Npc) else _VARIANT
    session.take(person.id, person, now, [k for k in keys if getattr(person, k) == getattr(was, k)])


def reroll_npc(session: RerollSession, npc: Npc, field: str, chance: Chance) -> None:
    roller, mentions = session.roller, session.mentions()
    other = _known_by(session, npc.id, npc.tie, chance.at("other"))
    own = entries_for(session.table("npcs"), [npc.role])

    def write(role: Any, pronouns: str, chance: Chance) -> Npc:
        new = write_npc(roller, role, pronouns, other, mentions, chance)
        new.tie = "" if _lonely(session, other) else new.tie
        return new

    def roll(chance: Chance) -> Npc:
        return write(
            roller.draw("npcs", chance.at("role"), favour=themed(10)), npc.pronouns, chance
        )

    if not field:
        recast = not session.locked(npc.id, "role")
        for key in ("name", "pronouns", *_NPC_DICE):
            if session.locked(npc.id, key):
                continue
            if key == "name":
                rename(session, npc, chance.at(key))
            elif key in _NPC_DICE or recast:
                setattr(npc, key, _NPC_DICE.get(key, roll_pronouns)(chance.at(key)))
        if recast:
            reroll_npc(session, npc, "role", chance)
    elif field == "name":
        rename(session, npc, chance)
    elif field == "pronouns":
        pronouns = session.other(roll_pronouns, chance, npc.pronouns.lower())
        if own:
            _reword(session, npc, lambda each: write(own[0], each, chance), pronouns)
        npc.pronouns = pronouns
    elif field in _NPC_DICE:
        setattr(npc, field, session.other(_NPC_DICE[field], chance, getattr(npc, field)))
    elif field == "room":
        rooms = session.adventure.dungeon.rooms
        homes = [room.id for room in rooms if room is not session.finale() and room.id != npc.room]
        if not homes:
            raise NothingElse("there is no other room to move to.")
        empty = [home for home in homes if all(each.room != home for each in session.npcs())]
        npc.room = chance.pick(empty or homes)
    else:
        keys = {"role": _ROLE, "want": ("want", "tie"), "tie": ("want", "tie")}.get(field, (field,))
        if field == "role" and knows_the_finale(session, npc):
            keys = tuple(key for key in keys if key != "secret")
        mark = "want" if field == "tie" else field
        held = [getattr(each, key) for each in session.npcs() for key in (mark, "want", "secret")]
        new = session.fresh(
            roll,
            chance,
            lambda new: getattr(new, field) in (getattr(npc, field), ""),
            lambda new: any(getattr(new, key) in held for key in keys if getattr(new, key)),
        )
        session.take(npc.id, npc, new, keys, anew=field == "role")


def knows_the_finale(session: RerollSession, npc: Npc) -> bool:
    premise = session.premise()
    return any(written_from(secret, npc.secret) for secret in (premise.secrets if premise else ()))


def reroll_character(session: RerollSession, pc: Character, field: str, chance: Chance) -> None:
    roller = session.roller
    contact = _known_by(session, pc.id, pc.contact, chance.at("contact"))
    own = entries_for(session.table("backgrounds"), [pc.background])

    def write(background: Background, variant: Variant, pronouns: str, chance: Chance) -> Character:
        new = write_character(roller, background, variant, pronouns, contact, chance)
        new.contact = "" if _lonely(session, contact) else new.contact
        return new

    def variants(background: Background) -> list[Variant]:
        return list(filter(roller.allows, background.variants))

    def roll(chance: Chance) -> Character:
        background = own[0] if field != "background" else None
        background = background or roller.draw("backgrounds", chance, lambda b: bool(variants(b)))
        options = variants(background)
        variant = chance.weighted(options, [each.weight for each in options])
        return write(background, variant, pc.pronouns, chance)

    if not field:
        if not session.locked(pc.id, "name"):
            rename(session, pc, chance.at("name"))
        if not session.locked(pc.id, "hp"):
            pc.hp = people.roll_hp(chance.at("hp"))
        if not session.locked(pc.id, "background"):
            if not session.locked(pc.id, "pronouns"):
                pc.pronouns = roll_pronouns(chance.at("pronouns"))
            reroll_character(session, pc, "background", chance)
    elif field == "name":
        rename(session, pc, chance)
    elif field == "hp":
        pc.hp = session.other(people.roll_hp, chance, pc.hp)
    elif field == "pronouns":
        pronouns = session.other(roll_pronouns, chance, pc.pronouns.lower())
        for variant in own[0].variants if own else ():
            _reword(session, pc, partial(write, own[0], variant, chance=chance), pronouns)
        pc.pronouns = pronouns
    elif field == "contact":
        others = [npc.id for npc in session.adventure.npcs if npc.id != contact]
        if not others or f"<{contact}." not in pc.contact:
            raise NothingElse("this takes a contact who is an NPC, and another NPC to swap in.")
        pc.contact = pc.contact.replace(f"<{contact}.", f"<{chance.pick(others)}.")
    else:
        if field != "background" and not (own and variants(own[0])):
            raise NothingElse(f"no table has this background. Reroll {pc.id}.background instead.")
        held = [getattr(each, field) for each in session.characters()]
        new = session.fresh(
            roll,
            chance,
            lambda new: getattr(new, field) == getattr(pc, field),
            lambda new: getattr(new, field) in held,
        )
        keys = [key for key in _VARIANT if key != "armour" or not session.locked(pc.id, "gear")]
        keys += ["background", "d66"] if field == "background" else []
        session.take(pc.id, pc, new, keys, anew=True)
