"""Ink drawings, made from the seed and the adventure's facts."""
