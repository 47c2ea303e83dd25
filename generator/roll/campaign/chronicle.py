"""A campaign's games in order, each with what happened in it, for binding as a book."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from ...adventure.campaign import Grave
from ...adventure.chronicle import Chapter, Chronicle
from ...adventure.mentions import resolved
from ...adventure.model import Adventure, Campaign
from ...base.chance import Chance
from ...base.errors import Problem
from ...base.messages import problem, refusal
from ...base.records import copied
from ...packs.library import Pack
from ...rulesets.accounts import account_of
from ..resolved_recipe import packs_for, roller_for
from ..sources import mark_stale
from .lineage import Game, called, descends_from, has_changed, standing_of
from .marks import was_played
from .narrator import Narrator, graves_of, what_happened
from .updating import update


def chronicle_of(given: Sequence[Game], title: str = "") -> Chronicle:
    """Gather the games as their records now have them. A stale one is told as if up to date."""
    chronicle = Chronicle(title)
    games = _in_order(given)
    chronicle.missing = standing_of(games[-1], games).missing
    for missing in chronicle.missing.items():
        chronicle.warnings.append(problem("missing-from-book", game=called(*missing)))
    current: dict[int, Adventure] = {}
    for game in games:
        current[game.adventure.game] = _up_to_date(game, current, chronicle.warnings)
    last = current[max(current)].campaign or Campaign()
    ledger = {line.game: line for line in last.ledger}
    chronicle.graves = list(last.graves)
    for game, (number, whole) in zip(games, current.items(), strict=True):
        sequel = current.get(number + 1)
        happened = resolved(sequel)[0].story.previously if sequel else ""
        if number < last.game or was_played(whole):
            narrator = _narrator(whole)
            happened = happened or what_happened(narrator)
            chronicle.graves += [] if number in ledger else graves_of(narrator)
            ledger[number] = account_of(whole)
        chronicle.chapters.append(Chapter(number, whole, game.path.parent, happened))
    buried = {grave.name for grave in chronicle.graves}
    # Before epitaphs were kept, a grave was one line.
    lines = (line for line in last.graveyard if not any(line.startswith(each) for each in buried))
    chronicle.graves += [Grave(line, game=0) for line in lines]
    chronicle.graves.sort(key=lambda grave: grave.game)
    chronicle.ledger = [ledger[number] for number in sorted(ledger)]
    return chronicle


def _in_order(given: Sequence[Game]) -> list[Game]:
    """Sort the games, and refuse any that did not lead to the last."""
    games = sorted(given, key=lambda game: game.adventure.game)

    for game, following in pairwise(games):
        whole = game.adventure
        if whole.game == following.adventure.game:
            raise refusal("same-game", whole.place(), other=following.adventure, number=whole.game)
        if not descends_from(games[-1].adventure, whole):
            raise refusal("another-campaign", whole.place(), number=whole.game, last=games[-1])
    return games


def _up_to_date(game: Game, earlier: dict[int, Adventure], warnings: list[Problem]) -> Adventure:
    whole = game.adventure
    if not (changed := [number for number, each in earlier.items() if has_changed(whole, each)]):
        return whole
    if whole.game - 1 not in earlier:
        raise refusal("stale-without-earlier", game=game, changed=changed[0], needed=whole.game - 1)
    warnings.append(problem("stale-in-book", game=game, changed=changed[0]))
    result = copied(whole)
    result.story.previously = ""  # the user's words there tell of the old record
    update(result, earlier[whole.game - 1], _packs(whole))
    return result


def _packs(game: Adventure) -> list[Pack]:
    """Return the game's packs, or none if they have gone: a book must print without them."""
    return packs_for(game) if all(Path(path).exists() for path in game.recipe.pack or ()) else []


def _narrator(game: Adventure) -> Narrator:
    roller = roller_for(game, _packs(game))
    mark_stale(roller, game.campaign.used if game.campaign else ())
    return Narrator(roller, game, Chance(game.seed, "chronicle"))
