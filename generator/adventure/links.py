"""What an adventure's links touch."""

from .model import Adventure, Leverage, Link, Monster


def leverage_in(adventure: Adventure, room_id: str) -> list[Leverage]:
    """Return the pieces that lie in a room, or that someone there holds."""
    homes = {npc.id: npc.room for npc in adventure.npcs}
    pieces = adventure.story.leverage
    return [piece for piece in pieces if (homes.get(piece.npc) or piece.room) == room_id]


def lured_monster(adventure: Adventure, link: Link) -> Monster | None:
    """Return the monster that a link moves: the boss if it is there, or else the last."""
    lairs = {change.room for change in link.changes if change.monster == "leaves"}
    monsters = [m for room in adventure.dungeon.rooms if room.id in lairs for m in room.monsters]
    return next((m for m in monsters if m.id == "boss"), monsters[-1] if monsters else None)


def uncovered_by(adventure: Adventure, room_id: str) -> Link | None:
    """Return the link without which a room's leverage cannot be had."""
    for link in adventure.dungeon.links:
        if any(each.room == room_id and each.leverage == "uncovered" for each in link.changes):
            return link
    return None
