"""Keeps what was drawn from things that cannot be hashed, such as rooms."""

from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


class Memory:
    """Calls a function, unless one of the `most` latest calls had subjects with the same reprs."""

    def __init__(self, most: int) -> None:
        self.most = most
        self.kept: dict[tuple[object, ...], Any] = {}

    def __call__(self, make: Callable[..., T], *subjects: object) -> T:
        key = (make, *map(repr, subjects))
        result: T = self.kept.pop(key) if key in self.kept else make(*subjects)
        self.kept[key] = result
        if len(self.kept) > self.most:
            del self.kept[next(iter(self.kept))]
        return result
