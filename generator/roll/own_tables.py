"""An adventure's own rumours, rooms, people and things, as tables to roll on."""

from collections.abc import Iterable

from ..adventure.mentions import resolved
from ..adventure.model import Adventure, Npc
from ..base.dice import Dice
from ..base.english import capital
from ..base.located import bundled
from ..base.phrases import phrases
from ..packs.entries import TextEntry
from ..packs.tables import Table
from ..rules.people import REACTIONS


def own_tables(adventure: Adventure) -> list[Table]:
    """Those that have anything in them."""
    adventure, _ = resolved(adventure)
    say, titles = bundled("words"), phrases()["export"]["tables"]
    rooms, numbers = adventure.dungeon.rooms, adventure.numbers()
    npcs = [npc for npc in adventure.npcs if not npc.dead]

    def where(room: str) -> str:
        return say["npc"]["room"].format(number=numbers[room]) if room in numbers else ""

    rows = {
        "rumours": [
            _row(each.text, [say["story"]["truth"][str(each.truth).lower()], where(each.room)])
            for each in adventure.story.rumours
        ],
        "rooms": [
            _row(room.title, [where(room.id), f"{room.difficulty} {room.hazard}"], room.text)
            for room in rooms
        ],
        "monsters": [
            _row(m.name, [say["pages"]["penalty"].format(penalty=m.penalty), where(r.id)], m.lore)
            for r in rooms
            for m in r.monsters
        ],
        "treasures": [_row(t.name, [where(r.id)], t.helps) for r in rooms for t in r.treasures],
        "npcs": [_row(npc.name, [npc.role, where(npc.room)], npc.look) for npc in npcs],
        "spares": [
            _row(pc.name, [pc.background, say["pages"]["numbers"].format(**vars(pc))], pc.blurb)
            for pc in adventure.party.characters
            if pc.spare and not pc.dead
        ],
    }
    tables = [Table(name, list(lines), title=titles[name]) for name, lines in rows.items() if lines]
    tables += [_reactions(npc) for npc in npcs if any(vars(npc.reactions).values())]
    for table in tables:
        table.title += f" ({adventure.title})" * bool(adventure.title)
    return tables


def _row(lead: str, facts: Iterable[str], text: str = "") -> TextEntry:
    """An adventure's text is finished: `<<` keeps any `<` in it from being read as a placeholder."""
    aside = capital(", ".join(filter(None, facts)))
    said = " ".join(filter(None, (lead, aside and f"({aside})" + "." * bool(text), text)))
    return TextEntry(text=said.replace("<", "<<"))


def _reactions(npc: Npc) -> Table:
    say = bundled("words")
    name = npc.name or say["stranger"]
    title = phrases()["export"]["tables"]["reactions"].format(name=name)
    table = Table(f"reactions-{name}", die=Dice(1, 6), title=title)
    for reaction, faces in REACTIONS.items():
        said = (getattr(npc.reactions, reaction), say["npc"]["effects"][reaction])
        line = _row(f"{capital(reaction)}.", [], " ".join(filter(None, said)))
        line.span, line.weight = faces, len(faces)
        table.entries.append(line)
    return table
