"""What the simulated games add up to."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

import numpy as np

from ..adventure.model import Adventure
from ..rules.people import pay_for
from ..rules.tries import Danger, pass_chance
from .dice_array import Numbers
from .games import Games
from .mechanics import Mechanics
from .reading import mechanics_of
from .results import Forecast, RoomOdds, spread_of
from .tables import TABLES, Table

GAMES = 1000  # for each table

# Minutes at the table. They are assumed: nobody has timed a game.
START_AND_END_MINUTES = 15
SCENE_MINUTES = 3
NPC_MINUTES = 3
TRY_MINUTES = 1
ROUNDED_TO_MINUTES = 5


def table_forecasts(
    adventure: Adventure,
    numbers: Mapping[str, int],
    danger: Danger | None = None,
    games: int = GAMES,
    tables: Mapping[str, Table] = TABLES,
) -> dict[str, Forecast]:
    """The odds for a careless, an ordinary and a careful table, under a rule set's `numbers`.

    The same mechanics always give the same figures, whatever the words or the seed.
    """
    if games < 1:
        raise ValueError("a forecast needs at least one game")
    mechanics = mechanics_of(adventure, numbers, danger or adventure.danger or "standard")
    forecasts = {}
    for name, table in tables.items():
        found = _played(mechanics, table, games)
        pairs = zip(found.rooms, adventure.dungeon.rooms, strict=True)
        rooms = tuple(replace(odds, id=room.id) for odds, room in pairs)
        forecasts[name] = replace(found, rooms=rooms)
    return forecasts


@lru_cache(maxsize=24)
def _played(mechanics: Mechanics, table: Table, count: int) -> Forecast:
    games = Games(mechanics, table, count)
    games.play()
    party = games.party
    spares = party.newcomers.sum(axis=0, dtype=np.int32)
    in_hand = np.array([[len(player.spares)] for player in mechanics.players])
    debt = np.maximum(0, mechanics.debt + mechanics.numbers.spare_cost * spares - _income(games))
    tries = games.tries.taken.mean(axis=1)
    minutes = (
        START_AND_END_MINUTES
        + SCENE_MINUTES * games.scenes_played.mean()
        + NPC_MINUTES * np.count_nonzero(games.npcs.reactions) / count
        + TRY_MINUTES * tries.sum()
    )
    return Forecast(
        danger=mechanics.danger,
        games=count,
        rooms=tuple(_room_odds(games, index) for index in range(len(mechanics.rooms))),
        deaths=spread_of(party.deaths),
        spares=spread_of(spares),
        treasure=spread_of(games.treasures_won),
        debt=spread_of(debt),
        out_of_spares=float((party.newcomers > in_hand).any(axis=0).mean()),
        job_done=float(games.job_done.mean()),
        debt_cleared=float((debt == 0).mean()),
        won_outright=float((games.scenes_lost == 0).mean()),
        leverage=float(games.leverage.mean()),
        throws=float(party.throws.mean()),
        tries=tuple(tries.tolist()),
        minutes=ROUNDED_TO_MINUTES * round(minutes / ROUNDED_TO_MINUTES),
    )


def _income(games: Games) -> Numbers:
    """Treasure sold, and the patron's pay."""
    reward, per_crown = games.mechanics.reward, games.mechanics.numbers.treasures_per_crown
    pay = np.where(games.scenes_lost == 0, reward, pay_for("costly", reward)) * games.job_done
    income: Numbers = pay + games.party.treasures // max(1, per_crown)
    return income


def _room_odds(games: Games, index: int) -> RoomOdds:
    mechanics = games.mechanics
    room, numbers = mechanics.rooms[index], mechanics.numbers
    return RoomOdds(
        id="",
        number=index + 1,
        chance=float(pass_chance(room.need, numbers.advantage_target + room.penalty)),
        passed=float(
            games.dungeons.passed[index].sum() / max(1, games.dungeons.faced[index].sum())
        ),
        won=float(games.dungeons.passed[index].mean()),
        deaths=float(games.died[index] / games.count),
        entered=float(games.dungeons.faced[index].mean()),
    )
