"""What opens a campaign's later game, and the sheet that records any game."""

from typing import Any

from ...adventure.model import Adventure, Campaign
from ...rules import people
from ...rulesets.accounts import is_in_debt, prices_of, terms_of
from .items import plain
from .wording import Wording


def campaign_view(adventure: Adventure, has_party: bool, wording: Wording) -> dict[str, Any]:
    """A first game has one too, with nothing yet in it."""
    campaign, words = adventure.campaign or Campaign(), wording.words["campaign"]
    terms, prices, reward = terms_of(adventure), prices_of(adventure), adventure.story.reward
    crowns = wording.locale.crowns
    settled = [account.game for account in campaign.ledger if account.ending]
    ledger = [account for account in campaign.ledger if account.game > max(settled, default=0)]
    deadline = words["opening"]["last_chance" if campaign.game + 1 >= terms.due else "terms"]
    return {
        "game": campaign.game,
        "ending": campaign.ending,
        "has_opening": has_party and bool(campaign.ledger or campaign.village),
        "has_debt": is_in_debt(adventure),
        "creditor": wording.locale.mid_sentence(adventure.party.creditor) or words["some_creditor"],
        "letter": campaign.letter,
        "village": plain(campaign.village),
        "fallen": plain([grave for grave in campaign.graves if grave.game == campaign.game - 1]),
        "ledger": plain(ledger),
        "terms": deadline.format(last=terms.due - 1, ruin_at=crowns(terms.ruin_at)),
        "offer_cost": crowns(people.OFFER_COST),
        "spare_cost": crowns(prices.spare),
        "treasures_per_crown": prices.treasures_per_crown,
        "pay": {"won": people.pay_for("won", reward), "costly": people.pay_for("costly", reward)},
    }
