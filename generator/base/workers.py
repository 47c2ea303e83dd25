"""Worker processes. Each keeps its caches between tasks, and none outlives the pool or its parent.

The standard library's pools cannot send a task back to the worker that holds its caches, stop one
in mid-task, or replace a forked worker.
"""

import gc
import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
import threading
import traceback
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from multiprocessing.connection import wait
from typing import Any, NamedTuple, TypeVar

from .errors import InputError

T = TypeVar("T")
IDLE = 0.3  # seconds without a task, after which a worker tidies up; a kit's own pauses are shorter


class Task(NamedTuple):
    work: Callable[..., Any]  # a module's own function, so that a spawned worker can find it
    arguments: tuple[Any, ...]


def cores() -> int:
    """How many processes to work with. DELVEPRESS_WORKERS overrides it."""
    asked = os.environ.get("DELVEPRESS_WORKERS", "")
    if asked.isdecimal():
        return max(1, int(asked))
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _serve(pipe: Any, parents_ends: list[Any], background: bool, scratch: str) -> None:
    tempfile.tempdir = scratch
    gc.set_threshold(200_000)  # it collects its garbage when idle
    if background and sys.platform != "win32":
        os.nice(2)
    for end in parents_ends:  # a fork inherits them, and would never see the parent hang up
        end.close()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    with suppress(EOFError, OSError):
        while True:
            task = pipe.recv()
            answer: tuple[Any, Exception | None]
            try:
                answer = task.work(*task.arguments), None
            except (InputError, OSError) as error:
                answer = None, error
            except Exception:
                answer = None, RuntimeError(f"a worker failed:\n{traceback.format_exc()}")
            pipe.send(answer)
            del answer
            if not pipe.poll(IDLE):
                gc.collect()  # what the task replaced in its caches is old, and seldom looked at
    shutil.rmtree(scratch, ignore_errors=True)  # the parent has gone


class WorkerPool:
    """Use it in a `with`. A pool of one does the work in this process.

    With a `tasks_per_worker`, a worker is replaced after that many tasks of one call, and its memory freed.
    A `background` pool is for a program with threads: it never works in this process, and never forks.
    """

    def __init__(
        self, size: int = 1, tasks_per_worker: int | None = None, background: bool = False
    ) -> None:
        self.size, self.tasks_per_worker, self.background = size, tasks_per_worker, background
        self._workers: dict[Any, Any] = {}  # each process, by the pipe to it
        self._scratch: dict[Any, str] = {}  # each one's temporary folder, likewise
        self._turn = threading.Lock()
        self._closed = False

    def __enter__(self) -> "WorkerPool":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    @property
    def will_fork(self) -> bool:
        """Whether its workers are yet to start, and will begin with all that this process holds."""
        forks = multiprocessing.get_start_method() == "fork" and not self.background
        return forks and self.size > 1 and not self._workers

    def close(self) -> None:
        """Stops every worker, also in the middle of another thread's task."""
        self._closed = True
        for process in list(self._workers.values()):
            process.kill()
        with self._turn:
            self._stop_workers()

    def run(self, work: Callable[..., T], *arguments: Any) -> T:
        """`work(*arguments)`, by the first worker. Threads take turns."""
        with self._turn:
            if self._closed:
                raise InputError("Delvepress is closing.")
            results: list[T] = list(self.assigned([iter([Task(work, arguments)])]))
            return results[0]

    def run_beside(self, task: Task, own_work: Callable[[], object]) -> Any:
        """The task's result, from a worker that lasts only while this process does `own_work`."""
        pipe = self._start_worker()
        try:
            _guarded(pipe.send, task)
            own_work()
            result, error = _guarded(pipe.recv)
        finally:
            self._stop_workers(pipe)
        if error:
            raise error
        return result

    def _stop_workers(self, *pipes: Any) -> None:
        """Those workers, or everyone."""
        leaving = {pipe: self._workers.pop(pipe) for pipe in pipes or list(self._workers)}
        for process in leaving.values():
            process.kill()  # workers write only temporary files, so there is nothing to finish
        for pipe, process in leaving.items():
            process.join()
            pipe.close()
            shutil.rmtree(self._scratch.pop(pipe), ignore_errors=True)

    def _start_worker(self) -> Any:
        ours, theirs = multiprocessing.Pipe()
        ends = [] if self.background else [ours, *self._workers]
        context: Any = multiprocessing.get_context("spawn" if self.background else None)
        self._scratch[ours] = tempfile.mkdtemp(prefix="delvepress-")
        arguments = theirs, ends, self.background, self._scratch[ours]
        process = context.Process(target=_serve, args=arguments, daemon=True)
        process.start()
        theirs.close()
        self._workers[ours] = process
        return ours

    def shared(self, tasks: Iterable[Task]) -> Iterator[Any]:
        """Each task goes to whoever is free. Results come in the order of the tasks."""
        numbered = (Task(_numbered, (number, task)) for number, task in enumerate(tasks))
        early, due = {}, 0
        for number, result in self.assigned([numbered] * self.size):
            early[number] = result
            while due in early:
                yield early.pop(due)
                due += 1

    def assigned(self, lots: list[Iterator[Task]]) -> Iterator[Any]:
        """Worker n does lot n, so the same work finds the same caches next time."""
        if self.size == 1 and not self.background:
            yield from (task.work(*task.arguments) for lot in lots for task in lot)
            return
        while len(self._workers) < self.size:
            self._start_worker()
        idle = deque(zip(self._workers, lots, strict=False))
        given: Counter[Any] = Counter()
        busy: dict[Any, Iterator[Task]] = {}
        finished: list[Any] = []
        try:
            while idle or busy:
                while idle:
                    pipe, lot = idle.popleft()
                    if task := next(lot, None):
                        if given[pipe] == self.tasks_per_worker:
                            self._stop_workers(pipe)
                            pipe = self._start_worker()
                        given[pipe] += 1
                        _guarded(pipe.send, task)
                        busy[pipe] = lot
                yield from finished  # only now, so that nobody waits while the caller works
                finished = []
                ready: list[Any] = wait(list(busy)) if busy else []
                for pipe in ready:
                    result, error = _guarded(pipe.recv)
                    if error:
                        raise error
                    idle.append((pipe, busy.pop(pipe)))
                    finished.append(result)
        except BaseException:  # answers still to come would be taken for the next task's
            self._stop_workers()
            raise


def _numbered(number: int, task: Task) -> tuple[int, Any]:
    return number, task.work(*task.arguments)


def _guarded(talk: Callable[..., Any], *arguments: object) -> Any:
    try:
        return talk(*arguments)
    except (EOFError, OSError):
        raise InputError(
            "a worker process stopped unexpectedly, perhaps for want of memory. Earlier files "
            "are unchanged. Try again, or set DELVEPRESS_WORKERS=1 to work in one process."
        ) from None
