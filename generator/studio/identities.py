"""Gives each entry of an adventure's lists a name that follows it when its position changes.

The browser keeps typed text under these names, so that it is never saved into a neighbour.
"""

from dataclasses import dataclass, field, is_dataclass
from itertools import count
from typing import Any

from ..adventure.merging import matches, written_id
from ..adventure.model import Adventure
from ..adventure.targets import Route
from ..base.records import keys_of
from .shelf import digest


@dataclass
class Identities:
    """Those of one file. `follow` it through each version that the studio sees."""

    adventure: Adventure | None = None
    by_route: dict[Route, str] = field(default_factory=dict)
    used: set[str] = field(default_factory=set)  # so that nothing inherits a removed entry's

    def follow(self, adventure: Adventure) -> dict[Route, str]:
        """Return the name of each entry, by its route in this version."""
        if adventure is not self.adventure:
            known, self.by_route = self.by_route, {}
            self._name(self.adventure, adventure, known, (), ())
            self.adventure = adventure
        return self.by_route

    def forget(self, route: Route) -> None:
        """Note that this entry has been removed, which cannot be seen if it has a twin."""
        self.by_route = {each: name for each, name in self.by_route.items() if each != route}

    def _name(self, old: Any, new: Any, known: dict[Route, str], was: Route, route: Route) -> None:
        for key in keys_of(type(new)):
            before, now = getattr(old, key, None), getattr(new, key)
            if isinstance(now, list) and now and is_dataclass(now[0]):
                olds = [
                    each if (*was, key, n) in known else None for n, each in enumerate(before or ())
                ]
                for n, index in enumerate(matches(olds, now)):
                    here, there = (*route, key, n), (*was, key, -1 if index is None else index)
                    self.by_route[here] = known.get(there) or self._unused(key, now[n])
                    self._name(None if index is None else olds[index], now[n], known, there, here)
            elif now and is_dataclass(now):
                self._name(before, now, known, (*was, key), (*route, key))

    def _unused(self, key: str, entry: Any) -> str:
        """Return a name made from the entry, so that a restarted studio gives it the same."""
        stem = written_id(entry) or f"{key}~{digest(ascii(entry).encode())[:8]}"
        names = (f"{stem}~{number}" if number else stem for number in count())
        self.used.add(name := next(each for each in names if each not in self.used))
        return name
