"""Settles where leverage and wanted things are, after the Keeper has moved or deleted things."""

from ..base.errors import Problem
from .model import Adventure, Leverage, Npc


def settle_whereabouts(adventure: Adventure) -> list[Problem]:
    """Make a copy for printing name only rooms and people that exist; warn of each that does not."""
    problems: list[Problem] = []
    story = adventure.story
    story.leverage = [piece for piece in story.leverage if _settle(piece, adventure, problems)]
    for npc in adventure.npcs:
        problems += _settle_wanted(npc, adventure)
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
    ):
        said = getattr(wanted, key)
        setattr(wanted, key, known.get(said.lower(), ""))
        if said and not getattr(wanted, key):
            message = (
                f"there is no {kind} '{said}', so what {npc.name or npc.id} wants "
                f"({wanted.name}) is nowhere. Name another {kind}, or delete this."
            )
            problems.append(Problem(message, wanted.place(key), npc.id))
    return problems
