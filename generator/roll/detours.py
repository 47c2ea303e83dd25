"""The easiest way through a dungeon, and the detours from it. Rooms are known by index."""

from collections.abc import Sequence
from heapq import heappop, heappush

from ..adventure.model import Room
from ..adventure.passages import joined_in_order


class RoomGraph:
    """Which rooms join which. The first is the entrance."""

    def __init__(self, rooms: Sequence[Room], finale: int) -> None:
        self.rooms, self.finale = rooms, finale
        self.index = {room.id: number for number, room in enumerate(rooms)}
        self.onward = [
            {self.index[door.to] for door in room.exits if door.to in self.index} for room in rooms
        ]
        for here in joined_in_order(rooms):
            self.onward[here].add(here + 1)
            self.onward[here + 1].add(here)
        self.before_finale = sorted(self._spread(0, set(range(len(rooms))) - {finale}))
        self.route = self._easiest_route()
        self.detours = self._detours()

    def is_dead_end(self, room: int) -> bool:
        """Whether the only way on is the way back."""
        return room not in self.route and len(self.onward[room]) == 1

    def in_time_for(self, home: int) -> list[int]:
        """The other rooms that come before this one or lie beside it."""
        near = self.onward[home]
        return [n for n in self.before_finale if n != home and (n < home or n in near)]

    def _spread(self, start: int, within: set[int]) -> set[int]:
        found, waiting = set(), [start]
        while waiting:
            if (here := waiting.pop()) in within and here not in found:
                found.add(here)
                waiting += self.onward[here]
        return found

    def _easiest_route(self) -> list[int]:
        """By the fewest rooms, and then by the earliest: rooms are listed from easy to hard."""
        waiting, seen = [(1, [0])], set()
        while waiting:
            length, route = heappop(waiting)
            if route[-1] == self.finale:
                return route
            if route[-1] not in seen:
                seen.add(route[-1])
                for there in self.onward[route[-1]]:
                    heappush(waiting, (length + 1, [*route, there]))
        return [0]

    def _detours(self) -> list[list[int]]:
        """Each side room, longer way and harder branch, as its rooms."""
        left, detours = set(self.before_finale) - set(self.route), []
        while left:
            detour = self._spread(min(left), left)
            detours.append(sorted(detour))
            left -= detour
        return detours
