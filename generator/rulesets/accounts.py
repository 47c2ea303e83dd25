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


def prices_of(adventure: Adventure) -> Prices:
    """The rule set's, or the usual ones where it names none."""
    numbers = rule_set_of(adventure)[0].numbers
    return Prices(
        max(0, numbers.get("spare_cost", people.SPARE_COST)),
        max(1, numbers.get("treasures_per_crown", people.TREASURES_PER_CROWN)),
    )


def terms_of(adventure: Adventure) -> Terms:
    """As the file gives them, or else as a first game sets them."""
    campaign = adventure.campaign or Campaign()
    due = max(people.GAMES_TO_PAY + 1, campaign.game + LEAST_NOTICE)
    ruin_at = max(people.RUINOUS_DEBT, (adventure.party.debt or 0) + people.STARTING_DEBT)
    return Terms(campaign.due or due, campaign.ruin_at or ruin_at)


def spares_used(adventure: Adventure) -> list[Character]:
    """Those marked as used, and those who can only have died or taken treasure by playing."""
    rooms = adventure.dungeon.rooms
    carriers = {each.carrier.lower() for room in rooms for each in room.treasures if each.carrier}
    return [
        pc
        for pc in adventure.party.characters
        if pc.spare and (pc.used or pc.dead or pc.treasures or carriers & {pc.id, pc.name.lower()})
    ]


def income(adventure: Adventure) -> int:
    """The patron's pay for the outcome, and the price of the treasures sold."""
    pay = people.pay_for(adventure.story.outcome, adventure.story.reward)
    return pay + adventure.party.sold // prices_of(adventure).treasures_per_crown


def account_of(adventure: Adventure) -> Account:
    """The game's line in the ledger, by its marks."""
    party, campaign = adventure.party, adventure.campaign or Campaign()
    spares = prices_of(adventure).spare * len(spares_used(adventure))
    opening = party.debt or 0
    owed = opening + spares + party.spent - party.earned
    return Account(
        game=campaign.game,
        title=adventure.title,
        outcome=adventure.story.outcome,
        opening=opening,
        spares=spares,
        spent=party.spent,
        earned=party.earned,
        closing=0 if campaign.ending else max(0, min(owed, MOST_DEBT)),
        ending=campaign.ending,
    )


def next_ending(adventure: Adventure) -> Ending | None:
    """Which last game follows this one, if either does."""
    account, terms = account_of(adventure), terms_of(adventure)
    if account.ending or not adventure.has_debt:
        return None
    if not account.closing:
        return "paid"
    return "ruin" if account.closing >= terms.ruin_at or account.game + 1 >= terms.due else None
