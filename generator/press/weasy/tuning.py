"""Sets Python's garbage collector and its stack to suit layout."""

import gc
import multiprocessing
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
MOST_LEFT = 140_000  # objects from earlier layouts: about 30 MB
LARGE_FRAME = 2**15  # values; as much again is left for the calls under it


@contextmanager
def without_garbage_collection() -> Iterator[None]:
    """Layout makes millions of objects that all live to its end: looking for garbage only slows it."""
    was_on = gc.isenabled()
    if gc.get_count()[0] > MOST_LEFT:
        gc.collect(0)
    gc.disable()
    try:
        yield
    finally:
        if was_on and not multiprocessing.parent_process():  # a worker collects once it is idle
            gc.enable()


def tuned_for_layout(work: Callable[P, T]) -> Callable[P, T]:
    """Run a function without garbage collection, and in one large block of Python's stack.

    The usual blocks are small, and deep layout asks the system for one thousands of times.
    """

    def tuned(*arguments: P.args, **options: P.kwargs) -> T:
        with without_garbage_collection():
            return work(*arguments, **options)

    tuned.__code__ = tuned.__code__.replace(co_stacksize=LARGE_FRAME)
    return tuned
