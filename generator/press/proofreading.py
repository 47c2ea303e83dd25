"""Finds what printing an adventure would warn of."""

from pathlib import Path

from ..adventure.model import Adventure
from ..adventure.recipe import Printing
from ..adventure.stale import unavoided
from ..base.errors import Problem
from ..base.messages import refusal
from ..base.workers import Task, WorkerPool
from ..rulesets.rulings import broken_rules
from .job import Job
from .render import fitting_warnings
from .sharing import JobOrder, prepare
from .templating.product import DoesNotFit
from .weasy import libraries

MOST_EXITS = 2000  # ten for each of the most rooms; each is a line and a link in two products


def warnings_before_layout(job: Job) -> list[Problem]:
    """Return the warnings that need no layout, or refuse a job that cannot be printed."""
    adventure, _, _ = job.given
    if (exits := sum(len(room.exits) for room in adventure.dungeon.rooms)) > MOST_EXITS:
        raise refusal("too-many-exits", adventure.dungeon.place("rooms"), n=exits, most=MOST_EXITS)
    found = broken_rules(adventure) + unavoided(adventure) + job.check_contents()
    return job.problems + found


def proofread(
    adventure: Adventure,
    folder: Path,
    printing: Printing | None = None,
    keep: bool = False,
    pool: WorkerPool | None = None,
    fitting: bool = True,
) -> list[Problem]:
    """Return a kit's warnings. Without Pango or `fitting`, none is about what fits."""
    job, pool = Job(adventure, folder, printing), pool or WorkerPool()
    problems = warnings_before_layout(job)
    if not fitting or libraries.fault():
        return problems
    # A flow product runs on for as long as it needs.
    products = [product for product in job.kit_products() if product.layout == "fit"]
    prepare(job, "pdf", pool)
    order = JobOrder(job)
    tasks = (Task(_misfits, (order, each.name, keep)) for each in products)
    problems += [problem for found in pool.shared(tasks) for problem in found]
    return list(dict.fromkeys(problems))


def _misfits(order: JobOrder, name: str, keep: bool) -> list[Problem]:
    job = order.job()
    try:
        return fitting_warnings(job, job.product(name), keep)
    except DoesNotFit as error:
        return [Problem(f"{name} would be left out: {error}", job.adventure.place("dungeon"))]
