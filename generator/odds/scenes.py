"""The scene that each game is in."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields

import numpy as np

from .dice_array import Indices, Numbers
from .mechanics import Scene


@dataclass
class Scenes:
    """The fields of `Scene`, each with a value for every game. Play may change them."""

    room: Numbers
    need: Numbers
    penalty: Numbers
    damage_dice: Numbers
    insults: Numbers
    falling: Numbers
    drink: Numbers
    ways: Numbers  # those that have not served yet
    paying_way: Numbers
    finds: Numbers
    stakes: Numbers
    treasures: Numbers
    rumours: Numbers

    @classmethod
    def of(cls, scenes: Sequence[Scene]) -> "Scenes":
        """These scenes, in order."""
        rows = np.array([astuple(scene) for scene in scenes], np.int32)
        return cls(*rows.reshape(len(scenes), len(fields(cls))).T)

    def at(self, indices: Indices) -> "Scenes":
        """A copy of those at these indices."""
        return Scenes(*(values[indices] for values in vars(self).values()))
