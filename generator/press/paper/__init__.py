"""Puts finished pages on sheets of paper."""
