"""Dice by the thousand."""

from hashlib import shake_128

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int32]
Flags = NDArray[np.bool_]


class Cup:
    """Its dice come from a standard hash, so no version of numpy or Python can change them."""

    def __init__(self) -> None:
        self._throws = 0

    def d6(self, rolls: int, dice: int = 1) -> Numbers:
        """So many totals of so many dice."""
        self._throws += 1
        noise = shake_128(b"throw %d" % self._throws).digest(2 * rolls * dice)
        # Sixteen bits a die: fair to one part in ten thousand.
        faces = (np.frombuffer(noise, "<u2").astype(np.int32) * 6 >> 16) + 1
        totals: Numbers = faces.reshape(dice, rolls).sum(axis=0, dtype=np.int32)
        return totals
