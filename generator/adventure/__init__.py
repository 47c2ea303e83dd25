"""The adventure and its file."""
