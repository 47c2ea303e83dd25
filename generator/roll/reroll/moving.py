"""Moves an NPC to another room. Their leverage goes too, and so does what a link does to it."""

from ...adventure.links import leverage_in
from ...adventure.model import Npc
from ...base.chance import Chance
from ..links import write_changes
from ..room_graph import RoomGraph
from .session import NothingElse, RerollSession


def move_npc(session: RerollSession, npc: Npc, chance: Chance) -> None:
    """Move them to a room with no NPC or leverage if possible, where every link still works."""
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
