"""Writes links: their own words, a line for each room that they change, and the wants they cause."""

from collections.abc import Sequence
from dataclasses import replace

from ..adventure.links import leverage_in, lured_monster
from ..adventure.model import Adventure, Change, FinalePart, Link, Npc, Room, Wanted
from ..base.chance import Chance
from ..base.english import capital
from ..packs.entries import Aftermath, LinkEntry, Scene
from ..packs.library import Library
from ..packs.roller import TableRoller, TextExpander
from .choosing import draw_themed
from .sources import entry_keyed, scene_of


def allows(library: Library, room: Room, part: FinalePart | None, key: str) -> bool:
    """Return whether the scene has that line for after or, having none at all, can take the core's."""
    scene = scene_of(library, room, part)
    if scene and (scene.drained or scene.flooded or scene.dropped):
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


def roll_link(roller: TableRoller, link: Link, chance: Chance) -> Link:
    """Return the link in the words of an entry of its kind. Its changes wait for `write_changes`."""
    entry: LinkEntry = draw_themed(roller, "links", chance, link.kind)
    expander = roller.expander(chance, entry=entry)
    return replace(
        link,
        entry=entry.key,
        name=expander.key(entry, "name"),
        action=expander.key(entry, "action"),
        text=expander.key(entry, "text"),
        tags=sorted(expander.tags),
    )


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
        if not (entry := entry_keyed(roller.library, "links", link.entry)):
            continue
        for change in (each for each in link.changes if each.room in rooms):
            known = {key: f"<{key}.name>" for key in ("boss", "prize")}
            expander = roller.expander(chance.at(link.id, change.room), known, entry)
            expander.memory["load"] = expander.phrase(entry.load) or expander.table("any-load")
            if key := line_needed(link, change):
                scene = scene_of(roller.library, rooms[change.room], change.scene) or Aftermath()
                line = expander.phrase(getattr(scene, key)) or expander.table(f"any-{key}")
            else:
                line = _after(expander, adventure, entry, link, change)
            change.text = capital(line)


def _after(
    expander: TextExpander, adventure: Adventure, entry: LinkEntry, link: Link, change: Change
) -> str:
    """Write the line for a change that no scene has a line for."""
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
    entry = entry_keyed(roller.library, "links", link.entry)
    npc.want = expander.key(entry, "wanted" if used else "unwanted") if entry else ""
