"""The game that ends a campaign: the creditor is its boss, and everyone has an epilogue."""

from copy import copy

from ...adventure.campaign import Ending
from ...adventure.model import Adventure, Party
from ...base.chance import Chance
from ...packs.entries import Premise
from ...packs.library import library
from ...packs.roller import TableRoller
from ..sources import source_of
from .narrator import Narrator

MOURNERS = 4  # at most, so that an ending is not all funeral


def last_premise(roller: TableRoller, ending: Ending, party: Party, chance: Chance) -> Premise:
    """Choose a premise for this ending, and give its boss the creditor's body and lore."""
    creditor = source_of(roller.library, party)
    if not any(each.ending == ending for each in roller.entries("premises")):
        roller = TableRoller(library(None, campaign=True, locale=roller.locale))  # ours, then
    premise: Premise = copy(roller.draw("premises", chance, lambda each: each.ending == ending))
    premise.boss = copy(premise.boss)
    if creditor:
        premise.boss.body = creditor.body or premise.boss.body
        premise.boss.lore = creditor.lore or premise.boss.lore
    return premise


def write_epilogues(roller: TableRoller, game: Adventure) -> None:
    """In a last game, say what becomes of each character who has no epilogue, should they live."""
    if not (game.campaign and game.ending):
        return
    narrator = Narrator(roller, game, chance := Chance(game.seed, "epilogues"))
    by_trade = {entry.id: entry for entry in roller.entries("campaign-epilogue-by-trade")}
    unmourned = chance.shuffled(game.campaign.graves)[:MOURNERS]
    for pc in (pc for pc in game.party.characters if not pc.epilogue):
        facts = narrator.locale.pronoun_words(pc.pronouns) | {"name": f"<{pc.id}.name>"}
        background = source_of(roller.library, pc)
        if background and (own := by_trade.pop(background.id, None)):
            roller.drawn["campaign-epilogue-by-trade"].add(own)
            pc.epilogue = roller.expander(chance, narrator.known | facts).key(own, "text")
        else:
            pc.epilogue = narrator.line("epilogue", **facts)
        if unmourned and pc.origin and not pc.spare:  # a veteran, who will have heard the stories
            pc.epilogue += " " + narrator.line("mourning", dead=unmourned.pop().name, **facts)
