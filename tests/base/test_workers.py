import multiprocessing
import os
import tempfile
from collections import Counter

from generator.base.workers import Task, WorkerPool


def signed(number):
    return number, os.getpid()


def test_workers_are_relieved_after_a_shift_and_the_order_holds():
    with WorkerPool(2, tasks_per_worker=3) as pool:
        numbers, workers = zip(*pool.shared(Task(signed, (n,)) for n in range(20)), strict=True)
    assert numbers == tuple(range(20))
    assert max(Counter(workers).values()) == 3
    assert not {child.pid for child in multiprocessing.active_children()} & set(workers)


def test_without_a_shift_each_lot_finds_its_own_worker_again():
    with WorkerPool(2) as pool:
        first, second = (
            dict(pool.assigned([iter([Task(signed, (n,))]) for n in range(2)])) for _ in range(2)
        )
    assert first == second and first[0] != first[1]


def test_what_a_stopped_worker_left_in_the_temporary_folder_is_removed(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with WorkerPool(2) as pool:
        left = pool.run(tempfile.mkdtemp)
        assert left.startswith(str(tmp_path)) and os.path.isdir(left)
    assert list(tmp_path.iterdir()) == []
