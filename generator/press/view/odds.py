"""The odds as a page gives them, where the rule set has an engine for them."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ...adventure.model import Adventure
from ...rulesets.rulebook import Rulebook
from .prose import prose
from .wording import Wording

if TYPE_CHECKING:
    from ...odds.forecasts import Forecast

MINUTES = 15  # playing time is an estimate, so it is rounded to this


def odds_view(adventure: Adventure, book: Rulebook, wording: Wording) -> dict[str, Any] | None:
    """`tables` has a row for each kind of table, and `chart` the figures for `danger_chart`."""
    has_party = bool(adventure.party.characters)
    if not (book.odds and has_party and any(room.need for room in adventure.dungeon.rooms)):
        return None
    from ...odds.forecasts import table_forecasts  # with NumPy, which no other page should wait for

    forecasts, say = table_forecasts(_before_play(adventure), book.numbers), wording.words["odds"]
    ordinary = forecasts["ordinary"]
    rows = [
        {
            "label": say["tables"][name],
            "cells": [
                wording.percent(odds.job_done),
                _deaths(odds, wording),
                _time(odds.minutes, wording),
            ],
        }
        for name, odds in forecasts.items()
    ]
    return {
        "columns": say["columns"],
        "tables": rows,
        "time": _time(ordinary.minutes, wording),
        "text": wording.sentences(_deadliest(ordinary, adventure, wording), say["chart_key"]),
        "chart": (
            [room.passed for room in ordinary.rooms],
            [room.deaths for room in ordinary.rooms],
        ),
    }


def _before_play(adventure: Adventure) -> Adventure:
    """Return a copy in which nobody has died yet, so that a played game prints its first odds."""
    characters = [replace(pc, dead=False) for pc in adventure.party.characters]
    npcs = [replace(npc, dead=False) for npc in adventure.npcs]
    return replace(adventure, npcs=npcs, party=replace(adventure.party, characters=characters))


def _deadliest(odds: "Forecast", adventure: Adventure, wording: Wording) -> str:
    if not odds.deadliest:
        return ""
    number = odds.deadliest.number
    title = prose(adventure.dungeon.rooms[number - 1].title)
    return str(wording.words["odds"]["deadliest"]).format(number=number, room=title)


def _deaths(odds: "Forecast", wording: Wording) -> str:
    mean = f"{odds.deaths.mean:.1f}" if odds.deaths.mean < 10 else f"{odds.deaths.mean:.0f}"
    return mean.replace(".", wording.grammar["decimal_point"])


def _time(minutes: int, wording: Wording) -> str:
    hours, rest = divmod(max(1, round(minutes / MINUTES)) * MINUTES, 60)
    form = "minutes" if not hours else "hours_and_minutes" if rest else "hours"
    return str(wording.words["odds"]["time"][form]).format(hours=hours, minutes=rest)
