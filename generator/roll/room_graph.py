"""The routes through a dungeon: the easiest, the detours from it, and what cannot be gone round."""

from collections.abc import Sequence
from functools import cached_property

from ..adventure.model import Room
from ..adventure.passages import joined_in_order
from ..rules.rooms import cheapest_routes, is_hard
from ..rules.tries import TRIES

HARD_ROOM_COST = 100  # in easy rooms: a sensible party walks any distance round one


class RoomGraph:
    """Which rooms join which. They are known by index, and the first is the entrance."""

    def __init__(self, rooms: Sequence[Room], finale: int) -> None:
        self.rooms, self.finale = rooms, finale
        self.index = {room.id: number for number, room in enumerate(rooms)}
        self.efforts = [
            room.need + room.penalty + HARD_ROOM_COST * is_hard(room.need, room.penalty)
            for room in rooms
        ]
        self.onward = [
            {self.index[door.to] for door in room.exits if door.to in self.index} for room in rooms
        ]
        for here in joined_in_order(rooms):
            self.onward[here].add(here + 1)
            self.onward[here + 1].add(here)
        self.before_finale = sorted(self._spread(0, set(range(len(rooms))) - {finale}))
        self.route = self._easiest_route()
        self.detours = self._detours()

    def is_hard(self, room: int) -> bool:
        """Return whether the party should be able to go round the room."""
        return self.efforts[room] > HARD_ROOM_COST

    def is_won_by_a_way(self, room: int, is_wanted: bool) -> bool:
        """Return whether leverage or a wanted thing in the room should hang on one of its ways.

        Few pass an awesome room, but one success is likely. A want on the route should cost a risk.
        """
        return self.rooms[room].need == TRIES or (is_wanted and room in self.route)

    @cached_property
    def behind(self) -> dict[int, set[int]]:
        """For each room before the finale, the others that can be reached only through it."""
        rooms = set(self.before_finale)
        return {room: rooms - {room} - self._spread(0, rooms - {room}) for room in rooms}

    def _spread(self, start: int, within: set[int]) -> set[int]:
        found, waiting = set(), [start]
        while waiting:
            if (here := waiting.pop()) in within and here not in found:
                found.add(here)
                waiting += self.onward[here]
        return found

    def _easiest_route(self) -> list[int]:
        """Find the route with the fewest successes and penalties, and no hidden exit."""
        doors = []
        for here, room in enumerate(self.rooms):
            hidden = {self.index.get(door.to) for door in room.exits if door.secret}
            doors += [(here, there) for there in self.onward[here] - hidden]
        routes = cheapest_routes(0, doors, [1 + effort for effort in self.efforts])
        return routes[self.finale][1] if self.finale in routes else [0]

    def _detours(self) -> list[list[int]]:
        """Find each side room, longer way and harder branch, as its rooms."""
        left, detours = set(self.before_finale) - set(self.route), []
        while left:
            detour = self._spread(min(left), left)
            detours.append(sorted(detour))
            left -= detour
        return detours
