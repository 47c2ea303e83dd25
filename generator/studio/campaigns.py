"""How the games on the shelf stand with one another: which are stale, missing or forked."""

from contextlib import suppress
from typing import Any

from ..adventure.recipe import Recipe
from ..base.english import capital
from ..base.errors import InputError
from ..roll.campaign.lineage import (
    Game,
    Standing,
    called,
    games_named_by,
    games_near,
    read_game,
    standing_of,
)
from ..roll.campaign.updating import updated
from .roll_form import NextGameForm
from .shelf import SavedFile, Shelf
from .summaries import Summary

Json = dict[str, Any]


def _standing(saved: SavedFile, shelf: Shelf) -> Standing:
    return standing_of(saved.game, games_near(saved.game, shelf.folder))


def campaign_view(saved: SavedFile, shelf: Shelf) -> Json:
    """Return the notices for a game's page. Each may offer to `update` it, or to `open` another."""
    game, standing = saved.game, _standing(saved, shelf)

    def notice(text: str, other: Game | None = None, **more: bool) -> Json:
        name = shelf.name_of(other.path) if other else ""
        return {"text": capital(text), "open": name, "label": f"Open {other}", **more}

    notices = [notice(_missing(*each), bad=True) for each in standing.missing.items()]
    if standing.changed:
        text = f"This game is stale: the record of {standing.changed[0]} has since been changed."
        stale = [each for each in standing.earlier if standing_of(each, standing.earlier).changed]
        if stale:
            notices.append(notice(f"{text} First bring {stale[0]} up to date.", stale[0], bad=True))
        else:
            can_update = game.adventure.game - 1 not in standing.missing
            offer = " Bringing it up to date keeps its rooms and your words." * can_update
            notices.append(notice(text + offer, bad=True, update=can_update))
    for fork in standing.forks:
        notices.append(notice(f"The campaign forks: {fork} follows the same game.", fork))
    following = []
    for later in standing.following:
        is_stale = bool(standing_of(later, [*standing.earlier, game]).changed)
        how = "is now stale. Open it to bring it up to date" if is_stale else "follows this record"
        following.append(notice(f"{later} {how}.", later, bad=is_stale))
    return {"notices": notices, "following": following}


def _missing(number: int, title: str) -> str:
    return f"{called(number, title)} is missing. Put it back on the shelf, or mend its file."


def next_recipe(saved: SavedFile, shelf: Shelf, form: NextGameForm) -> Recipe:
    """Return the recipe for the next game. A second one has to be asked for as a fork."""
    standing = _standing(saved, shelf)
    if standing.following and not form.fork:
        raise InputError(f"{capital(str(standing.following[0]))} has already been rolled.")
    return Recipe(after=str(saved.path), stay=form.stay)


def brought_up_to_date(saved: SavedFile, shelf: Shelf) -> tuple[str, list[str]]:
    """Return the file's text as the earlier game's record now has it, with notes."""
    standing = _standing(saved, shelf)
    if not standing.changed:
        raise InputError("This game is up to date.")
    return updated(saved.game, saved.source, standing)


def by_campaign(every: list[Summary]) -> tuple[list[list[Summary]], list[Summary]]:
    """Return each campaign's games in order, the missing too, and the adventures that stand alone."""
    games = {}
    for summary in every:
        with suppress(InputError):
            games[summary["path"]] = read_game(summary["path"])
    others = list(
        {each.path: each for game in games.values() for each in games_named_by(game)}.values()
    )
    campaigns: dict[object, list[Summary]] = {}
    for summary in every:
        first, missing, game = summary["path"], {}, games.get(summary["path"])
        if game and game.adventure.campaign:
            standing = standing_of(game, others)
            oldest = (*standing.earlier, game)[0]
            identities = [line.identity for line in oldest.adventure.ledger[:1]]
            first, missing = next(filter(None, identities), oldest.path), standing.missing
            summary = summary | {"stale": bool(standing.changed), "fork": bool(standing.forks)}
        group = campaigns.setdefault(first, [])
        gaps = [{"game": game, "title": title, "missing": True} for game, title in missing.items()]
        group += [summary, *(gap for gap in gaps if gap not in group)]
    groups = [sorted(group, key=lambda each: each.get("game", 1)) for group in campaigns.values()]
    return [group for group in groups if group[1:]], [group[0] for group in groups if not group[1:]]
