"""Treasures that look like none of the usual shapes: a plate for each, by shape and by word."""

from . import attire, finds, implements

RARE_TREASURES = attire.PLATES | finds.PLATES | implements.PLATES
MOP = implements.MOP
