"""An adventure's own rumours, rooms, people and things, as tables to roll on."""

from collections.abc import Iterable

from ..adventure.model import Adventure, Npc, Rumour
from ..base.dice import Dice
from ..base.english import capital
from ..base.locales import Locale
from ..packs.entries import TextEntry
from ..packs.tables import Table
from ..rules.people import REACTIONS
from ..rulesets.loading import rule_set_of
from ..rulesets.money import as_printed
from ..rulesets.rulebook import Rulebook


def own_tables(adventure: Adventure) -> list[Table]:
    """Those that have anything in them, in the words of the adventure's rule set."""
    adventure, _ = as_printed(adventure)
    rule_set, _ = rule_set_of(adventure)
    book, locale = Rulebook(rule_set, adventure), rule_set.locale
    say, titles = locale.words["common"], locale.words["export"]["tables"]
    rooms, numbers = adventure.dungeon.rooms, adventure.numbers()
    npcs = adventure.npcs
    spares = [pc for pc in adventure.party.characters if pc.spare]

    def where(room: str) -> str:
        words = say["room"].format(number=numbers[room]) if room in numbers else ""
        return words.replace("\u00a0", " ")

    def truth(rumour: Rumour) -> str:
        return say["job"]["truth"][str(rumour.truth).lower()] if rumour.truth is not None else ""

    rows = {
        "rumours": [
            _row(each.text, [truth(each), where(each.room)]) for each in adventure.story.rumours
        ],
        "rooms": [
            _row(room.title, [where(room.id), locale.lowered(book.room(room).kind)], room.text)
            for room in rooms
        ],
        "monsters": [
            _row(monster.name, [book.monster(monster).stats, where(room.id)], monster.lore)
            for room in rooms
            for monster in room.monsters
        ],
        "treasures": [_row(t.name, [where(r.id)], t.helps) for r in rooms for t in r.treasures],
        "npcs": [_row(npc.name, [npc.role, where(npc.room)], npc.look) for npc in npcs],
        "spares": [
            _row(pc.name, [pc.background, book.character(pc).stats], pc.blurb)
            for pc in spares
            if book.has.party
        ],
    }
    tables = [Table(name, list(lines), title=titles[name]) for name, lines in rows.items() if lines]
    if book.has.rolled_reaction:
        tables += [
            _reactions(npc, book, locale) for npc in npcs if any(vars(npc.reactions).values())
        ]
    for table in tables:
        table.title += f" ({adventure.title})" * bool(adventure.title)
    return tables


def _row(lead: str, facts: Iterable[str], text: str = "") -> TextEntry:
    """An adventure's text is finished: `<<` keeps any `<` in it from being read as a placeholder."""
    aside = capital(", ".join(filter(None, facts)))
    said = " ".join(filter(None, (lead, aside and f"({aside})" + "." * bool(text), text)))
    return TextEntry(text=said.replace("<", "<<"))


def _reactions(npc: Npc, book: Rulebook, locale: Locale) -> Table:
    name = npc.name or locale.words["common"]["stranger"]
    title = locale.words["export"]["tables"]["reactions"].format(name=name)
    table = Table(f"reactions-{name}", die=Dice(1, 6), title=title)
    for each, faces in zip(book.reactions(npc), REACTIONS.values(), strict=True):
        line = _row(f"{each.label}.", [], " ".join(filter(None, (each.text, each.effect))))
        line.span, line.weight = faces, len(faces)
        table.entries.append(line)
    return table
