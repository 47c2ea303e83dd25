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
        """Write a sentence from `campaign-TABLE`. It stays the same when other marks change."""
        chance = self.chance.at(table, *facts.values())
        return capital(self.roller.expander(chance, self.known | facts).table(f"campaign-{table}"))

    def job_facts(self) -> dict[str, str]:
        """Return the names of the game's patron, boss and prize, if it has all three."""
        names = {thing.id: getattr(thing, "name", "") for thing in self.past.things()}
        facts = {key: self.locale.mid_sentence(names.get(key, "")) for key in ("boss", "prize")}
        facts["patron"] = self.past.story.patron.name
        return facts if all(facts.values()) else {}

    def quoted(self, title: str) -> str:
        """Return a title as it stands inside a sentence."""
        opening, closing, *_ = self.locale.grammar["quotes"]
        return f"{opening}{title.rstrip('.')}{closing}"

    def called(self, name: str) -> str:
        """Return something to call a person who may have been given no name."""
        return name or str(self.locale.words["missing"]["pc"])
