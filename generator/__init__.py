"""Delvepress rolls a tabletop adventure and prints it. See docs/architecture.md."""

__version__ = "2.0.0"
