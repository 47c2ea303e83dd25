"""A campaign's sums: what a game earned, what is owed after it, and when that ends the campaign."""

from typing import NamedTuple

from ..adventure.campaign import Account, Ending
from ..adventure.model import Adventure, Campaign, Character
from ..rules import people
from .loading import rule_set_of

MOST_DEBT = 99_999  # that the file can hold
LEAST_NOTICE = 3  # games, for a campaign that was begun with no date set


class Terms(NamedTuple):
    due: int  # the game in which the creditor forecloses
    ruin_at: int  # the debt that brings that sooner


class Prices(NamedTuple):
    spare: int
    treasures_per_crown: int
    scar: int  # in HP


def prices_of(adventure: Adventure) -> Prices:
    """Return the rule set's prices, or the usual ones where it names none."""
    numbers = rule_set_of(adventure)[0].numbers
    return Prices(
        max(0, numbers.get("spare_cost", people.SPARE_COST)),
        max(1, numbers.get("treasures_per_crown", people.TREASURES_PER_CROWN)),
        max(0, numbers.get("scar_cost", 0)),
    )


def is_in_debt(adventure: Adventure) -> bool:
    """Return whether the adventure names a debt, and its rule set plays with one."""
    return adventure.has_debt and rule_set_of(adventure)[0].words.has.debt


def terms_of(adventure: Adventure) -> Terms:
    """Return the terms that the file gives, or else those that a first game sets."""
    campaign = adventure.campaign or Campaign()
    due = max(people.GAMES_TO_PAY + 1, campaign.game + LEAST_NOTICE)
    ruin_at = max(people.RUINOUS_DEBT, (adventure.party.debt or 0) + people.STARTING_DEBT)
    return Terms(campaign.due or due, campaign.ruin_at or ruin_at)


def spares_used(adventure: Adventure) -> list[Character]:
    """Return the spares marked as used, and those whose other marks show that they played."""
    carriers = {each.carrier.lower() for each in adventure.lying_treasures() if each.carrier}

    def has_played(pc: Character) -> bool:
        is_carrier = pc.treasures or carriers & {pc.id, pc.name.lower()}
        return bool(pc.used or pc.dead or pc.new_scars or is_carrier)

    return [pc for pc in adventure.party.characters if pc.spare and has_played(pc)]


def income(adventure: Adventure) -> int:
    """Add up the patron's pay for the outcome, the treasures sold and the money found."""
    party, pay = adventure.party, people.pay_for(adventure.story.outcome, adventure.story.reward)
    return pay + party.sold // prices_of(adventure).treasures_per_crown + party.found


def account_of(adventure: Adventure) -> Account:
    """Work out the game's line in the ledger from its marks."""
    party, campaign = adventure.party, adventure.campaign or Campaign()
    account = Account(campaign.game, adventure.title, adventure.story.outcome)
    account.ending = campaign.ending
    if is_in_debt(adventure):
        account.opening, account.spent = party.debt or 0, party.spent
        account.spares = prices_of(adventure).spare * len(spares_used(adventure))
        account.earned = income(adventure) if party.earned is None else party.earned
        owed = account.opening + account.spares + account.spent - account.earned
        account.closing = 0 if campaign.ending else max(0, min(owed, MOST_DEBT))
    return account


def next_ending(adventure: Adventure) -> Ending | None:
    """Return which last game follows this one, if either does."""
    account, terms = account_of(adventure), terms_of(adventure)
    if account.ending or not is_in_debt(adventure):
        return None
    if not account.closing:
        return "paid"
    return "ruin" if account.closing >= terms.ruin_at or account.game + 1 >= terms.due else None
