"""Rerolls characters and NPCs, whole or a field at a time."""

from collections.abc import Callable
from typing import Any

from ...adventure.links import leverage_in
from ...adventure.mention_syntax import MENTION
from ...adventure.model import Character, Npc, Patron
from ...base.chance import Chance
from ...base.english import capital
from ...rules import people
from ..choosing import draw_themed
from ..links import write_changes
from ..party import draw_background, write_character
from ..people import NamePicker, acquaintance, npc_in_place_of, roll_pronouns
from ..room_graph import RoomGraph
from ..sources import names_in, source_of
from .session import NothingElse, RerollSession

_VARIANT = ("gear", "gear_knacks", "armour", "blurb", "contact", "edges")
_ROLE = ("role", "look", "want", "tie", "secret", "reactions")
_WANT = ("want", "wanted", "tie")
_COMES_WITH = {"role": (*_ROLE, "wanted", "entry", "image"), "want": _WANT, "tie": _WANT}
_DICE: dict[type, dict[str, Callable[[Chance], Any]]] = {
    Npc: {"hp": Chance.d6, "morale": lambda chance: chance.d6(2), "reaction": people.roll_reaction},
    Character: {"hp": people.roll_hp},
}

NPC_FIELDS = ("name", "pronouns", *_ROLE, *_DICE[Npc], "room")
PC_FIELDS = ("name", "pronouns", "background", "gear", "blurb", "edges", "contact", "hp")


def rename(session: RerollSession, person: Character | Npc | Patron, chance: Chance) -> None:
    """Give them a name that nobody in the adventure has."""
    person.name = NamePicker(session.roller, names_in(session.adventure)).name(chance.at("name"))


def reroll_person(session: RerollSession, who: Character | Npc, field: str, chance: Chance) -> None:
    """Reroll one field or, with none, the whole person. An NPC's room and part in the story stay."""
    dice = _DICE[type(who)]
    if not field:
        rename(session, who, chance)
        vars(who).update({key: roll(chance.at(key)) for key, roll in dice.items()})
        if not session.locked(who.id, trade := "role" if isinstance(who, Npc) else "background"):
            if not session.locked(who.id, "pronouns"):
                who.pronouns = roll_pronouns(chance.at("pronouns"))
            reroll_person(session, who, trade, chance)
    elif field == "name":
        rename(session, who, chance)
    elif field == "pronouns":
        _reroll_pronouns(session, who, chance)
    elif field in dice:
        setattr(who, field, session.other(dice[field], chance, getattr(who, field)))
    elif isinstance(who, Character):
        (_reroll_contact if field == "contact" else _from_background)(session, who, field, chance)
    elif field == "room":
        _move_npc(session, who, chance)
    elif field == "secret" and _holds_the_secret(session, who):
        table = session.roller.expander(chance, session.mentions()).table
        who.secret = session.other(lambda _: capital(table("any-secret")), chance, who.secret)
        session.notes.append("It is still leverage on the boss; a rumour may hint at the old one.")
    else:
        _from_role(session, who, field, chance)


def _rewritten(
    session: RerollSession, who: Any, entry: Any, variant: Any, pronouns: str, chance: Chance
) -> Any:
    """Write the person from this entry, still knowing whom they knew."""
    game, roller = session.adventure, session.roller
    if isinstance(who, Npc):
        return npc_in_place_of(game, roller, who, entry, pronouns, session.mentions(), chance)
    contact = acquaintance(game, who.id, who.contact, chance.at("contact"))
    new = write_character(roller, entry, variant, pronouns, contact, chance)
    new.contact = contact and new.contact
    return new


def _reroll_pronouns(session: RerollSession, who: Character | Npc, chance: Chance) -> None:
    """Carry new pronouns into whatever is still as the tables wrote it."""
    pronouns = session.other(roll_pronouns, chance, who.pronouns.lower())
    entry = source_of(session.roller.library, who)
    keys = (*_ROLE, "wanted") if isinstance(who, Npc) else _VARIANT
    for variant in getattr(entry, "variants", [None]) if entry else ():
        was = _rewritten(session, who, entry, variant, who.pronouns, chance)
        now = _rewritten(session, who, entry, variant, pronouns, chance)
        session.take(who.id, who, now, [k for k in keys if getattr(who, k) == getattr(was, k)])
    who.pronouns = pronouns


def _holds_the_secret(session: RerollSession, npc: Npc) -> bool:
    leverage = session.adventure.story.leverage
    return any(piece.kind == "secret" and piece.npc == npc.id for piece in leverage)


def _from_role(session: RerollSession, npc: Npc, field: str, chance: Chance) -> None:
    """Take a field, and what comes with it, from another entry."""

    def roll(chance: Chance) -> Any:
        role = draw_themed(session.roller, "npcs", chance.at("role"))
        return _rewritten(session, npc, role, None, npc.pronouns, chance)

    link = npc.wanted and npc.wanted.link
    if field in _WANT and link:
        raise NothingElse(f"it comes with {link}. Reroll that for another.")
    # Only a secret that came with the role goes with it.
    is_placed = field == "role" and (not npc.secret or MENTION.fullmatch(npc.secret))
    staying = ["secret"] if is_placed or _holds_the_secret(session, npc) else []
    staying += ["want", "wanted"] if link or session.locked(npc.id, "want") else []
    keys = [key for key in _COMES_WITH.get(field, (field,)) if key not in staying]
    held = [
        getattr(each, key) for each in session.staying().npcs for key in (field, "want", "secret")
    ]
    new = session.fresh(
        roll,
        chance,
        lambda new: getattr(new, field) in (getattr(npc, field), ""),
        lambda new: any(getattr(new, key) in held for key in keys if getattr(new, key)),
    )
    session.take(npc.id, npc, new, keys, anew=field == "role")


def _reroll_contact(session: RerollSession, pc: Character, field: str, chance: Chance) -> None:
    contact = acquaintance(session.adventure, pc.id, pc.contact, chance.at(field))
    others = [npc.id for npc in session.adventure.npcs if npc.id != contact]
    if not others or f"<{contact}." not in pc.contact:
        raise NothingElse("this takes a contact who is an NPC, and another NPC to swap in.")
    pc.contact = pc.contact.replace(f"<{contact}.", f"<{chance.pick(others)}.")


def _from_background(session: RerollSession, pc: Character, field: str, chance: Chance) -> None:
    """Take another background or, for any other field, another variant of the same one."""
    roller = session.roller
    own = None if field == "background" else source_of(roller.library, pc)
    if field != "background" and not (own and any(map(roller.allows, own.variants))):
        raise NothingElse(f"no table has this background. Reroll {pc.id}.background instead.")

    def roll(chance: Chance) -> Any:
        background = own or draw_background(roller, chance)
        variants = list(filter(roller.allows, background.variants))
        variant = chance.weighted(variants, [each.weight for each in variants])
        return _rewritten(session, pc, background, variant, pc.pronouns, chance)

    new = session.unlike(roll, chance, field, pc, session.staying().party.characters)
    with_gear = ("armour", "gear_knacks") if session.locked(pc.id, "gear") else ()
    keys = [key for key in (*_VARIANT, "image") if key not in with_gear]
    keys += ["background", "d66", "knacks", "entry"] if field == "background" else []
    session.take(pc.id, pc, new, keys, anew=True)


def _move_npc(session: RerollSession, npc: Npc, chance: Chance) -> None:
    """Move them to a room with no NPC or leverage if possible, where every link still works.

    Their leverage goes too, and so does what a link does to it.
    """
    adventure, finale = session.adventure, session.finale()
    rooms, links = adventure.dungeon.rooms, adventure.dungeon.links
    graph = RoomGraph(rooms, next((n for n, room in enumerate(rooms) if room is finale), 0))
    pieces = [piece for piece in adventure.story.leverage if piece.npc == npc.id]
    changes = ((link, change) for link in (links if pieces else ()) for change in link.changes)
    following = [(link, change) for link, change in changes if change.room == npc.room]
    disputed = [link for link in links if npc.wanted and npc.wanted.link == link.id]

    def is_behind(room: int, earlier: int) -> bool:
        return room in graph.behind.get(earlier, ())

    def keeps_links(home: int) -> bool:
        sites = [graph.index.get(link.room, home) for link in disputed]
        drained = [link.changes[0].room for link, _ in following if link.kind == "sluice"]
        landings = [link.changes[0].room for link, _ in following if link.kind == "drop"]
        return (
            all(graph.index.get(room, 0) < home for room in drained)  # things go down
            and all(home < graph.index.get(room, len(rooms)) for room in landings)
            and all(site == home or is_behind(site, home) for site in sites)
            and all(is_behind(home, graph.index.get(link.room, home)) for link, _ in following)
            and not any(change.monster and rooms[home].monsters for _, change in following)
            and all(change.is_price for _, change in following)  # a gain is written for its room
        )

    def is_taken(home: int) -> bool:
        has_npc = any(each.room == rooms[home].id for each in adventure.npcs)
        return has_npc or bool(leverage_in(adventure, rooms[home].id))

    others = (n for n, room in enumerate(rooms) if n != graph.finale and room.id != npc.room)
    homes = [n for n in others if keeps_links(n) and not (links and pieces and is_taken(n))]
    if not homes:
        raise NothingElse("there is no other room where their part in the dungeon would work.")
    home = rooms[min(chance.shuffled(homes), key=lambda n: (is_taken(n), graph.is_hard(n)))]
    npc.room = home.id
    for piece in pieces:
        piece.room = home.id
    for _, change in following:
        change.room = home.id
    write_changes(session.roller, adventure, chance, only=home)
