"""What the simulated games add up to, as records and as the data of `odds --format json`."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import lru_cache
from typing import Any, get_args

import numpy as np

from ..adventure.mentions import resolved
from ..adventure.model import Adventure
from ..base.errors import InputError
from ..base.messages import refusal
from ..rules.people import pay_for
from ..rules.tries import Danger, pass_chance
from ..rulesets.format import LoadedRuleSet
from ..rulesets.loading import rule_set_of
from .choices import TABLES, Table
from .dice_array import Numbers
from .games import Games
from .mechanics import Mechanics, mechanics_of

GAMES = 1000  # for each table

# Minutes at the table. They are assumed: nobody has timed a game.
START_AND_END_MINUTES = 15
SCENE_MINUTES = 3
NPC_MINUTES = 3
TRY_MINUTES = 1
ROUNDED_TO_MINUTES = 5


@dataclass(frozen=True)
class Spread:
    """A count over all the games. At least eight in ten lie from `p10` to `p90`."""

    mean: float
    p10: int
    p90: int


@dataclass(frozen=True)
class RoomOdds:
    """One room's figures."""

    number: int
    chance: float  # exact: of passing on three tries with advantage, sober and without treasure
    entered: float  # the share of games in which it is faced
    passed: float  # simulated: the share of those who face it that pass
    won: float  # the share of games in which anyone passes
    deaths: float  # a game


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


def _spread_of(counts: Numbers) -> Spread:
    """Sum up a count that has one value for each game."""
    ranked, tenth = np.sort(counts), len(counts) // 10
    return Spread(float(counts.mean()), int(ranked[tenth]), int(ranked[-1 - tenth]))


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
    return {name: _played(mechanics, table, games) for name, table in tables.items()}


@lru_cache(maxsize=24)
def _played(mechanics: Mechanics, table: Table, count: int) -> Forecast:
    games = Games(mechanics, table, count)
    games.play()
    party, numbers = games.party, mechanics.numbers
    spares = party.newcomers.sum(axis=0, dtype=np.int32)
    in_hand = np.array([[len(player.spares)] for player in mechanics.players])
    debt = np.maximum(0, mechanics.debt + numbers["spare_cost"] * spares - _income(games))
    tries = games.tries.taken.mean(axis=1)
    minutes = (
        START_AND_END_MINUTES
        + SCENE_MINUTES * games.scenes_played.mean()
        + NPC_MINUTES * np.count_nonzero(games.reactions) / count
        + TRY_MINUTES * tries.sum()
    )
    return Forecast(
        danger=mechanics.danger,
        games=count,
        rooms=tuple(_room_odds(games, index) for index in range(len(mechanics.rooms))),
        deaths=_spread_of(party.deaths),
        spares=_spread_of(spares),
        treasure=_spread_of(games.treasures_won),
        debt=_spread_of(debt),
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
    reward, per_crown = games.mechanics.reward, games.mechanics.numbers["treasures_per_crown"]
    pay = np.where(games.scenes_lost == 0, reward, pay_for("costly", reward)) * games.job_done
    income: Numbers = pay + games.party.treasures // max(1, per_crown)
    return income


def _room_odds(games: Games, index: int) -> RoomOdds:
    room, numbers = games.mechanics.rooms[index], games.mechanics.numbers
    faced, passed = games.dungeons.faced[index], games.dungeons.passed[index]
    return RoomOdds(
        number=index + 1,
        chance=float(pass_chance(room.need, numbers["advantage_target"] + room.penalty)),
        entered=float(faced.mean()),
        passed=float(passed.sum() / max(1, faced.sum())),
        won=float(passed.mean()),
        deaths=float(games.died[index] / games.count),
    )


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
    figures = {key: list(v) if isinstance(v, tuple) else v for key, v in asdict(odds).items()}
    rooms = []
    for room, each in zip(adventure.dungeon.rooms, figures["rooms"], strict=True):
        heading = {"id": room.id, "number": each["number"], "title": room.title}
        rooms.append({**heading, "pass": each.pop("chance"), **each})
    deadliest = odds.deadliest and rooms[odds.deadliest.number - 1]["id"]
    return {**figures, "rooms": rooms, "deadliest": deadliest}
