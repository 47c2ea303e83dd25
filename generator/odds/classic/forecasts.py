"""What the simulated games add up to."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from ...adventure.model import Adventure
from ...rules import people
from ...rules.edges import Danger, pass_chance
from ..results import Forecast, RoomOdds, spread_of
from .games import Games
from .mechanics import Mechanics, mechanics_of

GAMES = 2000


def forecast(adventure: Adventure, danger: Danger | None = None, games: int = GAMES) -> Forecast:
    """The same mechanics always give the same figures, whatever the words or the seed."""
    if games < 1:
        raise ValueError("a forecast needs at least one game")
    found = _played(mechanics_of(adventure, danger or adventure.danger or "standard"), games)
    pairs = zip(found.rooms, adventure.dungeon.rooms, strict=True)
    return replace(found, rooms=tuple(replace(odds, id=room.id) for odds, room in pairs))


@lru_cache(maxsize=16)
def _played(mechanics: Mechanics, count: int) -> Forecast:
    games = Games(mechanics, count)
    outcomes = games.play()
    deaths, treasure = np.zeros((2, count), np.int32)
    done = np.full(count, mechanics.goal is None)
    rooms = []
    for index, (room, outcome) in enumerate(zip(mechanics.rooms, outcomes, strict=True)):
        won = outcome.passed > 0
        deaths += outcome.died
        treasure += room.treasures * won
        done |= won & (index == mechanics.goal)
        odds = RoomOdds(
            id="",
            number=index + 1,
            chance=float(pass_chance(room.need, room.penalty)),
            passed=float(outcome.passed.sum() / outcome.faced.sum()),
            won=float(won.mean()),
            deaths=float(outcome.died.mean()),
        )
        rooms.append(odds)
    spares = games.by_game(games.newcomers)
    in_hand = np.array([[len(player.spares)] for player in mechanics.players])
    sold = games.by_game(games.carried) - (done & mechanics.has_prize)  # the patron takes that
    income = sold // people.TREASURES_PER_CROWN + mechanics.reward * done
    debt = np.maximum(0, mechanics.debt + people.SPARE_COST * spares - income)
    return Forecast(
        danger=mechanics.danger,
        games=count,
        rooms=tuple(rooms),
        deaths=spread_of(deaths),
        spares=spread_of(spares),
        treasure=spread_of(treasure),
        debt=spread_of(debt),
        out_of_spares=float((games.newcomers > in_hand).any(axis=0).mean()),
        job_done=float(done.mean()),
        debt_cleared=float((debt == 0).mean()),
    )
