"""The game that ends a campaign: the creditor is its boss, and everyone has an epilogue."""

from collections.abc import Sequence
from copy import copy

from ...adventure.model import Adventure, Character
from ...base.chance import Chance
from ...packs.entries import Creditor, Premise
from ...packs.library import library
from ...packs.roller import TableRoller
from ..sources import source_of
from .legacy import Legacy
from .narrator import Narrator

MOURNERS = 4  # at most, so that an ending is not all funeral


def last_premise(roller: TableRoller, legacy: Legacy, chance: Chance) -> Premise | None:
    """The premise for the campaign's ending, if it has reached one."""
    if not (legacy.campaign and legacy.party and (ending := legacy.campaign.ending)):
        return None
    if not any(each.ending == ending for each in roller.entries("premises")):
        # A pack has replaced the premises.
        source = TableRoller(library(None, campaign=True, locale=roller.locale))
    else:
        source = roller
    premise: Premise = copy(source.draw("premises", chance, lambda each: each.ending == ending))
    creditor: Creditor | None = source_of(roller.library, legacy.party)
    premise.boss = copy(premise.boss)
    if creditor:
        premise.boss.body = creditor.body or premise.boss.body
        premise.boss.lore = creditor.lore or premise.boss.lore
    return premise


def write_epilogues(
    roller: TableRoller, adventure: Adventure, characters: Sequence[Character], chance: Chance
) -> None:
    """In a last game, say what becomes of each of these characters, should they live."""
    if not (adventure.campaign and adventure.campaign.ending):
        return
    narrator = Narrator(roller, adventure, chance)
    by_trade = {entry.id: entry for entry in roller.entries("campaign-epilogue-by-trade")}
    unmourned = chance.shuffled(adventure.campaign.graves)[:MOURNERS]
    for pc in characters:
        facts = narrator.locale.pronoun_words(pc.pronouns) | {"name": f"<{pc.id}.name>"}
        background = source_of(roller.library, pc)
        if background and (own := by_trade.pop(background.id, None)):
            roller.drawn["campaign-epilogue-by-trade"].add(own)
            pc.epilogue = roller.expander(chance, narrator.known | facts).key(own, "text")
        else:
            pc.epilogue = narrator.line("epilogue", **facts)
        if unmourned and pc.id in adventure.locked:  # a veteran, who will have heard the stories
            pc.epilogue += " " + narrator.line("mourning", dead=unmourned.pop().name, **facts)
