"""A campaign's games in order, each with what happened in it, for binding as a book."""

from collections.abc import Sequence
from pathlib import Path

from ...adventure.campaign import Grave
from ...adventure.chronicle import Chapter, Chronicle
from ...adventure.mentions import resolved
from ...adventure.model import Adventure, Campaign
from ...base.chance import Chance
from ...base.errors import InputError
from ...rulesets.accounts import account_of
from ..resolved_recipe import packs_for
from .freshness import mark_stale
from .legacy import as_played, comes_back, foes_at_large
from .narrator import Narrator
from .recording import roller_for
from .telling import graves_of, what_happened


def _campaign(adventure: Adventure) -> Campaign:
    return adventure.campaign or Campaign()


def _was_played(game: Adventure) -> bool:
    party = game.party
    marks = [game.story.outcome, party.earned, party.spent, *foes_at_large(game)]
    marks += [pc.dead or pc.used for pc in party.characters]
    return any(marks) or any(map(comes_back, game.npcs))


def _narrator(game: Adventure) -> Narrator:
    has_packs = all(Path(path).exists() for path in game.recipe.pack or ())
    roller = roller_for(game, packs_for(game) if has_packs else [])
    mark_stale(roller, _campaign(game).used)
    return Narrator(roller, as_played(game), Chance(game.seed, "chronicle"))


def chronicle_of(games: Sequence[tuple[Adventure, Path]], title: str = "") -> Chronicle:
    """Each game comes with its folder. A game is told as the next one told it, if that is here."""
    by_number: dict[int, tuple[Adventure, Path]] = {}
    for game, folder in games:
        if (number := _campaign(game).game) in by_number:
            message = f"this and '{by_number[number][0].title}' are both game {number}."
            raise InputError(f"{message} Give the games of one campaign, once each.", game.place())
        by_number[number] = game, folder
    last = _campaign(by_number[max(by_number)][0])
    chronicle = Chronicle(title, [], list(last.graves), list(last.ledger))
    for number, (game, folder) in sorted(by_number.items()):
        sequel = by_number.get(number + 1)
        happened = resolved(sequel[0])[0].story.previously if sequel else ""
        if not happened and (number < last.game or _was_played(game)):
            narrator = _narrator(game)
            happened = what_happened(narrator)
            if all(account.game != number for account in chronicle.ledger):
                chronicle.graves += graves_of(narrator)
                chronicle.ledger.append(account_of(narrator.past))
        chronicle.chapters.append(Chapter(number, game, folder, happened))
    buried = {grave.name for grave in chronicle.graves}
    # Before epitaphs were kept, a grave was one line.
    lines = (line for line in last.graveyard if not any(line.startswith(each) for each in buried))
    chronicle.graves += [Grave(line, game=0) for line in lines]
    chronicle.graves.sort(key=lambda grave: grave.game)
    chronicle.ledger.sort(key=lambda account: account.game)
    return chronicle
