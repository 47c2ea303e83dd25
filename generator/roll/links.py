"""Writes links: their own words, a line for each room that they change, and the wants they cause."""

from collections.abc import Sequence
from typing import Any

from ..adventure.links import leverage_in, lured_monster
from ..adventure.model import Adventure, Change, FinalePart, Link, Npc, Room, Wanted
from ..base.chance import Chance
from ..base.english import capital
from ..packs.entries import Aftermath, LinkEntry, Premise, Scene
from ..packs.library import Library
from ..packs.roller import TableRoller, TextExpander
from ..rules.knacks import LINK_KINDS, LinkKind
from .choosing import from_theme, scene_entry
from .link_plans import LinkPlan


def link_kinds(roller: TableRoller) -> list[LinkKind]:
    """Return the kinds that the tables have words for."""
    written = {entry.kind for entry in roller.entries("links")}
    return [kind for kind in LINK_KINDS if kind in written]


def _aftermath(library: Library, room: Room, part: FinalePart | None) -> Aftermath:
    entry = scene_entry(library, room)
    if isinstance(entry, Premise):
        scenes = {"approach": entry.approach, "getaway": entry.getaway}
        return scenes.get(part or "face", entry.finale) or Aftermath()
    return entry or Aftermath()


def allows(library: Library, room: Room, part: FinalePart | None, key: str) -> bool:
    """Return whether the scene has that line for after or, having none at all, can take the core's."""
    scene = _aftermath(library, room, part)
    if scene.drained or scene.flooded or scene.dropped:
        return bool(getattr(scene, key))
    return not room.figurative and (key != "drained" or room.hazard == "drowning")


def line_needed(link: Link, change: Change) -> str:
    """Return the key of the scene's line that is read after this change, if it takes one."""
    if link.kind == "sluice":
        return "drained" if change.is_gain else "flooded"
    return "dropped" if link.kind == "drop" and change.is_gain else ""


def keeps_links(adventure: Adventure, room: Room, scene: Scene) -> bool:
    """Return whether the scene has a line for all that links do to the room."""
    changes = ((link, c) for link in adventure.dungeon.links for c in link.changes)
    keys = {line_needed(link, change) for link, change in changes if change.room == room.id}
    return all(getattr(scene, key) for key in keys if key)


def roll_link(
    roller: TableRoller, adventure: Adventure, plan: LinkPlan, link_id: str, chance: Chance
) -> Link:
    """Give a plan an entry of its kind. Its changes wait for `write_changes`."""
    of_kind = [entry for entry in roller.entries("links") if entry.kind == plan.kind]
    entry: LinkEntry = roller.draw("links", chance, from_theme(roller, "links", of_kind))
    expander = roller.expander(chance, entry=entry)
    return Link(
        id=link_id,
        entry=entry.key,
        kind=plan.kind,
        room=adventure.dungeon.rooms[plan.room].id,
        name=expander.key(entry, "name"),
        action=expander.key(entry, "action"),
        text=expander.key(entry, "text"),
        changes=plan.changes,
        tags=sorted(expander.tags),
    )


def link_entry(library: Library, link: Link) -> LinkEntry | None:
    """Return the entry that a link was rolled from, if the tables still have it."""
    entries: list[Any] = library.tables["links"].entries
    return next((each for each in entries if each.key == link.entry), None)


def write_changes(
    roller: TableRoller,
    adventure: Adventure,
    chance: Chance,
    links: Sequence[Link] = (),
    only: Room | None = None,
) -> None:
    """Write what is read out in the rooms that rolled links change: all, unless some are given."""
    rooms = {room.id: room for room in adventure.dungeon.rooms if only is None or room is only}
    for link in links or adventure.dungeon.links:
        if not (entry := link_entry(roller.library, link)):
            continue
        for change in (each for each in link.changes if each.room in rooms):
            known = {key: f"<{key}.name>" for key in ("boss", "prize")}
            expander = roller.expander(chance.at(link.id, change.room), known, entry)
            expander.memory["load"] = expander.phrase(entry.load) or expander.table("any-load")
            change.text = capital(_after(expander, adventure, entry, link, change, rooms))


def _after(
    expander: TextExpander,
    adventure: Adventure,
    entry: LinkEntry,
    link: Link,
    change: Change,
    rooms: dict[str, Room],
) -> str:
    if key := line_needed(link, change):
        scene = _aftermath(expander.roller.library, rooms[change.room], change.scene)
        return expander.phrase(getattr(scene, key)) or expander.table(f"any-{key}")
    if link.kind == "drop":
        holders = {piece.npc for piece in leverage_in(adventure, change.room)}
        owner = next((npc for npc in adventure.npcs if npc.id in holders), None)
        if not (owner and entry.price):
            return expander.table("any-smashed")
        expander.memory |= expander.locale.pronoun_words(owner.pronouns)
        expander.memory["npc"] = f"<{owner.id}.name>"
    elif link.kind == "shortcut" and change.is_price:
        return ""  # nobody is there to hear it
    elif monster := lured_monster(adventure, link):
        name = f"<{monster.id}.name>" if monster.id else expander.locale.mid_sentence(monster.name)
        expander.memory["monster"] = name
        expander.whole.add(name)
    return expander.phrase(entry.gain if change.is_gain else entry.price)


def take_side(roller: TableRoller, npc: Npc, link: Link, used: bool, chance: Chance) -> None:
    """Make the NPC want the link used, or left alone, in place of their own want."""
    npc.wanted, npc.tie = Wanted(link=link.id, used=used), ""  # it spoke of their own want
    expander = roller.expander(chance, roller.locale.pronoun_words(npc.pronouns))
    entry = link_entry(roller.library, link)
    npc.want = expander.key(entry, "wanted" if used else "unwanted") if entry else ""
