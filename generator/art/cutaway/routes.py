"""Digs a passage for each link, cell by cell, so that none crosses a room or another."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import pairwise

from .layout import Cell, Layout
from .links import Link

SURFACE = -1  # stands for a room at one end of the way in
Route = tuple[Cell, ...]

# What a level, a sloping and an upright step cost each kind of passage.
COSTS = {
    None: (1, 1.6, 1.1),
    "tunnel": (1, 1.5, 1.9),
    "ladder": (1, None, 1),
    "stairs": (1, 1.4, 1.9),
    "chute": (1.1, 1.3, 1.4),
}
BEND = 0.4
ZIGZAG = 3
WRONG_SIDE = 5  # leaving by the side that you came in by skips the hazard
BY_THE_WAY_OUT = 40  # and arriving there skips the finale
TRESPASS = 5  # and more with each try
NEAR = 3  # rooms apart in the list; no rolled exit reaches further
TRIES = 5  # that a link may make at pushing others aside
LONGEST = 48  # cells; beyond that, doors are easier to follow
STEPS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


class Digger:
    """A link may dig through another's passage, which must then find a new way.

    Cells that are fought over grow dearer, so the links soon settle.
    """

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.solid = {cell for site in layout.sites for cell in site.solid()}
        self.solid.update(layout.way_out())
        self.solid.update(site.porch(side) for site in layout.sites for side in (-1, 1))
        # A shaft just over a porch breaks into the chamber, so it must be that room's own.
        self._private = {
            (site.porch(side)[0], row): room
            for room, site in enumerate(layout.sites)
            for side in (-1, 1)
            for row in range(site.row, site.porch(side)[1])
        }
        self.taken: dict[Cell, Link] = {}
        self._disputes: Counter[Cell] = Counter()
        self.routes: dict[Link, Route] = {}

    def dig(self, links: Sequence[Link]) -> None:
        """Fill `routes`, leaving out any link for which there is no way."""
        waiting = deque(sorted(links, key=lambda link: link.reach))
        tries: Counter[Link] = Counter()
        while waiting:
            link = waiting.popleft()
            tries[link] += 1
            # Far-flung links give way to the near ones, and nothing blocks the way in.
            pushy = link.start == SURFACE or (link.reach <= NEAR and tries[link] <= TRIES)
            if not (route := self._search(link, TRESPASS * tries[link] ** 2 if pushy else None)):
                continue
            for cell in _claims(route):
                if (other := self.taken.get(cell, link)) != link:
                    self._disputes[cell] += 3
                    for freed in _claims(self.routes.pop(other)):
                        self.taken.pop(freed, None)
                    waiting.append(other)
                self.taken[cell] = link
            self.routes[link] = route

    def _ends(self, room: int, onward: bool) -> dict[Cell, float]:
        if room == SURFACE:
            first = self._layout.sites[0]
            # The landmark stands over the way in, and needs room on both sides.
            sky, last = self._layout.sky, self._layout.columns - 1
            inset = min(round(sky * 0.7), last // 2)
            column = min(max(first.porch(-first.heading)[0], inset), last - inset)
            columns = range(max(column - 3, inset), min(column + 3, last - inset) + 1)
            return {(at, sky - 1): 0 for at in columns}
        site = self._layout.sites[room]
        side = site.heading if onward else -site.heading
        if site.finale:
            return {site.porch(-site.heading): 0, site.porch(site.heading): BY_THE_WAY_OUT}
        return {site.porch(side): 0, site.porch(-side): WRONG_SIDE}

    def _search(self, link: Link, trespass: float | None) -> Route:
        """A* from either porch of one room to either porch of the other.

        `trespass` is the cost of a cell that another link holds, if that is allowed.
        """
        starts = self._ends(link.start, link.start < link.end)
        goals = self._ends(link.end, link.end < link.start)
        (ax, goal_y), (bx, _) = goals
        level, sloping, upright = COSTS[link.kind]
        moves = [
            (x, y, cost)
            for x, y in STEPS
            if (cost := sloping if x and y else level if x else upright)
            and not (link.kind == "chute" and x and y < 0)  # you climb to a chute by ladder
        ]
        heap: list[tuple[float, float, Route, Cell]] = [
            (cost, cost, (cell,), (0, 0)) for cell, cost in sorted(starts.items())
        ]
        heap.sort()
        seen: set[Cell] = set()
        tolls: dict[Cell, float | None] = {}
        while heap:
            _, spent, route, (was_x, was_y) = heappop(heap)
            x, y = here = route[-1]
            if here in goals:
                return route
            if here in seen:
                continue
            seen.add(here)
            for step_x, step_y, cost in moves:
                to_x, to_y = there = x + step_x, y + step_y
                if there in seen or step_x * was_x + step_y * was_y < 0:
                    continue
                left = abs(to_y - goal_y) + min(abs(to_x - ax), abs(to_x - bx))
                if len(route) + left > LONGEST + 4 * self._layout.columns * bool(trespass):
                    continue
                cost += spent + goals.get(there, 0)
                if (step_x, step_y) != (was_x, was_y):
                    cost += ZIGZAG if step_x and step_y and was_x and was_y else BEND
                crossed = [] if there in goals else [there]
                if step_x and step_y:
                    crossed += [(to_x, y), (x, to_y)]
                for cell in crossed:
                    if cell not in tolls:
                        tolls[cell] = self._toll(cell, link, trespass)
                    if (toll := tolls[cell]) is None:
                        break
                    cost += toll
                else:
                    heappush(heap, (cost + left, cost, (*route, there), (step_x, step_y)))
        return ()

    def _toll(self, cell: Cell, link: Link, trespass: float | None) -> float | None:
        layout = self._layout
        if (
            not (0 <= cell[0] < layout.columns and layout.sky <= cell[1] < layout.rows)
            or cell in self.solid
            or self._private.get(cell, link.start) not in (link.start, link.end)
        ):
            return None
        if cell in self.taken:
            return trespass + self._disputes[cell] if trespass else None
        return self._disputes.get(cell, 0)


def _claims(route: Route) -> Iterator[Cell]:
    """The cells that a route uses up. A slope also clips the corners of two that it passes."""
    yield from route[1:-1]
    for (x, y), (to_x, to_y) in pairwise(route):
        if x != to_x and y != to_y:
            yield from ((to_x, y), (x, to_y))
