"""The games' rules, each in one place."""
