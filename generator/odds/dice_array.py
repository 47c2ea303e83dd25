"""Dice by the thousand."""

from hashlib import shake_128

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int32]
Flags = NDArray[np.bool_]
Indices = NDArray[np.intp]

BITS = 16  # a die: fair to one part in ten thousand


class DiceArray:
    """Its dice come from a standard hash, so no version of numpy or Python can change them."""

    def __init__(self) -> None:
        self._throws = 0

    def d6(self, rolls: int, dice: int = 1) -> Numbers:
        """So many totals of so many dice."""
        faces = (self.noise(rolls * dice) * 6 >> BITS) + 1
        totals: Numbers = faces.reshape(dice, rolls).sum(axis=0, dtype=np.int32)
        return totals

    def happens(self, rolls: int, chance: float | NDArray[np.float64]) -> Flags:
        """So many flags, each set with this chance."""
        return self.noise(rolls) < chance * (1 << BITS)

    def noise(self, count: int) -> Numbers:
        """So many random numbers of `BITS` bits."""
        self._throws += 1
        digest = shake_128(b"throw %d" % self._throws).digest(2 * count)
        return np.frombuffer(digest, "<u2").astype(np.int32)
