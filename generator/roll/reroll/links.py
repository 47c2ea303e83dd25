"""Rerolls a link. It keeps its kind, its room and what it changes."""

from functools import partial

from ...adventure.model import Link
from ...base.chance import Chance
from ..link_plans import LinkPlan
from ..links import roll_link, take_side, write_changes
from .session import NothingElse, RerollSession

LINK_FIELDS = ("name", "action", "text")


def reroll_link(session: RerollSession, link: Link, chance: Chance) -> None:
    """Give it another entry's words, here, in the rooms that it changes, and in what NPCs want."""
    adventure, roller = session.adventure, session.roller
    if not (link.kind and any(entry.kind == link.kind for entry in roller.entries("links"))):
        raise NothingElse("the tables have no link of its `kind`.")
    roll = partial(roll_link, roller, adventure, LinkPlan(link.kind, 0), link.id)
    new = session.unlike(roll, chance, "entry", link, adventure.dungeon.links)
    session.take(link.id, link, new, ("entry", *LINK_FIELDS), anew=True)
    write_changes(roller, adventure, chance, [link])
    for npc in adventure.npcs:
        if npc.wanted and npc.wanted.link == link.id and not session.locked(npc.id, "want"):
            take_side(roller, npc, link, npc.wanted.used is not False, chance.at(npc.id))
