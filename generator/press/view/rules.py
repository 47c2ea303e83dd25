"""What the rule set says of a whole adventure: its own pages, the credits, and the odds."""

from dataclasses import replace
from typing import Any

from ...adventure.model import Adventure
from ...base.avoiding import avoided_word
from ...base.located import bundled
from ...base.markdown import as_typed
from ...rulesets.format import LoadedRuleSet
from ...rulesets.phrases import Line
from ...rulesets.rulebook import Rulebook
from ...rulesets.translating import glossary_of
from .items import as_data
from .prose import Targets, prose
from .wording import Wording

MINUTES = 15  # playing time is an estimate, so it is rounded to this
_WITH_RULES = ("rules", "party", "screen", "worksheet")  # these print rules for any dungeon


def rules_view(book: Rulebook, wording: Wording) -> dict[str, Any]:
    """All that the rule set says which is about no one room or person."""
    return {
        "name": book.name,
        "has": book.has,
        "captions": book.captions(),
        "knacks": book.knacks,
        "blanks": book.blanks,
        "box": book.box(),
        "short_box": book.box(short=True),
        "reminder": book.reminder(),
        "sheet": book.sheet(),
        "worksheets": book.worksheets(),
        "backgrounds": lambda: as_data(_backgrounds(book, wording)),  # few pages need them read
    }


def _backgrounds(book: Rulebook, wording: Wording) -> list[Line]:
    """Return the d66 table."""
    translated, avoided, lines = glossary_of(wording.locale).text, book.avoided, []
    for entry in bundled("core/backgrounds")["backgrounds"]:
        name, summary, tags = entry["name"], entry["summary"], entry.get("tags", ())
        if avoided.intersection(tags) or avoided_word(f"{name} {summary}", avoided):
            label, text = "", wording.words["tables"]["roll_again"]
        else:
            label, text = translated(name), wording.stopped(translated(summary))
        lines.append(Line(label, text, entry["d66"], "numbered background"))
    return lines


def credit_view(adventure: Adventure, rule_set: LoadedRuleSet, product: str) -> Any:
    """Say who made what in one product. Terms are stated only where the author has given them."""
    wording, games = Wording(rule_set.locale), Rulebook(rule_set, adventure).credits(product)
    say, short, long = wording.words["credits"], games.short, games.long
    seed = say["seed"].format(seed=adventure.seed) if adventure.seed else ""
    made = wording.stopped(wording.joined((say["made"], as_typed(seed))))
    own = [wording.stopped(line) for line in (*adventure.credits, adventure.licence) if line]
    if not (adventure.has_our_rules or product in _WITH_RULES):
        short, long, made = "", [], ""  # nothing in it is ours
    credit = {
        "byline": say["by"].format(author=adventure.author) if adventure.author else "",
        "seed": seed,
        "made": made,
        "own": own,
        "short": short,
        "games": long,
        "lines": [line for line in (*own, *long, made) if line],
        "line": wording.sentences(*own, short, made),
    }
    return as_data(credit, Targets())


def odds_view(adventure: Adventure, book: Rulebook, wording: Wording) -> dict[str, Any] | None:
    """`tables` has a row for each kind of table, and `chart` the figures for `danger_chart`."""
    has_party = bool(adventure.party.characters)
    if not (book.odds and has_party and any(room.need for room in adventure.dungeon.rooms)):
        return None
    from ...odds.forecasts import table_forecasts  # with NumPy, which no other page should wait for

    forecasts, say = table_forecasts(_before_play(adventure), book.numbers), wording.words["odds"]
    ordinary, deadliest = forecasts["ordinary"], ""
    if worst := ordinary.deadliest:
        title = prose(adventure.dungeon.rooms[worst.number - 1].title)
        deadliest = say["deadliest"].format(number=worst.number, room=title)
    rows = [
        {
            "label": say["tables"][name],
            "cells": [
                wording.percent(odds.job_done),
                _deaths(odds.deaths.mean, wording),
                _time(odds.minutes, wording),
            ],
        }
        for name, odds in forecasts.items()
    ]
    return {
        "columns": say["columns"],
        "tables": rows,
        "time": _time(ordinary.minutes, wording),
        "text": wording.sentences(deadliest, say["chart_key"]),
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


def _deaths(mean: float, wording: Wording) -> str:
    number = f"{mean:.1f}" if mean < 10 else f"{mean:.0f}"
    return number.replace(".", wording.grammar["decimal_point"])


def _time(minutes: int, wording: Wording) -> str:
    hours, rest = divmod(max(1, round(minutes / MINUTES)) * MINUTES, 60)
    form = "minutes" if not hours else "hours_and_minutes" if rest else "hours"
    return str(wording.words["odds"]["time"][form]).format(hours=hours, minutes=rest)
