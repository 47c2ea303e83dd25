"""`odds`: how an adventure is likely to go."""

import json
from collections.abc import Sequence
from pathlib import Path
from textwrap import fill
from typing import Any

from ..adventure.mentions import resolved
from ..adventure.model import Room
from ..api import as_asked
from ..base.located import bundled
from ..odds.forecasts import Forecast, report_of, require_odds, table_forecasts
from ..rules.tries import Danger
from ..rulesets.loading import rule_set_of
from ..rulesets.rulings import broken_rules
from .terminal import out, warn

WIDTH = 79
TITLE_WIDTH = 30


def odds_command(adventure: Path, danger: Danger | None, strict: bool, **options: Any) -> None:
    """Give each room's pass chance, and the deaths, treasure and debt to expect."""
    story, problems = resolved(as_asked(adventure, options))
    rule_set, notes = rule_set_of(story)
    require_odds(story, rule_set)
    warn([*problems, *notes, *broken_rules(story)], strict)
    if options["format"] == "json":
        out(json.dumps(report_of(story, rule_set, danger), ensure_ascii=False, indent=2))
        return
    parts = _parts(story.dungeon.rooms, table_forecasts(story, rule_set.numbers, danger))
    out("\n\n".join(filter(None, [story.title, *parts])))


def _parts(rooms: Sequence[Room], tables: dict[str, Forecast]) -> list[str]:
    said, ordinary = bundled("commands")["odds"], tables["ordinary"]
    rows, totals = [said["rooms"]], [["", *tables]]
    for room, odds in zip(rooms, ordinary.rooms, strict=True):
        shares = f"{odds.entered:.0%}", f"{odds.passed:.0%}" if odds.entered else "-"
        rows.append([str(odds.number), _title(room), str(room.need), *shares, f"{odds.deaths:.2f}"])
    for label, form in said["totals"].items():
        totals.append([label, *(form.format_map(_figures(odds)) for odds in tables.values())])
    return [
        _table(rows, left={1}) if rooms else said["no_rooms"],
        _table(totals, left={0, 1, 2, 3}),
        fill(said["note"].format_map(vars(ordinary)), WIDTH),
    ]


def _title(room: Room) -> str:
    title = " ".join(room.title.split())
    return title if len(title) <= TITLE_WIDTH else title[: TITLE_WIDTH - 1] + "…"


def _figures(odds: Forecast) -> dict[str, Any]:
    return vars(odds) | {"deadliest": odds.deadliest.number if odds.deadliest else "none"}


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
