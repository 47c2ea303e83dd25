"""The odds as plain data: what `odds --format json` prints."""

from dataclasses import asdict
from typing import Any, get_args

from ..adventure.mentions import resolved
from ..adventure.model import Adventure
from ..base.errors import InputError
from ..rules.tries import Danger
from ..rulesets.format import LoadedRuleSet
from ..rulesets.loading import rule_set_of
from .forecasts import table_forecasts
from .results import Forecast


def odds_report(adventure: Adventure, danger: Danger | None = None) -> dict[str, Any]:
    """The odds under the adventure's own rules. Raises InputError if those have none."""
    story, _ = resolved(adventure)
    rule_set, _ = rule_set_of(story)
    require_odds(story, rule_set)
    return report_of(story, rule_set, danger)


def require_odds(adventure: Adventure, rule_set: LoadedRuleSet) -> None:
    """Raise an error if no simulation plays these rooms or these rules."""
    if (rooms := adventure.dungeon.rooms) and all(room.is_own for room in rooms):
        raise InputError("there are no odds to give: no room is a drowning or a fall.")
    if rule_set.words.odds != "edges":
        raise InputError(
            f"there are no honest odds for the rules '{rule_set.words.name}': no simulation plays "
            "them. For the odds under Three Edges, add --rules edges."
        )


def dangers_from(adventure: Adventure, first: Danger | None) -> list[Danger]:
    """Every danger, starting with this one or else the adventure's own."""
    return list(dict.fromkeys([first or adventure.danger or "standard", *get_args(Danger)]))


def report_of(story: Adventure, rule_set: LoadedRuleSet, danger: Danger | None) -> dict[str, Any]:
    """The report for an adventure whose mentions are filled in."""
    dangers = dangers_from(story, danger)
    reports = {each: _at_danger(story, rule_set, each) for each in dangers}
    return {"title": story.title, **reports[dangers[0]], "dangers": reports}


def _at_danger(story: Adventure, rule_set: LoadedRuleSet, danger: Danger) -> dict[str, Any]:
    forecasts = table_forecasts(story, rule_set.numbers, danger)
    tables = {name: _data(story, odds) for name, odds in forecasts.items()}
    return {**tables["ordinary"], "tables": tables}


def _data(adventure: Adventure, odds: Forecast) -> dict[str, Any]:
    rooms = [
        {
            "id": each.id,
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
    return {**figures, "rooms": rooms, "deadliest": odds.deadliest and odds.deadliest.id}
