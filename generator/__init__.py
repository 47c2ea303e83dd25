"""Delvepress rolls a tabletop adventure and prints it. See docs/architecture.md."""

__version__ = "3.0.0"
