"""Pins each room's number and tags, and lays the passages and links between them."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, count, product

import numpy as np

from ..drawing import Point
from .board import Board, Line, Manner
from .joins import OUTSIDE, WAY_IN, Join, Run, Stop

NUMBER, BADGE, MARK = 1.5, 0.95, 0.85  # the radii of tags, in squares
LEAST_GAP, LEAST_ROUTE = 5, 6.5  # between two numbers, and two that a passage joins
PASSAGE = Manner(190, 5)  # beyond that, a pair of lettered doors is easier to follow than a line
WAY, LINK = Manner(math.inf, 4), Manner(500, 1.5)
DOOR_LETTERS = "ZYXWVUTSRQPNMLKJHG"  # links have A onward; I and O would pass for numbers


@dataclass
class Routes:
    numbers: list[Point]
    passages: dict[Join, Line] = field(default_factory=dict)
    doors: dict[Join, str] = field(default_factory=dict)  # the letter of a passage with no line
    badges: dict[Stop, Point] = field(default_factory=dict)
    runs: dict[Run, Line] = field(default_factory=dict)
    spare: list[list[Point]] = field(default_factory=list)  # each room's places for more marks


def lay_passages(
    board: Board, joins: Sequence[Join], approaches: Mapping[Join, Sequence[Point]]
) -> Routes:
    """Pin the numbers and join them. `approaches` run from outside to the outline."""
    mouths = {join: board.square_at(points[-1]) for join, points in approaches.items()}
    numbers = _number_squares(board, joins, mouths)
    routes = Routes([board.point(square) for square in numbers])
    for square in numbers:
        board.pin(square, NUMBER)
    outer = {
        join: _as_far_as_useful(points, routes.numbers[max(join.start, join.end)])
        for join, points in approaches.items()
    }
    for points in outer.values():
        board.pin(board.square_at(points[-1]), MARK)

    def length(join: Join) -> float:
        return math.dist(routes.numbers[join.start], routes.numbers[join.end])

    letters = _door_letters()
    for join in sorted(joins, key=length):
        manner = replace(PASSAGE, downhill=join.kind == "chute")
        if line := board.lay(numbers[join.start], numbers[join.end], manner):
            routes.passages[join] = line
        else:
            routes.doors[join] = next(letters)
    for join, points in outer.items():
        room = max(join.start, join.end)
        line = board.lay(board.square_at(points[-1]), numbers[room], WAY)
        # Where other passages wall the room in, this one goes straight over them.
        line = line or Line([routes.numbers[room]], len(joins))
        whole = [*points, *(line.points[2:] or line.points[-1:])]
        routes.passages[join] = Line(whole[:: 1 if join == WAY_IN else -1], line.crossings)
    return routes


def _as_far_as_useful(approach: Sequence[Point], goal: Point) -> Sequence[Point]:
    """Return the way in or out, cut short where following it further would lead past its room."""
    along = list(accumulate(map(math.dist, approach, approach[1:]), initial=0.0))
    last = min(range(1, len(approach)), key=lambda n: 0.6 * along[n] + math.dist(approach[n], goal))
    return approach[: last + 1]


def lay_links(board: Board, routes: Routes, stops: Sequence[Stop], runs: Sequence[Run]) -> None:
    """Add the links, and find each room's places for its other marks."""
    squares = _pin_letters(board, routes, stops, runs)
    for run in runs:
        start, end = squares[run.start, run.letter], squares[run.end, run.letter]
        if line := board.lay(start, end, replace(LINK, downhill=run.is_downhill)):
            routes.runs[run] = line
    for room, number in enumerate(map(board.square_at, routes.numbers)):
        doors = sum(room in (join.start, join.end) for join in routes.doors)
        routes.spare.append([_spare_place(board, room, number) for _ in range(doors + 3)])


def _number_squares(board: Board, joins: Sequence[Join], outside: Mapping[Join, int]) -> list[int]:
    """Move each number in turn to where its passages are short and straight, until all settle."""
    rooms = range(len(board.squares_of))
    squares = [board.cheapest(room, board.tag_costs(room, 9)) for room in rooms]
    for room in [*rooms] * 3:
        costs = board.tag_costs(room, NUMBER) + 4 * board.row_costs(room)
        for other in squares[:room] + squares[room + 1 :]:
            if math.dist(board.point(other), board.point(squares[room])) < 30 * board.pitch:
                costs += 3 * (LEAST_GAP - np.hypot(*board.apart(room, other))).clip(0)
        for join in (each for each in (*outside, *joins) if room in (each.start, each.end)):
            other = join.start + join.end - room
            across, down = board.apart(room, outside[join] if other == OUTSIDE else squares[other])
            costs += 0.09 * (abs(across) + abs(down)) + 0.6 * (across * down != 0)
            costs += 2 * (
                LEAST_ROUTE * (0.5 if other == OUTSIDE else 1) - np.hypot(across, down)
            ).clip(0)
            if join.kind == "chute":
                costs += 5 * ((down if room == join.start else -down) >= 0)
        squares[room] = board.cheapest(room, costs)
    return squares


def _pin_letters(
    board: Board, routes: Routes, stops: Sequence[Stop], runs: Sequence[Run]
) -> dict[tuple[int, str], int]:
    """Pin each link's letter in its rooms, towards each other. Return their squares."""
    squares: dict[tuple[int, str], int] = {}
    for stop in stops:
        costs = board.tag_costs(stop.room, BADGE + 0.1) + board.tag_costs(stop.room, 2) / 20
        for run in (r for r in runs if r.letter == stop.letter and stop.room in (r.start, r.end)):
            other = run.start + run.end - stop.room
            middle = board.square_at(routes.numbers[other])
            across, down = board.apart(stop.room, squares.get((other, run.letter), middle))
            costs += 0.12 * (abs(across) + abs(down)) + 2 * (4.5 - np.hypot(across, down)).clip(0)
            if run.is_downhill:
                costs += 3 * ((down if stop.room == run.start else -down) + 2).clip(0)
        squares[stop.room, stop.letter] = square = board.cheapest(stop.room, costs)
        routes.badges[stop] = board.point(square)
        board.pin(square, BADGE)
    return squares


def _spare_place(board: Board, room: int, number: int) -> Point:
    costs = board.tag_costs(room, MARK) + 0.25 * np.hypot(*board.apart(room, number))
    square = board.cheapest(room, costs)
    board.pin(square, MARK)
    return board.point(square)


def _door_letters() -> Iterator[str]:
    for length in count(1):
        yield from map("".join, product(DOOR_LETTERS, repeat=length))
