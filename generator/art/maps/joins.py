"""The lines that a map must draw between rooms: its passages, and the runs of its links."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase

from ...adventure.model import Dungeon, Link, Passage, Room
from ...adventure.passages import joined_in_order

OUTSIDE = -1  # in place of a room, for the ways in and out


@dataclass(frozen=True)
class Join:
    """A passage between two rooms, by index."""

    start: int
    end: int
    kind: Passage | None = None
    one_way: bool = False  # from start to end
    secret: bool = False
    locked: bool = False

    @property
    def marks(self) -> set[str]:
        """Return the names of the marks that show what kind of passage it is."""
        flags = {flag for flag in ("one_way", "secret", "locked") if getattr(self, flag)}
        return flags | {self.kind} if self.kind else flags


@dataclass(frozen=True)
class Run:
    """A stretch of a link's pipe, rope or crack, from one room that it touches to the next."""

    start: int
    end: int
    letter: str
    kind: str

    @property
    def is_downhill(self) -> bool:
        return self.kind in ("sluice", "drop", "shortcut")


@dataclass(frozen=True)
class Stop:
    """A room that a link touches, and so holds its letter."""

    room: int
    letter: str
    is_source: bool


WAY_IN = Join(OUTSIDE, 0)


def joins_of(rooms: Sequence[Room]) -> tuple[Join, ...]:
    """Return one join for each pair of rooms that an exit connects."""
    index = {room.id: number for number, room in enumerate(rooms)}
    found: dict[tuple[int, int], list[Join]] = {}
    for here, room in enumerate(rooms):
        for door in room.exits:
            if (there := index.get(door.to, here)) != here:
                one_way = door.by == "chute" or bool(door.way)
                join = Join(here, there, door.by, one_way, bool(door.secret), bool(door.locked))
                found.setdefault((min(here, there), max(here, there)), []).append(join)
    for here in joined_in_order(rooms):
        found[here, here + 1] = [Join(here, here + 1)]
    return tuple(_merged(pair, found[pair]) for pair in sorted(found))


def _merged(pair: tuple[int, int], sides: list[Join]) -> Join:
    """Return one join for what both rooms say of a passage."""
    join = replace(
        next((side for side in sides if side.kind), sides[0]),
        secret=any(side.secret for side in sides),
        locked=any(side.locked for side in sides),
    )
    leads_back = any(side.start != join.start and side.kind != join.kind for side in sides)
    if join.one_way and not leads_back:
        return join
    return replace(join, start=pair[0], end=pair[1], one_way=False)


def reached(joins: Sequence[Join]) -> set[int]:
    """Return the rooms that these lead to from the first."""
    found, before = {0}, 0
    while len(found) > before:
        before = len(found)
        found |= {end for j in joins if {j.start, j.end} & found for end in (j.start, j.end)}
    return found


def links_of(dungeon: Dungeon) -> tuple[tuple[Stop, ...], tuple[Run, ...]]:
    """Return where the links stop and how they run. They are lettered in order, from A."""
    index = {room.id: number for number, room in enumerate(dungeon.rooms)}
    stops: list[Stop] = []
    runs: list[Run] = []
    for link, letter in zip(dungeon.links, ascii_uppercase, strict=False):
        touched = dict.fromkeys([link.room, *(change.room for change in link.changes)])
        stops += [Stop(index[room], letter, room == link.room) for room in touched if room in index]
        runs += [
            Run(index[start], index[end], letter, link.kind or "")
            for start, end in dict.fromkeys(_stretches(link))
            if start != end and start in index and end in index
        ]
    return tuple(stops), tuple(runs)


def _stretches(link: Link) -> Iterator[tuple[str, str]]:
    """Yield a stretch to each gain. Water and monsters go on from there to where they cost."""
    gains = [change.room for change in link.changes if not change.is_price]
    prices = [change.room for change in link.changes if change.room not in gains]
    yield from ((link.room, room) for room in gains or prices)
    if gains and link.kind not in ("drop", "shortcut"):
        yield from ((gains[0], room) for room in prices)
