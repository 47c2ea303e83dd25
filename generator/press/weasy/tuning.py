"""Sets Python's garbage collector and its stack to suit layout."""

import gc
import multiprocessing
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

Work = TypeVar("Work", bound=Callable[..., Any])
MOST_LEFT = 140_000  # objects from earlier layouts: about 30 MB
LARGE_FRAME = 2**15  # values; its block has as much again for the calls under it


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


def tuned_for_layout(work: Work) -> Work:
    """Make a function run without garbage collection, and in one large block of Python's stack."""
    # Otherwise deep calls make Python ask the system for a small block, thousands of times a kit.
    work.__code__ = work.__code__.replace(co_stacksize=LARGE_FRAME)
    return without_garbage_collection()(work)
