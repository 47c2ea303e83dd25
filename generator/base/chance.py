"""Seeded chance. Each thing rolled has its own stream, so changing one leaves the rest alone."""

import hashlib
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """A stream named by a seed and a path, such as `Chance("damp-heron", "npc", 2)`."""

    def __init__(self, *path: object) -> None:
        self._path = path
        digest = hashlib.sha256(repr([str(part) for part in path]).encode()).digest()
        # Python promises only random() across versions, so all else is built on it.
        self.random = Random(int.from_bytes(digest[:16], "big")).random

    def at(self, *path: object) -> "Chance":
        """A stream below this one, unaffected by what has been drawn here."""
        return Chance(*self._path, *path)

    def between(self, low: int, high: int) -> int:
        return low + int(self.random() * (high - low + 1))

    def uniform(self, low: float, high: float) -> float:
        return low + self.random() * (high - low)

    def d6(self, count: int = 1) -> int:
        return sum(self.between(1, 6) for _ in range(count))

    def happens(self, odds: float) -> bool:
        return self.random() < odds

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.random() * len(options))]

    def weighted(self, options: Sequence[T], weights: Iterable[float]) -> T:
        totals = list(accumulate(weights))
        return options[bisect_right(totals, self.random() * totals[-1], hi=len(totals) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.random())
