"""`odds`: how an adventure is likely to go."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from textwrap import fill
from typing import Any, get_args

import click

from ..adventure import file
from ..adventure.mentions import resolved
from ..adventure.model import Adventure, Room
from ..base.errors import InputError
from ..odds import Forecast, Spread, forecast
from ..rules.edges import Danger, target
from ..rulesets.loading import rule_set_of
from ..rulesets.rulings import broken_rules
from .options import Choice, rules_option, strict_option, with_rules
from .terminal import out, warn

WIDTH = 79
TITLE_WIDTH = 30
NOTE = (
    "Pass is exact, for a fresh, sober character without treasure. The rest is from {games:,} "
    "simulated games of Three Edges that face every room in order: an average, and in brackets the "
    "range of eight games in ten. NPCs' help and hindrance are left out."
)


@click.command("odds")
@click.argument("adventure", type=click.Path(path_type=Path))
@click.option("--format", "form", type=Choice(("text", "json")), help="Default text.")
@click.option(
    "--danger", type=Choice(get_args(Danger)), help="Which comes first. Default the adventure's."
)
@rules_option
@strict_option
def odds_command(
    adventure: Path, form: str | None, danger: Danger | None, strict: bool, **options: Any
) -> None:
    """Give each room's pass chance, and the deaths, treasure and debt to expect.

    ADVENTURE is an adventure file, or a kit's folder.
    """
    story, problems = resolved(with_rules(file.load(adventure), options))
    rule_set, notes = rule_set_of(story)
    if rule_set.words.odds == "none":
        raise InputError(
            f"there are no honest odds for the rules '{rule_set.words.name}': they leave too much "
            "to your table. For the odds under Three Edges, add --rules edges."
        )
    warn([*problems, *notes, *broken_rules(story)], strict)
    dangers = dict.fromkeys([danger or story.danger, *get_args(Danger)])
    forecasts = [forecast(story, each) for each in dangers]
    if form == "json":
        both = {each.danger: _data(story, each) for each in forecasts}
        data = {"title": story.title, **both[forecasts[0].danger], "dangers": both}
        out(json.dumps(data, ensure_ascii=False, indent=2))
    else:
        note = fill(NOTE.format(games=forecasts[0].games), WIDTH)
        parts = story.title, _rooms(story.dungeon.rooms, forecasts), _totals(forecasts), note
        out("\n\n".join(filter(None, parts)))


def _data(adventure: Adventure, odds: Forecast) -> dict[str, Any]:
    rooms = [
        {
            "id": each.id,
            "number": each.number,
            "title": room.title,
            "pass": each.chance,
            "passed": each.passed,
            "won": each.won,
            "deaths": each.deaths,
        }
        for room, each in zip(adventure.dungeon.rooms, odds.rooms, strict=True)
    ]
    return {**asdict(odds), "rooms": rooms, "deadliest": odds.deadliest and odds.deadliest.id}


def _rooms(rooms: Sequence[Room], forecasts: Sequence[Forecast]) -> str:
    if not rooms:
        return "The dungeon has no rooms."
    rows = [
        ["", "", "", "", "", *("Deaths" for _ in forecasts)],
        ["", "Room", "Roll", "Need", "Pass", *(each.danger for each in forecasts)],
    ]
    for index, room in enumerate(rooms):
        title = " ".join(room.title.split())
        rows.append(
            [
                str(index + 1),
                title if len(title) <= TITLE_WIDTH else title[: TITLE_WIDTH - 1] + "…",
                f"{target(room.penalty)}+",
                str(room.need),
                f"{forecasts[0].rooms[index].chance:.1%}",
                *(f"{each.rooms[index].deaths:.2f}" for each in forecasts),
            ]
        )
    return _table(rows, left={1})


def _totals(forecasts: Sequence[Forecast]) -> str:
    def usual(spread: Spread) -> str:
        return f"{spread.mean:.1f} ({spread.p10} to {spread.p90})"

    figures: dict[str, Callable[[Forecast], str]] = {
        "": lambda odds: odds.danger,
        "Deaths": lambda odds: usual(odds.deaths),
        "Deadliest room": lambda odds: str(odds.deadliest.number) if odds.deadliest else "none",
        "Spares needed": lambda odds: usual(odds.spares),
        "A player runs out of spares": lambda odds: f"{odds.out_of_spares:.0%}",
        "Treasures won": lambda odds: usual(odds.treasure),
        "The job is done": lambda odds: f"{odds.job_done:.0%}",
        "Debt left, in Cr": lambda odds: usual(odds.debt),
        "The debt is cleared": lambda odds: f"{odds.debt_cleared:.0%}",
    }
    rows = [[label, *map(figure, forecasts)] for label, figure in figures.items()]
    return _table(rows, left={0, 1, 2})


def _table(rows: list[list[str]], left: set[int]) -> str:
    """Columns are set to the right, but for those numbered in `left`."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "   ".join(
            cell.ljust(widths[n]) if n in left else cell.rjust(widths[n])
            for n, cell in enumerate(row)
        ).rstrip()
        for row in rows
    )
