"""The figures in docs/rules.md: python -m tests.odds.survey [KITS]"""

import sys
from dataclasses import dataclass, replace
from statistics import mean, quantiles

from generator.odds.choices import TABLES, Table
from generator.odds.forecasts import table_forecasts
from generator.rules.knacks import JOB_KINDS, LINK_KINDS
from generator.rulesets.loading import built_in
from tests.support import rolled

KITS, GAMES = 200, 400
ORDINARY = TABLES["ordinary"]
AT_RANDOM = {
    "random Edge and gear": replace(ORDINARY, tries=0),
    "random route": replace(ORDINARY, route=0),
    "random rests": replace(ORDINARY, rests=0),
    "random with NPCs": replace(ORDINARY, npcs=0),
    "random with links": replace(ORDINARY, links=0),
}


@dataclass(frozen=True)
class Habitual(Table):
    """A table with a fixed habit, to show that each does worse than weighing the choice."""

    always_uses: str = ""
    never_uses: str = ""
    always_overdoes: bool | None = None  # or never
    declines_every_room: bool = False

    def declines(self, party, turn, *rest):
        return super().declines(party, turn, *rest) | (~turn.in_finale & self.declines_every_room)

    def overdoes(self, party, turn):
        choices = super().overdoes(party, turn)
        if self.always_overdoes is not None:
            choices[:] = self.always_overdoes
        return choices

    def uses(self, party, lever, helps):
        choices = super().uses(party, lever, helps)
        if lever.kind in (self.always_uses, self.never_uses):
            choices[:] = lever.kind == self.always_uses
        return choices


HABITS = {
    "declining every room": Habitual(**vars(ORDINARY), declines_every_room=True),
    "always overdoing it": Habitual(**vars(ORDINARY), always_overdoes=True),
    "never overdoing it": Habitual(**vars(ORDINARY), always_overdoes=False),
}


def survey(kits, games=GAMES, tables=TABLES | AT_RANDOM | HABITS, danger="standard"):
    """Each table's forecasts, one for each kit."""
    numbers = built_in("edges").numbers
    found = [table_forecasts(kit, numbers, danger, games, tables) for kit in kits]
    return {name: [each[name] for each in found] for name in tables}


def job_done(forecasts):
    return 100 * mean(odds.job_done for odds in forecasts)


def deaths(forecasts):
    return mean(odds.deaths.mean for odds in forecasts)


def debt_paid(forecasts):
    return mean(10 - odds.debt.mean for odds in forecasts)


def throws(forecasts):
    return mean(odds.throws for odds in forecasts)


def print_table(heading, rows):
    print(f"\n| {heading} | Job done | Deaths | Leverage | Throws | Debt paid | Minutes |")
    print("|---" * 7 + "|")
    for name, forecasts in rows.items():
        low, *_, high = quantiles(
            (100 * odds.job_done for odds in forecasts), n=20, method="inclusive"
        )
        cells = (
            name,
            f"{job_done(forecasts):.0f}% ({low:.0f} to {high:.0f})",
            f"{deaths(forecasts):.2f}",
            f"{mean(odds.leverage for odds in forecasts):.1f}",
            f"{throws(forecasts):.0f}",
            f"{debt_paid(forecasts):.1f} Cr",
            f"{mean(odds.minutes for odds in forecasts):.0f}",
        )
        print("|", " | ".join(cells), "|")


def ordinary(kits, danger="standard"):
    return survey(kits, tables={"ordinary": ORDINARY}, danger=danger)["ordinary"]


def link_uses(kits, kind, games=GAMES):
    """An ordinary table in the kits that have this kind of link: always weighing it, and not."""
    weighing = replace(ORDINARY, links=1)
    tables = {
        "best": weighing,
        "always": Habitual(**vars(weighing), always_uses=kind),
        "never": Habitual(**vars(weighing), never_uses=kind),
    }
    having = [kit for kit in kits if any(link.kind == kind for link in kit.dungeon.links)]
    return survey(having, games, tables)


def main(count):
    kits = [rolled(seed) for seed in range(count)]
    rows = survey(kits)
    print_table("Table", rows | {"gentle": ordinary(kits, "gentle")})
    usual = rows["ordinary"]
    print(f"\nKits from 45 to 90%: {mean(0.45 <= odds.job_done <= 0.9 for odds in usual):.1%}")
    print(f"Kits with 1.5 to 4 deaths: {mean(1.5 <= odds.deaths.mean <= 4 for odds in usual):.1%}")
    print(f"Most throws: {max(odds.throws for odds in usual):.0f}")
    print(f"Most uneven tries: {max(max(odds.tries) / min(odds.tries) for odds in usual):.2f}")

    for kind in LINK_KINDS:
        uses = link_uses(kits, kind)
        figures = ", ".join(f"{name} {job_done(each):.1f}%" for name, each in uses.items())
        print(f"{kind}, in {len(uses['best'])} kits: {figures}")

    few = range(count // 10)
    others = {
        job: [replace(kit, story=replace(kit.story, job=job)) for kit in kits[: len(few)]]
        for job in JOB_KINDS
    }
    for players in 1, 2, 7, 12:
        others[f"{players} at the table"] = [rolled(seed, players=players) for seed in few]
    for length in "speed", "epic":
        others[length] = [rolled(seed, length=length) for seed in few]
    print_table("Ordinary table", {name: ordinary(each) for name, each in others.items()})


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else KITS)
