"""The process in which the analyst computes."""

import os
import sys
from collections.abc import Callable, Hashable
from concurrent.futures import CancelledError, Future
from concurrent.futures.process import BrokenProcessPool
from threading import Lock
from typing import Any

from blackjack.processes import Workers

_NICENESS = 10
_BLAS_THREADS = ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


class Worker:
    """Starts when it is first needed, and again if it has died."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._pool: Workers | None = None
        self._closed = False

    def compute(self, function: Callable[..., Any], *arguments: Hashable) -> Any:
        try:
            return self._submit(function, *arguments).result()
        except BrokenProcessPool:  # Once more only: the question itself may be what kills it.
            self._dismiss()
            return self._submit(function, *arguments).result()

    def close(self) -> None:
        self._closed = True
        self._dismiss()

    def _submit(self, function: Callable[..., Any], *arguments: Hashable) -> Future[Any]:
        with self._lock:
            if self._closed:
                raise CancelledError
            self._pool = self._pool or Workers(1, _give_way)
            return self._pool.submit(function, *arguments)

    def _dismiss(self) -> None:
        with self._lock:
            if self._pool:
                self._pool.dismiss()
                self._pool = None


def _give_way() -> None:
    """Take one core at most, and that only when the tables do not need it."""
    os.environ.update(dict.fromkeys(_BLAS_THREADS, "1"))  # NumPy reads them when it is imported.
    if sys.platform != "win32":
        os.nice(_NICENESS)
