"""Who made what. Terms are stated only where the author has given them."""

from collections.abc import Sequence
from typing import Any

from ...adventure.model import Adventure
from ...base.markdown import as_typed
from .wording import Wording

_WITH_RULES = ("rules", "party", "screen", "worksheet")  # these print rules for any dungeon


def credit_view(
    adventure: Adventure, short: str, games: Sequence[str], wording: Wording, product: str
) -> dict[str, Any]:
    """`short` and `games` are the rule set's credit, in one sentence and in full."""
    say = wording.words["credits"]
    byline = say["by"].format(author=adventure.author) if adventure.author else ""
    seed = say["seed"].format(seed=adventure.seed) if adventure.seed else ""
    made = wording.stopped(wording.joined((say["made"], as_typed(seed))))
    own = [wording.stopped(line) for line in (*adventure.credits, adventure.licence) if line]
    if not (adventure.has_our_rules or product in _WITH_RULES):
        short, games, made = "", (), ""  # nothing in it is ours
    return {
        "byline": byline,
        "seed": seed,
        "made": made,
        "own": own,
        "short": short,
        "games": list(games),
        "lines": [line for line in (*own, *games, made) if line],
        "line": wording.sentences(*own, short, made),
    }
