"""Draws the campaign's lines about a game that has been played."""

from ...adventure.model import Adventure
from ...base.chance import Chance
from ...base.english import capital, mid_sentence
from ...base.phrases import phrases
from ...packs.roller import TableRoller


class Narrator:
    """Every line may name that game's <place> and <creditor>."""

    def __init__(self, roller: TableRoller, past: Adventure, chance: Chance) -> None:
        self.roller, self.past, self.chance = roller, past, chance
        words = phrases()
        self.known = {
            "place": mid_sentence(past.dungeon.name) or words["common"]["the_dungeon"],
            "creditor": mid_sentence(past.party.creditor) or words["campaign"]["some_creditor"],
        }

    def line(self, table: str, **facts: str) -> str:
        """A sentence from the table `campaign-TABLE`."""
        expander = self.roller.expander(self.chance, self.known | facts)
        return capital(expander.table(f"campaign-{table}"))


def quoted(title: str) -> str:
    """A title as it stands inside a sentence."""
    opening, closing, *_ = phrases()["grammar"]["quotes"]
    return f"{opening}{title.rstrip('.')}{closing}"


def called(name: str) -> str:
    """Something to call a person who may have been given no name."""
    return name or str(phrases()["missing"]["pc"])
