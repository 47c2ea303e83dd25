"""Settles where leverage, links and wanted things are, after the Keeper has moved or deleted things."""

from ..base.errors import Problem
from .links import leverage_in, lured_monster
from .model import Adventure, Change, Exit, Leverage, Link, Npc, Wanted


def settle_whereabouts(adventure: Adventure) -> list[Problem]:
    """Make a copy for printing name only rooms and people that exist; warn of each that does not."""
    problems: list[Problem] = []
    story = adventure.story
    story.leverage = [piece for piece in story.leverage if _settle(piece, adventure, problems)]
    links = adventure.dungeon.links
    adventure.dungeon.links = [link for link in links if _settle_link(link, adventure, problems)]
    for npc in adventure.npcs:
        problems += _settle_wanted(npc, adventure)
    return problems + _unhang(adventure)


def _settle_link(link: Link, adventure: Adventure, problems: list[Problem]) -> bool:
    """Drop the link's changes that can no longer happen. Return whether it still has a room."""
    name, rooms = link.name or link.id, {room.id: room for room in adventure.dungeon.rooms}

    def fault(record: Link | Change, key: str, cause: str) -> None:
        what = f"'{name}'" if record is link else f"a change of '{name}'"
        message = f"{cause}, so {what} is left out. Name another room, or delete this."
        problems.append(Problem(message, record.place(key), link.id))

    for record in link, *link.changes:
        record.room = record.room.lower()
    if link.room not in rooms:
        fault(link, "room", f"there is no room '{link.room}'")
        return False
    kept = []
    for change in link.changes:
        if change.room not in rooms:
            fault(change, "room", f"there is no room '{change.room}'")
        elif change.monster and not lured_monster(adventure, link):
            fault(change, "monster", "no monster leaves a room")
        else:
            kept.append(change)
            if link.entry and change.leverage and not leverage_in(adventure, change.room):
                message = (
                    f"'{name}' changes leverage here, but there is none. Move some, or delete this."
                )
                problems.append(Problem(message, change.place("leverage"), link.id))
    link.changes = kept
    return True


def _unhang(adventure: Adventure) -> list[Problem]:
    """Make whatever hangs on a way that is not there come with passing its room."""
    rooms = adventure.dungeon.rooms
    placed: list[Link | Leverage | Wanted] = [*adventure.dungeon.links, *adventure.story.leverage]
    placed += [npc.wanted for npc in adventure.npcs if npc.wanted]
    problems = []
    for room in rooms:
        here: list[Link | Leverage | Wanted | Exit] = [*room.exits]
        for thing in here + [each for each in placed if each.room == room.id]:
            if thing.way and thing.way > len(room.ways):
                message = (
                    f"{room.title} has no way {thing.way}, so this hangs on nothing. "
                    "Add the way, or delete this."
                )
                problems.append(Problem(message, thing.place("way"), room.id))
                thing.way = None
    return problems


def _settle(piece: Leverage, adventure: Adventure, problems: list[Problem]) -> bool:
    """Whether it can still be found. What an NPC holds is wherever they are."""
    piece.npc, piece.room = piece.npc.lower(), piece.room.lower()
    if holder := next((npc for npc in adventure.npcs if npc.id == piece.npc), None):
        piece.room = holder.room
    elif piece.npc or (piece.room and piece.room not in adventure.numbers()):
        key, kind = ("npc", "NPC") if piece.npc else ("room", "room")
        what = f"'{piece.name}'" if piece.name else f"the {piece.kind}"
        message = (
            f"there is no {kind} '{getattr(piece, key)}', so {what} is left out of the leverage. "
            f"Name another {kind}, or delete this."
        )
        problems.append(Problem(message, piece.place(key), "story"))
        return False
    return True


def _settle_wanted(npc: Npc, adventure: Adventure) -> list[Problem]:
    if not (wanted := npc.wanted):
        return []
    characters = adventure.party.characters
    ids = {key.lower(): pc.id for pc in characters for key in (pc.name, pc.id) if key}
    problems = []
    for key, kind, known in (
        ("room", "room", {room: room for room in adventure.numbers()}),
        ("carrier", "character", ids),
        ("link", "link", {link.id: link.id for link in adventure.dungeon.links if link.id}),
    ):
        said = getattr(wanted, key)
        setattr(wanted, key, known.get(said.lower(), ""))
        if said and not getattr(wanted, key):
            message = (
                f"there is no {kind} '{said}', so what {npc.name or npc.id} wants "
                f"({wanted.name or said}) is nowhere. Name another {kind}, or delete this."
            )
            problems.append(Problem(message, wanted.place(key), npc.id))
    return problems
