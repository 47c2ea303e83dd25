"""Draws the campaign's lines about a game that has been played."""

from ...adventure.model import Adventure
from ...base.chance import Chance
from ...base.english import capital
from ...packs.entries import label
from ...packs.roller import TableRoller
from ...rulesets.accounts import is_in_debt
from ..freshness import CAMPAIGN_TABLES
from .survivors import as_played


class Narrator:
    """Has the `game` as its file does, and the `past` as it printed.

    Every line may name that game's <place> and <creditor>.
    """

    def __init__(self, roller: TableRoller, game: Adventure, chance: Chance) -> None:
        self.roller, self.chance, self.locale = roller, chance, roller.locale
        self.game, self.past = game, as_played(game)
        named, words = self.locale.mid_sentence, self.locale.words
        self.known = {
            "place": named(self.past.dungeon.name) or words["common"]["the_dungeon"],
            "creditor": named(self.past.party.creditor) or words["campaign"]["some_creditor"],
        }
        for table in () if is_in_debt(game) else roller.library.tables:
            if table.startswith(CAMPAIGN_TABLES):
                roller.stale.update(e for e in roller.entries(table) if "<creditor>" in label(e))

    def line(self, table: str, **facts: str) -> str:
        """Write a sentence from `campaign-TABLE`. It stays the same when other marks change."""
        expander = self.roller.expander(self.chance.at(table, *facts.values()), self.known | facts)
        return capital(expander.table(CAMPAIGN_TABLES + table))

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
