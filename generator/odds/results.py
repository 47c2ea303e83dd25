"""What a forecast holds."""

from dataclasses import dataclass

import numpy as np

from ..rules.tries import Danger
from .dice_array import Numbers


@dataclass(frozen=True)
class Spread:
    """A count over all the games. At least eight in ten lie from `p10` to `p90`."""

    mean: float
    p10: int
    p90: int


@dataclass(frozen=True)
class RoomOdds:
    """One room's figures."""

    id: str
    number: int
    chance: float  # exact: of passing on three tries with advantage, sober and without treasure
    passed: float  # simulated: the share of those who face it that pass
    won: float  # the share of games in which anyone passes
    deaths: float  # a game
    entered: float = 1  # the share of games in which it is faced


@dataclass(frozen=True)
class Forecast:
    """How the game goes for one kind of table. Counts are means for a game."""

    danger: Danger
    games: int
    rooms: tuple[RoomOdds, ...]
    deaths: Spread
    spares: Spread  # everyone who joins, those rolled on d66 too
    treasure: Spread  # won in the dungeon
    debt: Spread  # after the spares are paid for, the treasure is sold and the patron pays
    out_of_spares: float  # the share of games in which somebody has to roll d66
    job_done: float  # ... in which the prize is won
    debt_cleared: float
    won_outright: float  # the share of games won at no cost
    leverage: float  # pieces brought to the finale
    throws: float  # each time that anyone picks up dice
    tries: tuple[float, ...]  # by player
    minutes: int  # of play, estimated

    @property
    def deadliest(self) -> RoomOdds | None:
        """None if nobody ever died."""
        killers = (room for room in self.rooms if room.deaths)
        return max(killers, key=lambda room: room.deaths, default=None)


def spread_of(counts: Numbers) -> Spread:
    """Sum up a count that has one value for each game."""
    ranked, tenth = np.sort(counts), len(counts) // 10
    return Spread(float(counts.mean()), int(ranked[tenth]), int(ranked[-1 - tenth]))
