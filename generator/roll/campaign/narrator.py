"""Draws the campaign's lines about a game that has been played."""

from ...adventure.model import Adventure
from ...base.chance import Chance
from ...base.english import capital
from ...packs.roller import TableRoller


class Narrator:
    """Every line may name that game's <place> and <creditor>."""

    def __init__(self, roller: TableRoller, past: Adventure, chance: Chance) -> None:
        self.roller, self.past, self.chance = roller, past, chance
        self.locale = locale = roller.locale
        words = locale.words
        self.known = {
            "place": locale.mid_sentence(past.dungeon.name) or words["common"]["the_dungeon"],
            "creditor": locale.mid_sentence(past.party.creditor)
            or words["campaign"]["some_creditor"],
        }

    def line(self, table: str, **facts: str) -> str:
        """A sentence from the table `campaign-TABLE`."""
        expander = self.roller.expander(self.chance, self.known | facts)
        return capital(expander.table(f"campaign-{table}"))

    def quoted(self, title: str) -> str:
        """A title as it stands inside a sentence."""
        opening, closing, *_ = self.locale.grammar["quotes"]
        return f"{opening}{title.rstrip('.')}{closing}"

    def called(self, name: str) -> str:
        """Something to call a person who may have been given no name."""
        return name or str(self.locale.words["missing"]["pc"])
