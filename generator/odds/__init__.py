"""How an adventure will go, from many simulated games of either edition of Three Edges."""

from .classic.forecasts import GAMES, forecast
from .edges.forecasts import table_forecasts
from .results import Forecast, RoomOdds, Spread, TableForecast

__all__ = [
    "GAMES",
    "Forecast",
    "RoomOdds",
    "Spread",
    "TableForecast",
    "forecast",
    "table_forecasts",
]
