"""Rerolls characters and NPCs, whole or a field at a time."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from ...adventure.mention_syntax import MENTION
from ...adventure.model import Character, Npc, Patron
from ...base.chance import Chance
from ...base.english import capital
from ...packs.entries import Background, NpcEntry, Variant
from ...rules import people
from ..links import take_side
from ..people import choose_role, roll_pronouns, write_character, write_npc
from ..sources import source_of
from .moving import move_npc
from .session import NothingElse, RerollSession, among

_VARIANT = ("gear", "gear_knacks", "armour", "blurb", "contact", "edges")
_ROLE = ("role", "look", "want", "tie", "secret", "reactions")
_WANT = ("want", "wanted", "tie")
_COMES_WITH = {"role": (*_ROLE, "wanted", "entry", "image"), "want": _WANT, "tie": _WANT}
_NPC_DICE: dict[str, Callable[[Chance], Any]] = {
    "hp": Chance.d6,
    "morale": lambda chance: chance.d6(2),
    "reaction": people.roll_reaction,
}

NPC_FIELDS = ("name", "pronouns", *_ROLE, *_NPC_DICE, "room")
PC_FIELDS = ("name", "pronouns", "background", "gear", "blurb", "edges", "contact", "hp")


def rename(session: RerollSession, person: Character | Npc | Patron, chance: Chance) -> None:
    """Give them a name that nobody in the adventure has."""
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
    mentioned = (found[1].lower() for found in MENTION.finditer(text))
    return next((each for each in mentioned if each in others), chance.pick(others or ["patron"]))


def _lonely(session: RerollSession, known: str) -> bool:
    return known == "patron" and not session.adventure.story.patron.name


def _reword(
    session: RerollSession, person: Any, write: Callable[[str], Any], pronouns: str
) -> None:
    """Carry new pronouns into whatever is still as the tables wrote it."""
    was, now = write(person.pronouns), write(pronouns)
    keys = (*_ROLE, "wanted") if isinstance(person, Npc) else _VARIANT
    session.take(person.id, person, now, [k for k in keys if getattr(person, k) == getattr(was, k)])


def reroll_npc(session: RerollSession, npc: Npc, field: str, chance: Chance) -> None:
    """One field or, with none, the whole NPC. Their room, and their part in the story, stay."""
    if not field:
        _reroll_whole_npc(session, npc, chance)
    elif field == "name":
        rename(session, npc, chance)
    elif field == "pronouns":
        pronouns = session.other(roll_pronouns, chance, npc.pronouns.lower())
        if role := source_of(session.roller.library, npc):
            _reword(session, npc, partial(_rewritten_npc, session, npc, role, chance), pronouns)
        npc.pronouns = pronouns
    elif field in _NPC_DICE:
        setattr(npc, field, session.other(_NPC_DICE[field], chance, getattr(npc, field)))
    elif field == "room":
        move_npc(session, npc, chance)
    elif field == "secret" and _holds_the_secret(session, npc):
        expander = session.roller.expander(chance, session.mentions())
        npc.secret = session.other(
            lambda _: capital(expander.table("any-secret")), chance, npc.secret
        )
        session.notes.append("It is still leverage on the boss; a rumour may hint at the old one.")
    else:
        _reroll_from_role(session, npc, field, chance)


def _reroll_whole_npc(session: RerollSession, npc: Npc, chance: Chance) -> None:
    if not session.locked(npc.id, "name"):
        rename(session, npc, chance.at("name"))
    for key, roll in _NPC_DICE.items():
        if not session.locked(npc.id, key):
            setattr(npc, key, roll(chance.at(key)))
    if not session.locked(npc.id, "role"):
        if not session.locked(npc.id, "pronouns"):
            npc.pronouns = roll_pronouns(chance.at("pronouns"))
        _reroll_from_role(session, npc, "role", chance)


def _holds_the_secret(session: RerollSession, npc: Npc) -> bool:
    leverage = session.adventure.story.leverage
    return any(piece.kind == "secret" and piece.npc == npc.id for piece in leverage)


def _rewritten_npc(
    session: RerollSession, npc: Npc, role: NpcEntry, chance: Chance, pronouns: str
) -> Npc:
    """The NPC in this role: tied to the same person, with the wanted thing in the same place."""
    other = _known_by(session, npc.id, npc.tie, chance.at("other"))
    new = write_npc(session.roller, role, pronouns, other, session.mentions(), chance)
    new.tie = "" if _lonely(session, other) else new.tie
    new.wanted = npc.wanted and new.wanted and replace(npc.wanted, name=new.wanted.name)
    for link in session.adventure.dungeon.links:
        if npc.wanted and npc.wanted.link == link.id:
            take_side(session.roller, new, link, npc.wanted.used is not False, chance)
    return new


def _reroll_from_role(session: RerollSession, npc: Npc, field: str, chance: Chance) -> None:
    """Take a field, and what comes with it, from another entry."""

    def roll(chance: Chance) -> Npc:
        role = choose_role(session.roller, chance.at("role"))
        return _rewritten_npc(session, npc, role, chance, npc.pronouns)

    if field == "want" and npc.wanted and npc.wanted.link:
        raise NothingElse(f"it comes with {npc.wanted.link}. Reroll that for another.")
    # Only a secret that came with the role goes with it.
    is_placed = field == "role" and (not npc.secret or MENTION.fullmatch(npc.secret))
    staying = ["secret"] if is_placed or _holds_the_secret(session, npc) else []
    staying += ["want", "wanted"] if npc.wanted and npc.wanted.link else []
    staying += ["wanted"] if session.locked(npc.id, "want") else []
    keys = [key for key in _COMES_WITH.get(field, (field,)) if key not in staying]
    mark = "want" if field == "tie" else field
    held = [getattr(each, key) for each in session.npcs() for key in (mark, "want", "secret")]
    new = session.fresh(
        roll,
        chance,
        lambda new: getattr(new, field) in (getattr(npc, field), ""),
        lambda new: any(getattr(new, key) in held for key in keys if getattr(new, key)),
    )
    session.take(npc.id, npc, new, keys, anew=field == "role")


def reroll_character(session: RerollSession, pc: Character, field: str, chance: Chance) -> None:
    """One field or, with none, the whole character."""
    if not field:
        _reroll_whole_character(session, pc, chance)
    elif field == "name":
        rename(session, pc, chance)
    elif field == "hp":
        pc.hp = session.other(people.roll_hp, chance, pc.hp)
    elif field == "pronouns":
        pronouns = session.other(roll_pronouns, chance, pc.pronouns.lower())
        own = source_of(session.roller.library, pc)
        for variant in own.variants if own else ():
            write = partial(_rewritten_character, session, pc, own, variant, chance)
            _reword(session, pc, write, pronouns)
        pc.pronouns = pronouns
    elif field == "contact":
        contact = _known_by(session, pc.id, pc.contact, chance.at("contact"))
        others = [npc.id for npc in session.adventure.npcs if npc.id != contact]
        if not others or f"<{contact}." not in pc.contact:
            raise NothingElse("this takes a contact who is an NPC, and another NPC to swap in.")
        pc.contact = pc.contact.replace(f"<{contact}.", f"<{chance.pick(others)}.")
    else:
        _reroll_from_background(session, pc, field, chance)


def _reroll_whole_character(session: RerollSession, pc: Character, chance: Chance) -> None:
    if not session.locked(pc.id, "name"):
        rename(session, pc, chance.at("name"))
    if not session.locked(pc.id, "hp"):
        pc.hp = people.roll_hp(chance.at("hp"))
    if not session.locked(pc.id, "background"):
        if not session.locked(pc.id, "pronouns"):
            pc.pronouns = roll_pronouns(chance.at("pronouns"))
        _reroll_from_background(session, pc, "background", chance)


def _rewritten_character(
    session: RerollSession,
    pc: Character,
    background: Background,
    variant: Variant,
    chance: Chance,
    pronouns: str,
) -> Character:
    """The character with this variant, and the same contact."""
    contact = _known_by(session, pc.id, pc.contact, chance.at("contact"))
    new = write_character(session.roller, background, variant, pronouns, contact, chance)
    new.contact = "" if _lonely(session, contact) else new.contact
    return new


def _reroll_from_background(
    session: RerollSession, pc: Character, field: str, chance: Chance
) -> None:
    """Another background or, for any other field, another variant of the same one."""
    roller = session.roller

    def variants(background: Background) -> list[Variant]:
        return list(filter(roller.allows, background.variants))

    own = None if field == "background" else source_of(roller.library, pc)
    if field != "background" and not (own and variants(own)):
        raise NothingElse(f"no table has this background. Reroll {pc.id}.background instead.")

    def roll(chance: Chance) -> Character:
        background = own or roller.draw("backgrounds", chance, lambda each: bool(variants(each)))
        options = variants(background)
        variant = chance.weighted(options, [each.weight for each in options])
        return _rewritten_character(session, pc, background, variant, chance, pc.pronouns)

    held = [getattr(each, field) for each in session.characters()]
    new = session.fresh(
        roll,
        chance,
        lambda new: getattr(new, field) == getattr(pc, field),
        lambda new: getattr(new, field) in held,
    )
    with_gear = ("armour", "gear_knacks") if session.locked(pc.id, "gear") else ()
    keys = [key for key in (*_VARIANT, "image") if key not in with_gear]
    keys += ["background", "d66", "knacks", "entry"] if field == "background" else []
    session.take(pc.id, pc, new, keys, anew=True)
