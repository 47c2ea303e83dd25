"""Tells a user where their packs fell short: a table that went unused, or one with too little in it."""

from collections import Counter
from collections.abc import Iterable

from ..adventure.model import Adventure
from ..base.english import listed
from ..base.errors import note
from ..packs.library import Library
from ..rules.cards import DIFFICULTIES


def note_shortfalls(adventure: Adventure, library: Library) -> None:
    """Warn of each unused table, and say how many more entries would stop one from coming twice."""
    for problem in library.unused:
        note(f"{problem.place}: {problem.message}")
    rooms = adventure.dungeon.rooms
    monsters = [monster for room in rooms for monster in room.monsters if monster.penalty < 4]
    drawn: dict[str, list[tuple[str, str]]] = {
        "scenes": [(room.difficulty, room.scene) for room in rooms],
        "monsters": [(DIFFICULTIES[each.penalty - 1], each.entry) for each in monsters],
        "treasures": [("", each.entry) for room in rooms for each in room.treasures],
        "npcs": [("", npc.entry) for npc in adventure.npcs],
    }
    for name, draws in drawn.items():
        table = library.tables[name]
        is_replaced = library.users.issuperset(table.entries) and not table.die
        if is_replaced and (more := _repeats(draws)):
            message = f"some of your {name} come twice here. Add {more}, or remove `replace`."
            note(f"{table.place}: {message}")


def _repeats(draws: Iterable[tuple[str, str]]) -> str:
    """Return how many draws of each difficulty were repeats: `3 more easy and 1 more awesome`."""
    repeats: Counter[str] = Counter()
    for (difficulty, entry), count in Counter(draws).items():
        repeats[difficulty] += (count - 1) * bool(entry)
    return listed([f"{count} more {kind}".strip() for kind, count in (+repeats).items()])
