"""A second process for slow work. The press is not thread-safe, and an edit must never wait."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import Any, TypeVar

from ..base.errors import InputError

T = TypeVar("T")


class Apprentice:
    """Does one task at a time. It starts with its first, and ends with the studio."""

    def __init__(self) -> None:
        self._context = multiprocessing.get_context("spawn")  # forking under threads can deadlock
        self._leash, self._held = self._context.Pipe(duplex=False)
        self._pool: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()

    def do(self, task: Callable[..., T], *given: Any) -> T:
        with self._lock:
            if self._held.closed:
                raise InputError("The studio is closing.")
            if not self._pool:
                self._pool = ProcessPoolExecutor(1, self._context, _settle_in, (self._leash,))
            try:
                return self._pool.submit(task, *given).result()
            except BrokenProcessPool:
                self._pool = None
                raise InputError("The press stopped before it had finished. Try again.") from None

    def dismiss(self) -> None:
        self._held.close()


def _settle_in(leash: Any) -> None:
    def leave_with_the_studio() -> None:
        with suppress(EOFError, OSError):
            leash.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the studio's to answer
    if sys.platform != "win32":
        os.nice(2)
    threading.Thread(target=leave_with_the_studio, daemon=True).start()
