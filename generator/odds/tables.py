"""The kinds of table. They play by the same rules, and differ only in how they choose."""

from dataclasses import dataclass

from ..rules.knacks import LinkKind


@dataclass(frozen=True)
class Table:
    """Each choice is either thought about or made at random. These are the shares thought about."""

    good_plans: float  # the share of Plans for which a find, or the applause, is well used
    tries: float  # which character, Edge and gear, and whether to decline
    route: float
    rests: float
    npcs: float  # whether to give a wanted thing, or pay
    links: float
    # Fixed habits, for the survey to show that each does worse than weighing the choice.
    always_uses: LinkKind | None = None
    never_uses: LinkKind | None = None
    always_overdoes: bool | None = None  # or never
    declines_every_room: bool = False


TABLES = {
    "careless": Table(good_plans=0.3, tries=0, route=0, rests=0, npcs=0, links=0),
    "ordinary": Table(good_plans=0.6, tries=0.75, route=0.75, rests=0.75, npcs=0.75, links=0.75),
    "careful": Table(good_plans=0.8, tries=1, route=1, rests=1, npcs=1, links=1),
}
