"""An adventure as it reads in its rule set's money."""

from ..adventure.mentions import Money, resolved
from ..adventure.model import Adventure
from ..base.errors import Problem
from .facts import adventure_facts, facts_under
from .loading import rule_set_of
from .phrases import Speaker


def money_of(adventure: Adventure) -> Money:
    """Return how the adventure's rule set words a sum of Crowns, and whether it has a debt."""
    rule_set, _ = rule_set_of(adventure)
    known = adventure_facts(adventure, rule_set.locale)
    speaker = Speaker.of(rule_set).knowing(known)

    def worded(crowns: int) -> str:
        own = speaker.knowing(facts_under("money", crowns=crowns)).say(rule_set.words.money)
        return own or rule_set.locale.crowns(crowns)

    return Money(worded, rule_set.words.has.debt)


def as_printed(adventure: Adventure) -> tuple[Adventure, list[Problem]]:
    """Return a copy with its mentions filled in, in its rule set's money, and any warnings."""
    money = money_of(adventure)
    printed, problems = resolved(adventure, money)
    if not money.has_debt:
        printed.party.debt, printed.party.creditor, printed.party.terms = None, "", ""
    return printed, problems
