"""Writes into a game all that follows from the one before. Rolling and updating both do it."""

from typing import get_args

from ...adventure.authorship import is_rolled, sentences_of
from ...adventure.campaign import Account, Offer, OfferKind
from ...adventure.mentions import without_debt
from ...adventure.model import Adventure, Campaign, Character
from ...base.chance import Chance
from ...packs.entries import Creditor, Premise
from ...packs.roller import TableRoller, TextExpander
from ...rulesets.accounts import is_in_debt, next_ending
from ..sources import source_of
from .causes import choose_cause, tell_cause, with_cause
from .freshness import note_drawn
from .last_game import write_epilogues
from .legacy import Legacy
from .narrator import Narrator
from .returning import bring_back, renew_contacts, who_returns
from .telling import graves_of, what_happened


def narrator_for(game: Adventure, roller: TableRoller, legacy: Legacy) -> Narrator:
    """Return the narrator who tells this game of the one before."""
    return Narrator(roller, legacy.past, Chance(game.seed, "campaign"))


def later_hook(expander: TextExpander, premise: Premise, hook: str, campaign: Campaign) -> str:
    """Return a hook that opens on its cause, and leaves the debt to the creditor's letter."""
    if campaign.ending:
        return hook
    job = expander.key(premise, "later_hook") or without_debt(hook)
    return with_cause(campaign.cause, job, expander.locale)


def write_sequel(
    game: Adventure, narrator: Narrator, legacy: Legacy, arrivals: list[Character]
) -> None:
    """Write the game's Previously, cause, graves, letter and village, and bring people back.

    `arrivals` are the survivors who are new to its party.
    """
    campaign, roller = game.campaign or Campaign(), narrator.roller
    cause = choose_cause(narrator)
    _open_hook(game, campaign, "" if campaign.ending else tell_cause(narrator, cause), narrator)
    told = [what_happened(narrator)]
    campaign.graves += graves_of(narrator)
    bring_back(game, narrator, *who_returns(narrator, cause))
    renew_contacts(game, narrator, legacy, arrivals)
    narrator.known["creditor"] = narrator.locale.mid_sentence(game.party.creditor)
    if campaign.ending and campaign.ending != next_ending(legacy.past):
        told.append(narrator.line(f"early-{campaign.ending}"))
    elif campaign.ledger[-1].ending:
        told.append(narrator.line("new-debt"))
    is_owing = bool(is_in_debt(game) and game.party.debt and not campaign.ending)
    if not campaign.letter or is_rolled(game, "letter", campaign.letter):
        has_news = is_owing and not campaign.ledger[-1].ending
        creditor = source_of(roller.library, game.party)
        campaign.letter = _letter(narrator, creditor, campaign.ledger) if has_news else ""
    offers = [Offer(kind, narrator.line(kind)) for kind in get_args(OfferKind)]
    campaign.village = (campaign.village or offers) if is_owing else []
    game.story.previously = " ".join(told)
    lacking = [pc for pc in game.party.characters if not pc.epilogue]
    write_epilogues(roller, game, lacking, narrator.chance.at("epilogues"))
    note_drawn(roller, game)


def _open_hook(game: Adventure, campaign: Campaign, cause: str, narrator: Narrator) -> None:
    """Put the cause in place of the old one, unless the user has written that out of the hook."""
    old, job = with_cause(campaign.cause, "", narrator.locale), game.story.hook
    for sentence in sentences_of(old):
        job = job.replace(sentence, "", 1)
    if cause != campaign.cause and (not old or job != game.story.hook):
        game.story.hook = with_cause(cause, job.strip(), narrator.locale)
    campaign.cause = cause


def _letter(narrator: Narrator, creditor: Creditor | None, ledger: list[Account]) -> str:
    """Write the creditor's next plea if the debt has shrunk, and otherwise the next threat."""
    shrank: list[bool] = []
    for account in ledger:
        shrank = [] if account.ending else [*shrank, account.closing < account.opening]
    turn = shrank.count(shrank[-1]) - 1
    own = (creditor.pleas if shrank[-1] else creditor.threats) if creditor else []
    if turn < len(own):
        return narrator.roller.expander(narrator.chance, entry=creditor).sentence(own[turn])
    return narrator.line("plea" if shrank[-1] else "threat")
