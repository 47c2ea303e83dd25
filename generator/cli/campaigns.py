"""A campaign's games together: what the commands say of them, `update` and `book`."""

from pathlib import Path
from typing import Any

from ..adventure import file
from ..adventure.recipe import Recipe
from ..api import as_asked
from ..base.errors import Problem
from ..base.messages import problem, refusal
from ..base.output import write_output
from ..roll.campaign.lineage import Game, called, games_after, games_near, read_game, standing_of
from .editing import FileEdit
from .options import printing_from
from .terminal import quoted, say, warn


def _nearby(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _shown(game: Game) -> str:
    """Return the game's folder, or its file, as it could be typed here."""
    return quoted(_nearby(game.path.parent if game.path.name == file.NAME else game.path))


def _stale(game: Game, changed: Game) -> Problem:
    return problem("stale-game", game=game, changed=changed, shown=_shown(game))


def campaign_warnings(path: Path, thorough: bool = False) -> list[Problem]:
    """Say if a game is stale and, if `thorough`, which games are missing or fork the campaign."""
    game = read_game(path)
    if not game.adventure.campaign:
        return []
    standing = standing_of(game)
    problems = [_stale(game, changed) for changed in standing.changed[:1]]
    for missing in standing.missing.items() if thorough else ():
        problems.append(problem("missing-game", game=called(*missing)))
    for fork in standing.forks if thorough else ():
        problems.append(problem("fork", shown=_shown(fork), number=game.adventure.game))
    return problems


def say_what_follows(path: Path) -> None:
    """After a game is recorded or updated, name the games that are now stale, or the next step."""
    game = read_game(path)
    others = games_near(game)
    following = games_after(game, others)
    for later in following:
        warn([_stale(later, each) for each in standing_of(later, others).changed[:1]])
    if game.adventure.ending:
        say("Bind it: delvepress book, with each game's folder.")
    elif not following:
        say(f"Roll the next game: delvepress kit --after {_shown(game)}")


def refuse_to_fork(recipe: Recipe, target: Path) -> None:
    """Refuse to save a second next game, unless `target` takes the place of the first."""
    if not recipe.after:
        return
    earlier = read_game(Path(recipe.after))
    others = games_near(earlier, target.parent, target.parent.parent)
    following = games_after(earlier, others)
    if following and all(each.path != target.resolve() for each in following):
        raise refusal("would-fork", game=earlier, next=following[0], shown=_shown(following[0]))


def update_command(adventure: Path) -> None:
    """Bring a game, and those before it, up to date after an earlier record was corrected."""
    from ..roll.campaign.updating import updated

    asked = read_game(adventure)
    if not asked.adventure.campaign:
        say(f"{adventure} is a first game, so it follows no record.")
        return
    has_written = False
    for game in [*standing_of(asked).earlier, asked]:
        if (standing := standing_of(game)).changed:
            edit = FileEdit(_nearby(game.path))
            text, notes = updated(game, edit.source, standing)
            say(f"Brought {game} up to date; the previous file is {edit.save(text)}.")
            for note in [*notes, f"Print it again: delvepress render {_shown(game)}"]:
                say(f"  {note}")
            has_written = True
    warn(campaign_warnings(asked.path, thorough=True))
    if has_written:
        say_what_follows(asked.path)
    elif not standing.missing:
        say(f"{adventure} is up to date.")


def book_command(adventures: tuple[Path, ...], **options: Any) -> None:
    """Bind a campaign's games, given in any order, for reading and as a booklet."""
    from ..press.book import print_book
    from ..roll.campaign.chronicle import chronicle_of
    from .printing import say_printed

    output = options["output"] or Path("output", "book")
    paths = {path.resolve(): path for path in map(file.locate, adventures)}
    games = [Game(real, as_asked(path, options)) for real, path in paths.items()]
    chronicle = chronicle_of(games, options["title"] or "")
    kit = print_book(chronicle, printing_from(options))
    warn(kit.warnings)
    write_output(output, kit.files(output))
    say_printed(kit, output)
