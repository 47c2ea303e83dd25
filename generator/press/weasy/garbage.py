"""Holds off Python's garbage collector during layout."""

import gc
import multiprocessing
from collections.abc import Iterator
from contextlib import contextmanager

MOST_LEFT = 140_000  # objects from earlier layouts: about 30 MB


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
