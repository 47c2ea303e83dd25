"""The odds as a page gives them, where the rule set has an engine for them."""

from typing import Any

from ...adventure.model import Adventure, Room
from ...rules.edges import pass_chance
from ...rulesets.rulebook import Rulebook
from .wording import Wording


def pass_chance_of(room: Room, book: Rulebook, wording: Wording) -> str:
    """A fresh character's chance to pass, in a game where each faces the room alone."""
    if book.odds != "classic" or room.is_safe:
        return ""
    share = float(pass_chance(room.need, room.penalty))
    return wording.percent(share)


def odds_view(adventure: Adventure, book: Rulebook, wording: Wording) -> dict[str, Any] | None:
    """`tables` has a row for each kind of table, and `chart` the figures for `danger_chart`."""
    rooms = adventure.dungeon.rooms
    playable = any(room.need for room in rooms) and any(
        not pc.dead for pc in adventure.party.characters
    )
    if book.odds != "classic" or not playable:
        return None
    from ...odds import forecast  # with NumPy, which no other page should wait for

    odds, say = forecast(adventure), wording.words["odds"]
    text = say["bloodless"]
    if odds.deadliest:
        has_prize = any(thing.id == "prize" for thing in adventure.things())
        text = wording.sentences(
            say["forecast"].format(
                deaths=_deaths(odds.deaths.mean),
                low=odds.deaths.p10,
                high=odds.deaths.p90,
                treasure=round(odds.treasure.mean),
                debt=round(odds.debt.mean),
            ),
            say["deadliest"].format(
                number=odds.deadliest.number, room=rooms[odds.deadliest.number - 1].title
            ),
            say["prize"].format(share=wording.percent(odds.job_done)) if has_prize else "",
            say["chart_key"],
        )
    chart = [room.chance for room in odds.rooms], [room.deaths for room in odds.rooms]
    return {"tables": [], "text": text, "chart": chart}


def _deaths(mean: float) -> str:
    return f"{mean:.1f}" if mean < 3 else f"{mean:.0f}"
