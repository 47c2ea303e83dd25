"""The odds as plain data: what `odds --format json` prints."""

from dataclasses import asdict
from typing import Any, get_args

from ..adventure.mentions import resolved
from ..adventure.model import Adventure
from ..base.errors import InputError
from ..base.messages import refusal
from ..rules.tries import Danger
from ..rulesets.format import LoadedRuleSet
from ..rulesets.loading import rule_set_of
from .forecasts import Forecast, table_forecasts


def odds_report(adventure: Adventure) -> dict[str, Any]:
    """The odds under the adventure's own rules. Raises InputError if those have none."""
    story, _ = resolved(adventure)
    rule_set, _ = rule_set_of(story)
    require_odds(story, rule_set)
    return report_of(story, rule_set, None)


def require_odds(adventure: Adventure, rule_set: LoadedRuleSet) -> None:
    """Raise an error if no simulation plays these rooms or these rules."""
    if (rooms := adventure.dungeon.rooms) and all(room.is_own for room in rooms):
        raise InputError("there are no odds to give: no room is a drowning or a fall.")
    if rule_set.words.odds != "edges":
        raise refusal("no-simulation", rules=rule_set.words.name)


def report_of(story: Adventure, rule_set: LoadedRuleSet, danger: Danger | None) -> dict[str, Any]:
    """The report for an adventure whose mentions are filled in."""
    first, reports = danger or story.danger or "standard", {}
    for each in dict.fromkeys([first, *get_args(Danger)]):
        forecasts = table_forecasts(story, rule_set.numbers, each)
        tables = {name: _data(story, odds) for name, odds in forecasts.items()}
        reports[each] = {**tables["ordinary"], "tables": tables}
    return {"title": story.title, **reports[first], "dangers": reports}


def _data(adventure: Adventure, odds: Forecast) -> dict[str, Any]:
    rooms = [
        {
            "id": room.id,
            "number": each.number,
            "title": room.title,
            "pass": each.chance,
            "entered": each.entered,
            "passed": each.passed,
            "won": each.won,
            "deaths": each.deaths,
        }
        for room, each in zip(adventure.dungeon.rooms, odds.rooms, strict=True)
    ]
    figures = {key: list(v) if isinstance(v, tuple) else v for key, v in asdict(odds).items()}
    deadliest = odds.deadliest and rooms[odds.deadliest.number - 1]["id"]
    return {**figures, "rooms": rooms, "deadliest": deadliest}
