"""Shares the laying out of one job's products between worker processes."""

import gc
import pickle
from collections.abc import Iterator, Sequence
from typing import Any
from uuid import UUID, uuid4

from ..adventure.model import Pictured
from ..base.progress import counted_off
from ..base.workers import Task, WorkerPool
from .artwork.pictures import MOST_KEPT, Pictures, remembered
from .job import Job
from .printed import Rendered
from .render import Form, browser_in_use, load_renderer, render_product
from .templating.product import DoesNotFit
from .weasy import libraries
from .weasy.tuning import without_garbage_collection


class JobOrder:
    """A job as it is sent to a worker, which makes the job once for all its products.

    A worker that is forked after this has the job already.
    """

    def __init__(self, job: Job) -> None:
        self.key = uuid4()
        self._parts = pickle.dumps(job.given)  # once, not for each task
        self._keep(job)

    def job(self) -> Job:
        """Return this process's copy of the job."""
        return _latest_job.get(self.key) or self._keep(Job(*pickle.loads(self._parts)))

    def _keep(self, job: Job) -> Job:
        _latest_job.clear()
        _latest_job[self.key] = job
        return job


_latest_job: dict[UUID, Job] = {}


def render_all(
    job: Job, names: Sequence[str], form: Form, pool: WorkerPool, keep: bool
) -> dict[str, Rendered | str]:
    """Return each of these products, laid out, or else why it cannot hold the adventure."""
    if not names:
        return {}
    pool = pool if len(names) > 1 else WorkerPool()
    prepare(job, form, pool)
    order, longest_first = JobOrder(job), sorted(names, key=lambda name: -job.product(name).effort)
    tasks = {name: Task(_render, (order, name, form, keep)) for name in longest_first}
    lots: list[Iterator[Task]] = [iter(tasks.values())] * pool.size  # whoever is free goes next
    if keep:  # but a reprint must find its last layouts
        shares = shared_out(job, [[name] for name in names], pool.size)
        lots = [map(tasks.__getitem__, share) for share in shares]
    results = dict(counted_off(pool.assigned(lots), len(names), "Laying out files"))
    return {name: results[name] for name in names}


def _render(order: JobOrder, name: str, form: Form, keep: bool) -> tuple[str, Rendered | str]:
    job = order.job()
    try:
        return name, render_product(job, job.product(name), form, keep)
    except DoesNotFit as error:
        return name, str(error)


def shared_out(job: Job, groups: Sequence[Sequence[str]], workers: int) -> list[list[str]]:
    """Return the products that each worker makes, in shares of about even effort.

    The products of one group stay together, and none is given out twice.
    """

    def effort(names: Sequence[str]) -> int:
        return sum(job.product(name).effort for name in names)

    shares: list[list[str]] = [[] for _ in range(workers)]
    for group in sorted(groups, key=effort, reverse=True):
        fresh = [name for name in group if not any(name in share for share in shares)]
        min(shares, key=effort).extend(fresh)
    return shares


def make_ready(form: Form) -> None:
    """Load the renderer. Call this before a pool starts, so that forked workers share it."""
    if form != "html" and not browser_in_use():
        load_renderer()


def prepare(job: Job, form: Form, pool: WorkerPool) -> None:
    """Do once, on two cores, what each forked worker would otherwise do for itself."""
    embed = form == "html" or bool(browser_in_use())
    adventure, pictures = job.adventure, job.pictures(embed)

    def load_and_draw() -> None:
        make_ready(form)
        recurring: list[Pictured] = [*job.rooms, *adventure.npcs, *adventure.party.characters]
        for thing in recurring[: MOST_KEPT // 4]:  # more would be forgotten before they were used
            pictures.of(thing)

    if pool.will_fork:
        with without_garbage_collection():
            remembered.kept.update(pool.run_beside(Task(_draw_map, (pictures,)), load_and_draw))
            gc.freeze()  # so that no worker searches all this for garbage, and copies it in doing so
    elif not embed:
        libraries.require_pango()


def _draw_map(pictures: Pictures) -> dict[tuple[object, ...], Any]:
    remembered.kept.clear()  # the caller has them
    if pictures.adventure.dungeon.rooms and not pictures.adventure.dungeon.image:
        pictures.doors()
        pictures.map("keeper")
    return remembered.kept
