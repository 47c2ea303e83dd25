"""How an adventure will go, from many simulated games of Three Edges."""

from .forecasts import table_forecasts
from .results import Forecast, RoomOdds, Spread

__all__ = ["Forecast", "RoomOdds", "Spread", "table_forecasts"]
