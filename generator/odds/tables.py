"""The kinds of table. They play by the same rules, and differ only in how they choose."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Table:
    """Each choice is either thought about or made at random. These are the shares thought about."""

    good_plans: float  # the share of Plans that earn advantage
    tries: float  # which character, Edge and gear, and whether to decline
    route: float
    rests: float
    npcs: float  # whether to bring in a contact, give a wanted thing, or pay
    # Two ways of cheating the game, for the survey to show that they fail.
    declines_every_room: bool = False
    piles_treasure: bool = False


TABLES = {
    "careless": Table(good_plans=0.3, tries=0, route=0, rests=0, npcs=0),
    "ordinary": Table(good_plans=0.6, tries=0.75, route=0.75, rests=0.75, npcs=0.75),
    "careful": Table(good_plans=0.8, tries=1, route=1, rests=1, npcs=1),
}
