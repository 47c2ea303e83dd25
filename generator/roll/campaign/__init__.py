"""Campaigns: recording a game, and rolling the next from what happened in it."""
