"""`odds`: how an adventure is likely to go."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from textwrap import fill
from typing import Any

import click

from ..adventure import file
from ..adventure.mentions import resolved
from ..adventure.model import Room
from ..odds import Forecast, Spread, table_forecasts
from ..odds.report import report_of, require_odds
from ..rules.tries import Danger
from ..rulesets.loading import rule_set_of
from ..rulesets.rulings import broken_rules
from .options import Choice, as_asked, takes
from .terminal import out, warn

WIDTH = 79
TITLE_WIDTH = 30
NOTE = (
    "From {games:,} simulated games for each kind of table, with a Keeper, at {danger} danger: an "
    "average, and in brackets the range of eight games in ten. The rooms' figures are an ordinary "
    "table's. The minutes are an estimate."
)
NO_ROOMS = "The dungeon has no rooms."


@click.command("odds")
@click.option("--format", type=Choice(("text", "json")))
@takes("adventure", "danger", "rules", "strict")
def odds_command(adventure: Path, danger: Danger | None, strict: bool, **options: Any) -> None:
    """Give each room's pass chance, and the deaths, treasure and debt to expect."""
    story, problems = resolved(as_asked(file.load(adventure), options))
    rule_set, notes = rule_set_of(story)
    require_odds(story, rule_set)
    warn([*problems, *notes, *broken_rules(story)], strict)
    if options["format"] == "json":
        out(json.dumps(report_of(story, rule_set, danger), ensure_ascii=False, indent=2))
        return
    parts = _parts(story.dungeon.rooms, table_forecasts(story, rule_set.numbers, danger))
    out("\n\n".join(filter(None, [story.title, *parts])))


def _parts(rooms: Sequence[Room], tables: dict[str, Forecast]) -> list[str]:
    forecasts, ordinary = list(tables.values()), tables["ordinary"]
    rows = [["", "Room", "Need", "Entered", "Passed", "Deaths"]]
    for room, odds in zip(rooms, ordinary.rooms, strict=True):
        shares = f"{odds.entered:.0%}", f"{odds.passed:.0%}" if odds.entered else "-"
        rows.append([str(odds.number), _title(room), str(room.need), *shares, f"{odds.deaths:.2f}"])
    totals = [
        *_totals(list(tables), forecasts),
        ["Leverage found", *(f"{each.leverage:.1f}" for each in forecasts)],
        ["Throws of the dice", *(f"{each.throws:.0f}" for each in forecasts)],
        ["Minutes of play", *(str(each.minutes) for each in forecasts)],
    ]
    return [
        _table(rows, left={1}) if rooms else NO_ROOMS,
        _table(totals, left={0, 1, 2, 3}),
        fill(NOTE.format(games=ordinary.games, danger=ordinary.danger), WIDTH),
    ]


def _title(room: Room) -> str:
    title = " ".join(room.title.split())
    return title if len(title) <= TITLE_WIDTH else title[: TITLE_WIDTH - 1] + "…"


def _totals(headings: Sequence[str], forecasts: Sequence[Forecast]) -> list[list[str]]:
    def usual(spread: Spread) -> str:
        return f"{spread.mean:.1f} ({spread.p10} to {spread.p90})"

    figures: dict[str, Callable[[Forecast], str]] = {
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
    return [["", *headings], *rows]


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
