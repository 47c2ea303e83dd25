"""How an adventure will go: exact pass chances, and many simulated games of Three Edges."""

from .forecasts import GAMES, Forecast, RoomOdds, Spread, forecast

__all__ = ["GAMES", "Forecast", "RoomOdds", "Spread", "forecast"]
